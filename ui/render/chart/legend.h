/* A chart's legend: its series, then the marks that it uses, flowing into as many rows as they need. */
#pragma once

#include "chart-marks.h"

/* Returns its height. With a NULL `cr` it only measures. */
double hd_legend_paint(cairo_t *cr, const HdChart *chart, double x, double y, double width,
                       HdChartStyle style);
