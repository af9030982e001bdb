/* The Weave view: the canvas on which the selected weave is edited, with its spools and shapes. */
#pragma once

#include "view.h"

#define HD_TYPE_WEAVE_VIEW (hd_weave_view_get_type())
G_DECLARE_FINAL_TYPE(HdWeaveView, hd_weave_view, HD, WEAVE_VIEW, HdView)

/* win.pen, win.spools, win.copy-picture, win.export-picture, win.zoom-in, win.zoom-out and win.zoom-fit. */
void hd_weave_view_add_actions(GtkApplicationWindow *window);
/* How much of the window's foot the spools or the pen's tools take; 0 in another view. */
int hd_weave_view_get_tools_height(GtkWindow *window);
