/* Where "Why?" opens: above or below the figure that was asked about, in that figure's own column. */
#pragma once

#include <gtk/gtk.h>

/* `question` is the target of the figure's button, and one that hd_subject_find() knows. */
void hd_why_pop_up(GtkWindow *window, const char *question);
