/* One throw of some dice, with faces drawn at random or typed in from a table. */
#pragma once

#include "dice.h"

typedef enum { HD_FACE_PLAIN, HD_FACE_HIT, HD_FACE_IDLE } HdFaceUse;

typedef struct {
    int sides;
    int face; /* a tens die shows 0 to 90 and a units die 0 to 9 */
    HdFaceUse use;
} HdFace;

/* Where faces come from: `rand` or, if that is NULL, `typed`. */
typedef struct {
    GRand *rand;
    const int *typed;
    guint n_typed;
    guint used;
    guint missing; /* how many more were wanted than were typed */
    int bad_face;  /* the first that its die does not have… */
    int bad_sides; /* …or 0 */
} HdHand;

/* Appends what each die showed to `faces`, a GArray of HdFace that may be NULL. The result means nothing if
 * the hand is then `missing` faces or holds a bad one. */
HdDiceResult hd_dice_throw(const HdDice *dice, HdHand *hand, GArray *faces);
