/* The selected weave cast again and again. */
#pragma once

#include "view.h"

#define HD_TYPE_ENDURANCE_PAGE (hd_endurance_page_get_type())
G_DECLARE_FINAL_TYPE(HdEndurancePage, hd_endurance_page, HD, ENDURANCE_PAGE, HdView)
