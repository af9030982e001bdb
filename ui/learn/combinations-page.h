/* The elements and what they do together, as small plaits to choose from, beside the one that is chosen.
 * Where the rulebook has forms, a table of every element in every form. */
#pragma once

#include "view.h"

#define HD_TYPE_COMBINATIONS_PAGE (hd_combinations_page_get_type())
G_DECLARE_FINAL_TYPE(HdCombinationsPage, hd_combinations_page, HD, COMBINATIONS_PAGE, HdView)
