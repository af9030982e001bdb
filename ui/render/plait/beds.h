/* What makes bands that cross read as solid things, one above the other: the dark bed that each is plaited
 * on, and the shadow that it casts where it passes over. In the plait's own units. */
#pragma once

#include "cords.h"

/* Under every path that crosses one. */
void hd_beds_paint(cairo_t *cr, const HdPlait *plait, const HdManner *manner);
/* On the band that goes under, before the cords that go over are painted. */
void hd_beds_paint_crossing(cairo_t *cr, const HdPlait *plait, const HdCrossing *crossing,
                            const HdManner *manner);
/* A round one, for a boss. */
void hd_beds_paint_disc(cairo_t *cr, HdDisc disc, const HdManner *manner);
