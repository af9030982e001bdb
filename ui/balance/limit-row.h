/* One limit of a search: a measure, at least or at most, and a number.
 *
 * Signal: "removed". */
#pragma once

#include <gtk/gtk.h>

#include "search.h"

#define HD_TYPE_LIMIT_ROW (hd_limit_row_get_type())
G_DECLARE_FINAL_TYPE(HdLimitRow, hd_limit_row, HD, LIMIT_ROW, GtkBox)

GtkWidget *hd_limit_row_new(const HdGrimoire *grimoire, HdMeasureKind kind, double value);
/* Brings its measures up to date. It holds a reference to the grimoire. */
void hd_limit_row_show(HdLimitRow *self, const HdGrimoire *grimoire);
/* It borrows from that grimoire's rulebook. */
HdSearchLimit hd_limit_row_get(HdLimitRow *self);
