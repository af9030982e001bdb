/* "Why?", in a popover beside the figure: the answer, what would help, and the working folded below, each of
 * whose terms opens in turn. */
#pragma once

#include "view.h"

#define HD_TYPE_WHY_VIEW (hd_why_view_get_type())
G_DECLARE_FINAL_TYPE(HdWhyView, hd_why_view, HD, WHY_VIEW, HdView)

/* For a view that is in a window. `question` is as for hd_subject_find(). Past `height` the view scrolls. */
void hd_why_view_ask(HdWhyView *self, const char *question, int width, int height);
