#include "histogram.h"

#include "format.h"

enum { MAX_BARS = 14 };

static void bar_clear(gpointer data)
{
    g_free(((HdBar *)data)->label);
}

GArray *hd_bars_new(void)
{
    GArray *bars = g_array_new(FALSE, TRUE, sizeof(HdBar));
    g_array_set_clear_func(bars, bar_clear);
    return bars;
}

GStrv hd_bars_chances(const GArray *bars, int decimals)
{
    g_autofree double *chances = g_new0(double, bars->len + 1);
    for (guint i = 0; i < bars->len; i++)
        chances[i] = g_array_index(bars, HdBar, i).chance;
    return hd_format_shares(chances, bars->len, decimals);
}

static gboolean is_whole(const HdSpread *spread)
{
    for (guint i = 0; i < spread->n; i++)
        if (spread->at[i].value != floor(spread->at[i].value))
            return FALSE;
    return TRUE;
}

static void add_each(GArray *bars, const HdFigure *figure, const HdSpread *spread)
{
    for (const HdChance *at = spread->at; at < spread->at + spread->n; at++) {
        const HdOption *option =
            figure->kind == HD_KIND_CHOICE ? hd_choices_get(figure->choices, at->value) : NULL;
        HdBar bar = {.value = at->value,
                     .label = figure->kind == HD_KIND_NUMBER ? hd_format_number(at->value, 2)
                                                             : hd_figure_show(figure, at->value),
                     .chance = at->chance,
                     .tone = option ? option->tone : HD_TONE_PLAIN};
        g_array_append_val(bars, bar);
    }
}

static char *range_label(double from, double to)
{
    g_autofree char *first = hd_format_number(from, 2);
    g_autofree char *last = hd_format_number(to, 2);
    return from == to ? g_steal_pointer(&first) : g_strconcat(first, from < 0 ? "…" : "–", last, NULL);
}

/* The bars at either end take in the far tails, which would otherwise squeeze the rest. */
static void add_ranges(GArray *bars, const HdSpread *spread, double unit)
{
    double least = spread->at[0].value;
    double most = spread->at[spread->n - 1].value;
    gboolean wide = (most - least) / unit >= MAX_BARS;
    double low = wide ? hd_spread_quantile(spread, 0.001) : least;
    double high = wide ? hd_spread_quantile(spread, 0.999) : most;
    double width = unit * ceil((high - low + unit) / unit / MAX_BARS);
    guint n = (guint)fmin(floor((high - low) / width) + 1, MAX_BARS);
    g_array_set_size(bars, n);
    for (guint i = 0; i < n; i++) {
        HdBar *bar = &g_array_index(bars, HdBar, i);
        bar->value = i == 0 ? least : low + i * width;
        bar->label = range_label(bar->value, i == n - 1 ? most : low + (i + 1) * width - unit);
    }
    for (const HdChance *at = spread->at; at < spread->at + spread->n; at++)
        g_array_index(bars, HdBar, (guint)fmax(0, fmin(floor((at->value - low) / width), n - 1))).chance +=
            at->chance;
}

GArray *hd_bars_of_spread(const HdFigure *figure, const HdSpread *spread)
{
    GArray *bars = hd_bars_new();
    gboolean whole = is_whole(spread);
    gboolean close = whole && spread->at[spread->n - 1].value - spread->at[0].value < MAX_BARS;
    if (figure->kind != HD_KIND_NUMBER || (spread->n <= MAX_BARS && !close))
        add_each(bars, figure, spread);
    else
        add_ranges(bars, spread, whole ? 1 : 0.01);
    return bars;
}
