/* An entry for a field that holds text.
 *
 * Signal, only for the user's own doing: "entered" (double), on Enter or on leaving it with the text changed.
 */
#pragma once

#include <gtk/gtk.h>

#include "field.h"

#define HD_TYPE_TEXT_BOX (hd_text_box_get_type())
G_DECLARE_FINAL_TYPE(HdTextBox, hd_text_box, HD, TEXT_BOX, GtkEntry)

/* `field` must outlive it. */
GtkWidget *hd_text_box_new(const HdField *field);
void hd_text_box_show(HdTextBox *self, double value);
