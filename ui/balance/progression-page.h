/* Every weave as the caster rises from novice to master. */
#pragma once

#include "view.h"

#define HD_TYPE_PROGRESSION_PAGE (hd_progression_page_get_type())
G_DECLARE_FINAL_TYPE(HdProgressionPage, hd_progression_page, HD, PROGRESSION_PAGE, HdView)
