/* The order of a handout's weaves. */
#pragma once

#include "order.h"

/* Puts a screened order's weaves as its options ask. Those of one cost go by name. */
gboolean hd_order_sort(HdOrder *order, GError **error);
