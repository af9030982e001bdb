/* The rulebook in words: its credit, its references and its rulings. */
#pragma once

#include "view.h"

#define HD_TYPE_RULES_PAGE (hd_rules_page_get_type())
G_DECLARE_FINAL_TYPE(HdRulesPage, hd_rules_page, HD, RULES_PAGE, HdView)
