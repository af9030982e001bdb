#include "odds-table.h"

#include <glib/gi18n-lib.h>

#include "casting.h"
#include "entry.h"

enum { MOST_STEPS = 200, MOST_ROWS = 8, MOST_EXTRAS = 2, SKILL_ROWS = 7 };

/* Neighbouring values of the field that have the same odds. */
typedef struct {
    double from, to;
    GPtrArray *setups; /* HdSetup, one for each value */
    HdReading *reading;
} Band;

typedef struct {
    HdFieldRef ref;
    gboolean tiring;
    double present;
    GArray *bands;
} Ladder;

static void band_clear(Band *band)
{
    g_ptr_array_unref(band->setups);
    hd_reading_free(band->reading);
}

static void ladder_free(Ladder *ladder)
{
    g_array_unref(ladder->bands);
    g_free(ladder);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ladder, ladder_free)

static Band *band_at(const Ladder *ladder, guint position)
{
    return &g_array_index(ladder->bands, Band, position);
}

static gboolean same_odds(const HdReading *a, const HdReading *b)
{
    const double close = 1e-9;
    if (a->n_blockers > 0 || b->n_blockers > 0)
        return a->n_blockers > 0 && b->n_blockers > 0 && g_str_equal(a->blockers[0].id, b->blockers[0].id);
    return fabs(a->success - b->success) < close && fabs(a->drain.mean - b->drain.mean) < close &&
           a->outcomes.n == b->outcomes.n &&
           fabs(a->outcomes.at[0].chance - b->outcomes.at[0].chance) < close;
}

static gboolean climb(Ladder *ladder, const HdSetup *start, double value, gboolean merges, GError **error)
{
    g_autoptr(HdSetup) setup = hd_setup_copy(start);
    hd_setup_set(setup, ladder->ref, value);
    /* A better caster may have more to spend. */
    if (!ladder->tiring && value != ladder->present)
        hd_setup_rest_fully(setup);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, error);
    if (!reading)
        return FALSE;

    guint n = ladder->bands->len;
    if (!merges || n == 0 || !same_odds(band_at(ladder, n - 1)->reading, reading)) {
        Band band = {value, value, g_ptr_array_new_with_free_func((GDestroyNotify)hd_setup_free),
                     g_steal_pointer(&reading)};
        g_array_append_val(ladder->bands, band);
    }
    Band *last = band_at(ladder, ladder->bands->len - 1);
    last->to = value;
    g_ptr_array_add(last->setups, g_steal_pointer(&setup));
    return TRUE;
}

/* A gauge is stepped from rest to its far end; a skill, a few steps each way from where it stands. */
static Ladder *ladder_new(const HdSetup *setup, HdFieldRef ref, gboolean tiring, GError **error)
{
    HdFieldState state = hd_setup_get(setup, ref);
    g_autoptr(Ladder) ladder = g_new(Ladder, 1);
    *ladder = (Ladder){ref, tiring, state.value, g_array_new(FALSE, FALSE, sizeof(Band))};
    g_array_set_clear_func(ladder->bands, (GDestroyNotify)band_clear);
    if (!state.shown || state.step <= 0)
        return g_steal_pointer(&ladder);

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
    for (int i = 0; i < (int)count; i++)
        if (!climb(ladder, setup, first + i * stride, fabs(stride) == state.step, error))
            return NULL;
    return g_steal_pointer(&ladder);
}

/* Over 1 if the odds of a cast that can be tried vary, and the more the higher; under 1 if only a blocker
 * comes or goes; 0 if nothing changes. */
static double interest(const Ladder *ladder)
{
    const HdReading *previous = NULL;
    double change = 0;
    gboolean varies = FALSE, blocked = FALSE;
    for (guint i = 0; i < ladder->bands->len; i++) {
        const HdReading *reading = band_at(ladder, i)->reading;
        blocked |= reading->n_blockers > 0;
        if (reading->n_blockers > 0)
            continue;
        if (previous && !same_odds(previous, reading)) {
            varies = TRUE;
            change += fabs(reading->success - previous->success);
        }
        previous = reading;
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
        g_autoptr(Ladder) ladder = ladder_new(setup, (HdFieldRef){field, index}, tiring, error);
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
        for (guint j = 0; j < band->setups->len && band->reading->n_blockers == 0; j++) {
            double value;
            if (!hd_setup_figure(band->setups->pdata[j], figure, &value, NULL) ||
                (j > 0 && value != previous))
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
    g_autofree char *from = hd_field_show(ladder->ref.field, band->from);
    g_autofree char *to = hd_field_show(ladder->ref.field, band->to);
    if (band->from == band->to)
        return g_steal_pointer(&from);
    return g_strdup_printf(band->from < 0 || band->to < 0 ? _("%s to %s") : "%s–%s", from, to);
}

static const HdPlace odds_places[] = {HD_PLACE_SUCCESS, HD_PLACE_DRAIN};

/* The headings of the odds are added to `head`, if that is not NULL. */
static gboolean add_band(HdPassage *table, const Ladder *ladder, const Band *band, const GPtrArray *extras,
                         GStrvBuilder *head, GError **error)
{
    const HdSetup *setup = band->setups->pdata[0];
    gboolean blocked = band->reading->n_blockers > 0;
    g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
    take(cells, band_name(ladder, band));
    if (blocked)
        g_strv_builder_add(cells, band->reading->blockers[0].message);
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
        MIN(band->from, band->to) <= ladder->present && ladder->present <= MAX(band->from, band->to);
    return TRUE;
}

static char *ladder_name(const Ladder *ladder, const HdRulebook *rulebook)
{
    const char *label = hd_tr(ladder->ref.field->label);
    if (ladder->ref.field->owner != HD_OWNER_ELEMENT)
        return g_strdup(label);
    /* Translators: an element and one of a caster's fields for it: "Fire Training" */
    return g_strdup_printf(C_("element's field", "%s %s"),
                           hd_tr(rulebook->elements->options[ladder->ref.index].label), label);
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
