/* Paints a plait's cords, in the plait's own units. */
#pragma once

#include <gio/gio.h>

#include "dye.h"
#include "filler.h"
#include "plait.h"

#define HD_KNOT_COLOUR 0xe9dcbd

typedef enum {
    HD_DETAIL_FULL,
    HD_DETAIL_SMALL,   /* fewer shades and no shadows */
    HD_DETAIL_DRAFT,   /* the least that still shows the weave, for a frame of a drag */
    HD_DETAIL_STROKES, /* see strokes.h */
} HdDetail;

/* How to paint. All zeroes but for the theme is the plait at rest. Threads are a set: bit i for thread i, and
 * the knots go with the top bit. */
typedef struct {
    HdTheme theme;
    HdDetail detail;
    guint32 dimmed;
    guint32 hidden;
    guint32 unwoven; /* the threads that lack `missing` of their length, 0 to 1 */
    double missing;
    HdColour wash; /* every shade moves toward this colour by `washed` */
    double washed;
    double burst;              /* how far the pieces have flown apart, 0 to 1 */
    GCancellable *cancellable; /* leaves the rest unpainted; may be NULL */
} HdManner;

/* The most detail at which the plait can be painted in the time of one frame. */
HdDetail hd_detail_in_motion(const HdPlait *plait);

HdDye hd_manner_dye(const HdManner *manner, const HdLook *look, int thread);
/* How much of a thread's length is there, 0 to 1. */
double hd_manner_woven(const HdManner *manner, int thread);

void hd_cords_paint(cairo_t *cr, const HdPlait *plait, const HdLook *look, const HdManner *manner);
