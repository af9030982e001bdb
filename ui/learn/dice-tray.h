/* The dice of one roll, drawn in their shapes and wrapped into rows. They grow with the text. */
#pragma once

#include <gtk/gtk.h>

#define HD_TYPE_DICE_TRAY (hd_dice_tray_get_type())
G_DECLARE_FINAL_TYPE(HdDiceTray, hd_dice_tray, HD, DICE_TRAY, GtkWidget)

/* Keeps a reference to `dice`, a GArray of HdDie. */
HdDiceTray *hd_dice_tray_new(GArray *dice);
/* Below 1 the dice are still tumbling. */
void hd_dice_tray_set_progress(HdDiceTray *self, double progress);
