#include "turn-box.h"

struct _HdTurnBox {
    GtkWidget parent_instance;
    int turns_below, spacing;
    gboolean homogeneous;
};

G_DEFINE_FINAL_TYPE(HdTurnBox, hd_turn_box, GTK_TYPE_WIDGET)

enum { PROP_TURNS_BELOW = 1, PROP_SPACING, PROP_HOMOGENEOUS };

#define SIZE_AT(sizes, i) (&g_array_index(sizes, GtkRequestedSize, i))

/* What each child asks for along `orientation`. */
static GArray *ask(HdTurnBox *self, GtkOrientation orientation, int for_size, GtkRequestedSize *sum)
{
    GArray *sizes = g_array_new(FALSE, FALSE, sizeof(GtkRequestedSize));
    *sum = (GtkRequestedSize){0};
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
         child = gtk_widget_get_next_sibling(child)) {
        GtkRequestedSize size = {child};
        if (!gtk_widget_should_layout(child))
            continue;
        gtk_widget_measure(child, orientation, for_size, &size.minimum_size, &size.natural_size, NULL, NULL);
        sum->minimum_size += size.minimum_size + (sizes->len ? self->spacing : 0);
        sum->natural_size += size.natural_size + (sizes->len ? self->spacing : 0);
        g_array_append_val(sizes, size);
    }
    return sizes;
}

/* Leaves what each child gets in its minimum_size. */
static void share_out(GArray *sizes, GtkOrientation orientation, int spare)
{
    int expanding = 0;
    spare = gtk_distribute_natural_allocation(MAX(spare, 0), sizes->len, (GtkRequestedSize *)sizes->data);
    for (guint i = 0; i < sizes->len; i++)
        expanding += gtk_widget_compute_expand(SIZE_AT(sizes, i)->data, orientation);
    for (guint i = 0; i < sizes->len; i++)
        if (expanding > 0 && gtk_widget_compute_expand(SIZE_AT(sizes, i)->data, orientation))
            SIZE_AT(sizes, i)->minimum_size += spare / expanding;
}

/* The children's widths in a row, or NULL if it must be a column. */
static GArray *row_widths(HdTurnBox *self, int width)
{
    GtkRequestedSize sum;
    g_autoptr(GArray) sizes = ask(self, GTK_ORIENTATION_HORIZONTAL, -1, &sum);
    if (sizes->len == 0 || width < MAX(sum.minimum_size, self->turns_below))
        return NULL;
    int each = (width + self->spacing) / (int)sizes->len - self->spacing;
    for (guint i = 0; self->homogeneous && i < sizes->len; i++) {
        if (SIZE_AT(sizes, i)->minimum_size > each)
            return NULL;
        SIZE_AT(sizes, i)->minimum_size = each;
    }
    if (!self->homogeneous)
        share_out(sizes, GTK_ORIENTATION_HORIZONTAL, width - sum.minimum_size);
    return g_steal_pointer(&sizes);
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                    int *minimum_baseline, int *natural_baseline)
{
    HdTurnBox *self = HD_TURN_BOX(widget);
    gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
    GtkRequestedSize sum;
    g_autoptr(GArray) row = across ? NULL : row_widths(self, for_size < 0 ? G_MAXINT16 : for_size);
    if (row) {
        for (guint i = 0; i < row->len; i++) {
            gtk_widget_measure(SIZE_AT(row, i)->data, orientation, SIZE_AT(row, i)->minimum_size,
                               &sum.minimum_size, &sum.natural_size, NULL, NULL);
            *minimum = MAX(*minimum, sum.minimum_size);
            *natural = MAX(*natural, sum.natural_size);
        }
        return;
    }
    g_autoptr(GArray) sizes = ask(self, orientation, across ? -1 : for_size, &sum);
    for (guint i = 0; i < sizes->len; i++)
        *minimum = across ? MAX(*minimum, SIZE_AT(sizes, i)->minimum_size) : sum.minimum_size;
    *natural = sum.natural_size;
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    HdTurnBox *self = HD_TURN_BOX(widget);
    g_autoptr(GArray) sizes = row_widths(self, width);
    gboolean is_row = sizes != NULL, mirrored = gtk_widget_get_direction(widget) == GTK_TEXT_DIR_RTL;
    if (!is_row) {
        GtkRequestedSize sum;
        sizes = ask(self, GTK_ORIENTATION_VERTICAL, width, &sum);
        share_out(sizes, GTK_ORIENTATION_VERTICAL, height - sum.minimum_size);
    }
    int at = 0;
    for (guint i = 0; i < sizes->len; i++) {
        int size = SIZE_AT(sizes, i)->minimum_size;
        GtkAllocation place = is_row ? (GtkAllocation){mirrored ? width - at - size : at, 0, size, height}
                                     : (GtkAllocation){0, at, width, size};
        gtk_widget_size_allocate(SIZE_AT(sizes, i)->data, &place, -1);
        at += size + self->spacing;
    }
}

static void compute_expand(GtkWidget *widget, gboolean *across, gboolean *down)
{
    *across = *down = FALSE;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        *across |= gtk_widget_compute_expand(child, GTK_ORIENTATION_HORIZONTAL);
        *down |= gtk_widget_compute_expand(child, GTK_ORIENTATION_VERTICAL);
    }
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void hd_turn_box_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    HdTurnBox *self = HD_TURN_BOX(object);
    if (id == PROP_HOMOGENEOUS)
        self->homogeneous = g_value_get_boolean(value);
    else
        *(id == PROP_SPACING ? &self->spacing : &self->turns_below) = g_value_get_int(value);
}

static void hd_turn_box_dispose(GObject *object)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    G_OBJECT_CLASS(hd_turn_box_parent_class)->dispose(object);
}

static void hd_turn_box_class_init(HdTurnBoxClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
    object_class->set_property = hd_turn_box_set_property;
    object_class->dispose = hd_turn_box_dispose;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    widget_class->compute_expand = compute_expand;
    widget_class->measure = measure;
    widget_class->size_allocate = size_allocate;
    widget_class->get_request_mode = get_request_mode;
    g_object_class_install_property(object_class, PROP_TURNS_BELOW,
                                    g_param_spec_int("turns-below", NULL, NULL, 0, G_MAXINT, 0, flags));
    g_object_class_install_property(object_class, PROP_SPACING,
                                    g_param_spec_int("spacing", NULL, NULL, 0, G_MAXINT, 0, flags));
    g_object_class_install_property(object_class, PROP_HOMOGENEOUS,
                                    g_param_spec_boolean("homogeneous", NULL, NULL, FALSE, flags));
}

static void hd_turn_box_init(HdTurnBox *self)
{
}
