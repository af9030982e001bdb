/* A GtkBox whose children run on like words, each at its natural width. `spacing` parts lines as well. With
 * "centred", its lines are centred and about equally long. */
#pragma once

#include <gtk/gtk.h>

#define HD_TYPE_WRAP_BOX (hd_wrap_box_get_type())
G_DECLARE_FINAL_TYPE(HdWrapBox, hd_wrap_box, HD, WRAP_BOX, GtkBox)

GtkWidget *hd_wrap_box_new(int spacing);
