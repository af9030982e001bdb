/* A plan: the order in which to make rolls and work out figures so that, at each stage, as little as possible
 * has to be remembered. Made when the rulebook loads, and owned by its program. See exact.h for running one.
 */
#pragma once

#include "program.h"

/* The most values that one stage may hand to the next. */
enum { HD_MAX_KEPT = 64 };

typedef struct {
    const HdFigure *figure;
    guint address;      /* in the machine's values, counted as if the caster were the one concerned */
    int tally;          /* which of the plan's tallies counts it, or -1 */
    const HdNode *root; /* of the figure's formula */
} HdTask;

/* For each state so far: branch, work out some figures, then merge the states that agree on what is kept. */
typedef struct {
    HdTask roll;      /* the branching, if `roll.figure` is not NULL */
    gboolean allies;  /* or the allies' rolls, gathered into the plan's folds */
    guint n_readouts; /* those of the roll that this plan needs */
    HdDiceReadout readouts[HD_MAX_READOUTS];
    guint addresses[HD_MAX_READOUTS];
    guint n_tasks;
    HdTask *tasks;
    guint n_kept;
    guint kept[HD_MAX_KEPT];
    gsize steps; /* for each branch */
    long line;
} HdPlanStage;

struct HdPlan {
    GArray *stages;   /* HdPlanStage */
    GPtrArray *folds; /* HdFigure */
    HdPlan *ally;     /* what is run for each ally, if there is a stage for them */
};

/* What a plan is for. Its figures that dice do not decide are left out, for the caller to ask for. */
typedef struct {
    const GPtrArray *tallied;     /* HdFigure: each one's own distribution; may be NULL */
    const GPtrArray *joint;       /* HdFigure: known together in each final state; may be NULL */
    const HdFigure *ally_tallied; /* for each ally; may be NULL */
} HdWanted;

HdPlan *hd_plan_new(HdProgram *program, const HdWanted *wanted, GError **error);
HdPlan *hd_plan_for_question(HdProgram *program, const HdNode *question, GError **error);
