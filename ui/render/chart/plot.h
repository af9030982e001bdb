/* Painting a chart, on any Cairo surface and from any thread. */
#pragma once

#include "chart-frame.h"
#include "image-file.h"

/* The whole chart, on its theme's ground. */
void hd_chart_paint(cairo_t *cr, const HdChartFrame *frame);

GBytes *hd_chart_file(HdImageFormat format, const HdChart *chart, HdTheme theme, GError **error);
