/* The four cards' headlines in one line of steady height, for wherever the cards themselves are out of view.
 * Each opens `win.why`. */
#pragma once

#include "view.h"

#define HD_TYPE_FIGURE_STRIP (hd_figure_strip_get_type())
G_DECLARE_FINAL_TYPE(HdFigureStrip, hd_figure_strip, HD, FIGURE_STRIP, HdView)
