#include "move.h"

/* More would only repeat one another. */
enum { MOST_ALLIES = 8, MOST_ITEMS = 12, MOST_STEPS = 1 << 30 };

static void add(GArray *moves, HdMove move, double reach)
{
    move.reach = (guint)CLAMP(floor(reach + 1e-9), 0, MOST_STEPS);
    move.steps = 1;
    if (move.reach)
        g_array_append_val(moves, move);
}

static void add_number(GArray *moves, HdFieldRef ref, HdFieldState state, int direction)
{
    gboolean flag = ref.field->kind == HD_KIND_FLAG;
    double step = flag ? 1 : state.step;
    double end = flag ? direction > 0 : direction > 0 ? state.max : state.min;
    /* A step that a formula gives may have left the value between two marks: the first step is to a mark. */
    double anchor = ref.field->computed_step || flag ? 0 : ref.field->min;
    double marks = (state.value - anchor) / step;
    double origin = anchor + step * (direction > 0 ? floor(marks + 1e-9) : ceil(marks - 1e-9));
    add(moves, (HdMove){HD_MOVE_NUMBER, ref, .origin = origin, .stride = direction * step},
        (end - origin) / (direction * step));
}

/* A gauge may hold more than a rest gives, but no fix can promise that. */
static double rested_value(const HdSetup *setup, HdFieldRef ref)
{
    g_autoptr(HdSetup) rested = hd_setup_copy(setup);
    hd_setup_rest(rested);
    return hd_setup_get(rested, ref).value;
}

static void add_direction(GArray *moves, const HdSetup *setup, HdFieldRef ref, int direction)
{
    const HdChoices *choices = ref.field->choices;
    if (ref.field->kind == HD_KIND_PERSON) {
        if (direction < 0 && setup->scene->people[ref.field->slot])
            add(moves, (HdMove){HD_MOVE_NOBODY, ref}, 1);
        return;
    }
    HdFieldState state = hd_setup_get(setup, ref);
    if (!state.shown)
        return;
    if (ref.field->kind == HD_KIND_SET) {
        for (guint i = 0; i < choices->n_options; i++)
            if (hd_set_has(state.value, i) == (direction < 0))
                add(moves, (HdMove){HD_MOVE_MEMBER, ref, .origin = i, .stride = direction}, 1);
    } else if (ref.field->kind == HD_KIND_CHOICE) {
        double at = (double)(hd_choices_get(choices, state.value) - choices->options);
        add(moves, (HdMove){HD_MOVE_CHOICE, ref, .origin = at, .stride = direction},
            direction > 0 ? choices->n_options - 1 - at : at);
    } else {
        if (ref.field->gauge && direction > 0)
            state.max = MIN(state.max, rested_value(setup, ref));
        add_number(moves, ref, state, direction);
    }
}

static void add_fields(GArray *moves, const HdSetup *setup, const HdFields *fields, guint index)
{
    for (guint i = 0; i < fields->n; i++) {
        HdFieldRef ref = {fields->at[i], index};
        if (ref.field->lever == HD_LEVER_LOWER || ref.field->lever == HD_LEVER_EITHER)
            add_direction(moves, setup, ref, -1);
        if (ref.field->lever == HD_LEVER_RAISE || ref.field->lever == HD_LEVER_EITHER)
            add_direction(moves, setup, ref, 1);
    }
}

static void add_item_fields(GArray *moves, const HdSetup *setup, const GPtrArray *items)
{
    for (guint i = 0; i < MIN(items->len, MOST_ITEMS); i++) {
        const HdItem *item = items->pdata[i];
        if (!item->weave)
            add_fields(moves, setup, &item->list->fields, i);
    }
}

static void add_missing_threads(GArray *moves, const HdSetup *setup, const HdRulebook *rulebook)
{
    const HdField *strength = rulebook->plait.strength;
    double least = isnan(strength->fallback) ? strength->min : strength->fallback;
    gboolean rises = strength->lever == HD_LEVER_RAISE || strength->lever == HD_LEVER_EITHER;
    for (guint i = 0; i < rulebook->elements->n_options; i++)
        if (hd_weave_find_thread(setup->weave, i) < 0)
            add(moves,
                (HdMove){HD_MOVE_ADD_THREAD, {strength, i}, NULL, least - strength->step, strength->step},
                rises ? 1 + (strength->max - least) / strength->step : 1);
}

static const char *ally_name(const HdSetup *setup, guint position)
{
    const HdAlly *ally = &g_array_index(setup->scene->allies, HdAlly, position);
    return hd_setup_person(setup, ally->caster, ally->count)->name;
}

/* One past the last if there is none. */
static guint find_ally(const HdSetup *setup, const char *name)
{
    guint position = 0;
    while (position < setup->scene->allies->len && !g_str_equal(ally_name(setup, position), name))
        position++;
    return position;
}

static void add_allies(GArray *moves, const HdSetup *setup)
{
    const HdScene *scene = setup->scene;
    double room = hd_scene_room(scene);
    for (guint i = 0; i < MIN(scene->allies->len, MOST_ALLIES); i++) {
        const char *name = ally_name(setup, i);
        guint count = g_array_index(scene->allies, HdAlly, i).count;
        if (find_ally(setup, name) != i)
            continue;
        add(moves, (HdMove){HD_MOVE_ALLIES, {0}, name, count, 1}, room);
        add(moves, (HdMove){HD_MOVE_ALLIES, {0}, name, count, -1}, count);
    }
    for (guint i = 0; i < MIN(hd_grimoire_n_casters(setup->grimoire), MOST_ALLIES); i++) {
        const HdCaster *caster = hd_grimoire_caster(setup->grimoire, i);
        if (!hd_setup_has_person(setup, caster))
            add(moves, (HdMove){HD_MOVE_ALLIES, {0}, caster->name, 0, 1}, room);
    }
}

/* A fireball without its Fire is no fix, so the strongest thread goes only to lift a blocker. */
static void add_drops(GArray *moves, const HdSetup *setup, gboolean blocked)
{
    const HdField *strength = hd_grimoire_rulebook(setup->grimoire)->plait.strength;
    const GArray *threads = setup->weave->threads;
    guint strongest = 0;
    double most = -INFINITY;
    for (guint i = 0; i < threads->len; i++) {
        double value =
            hd_setup_get(setup, (HdFieldRef){strength, g_array_index(threads, HdThread, i).element}).value;
        strongest = value > most ? i : strongest;
        most = MAX(most, value);
    }
    for (guint i = 0; threads->len > 1 && i < threads->len; i++)
        if (blocked || i != strongest)
            add(moves, (HdMove){HD_MOVE_DROP_THREAD, {NULL, g_array_index(threads, HdThread, i).element}}, 1);
}

GArray *hd_moves_list(const HdSetup *setup, gboolean blocked)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    const GArray *threads = setup->weave->threads;
    g_autoptr(GPtrArray) weave_items = hd_setup_items(setup, HD_OWNER_WEAVE);
    g_autoptr(GPtrArray) scene_items = hd_setup_items(setup, HD_OWNER_SCENE);
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(HdMove));

    add(moves, (HdMove){HD_MOVE_REST}, 1);
    if (blocked && threads->len < hd_setup_max_threads(setup))
        add_missing_threads(moves, setup, rulebook);
    add_fields(moves, setup, &rulebook->fields[HD_OWNER_WEAVE], 0);
    for (guint i = 0; i < threads->len; i++)
        add_fields(moves, setup, &rulebook->fields[HD_OWNER_THREAD],
                   g_array_index(threads, HdThread, i).element);
    add_item_fields(moves, setup, weave_items);
    add_fields(moves, setup, &rulebook->fields[HD_OWNER_CASTER], 0);
    for (guint i = 0; i < rulebook->elements->n_options; i++)
        if (blocked || hd_weave_find_thread(setup->weave, i) >= 0)
            add_fields(moves, setup, &rulebook->fields[HD_OWNER_ELEMENT], i);
    add_fields(moves, setup, &rulebook->fields[HD_OWNER_SCENE], 0);
    add_item_fields(moves, setup, scene_items);
    if (rulebook->allies_label)
        add_allies(moves, setup);
    add_drops(moves, setup, blocked);
    /* The last first, so that dropping one does not move another. */
    for (guint i = MIN(scene_items->len, MOST_ITEMS); i-- > 0;)
        add(moves, (HdMove){HD_MOVE_DROP_ITEM, {NULL, i}}, 1);
    return moves;
}

double hd_move_value(const HdMove *move, const HdSetup *setup)
{
    double value = move->origin + move->stride * move->steps;
    if (move->kind == HD_MOVE_CHOICE)
        return move->ref.field->choices->options[(guint)value].value;
    if (move->kind == HD_MOVE_MEMBER)
        return hd_set_with(hd_setup_get(setup, move->ref).value, (guint)move->origin, move->stride > 0);
    return value;
}

static void drop_thread(HdSetup *setup, guint element)
{
    HdWeave *weave = hd_setup_change_weave(setup);
    g_array_remove_index(weave->threads, (guint)hd_weave_find_thread(weave, element));
}

static gboolean make(HdSetup *setup, const HdMove *move)
{
    double value = hd_move_value(move, setup);
    switch (move->kind) {
    case HD_MOVE_REST:
        hd_setup_rest(setup);
        return TRUE;
    case HD_MOVE_NOBODY:
        hd_setup_set_person(setup, move->ref.field, NULL);
        return TRUE;
    case HD_MOVE_ALLIES:
        return hd_setup_set_ally(setup, find_ally(setup, move->ally), move->ally, (guint)value);
    case HD_MOVE_DROP_THREAD:
        drop_thread(setup, move->ref.index);
        return TRUE;
    case HD_MOVE_DROP_ITEM:
        hd_setup_remove_item(setup, HD_OWNER_SCENE, move->ref.index);
        return TRUE;
    default:
        hd_setup_set(setup, move->ref, value);
        return TRUE;
    }
}

/* Whether two moves pull at the same thing. */
static gboolean clash(const HdMove *first, const HdMove *second)
{
    const HdField *field = first->ref.field;
    gboolean same_index = first->ref.index == second->ref.index;
    if (first->ally && second->ally)
        return g_str_equal(first->ally, second->ally);
    if (field && second->kind == HD_MOVE_DROP_THREAD)
        return field->owner == HD_OWNER_THREAD && same_index;
    /* A drop moves the items after it. */
    if (field && second->kind == HD_MOVE_DROP_ITEM)
        return field->list && field->list->owner == HD_OWNER_SCENE && first->ref.index >= second->ref.index;
    return field && field == second->ref.field && same_index && first->kind != HD_MOVE_MEMBER;
}

/* One move may change the range of another's field, or push its thread out. */
static gboolean holds(const HdSetup *setup, const HdMove *move)
{
    if (move->kind != HD_MOVE_NUMBER && move->kind != HD_MOVE_ADD_THREAD)
        return TRUE;
    if (move->ref.field->owner == HD_OWNER_THREAD && hd_weave_find_thread(setup->weave, move->ref.index) < 0)
        return FALSE;
    return hd_setup_get(setup, move->ref).value == hd_move_value(move, setup);
}

HdSetup *hd_moves_make(const HdSetup *setup, const HdMove *moves, guint n_moves)
{
    for (guint i = 1; i < n_moves; i++)
        if (clash(&moves[i - 1], &moves[i]))
            return NULL;
    g_autoptr(HdSetup) changed = hd_setup_copy(setup);
    for (guint i = 0; i < n_moves; i++)
        if (!make(changed, &moves[i]))
            return NULL;
    for (guint i = 0; i < n_moves; i++)
        if (!holds(changed, &moves[i]))
            return NULL;
    return g_steal_pointer(&changed);
}

HdSide hd_move_side(const HdMove *move)
{
    const HdField *field = move->ref.field;
    if (!field)
        return move->kind == HD_MOVE_DROP_THREAD ? HD_SIDE_WEAVE : HD_SIDE_SCENE;
    switch (field->list ? field->list->owner : field->owner) {
    case HD_OWNER_WEAVE:
    case HD_OWNER_THREAD:
        return HD_SIDE_WEAVE;
    case HD_OWNER_SCENE:
        return HD_SIDE_SCENE;
    default:
        return HD_SIDE_CASTER;
    }
}

double hd_move_size(const HdMove *move)
{
    /* Training takes longer than anything done on the spot, and a thread more or less makes another weave. */
    double weight = hd_move_side(move) == HD_SIDE_CASTER ? 1.4 : 1;
    const HdField *field = move->ref.field;
    switch (move->kind) {
    case HD_MOVE_REST:
        return 1;
    case HD_MOVE_ADD_THREAD:
    case HD_MOVE_DROP_THREAD:
        return 2.5 + 0.3 * move->steps;
    case HD_MOVE_NUMBER:
        if (field->kind == HD_KIND_FLAG)
            return weight * 1.8;
        /* Steps are fine where the range is wide, but no range makes them free. */
        return weight *
               (0.7 + 4 * move->steps * fabs(move->stride) / MAX(field->max - field->min, 6 * field->step) +
                0.25 * log2(move->steps));
    default:
        return weight * (1.2 + 0.4 * move->steps);
    }
}
