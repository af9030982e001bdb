#include "strips.h"

#include "parallel.h"

enum { MOST_STRIPS = 4 };

typedef struct {
    cairo_surface_t *surface;
    const HdStage *stage;
    const HdManner *manner;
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

static void paint_strip(guint index, gpointer strips)
{
    const Strip *strip = (const Strip *)strips + index;
    cairo_t *cr = cairo_create(strip->surface);
    hd_stage_paint(cr, strip->stage, strip->manner);
    cairo_destroy(cr);
    cairo_surface_destroy(strip->surface);
}

cairo_surface_t *hd_strips_make_backdrop(cairo_t *cr, const HdStage *stage, const HdManner *manner)
{
    cairo_surface_t *image = cairo_get_target(cr);
    cairo_surface_t *backdrop = cairo_image_surface_create(cairo_image_surface_get_format(image),
                                                           cairo_image_surface_get_width(image),
                                                           cairo_image_surface_get_height(image));
    HdPoint scale = {1, 1};
    cairo_surface_get_device_scale(image, &scale.x, &scale.y);
    cairo_surface_set_device_scale(backdrop, scale.x, scale.y);
    cairo_t *own = cairo_create(backdrop);
    hd_colour_use(own, hd_theme_ground(manner->theme));
    cairo_paint(own);
    hd_stage_paint_glow(own, stage, manner);
    cairo_destroy(own);
    return backdrop;
}

void hd_strips_paint(cairo_t *cr, const HdStage *stage, const HdManner *manner, cairo_surface_t *backdrop)
{
    cairo_surface_t *image = cairo_get_target(cr);
    int height = cairo_image_surface_get_height(image), n = (int)MIN(g_get_num_processors(), MOST_STRIPS);
    if (!cairo_image_surface_get_data(image))
        return;

    cairo_save(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_set_source_surface(cr, backdrop, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);

    HdStage nameless = *stage;
    nameless.named = FALSE;
    nameless.backed = TRUE;
    Strip strips[MOST_STRIPS] = {0};
    cairo_surface_flush(image);
    for (int i = 0; i < n; i++)
        strips[i] = (Strip){rows_of(image, height * i / n, height * (i + 1) / n), &nameless, manner};
    hd_parallel((guint)n, paint_strip, strips);
    cairo_surface_mark_dirty(image);
}
