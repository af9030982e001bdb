/* The Balance view: sweeps, endurance, the whole grimoire, a comparison and the house rules, a page each. */
#pragma once

#include "view.h"

#define HD_TYPE_BALANCE_VIEW (hd_balance_view_get_type())
G_DECLARE_FINAL_TYPE(HdBalanceView, hd_balance_view, HD, BALANCE_VIEW, HdView)

/* Adds win.house-rules, win.house-rule (by its id), win.own-rulebook, win.edit-rulebook, win.show-rulebook,
 * win.pin-weave and win.balance-page (by its name). */
void hd_balance_add_actions(GtkApplicationWindow *window);
