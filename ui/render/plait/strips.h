/* Paints a whole frame of the canvas, sharing it among the processors in strips. */
#pragma once

#include "stage.h"

/* For both, `cr` is untransformed and its target is an image. */

/* A new image like that one, of the theme's ground and the stage's glow. */
cairo_surface_t *hd_strips_make_backdrop(cairo_t *cr, const HdStage *stage, const HdManner *manner);
/* The rest of the stage on a backdrop, but for its name: each new thread would have to load the fonts. */
void hd_strips_paint(cairo_t *cr, const HdStage *stage, const HdManner *manner, cairo_surface_t *backdrop);
