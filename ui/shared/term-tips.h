/* The game's terms explain themselves, in the rulebook's words, in any label that is pointed at. */
#pragma once

#include <gtk/gtk.h>

/* For all the labels in a window or a popover, but those under a tooltip of GTK's own. */
void hd_term_tips_attach(GtkWidget *widget);
/* For a "query-tooltip" handler. FALSE if no term is at that point of the widget. */
gboolean hd_term_tip_fill(GtkWidget *widget, int x, int y, GtkTooltip *tooltip);
/* Underlines the terms in a label's text, to show that they can be pointed at. */
void hd_terms_underline(GtkLabel *label);
