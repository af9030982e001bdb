/* Each edge leaves, in every pixel that it crosses, how much the covered share changes there. Summing along a
 * row then gives each pixel's exact cover. */
#include "filler.h"

/* In pixels. No part of a plait comes near it at any zoom. */
#define FARTHEST 1e5

/* A curve is cut into lines of about so many pixels. */
enum { LINE_PIXELS = 7, MOST_LINES = 8 };

typedef struct {
    HdPoint at;
    gboolean opens;
} Corner;

/* The columns of a row that edges have touched. */
typedef struct {
    int first, last;
} Span;

struct HdFiller {
    cairo_t *cr;
    cairo_surface_t *image; /* NULL if Cairo does the filling */
    cairo_rectangle_int_t clip, box;
    cairo_matrix_t device; /* from the device's space to pixels */
    double pixel;
    gboolean is_open;
    Corner *corners;
    guint n_corners, room;
    float *changes; /* a row for each of the box's, two columns wider, and all 0 between shapes */
    gsize n_changes;
    Span *spans;
};

double hd_pixel_size(cairo_t *cr)
{
    HdPoint unit = {1, 0}, scale = {1, 1};
    cairo_user_to_device_distance(cr, &unit.x, &unit.y);
    cairo_surface_get_device_scale(cairo_get_target(cr), &scale.x, &scale.y);
    return 1 / MAX(hd_point_length(unit) * scale.x, 1e-6);
}

static gboolean find_clip(HdFiller *filler, cairo_surface_t *image)
{
    cairo_matrix_t *device = &filler->device;
    cairo_surface_get_device_scale(image, &device->xx, &device->yy);
    cairo_surface_get_device_offset(image, &device->x0, &device->y0);
    cairo_save(filler->cr);
    cairo_identity_matrix(filler->cr);
    cairo_rectangle_list_t *list = cairo_copy_clip_rectangle_list(filler->cr);
    cairo_restore(filler->cr);
    gboolean is_plain = list->status == CAIRO_STATUS_SUCCESS && list->num_rectangles == 1;
    cairo_rectangle_t clip = is_plain ? list->rectangles[0] : (cairo_rectangle_t){0};
    cairo_rectangle_list_destroy(list);
    cairo_matrix_transform_point(device, &clip.x, &clip.y);
    int left = MAX((int)lround(clip.x), 0), top = MAX((int)lround(clip.y), 0);
    int right = MIN((int)lround(clip.x + clip.width * device->xx), cairo_image_surface_get_width(image));
    int bottom = MIN((int)lround(clip.y + clip.height * device->yy), cairo_image_surface_get_height(image));
    filler->clip = (cairo_rectangle_int_t){left, top, right - left, bottom - top};
    return right > left && bottom > top;
}

HdFiller *hd_filler_new(cairo_t *cr)
{
    HdFiller *filler = g_new0(HdFiller, 1);
    cairo_surface_t *target = cairo_get_group_target(cr);
    filler->cr = cr;
    if (cairo_surface_get_type(target) != CAIRO_SURFACE_TYPE_IMAGE || !cairo_image_surface_get_data(target) ||
        cairo_image_surface_get_format(target) > CAIRO_FORMAT_RGB24 || !find_clip(filler, target))
        return filler;
    /* Cairo takes an image that it has not painted on to be blank. */
    cairo_surface_flush(target);
    cairo_surface_mark_dirty(target);
    filler->image = target;
    filler->pixel = hd_pixel_size(cr);
    filler->spans = g_new(Span, filler->clip.height);
    return filler;
}

void hd_filler_free(HdFiller *filler)
{
    g_free(filler->corners);
    g_free(filler->changes);
    g_free(filler->spans);
    g_free(filler);
}

void hd_filler_line_to(HdFiller *filler, HdPoint to)
{
    if (!filler->image) {
        (filler->is_open ? cairo_line_to : cairo_move_to)(filler->cr, to.x, to.y);
    } else {
        if (filler->n_corners == filler->room)
            filler->corners = g_renew(Corner, filler->corners, filler->room = 2 * filler->room + 256);
        filler->corners[filler->n_corners++] = (Corner){to, !filler->is_open};
    }
    filler->is_open = TRUE;
}

void hd_filler_curve_to(HdFiller *filler, HdPoint a, HdPoint b, HdPoint to)
{
    if (!filler->image) {
        cairo_curve_to(filler->cr, a.x, a.y, b.x, b.y, to.x, to.y);
        return;
    }
    HdPoint from = filler->corners[filler->n_corners - 1].at;
    int n =
        (int)MIN(1 + (fabs(to.x - from.x) + fabs(to.y - from.y)) / filler->pixel / LINE_PIXELS, MOST_LINES);
    for (int i = 1; i <= n; i++) {
        double t = (double)i / n;
        HdPoint middle = hd_point_lerp(a, b, t);
        hd_filler_line_to(filler, hd_point_lerp(hd_point_lerp(hd_point_lerp(from, a, t), middle, t),
                                                hd_point_lerp(middle, hd_point_lerp(b, to, t), t), t));
    }
}

void hd_filler_close(HdFiller *filler)
{
    if (!filler->image)
        cairo_close_path(filler->cr);
    filler->is_open = FALSE;
}

/* Pixels */

/* A stretch of an edge that stays within one row, from `left` to `right`, and falls by `drop`. */
static inline void add_stretch(float *changes, Span *span, float left, float right, float drop)
{
    int first = (int)left, last = (int)right;
    span->first = MIN(span->first, first);
    span->last = MAX(span->last, last + 1);
    if (first == last) {
        float beyond = drop * ((left + right) / 2 - (float)first);
        changes[first] += drop - beyond;
        changes[first + 1] += beyond;
        return;
    }
    float slope = drop / (right - left), head = (float)first + 1 - left, tail = right - (float)last;
    float beyond = slope * head * (1 - head / 2);
    changes[first] += slope * head - beyond;
    for (int x = first + 1; x < last; x++) {
        changes[x] += beyond + slope / 2;
        beyond = slope / 2;
    }
    changes[last] += beyond + slope * tail * (1 - tail / 2);
    changes[last + 1] += slope * tail * tail / 2;
}

/* The same for one that may pass out of the box. What lies to either side counts as on its border. */
static void add_clipped_stretch(float *changes, Span *span, float left, float right, float drop, float width)
{
    float from = CLAMP(left, 0, width), to = CLAMP(right, 0, width);
    float before = right <= 0 ? 1 : left < 0 ? left / (left - right) : 0;
    float after = left >= width ? 1 : right > width ? (right - width) / (right - left) : 0;
    add_stretch(changes, span, from, from, drop * before);
    add_stretch(changes, span, from, to, drop * (1 - before - after));
    add_stretch(changes, span, to, to, drop * after);
}

static void add_edge(HdFiller *filler, HdPoint a, HdPoint b)
{
    HdPoint high = a.y < b.y ? a : b, low = a.y < b.y ? b : a;
    float top = (float)MAX(high.y, 0), bottom = (float)MIN(low.y, filler->box.height);
    if (top >= bottom)
        return;
    float sign = a.y < b.y ? 1 : -1, width = (float)filler->box.width;
    float slant = (float)(low.x - high.x) / MAX((float)(low.y - high.y), 1e-6F);
    float x = (float)(high.x + slant * (top - high.y));
    int row = (int)top, stride = filler->box.width + 2;
    float *changes = filler->changes + row * stride;
    for (Span *span = filler->spans + row; top < bottom; span++, changes += stride, row++) {
        float end = MIN((float)(row + 1), bottom), next = x + slant * (end - top);
        float left = MIN(x, next), right = MAX(x, next);
        if (left >= 0 && right <= width)
            add_stretch(changes, span, left, right, sign * (end - top));
        else
            add_clipped_stretch(changes, span, left, right, sign * (end - top), width);
        top = end;
        x = next;
    }
}

/* Puts the corners into pixels from the corner of their box. Returns whether any of it is in view. */
static gboolean place_corners(HdFiller *filler, cairo_matrix_t *matrix)
{
    HdPoint low = {FARTHEST, FARTHEST}, high = {-FARTHEST, -FARTHEST};
    cairo_get_matrix(filler->cr, matrix);
    cairo_matrix_multiply(matrix, matrix, &filler->device);
    for (guint i = 0; i < filler->n_corners; i++) {
        HdPoint *at = &filler->corners[i].at;
        *at = (HdPoint){matrix->xx * at->x + matrix->xy * at->y + matrix->x0,
                        matrix->yx * at->x + matrix->yy * at->y + matrix->y0};
        if (!(fabs(at->x) + fabs(at->y) < FARTHEST))
            return FALSE;
        low = (HdPoint){MIN(low.x, at->x), MIN(low.y, at->y)};
        high = (HdPoint){MAX(high.x, at->x), MAX(high.y, at->y)};
    }
    cairo_rectangle_int_t clip = filler->clip, *box = &filler->box;
    box->x = MAX((int)low.x, clip.x);
    box->y = MAX((int)low.y, clip.y);
    box->width = MIN((int)high.x + 1, clip.x + clip.width) - box->x;
    box->height = MIN((int)high.y + 1, clip.y + clip.height) - box->y;
    for (guint i = 0; i < filler->n_corners; i++)
        filler->corners[i].at = hd_point_minus(filler->corners[i].at, (HdPoint){box->x, box->y});
    return box->width > 0 && box->height > 0;
}

static void add_edges(HdFiller *filler)
{
    const Corner *corners = filler->corners;
    gsize size = (gsize)(filler->box.width + 2) * filler->box.height;
    if (size > filler->n_changes) {
        g_free(filler->changes);
        filler->changes = g_new0(float, filler->n_changes = 2 * size);
    }
    for (int row = 0; row < filler->box.height; row++)
        filler->spans[row] = (Span){G_MAXINT, -1};
    for (guint i = 0, start = 0; i < filler->n_corners; i++) {
        start = corners[i].opens ? i : start;
        add_edge(filler, corners[i].at,
                 corners[i + 1 < filler->n_corners && !corners[i + 1].opens ? i + 1 : start].at);
    }
}

/* `share` is out of 256. Two channels are worked out at a time. */
static inline guint32 mix(guint32 under, guint32 opaque, guint32 share)
{
    guint32 even = (opaque & 0xff00ff) * share + (under & 0xff00ff) * (256 - share) + 0x800080;
    guint32 odd = (opaque >> 8 & 0xff00ff) * share + (under >> 8 & 0xff00ff) * (256 - share) + 0x800080;
    return (even >> 8 & 0xff00ff) | (odd & 0xff00ff00);
}

static float strength_at(const HdRamp *ramp, float along)
{
    float place = CLAMP(along, 0, 0.9999F) * (float)(ramp->n - 1);
    return (float)hd_lerp(ramp->strengths[(int)place], ramp->strengths[(int)place + 1],
                          place - (float)(int)place);
}

static void fill_pixels(HdFiller *filler, HdColour colour, const HdRamp *ramp)
{
    cairo_matrix_t matrix;
    if (!place_corners(filler, &matrix))
        return;
    add_edges(filler);
    cairo_rectangle_int_t box = filler->box;
    HdPoint from = ramp ? ramp->from : (HdPoint){0}, way = ramp ? hd_point_minus(ramp->to, from) : from;
    cairo_matrix_transform_point(&matrix, &from.x, &from.y);
    cairo_matrix_transform_distance(&matrix, &way.x, &way.y);
    way = hd_point_along((HdPoint){0, 0}, way, 1 / MAX(hd_point_dot(way, way), 1e-9));

    guint32 opaque = 0xffU << 24 | (guint32)(CLAMP(colour.r, 0, 1) * 255 + 0.499) << 16 |
                     (guint32)(CLAMP(colour.g, 0, 1) * 255 + 0.499) << 8 |
                     (guint32)(CLAMP(colour.b, 0, 1) * 255 + 0.499);
    float most = (float)CLAMP(colour.a, 0, 1) * 256.5F;
    guchar *data = cairo_image_surface_get_data(filler->image);
    gsize stride = (gsize)cairo_image_surface_get_stride(filler->image);
    for (int row = 0; row < box.height; row++) {
        guint32 *pixels = (guint32 *)(data + (box.y + row) * stride) + box.x;
        float *changes = filler->changes + row * (box.width + 2), cover = 0;
        float along =
            (float)hd_point_dot(hd_point_minus((HdPoint){box.x + 0.5, box.y + row + 0.5}, from), way);
        int x = filler->spans[row].first, last = filler->spans[row].last;
        for (int end = MIN(last + 1, box.width); x < end; x++) {
            cover += changes[x];
            changes[x] = 0;
            float share = MIN(fabsf(cover), 1) * most;
            if (ramp)
                share *= strength_at(ramp, along + (float)way.x * (float)x);
            pixels[x] = share >= 256 ? opaque : mix(pixels[x], opaque, (guint32)(int)share);
        }
        changes[box.width] = changes[box.width + 1] = 0;
    }
}

static void use_ramp(cairo_t *cr, HdColour colour, const HdRamp *ramp)
{
    cairo_pattern_t *pattern =
        cairo_pattern_create_linear(ramp->from.x, ramp->from.y, ramp->to.x, ramp->to.y);
    for (guint i = 0; i < ramp->n; i++)
        cairo_pattern_add_color_stop_rgba(pattern, i / (ramp->n - 1.0), colour.r, colour.g, colour.b,
                                          colour.a * ramp->strengths[i]);
    cairo_set_source(cr, pattern);
    cairo_pattern_destroy(pattern);
}

void hd_filler_fill(HdFiller *filler, HdColour colour, const HdRamp *ramp)
{
    if (filler->image) {
        fill_pixels(filler, colour, ramp);
    } else {
        if (ramp)
            use_ramp(filler->cr, colour, ramp);
        else
            hd_colour_use(filler->cr, colour);
        cairo_fill(filler->cr);
    }
    filler->n_corners = 0;
    filler->is_open = FALSE;
}
