/* Every weave by any two measures, with what that says of them; or by all measures, in a table. */
#pragma once

#include "view.h"

#define HD_TYPE_WORTH_PAGE (hd_worth_page_get_type())
G_DECLARE_FINAL_TYPE(HdWorthPage, hd_worth_page, HD, WORTH_PAGE, HdView)
