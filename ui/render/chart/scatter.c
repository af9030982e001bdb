#include "scatter.h"

#include "text.h"

/* Past this many spots, only the present weave is named. */
enum { MOST_NAMED = 80 };

typedef struct {
    guint point; /* the one that stands for them */
    guint n;
    double x, y;
} Spot;

static gboolean same_spot(const HdChart *chart, guint a, guint b)
{
    const HdChartPoint *first = hd_chart_point(chart, a);
    const HdChartPoint *second = hd_chart_point(chart, b);
    return first->x == second->x && fabs(first->y - second->y) < 1e-9;
}

guint hd_scatter_spot(const HdChart *chart, guint index, guint *n)
{
    guint first = index;
    guint end = index + 1;
    while (first > 0 && same_spot(chart, first - 1, index))
        first--;
    while (end < chart->points->len && same_spot(chart, end, index))
        end++;
    *n = end - first;
    return first;
}

static gboolean is_marked(const HdChart *chart, guint index)
{
    return (int)index == chart->present;
}

/* The marked ones come first, so that their names get the best places. */
static GArray *find_spots(const HdChartFrame *frame)
{
    const HdChart *chart = frame->chart;
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    for (guint first = 0; first < chart->points->len;) {
        Spot spot = {first};
        hd_scatter_spot(chart, first, &spot.n);
        for (guint i = first; i < first + spot.n; i++)
            if (is_marked(chart, i) && (int)spot.point != chart->present)
                spot.point = i;
        hd_chart_frame_locate(frame, spot.point, &spot.x, &spot.y);
        g_array_insert_val(spots, is_marked(chart, spot.point) ? 0 : spots->len, spot);
        first += spot.n;
    }
    return spots;
}

static gboolean is_free(const HdChartFrame *frame, const GArray *taken, cairo_rectangle_t box)
{
    double em = frame->style.em;
    if (box.x < frame->left || box.x + box.width > frame->right + em || box.y < frame->top - 1.9 * em ||
        box.y + box.height > frame->bottom)
        return FALSE;
    for (guint i = 0; i < taken->len; i++) {
        const cairo_rectangle_t *other = &g_array_index(taken, cairo_rectangle_t, i);
        if (box.x < other->x + other->width && other->x < box.x + box.width &&
            box.y < other->y + other->height && other->y < box.y + box.height)
            return FALSE;
    }
    return TRUE;
}

static void paint_name(cairo_t *cr, const HdChartFrame *frame, const Spot *spot, GArray *taken)
{
    static const int sides[][2] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {1, 1}, {-1, -1}, {-1, 1}};
    double em = frame->style.em;
    gboolean marked = is_marked(frame->chart, spot->point);
    const char *label = hd_chart_point(frame->chart, spot->point)->label;
    g_autofree char *name = spot->n > 1 ? g_strdup_printf("%s +%u", label, spot->n - 1) : g_strdup(label);
    g_autoptr(PangoLayout) text = hd_text_new(name, marked ? HD_FONT_SANS_BOLD : HD_FONT_SANS, 0.82 * em);
    hd_text_wrap(text, 12 * em, 1, PANGO_ALIGN_LEFT);
    pango_layout_set_ellipsize(text, PANGO_ELLIPSIZE_MIDDLE); /* which spares the count */
    cairo_rectangle_t box = {0, 0, hd_text_width(text) + 0.3 * em, hd_text_height(text)};
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
        double away = (marked ? 0.85 : 0.6) * em;
        box.x = spot->x - box.width / 2 + sides[i][0] * (box.width / 2 + (sides[i][1] ? 0 : away));
        box.y = spot->y - box.height / 2 + sides[i][1] * (box.height / 2 + away);
        if (is_free(frame, taken, box) || (marked && !taken->len && i == 1)) {
            g_array_append_val(taken, box);
            hd_text_paint(cr, text, box.x + box.width / 2, box.y, 0.5,
                          hd_colour_fade(hd_theme_ink(frame->style.theme), marked ? 1 : 0.78));
            return;
        }
    }
}

static void paint_frontier(cairo_t *cr, const HdChartFrame *frame)
{
    cairo_new_path(cr);
    for (guint i = 0; i < frame->chart->points->len; i++) {
        double x, y;
        hd_chart_frame_locate(frame, i, &x, &y);
        /* Twice, so that a frontier of one point shows too. */
        for (guint n = hd_chart_point(frame->chart, i)->on_frontier ? 2 : 0; n > 0; n--)
            cairo_line_to(cr, x, y);
    }
    hd_mark_stroke_frontier(cr, frame->style);
}

void hd_scatter_paint(cairo_t *cr, const HdChartFrame *frame)
{
    const HdChart *chart = frame->chart;
    g_autoptr(GArray) spots = find_spots(frame);
    g_autoptr(GArray) taken = g_array_new(FALSE, FALSE, sizeof(cairo_rectangle_t));
    gboolean crowded = spots->len > MOST_NAMED;
    HdChartStyle style = {frame->style.theme, frame->style.em * (crowded ? 0.7 : 1)};
    paint_frontier(cr, frame);
    for (guint i = spots->len; i-- > 0;) {
        const Spot *spot = &g_array_index(spots, Spot, i);
        const HdChartPoint *point = hd_chart_point(chart, spot->point);
        double reach = (is_marked(chart, spot->point) ? 0.8 : 0.45) * style.em;
        cairo_rectangle_t box = {spot->x - reach, spot->y - reach, 2 * reach, 2 * reach};
        hd_series_paint_marker(cr, chart, point->series, spot->x, spot->y, style);
        if (!crowded)
            g_array_append_val(taken, box);
    }
    for (guint i = 0; i < spots->len; i++) {
        const Spot *spot = &g_array_index(spots, Spot, i);
        if (!crowded || is_marked(chart, spot->point))
            paint_name(cr, frame, spot, taken);
    }
}
