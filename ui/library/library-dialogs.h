/* What the library's actions ask before they act. Each takes the window, and edits its document when
 * answered. */
#pragma once

#include "library.h"

/* `ids` is a GArray of guint, of which a reference is taken. */
void hd_ask_to_rename(GtkWidget *window, GArray *ids);
void hd_ask_to_tag(GtkWidget *window, GArray *ids);
void hd_ask_to_teach(GtkWidget *window, GArray *ids);
void hd_ask_to_export(GtkWidget *window, GArray *ids);
/* These two act on the selection. */
void hd_ask_to_export_csv(GtkWidget *window);
void hd_copy_as_text(GtkWidget *window);
void hd_ask_to_save_players_copy(GtkWidget *window);
/* Asks only if names clash or house rules differ, and for pasting only in the second case. */
void hd_ask_to_import(GtkWidget *window, HdGrimoire *from, GStrv warnings, gboolean pasted);
