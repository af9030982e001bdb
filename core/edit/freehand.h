/* From the track of a hand to a stroke of a few points. */
#pragma once

#include "outline.h"

/* How near to its start a track must end for the stroke to close, in the sheet's units. */
#define HD_CLOSING_DISTANCE 7.0

/* `track` has at least one point, in the units of HD_SHEET. Tremor is smoothed away and corners are kept. A
 * track that goes nowhere is a dot. */
HdStroke hd_freehand_stroke(const HdPoint *track, guint n, double width);
