/* A ribbon as plain strokes of even width, which takes a fraction of the bytes of shaded cords in a PDF or an
 * SVG. It is always whole and at rest. */
#pragma once

#include "cords.h"

/* `cords` is an array of HdCord. With `raised` (see HdPiece), only those pieces are painted. */
void hd_strokes_paint(cairo_t *cr, const GArray *cords, const HdLook *look, const HdManner *manner,
                      guint raised);
