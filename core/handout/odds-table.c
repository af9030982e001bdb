#include "odds-table.h"

#include <glib/gi18n-lib.h>

#include "entry.h"
#include "sweep.h"

enum { MOST_STEPS = 200, MOST_ROWS = 8, MOST_EXTRAS = 2, SKILL_ROWS = 7 };

/* Neighbouring points of the sweep that have the same odds. */
typedef struct {
    guint first, last;
} Band;

typedef struct {
    HdSweep *sweep;
    const HdAxis *axis; /* its only one */
    gboolean tiring;
    GArray *bands;
} Ladder;

static void ladder_free(Ladder *ladder)
{
    hd_sweep_free(ladder->sweep);
    g_array_unref(ladder->bands);
    g_free(ladder);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ladder, ladder_free)

static Band *band_at(const Ladder *ladder, guint position)
{
    return &g_array_index(ladder->bands, Band, position);
}

static const char *blocker_of(const Ladder *ladder, const Band *band)
{
    return ladder->sweep->points[band->first].blocker;
}

static gboolean same_odds(const HdSweep *sweep, guint a, guint b)
{
    if (sweep->points[a].blocker || sweep->points[b].blocker)
        return g_strcmp0(sweep->points[a].blocker_id, sweep->points[b].blocker_id) == 0;
    for (guint i = HD_SWEEP_SUCCESS; i < sweep->measures->len; i++)
        if (fabs(hd_sweep_value(sweep, a, i) - hd_sweep_value(sweep, b, i)) > 1e-9)
            return FALSE;
    return TRUE;
}

/* A gauge is stepped from rest to its far end; a skill, a few steps each way from where it stands. */
static HdAxis *axis_new(const HdSetup *setup, HdFieldRef ref, HdFieldState state, gboolean tiring)
{
    double first = state.value, stride, count;
    if (tiring) {
        double way = (state.value > state.min ? state.min : state.max) - state.value;
        stride = copysign(state.step * MAX(1, ceil(fabs(way) / state.step / MOST_STEPS)), way);
        count = floor(way / stride) + 1;
    } else {
        stride = state.step * ((state.max - state.min) / state.step > 50 ? 10 : 1);
        double below = floor((state.value - state.min) / stride),
               above = floor((state.max - state.value) / stride);
        below = MIN(below, MAX(2, SKILL_ROWS - 1 - above));
        first -= below * stride;
        count = MIN(SKILL_ROWS, below + above + 1);
    }
    HdAxis *axis = g_new(HdAxis, 1);
    *axis = (HdAxis){ref, hd_field_ref_path(hd_grimoire_rulebook(setup->grimoire), ref),
                     g_array_new(FALSE, FALSE, sizeof(double))};
    for (int i = 0; i < (int)count; i++)
        g_array_append_vals(axis->values, &(double){first + i * stride}, 1);
    return axis;
}

/* A better caster may have more to spend, so a full gauge is left to follow the skill. */
static HdSetup *with_full_gauges_unset(const HdSetup *setup)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_CASTER];
    HdSetup *copy = hd_setup_copy(setup);
    for (guint i = 0; i < fields->n; i++) {
        HdFieldRef ref = {fields->at[i], 0};
        HdFieldState state = ref.field->gauge ? hd_setup_get(setup, ref) : (HdFieldState){0};
        if (state.typed && state.value == state.fallback)
            hd_setup_set(copy, ref, HD_UNSET);
    }
    return copy;
}

static double value_at(const Ladder *ladder, guint point)
{
    return g_array_index(ladder->axis->values, double, point);
}

static Ladder *ladder_new(const HdSetup *setup, HdFieldRef ref, HdFieldState state, gboolean tiring,
                          GError **error)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(setup->grimoire);
    HdSweep *sweep = hd_sweep_new(rulebook);
    g_ptr_array_add(sweep->setups, with_full_gauges_unset(setup));
    g_ptr_array_add(sweep->axes, axis_new(setup, ref, state, tiring));
    for (guint i = 0; i < rulebook->outcomes->n_options; i++)
        hd_sweep_add_measure(sweep,
                             &(HdMeasure){HD_MEASURE_OUTCOME, .option = &rulebook->outcomes->options[i]});
    g_autoptr(Ladder) ladder = g_new(Ladder, 1);
    *ladder = (Ladder){sweep, sweep->axes->pdata[0], tiring, g_array_new(FALSE, FALSE, sizeof(Band))};
    if (!hd_sweep_run(sweep, HD_READ_BRIEF, NULL, error))
        return NULL;
    for (guint point = 0; point < sweep->n_points; point++) {
        /* Values that were stepped over may have other odds. */
        if (point > 0 && fabs(value_at(ladder, point) - value_at(ladder, point - 1)) < 1.5 * state.step &&
            same_odds(sweep, point - 1, point))
            band_at(ladder, ladder->bands->len - 1)->last = point;
        else
            g_array_append_vals(ladder->bands, &(Band){point, point}, 1);
    }
    return g_steal_pointer(&ladder);
}

/* Over 1 if the odds of a cast that can be tried vary, and the more the higher; under 1 if only a blocker
 * comes or goes; 0 if nothing changes. */
static double interest(const Ladder *ladder)
{
    const Band *previous = NULL;
    double change = 0;
    gboolean varies = FALSE, blocked = FALSE;
    for (guint i = 0; i < ladder->bands->len; i++) {
        const Band *band = band_at(ladder, i);
        blocked |= blocker_of(ladder, band) != NULL;
        if (blocker_of(ladder, band))
            continue;
        if (previous && !same_odds(ladder->sweep, previous->first, band->first)) {
            varies = TRUE;
            change += fabs(hd_sweep_value(ladder->sweep, band->first, HD_SWEEP_SUCCESS) -
                           hd_sweep_value(ladder->sweep, previous->first, HD_SWEEP_SUCCESS));
        }
        previous = band;
    }
    return varies ? 2 + change : 0.5 * (blocked && previous);
}

static gboolean try_fields(Ladder **best, const HdSetup *setup, HdOwner owner, guint index, gboolean tiring,
                           GError **error)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[owner];
    for (guint i = 0; i < fields->n; i++) {
        const HdField *field = fields->at[i];
        if (field->kind != HD_KIND_NUMBER ||
            (tiring ? !field->gauge : field->gauge || field->lever != HD_LEVER_RAISE))
            continue;
        HdFieldState state = hd_setup_get(setup, (HdFieldRef){field, index});
        if (!state.shown || state.step <= 0)
            continue;
        g_autoptr(Ladder) ladder = ladder_new(setup, (HdFieldRef){field, index}, state, tiring, error);
        if (!ladder)
            return FALSE;
        if (interest(ladder) > (*best ? interest(*best) : 0)) {
            g_clear_pointer(best, ladder_free);
            *best = g_steal_pointer(&ladder);
        }
    }
    return TRUE;
}

static gboolean try_kind(Ladder **best, const HdSetup *setup, gboolean tiring, GError **error)
{
    const GArray *threads = setup->weave->threads;
    for (guint i = 0; i < threads->len; i++)
        if (!try_fields(best, setup, HD_OWNER_ELEMENT, g_array_index(threads, HdThread, i).element, tiring,
                        error))
            return FALSE;
    return try_fields(best, setup, HD_OWNER_CASTER, 0, tiring, error);
}

/* Whether the figure differs between the bands, but within none of them. */
static gboolean explains(const Ladder *ladder, const HdFigure *figure)
{
    double previous = NAN;
    gboolean varies = FALSE;
    for (guint i = 0; i < ladder->bands->len; i++) {
        const Band *band = band_at(ladder, i);
        for (guint point = band->first; point <= band->last && !blocker_of(ladder, band); point++) {
            g_autoptr(HdSetup) setup = hd_sweep_setup(ladder->sweep, point);
            double value;
            if (!hd_setup_figure(setup, figure, &value, NULL) || (point > band->first && value != previous))
                return FALSE;
            varies |= !isnan(previous) && value != previous;
            previous = value;
        }
    }
    return varies;
}

/* The figures that a player rolls against, found as those that move with the odds. Later ones build on
 * earlier ones, so they are preferred. */
static GPtrArray *choose_extras(const Ladder *ladder, const HdRulebook *rulebook)
{
    GPtrArray *extras = g_ptr_array_new();
    for (guint i = rulebook->figures->len; i-- > 0 && extras->len < MOST_EXTRAS;) {
        HdFigure *figure = rulebook->figures->pdata[i];
        if (figure->is_public && !figure->rolled && !figure->is_roll && figure->label &&
            figure != rulebook->drain && explains(ladder, figure))
            g_ptr_array_insert(extras, 0, figure);
    }
    return extras;
}

static void take(GStrvBuilder *cells, char *text)
{
    g_strv_builder_add(cells, text ? text : "");
    g_free(text);
}

static char *band_name(const Ladder *ladder, const Band *band)
{
    double first = value_at(ladder, band->first), last = value_at(ladder, band->last);
    g_autofree char *from = hd_field_show(ladder->axis->ref.field, first);
    g_autofree char *to = hd_field_show(ladder->axis->ref.field, last);
    if (first == last)
        return g_steal_pointer(&from);
    return g_strdup_printf(first < 0 || last < 0 ? _("%s to %s") : "%s–%s", from, to);
}

static const HdPlace odds_places[] = {HD_PLACE_SUCCESS, HD_PLACE_DRAIN};

/* The headings of the odds are added to `head`, if that is not NULL. */
static gboolean add_band(HdPassage *table, const Ladder *ladder, const Band *band, const GPtrArray *extras,
                         GStrvBuilder *head, GError **error)
{
    g_autoptr(HdSetup) setup = hd_sweep_setup(ladder->sweep, band->first);
    const char *blocked = blocker_of(ladder, band);
    int present = hd_sweep_present(ladder->sweep);
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    take(cells, band_name(ladder, band));
    if (blocked)
        g_strv_builder_add(cells, blocked);
    for (guint i = 0; i < extras->len && !blocked; i++) {
        double value;
        if (!hd_setup_figure(setup, extras->pdata[i], &value, error))
            return FALSE;
        take(cells, hd_figure_show(extras->pdata[i], value));
    }
    for (guint i = 0; i < G_N_ELEMENTS(odds_places); i++) {
        g_autoptr(GPtrArray) panels = hd_panels_new(setup, odds_places[i], error);
        if (!panels)
            return FALSE;
        const HdPanel *panel = panels->pdata[0];
        if (head)
            take(head,
                 hd_entry_mark(setup->grimoire, panel->label, hd_entry_figure_of(setup->grimoire, panel)));
        if (!blocked)
            take(cells, g_strdup(panel->headline));
    }
    hd_passage_add_cells(table, HD_LINE_ROW, g_strv_builder_end(cells))->stressed =
        (int)band->first <= present && present <= (int)band->last;
    return TRUE;
}

static char *ladder_name(const Ladder *ladder, const HdRulebook *rulebook)
{
    const char *label = hd_tr(ladder->axis->ref.field->label);
    if (ladder->axis->ref.field->owner != HD_OWNER_ELEMENT)
        return g_strdup(label);
    /* Translators: an element and one of a caster's fields for it: "Fire Training" */
    return g_strdup_printf(C_("element's field", "%s %s"),
                           hd_tr(rulebook->elements->options[ladder->axis->ref.index].label), label);
}

static HdPassage *tabulate(const Ladder *ladder, const HdGrimoire *grimoire, GError **error)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    g_autoptr(HdPassage) table = hd_passage_new(ladder->tiring ? _("As the caster tires") : _("By skill"));
    g_autoptr(GPtrArray) extras = choose_extras(ladder, rulebook);
    g_autoptr(GStrvBuilder) head = g_strv_builder_new();
    take(head, ladder_name(ladder, rulebook));
    for (guint i = 0; i < extras->len; i++) {
        const HdFigure *figure = extras->pdata[i];
        take(head, hd_entry_mark(grimoire, hd_tr(figure->label), figure));
    }
    HdPassageLine *heading = hd_passage_add_cells(table, HD_LINE_HEAD, NULL);

    /* Of too many bands, an even choice that has both ends. */
    guint n = ladder->bands->len, rows = n > MOST_ROWS + 4 ? MOST_ROWS : n;
    for (guint row = 0; row < rows; row++) {
        const Band *band = band_at(ladder, rows > 1 ? row * (n - 1) / (rows - 1) : 0);
        if (!add_band(table, ladder, band, extras, row == 0 ? head : NULL, error))
            return NULL;
    }
    heading->cells = g_strv_builder_end(head);
    return g_steal_pointer(&table);
}

HdPassage *hd_odds_table_new(const HdSetup *setup, HdOddsBy by, GError **error)
{
    g_autoptr(Ladder) best = NULL;
    gboolean tiring = by != HD_ODDS_SKILL;
    if (!try_kind(&best, setup, tiring, error))
        return NULL;
    if ((!best || (by == HD_ODDS_AUTO && interest(best) < 1)) && !try_kind(&best, setup, !tiring, error))
        return NULL;
    return best ? tabulate(best, setup->grimoire, error) : NULL;
}
