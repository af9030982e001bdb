/* Cairo's painting as a texture, which GTK can show again without replaying it. */
#pragma once

#include <gtk/gtk.h>

typedef void (*HdPaintFunc)(cairo_t *cr, double width, double height, gpointer data);

/* `scale` is the widget's scale factor. */
GdkTexture *hd_paint_texture(int width, int height, int scale, HdPaintFunc paint, gpointer data);
/* Shows a texture that was made that way, in a snapshot of `widget`. */
void hd_snapshot_painted(GtkSnapshot *snapshot, GtkWidget *widget, GdkTexture *texture,
                         const graphene_rect_t *bounds);
