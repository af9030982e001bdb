#include "stages.h"

#include <glib/gi18n-lib.h>

/* A figure that dice decide, for the caster or for an ally; or, with no figure, the allies' stage. */
typedef struct {
    const HdFigure *figure;
    gboolean for_ally;
    GPtrArray *needs; /* Item, of the same plan */
    int tally;
    guint read; /* bit i if slot i of the figure is wanted; only a roll has several */
    gboolean joint;
    gboolean placed;
    guint users; /* not yet placed */
} Item;

typedef struct {
    HdProgram *program;
    GHashTable *found[2]; /* HdFigure to Item, by `for_ally` */
    GPtrArray *items;     /* in the order finished, which puts each after all that it needs, but for folds */
    Item *allies;
    GPtrArray *folds;
    GError **error;
} Planner;

static void item_free(gpointer data)
{
    Item *item = data;
    g_ptr_array_unref(item->needs);
    g_free(item);
}

static Item *item_new(const HdFigure *figure, gboolean for_ally)
{
    Item *item = g_new(Item, 1);
    *item = (Item){.figure = figure, .for_ally = for_ally, .needs = g_ptr_array_new(), .tally = -1};
    return item;
}

static Item *allies_item(Planner *planner)
{
    if (!planner->allies) {
        planner->allies = item_new(NULL, FALSE);
        g_ptr_array_insert(planner->items, 0, planner->allies);
    }
    return planner->allies;
}

/* What an ally's figure needs of the cast, the allies' stage needs; what a fold needs of an ally, is kept. */
static void depend(Planner *planner, Item *user, Item *needed)
{
    if (!user || (needed->for_ally && !user->for_ally)) {
        needed->joint = TRUE;
        return;
    }
    if (user->for_ally && !needed->for_ally)
        user = allies_item(planner);
    if (!g_ptr_array_find(user->needs, needed, NULL)) {
        g_ptr_array_add(user->needs, needed);
        needed->users++;
    }
}

static Item *visit(Planner *planner, const HdFigure *figure, gboolean for_ally, guint readout);

/* Finds what `node` needs. With no user, that is kept to the end. */
static void walk(Planner *planner, Item *user, const HdNode *node)
{
    if (!(node->traits & HD_TRAIT_ROLLED))
        return;
    if (node->figure && node->figure->rolled) {
        gboolean for_ally = node->op == HD_OP_OWN
                                ? user && user->for_ally
                                : node->op == HD_OP_MEMBER && node->args[0]->op == HD_OP_LOCAL;
        depend(planner, user, visit(planner, node->figure, for_ally, node->slot - node->figure->slot));
    }
    for (guint i = 0; i < node->n_args; i++)
        walk(planner, user, node->args[i]);
}

static Item *visit(Planner *planner, const HdFigure *figure, gboolean for_ally, guint readout)
{
    Item *item = g_hash_table_lookup(planner->found[for_ally], figure);
    if (item) {
        item->read |= 1U << readout;
        return item;
    }
    item = item_new(figure, for_ally);
    item->read = 1U << readout;
    g_hash_table_insert(planner->found[for_ally], (gpointer)figure, item);
    if (figure->formula->fold) {
        g_ptr_array_add(planner->folds, (gpointer)figure);
        depend(planner, item, allies_item(planner));
        walk(planner, planner->allies, figure->formula->root);
    } else {
        walk(planner, item, figure->formula->root);
        if (figure->is_roll && figure->when)
            walk(planner, item, figure->when->root);
    }
    g_ptr_array_add(planner->items, item);
    return item;
}

static gboolean branches(const Item *item)
{
    return !item->figure || item->figure->is_roll;
}

static gboolean is_ready(const Item *item)
{
    for (guint i = 0; i < item->needs->len; i++)
        if (!((Item *)item->needs->pdata[i])->placed)
            return FALSE;
    return TRUE;
}

/* A figure if any is ready, as it may let a roll be forgotten; else the allies; else the first roll declared.
 */
static Item *choose(const GPtrArray *waiting, guint *position)
{
    Item *best = NULL;
    for (guint i = 0; i < waiting->len; i++) {
        Item *item = waiting->pdata[i];
        gboolean better = !best || !branches(item) ||
                          (best->figure && item->figure && item->figure->line < best->figure->line);
        if (better && is_ready(item)) {
            best = item;
            *position = i;
            if (!branches(item))
                break;
        }
    }
    return best;
}

static gboolean is_live(const Item *item)
{
    return item->figure && (item->users > 0 || item->joint);
}

/* Ends `stage`, which keeps what is still wanted of `live`, and clears it for the next. */
static gboolean close_stage(Planner *planner, HdPlan *plan, HdPlanStage *stage, GArray *tasks,
                            GPtrArray *live)
{
    for (guint i = live->len; i-- > 0;) {
        const Item *item = live->pdata[i];
        if (!is_live(item)) {
            g_ptr_array_remove_index(live, i);
            continue;
        }
        for (guint slot = 0; item->read >> slot; slot++) {
            if (!(item->read >> slot & 1))
                continue;
            if (stage->n_kept == HD_MAX_KEPT)
                return hd_fail_at(planner->error, HD_ERROR_LIMIT, planner->program->file, item->figure->line,
                                  _("too many rolled figures are needed at once; the limit is %d"),
                                  HD_MAX_KEPT);
            stage->kept[stage->n_kept++] = hd_figure_address(planner->program, item->figure) + slot;
        }
    }
    stage->n_tasks = tasks->len;
    stage->tasks = hd_program_new0(planner->program, HdTask, tasks->len);
    for (guint i = 0; i < tasks->len; i++) {
        stage->tasks[i] = g_array_index(tasks, HdTask, i);
        stage->steps += stage->tasks[i].figure->formula->root->size + 2;
    }
    stage->steps += 8 + 2 * (gsize)stage->n_kept;
    g_array_append_val(plan->stages, *stage);
    g_array_set_size(tasks, 0);
    *stage = (HdPlanStage){0};
    return TRUE;
}

static void place(Planner *planner, Item *item, HdPlanStage *stage, GArray *tasks)
{
    item->placed = TRUE;
    for (guint i = 0; i < item->needs->len; i++)
        ((Item *)item->needs->pdata[i])->users--;
    if (!item->figure) {
        stage->allies = TRUE;
        return;
    }
    HdTask task = {item->figure, hd_figure_address(planner->program, item->figure), item->tally,
                   item->figure->formula->root};
    if (!stage->line)
        stage->line = item->figure->line;
    if (item->figure->is_roll)
        stage->roll = task;
    else if (!item->figure->formula->fold)
        g_array_append_val(tasks, task);
    for (guint i = 0; i < item->figure->formula->n_readouts; i++) {
        if (item->read >> i & 1) {
            stage->addresses[stage->n_readouts] = task.address + i;
            stage->readouts[stage->n_readouts++] = item->figure->formula->readouts[i];
        }
    }
}

static HdPlan *schedule(Planner *planner, gboolean for_ally)
{
    HdPlan *plan = hd_program_new0(planner->program, HdPlan, 1);
    plan->stages = hd_program_array(planner->program, sizeof(HdPlanStage));
    g_autoptr(GPtrArray) waiting = g_ptr_array_new();
    g_autoptr(GPtrArray) live = g_ptr_array_new();
    g_autoptr(GArray) tasks = g_array_new(FALSE, FALSE, sizeof(HdTask));
    for (guint i = 0; i < planner->items->len; i++)
        if (((Item *)planner->items->pdata[i])->for_ally == for_ally)
            g_ptr_array_add(waiting, planner->items->pdata[i]);

    HdPlanStage stage = {0};
    const Item *roll = NULL;
    gboolean open = FALSE;
    while (waiting->len) {
        guint position = 0;
        Item *item = choose(waiting, &position);
        if (!item) {
            const Item *stuck = waiting->pdata[waiting->len - 1];
            hd_fail_at(planner->error, HD_ERROR_INVALID, planner->program->file, stuck->figure->line,
                       _("an ally's own figures cannot depend on what the allies roll together"));
            return NULL;
        }
        /* Merging as soon as a roll is spent spares the figures after it most of its results. */
        if (open && (branches(item) || (roll && !is_live(roll)))) {
            if (!close_stage(planner, plan, &stage, tasks, live))
                return NULL;
            roll = NULL;
        }
        if (item->figure && item->figure->is_roll)
            roll = item;
        place(planner, item, &stage, tasks);
        g_ptr_array_remove_index(waiting, position);
        g_ptr_array_add(live, item);
        open = TRUE;
    }
    return !open || close_stage(planner, plan, &stage, tasks, live) ? plan : NULL;
}

static Planner planner_start(HdProgram *program, GError **error)
{
    return (Planner){.program = program,
                     .found = {g_hash_table_new(NULL, NULL), g_hash_table_new(NULL, NULL)},
                     .items = g_ptr_array_new_with_free_func(item_free),
                     .folds = hd_program_pointers(program),
                     .error = error};
}

static HdPlan *planner_finish(Planner *planner)
{
    /* Scheduling is quadratic, and every question has a plan of its own. */
    enum { MAX_ITEMS = 300 };
    HdPlan *plan = NULL;
    if (planner->items->len > MAX_ITEMS || planner->folds->len > HD_MAX_KEPT)
        hd_fail_at(planner->error, HD_ERROR_LIMIT, planner->program->file,
                   ((Item *)planner->items->pdata[planner->items->len - 1])->figure->line,
                   _("too many figures depend on dice; the limit is %d"), MAX_ITEMS);
    else
        plan = schedule(planner, FALSE);
    if (plan && planner->allies) {
        plan->folds = planner->folds;
        plan->ally = schedule(planner, TRUE);
        plan = plan->ally ? plan : NULL;
    }
    g_hash_table_unref(planner->found[0]);
    g_hash_table_unref(planner->found[1]);
    g_ptr_array_unref(planner->items);
    return plan;
}

HdPlan *hd_plan_new(HdProgram *program, const HdWanted *wanted, GError **error)
{
    Planner planner = planner_start(program, error);
    for (guint i = 0; wanted->tallied && i < wanted->tallied->len; i++) {
        const HdFigure *figure = wanted->tallied->pdata[i];
        if (figure->rolled)
            visit(&planner, figure, FALSE, 0)->tally = (int)i;
    }
    for (guint i = 0; wanted->joint && i < wanted->joint->len; i++) {
        const HdFigure *figure = wanted->joint->pdata[i];
        if (figure->rolled)
            visit(&planner, figure, FALSE, 0)->joint = TRUE;
    }
    if (wanted->ally_tallied && wanted->ally_tallied->rolled) {
        allies_item(&planner);
        visit(&planner, wanted->ally_tallied, TRUE, 0)->tally = 0;
    }
    return planner_finish(&planner);
}

HdPlan *hd_plan_for_question(HdProgram *program, const HdNode *question, GError **error)
{
    Planner planner = planner_start(program, error);
    walk(&planner, NULL, question->args[0]);
    return planner_finish(&planner);
}
