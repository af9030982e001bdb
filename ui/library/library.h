/* The left pane: the grimoire's weaves, to search, sort, choose from and act on. */
#pragma once

#include "view.h"

#define HD_TYPE_LIBRARY (hd_library_get_type())
G_DECLARE_FINAL_TYPE(HdLibrary, hd_library, HD, LIBRARY, HdView)

/* The window's actions on weaves, from `win.new-weave` to `win.save-players-copy`. */
void hd_library_add_actions(GtkApplicationWindow *window);
/* For a window whose grimoire is still being read: makes the rows of a long list meanwhile. */
void hd_library_expect_many(GtkWidget *window);

/* For those actions. Each takes the window, which need not have a library. */

/* A GArray of the ids of the weaves to act on: those selected, else the document's. */
GArray *hd_library_dup_selection(GtkWidget *window);
/* The listed weave nearest to the document's that is not selected; 0 if there is none. */
guint hd_library_neighbour(GtkWidget *window);
/* Selects weaves that were just made, and drops any filter that would hide them. */
void hd_library_reveal(GtkWidget *window, const GArray *ids);
void hd_library_focus_search(GtkWidget *window);
