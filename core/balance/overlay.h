/* Several setups side by side, each under the rules and with the caster that it holds. The first is the one
 * that the others are held against. */
#pragma once

#include "comparison.h"
#include "sweep-plan.h"

/* One figure, with an HdDifference from the first setup for each of the others. Where that is NULL, the other
 * setup has what the first does. */
typedef struct {
    const HdDifference *first; /* has the part, the label and, as `before`, the first setup's value */
    const HdDifference **others;
    gboolean differs;
} HdOverlayRow;

/* It owns its members. */
typedef struct {
    GPtrArray *setups;      /* HdSetup; at least two */
    GPtrArray *comparisons; /* what the rows point into */
    GArray *rows;           /* HdOverlayRow, in the order of their parts */
    GArray *fields;         /* HdFieldRef: the first setup's that all of them can be swept over */
    HdSweepPlan plan;       /* with nothing left open, unless there are no such fields */
    GPtrArray *sweeps;      /* an HdSweep over the same values for each setup, or none */
    GArray *measures;       /* guint: where each has the plan's measure; G_MAXUINT if its rules lack that */
} HdOverlay;

/* Keeps a reference to `setups`. Fails when cancelled, and as a reading does. */
HdOverlay *hd_overlay_new(GPtrArray *setups, HdSweepPlan plan, GCancellable *cancellable, GError **error);
void hd_overlay_free(HdOverlay *overlay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdOverlay, hd_overlay_free)

/* Translated: each setup's weave, with what tells it from others of that name. */
GStrv hd_overlay_names(const HdOverlay *overlay);
/* The sweeps' rows, each after the name of its setup. */
GString *hd_overlay_csv(const HdOverlay *overlay);
