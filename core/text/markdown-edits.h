/* What the editor's buttons do to the Markdown that is selected. Each returns what is to take its place. */
#pragma once

#include <glib.h>

/* Puts `mark`, "**" or "*", around the words of each line; or takes it away, if all have it. */
char *hd_markdown_toggle_emphasis(const char *text, const char *mark);
/* Makes whole lines a list; or plain lines, if they are such a list. */
char *hd_markdown_toggle_list(const char *lines, gboolean numbered);
/* Undoes the line breaks and hyphens of a printed column. Paragraphs, list items, headings and tables stay.
 */
char *hd_markdown_join_lines(const char *text);
