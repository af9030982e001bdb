/* The Handouts view: a choice of weaves and a layout on one side, the real pages on the other. */
#pragma once

#include "view.h"

#define HD_TYPE_HANDOUT_VIEW (hd_handout_view_get_type())
G_DECLARE_FINAL_TYPE(HdHandoutView, hd_handout_view, HD, HANDOUT_VIEW, HdView)

/* win.print, and win.hand-out, whose parameter (as) names the weaves to start from. */
void hd_handouts_add_actions(GtkApplicationWindow *window);
