/* The Handouts view: a choice of weaves and a layout on one side, the real pages on the other. */
#pragma once

#include "view.h"

#define HD_TYPE_HANDOUTS_VIEW (hd_handouts_view_get_type())
G_DECLARE_FINAL_TYPE(HdHandoutsView, hd_handouts_view, HD, HANDOUTS_VIEW, HdView)

/* win.print, and win.hand-out, whose parameter (as) names the weaves to start from. */
void hd_handouts_add_actions(GtkApplicationWindow *window);
