/* The two small charts of a reading, each from a GArray of HdBar. Text is set in `font`. */
#pragma once

#include <pango/pangocairo.h>

#include "panels.h"
#include "theme.h"

void hd_histogram_paint(cairo_t *cr, const GArray *bars, double width, double height, HdTheme theme,
                        const PangoFontDescription *font);
/* One rounded bar, divided among the outcomes. */
void hd_outcome_bar_paint(cairo_t *cr, const GArray *bars, double width, double height, HdTheme theme);
/* The key to one of that bar's parts, for a legend: a dot `size` across. */
void hd_outcome_swatch_paint(cairo_t *cr, const GArray *bars, guint position, double size, HdTheme theme);
