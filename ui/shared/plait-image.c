#include "plait-image.h"

#include "job.h"
#include "painted.h"

/* All that a texture depends on. */
typedef struct {
    const HdLook *look;
    HdPictureFlags flags;
    HdTheme theme;
    int width, height, scale;
} Order;

struct _HdPlaitImage {
    GtkWidget parent_instance;
    HdLook *look;
    HdPictureFlags flags;
    Order order;         /* of the texture that it has, or that is coming; all 0 if there is neither */
    GdkTexture *texture; /* so that scrolling and hovering do not replay the painting */
    HdJob *coming;       /* while another thread paints it, from the look */
};

enum { PROP_SIZE = 1, PROP_FLAGS };

G_DEFINE_FINAL_TYPE(HdPlaitImage, hd_plait_image, GTK_TYPE_WIDGET)

static void paint(cairo_t *cr, double width, double height, gpointer data)
{
    const Order *order = data;
    hd_picture_paint(cr, order->look, width, height, order->theme, order->flags);
}

static GdkTexture *texture_for(Order order)
{
    return hd_paint_texture(order.width, order.height, order.scale, paint, &order);
}

static gpointer paint_texture(gpointer order, HdProgress progress, GError **error)
{
    return texture_for(*(Order *)order);
}

static void on_painted(gpointer self, gpointer texture, const GError *error, gpointer order)
{
    HD_PLAIT_IMAGE(self)->texture = texture;
}

static void drop_texture(HdPlaitImage *self)
{
    hd_job_wait(&self->coming);
    g_clear_object(&self->texture);
    self->order = (Order){0};
}

/* Whether a texture must now be painted. */
static gboolean renew_order(HdPlaitImage *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    int least = 0;
    gtk_widget_get_size_request(widget, &least, NULL); /* for one that is painted ahead of its layout */
    Order order = {self->look,
                   self->flags,
                   self->flags & HD_PICTURE_GROUND ? HD_THEME_DARK : hd_current_theme(),
                   MAX(gtk_widget_get_width(widget), least),
                   MAX(gtk_widget_get_height(widget), least),
                   gtk_widget_get_scale_factor(widget)};
    if (order.theme == self->order.theme && order.width == self->order.width &&
        order.height == self->order.height && order.scale == self->order.scale)
        return FALSE;
    drop_texture(self);
    if (order.look && order.width > 0 && order.height > 0)
        self->order = order;
    return self->order.look != NULL;
}

void hd_plait_image_paint_ahead(HdPlaitImage *self)
{
    static const HdJobKind painting = {paint_texture, on_painted};
    if (renew_order(self))
        hd_job_start(&self->coming, &painting, self, &self->order);
}

static void hd_plait_image_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HdPlaitImage *self = HD_PLAIT_IMAGE(widget);
    if (renew_order(self))
        self->texture = texture_for(self->order);
    hd_job_wait(&self->coming);
    if (self->texture)
        hd_snapshot_painted(snapshot, widget, self->texture,
                            &GRAPHENE_RECT_INIT(0, 0, self->order.width, self->order.height));
}

static void hd_plait_image_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    HdPlaitImage *self = HD_PLAIT_IMAGE(object);
    if (id == PROP_SIZE)
        gtk_widget_set_size_request(GTK_WIDGET(self), g_value_get_int(value), g_value_get_int(value));
    else
        self->flags = g_value_get_uint(value);
}

static void hd_plait_image_dispose(GObject *object)
{
    HdPlaitImage *self = HD_PLAIT_IMAGE(object);
    drop_texture(self);
    g_clear_pointer(&self->look, hd_look_free);
    G_OBJECT_CLASS(hd_plait_image_parent_class)->dispose(object);
}

static void hd_plait_image_class_init(HdPlaitImageClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags once = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
    object_class->set_property = hd_plait_image_set_property;
    object_class->dispose = hd_plait_image_dispose;
    g_object_class_install_property(object_class, PROP_SIZE,
                                    g_param_spec_int("size", NULL, NULL, 0, G_MAXINT, 44, once));
    g_object_class_install_property(
        object_class, PROP_FLAGS,
        g_param_spec_uint("flags", NULL, NULL, 0, G_MAXUINT, HD_PICTURE_SMALL, once));
    GTK_WIDGET_CLASS(klass)->snapshot = hd_plait_image_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "plaitimage");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void hd_plait_image_init(HdPlaitImage *self)
{
    hd_widget_follow_theme(GTK_WIDGET(self));
}

GtkWidget *hd_plait_image_new(int size, HdPictureFlags flags)
{
    return g_object_new(HD_TYPE_PLAIT_IMAGE, "size", size, "flags", flags, NULL);
}

void hd_plait_image_take_look(HdPlaitImage *self, HdLook *look)
{
    g_autoptr(HdLook) old = self->look;
    hd_job_wait(&self->coming);
    self->look = look;
    if (old && look && hd_look_equal(old, look))
        return;
    drop_texture(self);
    hd_widget_set_label(self, look && look->name ? look->name : "");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
