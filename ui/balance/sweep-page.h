/* One figure of the selected weave against one field or two. Activating a point applies it. */
#pragma once

#include "view.h"

#define HD_TYPE_SWEEP_PAGE (hd_sweep_page_get_type())
G_DECLARE_FINAL_TYPE(HdSweepPage, hd_sweep_page, HD, SWEEP_PAGE, HdView)
