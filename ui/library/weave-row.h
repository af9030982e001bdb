/* One weave in the library: its plait, its name and its cost and odds, under its group's name if it is the
 * group's first. The picture and the figures are worked out only once the row is on screen. */
#pragma once

#include "weave-list.h"

#define HD_TYPE_WEAVE_ROW (hd_weave_row_get_type())
G_DECLARE_FINAL_TYPE(HdWeaveRow, hd_weave_row, HD, WEAVE_ROW, GtkBox)

/* Shows what `list` has at the position of `item`, which holds the row, for as long as both live. */
GtkWidget *hd_weave_row_new(HdWeaveList *list, GtkListItem *item);
/* Works those out, if they have changed. To be called before it is drawn. */
void hd_weave_row_prepare(HdWeaveRow *self);
/* The id of the weave shown, or 0. */
guint hd_weave_row_get_id(HdWeaveRow *self);
