/* A path made ready to bend a flat ribbon along. The bending keeps angles, as the map from a strip to a ring
 * does: the ribbon's cells stay square, growing outside a bend and shrinking inside it. The ribbon narrows
 * where the path turns tightly or comes close to itself, so it never folds. */
#pragma once

#include "paths.h"

typedef struct HdSpine HdSpine;

HdSpine *hd_spine_new(const HdPath *path);
void hd_spine_free(HdSpine *spine);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdSpine, hd_spine_free)

gboolean hd_spine_is_closed(const HdSpine *spine);
/* The flat ribbon's length, in widths. */
double hd_spine_length(const HdSpine *spine);
/* `along` runs from 0 to 1, and `across` from 0 on the left to 1 on the right. */
HdPoint hd_spine_map(const HdSpine *spine, double along, double across);
/* The share of the path's length that lies before `along`. */
double hd_spine_share(const HdSpine *spine, double along);
/* Gives the path the middle line and the width that the ribbon really has, evenly spaced. */
void hd_spine_shape_path(const HdSpine *spine, HdPath *path);
