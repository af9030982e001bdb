/* Plain text on its way into Markdown. */
#pragma once

#include <glib.h>

/* Markdown that reads as `plain` does. People go on to edit it, so only what could be a mark is escaped:
 * "2 * 3" and "snake_case" stay as they are. */
char *hd_markdown_escape(const char *plain);
