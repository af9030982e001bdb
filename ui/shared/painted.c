#include "painted.h"

#define SURFACE_KEY "hd-surface"

GdkTexture *hd_paint_texture(int width, int height, int scale, HdPaintFunc paint, gpointer data)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(surface, scale, scale);
    cairo_t *cr = cairo_create(surface);
    paint(cr, width, height, data);
    cairo_destroy(cr);
    cairo_surface_flush(surface);

    gsize stride = (gsize)cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * height * scale,
                                   (GDestroyNotify)cairo_surface_destroy, surface);
    GdkTexture *texture =
        gdk_memory_texture_new(width * scale, height * scale, GDK_MEMORY_DEFAULT, pixels, stride);
    g_object_set_data(G_OBJECT(texture), SURFACE_KEY, surface);
    return texture;
}

/* GTK 4.8's software renderer takes a texture through floats and back at every frame, which for the canvas
 * takes milliseconds. It is given the surface instead. */
void hd_snapshot_painted(GtkSnapshot *snapshot, GtkWidget *widget, GdkTexture *texture,
                         const graphene_rect_t *bounds)
{
    if (!GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)))) {
        gtk_snapshot_append_texture(snapshot, texture, bounds);
        return;
    }
    cairo_surface_t *surface = g_object_get_data(G_OBJECT(texture), SURFACE_KEY);
    double scale = 1;
    cairo_surface_get_device_scale(surface, &scale, NULL);
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, bounds);
    cairo_translate(cr, bounds->origin.x, bounds->origin.y);
    cairo_scale(cr, bounds->size.width * scale / gdk_texture_get_width(texture),
                bounds->size.height * scale / gdk_texture_get_height(texture));
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
}
