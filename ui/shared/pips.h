/* A small whole number as a row of dots, from 1 to the top of its range. It is a GtkScale, so the keyboard
 * and screen readers treat it as one. */
#pragma once

#include <gtk/gtk.h>

#include "field.h"

enum { HD_MAX_PIPS = 10 };

#define HD_TYPE_PIPS (hd_pips_get_type())
G_DECLARE_FINAL_TYPE(HdPips, hd_pips, HD, PIPS, GtkScale)

GtkWidget *hd_pips_new(void);
/* Takes the element's colour; with NULL, the one from CSS. */
void hd_pips_set_element(HdPips *self, const HdOption *element);
/* Makes it a read-out of `need` against `have`: dots that are had but not needed are rings, and those that
 * are needed but not had are crosses. */
void hd_pips_compare(HdPips *self, double need, double have, double most);
