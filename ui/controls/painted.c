#include "painted.h"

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
    return gdk_memory_texture_new(width * scale, height * scale, GDK_MEMORY_DEFAULT, pixels, stride);
}
