/* Plain text on its way into Markdown. */
#pragma once

#include <glib.h>

/* Markdown that reads as `plain` does. People go on to edit it, so only what could be a mark is escaped:
 * "2 * 3" and "snake_case" stay as they are. */
char *hd_markdown_escape(const char *plain);

/* For Markdown that other programs will show, Obsidian and chats among them, each with marks of its own.
 * Appends the byte at `at`, which is within `text`, so that it stays text in all of them. */
void hd_markdown_append_char(GString *out, const char *text, const char *at);
/* Likewise for all of `text`, with `line_break` between its lines. */
void hd_markdown_append(GString *out, const char *text, const char *line_break);
