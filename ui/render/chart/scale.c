#include "scale.h"

#include <glib/gi18n-lib.h>

#include "axis.h"
#include "format.h"

#define TOLERANCE 1e-9

HdExtent hd_extent_of(const HdChart *chart, gsize member)
{
    HdExtent extent = {INFINITY, -INFINITY, TRUE};
    for (guint i = 0; i < chart->points->len; i++) {
        const HdChartPoint *point = hd_chart_point(chart, i);
        double value = G_STRUCT_MEMBER(double, point, member);
        gboolean hatched = chart->kind == HD_CHART_HEAT && point->blocker;
        if (point->absent || hatched || !isfinite(value))
            continue;
        extent.least = MIN(extent.least, value);
        extent.most = MAX(extent.most, value);
        extent.whole = extent.whole && value == round(value);
    }
    return extent.least <= extent.most ? extent : (HdExtent){0, 0, TRUE};
}

static HdScale scale_new(const HdChartAxis *axis, double min, double max, double step)
{
    double first = ceil(min / step - TOLERANCE) * step;
    return (HdScale){axis,   min, max, first, step, (guint)floor((max - first) / step + 1 + TOLERANCE),
                     .to = 1};
}

static double choose_step(double span, gboolean whole, double ticks)
{
    return hd_round_step(MAX(span / MAX(ticks, 2), whole ? 1 : 1e-8));
}

HdScale hd_scale_new_round(const HdChartAxis *axis, HdExtent extent, double ticks)
{
    double min = MIN(extent.least, 0);
    double max = MAX(extent.most, 0);
    /* Chances keep one scale unless they are all small, so that charts can be compared by eye. */
    if (max - min < 1e-8 || (axis->chance && max > 0.4))
        max = 1;
    double step = choose_step(max - min, extent.whole && !axis->chance, ticks);
    return scale_new(axis, floor(min / step + TOLERANCE) * step, ceil(max / step - TOLERANCE) * step, step);
}

HdScale hd_scale_new_close(const HdChartAxis *axis, HdExtent extent, double ticks)
{
    HdScale whole = hd_scale_new_round(axis, extent, ticks);
    double min = MIN(extent.least - whole.step / 4, whole.max - 2 * whole.step);
    if (min <= MAX(whole.min, 0))
        return whole;
    double step = choose_step(whole.max - min, extent.whole && !axis->chance, ticks);
    return scale_new(axis, floor(min / step) * step, ceil(whole.max / step - TOLERANCE) * step, step);
}

static void tick_round_numbers(HdScale *scale, guint every)
{
    const GArray *numbers = scale->axis->numbers;
    double gap = 0;
    for (guint i = 1; i < numbers->len; i++)
        gap = MAX(gap, g_array_index(numbers, double, i) - g_array_index(numbers, double, i - 1));
    if (gap == 0)
        return;
    double step = hd_round_step(every * gap);
    if (fabs(remainder(step, gap)) > TOLERANCE)
        step *= 2;
    for (guint i = 0; i < numbers->len && scale->n_ticks < HD_MOST_TICKS; i++)
        if (fabs(remainder(g_array_index(numbers, double, i), step)) < 1e-6)
            scale->named[scale->n_ticks++] = i;
}

/* Too many names are thinned out: to the round numbers if there are some, otherwise evenly. */
static HdScale scale_new_named(const HdChartAxis *axis, double ticks)
{
    guint n = axis->names->len;
    guint every = (guint)ceil(n / CLAMP(ticks, 1, HD_MOST_TICKS));
    HdScale scale = {axis, -0.5, n - 0.5, .step = 1, .to = 1};
    if (every > 1)
        tick_round_numbers(&scale, every);
    if (scale.n_ticks >= 2)
        return scale;
    scale.n_ticks = 0;
    for (guint i = 0; i < n; i += every)
        scale.named[scale.n_ticks++] = i;
    return scale;
}

HdScale hd_scale_new_tight(const HdChartAxis *axis, HdExtent extent, double ticks)
{
    if (axis->names->len)
        return scale_new_named(axis, ticks);
    double spare = extent.most > extent.least ? 0 : 1;
    return scale_new(axis, extent.least - spare, extent.most + spare,
                     choose_step(extent.most - extent.least + 2 * spare, extent.whole, MAX(ticks, 3)));
}

double hd_scale_place(const HdScale *scale, double value)
{
    return scale->from + (value - scale->min) / (scale->max - scale->min) * (scale->to - scale->from);
}

double hd_scale_tick(const HdScale *scale, guint tick)
{
    return scale->axis->names->len ? scale->named[tick] : scale->first + tick * scale->step;
}

char *hd_scale_tick_label(const HdScale *scale, guint tick)
{
    double value = hd_scale_tick(scale, tick);
    if (scale->axis->names->len)
        return hd_chart_axis_show(scale->axis, value);
    if (!scale->axis->chance)
        return hd_format_number(value, 8);
    g_autofree char *percent = hd_format_number(100 * value, 6);
    return g_strdup_printf(_("%s%%"), percent);
}
