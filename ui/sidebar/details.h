/* The drawer beside the canvas: all of the selected weave but its threads. */
#pragma once

#include "view.h"

#define HD_TYPE_DETAILS (hd_details_get_type())
G_DECLARE_FINAL_TYPE(HdDetails, hd_details, HD, DETAILS, HdView)
