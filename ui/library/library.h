/* The left pane: the grimoire's weaves, to search, sort, choose from and act on. */
#pragma once

#include "view.h"

#define HD_TYPE_LIBRARY (hd_library_get_type())
G_DECLARE_FINAL_TYPE(HdLibrary, hd_library, HD, LIBRARY, HdView)

/* The window's actions on weaves, from `win.new-weave` to `win.save-players-copy`. */
void hd_library_add_actions(GtkApplicationWindow *window);
