/* A painting as the bytes of an image file, on any thread. Each fails if Cairo does, as it will without the
 * memory for a large image. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct {
    int width, height; /* in pixels */
    void (*paint)(cairo_t *cr, gconstpointer data);
    gconstpointer data;
} HdPainting;

/* One of the functions below. */
typedef GBytes *(*HdImageFormat)(HdPainting painting, GError **error);

GBytes *hd_image_file_png(HdPainting painting, GError **error);
/* The same painting gives the same bytes. */
GBytes *hd_image_file_svg(HdPainting painting, GError **error);
/* Lossy, and a tenth the size of a PNG. The painting must be opaque. */
GBytes *hd_image_file_webp(HdPainting painting, GError **error);
