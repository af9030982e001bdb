/* Fills small shapes with flat colours. A plait is thousands of them, and on an image Cairo spends far longer
 * preparing for each than on its pixels, so there they are written directly. Any other surface gets paths. */
#pragma once

#include "plane.h"
#include "theme.h"

/* The size of one of the surface's pixels in user units. */
double hd_pixel_size(cairo_t *cr);

typedef struct HdFiller HdFiller;

/* `cr` may be painted on in between, but must keep its clip. */
HdFiller *hd_filler_new(cairo_t *cr);
void hd_filler_free(HdFiller *filler);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdFiller, hd_filler_free)

/* A shape is outlines in `cr`'s user space, as that is when the shape is filled. */
void hd_filler_line_to(HdFiller *filler, HdPoint to);
void hd_filler_curve_to(HdFiller *filler, HdPoint a, HdPoint b, HdPoint to);
void hd_filler_close(HdFiller *filler);

/* How a colour's strength changes along a line: `n` evenly spaced values, and the nearest beyond its ends. */
typedef struct {
    HdPoint from, to;
    const double *strengths;
    guint n;
} HdRamp;

/* Ends the shape. `ramp` may be NULL. */
void hd_filler_fill(HdFiller *filler, HdColour colour, const HdRamp *ramp);
