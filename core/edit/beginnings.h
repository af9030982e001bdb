/* What a new grimoire begins as. */
#pragma once

#include "grimoire.h"

/* The rulebook's ready-made casters; NULL if it has none, or none that can be read. */
HdGrimoire *hd_beginning_casters(HdRulebook *rulebook);
/* The rulebook's first caster and one empty weave. */
HdGrimoire *hd_beginning_fresh(HdRulebook *rulebook);
/* That weave, while it is untouched and still the only one; else NULL. */
const HdWeave *hd_beginning_find_blank(const HdGrimoire *grimoire);
/* A copy of the rulebook's starter grimoire, or NULL if it has none. */
HdGrimoire *hd_beginning_starter(HdRulebook *rulebook);
