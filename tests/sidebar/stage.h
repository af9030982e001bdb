/* Puts one view in a window of its own, and looks through its widgets. */
#pragma once

#include "document.h"

/* The visible widgets of a type, from `widget` down. */
GPtrArray *find_all(gpointer widget, GType type);
/* The first of them, which must exist. */
gpointer find(gpointer widget, GType type);
/* Whether a visible label holds the words. */
gboolean says(gpointer widget, const char *words);

/* Gives widgets the program's styles and GNOME's font. */
GApplication *stage_start(void);
GtkWindow *stage_show(GtkWidget *content, HdDocument *document, int width, int height);
void await_frame(GtkWindow *window);
