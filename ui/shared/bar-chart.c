#include "bar-chart.h"

#include <glib/gi18n-lib.h>

#include "bars.h"
#include "widgets.h"
#include "wrap-box.h"

enum { BAR_HEIGHT = 10, SWATCH_SIZE = 9, SWATCH_ROOM = 13 };

/* "Woven 93.8%", for each bar. */
static GStrv describe_bars(const GArray *bars, const char *between)
{
    g_auto(GStrv) chances = hd_bars_chances(bars, 1);
    GStrv texts = g_new0(char *, bars->len + 1);
    for (guint i = 0; i < bars->len; i++)
        texts[i] = g_strconcat(g_array_index(bars, HdBar, i).label, between, chances[i], NULL);
    return texts;
}

static char *describe(const GArray *bars, const char *separator)
{
    g_auto(GStrv) parts = describe_bars(bars, ": ");
    return g_strjoinv(separator, parts);
}

/* Holds `bars` in place of `*held`, and says whether they look any different. */
static gboolean hold(GArray **held, GArray *bars)
{
    g_autoptr(GArray) old = *held;
    *held = g_array_ref(bars);
    if (!old || old->len != bars->len)
        return TRUE;
    for (guint i = 0; i < bars->len; i++) {
        const HdBar *a = &g_array_index(old, HdBar, i), *b = &g_array_index(bars, HdBar, i);
        if (a->chance != b->chance || a->tone != b->tone || g_strcmp0(a->label, b->label) != 0)
            return TRUE;
    }
    return FALSE;
}

struct _HdHistogram {
    GtkWidget parent_instance;
    GArray *bars;
};

G_DEFINE_FINAL_TYPE(HdHistogram, hd_histogram, GTK_TYPE_WIDGET)

static void hd_histogram_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    const GArray *bars = HD_HISTOGRAM(widget)->bars;
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    if (!bars)
        return;
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, width, height));
    hd_histogram_paint(cr, bars, width, height, hd_current_theme(),
                       pango_context_get_font_description(gtk_widget_get_pango_context(widget)));
    cairo_destroy(cr);
}

static gboolean hd_histogram_query_tooltip(GtkWidget *widget, int x, int y, gboolean keyboard,
                                           GtkTooltip *tooltip)
{
    const GArray *bars = HD_HISTOGRAM(widget)->bars;
    g_autofree char *text = bars ? describe(bars, "\n") : NULL;
    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

static void hd_histogram_finalize(GObject *object)
{
    g_clear_pointer(&HD_HISTOGRAM(object)->bars, g_array_unref);
    G_OBJECT_CLASS(hd_histogram_parent_class)->finalize(object);
}

static void hd_histogram_class_init(HdHistogramClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_histogram_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = hd_histogram_snapshot;
    GTK_WIDGET_CLASS(klass)->query_tooltip = hd_histogram_query_tooltip;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "histogram");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void hd_histogram_init(HdHistogram *self)
{
    gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
    hd_widget_follow_theme(GTK_WIDGET(self));
}

GtkWidget *hd_histogram_new(void)
{
    return g_object_new(HD_TYPE_HISTOGRAM, NULL);
}

void hd_histogram_show(HdHistogram *self, GArray *bars)
{
    if (!hold(&self->bars, bars))
        return;
    g_autofree char *chances = describe(bars, "; ");
    g_autofree char *label = g_strdup_printf(_("Chart of chances. %s"), chances);
    hd_widget_set_label(self, label);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

struct _HdOutcomeBar {
    GtkBox parent_instance;
    GtkWidget *bar, *legend;
    GArray *bars;
};

G_DEFINE_FINAL_TYPE(HdOutcomeBar, hd_outcome_bar, GTK_TYPE_BOX)

static void draw_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    HdOutcomeBar *self = data;
    if (gtk_widget_get_direction(GTK_WIDGET(area)) == GTK_TEXT_DIR_RTL) {
        cairo_translate(cr, width, 0);
        cairo_scale(cr, -1, 1);
    }
    if (self->bars)
        hd_outcome_bar_paint(cr, self->bars, width, height, hd_current_theme());
}

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    GtkWidget *owner = gtk_widget_get_ancestor(GTK_WIDGET(area), HD_TYPE_OUTCOME_BAR);
    cairo_translate(cr, (width - SWATCH_SIZE) / 2.0, (height - SWATCH_SIZE) / 2.0);
    hd_outcome_swatch_paint(cr, HD_OUTCOME_BAR(owner)->bars, GPOINTER_TO_UINT(data), SWATCH_SIZE,
                            hd_current_theme());
}

static GtkWidget *add_key(HdOutcomeBar *self, guint position)
{
    GtkWidget *key = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_ROOM, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GUINT_TO_POINTER(position), NULL);
    hd_widget_follow_theme(swatch);
    gtk_widget_set_margin_end(key, 6);
    gtk_box_append(GTK_BOX(key), swatch);
    gtk_box_append(GTK_BOX(key), hd_text_label_new("legend"));
    gtk_box_append(GTK_BOX(self->legend), key);
    return key;
}

static void hd_outcome_bar_finalize(GObject *object)
{
    g_clear_pointer(&HD_OUTCOME_BAR(object)->bars, g_array_unref);
    G_OBJECT_CLASS(hd_outcome_bar_parent_class)->finalize(object);
}

static void hd_outcome_bar_class_init(HdOutcomeBarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_outcome_bar_finalize;
}

static void hd_outcome_bar_init(HdOutcomeBar *self)
{
    self->bar = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT, "accessible-role",
                             GTK_ACCESSIBLE_ROLE_IMG, NULL);
    self->legend = hd_wrap_box_new(1);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->bar), draw_bar, self, NULL);
    hd_widget_follow_theme(self->bar);
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_set_spacing(GTK_BOX(self), 4);
    gtk_box_append(GTK_BOX(self), self->bar);
    gtk_box_append(GTK_BOX(self), self->legend);
}

void hd_outcome_bar_show(HdOutcomeBar *self, GArray *bars)
{
    gtk_widget_set_visible(GTK_WIDGET(self), bars->len > 0);
    if (!hold(&self->bars, bars))
        return;
    g_auto(GStrv) texts = describe_bars(bars, " ");
    GtkWidget *key = gtk_widget_get_first_child(self->legend);
    for (guint i = 0; i < bars->len; i++, key = gtk_widget_get_next_sibling(key)) {
        if (!key)
            key = add_key(self, i);
        hd_label_show(gtk_widget_get_last_child(key), texts[i]);
        gtk_widget_queue_draw(gtk_widget_get_first_child(key));
    }
    hd_box_trim(self->legend, key);

    g_autofree char *chances = describe(bars, "; ");
    g_autofree char *label = g_strdup_printf(_("Outcomes. %s"), chances);
    hd_widget_set_label(self->bar, label);
    gtk_widget_queue_draw(self->bar);
}
