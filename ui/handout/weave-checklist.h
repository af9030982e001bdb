/* A grimoire's weaves, each with a box to tick, and a search that narrows them by name or tag. What is ticked
 * follows a weave through edits and undo. While all are ticked, so is each that is added.
 *
 * Signal: "changed", only for the user's own doing. */
#pragma once

#include <adwaita.h>

#include "order.h"

#define HD_TYPE_WEAVE_CHECKLIST (hd_weave_checklist_get_type())
G_DECLARE_FINAL_TYPE(HdWeaveChecklist, hd_weave_checklist, HD, WEAVE_CHECKLIST, AdwBin)

void hd_weave_checklist_show(HdWeaveChecklist *self, const HdGrimoire *grimoire);
/* Ticks just the weaves with these names, or all of them if `names` is NULL. */
void hd_weave_checklist_tick(HdWeaveChecklist *self, const char *const *names);
/* Ticks just the order's weaves, and picks those that it has picked. */
void hd_weave_checklist_tick_order(HdWeaveChecklist *self, const HdOrder *order);
/* Adds the ticked weaves to an order for the grimoire that is shown, and clears the box of any that its
 * edition leaves out. The user picks such a weave by ticking it again. */
void hd_weave_checklist_fill(HdWeaveChecklist *self, HdOrder *order);
