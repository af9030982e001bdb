#include "spread.h"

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
