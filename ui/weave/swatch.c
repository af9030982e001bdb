#include "swatch.h"

#include "painted.h"
#include "paths.h"
#include "picture.h"
#include "shapes.h"
#include "widgets.h"

#define NEUTRAL 0x767c96

typedef enum { SPOOL, OUTLINE, ROLE } Kind;

struct _HdSwatch {
    GtkWidget parent_instance;
    Kind kind;
    guint32 colour;
    char *text; /* the texture or the outline */
    HdRole role;
    GdkTexture *texture;
};

G_DEFINE_FINAL_TYPE(HdSwatch, hd_swatch, GTK_TYPE_WIDGET)

/* Strands would be a blur at this size, so a silhouette is one bold line. */
static void paint_outline(cairo_t *cr, const char *outline, double size)
{
    g_autoptr(GArray) given = hd_paths_parse(outline);
    g_autoptr(GArray) paths = given ? g_steal_pointer(&given) : hd_paths_parse(HD_RING_OUTLINE);
    cairo_translate(cr, size / 2, size / 2);
    cairo_scale(cr, size / 2, size / 2);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < paths->len; i++) {
        const HdPath *path = &g_array_index(paths, HdPath, i);
        if (path->core)
            continue;
        hd_path_trace(cr, path);
        hd_colour_use(cr, hd_colour_fade(hd_theme_ink(HD_THEME_DARK), path->closed ? 0.16 : 0));
        cairo_fill_preserve(cr);
        hd_colour_use(cr, hd_theme_ink(HD_THEME_DARK));
        cairo_set_line_width(cr, MAX(0.09, 1.1 * hd_path_widest(path)));
        cairo_stroke(cr);
    }
}

static void paint(cairo_t *cr, double width, double height, gpointer data)
{
    const HdSwatch *self = data;
    HdThreadLook threads[] = {{.colour = self->colour, .thickness = 1, .role = self->role},
                              {.colour = NEUTRAL, .thickness = 0.6}};
    if (self->kind == SPOOL)
        hd_picture_paint_spool(cr, &(HdOption){.colour = self->colour, .texture = self->text}, width,
                               HD_THEME_DARK);
    else if (self->kind == OUTLINE)
        paint_outline(cr, self->text, width);
    else
        hd_picture_paint(cr, &(HdLook){.n_threads = 2, .threads = threads}, width, height, HD_THEME_DARK,
                         HD_PICTURE_SMALL);
}

static void hd_swatch_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HdSwatch *self = HD_SWATCH(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    int side = MIN(width, height), scale = gtk_widget_get_scale_factor(widget);
    if (side < 1)
        return;
    if (self->texture && gdk_texture_get_width(self->texture) != side * scale)
        g_clear_object(&self->texture);
    if (!self->texture)
        self->texture = hd_paint_texture(side, side, scale, paint, self);
    int left = (width - side) / 2, top = (height - side) / 2;
    hd_snapshot_painted(snapshot, widget, self->texture, &GRAPHENE_RECT_INIT(left, top, side, side));
}

static void hd_swatch_finalize(GObject *object)
{
    HdSwatch *self = HD_SWATCH(object);
    g_free(self->text);
    g_clear_object(&self->texture);
    G_OBJECT_CLASS(hd_swatch_parent_class)->finalize(object);
}

static void hd_swatch_class_init(HdSwatchClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_swatch_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = hd_swatch_snapshot;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "swatch");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void hd_swatch_init(HdSwatch *self)
{
}

GtkWidget *hd_swatch_new(void)
{
    return g_object_new(HD_TYPE_SWATCH, NULL);
}

static void show(HdSwatch *self, Kind kind, guint32 colour, const char *text, HdRole role)
{
    if (self->kind == kind && self->colour == colour && g_strcmp0(self->text, text) == 0 &&
        self->role == role)
        return;
    g_free(self->text);
    self->kind = kind;
    self->colour = colour;
    self->text = g_strdup(text);
    self->role = role;
    g_clear_object(&self->texture);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void hd_swatch_show_spool(HdSwatch *self, guint32 colour, const char *texture)
{
    show(self, SPOOL, colour, texture, HD_ROLE_WOVEN);
}

void hd_swatch_show_outline(HdSwatch *self, const char *outline)
{
    show(self, OUTLINE, 0, outline, HD_ROLE_WOVEN);
}

void hd_swatch_show_role(HdSwatch *self, HdRole role, guint32 colour)
{
    show(self, ROLE, colour, NULL, role);
}
