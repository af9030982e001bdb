/* Writing comma-separated values, the same in every locale. Each call appends one cell to the current row. */
#pragma once

#include <glib.h>

/* Text that a spreadsheet would take for a formula, a number or a date gets an apostrophe before it. */
void hd_csv_text(GString *csv, const char *text);
/* NAN is an empty cell. */
void hd_csv_number(GString *csv, double value);
void hd_csv_end_row(GString *csv);

/* Whether hd_csv_text() puts one there, which a reader then takes away. */
gboolean hd_csv_needs_apostrophe(const char *text);
