/* Starting a rulebook of one's own, and opening it to be edited. */
#pragma once

#include <gtk/gtk.h>

/* Asks for a name and a place, then moves the window's grimoire onto a copy of its rulebook. */
void hd_own_dialog_present(GtkWindow *window);

/* Opens the rulebook's file in the text editor, or its folder. Neither does anything for a built-in one. */
void hd_own_rulebook_edit(GtkWindow *window);
void hd_own_rulebook_show_folder(GtkWindow *window);
