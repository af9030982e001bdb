/* A chart in the window, with its values under the pointer or the arrow keys, and a menu that exports it.
 *
 * Signal: "activated" (guint tag), when a point is clicked or Enter is pressed on it. */
#pragma once

#include <adwaita.h>

#include "chart.h"

#define HD_TYPE_CHART_VIEW (hd_chart_view_get_type())
G_DECLARE_FINAL_TYPE(HdChartView, hd_chart_view, HD, CHART_VIEW, AdwBin)

/* Holds a reference to each. `hint`, which is static, says what activating a point does; with NULL, nothing.
 */
void hd_chart_view_show(HdChartView *self, HdChart *chart, GBytes *csv, const char *hint);
