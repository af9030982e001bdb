#include "chart-view.h"

#include <glib/gi18n-lib.h>

#include "chart-export.h"
#include "chart-tip.h"
#include "plot.h"
#include "widgets.h"

struct _HdChartView {
    AdwBin parent_instance;
    GtkDrawingArea *plot;
    GtkDrawingArea *tip; /* a layer of its own, so that the plot is not painted again as the pointer moves */
    GtkWidget *menu;

    HdChart *chart;
    GBytes *csv;
    const char *hint;
    HdChartFrame frame; /* as last painted; of no chart until then */
    int cursor;         /* the point whose values are shown, or -1 */
};

static guint activated_signal;

G_DEFINE_FINAL_TYPE(HdChartView, hd_chart_view, ADW_TYPE_BIN)

static double text_size(GtkWidget *widget)
{
    const PangoFontDescription *font =
        pango_context_get_font_description(gtk_widget_get_pango_context(widget));
    double size = pango_units_to_double(pango_font_description_get_size(font));
    return pango_font_description_get_size_is_absolute(font) ? size : size * 96 / 72;
}

static void draw_plot(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    HdChartView *self = data;
    if (!self->chart)
        return;
    HdChartStyle style = {hd_current_theme(), text_size(GTK_WIDGET(area))};
    self->frame = hd_chart_frame(self->chart, width, height, style);
    hd_chart_paint(cr, &self->frame);
}

static void draw_tip(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    HdChartView *self = data;
    if (self->frame.chart && self->cursor >= 0)
        hd_chart_tip_paint(cr, &self->frame, (guint)self->cursor, self->hint);
}

static void show_cursor(HdChartView *self)
{
    g_autofree char *point = self->cursor >= 0 ? hd_chart_describe(self->chart, (guint)self->cursor) : NULL;
    g_autofree char *label = g_strjoin(". ", self->chart->title, point, NULL);
    hd_widget_set_label(self->plot, label);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->plot),
                                    self->cursor >= 0 && self->hint ? "pointer" : NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->tip));
}

static void move_cursor(HdChartView *self, int cursor)
{
    if (cursor == self->cursor)
        return;
    self->cursor = cursor;
    show_cursor(self);
}

static void activate_cursor(HdChartView *self)
{
    if (self->cursor >= 0 && self->hint)
        g_signal_emit(self, activated_signal, 0, hd_chart_point(self->chart, (guint)self->cursor)->tag);
}

static void on_motion(HdChartView *self, double x, double y)
{
    if (self->frame.chart)
        move_cursor(self, hd_chart_frame_hit(&self->frame, x, y));
}

static void on_leave(HdChartView *self)
{
    move_cursor(self, -1);
}

static void on_released(HdChartView *self, int n_presses, double x, double y)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->plot));
    on_motion(self, x, y);
    activate_cursor(self);
}

static void on_focused(HdChartView *self)
{
    if (self->chart && self->cursor < 0)
        move_cursor(self, hd_chart_step(self->chart, -1, 0, 0));
}

static int far_end(const HdChartView *self, int along)
{
    int index = hd_chart_step(self->chart, self->cursor, along, 0);
    for (guint i = 0; i < self->chart->row_length; i++)
        index = hd_chart_step(self->chart, index, along, 0);
    return index;
}

static gboolean on_key(HdChartView *self, guint key, guint code, GdkModifierType modifiers)
{
    if (!self->chart || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
        return FALSE;
    /* A heat map's rows rise, where curves are listed from the top down. */
    int up = self->chart->kind == HD_CHART_HEAT ? 1 : -1;
    if (key == GDK_KEY_Left || key == GDK_KEY_Right)
        move_cursor(self, hd_chart_step(self->chart, self->cursor, key == GDK_KEY_Left ? -1 : 1, 0));
    else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
        move_cursor(self, hd_chart_step(self->chart, self->cursor, 0, key == GDK_KEY_Up ? up : -up));
    else if (key == GDK_KEY_Home || key == GDK_KEY_End)
        move_cursor(self, far_end(self, key == GDK_KEY_Home ? -1 : 1));
    else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
        activate_cursor(self);
    else if (key == GDK_KEY_Escape && self->cursor >= 0)
        move_cursor(self, -1);
    else
        return FALSE;
    return TRUE;
}

static void export(GtkWidget *widget, const char *action, GVariant *format)
{
    HdChartView *self = HD_CHART_VIEW(widget);
    if (!self->chart)
        return;
    if (format)
        hd_export_chart(widget, self->chart, g_variant_get_string(format, NULL),
                        g_str_equal(action, "chart.export-grey") ? HD_THEME_LOW_INK : hd_current_theme());
    else
        hd_export_csv(widget, self->chart->title, self->csv);
}

void hd_chart_view_show(HdChartView *self, HdChart *chart, GBytes *csv, const char *hint)
{
    hd_chart_ref(chart);
    g_bytes_ref(csv);
    g_clear_pointer(&self->chart, hd_chart_unref);
    g_clear_pointer(&self->csv, g_bytes_unref);
    self->chart = chart;
    self->csv = csv;
    self->hint = hint;
    self->frame.chart = NULL;
    /* A point that was applied has become the present one, wherever that now lies. */
    if (self->cursor >= 0)
        self->cursor = hd_chart_step(chart, -1, 0, 0);
    show_cursor(self);
    gtk_widget_queue_draw(GTK_WIDGET(self->plot));
}

static void hd_chart_view_finalize(GObject *object)
{
    HdChartView *self = HD_CHART_VIEW(object);
    g_clear_pointer(&self->chart, hd_chart_unref);
    g_clear_pointer(&self->csv, g_bytes_unref);
    G_OBJECT_CLASS(hd_chart_view_parent_class)->finalize(object);
}

/* The widgets that would show a cursor are on their way out. */
static void hd_chart_view_dispose(GObject *object)
{
    HD_CHART_VIEW(object)->cursor = -1;
    G_OBJECT_CLASS(hd_chart_view_parent_class)->dispose(object);
}

static void hd_chart_view_class_init(HdChartViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = hd_chart_view_dispose;
    G_OBJECT_CLASS(klass)->finalize = hd_chart_view_finalize;
    activated_signal = g_signal_new("activated", HD_TYPE_CHART_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_UINT);
    gtk_widget_class_install_action(widget_class, "chart.export", "s", export);
    gtk_widget_class_install_action(widget_class, "chart.export-grey", "s", export);
    gtk_widget_class_install_action(widget_class, "chart.export-data", NULL, export);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/chart-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HdChartView, plot);
    gtk_widget_class_bind_template_child(widget_class, HdChartView, tip);
    gtk_widget_class_bind_template_child(widget_class, HdChartView, menu);
    gtk_widget_class_bind_template_callback(widget_class, on_motion);
    gtk_widget_class_bind_template_callback(widget_class, on_leave);
    gtk_widget_class_bind_template_callback(widget_class, on_released);
    gtk_widget_class_bind_template_callback(widget_class, on_focused);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void hd_chart_view_init(HdChartView *self)
{
    self->cursor = -1;
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->plot, draw_plot, self, NULL);
    gtk_drawing_area_set_draw_func(self->tip, draw_tip, self, NULL);
    hd_widget_follow_theme(GTK_WIDGET(self->plot));
    hd_widget_follow_theme(GTK_WIDGET(self->tip));
    /* A chart is not mirrored, so its menu stays clear of its title. */
    gtk_widget_set_direction(self->menu, GTK_TEXT_DIR_LTR);
}
