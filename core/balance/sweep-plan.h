/* What a chart is to sweep, with whatever is left open filled in so that it shows something. A plan is a
 * plain value that borrows from one rulebook. */
#pragma once

#include "sweep.h"

enum { HD_MOST_CURVES = 10 };

typedef struct {
    HdFieldRef ref;  /* a NULL field is left open */
    gboolean ranged; /* otherwise the range is left open */
    double from, to;
} HdSweepPlanAxis;

typedef struct {
    HdMeasure measure;
    HdSweepPlanAxis across, up;
    gboolean heat;        /* `up` is varied too */
    gboolean each_caster; /* a curve for each, unless `heat` */
} HdSweepPlan;

/* Fills in the plan's open fields, and gives open ranges the part over which the measure changes. Returns the
 * sweep, which has run, with `up` as the first axis of a heat map. It is tolerant, so that a fault at one end
 * of a range does not hide the rest. Fails if the setup itself cannot be read, when cancelled, and where
 * there is nothing to vary. */
HdSweep *hd_sweep_plan_run(HdSweepPlan *plan, const HdSetup *setup, GCancellable *cancellable,
                           GError **error);

/* Points a plan that was made under the rulebook `old` at the same things in this setup, and leaves open what
 * the setup lacks. */
void hd_sweep_plan_move(HdSweepPlan *plan, const HdRulebook *old, const HdSetup *setup);
