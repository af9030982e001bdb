/* What surrounds a plait's cords, painted in the plait's own units. */
#pragma once

#include "cords.h"

/* The light that the cords shed on a dark ground, or their shadow on paper. At `strength` 1 it is faint. */
void hd_aura_paint_glow(cairo_t *cr, const HdPlait *plait, const HdLook *look, const HdManner *manner,
                        double strength);
/* The silhouette as a dotted line, where no thread is woven along it. */
void hd_aura_paint_ghost(cairo_t *cr, const HdPlait *plait, HdTheme theme);
/* A tint inside the silhouette's loops, which makes a shape read as a solid thing. */
void hd_aura_paint_veil(cairo_t *cr, const HdPlait *plait, HdColour colour);
/* Glints that drift off the cords. */
void hd_aura_paint_motes(cairo_t *cr, const HdPlait *plait, const HdLook *look, const HdManner *manner);
/* Adds a four-pointed glint to the path. */
void hd_aura_trace_star(cairo_t *cr, HdPoint at, double radius);
/* The crackle around a weave that is overdrawn. */
void hd_aura_paint_strain(cairo_t *cr, const HdPlait *plait, HdTheme theme);
