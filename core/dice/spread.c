#include "spread.h"

#include <math.h>

void hd_spread_clear(HdSpread *spread)
{
    g_free(spread->at);
    *spread = (HdSpread){0};
}

double hd_spread_chance(const HdSpread *spread, double value)
{
    for (guint i = 0; i < spread->n; i++)
        if (spread->at[i].value == value)
            return spread->at[i].chance;
    return 0;
}

double hd_spread_quantile(const HdSpread *spread, double share)
{
    double below = 0;
    for (guint i = 0; i < spread->n; i++) {
        below += spread->at[i].chance;
        if (below >= share || i + 1 == spread->n)
            return spread->at[i].value;
    }
    return 0;
}

double hd_spread_deviation(const HdSpread *spread)
{
    double variance = 0;
    for (guint i = 0; i < spread->n; i++)
        variance += spread->at[i].chance * (spread->at[i].value - spread->mean) *
                    (spread->at[i].value - spread->mean);
    return sqrt(variance);
}

double *hd_spread_chances(const HdSpread *spread, HdSpreadSense sense)
{
    double *chances = g_new(double, spread->n);
    double sum = 0;
    for (guint step = 0; step < spread->n; step++) {
        guint i = sense == HD_SPREAD_AT_LEAST ? spread->n - 1 - step : step;
        sum += spread->at[i].chance;
        chances[i] = sense == HD_SPREAD_EXACTLY ? spread->at[i].chance
                     : step + 1 == spread->n    ? 1
                                                : MIN(sum, 1 - DBL_EPSILON / 2);
    }
    return chances;
}
