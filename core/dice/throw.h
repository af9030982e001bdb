/* One throw of some dice, with faces drawn at random or typed in from a table. A die is followed at once by
 * any rolls that it brings; those that come after keeping or dropping follow all the dice among which that
 * chose. */
#pragma once

#include "dice.h"

enum { HD_MAX_THROWN = 4000 }; /* dice on the table, with all that exploded */

typedef enum {
    HD_DIE_KEPT,
    HD_DIE_HIT,
    HD_DIE_MISS,
    HD_DIE_TAKEN, /* from the total */
    HD_DIE_DROPPED,
    HD_DIE_REROLLED,
} HdDieUse;

typedef struct {
    guint sides;
    int face;     /* of a die that stacked, the sum. A tens die shows 0 to 90 and a units die 0 to 9 */
    double value; /* what it counts as */
    HdDieUse use;
    gboolean exploded; /* it added a die, or stacked */
    gboolean own;      /* its faces are not 1 to `sides` */
    gboolean symbolic; /* `face` is a place in a list, and shows `symbols`: "SS−A" */
    char symbols[20];
} HdDie;

/* Where faces come from: `rand` or, if that is NULL, `typed`. */
typedef struct {
    GRand *rand;
    const int *typed;
    guint n_typed;
    guint used;
    guint missing;       /* how many more were wanted than were typed, at the least */
    int bad_face;        /* the first that its die does not have… */
    int bad_sides;       /* …or 0 */
    gboolean overflowed; /* more than HD_MAX_THROWN dice fell */
} HdHand;

/* Gives a value for each read-out, and appends each die to `shown`, a GArray of HdDie that may be NULL. The
 * values mean nothing if the hand is then `missing` faces, holds a bad one or has overflowed. */
void hd_dice_throw(const HdDice *dice, HdHand *hand, const HdDiceReadout *readouts, guint n_readouts,
                   double *values, GArray *shown);
