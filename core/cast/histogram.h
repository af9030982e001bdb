/* A spread as the bars of a small chart. */
#pragma once

#include "panels.h"

/* An empty GArray of HdBar, which frees their labels. */
GArray *hd_bars_new(void);
/* Whole numbers get a bar each, those that cannot come up included, or share bars of one width. */
GArray *hd_bars_of_spread(const HdFigure *figure, const HdSpread *spread);
