/* A chart laid out at one size: its heading, legend and axes, and where each point falls. It is a plain value
 * that borrows the chart. */
#pragma once

#include "chart-marks.h"
#include "scale.h"

typedef struct {
    const HdChart *chart;
    HdChartStyle style;
    double width, height;
    double left, top, right, bottom; /* of the plot */
    double legend_top;
    HdScale x, y, z;
    gboolean slanted; /* the names along the bottom are too wide to lie flat */
} HdChartFrame;

HdChartFrame hd_chart_frame(const HdChart *chart, double width, double height, HdChartStyle style);
/* All but the points. */
void hd_chart_frame_paint(cairo_t *cr, const HdChartFrame *frame);

/* A point that has no value lies on the axis. */
void hd_chart_frame_locate(const HdChartFrame *frame, guint index, double *x, double *y);
/* The point that the pointer is on or near, or -1. Of several on one spot in a scatter, the one after the
 * present, so that clicking again reaches each. */
int hd_chart_frame_hit(const HdChartFrame *frame, double x, double y);
