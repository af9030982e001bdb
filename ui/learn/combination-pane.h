/* What the rulebook says of some elements together, and the grimoire's weaves that use just those. */
#pragma once

#include <adwaita.h>

#include "grimoire.h"

#define HD_TYPE_COMBINATION_PANE (hd_combination_pane_get_type())
G_DECLARE_FINAL_TYPE(HdCombinationPane, hd_combination_pane, HD, COMBINATION_PANE, AdwBin)

/* Does nothing if both are as they were. */
void hd_combination_pane_show(HdCombinationPane *self, const HdGrimoire *grimoire,
                              const HdCombination *combination);
