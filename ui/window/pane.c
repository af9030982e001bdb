#include "pane.h"

#define USUAL_TEXT_PIXELS (11 * 96 / 72.0)

struct _HdPane {
    GtkWidget parent_instance;
    int natural_width;
    gboolean fixed;
};

G_DEFINE_FINAL_TYPE(HdPane, hd_pane, GTK_TYPE_WIDGET)

enum { PROP_NATURAL_WIDTH = 1, PROP_FIXED };

double hd_text_scale(GtkWidget *widget)
{
    PangoContext *context = gtk_widget_get_pango_context(widget);
    const PangoFontDescription *font = pango_context_get_font_description(context);
    double pixels = pango_units_to_double(pango_font_description_get_size(font));
    if (!pango_font_description_get_size_is_absolute(font))
        pixels *= pango_cairo_context_get_resolution(context) / 72;
    return CLAMP(pixels / USUAL_TEXT_PIXELS, 1, 2);
}

static GtkSizeRequestMode hd_pane_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void hd_pane_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                            int *natural, int *minimum_baseline, int *natural_baseline)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
    if (child)
        gtk_widget_measure(child, orientation, across ? -1 : for_size, minimum, natural, NULL, NULL);
    if (across) {
        int width = (int)(HD_PANE(widget)->natural_width * hd_text_scale(widget));
        *natural = MAX(*minimum, width);
        if (HD_PANE(widget)->fixed)
            *minimum = *natural;
    }
}

static void hd_pane_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    if (child)
        gtk_widget_allocate(child, width, height, baseline, NULL);
}

/* A pane takes the room that it is given, whatever its child would like. */
static void hd_pane_compute_expand(GtkWidget *widget, gboolean *across, gboolean *down)
{
    *across = *down = FALSE;
}

static void tell_screen_readers(GtkWidget *widget)
{
    gtk_accessible_update_state(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_STATE_HIDDEN,
                                !gtk_widget_get_mapped(widget), -1);
}

static void hd_pane_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_FIXED)
        HD_PANE(object)->fixed = g_value_get_boolean(value);
    else
        HD_PANE(object)->natural_width = g_value_get_int(value);
}

static void hd_pane_dispose(GObject *object)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(object));
    if (child)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(hd_pane_parent_class)->dispose(object);
}

static void hd_pane_class_init(HdPaneClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = hd_pane_set_property;
    object_class->dispose = hd_pane_dispose;
    widget_class->get_request_mode = hd_pane_get_request_mode;
    widget_class->measure = hd_pane_measure;
    widget_class->size_allocate = hd_pane_size_allocate;
    widget_class->compute_expand = hd_pane_compute_expand;

    g_object_class_install_property(object_class, PROP_NATURAL_WIDTH,
                                    g_param_spec_int("natural-width", NULL, NULL, 0, G_MAXINT, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    g_object_class_install_property(
        object_class, PROP_FIXED,
        g_param_spec_boolean("fixed", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    gtk_widget_class_set_css_name(widget_class, "pane");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hd_pane_init(HdPane *self)
{
    tell_screen_readers(GTK_WIDGET(self));
    g_signal_connect_after(self, "map", G_CALLBACK(tell_screen_readers), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(tell_screen_readers), NULL);
}
