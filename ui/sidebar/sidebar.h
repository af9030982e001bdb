/* The read-out beside the canvas: who casts, the four cards, what else the rulebook shows, and the scene. */
#pragma once

#include "view.h"

#define HD_TYPE_SIDEBAR (hd_sidebar_get_type())
G_DECLARE_FINAL_TYPE(HdSidebar, hd_sidebar, HD, SIDEBAR, HdView)

/* win.edit-casters and win.edit-scenes. */
void hd_sidebar_add_actions(GtkApplicationWindow *window);
