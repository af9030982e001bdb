/* Paints a whole frame of the canvas, sharing it among the processors in strips. */
#pragma once

#include "stage.h"

/* The theme's ground and the stage on it. `cr` is untransformed, and its target is an image. */
void hd_strips_paint(cairo_t *cr, const HdStage *stage, const HdManner *manner);
