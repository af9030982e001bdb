/* The exact chance of each thing that some dice can show. */
#pragma once

#include "dice.h"
#include "spread.h"

typedef struct {
    GError *error;     /* from hd_dice_check(), or for too much work; there are then no results */
    gboolean too_hard; /* the dice can be thrown, but their odds are past the limits */
    gsize work;        /* what it took, in the evaluator's steps */
    guint64 serial;    /* tells it from all others that this thread's cache has held */
    guint n;
    const double *rows; /* ascending, only what is possible: each a chance, then a value for each read-out */
} HdDiceOdds;

/* The joint odds of from 1 to HD_MAX_READOUTS read-outs, of dice that need not have been checked. They are
 * lent from this thread's cache, until this thread's next call. */
const HdDiceOdds *hd_dice_odds(const HdDice *dice, const HdDiceReadout *readouts, guint n_readouts);
/* The same without the cache. */
void hd_dice_odds_init(HdDiceOdds *odds, const HdDice *dice, const HdDiceReadout *readouts, guint n_readouts);
void hd_dice_odds_clear(HdDiceOdds *odds);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdDiceOdds, hd_dice_odds_clear)

/* Fills `spread` with the odds of the roll's value. */
gboolean hd_dice_spread(const HdDice *dice, HdSpread *spread, GError **error);
