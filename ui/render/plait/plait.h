/* The knotwork of a whole weave, as geometry alone: its body, core, sheath, triggers and knots. It lies
 * within the unit circle, and keeps nothing of the look that it was made from. */
#pragma once

#include "crossings.h"
#include "look.h"
#include "ribbon.h"

typedef struct {
    GPtrArray *ribbons; /* arrays of HdCord, from the lowest to the topmost */
    GArray *paths;      /* HdPath: the silhouette, which is there even if no thread follows it */
    GArray *crossings;  /* HdCrossing: of those paths */
    GArray *bosses;     /* HdDisc: which cover crossings that are too close to show */
    guint n_laced; /* the first ribbons, up to the last that crosses one: bosses and the rest lie on these */
    GArray *knots; /* HdDisc, in the order of the look's */
    HdDisc hollow; /* the room inside a ring with no core; otherwise its radius is 0 */
    HdBox bounds;
    gboolean is_ring;
    gboolean is_hasty; /* it twists more slowly than it would at rest */
    guint n_steps;     /* of all its cords: what it costs to paint */
} HdPlait;

/* A `coarse` one has fewer strands, for a small picture. */
HdPlait *hd_plait_new(const HdLook *look, gboolean coarse);
/* For a first look. It is the same, unless it is a long drawing and so `is_hasty`. */
HdPlait *hd_plait_new_in_haste(const HdLook *look);
/* The look's silhouette alone, not fitted: the unit circle is HD_SHEET. It is empty if there is none. A
 * `hasty` one, for a frame of drawing, twists more slowly if the figure is long. */
HdPlait *hd_plait_new_on_sheet(const HdLook *look, gboolean hasty);
/* A small knot of the first thread alone. */
HdPlait *hd_plait_new_spool(void);
HdPlait *hd_plait_ref(HdPlait *plait);
void hd_plait_unref(HdPlait *plait);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdPlait, hd_plait_unref)

/* Where its unit circle must lie for it to fill a box. */
HdDisc hd_plait_fit(const HdPlait *plait, HdBox box);
/* The thread that shows at a point, else the nearest within `slack`, else HD_NO_THREAD. */
int hd_plait_thread_at(const HdPlait *plait, HdPoint point, double slack);
/* The place among the look's knots of the one at a point, or -1. */
int hd_plait_knot_at(const HdPlait *plait, HdPoint point);
/* A place on a thread's cords that is near a point and far from the middle. FALSE if it has none. */
gboolean hd_plait_nearest(const HdPlait *plait, int thread, HdPoint point, HdPoint *found);
