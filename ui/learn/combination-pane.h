/* One combination explained, with the grimoire's weaves that use it and the offer to weave it. */
#pragma once

#include <adwaita.h>

#include "setup.h"

#define HD_TYPE_COMBINATION_PANE (hd_combination_pane_get_type())
G_DECLARE_FINAL_TYPE(HdCombinationPane, hd_combination_pane, HD, COMBINATION_PANE, AdwBin)

/* `setup` is the document's. The combination is copied, and the pane must be shown another before its
 * rulebook goes. */
void hd_combination_pane_show(HdCombinationPane *self, const HdSetup *setup,
                              const HdCombination *combination);
