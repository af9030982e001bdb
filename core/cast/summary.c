/* A reading at a glance: a line for a list, and the bar of outcomes. */
#include <glib/gi18n-lib.h>

#include "format.h"
#include "histogram.h"

GStrv hd_beside_texts(const HdReading *reading, int decimals)
{
    const HdChoices *outcomes = reading->rulebook->outcomes;
    g_autoptr(GStrvBuilder) texts = g_strv_builder_new();
    for (guint i = 0; i < outcomes->n_options; i++) {
        const HdOption *outcome = &outcomes->options[i];
        double chance = hd_spread_chance(&reading->outcomes, outcome->value);
        if (!outcome->beside || reading->no_odds || fabs(chance - reading->success) < 1e-12)
            continue;
        g_autofree char *part = hd_format_chance(chance, decimals);
        /* Translators: one outcome and its chance: "in full 9.3%" */
        g_autofree char *text = g_strdup_printf(C_("chances", "%s %s"), hd_tr(outcome->beside), part);
        g_strv_builder_add(texts, text);
    }
    return g_strv_builder_end(texts);
}

char *hd_success_text(const HdReading *reading, int decimals)
{
    if (reading->no_odds)
        return g_strdup(_("no exact odds"));
    g_autofree char *chance = hd_format_chance(reading->success, decimals);
    g_auto(GStrv) beside = hd_beside_texts(reading, decimals);
    g_autofree char *rest = g_strjoinv(", ", beside);
    return *rest ? g_strjoin(", ", chance, rest, NULL) : g_steal_pointer(&chance);
}

/* The first two things that the rulebook says in place of figures. */
static char *veiled_text(const HdSetup *setup)
{
    g_autoptr(GPtrArray) panels = hd_panels_new(setup, HD_PLACE_VEILED, NULL);
    char *words[3] = {NULL};
    guint n = 0;
    for (guint i = 0; panels && i < panels->len && n < 2; i++) {
        const HdPanel *panel = panels->pdata[i];
        if (panel->headline)
            words[n++] = panel->headline;
        for (guint j = 0; !panel->headline && j < panel->rows->len && n < 2; j++)
            if (((HdRow *)panel->rows->pdata[j])->cells[0])
                words[n++] = ((HdRow *)panel->rows->pdata[j])->cells[0];
    }
    return g_strjoinv(" · ", words);
}

char *hd_summary_text(const HdSetup *setup, const HdReading *reading)
{
    if (hd_grimoire_hides_numbers(setup->grimoire) && setup->weave->threads->len > 0)
        return veiled_text(setup);
    if (reading->n_blockers)
        return g_strdup(reading->blockers[0].message);
    g_autofree char *cost = hd_cost_text(setup);
    g_autofree char *chance = hd_success_text(reading, 0);
    return g_strjoin(" · ", cost, chance, NULL);
}

static int by_welcome(gconstpointer a, gconstpointer b)
{
    static const int order[] = {
        [HD_TONE_GREAT] = 0, [HD_TONE_GOOD] = 1, [HD_TONE_FAIR] = 2, [HD_TONE_PLAIN] = 3,
        [HD_TONE_DIM] = 4,   [HD_TONE_POOR] = 5, [HD_TONE_BAD] = 6,  [HD_TONE_GRAVE] = 7};
    const HdOption *first = *(const HdOption *const *)a;
    const HdOption *second = *(const HdOption *const *)b;
    return first->success != second->success ? second->success - first->success
                                             : order[first->tone] - order[second->tone];
}

GArray *hd_outcome_bars(const HdReading *reading)
{
    const HdChoices *outcomes = reading->rulebook->outcomes;
    g_autoptr(GPtrArray) possible = g_ptr_array_new();
    for (guint i = 0; i < outcomes->n_options; i++)
        if (hd_spread_chance(&reading->outcomes, outcomes->options[i].value) > 0)
            g_ptr_array_add(possible, &outcomes->options[i]);
    g_ptr_array_sort(possible, by_welcome);

    GArray *bars = hd_bars_new();
    for (guint i = 0; i < possible->len; i++) {
        const HdOption *outcome = possible->pdata[i];
        HdBar bar = {outcome->value, g_strdup(hd_tr(outcome->label)),
                     hd_spread_chance(&reading->outcomes, outcome->value), outcome->tone};
        g_array_append_val(bars, bar);
    }
    return bars;
}
