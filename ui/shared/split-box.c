#include "split-box.h"

enum { GAP = 14, LEAST_FIRST_WIDTH = 340 };
#define LEAST_SHARE_BELOW 0.4

struct _HdSplitBox {
    GtkWidget parent_instance;
    double share;
};

G_DEFINE_FINAL_TYPE(HdSplitBox, hd_split_box, GTK_TYPE_WIDGET)

static int least(GtkWidget *child, GtkOrientation orientation, int for_size)
{
    int size = 0;
    gtk_widget_measure(child, orientation, for_size, &size, NULL, NULL, NULL);
    return size;
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    int first = least(gtk_widget_get_first_child(widget), orientation, -1);
    int second = least(gtk_widget_get_last_child(widget), orientation, -1);
    *minimum = *natural =
        orientation == GTK_ORIENTATION_HORIZONTAL ? MAX(first, second) : first + GAP + second;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *first = gtk_widget_get_first_child(widget), *second = gtk_widget_get_last_child(widget);
    double share = HD_SPLIT_BOX(widget)->share;
    int beside = MAX(least(second, GTK_ORIENTATION_HORIZONTAL, -1), (int)(share * (width - GAP)));
    int rest = width - GAP - beside;
    GtkAllocation places[] = {{0, 0, width, height}, {0, 0, width, height}};
    if (!gtk_widget_should_layout(second)) {
        gtk_widget_size_allocate(first, &places[0], -1);
        return;
    }
    if (rest >= MAX(least(first, GTK_ORIENTATION_HORIZONTAL, -1), LEAST_FIRST_WIDTH)) {
        gboolean mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
        places[0] = (GtkAllocation){mirrored ? beside + GAP : 0, 0, rest, height};
        places[1] = (GtkAllocation){mirrored ? 0 : rest + GAP, 0, beside, height};
    } else {
        int below = MIN((int)(MAX(share, LEAST_SHARE_BELOW) * height),
                        height - GAP - least(first, GTK_ORIENTATION_VERTICAL, width));
        places[1].height = MAX(below, least(second, GTK_ORIENTATION_VERTICAL, width));
        places[1].y = height - places[1].height;
        places[0].height = places[1].y - GAP;
    }
    gtk_widget_size_allocate(first, &places[0], -1);
    gtk_widget_size_allocate(second, &places[1], -1);
}

static void hd_split_box_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(hd_split_box_parent_class)->dispose(object);
}

static void hd_split_box_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    HD_SPLIT_BOX(object)->share = g_value_get_double(value);
}

static void hd_split_box_class_init(HdSplitBoxClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hd_split_box_dispose;
    G_OBJECT_CLASS(klass)->set_property = hd_split_box_set_property;
    GTK_WIDGET_CLASS(klass)->measure = measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = size_allocate;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), 1,
        g_param_spec_double("share", NULL, NULL, 0, 1, 0, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void hd_split_box_init(HdSplitBox *self)
{
    gtk_widget_set_hexpand(GTK_WIDGET(self), TRUE);
    gtk_widget_set_vexpand(GTK_WIDGET(self), TRUE);
}
