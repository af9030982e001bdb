/* Where paths cross, and which goes over. Along every path the crossings go over and under in turn. Loops
 * always allow that; where loose ends do not, the turn is missed across the longest gap. */
#pragma once

#include "paths.h"

/* One path's way through a crossing. All are shares of its length. */
typedef struct {
    guint path;
    double at;
    double from, to; /* the stretch that lies on the other path, as far as the next crossings leave room */
} HdPassing;

typedef struct {
    HdPoint at;
    HdPassing over, under;
    gboolean grazes; /* the paths never part before they cross back, or lie under a boss: it takes no turn */
    const GArray *cords; /* those of the band that goes over, once it is woven */
} HdCrossing;

/* HdCrossing. The paths that cross are spaced evenly, narrowed where they crowd, and marked as laced. A boss
 * (HdDisc) is added for each place where three or more pass at once. A core's paths count only `with_core`.
 */
GArray *hd_crossings_find(GArray *paths, gboolean with_core, GArray *bosses);
