/* The keyboard: one table gives both the accelerators and the window that lists them. */
#pragma once

#include <gtk/gtk.h>

void hd_shortcuts_install(GtkApplication *application);
void hd_shortcuts_present(GtkWindow *parent);
