/* The bar above the canvas: a lesson's task, its goals checked live and its hint; or, on the first start, the
 * offer of the first lesson. Otherwise it takes no room. */
#pragma once

#include "view.h"

#define HD_TYPE_LESSON_BAR (hd_lesson_bar_get_type())
G_DECLARE_FINAL_TYPE(HdLessonBar, hd_lesson_bar, HD, LESSON_BAR, HdView)
