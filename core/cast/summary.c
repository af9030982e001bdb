/* A reading at a glance: a line for a list, and the bar of outcomes. */
#include "format.h"
#include "histogram.h"

static char *cost_text(const HdFigure *cost, double value)
{
    g_autofree char *shown = hd_figure_show(cost, value);
    return cost->unit ? g_steal_pointer(&shown) : g_strjoin(" ", hd_tr(cost->label), shown, NULL);
}

char *hd_cost_text(const HdSetup *setup)
{
    const HdFigure *cost = hd_grimoire_rulebook(setup->grimoire)->cost;
    double value = 0;
    return hd_setup_figure(setup, cost, &value, NULL) ? cost_text(cost, value) : g_strdup("");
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
    g_autofree char *cost = cost_text(reading->rulebook->cost, reading->cost);
    g_autofree char *chance = hd_format_chance(reading->success, 0);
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
