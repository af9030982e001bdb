#include "chart-frame.h"

#include "legend.h"
#include "text.h"

/* In ems. */
#define MARGIN 1.2
#define TICK_TEXT 0.88
#define LONGEST_NAME 9.0
#define BAR_WIDTH 0.9
#define SLANT (G_PI / 5)

static PangoLayout *line_new(const char *text, HdFont font, double size, double width)
{
    PangoLayout *line = hd_text_new(text, font, size);
    hd_text_wrap(line, width, 1, PANGO_ALIGN_LEFT);
    return line;
}

static PangoLayout *tick_text(const HdChartFrame *frame, const HdScale *scale, guint tick)
{
    g_autofree char *label = hd_scale_tick_label(scale, tick);
    return line_new(label, HD_FONT_SANS, TICK_TEXT * frame->style.em, LONGEST_NAME * frame->style.em);
}

static double widest_tick(const HdChartFrame *frame, const HdScale *scale)
{
    double widest = 0;
    for (guint i = 0; i < scale->n_ticks; i++) {
        g_autoptr(PangoLayout) text = tick_text(frame, scale, i);
        widest = MAX(widest, hd_text_width(text));
    }
    return widest;
}

static void scale_upright(HdChartFrame *frame)
{
    const HdChart *chart = frame->chart;
    double ems = (frame->bottom - frame->top) / frame->style.em;
    HdExtent extent = hd_extent_of(chart, G_STRUCT_OFFSET(HdChartPoint, y));
    double ticks = MIN(ems / 2.2, 8);
    frame->y = chart->kind == HD_CHART_HEAT      ? hd_scale_new_tight(&chart->y, extent, ems / 1.5)
               : chart->kind == HD_CHART_SCATTER ? hd_scale_new_close(&chart->y, extent, ticks)
                                                 : hd_scale_new_round(&chart->y, extent, ticks);
    frame->z = hd_scale_new_close(&chart->z, hd_extent_of(chart, G_STRUCT_OFFSET(HdChartPoint, z)), ticks);
    frame->y.from = frame->z.from = frame->bottom;
    frame->y.to = frame->z.to = frame->top;
}

static HdScale scale_across(const HdChartFrame *frame, double ticks)
{
    const HdChart *chart = frame->chart;
    HdExtent extent = hd_extent_of(chart, G_STRUCT_OFFSET(HdChartPoint, x));
    HdScale scale = chart->kind == HD_CHART_SCATTER ? hd_scale_new_round(&chart->x, extent, ticks)
                                                    : hd_scale_new_tight(&chart->x, extent, ticks);
    double inset = chart->x.names->len ? 0 : frame->style.em;
    scale.from = frame->left + inset;
    scale.to = frame->right - inset;
    return scale;
}

/* As many ticks as their labels leave room for. Words are slanted, where numbers are thinned out. */
static void fit_across(HdChartFrame *frame)
{
    const GPtrArray *names = frame->chart->x.names;
    double em = frame->style.em;
    double length = frame->right - frame->left;
    HdScale finest = scale_across(frame, length / (1.5 * em));
    double widest = widest_tick(frame, &finest);
    frame->slanted = names->len && widest > 3 * em && (widest + 0.6 * em) * names->len > length;
    double room = frame->slanted ? 1.8 * em : widest + (names->len ? 0.6 : 1.8) * em;
    frame->x = scale_across(frame, names->len ? length / room : MIN(length / room, 20));
    if (frame->slanted)
        frame->bottom = MAX(round(frame->bottom - widest * sin(SLANT)), frame->top + em);
}

HdChartFrame hd_chart_frame(const HdChart *chart, double width, double height, HdChartStyle style)
{
    double em = style.em;
    HdChartFrame frame = {chart, style, width, height, .legend_top = (MARGIN + 3.2) * em};
    double legend = hd_legend_paint(NULL, chart, 0, 0, width - 2 * MARGIN * em, style);
    double headroom = chart->kind == HD_CHART_SCATTER ? 2 : 1.1; /* names may stand above the top line */
    frame.top = round(frame.legend_top + legend + headroom * em);
    frame.bottom = MAX(round(height - (MARGIN + 2.9) * em), frame.top + em);
    scale_upright(&frame);

    double beside = chart->kind == HD_CHART_HEAT ? (3.4 + BAR_WIDTH) * em + widest_tick(&frame, &frame.z) : 0;
    frame.left = round((MARGIN + 2.2) * em + widest_tick(&frame, &frame.y));
    frame.right = MAX(round(width - MARGIN * em - beside), frame.left + 3 * em);
    fit_across(&frame);
    scale_upright(&frame);
    return frame;
}

static HdColour ink(const HdChartFrame *frame, double alpha)
{
    return hd_colour_fade(hd_theme_ink(frame->style.theme), alpha);
}

static void paint_turned(cairo_t *cr, PangoLayout *text, double x, double y, double angle, double anchor,
                         HdColour colour)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, -angle);
    hd_text_paint(cr, text, 0, -hd_text_height(text) / 2, anchor, colour);
    cairo_restore(cr);
}

static void paint_heading(cairo_t *cr, const HdChartFrame *frame)
{
    double em = frame->style.em;
    double room = frame->width - 2 * MARGIN * em;
    g_autoptr(PangoLayout) title = line_new(frame->chart->title, HD_FONT_SERIF, 1.6 * em, room - 2 * em);
    g_autoptr(PangoLayout) subtitle = line_new(frame->chart->subtitle, HD_FONT_SANS, 0.92 * em, room);
    hd_text_paint(cr, title, MARGIN * em, (MARGIN - 0.4) * em, 0, ink(frame, 1));
    hd_text_paint(cr, subtitle, MARGIN * em, (MARGIN + 1.65) * em, 0, ink(frame, 0.72));
    hd_legend_paint(cr, frame->chart, MARGIN * em, frame->legend_top, room, frame->style);
}

/* Ticks to the left of `x` (`anchor` 1) or to its right (0), and the axis's name at `name_x`. */
static void paint_upright(cairo_t *cr, const HdChartFrame *frame, const HdScale *scale, double x,
                          double anchor, double name_x)
{
    for (guint i = 0; i < scale->n_ticks; i++) {
        g_autoptr(PangoLayout) text = tick_text(frame, scale, i);
        double y = hd_scale_place(scale, hd_scale_tick(scale, i));
        hd_text_paint(cr, text, x, y - hd_text_height(text) / 2, anchor, ink(frame, 0.72));
    }
    double em = frame->style.em;
    g_autoptr(PangoLayout) name =
        line_new(scale->axis->label, HD_FONT_SANS_BOLD, 0.92 * em, frame->bottom - frame->top + 3 * em);
    paint_turned(cr, name, name_x, (frame->top + frame->bottom) / 2, G_PI / 2, 0.5, ink(frame, 0.9));
}

static void paint_across(cairo_t *cr, const HdChartFrame *frame)
{
    double em = frame->style.em;
    for (guint i = 0; i < frame->x.n_ticks; i++) {
        g_autoptr(PangoLayout) text = tick_text(frame, &frame->x, i);
        double x = hd_scale_place(&frame->x, hd_scale_tick(&frame->x, i));
        if (frame->slanted)
            paint_turned(cr, text, x, frame->bottom + em, SLANT, 1, ink(frame, 0.72));
        else
            hd_text_paint(cr, text, x, frame->bottom + 0.65 * em, 0.5, ink(frame, 0.72));
    }
    g_autoptr(PangoLayout) name =
        line_new(frame->chart->x.label, HD_FONT_SANS_BOLD, 0.92 * em, frame->right - frame->left);
    hd_text_paint(cr, name, (frame->left + frame->right) / 2, frame->height - (MARGIN + 0.9) * em, 0.5,
                  ink(frame, 0.9));
}

static void paint_grid(cairo_t *cr, const HdChartFrame *frame)
{
    for (guint i = 0; i < frame->y.n_ticks; i++) {
        double value = hd_scale_tick(&frame->y, i);
        cairo_rectangle(cr, frame->left, round(hd_scale_place(&frame->y, value)), frame->right - frame->left,
                        1);
        hd_colour_use(cr, ink(frame, fabs(value) < frame->y.step / 2 ? 0.5 : 0.12));
        cairo_fill(cr);
    }
    for (guint i = 0; i < frame->x.n_ticks; i++)
        cairo_rectangle(cr, floor(hd_scale_place(&frame->x, hd_scale_tick(&frame->x, i))), frame->bottom + 1,
                        1, round(0.3 * frame->style.em));
    hd_colour_use(cr, ink(frame, 0.5));
    cairo_fill(cr);
}

static void paint_colour_bar(cairo_t *cr, const HdChartFrame *frame)
{
    double em = frame->style.em;
    cairo_pattern_t *ramp = cairo_pattern_create_linear(0, frame->bottom, 0, frame->top);
    for (int i = 0; i <= 4; i++) {
        HdColour colour = hd_heat_colour(i / 4.0, frame->style.theme);
        cairo_pattern_add_color_stop_rgb(ramp, i / 4.0, colour.r, colour.g, colour.b);
    }
    cairo_rectangle(cr, round(frame->right + 1.2 * em), frame->top, round(BAR_WIDTH * em),
                    frame->bottom - frame->top);
    cairo_set_source(cr, ramp);
    cairo_fill(cr);
    cairo_pattern_destroy(ramp);
    paint_upright(cr, frame, &frame->z, frame->right + (1.6 + BAR_WIDTH) * em, 0,
                  frame->width - (MARGIN + 0.5) * em);
}

void hd_chart_frame_paint(cairo_t *cr, const HdChartFrame *frame)
{
    double em = frame->style.em;
    paint_heading(cr, frame);
    paint_upright(cr, frame, &frame->y, frame->left - 0.5 * em, 1, (MARGIN + 0.5) * em);
    paint_across(cr, frame);
    if (frame->chart->kind == HD_CHART_HEAT)
        paint_colour_bar(cr, frame);
    else
        paint_grid(cr, frame);
}

void hd_chart_frame_locate(const HdChartFrame *frame, guint index, double *x, double *y)
{
    const HdChartPoint *point = hd_chart_point(frame->chart, index);
    *x = hd_scale_place(&frame->x, point->x);
    *y = isfinite(point->y) ? hd_scale_place(&frame->y, point->y) : frame->bottom;
}

int hd_chart_frame_hit(const HdChartFrame *frame, double x, double y)
{
    const HdChart *chart = frame->chart;
    double spare = chart->kind == HD_CHART_HEAT ? 0 : frame->style.em;
    if (x < frame->left - spare || x > frame->right + spare || y < frame->top - spare ||
        y > frame->bottom + spare)
        return -1;

    /* On curves the pointer picks a column first, and then the nearest curve in it. */
    double stretch = chart->kind == HD_CHART_CURVES ? 1e4 : 1;
    double nearest = chart->kind == HD_CHART_SCATTER ? 2 * frame->style.em : INFINITY;
    guint start = chart->kind == HD_CHART_SCATTER ? (guint)(chart->present + 1) : 0;
    int found = -1;
    for (guint i = 0; i < chart->points->len; i++) {
        guint index = (start + i) % chart->points->len;
        double own_x = 0;
        double own_y = 0;
        hd_chart_frame_locate(frame, index, &own_x, &own_y);
        double distance = chart->kind == HD_CHART_SCATTER ? hypot(own_x - x, own_y - y)
                                                          : fabs(own_x - x) * stretch + fabs(own_y - y);
        gboolean absent = hd_chart_point(chart, index)->absent;
        if (distance < nearest - 1e-3 && (!absent || chart->kind == HD_CHART_HEAT)) {
            nearest = distance;
            found = absent ? -1 : (int)index;
        }
    }
    return found;
}
