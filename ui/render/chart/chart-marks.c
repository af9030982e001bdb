#include "chart-marks.h"

HdColour hd_series_colour(const HdChart *chart, guint series, HdTheme theme)
{
    /* Dark, paper, low ink. */
    static const guint32 palette[][3] = {
        {0x6fb1ff, 0x1c66c9, 0x000000}, {0xffa95e, 0xd95f02, 0x666666}, {0x5fd6a4, 0x13875f, 0x222222},
        {0xf58bc0, 0xc2367f, 0x777777}, {0xe9d75b, 0x9a7b00, 0x333333}, {0xb79cff, 0x7048c4, 0x666666},
        {0x5fd8e8, 0x0b8aa3, 0x111111}, {0xd9b99b, 0x7d5536, 0x777777},
    };
    const HdChartSeries *own = hd_chart_series(chart, series);
    return hd_colour_from_rgb(own->coloured && theme != HD_THEME_LOW_INK
                                  ? own->colour
                                  : palette[series % G_N_ELEMENTS(palette)][theme]);
}

void hd_series_use_line(cairo_t *cr, const HdChart *chart, guint series, HdChartStyle style)
{
    static const double patterns[][4] = {
        {0.7, 0.4, 0.7, 0.4}, {0.02, 0.35, 0.02, 0.35}, {0.9, 0.4, 0.02, 0.4}, {0.3, 0.35, 0.3, 0.35}};
    double dashes[4];
    for (guint i = 0; i < G_N_ELEMENTS(dashes); i++)
        dashes[i] = patterns[(series + 3) % 4][i] * style.em;
    cairo_set_dash(cr, dashes, series > 0 ? 4 : 0, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, style.em * (series > 0 ? 0.13 : 0.2));
    hd_colour_use(cr, hd_series_colour(chart, series, style.theme));
}

static void trace_marker(cairo_t *cr, guint series, double x, double y, double radius)
{
    /* A star has a waist under 1. Turns are in halves of a corner. */
    static const struct {
        int corners, turn;
        double size, waist;
    } shapes[] = {{16, 0, 1, 1},    {4, 1, 1.25, 1},   {3, 0, 1.4, 1},    {4, 0, 1.3, 1},  {3, 1, 1.4, 1},
                  {5, 0, 1.5, 0.6}, {4, 0, 1.55, 0.6}, {6, 0, 1.4, 0.65}, {5, 0, 1.15, 1}, {4, 1, 1.55, 0.6}};
    guint shape = series % G_N_ELEMENTS(shapes);
    int corners = shapes[shape].corners;
    cairo_new_path(cr);
    for (int i = 0; i < 2 * corners; i++) {
        double angle = G_PI * (i + shapes[shape].turn) / corners;
        double reach = radius * shapes[shape].size * (i % 2 ? shapes[shape].waist * cos(G_PI / corners) : 1);
        cairo_line_to(cr, x + reach * sin(angle), y - reach * cos(angle));
    }
    cairo_close_path(cr);
}

void hd_series_paint_marker(cairo_t *cr, const HdChart *chart, guint series, double x, double y,
                            HdChartStyle style)
{
    /* An element's colour may be the ground's own, so it is edged with ink. */
    gboolean coloured = hd_chart_series(chart, series)->coloured;
    trace_marker(cr, series, x, y, style.em * (coloured ? 0.42 : 0.32));
    hd_colour_use(cr, hd_series_colour(chart, series, style.theme));
    cairo_fill_preserve(cr);
    hd_colour_use(cr,
                  coloured ? hd_colour_fade(hd_theme_ink(style.theme), 0.7) : hd_theme_ground(style.theme));
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_width(cr, style.em * 0.07);
    cairo_stroke(cr);
}

void hd_mark_paint_cross(cairo_t *cr, double x, double y, HdColour colour, HdChartStyle style)
{
    double reach = style.em * 0.22;
    cairo_move_to(cr, x - reach, y - reach);
    cairo_line_to(cr, x + reach, y + reach);
    cairo_move_to(cr, x - reach, y + reach);
    cairo_line_to(cr, x + reach, y - reach);
    hd_colour_use(cr, colour);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_width(cr, style.em * 0.11);
    cairo_stroke(cr);
}

void hd_mark_stroke_frontier(cairo_t *cr, HdChartStyle style)
{
    cairo_save(cr);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, style.em * 1.3);
    hd_colour_use(cr, hd_colour_fade(hd_colour_from_rgb(0xe5a50a), 0.28));
    cairo_stroke(cr);
    cairo_restore(cr);
}

void hd_mark_paint_ring(cairo_t *cr, double x, double y, HdChartStyle style)
{
    double radius = style.em * 0.7;
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_arc(cr, x, y, radius, 0, 2 * G_PI);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_width(cr, style.em * 0.3);
    hd_colour_use(cr, hd_theme_ground(style.theme));
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, style.em * 0.14);
    hd_colour_use(cr, hd_theme_ink(style.theme));
    cairo_stroke(cr);
    cairo_restore(cr);
}

void hd_mark_trace_box(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    for (int corner = 0; corner < 4; corner++)
        cairo_arc(cr, corner % 3 == 0 ? x + width - radius : x + radius,
                  corner < 2 ? y + height - radius : y + radius, radius, corner * G_PI_2,
                  (corner + 1) * G_PI_2);
    cairo_close_path(cr);
}

void hd_mark_hatch(cairo_t *cr, HdChartStyle style)
{
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    cairo_save(cr);
    cairo_clip(cr);
    double gap = style.em * 0.6;
    double height = bottom - top;
    for (int i = 0; i * gap < right - left + height; i++) {
        cairo_move_to(cr, left + i * gap, top);
        cairo_rel_line_to(cr, -height, height);
    }
    cairo_set_dash(cr, NULL, 0, 0);
    cairo_set_line_width(cr, style.em * 0.07);
    hd_colour_use(cr, hd_colour_fade(hd_theme_ink(style.theme), 0.3));
    cairo_stroke(cr);
    cairo_restore(cr);
}

HdColour hd_heat_colour(double share, HdTheme theme)
{
    static const guint32 ramps[][5] = {
        [HD_THEME_DARK] = {0x2b2455, 0x38549a, 0x2a93a5, 0x6ccb93, 0xf5ec9b},
        [HD_THEME_PAPER] = {0xfbf3cf, 0xb3dfb0, 0x4fb3b8, 0x2a6fb0, 0x26306f},
        [HD_THEME_LOW_INK] = {0xf5f5f5, 0xd0d0d0, 0xa6a6a6, 0x707070, 0x3c3c3c},
    };
    double along = CLAMP(share, 0, 1) * 4;
    int stop = MIN((int)along, 3);
    return hd_colour_mix(hd_colour_from_rgb(ramps[theme][stop]), hd_colour_from_rgb(ramps[theme][stop + 1]),
                         along - stop);
}
