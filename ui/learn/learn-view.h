/* The Learn view: the rulebook's lessons, its elements and what they do together, and its rules in words. */
#pragma once

#include "view.h"

#define HD_TYPE_LEARN_VIEW (hd_learn_view_get_type())
G_DECLARE_FINAL_TYPE(HdLearnView, hd_learn_view, HD, LEARN_VIEW, HdView)

/* Adds win.roll, win.fix, win.rest and win.why, whose parameter is a figure's id. */
void hd_learn_add_actions(GtkApplicationWindow *window);
