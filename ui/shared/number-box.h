/* A spin button for a field. It reads numbers as files and the command line do, takes one as soon as it is
 * typed, and is deaf to the mouse wheel.
 *
 * Signals, only for the user's own doing: "entered" (double), and "refused" when what was typed is no value
 * of the field, which is then shown as it was. */
#pragma once

#include <adwaita.h>

#include "setup.h"

#define HD_TYPE_NUMBER_BOX (hd_number_box_get_type())
G_DECLARE_FINAL_TYPE(HdNumberBox, hd_number_box, HD, NUMBER_BOX, AdwBin)

/* `field` must outlive it. Its child is the GtkSpinButton, which is what takes an accessible name. */
GtkWidget *hd_number_box_new(const HdField *field);
void hd_number_box_show(HdNumberBox *self, const HdFieldState *state);
