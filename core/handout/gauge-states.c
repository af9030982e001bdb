#include "gauge-states.h"

#include "casting.h"
#include "hidden-numbers.h"
#include "privacy.h"

/* The readings are shared out among the weaves, but each may have the least. */
enum { MOST_READINGS = 60000, LEAST_STATES = 13, MOST_STATES = 2000 };
/* A fixed range of more steps is a limit of the format, and no measure of a gauge. */
enum { MOST_FIXED_STEPS = 30 };
/* More stops than this would give a hidden number away. */
enum { HIDDEN_STOPS = 5, MOST_NAMED_STOPS = 7 };

typedef struct {
    const HdField *field;
    HdFieldState state;
    double top;
    guint stops;
} Range;

static void scale_free(HdGaugeScale *scale)
{
    g_array_unref(scale->values);
    g_ptr_array_unref(scale->texts);
    g_free(scale);
}

static void states_free(HdGaugeStates *states)
{
    g_free(states->name);
    g_ptr_array_unref(states->scales);
    g_hash_table_unref(states->weaves);
    g_free(states);
}

static Range range_of(const HdSetup *setup, const HdField *field)
{
    HdFieldState state = hd_setup_get(setup, (HdFieldRef){field, 0});
    double top = field->computed_default || state.fallback > state.min
                     ? state.fallback
                     : MIN(state.max, state.min + MOST_FIXED_STEPS * state.step);
    top = MAX(MIN(top, state.max), state.value);
    double stops = state.shown && state.step > 0 ? 1 + round((top - state.min) / state.step) : 1;
    if (hd_grimoire_hides_numbers(setup->grimoire) && (stops > MOST_NAMED_STOPS || field->computed_default))
        stops = MIN(stops, HIDDEN_STOPS);
    return (Range){field, state, top, (guint)MIN(stops, MOST_STATES)};
}

static char *stop_text(const HdGrimoire *grimoire, const Range *range, double value)
{
    if (hd_grimoire_hides_numbers(grimoire)) {
        char *words = hd_hidden_numbers_strip(grimoire, hd_field_meaning(range->field, value, -1, NULL));
        return words ? words : g_strdup("");
    }
    g_autofree char *shown = hd_field_show(range->field, value);
    g_autofree char *full =
        range->state.fallback > range->state.min ? hd_field_show(range->field, range->state.fallback) : NULL;
    return g_strjoin(" / ", shown, full, NULL);
}

static HdGaugeScale *scale_new(const HdGrimoire *grimoire, const Range *range)
{
    const HdFieldState *state = &range->state;
    double steps = round((range->top - state->min) / state->step), stride = steps / (range->stops - 1);
    HdGaugeScale *scale = g_new(HdGaugeScale, 1);
    *scale = (HdGaugeScale){range->field, g_array_new(FALSE, FALSE, sizeof(double)),
                            g_ptr_array_new_with_free_func(g_free),
                            (guint)lround((state->value - state->min) / state->step / stride)};
    for (guint i = 0; i < range->stops; i++) {
        double value = i == scale->start ? state->value : state->min + state->step * round(i * stride);
        g_array_append_val(scale->values, value);
        g_ptr_array_add(scale->texts, stop_text(grimoire, range, value));
    }
    return scale;
}

/* Halves the finest scale, or drops it if it is down to its ends, until there are few enough states. */
static void coarsen(GArray *ranges, guint most)
{
    for (;;) {
        Range *finest = NULL;
        double n = 1;
        for (guint i = 0; i < ranges->len; i++) {
            Range *range = &g_array_index(ranges, Range, i);
            finest = !finest || range->stops >= finest->stops ? range : finest;
            n *= range->stops;
        }
        if (!finest || n <= most)
            return;
        finest->stops = (finest->stops + 1) / 2;
    }
}

static void add_scales(HdGaugeStates *states, const HdSetup *setup, guint most)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_CASTER];
    g_autoptr(GArray) ranges = g_array_new(FALSE, FALSE, sizeof(Range));
    for (guint i = 0; i < fields->n; i++) {
        if (fields->at[i]->gauge && fields->at[i]->kind == HD_KIND_NUMBER) {
            Range range = range_of(setup, fields->at[i]);
            g_array_append_val(ranges, range);
        }
    }
    coarsen(ranges, most);
    for (guint i = 0; i < ranges->len; i++) {
        const Range *range = &g_array_index(ranges, Range, i);
        if (range->stops > 1)
            g_ptr_array_add(states->scales, scale_new(setup->grimoire, range));
        states->n_states *= range->stops;
    }
}

/* One who is not named is only ever read as a weave's usual caster. */
static HdSetup *setup_of(const HdGaugeStates *states, const HdHandout *handout, const HdEntry *entry,
                         GError **error)
{
    HdOrder theirs = *handout->order;
    if (entry->caster_id != states->caster_id)
        theirs.caster = (HdCaster *)hd_grimoire_caster_by_id(theirs.grimoire, states->caster_id);
    return hd_casting_setup(&theirs, entry->weave, error);
}

/* `caster` is NULL for the one who stands in where a grimoire has none. */
static HdGaugeStates *states_new(const HdHandout *handout, const HdCaster *caster)
{
    const HdOrder *order = handout->order;
    gboolean named = caster && hd_privacy_names(order, caster);
    HdGaugeStates *states = g_new(HdGaugeStates, 1);
    *states = (HdGaugeStates){caster ? caster->id : 0, named ? g_strdup(caster->name) : NULL,
                              g_ptr_array_new_with_free_func((GDestroyNotify)scale_free), 1,
                              g_hash_table_new(NULL, NULL)};
    gboolean has_no_list = named && caster->player && g_hash_table_size(caster->knows) == 0;
    for (guint i = 0; i < handout->entries->len; i++) {
        const HdEntry *entry = handout->entries->pdata[i];
        if (entry->caster_id == states->caster_id ||
            (named && !order->caster &&
             (has_no_list || g_hash_table_contains(caster->knows, entry->weave->name))))
            g_hash_table_add(states->weaves, GUINT_TO_POINTER(entry->id));
    }
    return states;
}

static const HdEntry *first_entry(const HdGaugeStates *states, const HdHandout *handout)
{
    guint i = 0;
    while (
        !g_hash_table_contains(states->weaves, GUINT_TO_POINTER(((HdEntry *)handout->entries->pdata[i])->id)))
        i++;
    return handout->entries->pdata[i];
}

GPtrArray *hd_gauge_states_gather(const HdHandout *handout, GError **error)
{
    const HdGrimoire *grimoire = handout->order->grimoire;
    g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func((GDestroyNotify)states_free);
    guint n_pairs = 0;
    for (guint i = 0, n = hd_grimoire_n_casters(grimoire); i < MAX(n, 1); i++) {
        HdGaugeStates *states = states_new(handout, n > 0 ? hd_grimoire_caster(grimoire, i) : NULL);
        n_pairs += g_hash_table_size(states->weaves);
        if (g_hash_table_size(states->weaves) > 0)
            g_ptr_array_add(all, states);
        else
            states_free(states);
    }
    for (guint i = 0; i < all->len; i++) {
        HdGaugeStates *states = all->pdata[i];
        g_autoptr(HdSetup) setup = setup_of(states, handout, first_entry(states, handout), error);
        if (!setup)
            return NULL;
        add_scales(states, setup, CLAMP(MOST_READINGS / MAX(n_pairs, 1), LEAST_STATES, MOST_STATES));
    }
    return g_steal_pointer(&all);
}

gboolean hd_gauge_states_read(const HdGaugeStates *states, const HdHandout *handout, const HdEntry *entry,
                              HdStateVisit visit, gpointer data, GError **error)
{
    g_autoptr(HdSetup) rested = setup_of(states, handout, entry, error);
    for (guint state = 0; rested && state < states->n_states; state++) {
        g_autoptr(HdSetup) setup = hd_setup_copy(rested);
        for (guint i = states->scales->len, rest = state; i-- > 0;) {
            const HdGaugeScale *scale = states->scales->pdata[i];
            hd_setup_set(setup, (HdFieldRef){scale->field, 0},
                         g_array_index(scale->values, double, rest % scale->values->len));
            rest /= scale->values->len;
        }
        g_autoptr(HdEntry) figures = hd_entry_new_figures(handout->order, rested, setup, error);
        if (!figures)
            return FALSE;
        visit(figures, data);
    }
    return rested != NULL;
}
