#include "strips.h"

enum { MOST_STRIPS = 4 };

typedef struct {
    cairo_surface_t *surface;
    const HdStage *stage;
    const HdManner *manner;
    GThread *thread;
} Strip;

/* Some rows of an image, with the image's own coordinates. */
static cairo_surface_t *rows_of(cairo_surface_t *image, int top, int bottom)
{
    int stride = cairo_image_surface_get_stride(image);
    cairo_surface_t *rows = cairo_image_surface_create_for_data(
        cairo_image_surface_get_data(image) + (gssize)top * stride, cairo_image_surface_get_format(image),
        cairo_image_surface_get_width(image), bottom - top, stride);
    HdPoint scale = {1, 1};
    cairo_surface_get_device_scale(image, &scale.x, &scale.y);
    cairo_surface_set_device_scale(rows, scale.x, scale.y);
    cairo_surface_set_device_offset(rows, 0, -top);
    return rows;
}

static gpointer paint_strip(gpointer data)
{
    const Strip *strip = data;
    cairo_t *cr = cairo_create(strip->surface);
    hd_colour_use(cr, hd_theme_ground(strip->manner->theme));
    cairo_paint(cr);
    hd_stage_paint(cr, strip->stage, strip->manner);
    cairo_destroy(cr);
    cairo_surface_destroy(strip->surface);
    return NULL;
}

void hd_strips_paint(cairo_t *cr, const HdStage *stage, const HdManner *manner)
{
    cairo_surface_t *image = cairo_get_target(cr);
    int height = cairo_image_surface_get_height(image), n = (int)MIN(g_get_num_processors(), MOST_STRIPS);
    if (!cairo_image_surface_get_data(image))
        return;

    /* Each new thread would have to load the fonts again, so the name is left until afterwards. */
    HdStage nameless = *stage;
    nameless.named = FALSE;
    Strip strips[MOST_STRIPS] = {0};
    cairo_surface_flush(image);
    for (int i = n - 1; i >= 0; i--) {
        strips[i] = (Strip){rows_of(image, height * i / n, height * (i + 1) / n), &nameless, manner};
        if (i > 0)
            strips[i].thread = g_thread_new("strip", paint_strip, &strips[i]);
        else
            paint_strip(&strips[i]);
    }
    for (int i = 1; i < n; i++)
        g_thread_join(strips[i].thread);
    cairo_surface_mark_dirty(image);
    hd_stage_paint_name(cr, stage, manner->theme);
}
