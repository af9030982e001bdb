#include "plot.h"

#include "format.h"
#include "scatter.h"
#include "text.h"

enum { EXPORT_WIDTH = 960, EXPORT_HEIGHT = 600, EXPORT_EM = 15, PNG_SCALE = 2 };

static gboolean is_on_line(const HdChart *chart, guint series, guint column)
{
    if (column >= chart->row_length)
        return FALSE;
    const HdChartPoint *point = hd_chart_point(chart, series * chart->row_length + column);
    return !point->absent && !point->blocker && isfinite(point->y);
}

static void shade_under(cairo_t *cr, const HdChartFrame *frame, double from, double to)
{
    HdColour colour = hd_series_colour(frame->chart, 0, frame->style.theme);
    double zero = hd_scale_place(&frame->y, 0);
    cairo_pattern_t *shade = cairo_pattern_create_linear(0, frame->top, 0, frame->bottom);
    cairo_pattern_add_color_stop_rgba(shade, 0, colour.r, colour.g, colour.b, 0.2);
    cairo_pattern_add_color_stop_rgba(shade, 1, colour.r, colour.g, colour.b, 0.03);
    cairo_line_to(cr, to, zero);
    cairo_line_to(cr, from, zero);
    cairo_set_source(cr, shade);
    cairo_fill(cr);
    cairo_pattern_destroy(shade);
}

/* A line breaks where the weave is blocked. With `shade`, what lies under it is filled instead. */
static void paint_line(cairo_t *cr, const HdChartFrame *frame, guint series, gboolean shade)
{
    const HdChart *chart = frame->chart;
    double from = 0;
    for (guint i = 0; i < chart->row_length; i++) {
        double x = 0;
        double y = 0;
        if (!is_on_line(chart, series, i))
            continue;
        hd_chart_frame_locate(frame, series * chart->row_length + i, &x, &y);
        from = cairo_has_current_point(cr) ? from : x;
        cairo_line_to(cr, x, y);
        if (is_on_line(chart, series, i + 1))
            continue;
        if (shade) {
            shade_under(cr, frame, from, x);
        } else {
            hd_series_use_line(cr, chart, series, frame->style);
            cairo_stroke(cr);
        }
    }
}

/* Where points crowd, each series marks different ones, so that curves that coincide all show. */
static void paint_markers(cairo_t *cr, const HdChartFrame *frame, guint series)
{
    const HdChart *chart = frame->chart;
    double apart = (frame->right - frame->left) / chart->row_length / frame->style.em;
    guint every = apart > 1.2 ? 1 : (guint)ceil(3.5 / apart);
    for (guint i = 0; i < chart->row_length; i++) {
        guint index = series * chart->row_length + i;
        const HdChartPoint *point = hd_chart_point(chart, index);
        gboolean turn = i % every == series * every / chart->series->len || (int)index == chart->present;
        gboolean end = !is_on_line(chart, series, i - 1) || !is_on_line(chart, series, i + 1);
        double x = 0;
        double y = 0;
        hd_chart_frame_locate(frame, index, &x, &y);
        if (is_on_line(chart, series, i) && (turn || end))
            hd_series_paint_marker(cr, chart, series, x, y, frame->style);
        else if (point->blocker && !point->absent && turn)
            hd_mark_paint_cross(cr, x, y, hd_series_colour(chart, series, frame->style.theme), frame->style);
    }
}

static void paint_curves(cairo_t *cr, const HdChartFrame *frame)
{
    if (frame->style.theme != HD_THEME_LOW_INK && !frame->chart->x.names->len)
        paint_line(cr, frame, 0, TRUE);
    for (guint series = 0; series < frame->chart->series->len; series++)
        paint_line(cr, frame, series, FALSE);
    for (guint series = frame->chart->series->len; series-- > 0;)
        paint_markers(cr, frame, series);
}

/* On whole pixels, so that no seam shows between cells. */
static cairo_rectangle_t cell_of(const HdChartFrame *frame, const HdChartPoint *point, double gap)
{
    double left = round(hd_scale_place(&frame->x, point->x - 0.5));
    double top = round(hd_scale_place(&frame->y, point->y + 0.5));
    return (cairo_rectangle_t){left, top, round(hd_scale_place(&frame->x, point->x + 0.5)) - left - gap,
                               round(hd_scale_place(&frame->y, point->y - 0.5)) - top - gap};
}

static void paint_cell_value(cairo_t *cr, const HdChartFrame *frame, double value, cairo_rectangle_t cell,
                             HdColour fill)
{
    double em = frame->style.em;
    /* Not the cell's own size, which rounding varies. */
    double width = (frame->right - frame->left) / frame->chart->x.names->len;
    double height = (frame->bottom - frame->top) / frame->chart->y.names->len;
    if (width < 2.2 * em || height < 1.25 * em)
        return;
    g_autofree char *shown = frame->chart->z.chance ? hd_format_chance(value, frame->z.max < 0.3)
                                                    : hd_format_number(value, fabs(value) < 100);
    g_autoptr(PangoLayout) text = hd_text_new(shown, HD_FONT_SANS, (width < 2.7 * em ? 0.7 : 0.8) * em);
    hd_text_wrap(text, cell.width - 2, 0, PANGO_ALIGN_CENTER);
    if (hd_text_height(text) < cell.height)
        hd_text_paint(cr, text, cell.x + cell.width / 2, cell.y + (cell.height - hd_text_height(text)) / 2,
                      0.5, hd_colour_from_rgb(hd_colour_lightness(fill) > 0.5 ? 0x11131f : 0xffffff));
}

static void paint_heat(cairo_t *cr, const HdChartFrame *frame)
{
    const HdChart *chart = frame->chart;
    double narrowest = MIN((frame->right - frame->left) / chart->x.names->len,
                           (frame->bottom - frame->top) / chart->y.names->len);
    double gap = narrowest > frame->style.em ? 1 : 0;
    for (guint i = 0; i < chart->points->len; i++) {
        const HdChartPoint *point = hd_chart_point(chart, i);
        if (point->absent || point->blocker || !isfinite(point->z))
            continue;
        cairo_rectangle_t cell = cell_of(frame, point, gap);
        HdColour fill =
            hd_heat_colour((point->z - frame->z.min) / (frame->z.max - frame->z.min), frame->style.theme);
        cairo_rectangle(cr, cell.x, cell.y, cell.width, cell.height);
        hd_colour_use(cr, fill);
        cairo_fill(cr);
        paint_cell_value(cr, frame, point->z, cell, fill);
    }
    for (guint i = 0; i < chart->points->len; i++) {
        const HdChartPoint *point = hd_chart_point(chart, i);
        cairo_rectangle_t cell = cell_of(frame, point, 0);
        if (point->blocker && !point->absent)
            cairo_rectangle(cr, cell.x, cell.y, cell.width, cell.height);
    }
    hd_mark_hatch(cr, frame->style);
}

static void outline_cell(cairo_t *cr, const HdChartFrame *frame, guint index)
{
    cairo_rectangle_t cell = cell_of(frame, hd_chart_point(frame->chart, index), 1);
    double radius = MIN(MIN(cell.width, cell.height) / 2 + 1, 0.6 * frame->style.em);
    hd_mark_trace_box(cr, cell.x - 1, cell.y - 1, cell.width + 2, cell.height + 2, radius);
    cairo_set_line_width(cr, 0.34 * frame->style.em);
    hd_colour_use(cr, hd_theme_ground(frame->style.theme));
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 0.15 * frame->style.em);
    hd_colour_use(cr, hd_theme_ink(frame->style.theme));
    cairo_stroke(cr);
}

static void paint_ring(cairo_t *cr, const HdChartFrame *frame, int index)
{
    double x = 0;
    double y = 0;
    if (index < 0)
        return;
    hd_chart_frame_locate(frame, (guint)index, &x, &y);
    if (frame->chart->kind == HD_CHART_HEAT)
        outline_cell(cr, frame, (guint)index);
    else
        hd_mark_paint_ring(cr, x, y, frame->style);
}

void hd_chart_paint(cairo_t *cr, const HdChartFrame *frame)
{
    static void (*const painters[])(cairo_t *,
                                    const HdChartFrame *) = {[HD_CHART_CURVES] = paint_curves,
                                                             [HD_CHART_HEAT] = paint_heat,
                                                             [HD_CHART_SCATTER] = hd_scatter_paint};
    cairo_save(cr);
    cairo_rectangle(cr, 0, 0, frame->width, frame->height);
    hd_colour_use(cr, hd_theme_ground(frame->style.theme));
    cairo_fill(cr);
    hd_chart_frame_paint(cr, frame);
    painters[frame->chart->kind](cr, frame);
    paint_ring(cr, frame, frame->chart->present);
    cairo_restore(cr);
}

typedef struct {
    HdChartFrame frame;
    int scale;
} Export;

static void paint_export(cairo_t *cr, gconstpointer data)
{
    const Export *export = data;
    cairo_scale(cr, export->scale, export->scale);
    hd_chart_paint(cr, &export->frame);
}

GBytes *hd_chart_file(HdImageFormat format, const HdChart *chart, HdTheme theme, GError **error)
{
    Export export = {hd_chart_frame(chart, EXPORT_WIDTH, EXPORT_HEIGHT, (HdChartStyle){theme, EXPORT_EM}),
                     format == hd_image_file_svg ? 1 : PNG_SCALE};
    return format(
        (HdPainting){EXPORT_WIDTH * export.scale, EXPORT_HEIGHT * export.scale, paint_export, &export},
        error);
}
