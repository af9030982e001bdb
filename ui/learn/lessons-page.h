/* The rulebook's lessons in order, and which of them are solved. */
#pragma once

#include "view.h"

#define HD_TYPE_LESSONS_PAGE (hd_lessons_page_get_type())
G_DECLARE_FINAL_TYPE(HdLessonsPage, hd_lessons_page, HD, LESSONS_PAGE, HdView)
