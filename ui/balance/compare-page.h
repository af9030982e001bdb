/* The selected weave beside those that are pinned, figure by figure and with their sweeps overlaid. */
#pragma once

#include "view.h"

#define HD_TYPE_COMPARE_PAGE (hd_compare_page_get_type())
G_DECLARE_FINAL_TYPE(HdComparePage, hd_compare_page, HD, COMPARE_PAGE, HdView)
