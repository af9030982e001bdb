/* Smaller grimoires cut from a larger one. Each has its house rules, so that the figures stay the same. */
#pragma once

#include "grimoire.h"

/* These HdWeaves, whole, and no caster or scene. What players may have is cut in privacy.h. */
HdGrimoire *hd_excerpt_new(const HdGrimoire *grimoire, const GPtrArray *weaves);
/* The same by a GArray of ids. */
HdGrimoire *hd_excerpt_of_weaves(const HdGrimoire *grimoire, const GArray *ids);
