/* The rows of an HdPanel. Widgets are made anew only when the rows change in kind or number. */
#pragma once

#include <gtk/gtk.h>

#include "panels.h"

#define HD_TYPE_PANEL_ROWS (hd_panel_rows_get_type())
G_DECLARE_FINAL_TYPE(HdPanelRows, hd_panel_rows, HD, PANEL_ROWS, GtkBox)

/* `rows` holds HdRows. `grimoire` tells which figures house rules have changed, and may be NULL. */
void hd_panel_rows_show(HdPanelRows *self, const GPtrArray *rows, const HdGrimoire *grimoire);
