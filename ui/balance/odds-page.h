/* Cost against odds for every weave. Activating a point selects its weave. */
#pragma once

#include "view.h"

#define HD_TYPE_ODDS_PAGE (hd_odds_page_get_type())
G_DECLARE_FINAL_TYPE(HdOddsPage, hd_odds_page, HD, ODDS_PAGE, HdView)
