#include "chart.h"

#include <glib/gi18n-lib.h>

#include "measure.h"

static HdChartAxis axis_new(void)
{
    return (HdChartAxis){.names = g_ptr_array_new(), .numbers = g_array_new(FALSE, FALSE, sizeof(double))};
}

static void clear_axis(HdChartAxis *axis)
{
    g_ptr_array_unref(axis->names);
    g_array_unref(axis->numbers);
}

HdChart *hd_chart_new(HdChartKind kind)
{
    HdChart *chart = g_atomic_rc_box_new(HdChart);
    *chart = (HdChart){
        .kind = kind,
        .x = axis_new(),
        .y = axis_new(),
        .z = axis_new(),
        .series = g_array_new(FALSE, TRUE, sizeof(HdChartSeries)),
        .points = g_array_new(FALSE, TRUE, sizeof(HdChartPoint)),
        .present = -1,
        .texts = g_string_chunk_new(1024),
    };
    return chart;
}

static void clear(gpointer data)
{
    HdChart *chart = data;
    clear_axis(&chart->x);
    clear_axis(&chart->y);
    clear_axis(&chart->z);
    g_array_unref(chart->series);
    g_array_unref(chart->points);
    g_string_chunk_free(chart->texts);
}

HdChart *hd_chart_ref(HdChart *chart)
{
    return g_atomic_rc_box_acquire(chart);
}

void hd_chart_unref(HdChart *chart)
{
    g_atomic_rc_box_release_full(chart, clear);
}

const char *hd_chart_keep(HdChart *chart, const char *text)
{
    return text ? g_string_chunk_insert_const(chart->texts, text) : NULL;
}

const char *hd_chart_take(HdChart *chart, char *text)
{
    g_autofree char *original = text;
    return hd_chart_keep(chart, original);
}

HdChartSeries *hd_chart_add_series(HdChart *chart, const char *label)
{
    HdChartSeries series = {hd_chart_keep(chart, label)};
    g_array_append_val(chart->series, series);
    return &g_array_index(chart->series, HdChartSeries, chart->series->len - 1);
}

const HdChartPoint *hd_chart_point(const HdChart *chart, guint index)
{
    return &g_array_index(chart->points, HdChartPoint, index);
}

const HdChartSeries *hd_chart_series(const HdChart *chart, guint index)
{
    return &g_array_index(chart->series, HdChartSeries, index);
}

char *hd_chart_axis_show(const HdChartAxis *axis, double value)
{
    return axis->names->len ? g_strdup(axis->names->pdata[(guint)value])
                            : hd_amount_show(value, axis->chance);
}

static int first_point(const HdChart *chart)
{
    for (guint i = 0; chart->present < 0 && i < chart->points->len; i++)
        if (!hd_chart_point(chart, i)->absent)
            return (int)i;
    return chart->present;
}

int hd_chart_step(const HdChart *chart, int index, int along, int across)
{
    if (index < 0)
        return first_point(chart);
    int length = (int)chart->row_length;
    int rows = (int)chart->points->len / length;
    int column = index % length + along;
    int row = index / length + across;
    for (; column >= 0 && column < length && row >= 0 && row < rows; column += along, row += across)
        if (!hd_chart_point(chart, (guint)(row * length + column))->absent)
            return row * length + column;
    return index;
}

static void describe_axis(GString *text, const HdChartAxis *axis, double value)
{
    g_autofree char *shown = hd_chart_axis_show(axis, value);
    g_string_append(text, text->len ? "; " : "");
    g_string_append_printf(text, _("%s: %s"), axis->label, shown);
}

char *hd_chart_describe(const HdChart *chart, guint index)
{
    const HdChartPoint *point = hd_chart_point(chart, index);
    GString *text = g_string_new(chart->kind == HD_CHART_CURVES ? hd_chart_series(chart, point->series)->label
                                                                : point->label);
    describe_axis(text, &chart->x, point->x);
    describe_axis(text, &chart->y, point->y);
    if (chart->kind == HD_CHART_HEAT)
        describe_axis(text, &chart->z, point->z);
    if (point->blocker)
        g_string_append_printf(text, "; %s", point->blocker);
    return g_string_free(text, FALSE);
}
