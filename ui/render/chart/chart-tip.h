/* The card of values that is shown over a chart for the point under the pointer or the keyboard's cursor. */
#pragma once

#include "chart-frame.h"

/* `hint` says what a click would do, and may be NULL. */
void hd_chart_tip_paint(cairo_t *cr, const HdChartFrame *frame, guint index, const char *hint);
