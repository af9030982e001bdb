/* The grimoire's saved handout sets: one to pick, and buttons to save the present choice or delete a set.
 *
 * Signal: "picked" (const HdHandoutSet *). */
#pragma once

#include "document.h"
#include "order.h"

#define HD_TYPE_SET_BAR (hd_set_bar_get_type())
G_DECLARE_FINAL_TYPE(HdSetBar, hd_set_bar, HD, SET_BAR, AdwBin)

/* `order`, which is copied, is the present choice. A set is shown as picked while it is just that. */
void hd_set_bar_show(HdSetBar *self, const HdOrder *order);
