/* The distribution of one figure over every outcome of a cast. */
#pragma once

#include "field.h"

typedef struct {
    double value;
    double chance;
} HdChance;

typedef struct {
    guint n;      /* 1 when dice do not decide it */
    HdChance *at; /* ascending by value, only what is possible */
    double mean;
} HdSpread;

void hd_spread_clear(HdSpread *spread);
double hd_spread_chance(const HdSpread *spread, double value);
/* The least value with at least `share` of the chance at or below it. */
double hd_spread_quantile(const HdSpread *spread, double share);
