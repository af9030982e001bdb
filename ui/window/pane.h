/* A part of the window that asks for a steady width, so that what it holds never decides when panes fold.
 * While it is folded away or on another page, it is hidden from screen readers too. */
#pragma once

#include <gtk/gtk.h>

#define HD_TYPE_PANE (hd_pane_get_type())
/* Properties: "natural-width", in pixels at the usual text size, and "fixed", if it may be no narrower. Its
 * one child is added as to any widget. */
G_DECLARE_FINAL_TYPE(HdPane, hd_pane, HD, PANE, GtkWidget)

/* How much larger than usual the widget's text is, from 1 to 2. */
double hd_text_scale(GtkWidget *widget);
