#include "strips.h"

#include "parallel.h"

enum { MOST_STRIPS = 4 };

typedef void (*Painter)(cairo_t *cr, const HdStage *stage, const HdManner *manner);

typedef struct {
    cairo_surface_t *surface;
    cairo_surface_t *backdrop; /* the same rows of it, or NULL */
    Painter paint;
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
    if (strip->backdrop)
        cairo_set_source_surface(cr, strip->backdrop, 0, 0);
    else
        hd_colour_use(cr, hd_theme_ground(strip->manner->theme));
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    strip->paint(cr, strip->stage, strip->manner);
    cairo_destroy(cr);
    cairo_surface_destroy(strip->surface);
    cairo_surface_destroy(strip->backdrop);
}

static void paint_strips(Strip whole)
{
    int height = cairo_image_surface_get_height(whole.surface),
        n = (int)MIN(g_get_num_processors(), MOST_STRIPS);
    if (!cairo_image_surface_get_data(whole.surface))
        return;
    Strip strips[MOST_STRIPS] = {0};
    cairo_surface_flush(whole.surface);
    for (int i = 0; i < n; i++) {
        int top = height * i / n, bottom = height * (i + 1) / n;
        strips[i] = whole;
        strips[i].surface = rows_of(whole.surface, top, bottom);
        strips[i].backdrop = whole.backdrop ? rows_of(whole.backdrop, top, bottom) : NULL;
    }
    hd_parallel((guint)n, paint_strip, strips);
    cairo_surface_mark_dirty(whole.surface);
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
    paint_strips((Strip){backdrop, NULL, hd_stage_paint_glow, stage, manner});
    return backdrop;
}

void hd_strips_paint(cairo_t *cr, const HdStage *stage, const HdManner *manner, cairo_surface_t *backdrop)
{
    HdStage nameless = *stage;
    nameless.named = FALSE;
    nameless.backed = TRUE;
    paint_strips((Strip){cairo_get_target(cr), cairo_image_surface_get_data(backdrop) ? backdrop : NULL,
                         hd_stage_paint, &nameless, manner});
}
