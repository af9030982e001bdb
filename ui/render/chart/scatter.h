/* The points of a scatter, each named where there is room. */
#pragma once

#include "chart-frame.h"

void hd_scatter_paint(cairo_t *cr, const HdChartFrame *frame);

/* The run of points that share a spot with this one: its first, and how many. */
guint hd_scatter_spot(const HdChart *chart, guint index, guint *n);
