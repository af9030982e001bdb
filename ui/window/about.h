/* The About window, which credits each system's author as the rulebooks do. */
#pragma once

#include <gtk/gtk.h>

void hd_about_present(GtkWindow *parent);
