#include "chart-tip.h"

#include <glib/gi18n-lib.h>

#include "scatter.h"
#include "text.h"

/* In ems. */
#define PADDING 0.7
#define WIDEST 18.0
#define MARKER 1.1

typedef struct {
    PangoLayout *name;
    PangoLayout *value;
    int series; /* whose marker stands before it, or -1 */
    double alpha;
} Line;

typedef struct {
    const HdChartFrame *frame;
    GArray *lines;
    double width, height;
} Tip;

static void clear_line(gpointer data)
{
    Line *line = data;
    g_object_unref(line->name);
    g_object_unref(line->value);
}

static void add_line(Tip *tip, const char *name, const char *value, HdFont font, int series, double alpha)
{
    double em = tip->frame->style.em;
    Line line = {hd_text_new(name, font, 0.9 * em), hd_text_new(value, font, 0.9 * em), series, alpha};
    hd_text_wrap(line.name, WIDEST * em, value ? 1 : 3, PANGO_ALIGN_LEFT);
    g_array_append_val(tip->lines, line);
    tip->width = MAX(tip->width, (series >= 0 ? MARKER * em : 0) + hd_text_width(line.name) +
                                     (value ? 1.2 * em + hd_text_width(line.value) : 0));
    tip->height += hd_text_height(line.name) + 0.15 * em;
}

static void add_value(Tip *tip, const HdChartAxis *axis, double value, HdFont font)
{
    g_autofree char *shown = hd_chart_axis_show(axis, value);
    add_line(tip, axis->label, shown, font, -1, 1);
}

static void add_column(Tip *tip, guint index)
{
    const HdChart *chart = tip->frame->chart;
    for (guint i = index % chart->row_length; i < chart->points->len; i += chart->row_length) {
        const HdChartPoint *point = hd_chart_point(chart, i);
        const char *label = hd_chart_series(chart, point->series)->label;
        g_autofree char *shown = hd_chart_axis_show(&chart->y, point->y);
        if (!point->absent)
            add_line(tip, label ? label : chart->y.label, point->blocker ? _("Cannot be cast") : shown,
                     i == index ? HD_FONT_SANS_BOLD : HD_FONT_SANS, (int)point->series, i == index ? 1 : 0.8);
    }
}

static void add_neighbours(Tip *tip, guint index)
{
    enum { MOST = 4 };
    const HdChart *chart = tip->frame->chart;
    guint n = 0;
    guint first = hd_scatter_spot(chart, index, &n);
    for (guint i = 1; i < MIN(n, MOST + 1); i++) {
        const HdChartPoint *other = hd_chart_point(chart, first + (index - first + i) % n);
        add_line(tip, other->label, NULL, HD_FONT_SANS, (int)other->series, 0.8);
    }
    if (n <= MOST + 1)
        return;
    guint rest = n - MOST - 1;
    g_autofree char *more = g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "and %u more on this spot", "and %u more on this spot", rest), rest);
    add_line(tip, more, NULL, HD_FONT_SANS, -1, 0.8);
}

static void fill_in(Tip *tip, guint index, const char *hint)
{
    const HdChart *chart = tip->frame->chart;
    const HdChartPoint *point = hd_chart_point(chart, index);
    if (point->label)
        add_line(tip, point->label, NULL, HD_FONT_SANS_BOLD, (int)point->series, 1);
    add_value(tip, &chart->x, point->x, HD_FONT_SANS);
    if (chart->kind == HD_CHART_CURVES)
        add_column(tip, index);
    else
        add_value(tip, &chart->y, point->y, HD_FONT_SANS);
    if (chart->kind == HD_CHART_HEAT)
        add_value(tip, &chart->z, point->z, HD_FONT_SANS_BOLD);
    if (point->blocker)
        add_line(tip, point->blocker, NULL, HD_FONT_SANS_BOLD, -1, 1);
    if (chart->kind == HD_CHART_SCATTER)
        add_neighbours(tip, index);
    if (hint && (int)index != chart->present)
        add_line(tip, hint, NULL, HD_FONT_SANS, -1, 0.65);
}

static void paint_lines(cairo_t *cr, const Tip *tip, double x, double y)
{
    HdChartStyle style = tip->frame->style;
    for (guint i = 0; i < tip->lines->len; i++) {
        const Line *line = &g_array_index(tip->lines, Line, i);
        HdColour ink = hd_colour_fade(hd_theme_ink(style.theme), line->alpha);
        if (line->series >= 0)
            hd_series_paint_marker(cr, tip->frame->chart, (guint)line->series, x + 0.35 * style.em,
                                   y + 0.58 * style.em, style);
        hd_text_paint(cr, line->name, x + (line->series >= 0 ? MARKER * style.em : 0), y, 0, ink);
        hd_text_paint(cr, line->value, x + tip->width, y, 1, ink);
        y += hd_text_height(line->name) + 0.15 * style.em;
    }
}

void hd_chart_tip_paint(cairo_t *cr, const HdChartFrame *frame, guint index, const char *hint)
{
    g_autoptr(GArray) lines = g_array_new(FALSE, FALSE, sizeof(Line));
    g_array_set_clear_func(lines, clear_line);
    Tip tip = {frame, lines};
    fill_in(&tip, index, hint);

    double em = frame->style.em;
    HdColour ink = hd_theme_ink(frame->style.theme);
    double x = 0;
    double y = 0;
    hd_chart_frame_locate(frame, index, &x, &y);
    if (frame->chart->kind == HD_CHART_CURVES) {
        cairo_rectangle(cr, floor(x), frame->top, 1, frame->bottom - frame->top);
        hd_colour_use(cr, hd_colour_fade(ink, 0.3));
        cairo_fill(cr);
    }
    cairo_arc(cr, x, y, 0.9 * em, 0, 2 * G_PI);
    hd_colour_use(cr, hd_colour_fade(hd_theme_tone(frame->style.theme, HD_TONE_FAIR), 0.45));
    cairo_fill(cr);

    double width = round(tip.width + 2 * PADDING * em);
    double height = round(tip.height + (2 * PADDING - 0.15) * em);
    double left = round(MAX(x + 1.3 * em + width < frame->width ? x + 1.3 * em : x - 1.3 * em - width, 2));
    double top = round(MAX(MIN(y - height / 2, frame->height - height - 4), 2));
    hd_mark_trace_box(cr, left + 0.5, top + 0.5, width, height, 0.55 * em);
    hd_colour_use(cr, hd_colour_mix(hd_theme_ground(frame->style.theme), ink,
                                    frame->style.theme == HD_THEME_DARK ? 0.1 : 0.02));
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, 1);
    hd_colour_use(cr, hd_colour_fade(ink, 0.3));
    cairo_stroke(cr);
    paint_lines(cr, &tip, left + PADDING * em, top + PADDING * em);
}
