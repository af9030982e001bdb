/* Rows of text cells, as a CSV or TSV file has them. Nothing here knows what they mean. */
#pragma once

#include <glib.h>

enum { HD_MAX_LIST_COLUMNS = 500, HD_MAX_LIST_ROWS = 100000 };

typedef struct {
    char *file; /* where it came from, if that is not the list's own file */
    guint line; /* the first of its lines; 0 if it is a whole file */
    guint n_cells;
    GStrv cells; /* without outer spaces */
} HdGridRow;

/* An empty GArray of HdGridRow, which owns their members. */
GArray *hd_grid_new(void);

/* The name of the encoding that the bytes are most likely in. */
char *hd_grid_guess_encoding(GBytes *bytes);
/* UTF-8 with "\n" at the ends of its lines. `name` is the file in messages. */
char *hd_grid_decode(GBytes *bytes, const char *name, const char *encoding, GError **error);
/* Up to `most` of the rows that are not empty. */
GArray *hd_grid_parse(const char *text, const char *name, char separator, guint most, GError **error);
