/* The content of the "Make It Castable" dialog: an aim to choose, and the fixes that reach it. */
#pragma once

#include "view.h"

#define HD_TYPE_FIX_VIEW (hd_fix_view_get_type())
G_DECLARE_FINAL_TYPE(HdFixView, hd_fix_view, HD, FIX_VIEW, HdView)
