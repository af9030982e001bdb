/* The items of one of the rulebook's lists, on the weave or the scene. */
#pragma once

#include "editor.h"

#define HD_TYPE_ITEM_LIST (hd_item_list_get_type())
G_DECLARE_FINAL_TYPE(HdItemList, hd_item_list, HD, ITEM_LIST, HdEditor)

/* Fills an empty box with an HdItemList for each of the rulebook's lists on `owner`, and hides it if there
 * are none. Later calls show `setup` in those. */
void hd_item_lists_show(GtkBox *box, const HdSetup *setup, HdOwner owner);
