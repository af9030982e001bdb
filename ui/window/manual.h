/* The manual: the pages of docs/ that its index.md lists, with their pictures and examples. */
#pragma once

#include <gtk/gtk.h>

/* Shows it at the page for one of the window's views, or else at its contents. */
void hd_manual_present(GtkWindow *parent, const char *view);
