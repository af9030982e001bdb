/* What a new grimoire begins as. */
#pragma once

#include "grimoire.h"

/* The rulebook's first caster and one empty weave. */
HdGrimoire *hd_beginning_fresh(HdRulebook *rulebook);
/* A copy of the rulebook's starter grimoire, or NULL if it has none. */
HdGrimoire *hd_beginning_starter(HdRulebook *rulebook);
