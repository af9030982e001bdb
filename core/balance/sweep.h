/* A sweep: a reading at every combination of some fields' values, for one or more setups. Fill one in, run it
 * on any thread, then read it. It owns its members. */
#pragma once

#include "axis.h"
#include "measure.h"

enum { HD_SWEEP_COST, HD_SWEEP_SUCCESS, HD_SWEEP_DRAIN };

typedef struct {
    const char *blocker; /* the first one's message, or NULL */
    const char *blocker_id;
    gboolean clamped; /* a value lay outside its computed range, and was read as the nearest within it */
} HdSweepPoint;

typedef struct {
    GPtrArray *setups;  /* HdSetup: a series each */
    GPtrArray *axes;    /* HdAxis: the last varies fastest */
    GArray *measures;   /* HdMeasure: cost, success and drain to begin with */
    gboolean by_caster; /* CSV has a column for the series' caster */
    gboolean tolerant;  /* a point that cannot be read has no values, and the error for its blocker */

    guint n_points; /* over all series, which vary slowest */
    HdSweepPoint *points;
    double *values; /* for each point, one for each measure */
    GStringChunk *messages;
} HdSweep;

HdSweep *hd_sweep_new(const HdRulebook *rulebook);
void hd_sweep_free(HdSweep *sweep);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdSweep, hd_sweep_free)

/* Returns its index, adding it only if the sweep lacks it. */
guint hd_sweep_add_measure(HdSweep *sweep, const HdMeasure *measure);

/* Runs once. Fails past the limit, for a field that is varied twice, when cancelled, and as a reading does.
 */
gboolean hd_sweep_run(HdSweep *sweep, HdReadFlags flags, GCancellable *cancellable, GError **error);

guint hd_sweep_series(const HdSweep *sweep, guint point);
/* The index into an axis's values. */
guint hd_sweep_position(const HdSweep *sweep, guint point, guint axis);
double hd_sweep_value(const HdSweep *sweep, guint point, guint measure);
/* The point where the first setup stands, or -1 if it lies off the axes. */
int hd_sweep_present(const HdSweep *sweep);
/* The setup that was read at this point. */
HdSetup *hd_sweep_setup(const HdSweep *sweep, guint point);
/* The grimoire with this point's values. The caster of another series is for the viewpoint. */
HdGrimoire *hd_sweep_apply(const HdSweep *sweep, guint point);
/* What that changes, translated: "Area: 4 · Alanna". */
char *hd_sweep_point_text(const HdSweep *sweep, guint point);

GString *hd_sweep_csv(const HdSweep *sweep);

/* A copy of `setup`, then the same cast by the grimoire's other casters: at most `most` HdSetups in all. */
GPtrArray *hd_setups_for_casters(const HdSetup *setup, guint most);
