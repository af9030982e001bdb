/* Starting a system of one's own as an extension of the rulebook that a grimoire uses. */
#pragma once

#include "grimoire.h"

/* Where the extension would go. Its id is made from `name`, and is one that no rulebook has, whether built
 * in, the user's or in `folder`. */
GFile *hd_own_rulebook_file(const char *name, GFile *folder);

/* Writes the extension as ID.xml in `folder`, which is made if need be, and returns the grimoire moved onto
 * it. It has no parts of its own yet. No file is ever replaced, and a failure leaves none behind. */
HdGrimoire *hd_own_rulebook_start(const HdGrimoire *grimoire, const char *name, GFile *folder,
                                  GError **error);
