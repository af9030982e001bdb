/* A chart as plain data, with its texts translated. It is counted, owns all that it points to and nothing
 * changes it once it is made, so it may be made on one thread and painted on another. */
#pragma once

#include <glib.h>

typedef enum { HD_CHART_CURVES, HD_CHART_HEAT, HD_CHART_SCATTER } HdChartKind;

typedef struct {
    const char *label;
    gboolean chance;
    GPtrArray *names; /* unless it is empty, a value on this axis is an index into these */
    GArray *numbers;  /* double: what each name stands for, if they are numbers; else empty */
} HdChartAxis;

typedef struct {
    const char *label;
    gboolean coloured; /* has `colour`, and not the palette's next */
    guint32 colour;
} HdChartSeries;

typedef struct {
    double x, y, z; /* `z` is a heat map's colour; it or `y` is NAN where there is no value */
    guint series;
    guint tag;            /* what it stands for, to the chart's maker */
    gboolean absent;      /* holds a place in its row, and nothing more */
    gboolean on_frontier; /* of a scatter */
    const char *label;    /* may be NULL */
    const char *blocker;  /* may be NULL */
} HdChartPoint;

typedef struct {
    HdChartKind kind;
    const char *title;
    const char *subtitle;
    HdChartAxis x, y, z;
    GArray *series;
    GArray
        *points; /* row by row, each ascending in x: a row is a curve, a heat map's row or a whole scatter */
    guint row_length;
    int present; /* the point that is marked as the weave being edited, or -1 */
    GStringChunk *texts;
} HdChart;

HdChart *hd_chart_new(HdChartKind kind);
HdChart *hd_chart_ref(HdChart *chart);
void hd_chart_unref(HdChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdChart, hd_chart_unref)

/* The chart's own copy of a text, for its members to point to. NULL stays NULL. `take` frees the original. */
const char *hd_chart_keep(HdChart *chart, const char *text);
const char *hd_chart_take(HdChart *chart, char *text);
HdChartSeries *hd_chart_add_series(HdChart *chart, const char *label);

const HdChartPoint *hd_chart_point(const HdChart *chart, guint index);
const HdChartSeries *hd_chart_series(const HdChart *chart, guint index);
char *hd_chart_axis_show(const HdChartAxis *axis, double value);

/* The next point along a row, or in another row; `index` itself at the edge. From -1, a good one to start at,
 * or -1 if there is none. */
int hd_chart_step(const HdChart *chart, int index, int along, int across);
/* One point in words, for a screen reader. */
char *hd_chart_describe(const HdChart *chart, guint index);
