#include "legend.h"

#include <glib/gi18n-lib.h>

#include "text.h"

/* In ems. */
#define ROW 1.55
#define GAP 1.2

typedef struct {
    cairo_t *cr;
    HdChartStyle style;
    double left, right;
    double x, y;           /* where the next entry goes */
    double mark_x, mark_y; /* the middle of the last one's mark */
    gboolean any;
} Flow;

/* Sets the label, and returns whether to paint a mark `mark` ems wide beside it. */
static gboolean add_entry(Flow *flow, const char *label, double mark)
{
    double em = flow->style.em;
    g_autoptr(PangoLayout) text = hd_text_new(label, HD_FONT_SANS, 0.88 * em);
    hd_text_wrap(text, 15 * em, 1, PANGO_ALIGN_LEFT);
    double width = (mark + 0.4) * em + hd_text_width(text);
    if (flow->any && flow->x + width > flow->right) {
        flow->x = flow->left;
        flow->y += ROW * em;
    }
    flow->any = TRUE;
    flow->mark_x = flow->x + mark * em / 2;
    flow->mark_y = flow->y + ROW * em / 2;
    if (flow->cr)
        hd_text_paint(flow->cr, text, flow->x + width, flow->mark_y - hd_text_height(text) / 2, 1,
                      hd_colour_fade(hd_theme_ink(flow->style.theme), 0.9));
    flow->x += width + GAP * em;
    return flow->cr != NULL;
}

static void add_series(Flow *flow, const HdChart *chart, guint series)
{
    const char *label = hd_chart_series(chart, series)->label;
    gboolean line = chart->kind == HD_CHART_CURVES;
    if (!label || !add_entry(flow, label, line ? 2.4 : 1))
        return;
    if (line) {
        hd_series_use_line(flow->cr, chart, series, flow->style);
        cairo_move_to(flow->cr, flow->mark_x - 1.15 * flow->style.em, flow->mark_y);
        cairo_rel_line_to(flow->cr, 2.3 * flow->style.em, 0);
        cairo_stroke(flow->cr);
    }
    hd_series_paint_marker(flow->cr, chart, series, flow->mark_x, flow->mark_y, flow->style);
}

static void add_blocked(Flow *flow, const HdChart *chart)
{
    gboolean any = FALSE;
    for (guint i = 0; i < chart->points->len && !any; i++)
        any = hd_chart_point(chart, i)->blocker && !hd_chart_point(chart, i)->absent;
    if (!any || !add_entry(flow, _("Cannot be cast"), 1.1))
        return;
    double em = flow->style.em;
    if (chart->kind == HD_CHART_HEAT) {
        cairo_rectangle(flow->cr, flow->mark_x - 0.55 * em, flow->mark_y - 0.55 * em, 1.1 * em, 1.1 * em);
        hd_colour_use(flow->cr, hd_colour_fade(hd_theme_ink(flow->style.theme), 0.06));
        cairo_fill_preserve(flow->cr);
        hd_mark_hatch(flow->cr, flow->style);
    } else {
        hd_mark_paint_cross(flow->cr, flow->mark_x, flow->mark_y, hd_theme_ink(flow->style.theme),
                            flow->style);
    }
}

static void add_frontier(Flow *flow, const HdChart *chart, HdChartStyle style)
{
    gboolean any = FALSE;
    for (guint i = 0; !any && i < chart->points->len; i++)
        any = hd_chart_point(chart, i)->on_frontier;
    if (!any || !add_entry(flow, _("Frontier: none is better in both"), 1.8))
        return;
    cairo_move_to(flow->cr, flow->mark_x - 0.6 * style.em, flow->mark_y);
    cairo_rel_line_to(flow->cr, 1.2 * style.em, 0);
    hd_mark_stroke_frontier(flow->cr, style);
}

double hd_legend_paint(cairo_t *cr, const HdChart *chart, double x, double y, double width,
                       HdChartStyle style)
{
    Flow flow = {cr, style, x, x + width, x, y};
    HdChartStyle small = {style.theme, 0.7 * style.em};
    for (guint i = 0; i < chart->series->len; i++)
        add_series(&flow, chart, i);
    if (chart->present >= 0 && add_entry(&flow, _("This weave"), 1.1))
        hd_mark_paint_ring(cr, flow.mark_x, flow.mark_y, small);
    add_frontier(&flow, chart, small);
    add_blocked(&flow, chart);
    return flow.any ? flow.y - y + ROW * style.em : 0;
}
