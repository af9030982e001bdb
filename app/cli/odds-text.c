/* A reading for people: a row of a table, or the whole sidebar. */
#include <glib/gi18n-lib.h>

#include "columns.h"
#include "format.h"
#include "odds.h"
#include "panels.h"

static char *required_text(const HdReading *reading)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < reading->n_required; i++) {
        g_autofree char *need = hd_format_number(reading->required[i].need, 2);
        g_string_append_printf(text, "%s%s %s", i ? ", " : "", hd_tr(reading->required[i].label), need);
    }
    return g_string_free(text, FALSE);
}

void hd_odds_add_row(GPtrArray *rows, const HdOddsReport *odds, gboolean with_endurance)
{
    if (!odds) {
        hd_columns_add(rows,
                       (const char *[]){_("Weave"), _("Caster"), _("Cost"), _("Drain"), _("Success"),
                                        _("Required skill"), with_endurance ? _("Endurance") : NULL, NULL});
        return;
    }
    const HdReading *reading = odds->reading;
    gboolean blocked = reading->n_blockers > 0;
    g_autofree char *cost = hd_format_number(reading->cost, 2);
    g_autofree char *drain = hd_format_mean(reading->drain.mean);
    g_autofree char *success = hd_success_text(reading, 1);
    g_autofree char *required = required_text(reading);
    g_autofree char *endurance = odds->endurance ? hd_endurance_text(odds->endurance) : NULL;
    hd_columns_add(rows, (const char *[]){odds->setup->weave->name, odds->setup->caster->name, cost,
                                          blocked || reading->no_odds ? "–" : drain,
                                          blocked ? _("blocked") : success, required,
                                          blocked            ? reading->blockers[0].message
                                          : reading->no_odds ? reading->no_odds
                                                             : endurance,
                                          NULL});
}

static void append_bars(GString *out, const GArray *bars)
{
    enum { FULL = 30 };
    g_auto(GStrv) chances = hd_bars_chances(bars, 1);
    g_autoptr(GPtrArray) rows = hd_columns_new();
    for (guint i = 0; i < bars->len; i++) {
        const HdBar *bar = &g_array_index(bars, HdBar, i);
        g_autofree char *length = g_strnfill((gsize)round(bar->chance * FULL), '#');
        hd_columns_add(rows, (const char *[]){bar->label, chances[i], *length ? length : NULL, NULL});
    }
    hd_columns_append(out, rows, "    ", 1 << 1);
}

static void append_panel(GString *out, const HdPanel *panel)
{
    g_autoptr(GPtrArray) rows = hd_columns_new();
    g_string_append_printf(out, "  %s%s%s\n", panel->label, panel->headline ? ": " : "",
                           panel->headline ? panel->headline : "");
    for (guint i = 0; i < panel->rows->len; i++) {
        const HdRow *row = panel->rows->pdata[i];
        g_autoptr(GStrvBuilder) cells = g_strv_builder_new();
        if (row->label || (row->cells[0] && row->cells[1]))
            g_strv_builder_add(cells, row->label ? row->label : "");
        g_strv_builder_addv(cells, (const char **)row->cells);
        if (row->label || row->cells[0])
            g_ptr_array_add(rows, g_strv_builder_end(cells));
        if (row->bars) {
            hd_columns_append(out, rows, "    ", 0);
            g_ptr_array_set_size(rows, 0);
            append_bars(out, row->bars);
        }
    }
    hd_columns_append(out, rows, "    ", 0);
}

static void append_required(GString *out, const HdReading *reading)
{
    for (guint i = 0; i < reading->n_required; i++) {
        g_autofree char *need = hd_format_number(reading->required[i].need, 2);
        g_autofree char *have = hd_format_number(reading->required[i].have, 2);
        g_string_append(out, "    ");
        g_string_append_printf(out, _("%s: needs %s, has %s"), hd_tr(reading->required[i].label), need, have);
        g_string_append_c(out, '\n');
    }
    for (guint i = 0; i < reading->n_blockers; i++)
        g_string_append_printf(out, "    ✗ %s\n", reading->blockers[i].message);
}

static void append_endurance(GString *out, const HdEndurance *endurance)
{
    g_autoptr(GPtrArray) rows = hd_columns_new();
    g_autofree char *line = hd_endurance_text(endurance);
    g_string_append_printf(out, "  %s: %s\n", _("Endurance"), line);
    hd_columns_add(rows, (const char *[]){_("Casts"), _("Can still cast"), _("Successes"), NULL});
    for (guint k = 0; k < endurance->casts; k++) {
        g_autofree char *casts = hd_format_number(k + 1, 0);
        g_autofree char *standing = hd_format_chance(endurance->standing[k], 1);
        g_autofree char *successes = hd_format_number(endurance->successes[k], 2);
        hd_columns_add(rows, (const char *[]){casts, standing, successes, NULL});
    }
    hd_columns_append(out, rows, "    ", 7);
}

gboolean hd_odds_append_details(GString *out, const HdOddsReport *odds, GError **error)
{
    g_string_append_printf(out, _("%s, cast by %s\n"), odds->setup->weave->name, odds->setup->caster->name);
    for (HdPlace place = HD_PLACE_COST; place <= HD_PLACE_MORE; place++) {
        g_autoptr(GPtrArray) panels = hd_panels_new(odds->setup, place, error);
        g_autoptr(GArray) outcomes = place == HD_PLACE_SUCCESS ? hd_outcome_bars(odds->reading) : NULL;
        if (!panels)
            return FALSE;
        for (guint i = 0; i < panels->len; i++)
            append_panel(out, panels->pdata[i]);
        if (place == HD_PLACE_REQUIRED)
            append_required(out, odds->reading);
        if (outcomes)
            append_bars(out, outcomes);
    }
    if (odds->endurance)
        append_endurance(out, odds->endurance);
    g_autoptr(GPtrArray) advice = hd_advice_new(odds->setup, error);
    for (guint i = 0; advice && i < advice->len; i++)
        g_string_append_printf(out, "  %s: %s\n", _("Advice"), ((HdNote *)advice->pdata[i])->message);
    return advice != NULL;
}
