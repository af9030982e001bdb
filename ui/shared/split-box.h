/* Two children: side by side where there is room, and otherwise one above the other. Beside the first, the
 * second has its least width, or "share" of the whole if that is more. Both should scroll or stretch.
 *
 * Property: "share", from 0 to 1. */
#pragma once

#include <gtk/gtk.h>

#define HD_TYPE_SPLIT_BOX (hd_split_box_get_type())
G_DECLARE_FINAL_TYPE(HdSplitBox, hd_split_box, HD, SPLIT_BOX, GtkWidget)
