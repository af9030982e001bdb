/* A small rulebook for trying the language in. */
#pragma once

#include "support.h"

/* `parts` are put on line 2, in a rulebook that has all else that it needs. */
HdRulebook *hd_toy_rulebook(const char *parts, GError **error);
/* Its one weave, of Red 2 and Blue 3, cast by Ann with two of Ben as allies. */
HdSetup *hd_toy_setup(HdRulebook *rulebook);
