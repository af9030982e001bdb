/* The colours, dashes and markers of charts. A series differs from the next in all three, so that it can be
 * followed in grey. */
#pragma once

#include "chart.h"
#include "theme.h"

typedef struct {
    HdTheme theme;
    double em; /* the size of the text, to which all else is drawn */
} HdChartStyle;

HdColour hd_series_colour(const HdChart *chart, guint series, HdTheme theme);
/* Sets the colour, width and dashes of a curve. */
void hd_series_use_line(cairo_t *cr, const HdChart *chart, guint series, HdChartStyle style);
void hd_series_paint_marker(cairo_t *cr, const HdChart *chart, guint series, double x, double y,
                            HdChartStyle style);

/* A point that is blocked. */
void hd_mark_paint_cross(cairo_t *cr, double x, double y, HdColour colour, HdChartStyle style);
/* The weave being edited. */
void hd_mark_paint_ring(cairo_t *cr, double x, double y, HdChartStyle style);
/* Strokes the current path as the frontier of a scatter. */
void hd_mark_stroke_frontier(cairo_t *cr, HdChartStyle style);
void hd_mark_trace_box(cairo_t *cr, double x, double y, double width, double height, double radius);
/* Hatches the current path, which stands for blocked cells, and clears it. */
void hd_mark_hatch(cairo_t *cr, HdChartStyle style);

/* A heat map's colour for a share of 0 to 1. Its lightness runs one way throughout. */
HdColour hd_heat_colour(double share, HdTheme theme);
