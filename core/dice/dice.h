/* A handful of dice, and the exact chance of each thing that it can show. */
#pragma once

#include <glib.h>

enum { HD_MAX_DICE = 200, HD_MAX_SIDES = 100, HD_MAX_DICE_TERMS = 4 };

typedef enum { HD_DICE_SUM, HD_DICE_POOL, HD_DICE_PERCENTILE } HdDiceKind;

/* Compared and hashed as bytes, so what its kind does not use stays 0. */
typedef struct {
    HdDiceKind kind;
    int n_terms;
    struct {
        int n;     /* negative: taken from a sum, or a percentile's penalty dice */
        int sides; /* 1 to HD_MAX_SIDES */
    } terms[HD_MAX_DICE_TERMS];
    int target;        /* a pool: each die at or over it is a hit */
    gboolean stacking; /* a pool: the top face is rolled again and added, without limit */
    gboolean ones;     /* a pool: the dice that first show 1 are counted too */
} HdDice;

typedef struct {
    double chance;
    int value; /* the total, the hits, or 1 to 100 */
    int ones;
} HdDiceResult;

typedef struct {
    HdDice dice;
    gsize work; /* what it took to work out, in the evaluator's steps */
    guint n;
    HdDiceResult at[]; /* ascending, only what is possible */
} HdDiceOdds;

/* How many dice are thrown, which must be at most HD_MAX_DICE for anything else here. */
int hd_dice_count(const HdDice *dice);

/* Lent from this thread's cache, until this thread's next call. */
const HdDiceOdds *hd_dice_odds(const HdDice *dice);
