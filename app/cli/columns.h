/* Text lined up in columns for a terminal. */
#pragma once

#include <glib.h>

/* `rows` holds NULL-terminated rows of cells. Bit i of `right` sets column i flush right. A row's last cell
 * does not widen a column that is flush left, so a long remark may end any row. */
void hd_columns_append(GString *out, const GPtrArray *rows, const char *indent, guint right);

GPtrArray *hd_columns_new(void);
/* Copies the cells up to the first NULL. */
void hd_columns_add(GPtrArray *rows, const char *const *cells);
