/* What one gesture of the pen does to an outline, as a value that can be tried and applied. */
#pragma once

#include "outline-edits.h"

/* Of a band, in the sheet's units. */
enum { HD_PEN_FINEST = 4, HD_PEN_USUAL = 12, HD_PEN_BROADEST = 24 };

typedef enum {
    HD_PEN_DRAW,     /* track, value: the width */
    HD_PEN_NEW_LINE, /* value: the width. A short one, to be shaped by keyboard */
    HD_PEN_WIDTH,    /* value; of the selected stroke, or of them all */
    HD_PEN_MIRROR,   /* on or off */
    HD_PEN_REPEAT,   /* value */
    HD_PEN_CLEAR,
    /* These need a selected point. */
    HD_PEN_MOVE_POINT,   /* at: how far */
    HD_PEN_MOVE_STROKE,  /* at: how far */
    HD_PEN_ADD_POINT,    /* after it */
    HD_PEN_ADD_POINT_AT, /* at */
    HD_PEN_REMOVE_POINT,
    HD_PEN_REMOVE_STROKE,
    HD_PEN_CORNER, /* these three switch one way or the other */
    HD_PEN_LOOP,
    HD_PEN_CORE,
} HdPenChangeKind;

typedef struct {
    HdPenChangeKind kind;
    double value;
    HdPoint at;
    const GArray *track; /* HdPoint; borrowed */
} HdPenChange;

/* Changes the outline and what is selected in it, and returns the name of the undo step. If the change cannot
 * be made it returns NULL and leaves both, and `refusal` says why. Both texts are translated and static. */
const char *hd_pen_change_apply(const HdPenChange *change, HdOutline *outline, HdOutlineSpot *spot,
                                const char **refusal);
