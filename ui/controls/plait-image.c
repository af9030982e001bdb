#include "plait-image.h"

#include "painted.h"

struct _HdPlaitImage {
    GtkWidget parent_instance;
    HdLook *look;
    HdPictureFlags flags;
    GdkTexture *texture; /* so that scrolling and hovering do not replay the painting */
    HdTheme texture_theme;
};

enum { PROP_SIZE = 1, PROP_FLAGS };

G_DEFINE_FINAL_TYPE(HdPlaitImage, hd_plait_image, GTK_TYPE_WIDGET)

static void paint(cairo_t *cr, double width, double height, gpointer data)
{
    const HdPlaitImage *self = data;
    hd_picture_paint(cr, self->look, width, height, self->texture_theme, self->flags);
}

static void hd_plait_image_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HdPlaitImage *self = HD_PLAIT_IMAGE(widget);
    int width = gtk_widget_get_width(widget);
    int height = gtk_widget_get_height(widget);
    int scale = gtk_widget_get_scale_factor(widget);
    HdTheme theme = self->flags & HD_PICTURE_GROUND ? HD_THEME_DARK : hd_current_theme();
    if (!self->look || width < 1 || height < 1)
        return;

    if (self->texture &&
        (self->texture_theme != theme || gdk_texture_get_width(self->texture) != width * scale ||
         gdk_texture_get_height(self->texture) != height * scale))
        g_clear_object(&self->texture);
    self->texture_theme = theme;
    if (!self->texture)
        self->texture = hd_paint_texture(width, height, scale, paint, self);
    hd_snapshot_painted(snapshot, widget, self->texture, &GRAPHENE_RECT_INIT(0, 0, width, height));
}

static void hd_plait_image_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    HdPlaitImage *self = HD_PLAIT_IMAGE(object);
    if (id == PROP_SIZE)
        gtk_widget_set_size_request(GTK_WIDGET(self), g_value_get_int(value), g_value_get_int(value));
    else
        self->flags = g_value_get_uint(value);
}

static void hd_plait_image_finalize(GObject *object)
{
    HdPlaitImage *self = HD_PLAIT_IMAGE(object);
    g_clear_pointer(&self->look, hd_look_free);
    g_clear_object(&self->texture);
    G_OBJECT_CLASS(hd_plait_image_parent_class)->finalize(object);
}

static void hd_plait_image_class_init(HdPlaitImageClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GParamFlags once = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;
    object_class->set_property = hd_plait_image_set_property;
    object_class->finalize = hd_plait_image_finalize;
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
    self->look = look;
    if (old && look && hd_look_equal(old, look))
        return;
    g_clear_object(&self->texture);
    hd_widget_set_label(self, look && look->name ? look->name : "");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
