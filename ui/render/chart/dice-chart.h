/* The odds of several rolls, overlaid. */
#pragma once

#include "chart.h"
#include "spread.h"

typedef struct {
    const char *name;
    const HdSpread *spread;
} HdChartedRoll;

/* A curve for each of `n` rolls, of which there is at least one. Ends too rare to see are left out. */
HdChart *hd_chart_of_rolls(const HdChartedRoll *rolls, guint n, HdSpreadSense sense);
/* A row for every result of every roll. */
GString *hd_rolls_csv(const HdChartedRoll *rolls, guint n);
