/* Printing pages through the desktop's dialog, at their true size. */
#pragma once

#include <gtk/gtk.h>

#include "pages.h"

/* Set up as the last print was, but for the pages' paper and, where cards have backs, for both sides of it.
 * It keeps a reference to them. */
GtkPrintOperation *hd_print_operation_new(HdPages *pages);
/* Asks, prints with progress and Cancel, and reports any failure. `parent` is any widget of the window. */
void hd_print_pages(GtkWidget *parent, HdPages *pages);
