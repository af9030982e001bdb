/* A rulebook's help on a widget. It follows the window's grimoire, and loses its numbers while those are
 * hidden. `text` is translated, and may be NULL. */
#pragma once

#include <gtk/gtk.h>

void hd_label_show_help(gpointer label, const char *text);
void hd_widget_set_help_tooltip(gpointer widget, const char *text);
