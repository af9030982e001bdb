/* What the files behind dice-odds.h share. dice-odds.c follows each die alone, which is enough while dice are
 * independent; dice-ranks.c takes over where they must be compared. */
#pragma once

#include "dice.h"
#include "tally.h"

/* What is wanted of some dice: either read-outs, or a count of each sort of die that there is among them.
 * Dice of one sort are independent and have the same chances. */
typedef struct {
    const HdDice *dice;
    HdTallyShape shape;
    const HdTallyShape *numbers; /* of a die's own values */

    const HdDiceReadout *readouts;
    int set; /* the place of the largest set, or -1. The last place then counts the dice with the value at
                hand */

    GPtrArray *sorts; /* HdDieSort; NULL for read-outs */
    gboolean too_many_sorts;
    HdMerge
        *sort_merges; /* the shape's, if there is a count past which dice of one value make no difference */
} HdDiceReader;

typedef struct {
    GArray *rows;    /* a chance and a value each, ascending */
    guint open;      /* HdOpenEnds */
    int n, from, to; /* one of the sort is `n` dice, of which these ranks are left: mostly 1, 0 and 1 */
} HdDieSort;

/* dice-odds.c */
/* The dice of `term`, once `chain` has acted on each. */
HdTally *hd_dice_read(HdDiceReader *reader, const HdDiceTerm *term, const HdDiceChain *chain);
/* One die that has these values, and any that it brings. `handful` is NULL for what is no real die. */
HdTally *hd_dice_read_one(HdDiceReader *reader, const HdTally *values, const HdDiceTerm *handful,
                          const HdDiceChain *chain);
/* Whether the chain leaves a die with this value as it is, and brings no other. */
gboolean hd_dice_passes(const HdDice *dice, const HdDiceTerm *handful, const HdDiceChain *chain,
                        double value);

/* dice-ranks.c */
/* The same as hd_dice_read(), for a term that selects or a reader that wants the largest set. */
HdTally *hd_dice_read_ranked(HdDiceReader *reader, const HdDiceTerm *term, const HdDiceChain *chain);
/* Adds a die with these values to the count of its sort. */
void hd_dice_count_sort(HdDiceReader *reader, HdTally *counts, const HdTally *values);
