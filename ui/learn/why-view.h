/* The content of the "Why?" dialog: a figure's formula with this cast's values, each term opening in turn. */
#pragma once

#include "view.h"

#define HD_TYPE_WHY_VIEW (hd_why_view_get_type())
G_DECLARE_FINAL_TYPE(HdWhyView, hd_why_view, HD, WHY_VIEW, HdView)

/* `question` is as for hd_subject_find(), in the rulebook of the document that the view will show. */
HdWhyView *hd_why_view_new(const char *question);
