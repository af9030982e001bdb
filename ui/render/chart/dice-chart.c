#include "dice-chart.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "csv-cells.h"

enum { SHORT_SPREAD = 30, MOST_POINTS = 1200 };

#define RARE 0.0005

static int ascending(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The results to draw: every whole number in a modest range, and otherwise an even choice of those that can
 * come up. */
static GArray *choose_results(const HdChartedRoll *rolls, guint n)
{
    g_autoptr(GArray) possible = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < n; i++) {
        const HdSpread *spread = rolls[i].spread;
        double low = hd_spread_quantile(spread, RARE), high = hd_spread_quantile(spread, 1 - RARE);
        for (const HdChance *at = spread->at; at < spread->at + spread->n; at++)
            if ((spread->n <= SHORT_SPREAD && at->chance > 1e-9) || (at->value >= low && at->value <= high))
                g_array_append_val(possible, at->value);
    }
    g_array_sort(possible, ascending);
    double low = g_array_index(possible, double, 0),
           span = g_array_index(possible, double, possible->len - 1) - low;
    GArray *results = g_array_new(FALSE, FALSE, sizeof(double));
    guint count = span < MOST_POINTS ? (guint)span + 1 : MOST_POINTS;
    for (gsize i = 0; i < count; i++) {
        double value = span < MOST_POINTS
                           ? low + (double)i
                           : g_array_index(possible, double, i *(possible->len - 1) / (count - 1));
        if (i == 0 || value > g_array_index(results, double, results->len - 1))
            g_array_append_val(results, value);
    }
    return results;
}

static void add_curve(HdChart *chart, const HdChartedRoll *roll, const GArray *results, HdSpreadSense sense)
{
    const HdSpread *spread = roll->spread;
    g_autofree double *chances = hd_spread_chances(spread, sense);
    guint next = 0;
    for (guint i = 0; i < results->len; i++) {
        HdChartPoint point = {.x = g_array_index(results, double, i), .series = chart->series->len};
        while (next < spread->n && spread->at[next].value < point.x)
            next++;
        if (next < spread->n && (spread->at[next].value == point.x || sense == HD_SPREAD_AT_LEAST))
            point.y = chances[next];
        else if (next > 0 && sense == HD_SPREAD_AT_MOST)
            point.y = chances[next - 1];
        g_array_append_val(chart->points, point);
    }
    hd_chart_add_series(chart, roll->name);
}

HdChart *hd_chart_of_rolls(const HdChartedRoll *rolls, guint n, HdSpreadSense sense)
{
    g_autoptr(GArray) results = choose_results(rolls, n);
    HdChart *chart = hd_chart_new(HD_CHART_CURVES);
    chart->title = sense == HD_SPREAD_EXACTLY    ? _("The chance of each result")
                   : sense == HD_SPREAD_AT_LEAST ? _("The chance of at least each result")
                                                 : _("The chance of at most each result");
    chart->subtitle = n == 1 ? hd_chart_keep(chart, rolls[0].name) : _("Exact, over every fall of the dice");
    chart->x.label = _("Result");
    chart->y.label = _("Chance");
    chart->y.chance = TRUE;
    chart->row_length = results->len;
    for (guint i = 0; i < n; i++)
        add_curve(chart, &rolls[i], results, sense);
    return chart;
}

GString *hd_rolls_csv(const HdChartedRoll *rolls, guint n)
{
    GString *csv = g_string_new("roll,result,exactly,at_least,at_most");
    hd_csv_end_row(csv);
    for (const HdChartedRoll *roll = rolls; roll < rolls + n; roll++) {
        g_autofree double *at_least = hd_spread_chances(roll->spread, HD_SPREAD_AT_LEAST);
        g_autofree double *at_most = hd_spread_chances(roll->spread, HD_SPREAD_AT_MOST);
        for (guint i = 0; i < roll->spread->n; i++) {
            hd_csv_text(csv, roll->name);
            hd_csv_number(csv, roll->spread->at[i].value);
            hd_csv_number(csv, roll->spread->at[i].chance);
            hd_csv_number(csv, at_least[i]);
            hd_csv_number(csv, at_most[i]);
            hd_csv_end_row(csv);
        }
    }
    return csv;
}
