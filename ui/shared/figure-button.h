/* Something that shows a figure. Clicking it opens `win.why`; with nothing to ask it is inert. */
#pragma once

#include <gtk/gtk.h>

#include "grimoire.h"

/* Points a button at a row's or a panel's question, which may be NULL. `label` is what a screen reader says.
 */
void hd_figure_button_show(GtkWidget *button, const char *question, const char *label);

/* A small sign that a ruling, or a house rule that the grimoire has changed, bears on a figure. */
GtkWidget *hd_figure_mark_new(void);
/* Hides the mark if neither does. `figure` and `grimoire` may be NULL. */
void hd_figure_mark_show(GtkWidget *mark, const HdFigure *figure, const GPtrArray *rulings,
                         const HdGrimoire *grimoire);
