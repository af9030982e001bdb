/* Only what the goal or a limit reads is enumerated. What the blockers alone read is varied just for a weave
 * that would be the best so far, until nothing blocks it. The rest keeps its default. */
#include "search-space.h"

#include "eval.h"
#include "reads.h"

enum { MOST_WAYS_OUT = 2000, MOST_TOO_HARD = 8, MOST_CLIMBED = 128 };
#define SAME 1e-9

/* One thing that can be set: a field, or else a thread's role or the weave's shape. */
typedef struct {
    const HdField *field;
    const HdChoices *choices;
    int thread; /* -1 for the weave */
} Dial;

typedef struct {
    const HdSearchTerms *terms;
    HdSearchResult *result;
    HdSetup *setup;
    HdMachine *machine;
    HdFrame frame;
    GArray *scored, *gating;       /* Dial */
    gsize goal_steps, limit_steps; /* the most work that each has taken */
    guint n_too_hard;
    gboolean stopped;
} Space;

void hd_search_terms_init(HdSearchTerms *terms, const HdSetup *setup, const HdSearchQuery *query,
                          GCancellable *cancellable)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    *terms = (HdSearchTerms){.setup = setup,
                             .query = query,
                             .goal = hd_measure_formula(&query->goal, rulebook),
                             .sense = hd_measure_sense(&query->goal) < 0 ? -1 : 1,
                             .scored = hd_reads_new(),
                             .gating = hd_reads_new(),
                             .cancellable = cancellable};
    hd_reads_add(terms->scored, rulebook->program, terms->goal, TRUE);
    for (guint i = 0; i < query->n_limits; i++) {
        terms->limits[i] = hd_measure_formula(&query->limits[i].measure, rulebook);
        hd_reads_add(terms->scored, rulebook->program, terms->limits[i], TRUE);
    }
    /* Ties go to the cheapest. */
    hd_reads_add(terms->scored, rulebook->program, rulebook->cost->formula, TRUE);
    hd_reads_add(terms->gating, rulebook->program, rulebook->program->blocked->formula, TRUE);
}

void hd_search_terms_clear(HdSearchTerms *terms)
{
    g_hash_table_unref(terms->scored);
    g_hash_table_unref(terms->gating);
}

static gconstpointer subject_of(const Dial *dial)
{
    return dial->field ? (gconstpointer)dial->field : dial->choices;
}

static double count_settings(const Dial *dial)
{
    const HdField *field = dial->field;
    if (field && field->kind == HD_KIND_NUMBER)
        return floor((field->max - field->min) / field->step + SAME) + 1;
    if (field && field->kind == HD_KIND_SET)
        return ldexp(1, (int)dial->choices->n_options);
    return dial->choices ? dial->choices->n_options : field->kind == HD_KIND_FLAG ? 2 : 1;
}

static double *typed_in(HdMachine *machine, const Dial *dial)
{
    return &(dial->thread < 0 ? machine->weave : machine->threads[dial->thread].values)[dial->field->slot];
}

/* A position of −1 is the default. */
static void turn(HdMachine *machine, const Dial *dial, gint64 position)
{
    const HdField *field = dial->field;
    if (!field && dial->thread >= 0)
        machine->threads[dial->thread].role = (guint)MAX(position, 0);
    else if (!field)
        machine->shape = position < 0 ? NULL : dial->choices->options[position].id;
    else if (position < 0 || count_settings(dial) == 1)
        *typed_in(machine, dial) = HD_UNSET;
    else if (field->kind == HD_KIND_CHOICE)
        *typed_in(machine, dial) = dial->choices->options[position].value;
    else
        *typed_in(machine, dial) =
            field->kind == HD_KIND_NUMBER ? field->min + (double)position * field->step : (double)position;
}

static gboolean is_conditional(const HdField *field)
{
    return field && (field->shown || field->computed_min || field->computed_max);
}

static void start_afresh(Space *space)
{
    HdMachine *machine = space->machine;
    space->n_too_hard += machine->too_hard;
    space->result->is_partial |= machine->too_hard;
    space->stopped |= space->n_too_hard > MOST_TOO_HARD;
    machine->too_hard = FALSE;
    g_clear_error(&machine->error);
    hd_machine_forget(machine);
}

/* The positions that mean something as the other dials stand: just the default, where it has no bearing. */
static void find_range(Space *space, const Dial *dial, gint64 *first, gint64 *last)
{
    const HdField *field = dial->field;
    *first = 0;
    *last = (gint64)count_settings(dial) - 1;
    if (!is_conditional(field))
        return;
    start_afresh(space);
    if (hd_eval_formula(&space->frame, field->shown) == 0) {
        *first = *last = -1;
    } else if (field->kind == HD_KIND_NUMBER) {
        *first = (gint64)ceil((hd_eval_field(&space->frame, field, field->min) - field->min) / field->step);
        *last = (gint64)floor((hd_eval_field(&space->frame, field, field->max) - field->min) / field->step);
        *last = MAX(*first, *last);
    }
}

/* Calls `visit` for every setting of the dials from `index` on, and stops at the first that gives TRUE. */
static gboolean each_setting(Space *space, const GArray *dials, guint index,
                             gboolean (*visit)(Space *, gconstpointer), gconstpointer data)
{
    if (index == dials->len)
        return visit(space, data);
    const Dial *dial = &g_array_index(dials, Dial, index);
    gint64 first, last;
    find_range(space, dial, &first, &last);
    for (gint64 position = first; position <= last && !space->stopped; position++) {
        turn(space->machine, dial, position);
        if (each_setting(space, dials, index + 1, visit, data))
            return TRUE;
    }
    turn(space->machine, dial, -1);
    return FALSE;
}

typedef struct {
    const HdNode *condition;
    guint *tries_left;
} WayOut;

static gboolean clears(Space *space, gconstpointer data)
{
    const WayOut *way = data;
    if (*way->tries_left == 0)
        return TRUE;
    --*way->tries_left;
    start_afresh(space);
    return hd_eval(&space->frame, way->condition) == 0 && !space->machine->error;
}

static void reset(Space *space, const GArray *dials)
{
    for (guint i = 0; i < dials->len; i++)
        turn(space->machine, &g_array_index(dials, Dial, i), -1);
}

/* Leaves the dials where the condition does not hold, if there is such a setting. */
static gboolean find_way_out(Space *space, const GArray *dials, const HdNode *condition)
{
    guint tries_left = MOST_WAYS_OUT;
    gboolean found = each_setting(space, dials, 0, clears, &(WayOut){condition, &tries_left});
    space->result->is_partial |= tries_left == 0;
    return found && tries_left > 0;
}

/* Whether each blocker by itself can be cleared, which takes only the dials that it reads. */
static gboolean each_can_be_cleared(Space *space, const HdNode *condition)
{
    if (condition->op == HD_OP_OR)
        return each_can_be_cleared(space, condition->args[0]) &&
               each_can_be_cleared(space, condition->args[1]);
    start_afresh(space);
    if (hd_eval(&space->frame, condition) == 0)
        return TRUE;
    g_autoptr(GHashTable) reads = hd_reads_new();
    g_autoptr(GArray) dials = g_array_new(FALSE, FALSE, sizeof(Dial));
    hd_reads_add(reads, space->machine->program, &(HdFormula){(HdNode *)condition}, TRUE);
    for (guint i = 0; i < space->gating->len; i++)
        if (g_hash_table_contains(reads, subject_of(&g_array_index(space->gating, Dial, i))))
            g_array_append_val(dials, g_array_index(space->gating, Dial, i));
    gboolean can = find_way_out(space, dials, condition);
    reset(space, dials);
    return can;
}

static void keep(Space *space, double score, double cost)
{
    const HdMachine *machine = space->machine;
    HdWeave *weave = hd_weave_copy(space->setup->weave);
    memcpy(weave->values, machine->weave, sizeof weave->values);
    weave->shape = g_strdup(machine->shape);
    for (guint i = 0; i < machine->n_threads; i++) {
        HdThread *thread = &g_array_index(weave->threads, HdThread, i);
        memcpy(thread->values, machine->threads[i].values, sizeof thread->values);
        thread->role = (HdRole)machine->threads[i].role;
    }
    g_clear_pointer(&space->result->best, hd_weave_unref);
    space->result->best = weave;
    space->result->score = score;
    space->result->cost = cost;
}

static gboolean meets_limits(Space *space, gboolean of_odds)
{
    for (guint i = 0; i < space->terms->query->n_limits; i++) {
        const HdFormula *formula = space->terms->limits[i];
        const HdSearchLimit *limit = &space->terms->query->limits[i];
        if (!(formula->root->traits & HD_TRAIT_ASKS) != !of_odds)
            continue;
        double over = hd_eval_formula(&space->frame, formula) - limit->value;
        if (limit->at_most ? over > SAME : over < -SAME)
            return FALSE;
    }
    return TRUE;
}

static gboolean meets_limits_of_odds(Space *space)
{
    gsize steps = space->machine->steps;
    gboolean meets = meets_limits(space, TRUE);
    space->limit_steps = MAX(space->limit_steps, space->machine->steps - steps);
    return meets;
}

/* Keeps the weave if it is the best so far. What is cheap to ask is asked first. */
static gboolean is_improvement(Space *space)
{
    HdSearchResult *result = space->result;
    const HdProgram *program = space->machine->program;
    if (++result->n_candidates % 64 == 0)
        space->stopped |= g_cancellable_is_cancelled(space->terms->cancellable);
    start_afresh(space);
    if (!meets_limits(space, FALSE))
        return FALSE;
    gboolean blocked = hd_eval_figure(&space->frame, program->blocked) != 0;
    if (blocked && space->gating->len == 0)
        return FALSE;
    space->machine->values[hd_figure_address(program, program->blocked)] = 0;
    gboolean limits_first = space->limit_steps < space->goal_steps;
    if (limits_first && !meets_limits_of_odds(space))
        return FALSE;
    gsize steps = space->machine->steps;
    double score = space->terms->sense * hd_eval_formula(&space->frame, space->terms->goal);
    space->goal_steps = MAX(space->goal_steps, space->machine->steps - steps);
    double cost = hd_eval_figure(&space->frame, program->cost);
    if (result->best &&
        (score < result->score - SAME || (score < result->score + SAME && cost >= result->cost)))
        return FALSE;
    if ((!limits_first && !meets_limits_of_odds(space)) || space->machine->error)
        return FALSE;

    const HdNode *blockers = program->blocked->formula->root;
    gboolean can_be_cast =
        !blocked || (each_can_be_cleared(space, blockers) && find_way_out(space, space->gating, blockers));
    if (can_be_cast)
        keep(space, score, cost);
    reset(space, space->gating);
    return can_be_cast;
}

static gboolean try_one(Space *space, gconstpointer unused)
{
    is_improvement(space);
    return FALSE;
}

static void add_dial(const HdSearchTerms *terms, GArray *scored, GArray *gating, Dial dial)
{
    if (g_hash_table_contains(terms->scored, subject_of(&dial)))
        g_array_append_val(scored, dial);
    else if (gating && g_hash_table_contains(terms->gating, subject_of(&dial)))
        g_array_append_val(gating, dial);
}

static void add_dials(const HdSearchTerms *terms, GArray *scored, GArray *gating, int thread)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(terms->setup->grimoire);
    const HdFields *fields = &rulebook->fields[thread < 0 ? HD_OWNER_WEAVE : HD_OWNER_THREAD];
    for (guint i = 0; i < fields->n; i++)
        add_dial(terms, scored, gating, (Dial){fields->at[i], fields->at[i]->choices, thread});
    add_dial(terms, scored, gating,
             (Dial){NULL, thread < 0 ? rulebook->program->shapes : rulebook->program->roles, thread});
}

/* A dial's conditions read all that those of the dials they depend on do, and more. */
static int compare_dials(gconstpointer a, gconstpointer b, gpointer program)
{
    int n_read[2] = {0};
    for (guint i = 0; i < 2; i++) {
        const Dial *dial = i ? b : a;
        g_autoptr(GHashTable) reads = hd_reads_new();
        if (is_conditional(dial->field))
            hd_reads_add_field(reads, program, dial->field, TRUE);
        n_read[i] = (int)g_hash_table_size(reads);
    }
    return n_read[0] - n_read[1];
}

static void space_init(Space *space, const HdSearchTerms *terms, const HdWeave *start, HdSearchResult *result)
{
    *space = (Space){.terms = terms,
                     .result = result,
                     .setup = hd_setup_copy(terms->setup),
                     .scored = g_array_new(FALSE, FALSE, sizeof(Dial)),
                     .gating = g_array_new(FALSE, FALSE, sizeof(Dial))};
    hd_weave_unref(space->setup->weave);
    HdWeave *weave = space->setup->weave = hd_weave_new("");
    for (guint i = 0; i < terms->setup->weave->items->len; i++) {
        const HdItem *given = &g_array_index(terms->setup->weave->items, HdItem, i);
        HdItem *item = hd_items_add(weave->items, given->list);
        item->name = g_strdup(given->name);
        item->weave = g_strdup(given->weave);
        memcpy(item->values, given->values, sizeof item->values);
    }
    if (start)
        memcpy(weave->values, start->values, sizeof weave->values);
    for (guint element = 0; element < HD_MAX_ELEMENTS; element++) {
        if (!(result->elements >> element & 1))
            continue;
        add_dials(terms, space->scored, space->gating, (int)weave->threads->len);
        HdThread *thread = hd_weave_add_thread(weave, element);
        int old = start ? hd_weave_find_thread(start, element) : -1;
        if (old >= 0)
            memcpy(thread->values, g_array_index(start->threads, HdThread, old).values,
                   sizeof thread->values);
    }
    add_dials(terms, space->scored, space->gating, -1);
    space->machine = hd_setup_start(space->setup);
    g_array_sort_with_data(space->scored, compare_dials, (gpointer)space->machine->program);
    g_array_sort_with_data(space->gating, compare_dials, (gpointer)space->machine->program);
    hd_frame_init(&space->frame, space->machine, 0);
    reset(space, space->gating);
}

static void space_clear(Space *space)
{
    space->result->is_partial |= space->stopped;
    hd_machine_free(space->machine);
    hd_setup_free(space->setup);
    g_array_unref(space->scored);
    g_array_unref(space->gating);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Space, space_clear)

void hd_search_space_size(const HdSearchTerms *terms, double *thread, double *weave)
{
    g_autoptr(GArray) dials = g_array_new(FALSE, FALSE, sizeof(Dial));
    add_dials(terms, dials, NULL, 0);
    add_dials(terms, dials, NULL, -1);
    *thread = *weave = 1;
    for (guint i = 0; i < dials->len; i++) {
        const Dial *dial = &g_array_index(dials, Dial, i);
        *(dial->thread < 0 ? weave : thread) *= count_settings(dial);
    }
}

void hd_search_space_try_all(const HdSearchTerms *terms, HdSearchResult *result)
{
    g_auto(Space) space;
    space_init(&space, terms, NULL, result);
    each_setting(&space, space.scored, 0, try_one, NULL);
}

/* Leaves the dial at its best, and returns whether that is better than before. */
static gboolean climb_along(Space *space, const Dial *dial)
{
    gint64 first, last, best = -1;
    double before = dial->field ? *typed_in(space->machine, dial) : 0;
    gboolean improved = FALSE;
    find_range(space, dial, &first, &last);
    for (gint64 at = first; at <= last && !space->stopped; at += 1 + (last - first) / MOST_CLIMBED) {
        turn(space->machine, dial, at);
        if (is_improvement(space)) {
            best = at;
            improved = TRUE;
        }
    }
    turn(space->machine, dial, best);
    if (!improved && dial->field)
        *typed_in(space->machine, dial) = before;
    return improved;
}

void hd_search_space_climb(const HdSearchTerms *terms, const HdWeave *start, HdSearchResult *result)
{
    g_auto(Space) space;
    space_init(&space, terms, start, result);
    result->is_partial = TRUE;
    is_improvement(&space);
    for (gboolean improved = TRUE; improved;) {
        improved = FALSE;
        for (guint i = 0; i < space.scored->len; i++)
            improved |= climb_along(&space, &g_array_index(space.scored, Dial, i));
    }
}
