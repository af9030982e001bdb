#include "wrap-box.h"

struct _HdWrapBox {
    GtkBox parent_instance;
    int spacing;
    gboolean centred;
};

enum { PROP_SPACING = 1, PROP_CENTRED };

G_DEFINE_FINAL_TYPE(HdWrapBox, hd_wrap_box, GTK_TYPE_BOX)

static GtkAllocation size_of(GtkWidget *child, int width)
{
    int least = 0;
    GtkAllocation box = {0};
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &box.width, NULL, NULL);
    box.width = MAX(least, MIN(box.width, width));
    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height, NULL, NULL);
    return box;
}

/* The size of the line that starts with `first`. Returns the first child of the next, or NULL. */
static GtkWidget *fill_line(HdWrapBox *self, GtkWidget *first, int width, GtkAllocation *line)
{
    line->width = line->height = 0;
    for (GtkWidget *child = first; child; child = gtk_widget_get_next_sibling(child)) {
        if (!gtk_widget_should_layout(child))
            continue;
        GtkAllocation box = size_of(child, width);
        if (line->width > 0 && line->width + self->spacing + box.width > width)
            return child;
        line->width += box.width + (line->width > 0 ? self->spacing : 0);
        line->height = MAX(line->height, box.height);
    }
    return NULL;
}

/* Returns the height that the children take in lines of `width`, and allocates them if there is `room`. */
static int flow(GtkWidget *widget, int width, int room)
{
    HdWrapBox *self = HD_WRAP_BOX(widget);
    GtkAllocation line = {0};
    for (GtkWidget *child = gtk_widget_get_first_child(widget), *next; child; child = next) {
        line.y += line.height + (line.height > 0 ? self->spacing : 0);
        next = fill_line(self, child, width, &line);
        int x = self->centred ? (room - line.width) / 2 : 0;
        for (; room > 0 && child != next; child = gtk_widget_get_next_sibling(child)) {
            if (!gtk_widget_should_layout(child))
                continue;
            GtkAllocation box = size_of(child, width);
            box.x = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL ? room - x - box.width : x;
            box.height = self->centred ? box.height : line.height;
            box.y = line.y + (line.height - box.height) / 2;
            gtk_widget_size_allocate(child, &box, -1);
            x += box.width + self->spacing;
        }
    }
    return line.y + line.height;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_VERTICAL) {
        *minimum = *natural = flow(widget, for_size < 0 ? G_MAXINT / 2 : for_size, 0);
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
    /* Centred lines are made as short as they can be, so that the last is no straggler. */
    int shortest = width, needed = flow(widget, width, 0);
    for (int step = width / 2; HD_WRAP_BOX(widget)->centred && step >= 4; step /= 2)
        shortest -= flow(widget, shortest - step, 0) == needed ? step : 0;
    flow(widget, shortest, MAX(width, 1));
}

static GtkSizeRequestMode request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* GtkBox keeps its spacing in the layout manager that this replaces, so the property is taken over. */
static void hd_wrap_box_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    if (id == PROP_CENTRED)
        HD_WRAP_BOX(object)->centred = g_value_get_boolean(value);
    else
        HD_WRAP_BOX(object)->spacing = g_value_get_int(value);
}

static void hd_wrap_box_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
    if (id == PROP_CENTRED)
        g_value_set_boolean(value, HD_WRAP_BOX(object)->centred);
    else
        g_value_set_int(value, HD_WRAP_BOX(object)->spacing);
}

static void hd_wrap_box_class_init(HdWrapBoxClass *klass)
{
    G_OBJECT_CLASS(klass)->set_property = hd_wrap_box_set_property;
    G_OBJECT_CLASS(klass)->get_property = hd_wrap_box_get_property;
    g_object_class_override_property(G_OBJECT_CLASS(klass), PROP_SPACING, "spacing");
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), PROP_CENTRED,
        g_param_spec_boolean("centred", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void hd_wrap_box_init(HdWrapBox *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), gtk_custom_layout_new(request_mode, measure, allocate));
}

GtkWidget *hd_wrap_box_new(int spacing)
{
    return g_object_new(HD_TYPE_WRAP_BOX, "spacing", spacing, NULL);
}
