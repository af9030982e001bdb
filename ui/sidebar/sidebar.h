/* The read-out beside the canvas: who casts, the four cards, what else the rulebook shows, and the scene. */
#pragma once

#include "view.h"

#define HD_TYPE_SIDEBAR (hd_sidebar_get_type())
G_DECLARE_FINAL_TYPE(HdSidebar, hd_sidebar, HD, SIDEBAR, HdView)

/* win.edit-casters and win.edit-scenes. */
void hd_sidebar_add_actions(GtkApplicationWindow *window);

/* Says how much height it has, and whether the window shows the figures'
 * strip itself. */
void hd_sidebar_fit(HdSidebar *self, int height, gboolean has_strip_outside);
