/* The house rules. Changes gather in a draft, whose effect is shown until it is accepted or discarded. */
#pragma once

#include "view.h"

#define HD_TYPE_RULES_PAGE (hd_rules_page_get_type())
G_DECLARE_FINAL_TYPE(HdRulesPage, hd_rules_page, HD, RULES_PAGE, HdView)

/* Marks the house rule of that id and gives it the focus. The page must be on screen. */
void hd_rules_page_point_out(HdRulesPage *self, const char *id);
