/* The distribution of one number: a roll, or a figure over every outcome of a cast. */
#pragma once

#include <glib.h>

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
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdSpread, hd_spread_clear)
double hd_spread_chance(const HdSpread *spread, double value);
/* The least value with at least `share` of the chance at or below it. */
double hd_spread_quantile(const HdSpread *spread, double share);
/* The standard deviation. */
double hd_spread_deviation(const HdSpread *spread);

typedef enum { HD_SPREAD_EXACTLY, HD_SPREAD_AT_LEAST, HD_SPREAD_AT_MOST } HdSpreadSense;

/* A new array with a chance for each of its values, which is 1 only if nothing else can happen. */
double *hd_spread_chances(const HdSpread *spread, HdSpreadSense sense);
