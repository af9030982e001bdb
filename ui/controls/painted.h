/* Cairo's painting as a texture, which GTK can show again without replaying it. */
#pragma once

#include <gtk/gtk.h>

typedef void (*HdPaintFunc)(cairo_t *cr, double width, double height, gpointer data);

/* `scale` is the widget's scale factor. */
GdkTexture *hd_paint_texture(int width, int height, int scale, HdPaintFunc paint, gpointer data);
