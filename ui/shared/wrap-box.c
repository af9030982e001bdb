#include "wrap-box.h"

struct _HdWrapBox {
    GtkBox parent_instance;
    int spacing;
};

G_DEFINE_FINAL_TYPE(HdWrapBox, hd_wrap_box, GTK_TYPE_BOX)

/* Returns the height that the children take at this width. */
static int flow(GtkWidget *widget, int width, gboolean allocate)
{
    int spacing = HD_WRAP_BOX(widget)->spacing;
    int x = 0, y = 0, line_height = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        if (!gtk_widget_should_layout(child))
            continue;
        int least = 0;
        GtkAllocation box = {0};
        gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &box.width, NULL, NULL);
        box.width = MAX(least, MIN(box.width, width));
        gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height, NULL, NULL);
        if (x > 0 && x + box.width > width) {
            y += line_height + spacing;
            x = line_height = 0;
        }
        box.x = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? width - x - box.width : x;
        box.y = y;
        if (allocate)
            gtk_widget_size_allocate(child, &box, -1);
        x += box.width + spacing;
        line_height = MAX(line_height, box.height);
    }
    return y + line_height;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = flow(widget, for_size < 0 ? G_MAXINT / 2 : for_size, FALSE);
        return;
    }
    *minimum = *natural = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        int least = 0, wanted = 0;
        gtk_widget_measure(child, orientation, -1, &least, &wanted, NULL, NULL);
        *minimum = MAX(*minimum, least);
        *natural += wanted + (*natural && wanted ? HD_WRAP_BOX(widget)->spacing : 0);
    }
}

static void allocate(GtkWidget *widget, int width, int height, int baseline)
{
    flow(widget, width, TRUE);
}

static GtkSizeRequestMode request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* GtkBox keeps its spacing in the layout manager that this replaces, so the property is taken over. */
static void hd_wrap_box_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    HD_WRAP_BOX(object)->spacing = g_value_get_int(value);
}

static void hd_wrap_box_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    g_value_set_int(value, HD_WRAP_BOX(object)->spacing);
}

static void hd_wrap_box_class_init(HdWrapBoxClass *klass)
{
    G_OBJECT_CLASS(klass)->set_property = hd_wrap_box_set_property;
    G_OBJECT_CLASS(klass)->get_property = hd_wrap_box_get_property;
    g_object_class_override_property(G_OBJECT_CLASS(klass), 1, "spacing");
}

static void hd_wrap_box_init(HdWrapBox *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(request_mode, measure, allocate));
}

GtkWidget *hd_wrap_box_new(int spacing)
{
    return g_object_new(HD_TYPE_WRAP_BOX, "spacing", spacing, NULL);
}
