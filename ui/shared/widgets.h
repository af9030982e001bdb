/* Small things that every view does to its widgets. */
#pragma once

#include <adwaita.h>

#include "calls.h"
#include "theme.h"

/* HD_THEME_DARK or HD_THEME_PAPER, as the window is dark or light. */
HdTheme hd_current_theme(void);
/* Redraws the widget whenever that changes. */
void hd_widget_follow_theme(GtkWidget *widget);

/* The name that a screen reader says. */
void hd_widget_set_label(gpointer widget, const char *label);
/* Colours its text, by a CSS class such as "tone-good". */
void hd_widget_set_tone(gpointer widget, HdTone tone);
void hd_widget_set_class(gpointer widget, const char *css_class, gboolean set);
/* Also its description for a screen reader. Cheap enough to call at every edit. `text` may be NULL. */
void hd_widget_set_tooltip(gpointer widget, const char *text);
/* For a "query-tooltip" handler. GTK itself would not wrap a text that has a line break. */
void hd_tooltip_set_paragraphs(GtkTooltip *tooltip, const char *markup);
/* Leaves the mouse wheel to whatever scrolls around a slider or a spin button. */
void hd_widget_ignore_scroll(gpointer widget);

/* A label that starts at the margin and wraps. `css_class` may be NULL. */
GtkWidget *hd_text_label_new(const char *css_class);
/* Sets plain text, and hides the label if that is NULL or empty. */
void hd_label_show(gpointer label, const char *text);
/* Appends a centred label that wraps, and returns it. */
GtkWidget *hd_box_add_line(gpointer box, const char *text, const char *css_class, int most_chars);
/* Removes the box's children from `first` on, which may be NULL. */
void hd_box_trim(gpointer box, GtkWidget *first);
/* gtk_widget_set_visible() for a container that gains children while it is hidden. */
void hd_container_set_visible(gpointer container, gboolean visible);
/* Removes a list box's rows from `position` on. */
void hd_list_box_trim(GtkListBox *list, guint position);
/* How many siblings come before it. */
guint hd_widget_get_position(GtkWidget *widget);
/* A small flat button with an icon, and `label` as its name and tooltip. */
GtkWidget *hd_icon_button_new(const char *icon, const char *label);
/* Keeps a text view as tall as its lines, which it wraps only when it is too late to ask for another size. */
void hd_text_view_fit_lines(gpointer view);

/* For when a window stays hidden while another shows. Asked by a screen reader for a window that has just
 * closed, GTK 4.8 answers with its newest one, and crashes if that has no accessible address yet. */
void hd_hidden_windows_announce(void);
