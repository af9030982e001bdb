/* The pen in a dialog, for the silhouette of one of a rulebook's forms. */
#pragma once

#include <gtk/gtk.h>

/* `edited` gets `owner` and the outline's text, which is empty for none, after each gesture. */
void hd_outline_dialog_present(GtkWidget *owner, const char *outline, GCallback edited);
