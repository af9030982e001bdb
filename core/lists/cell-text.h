/* Text in a list's cell: the HTML that people put in it, and several values in one. */
#pragma once

#include <glib.h>

/* With <br>, <p>, <li>, <b> and <i>, balanced or not, turned into Markdown or else into plain text. */
char *hd_cell_without_html(const char *cell, gboolean as_markdown);
/* A cell for which that gives `text` back. */
char *hd_cell_protect_html(const char *text);

/* The values between commas, semicolons and line breaks, other than those in quotation marks or brackets. */
GStrv hd_cell_split(const char *cell);
/* Adds a value that hd_cell_split() will give back. */
void hd_cell_append(GString *cell, const char *value);
