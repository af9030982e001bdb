/* What a weave requires against what the caster has: pips in each element's colour, or two numbers where the
 * scale is too long for pips. */
#pragma once

#include <gtk/gtk.h>

#include "reading.h"

/* Fills a grid that holds nothing else, reusing what an earlier call put there. */
void hd_requirements_show(GtkGrid *grid, const HdReading *reading);

/* Likewise fills a vertical box with `n` HdNotes, each after `icon`. */
void hd_notes_show(GtkBox *box, const HdNote *const *notes, guint n, const char *icon);
