/* Typed values whose range other values decide, such as a pool that is above its caster's maximum. */
#pragma once

#include "setup.h"

/* Whether `typed`, a value of the record with that id, is read as another, and as the same one whoever casts.
 * If so, `state` says how it is read. */
gboolean hd_is_out_of_range(const HdGrimoire *grimoire, guint id, HdFieldRef ref, double typed,
                            HdFieldState *state);
/* The grimoire with each such value as it is read. An edit leaves them be, so that raising a tier and
 * lowering it again loses nothing; a save does not, so that the file reopens with no warning. */
HdGrimoire *hd_grimoire_settle(const HdGrimoire *grimoire);
