#include "upright.h"

#define WIDTHS_KEY "hd-widths"

struct _HdUpright {
    AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE(HdUpright, hd_upright, ADW_TYPE_BIN)

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* Text that may break anywhere need not be set at its least width, which is the slowest to set. */
static void find_widths(GtkLabel *label, int widths[2])
{
    if (gtk_label_get_wrap_mode(label) != PANGO_WRAP_WORD_CHAR || gtk_label_get_width_chars(label) < 1 ||
        gtk_label_get_max_width_chars(label) >= 0) {
        GTK_WIDGET_GET_CLASS(label)->measure(GTK_WIDGET(label), GTK_ORIENTATION_HORIZONTAL, -1, &widths[0],
                                             &widths[1], &(int){-1}, &(int){-1});
        return;
    }
    PangoLayout *own = gtk_label_get_layout(label);
    g_autoptr(PangoLayout) line = pango_layout_is_wrapped(own) ? pango_layout_copy(own) : NULL;
    PangoFontMetrics *metrics = pango_context_get_metrics(pango_layout_get_context(own), NULL, NULL);
    if (line)
        pango_layout_set_width(line, -1);
    pango_layout_get_pixel_size(line ? line : own, &widths[1], NULL);
    widths[0] = PANGO_PIXELS_CEIL(gtk_label_get_width_chars(label) *
                                  MAX(pango_font_metrics_get_approximate_char_width(metrics),
                                      pango_font_metrics_get_approximate_digit_width(metrics)));
    widths[1] = MAX(widths[0], widths[1]);
    pango_font_metrics_unref(metrics);
}

/* GTK remembers a label's width for each height, so it is asked for its width at none, which is noted here.
 */
static void measure_label_width(GtkWidget *label, int for_size, int *minimum, int *natural)
{
    int *widths = g_object_get_data(G_OBJECT(label), WIDTHS_KEY);
    if (for_size < 0)
        find_widths(GTK_LABEL(label), widths);
    else
        gtk_widget_measure(label, GTK_ORIENTATION_HORIZONTAL, -1, &(int){0}, NULL, NULL, NULL);
    *minimum = widths[0];
    *natural = widths[1];
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
    if (ADW_IS_BIN(widget))
        gtk_widget_measure(adw_bin_get_child(ADW_BIN(widget)), orientation, across ? -1 : for_size, minimum,
                           natural, NULL, NULL);
    else if (across)
        measure_label_width(widget, for_size, minimum, natural);
    else
        GTK_WIDGET_GET_CLASS(widget)->measure(widget, orientation, for_size, minimum, natural,
                                              minimum_baseline, natural_baseline);
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    if (ADW_IS_BIN(widget))
        gtk_widget_allocate(adw_bin_get_child(ADW_BIN(widget)), width, height, baseline, NULL);
    else
        GTK_WIDGET_GET_CLASS(widget)->size_allocate(widget, width, height, baseline);
}

void hd_widget_set_upright(gpointer widget)
{
    g_object_set_data_full(widget, WIDTHS_KEY, g_new0(int, 2), g_free);
    gtk_widget_set_layout_manager(widget, gtk_custom_layout_new(get_request_mode, measure, allocate));
}

static void hd_upright_class_init(HdUprightClass *klass)
{
}

static void hd_upright_init(HdUpright *self)
{
    hd_widget_set_upright(self);
}
