/* Calls on a widget that wait for their moment. */
#pragma once

#include <gtk/gtk.h>

/* Calls `func(widget)` as soon as the present event or frame has been handled: once, however often it is
 * asked for, and not at all if the widget has left its window. Nothing may be shown or hidden during layout,
 * which is when a flap folds and a text view wraps. */
void hd_widget_later(gpointer widget, GCallback func);
/* The same, once the next frame has been laid out. */
void hd_widget_after_frame(gpointer widget, GCallback func);
/* The same, whenever `source` emits a `signal` such as "notify::folded". */
void hd_widget_follow(gpointer widget, gpointer source, const char *signal, GCallback func);
/* Calls `func` whenever any widget of the type emits the signal, from now on. */
void hd_widgets_watch(GType type, const char *signal, void (*func)(GtkWidget *widget));
