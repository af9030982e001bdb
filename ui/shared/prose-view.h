/* Shows a description or a secret, formatted. It wraps to any width, and hides itself when it has no text. */
#pragma once

#include <gtk/gtk.h>

#include "prose.h"

#define HD_TYPE_PROSE_VIEW (hd_prose_view_get_type())
G_DECLARE_FINAL_TYPE(HdProseView, hd_prose_view, HD, PROSE_VIEW, GtkBox)

/* `markdown` may be NULL. The same text again costs nothing. */
void hd_prose_view_show(HdProseView *self, const char *markdown);
/* Whether what it shows differs from the Markdown as it is typed. */
gboolean hd_prose_view_is_formatted(HdProseView *self);

/* One block as the view shows it, for a box of your own with the CSS name "proseview". */
GtkWidget *hd_prose_widget_new(const HdProse *block);
