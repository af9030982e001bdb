#include "exact.h"

#include "dice-odds.h"
#include "states.h"
#include "targets.h"

/* One run of a plan, for the caster or for an ally. */
typedef struct Run {
    HdMachine *machine;
    const HdPlan *plan;
    HdFrame frame;
    double *values;    /* what the plan's addresses count from */
    HdSpread *spreads; /* its tallies, or NULL */
    HdSpread *allies;  /* likewise */
    double weight;     /* the chance of coming to this run at all */
    guint64 charged;   /* the odds that were last paid for */

    const HdNode *subject; /* what is asked of the final states; may be NULL */
    struct Run *casters;   /* for an ally's run, the one that it is part of */
    gboolean knows_target;
    double target;
} Run;

static void run_plan(Run *run, HdVisit visit, gpointer data);

/* Keeps a spread in order. It grows by doubling, so its capacity follows from its length. */
static void tally_another(HdMachine *machine, HdSpread *spread, double value, double chance)
{
    guint low = spread->n;
    if (low > 0 && spread->at[low - 1].value > value) {
        low = 0;
        for (guint high = spread->n - 1; low < high;) {
            guint middle = (low + high) / 2;
            if (spread->at[middle].value < value)
                low = middle + 1;
            else
                high = middle;
        }
        if (spread->at[low].value == value) {
            spread->at[low].chance += chance;
            return;
        }
    }
    if (spread->n == 0 || (spread->n >= 16 && (spread->n & (spread->n - 1)) == 0))
        spread->at = g_renew(HdChance, spread->at, MAX(16, 2 * (gsize)spread->n));
    if (low < spread->n) {
        memmove(&spread->at[low + 1], &spread->at[low], (spread->n - low) * sizeof(HdChance));
        machine->steps += (spread->n - low) / 16;
    }
    spread->at[low] = (HdChance){value + 0.0, chance};
    spread->n++;
}

/* One branch mostly gives what the last did. */
static inline void tally(HdMachine *machine, HdSpread *spread, double value, double chance)
{
    if (spread->n > 0 && spread->at[spread->n - 1].value == value)
        spread->at[spread->n - 1].chance += chance;
    else
        tally_another(machine, spread, value, chance);
}

static void load(const Run *run, const HdPlanStage *stage, const double *tuple)
{
    for (guint i = 0; stage && i < stage->n_kept; i++)
        run->values[stage->kept[i]] = tuple[i];
}

/* Follows one branch through the stage's figures. */
G_ALWAYS_INLINE static inline void follow(Run *run, const HdPlanStage *stage, double chance, HdStates *next)
{
    for (const HdTask *task = stage->tasks; task < stage->tasks + stage->n_tasks; task++) {
        double value = hd_eval(&run->frame, task->root);
        if (G_UNLIKELY(!isfinite(value)))
            value = hd_eval_formula(&run->frame, task->figure->formula); /* which reports it */
        run->values[task->address] = value;
        if (task->tally >= 0 && run->spreads)
            tally(run->machine, &run->spreads[task->tally], value, chance * run->weight);
    }
    if (stage->n_kept == 0 && next->n > 0) {
        next->rows[0] += chance;
        return;
    }
    double tuple[HD_MAX_KEPT];
    for (guint i = 0; i < stage->n_kept; i++)
        tuple[i] = run->values[stage->kept[i]];
    hd_states_add(next, tuple, chance);
}

static double farthest_target(Run *run)
{
    if (!run->knows_target)
        run->target = hd_farthest_target(run->machine, run->frame.person, run->plan, run->subject) +
                      (run->casters ? farthest_target(run->casters) : 0);
    run->knows_target = TRUE;
    return run->target;
}

static void branch_on_roll(Run *run, const HdPlanStage *stage, double chance, HdStates *next)
{
    static const double not_made[1 + HD_MAX_READOUTS] = {1};
    HdMachine *machine = run->machine;
    const double *row = not_made;
    guint n = 1, width = stage->n_readouts;
    HdDice dice;
    double bonus = 0;
    if (hd_eval_dice(&run->frame, stage->roll.figure, &dice, &bonus)) {
        if (G_UNLIKELY(hd_dice_is_endless(&dice)))
            hd_dice_aim(&dice, farthest_target(run) + fabs(bonus));
        const HdDiceOdds *odds = hd_dice_odds(&dice, stage->readouts, width);
        if (G_UNLIKELY(odds->error))
            hd_machine_refuse(machine, stage->roll.figure->formula->root->line, odds->error, odds->too_hard);
        row = odds->rows;
        n = odds->n;
        /* Whether or not the cache had them, so that a reading's count of steps is always the same. */
        machine->steps += odds->serial == run->charged ? 0 : odds->work;
        run->charged = odds->serial;
    }
    if (!hd_machine_spend(machine, n * stage->steps, stage->line))
        return;
    bonus = stage->readouts[0].kind == HD_READOUT_VALUE ? bonus : 0;
    double *first = &run->values[stage->addresses[0]];
    HdSpread *spread = stage->roll.tally >= 0 && run->spreads ? &run->spreads[stage->roll.tally] : NULL;
    for (; n > 0 && !machine->error; n--, row += 1 + width) {
        *first = row[1] + bonus;
        for (guint i = 1; i < width; i++)
            run->values[stage->addresses[i]] = row[1 + i];
        if (spread)
            tally(machine, spread, *first, chance * row[0] * run->weight);
        follow(run, stage, chance * row[0], next);
    }
}

typedef struct {
    Run *run;
    guint ally;
    HdStates parts; /* what this ally brings to each fold */
} Gathering;

static const HdNode *fold_at(const Run *run, guint index)
{
    return ((const HdFigure *)run->plan->folds->pdata[index])->formula->root;
}

static void gather(double chance, gpointer data)
{
    Gathering *gathering = data;
    Run *run = gathering->run;
    double tuple[HD_MAX_KEPT];
    HdFrame frame;
    hd_frame_init(&frame, run->machine, 0);
    for (guint i = 0; i < gathering->parts.width; i++) {
        const HdNode *fold = fold_at(run, i);
        frame.locals[fold->slot] = gathering->ally;
        tuple[i] =
            hd_machine_spend(run->machine, fold->size, fold->line) ? hd_eval(&frame, fold->args[1]) : 0;
    }
    hd_states_add(&gathering->parts, tuple, chance);
}

/* Adds one more ally to what the others gave together. */
static void fold_in(Run *run, const HdStates *so_far, const HdStates *parts, HdStates *next)
{
    double tuple[HD_MAX_KEPT];
    hd_states_reset(next, so_far->width);
    for (guint i = 0; i < so_far->n; i++) {
        const double *row = hd_states_row(so_far, i);
        if (!hd_machine_spend(run->machine, (gsize)parts->n * (4 + so_far->width), fold_at(run, 0)->line))
            return;
        for (guint j = 0; j < parts->n; j++) {
            const double *part = hd_states_row(parts, j);
            for (guint k = 0; k < so_far->width; k++)
                tuple[k] = hd_aggregate_add(fold_at(run, k)->op, row[1 + k], part[1 + k], 1);
            hd_states_add(next, tuple, row[0] * part[0]);
        }
    }
}

static void branch_on_allies(Run *run, const HdPlanStage *stage, double chance, HdStates *next)
{
    HdMachine *machine = run->machine;
    guint width = run->plan->folds->len;
    HdStates both[2];
    Gathering gathering = {.run = run};
    double tuple[HD_MAX_KEPT];
    guint now = 0;
    hd_states_init(&both[0], width);
    hd_states_init(&both[1], width);
    hd_states_init(&gathering.parts, width);
    for (guint i = 0; i < width; i++)
        tuple[i] = hd_aggregate_start(fold_at(run, i)->op);
    hd_states_add(&both[0], tuple, chance);

    for (guint ally = 1; ally <= machine->n_allies; ally++) {
        Run own = {.machine = machine,
                   .plan = run->plan->ally,
                   .values = machine->values + (gsize)ally * machine->program->n_own,
                   .spreads = run->allies ? &run->allies[ally - 1] : NULL,
                   .weight = chance,
                   .casters = run};
        hd_frame_init(&own.frame, machine, ally);
        gathering.ally = ally;
        hd_states_reset(&gathering.parts, width);
        run_plan(&own, gather, &gathering);
        for (guint i = 0; width > 0 && i < machine->people[ally].count; i++, now = !now)
            fold_in(run, &both[now], &gathering.parts, &both[!now]);
    }
    for (guint i = 0; i < both[now].n && hd_machine_spend(machine, stage->steps, stage->line); i++) {
        const double *row = hd_states_row(&both[now], i);
        for (guint k = 0; k < width; k++)
            run->values[((const HdFigure *)run->plan->folds->pdata[k])->slot] =
                isinf(row[1 + k]) ? 0 : row[1 + k];
        follow(run, stage, row[0], next);
    }
    hd_states_clear(&both[0]);
    hd_states_clear(&both[1]);
    hd_states_clear(&gathering.parts);
}

static void run_plan(Run *run, HdVisit visit, gpointer data)
{
    HdStates both[2];
    const HdPlanStage *before = NULL;
    guint now = 0;
    hd_states_init(&both[0], 0);
    hd_states_init(&both[1], 0);
    hd_states_add(&both[0], NULL, 1);

    for (guint s = 0; s < run->plan->stages->len; s++, now = !now) {
        const HdPlanStage *stage = &g_array_index(run->plan->stages, HdPlanStage, s);
        HdStates *next = &both[!now];
        hd_states_reset(next, stage->n_kept);
        for (guint i = 0; i < both[now].n && !run->machine->error; i++) {
            const double *row = hd_states_row(&both[now], i);
            load(run, before, row + 1);
            if (stage->roll.figure)
                branch_on_roll(run, stage, row[0], next);
            else if (stage->allies)
                branch_on_allies(run, stage, row[0], next);
            else if (hd_machine_spend(run->machine, stage->steps, stage->line))
                follow(run, stage, row[0], next);
        }
        before = stage;
    }
    for (guint i = 0; visit && i < both[now].n && !run->machine->error; i++) {
        const double *row = hd_states_row(&both[now], i);
        load(run, before, row + 1);
        visit(row[0], data);
    }
    hd_states_clear(&both[0]);
    hd_states_clear(&both[1]);
}

double hd_exact_settle(double chance, gboolean can_fail)
{
    return can_fail ? MIN(chance, 1 - DBL_EPSILON / 2) : 1;
}

/* Completes a tallied spread, or fills in that of a figure which dice do not decide. */
static void settle(HdMachine *machine, guint person, const HdFigure *figure, HdSpread *spread)
{
    if (!figure->rolled) {
        HdFrame frame;
        hd_frame_init(&frame, machine, person);
        spread->n = 1;
        spread->at = g_new(HdChance, 1);
        spread->at[0] = (HdChance){hd_eval_figure(&frame, figure) + 0.0, 1};
    }
    double mean = 0;
    gboolean varies = spread->n > 1;
    for (HdChance *at = spread->at, *end = at ? at + spread->n : NULL; at < end; at++) {
        at->chance = hd_exact_settle(at->chance, varies);
        mean += at->value * at->chance;
    }
    spread->mean = mean;
}

void hd_exact_tally(HdMachine *machine, const HdPlan *plan, const HdWanted *wanted, HdSpread *spreads,
                    HdSpread *allies)
{
    Run run = {.machine = machine,
               .plan = plan,
               .values = machine->values,
               .spreads = spreads,
               .allies = allies,
               .weight = 1};
    hd_frame_init(&run.frame, machine, 0);
    run_plan(&run, NULL, NULL);
    for (guint i = 0; i < wanted->tallied->len; i++)
        settle(machine, 0, wanted->tallied->pdata[i], &spreads[i]);
    for (guint i = 0; allies && i < machine->n_allies; i++)
        settle(machine, i + 1, wanted->ally_tallied, &allies[i]);
}

static void visit_for(HdMachine *machine, const HdPlan *plan, const HdNode *subject, HdVisit visit,
                      gpointer data)
{
    Run run = {.machine = machine, .plan = plan, .values = machine->values, .weight = 1, .subject = subject};
    hd_frame_init(&run.frame, machine, 0);
    run_plan(&run, visit, data);
}

void hd_exact_visit(HdMachine *machine, const HdPlan *plan, HdVisit visit, gpointer data)
{
    visit_for(machine, plan, NULL, visit, data);
}

typedef struct {
    HdFrame *frame;
    const HdNode *subject;
    double total;
    double only; /* the value in every state so far; NaN before the first and infinite once they differ */
} Answer;

static void weigh(double chance, gpointer data)
{
    Answer *answer = data;
    if (!hd_machine_spend(answer->frame->machine, answer->subject->size, answer->subject->line))
        return;
    double value = hd_eval(answer->frame, answer->subject);
    answer->total += chance * value;
    answer->only = isnan(answer->only) || answer->only == value ? value : INFINITY;
}

double hd_exact_answer(HdFrame *frame, const HdNode *question)
{
    const HdFigure *blocked = frame->machine->program->blocked;
    if ((question->traits & HD_TRAIT_NEEDS_CAST) && blocked && hd_eval_figure(frame, blocked) != 0)
        return 0;
    Answer answer = {.frame = frame, .subject = question->args[0], .only = NAN};
    visit_for(frame->machine, question->plan, answer.subject, weigh, &answer);
    if (isfinite(answer.only))
        return answer.only;
    /* Adding up leaves noise in the last bits, and a goal of "at least 0.5" must be met by an even chance. */
    double total = fabs(answer.total) > 1e-3 && fabs(answer.total) < 1e3 ? round(answer.total * 1e12) / 1e12
                                                                         : answer.total;
    return question->op == HD_OP_CHANCE ? hd_exact_settle(total, TRUE) : total;
}
