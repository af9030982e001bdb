/* Who casts a weave on a handout, where, and in what state; and what a player may be told of that. */
#pragma once

#include "privacy.h"
#include "viewpoint.h"

/* Rested, in the weave's scene or, for a packet, alone; with the order's adjustments. */
HdSetup *hd_casting_setup(const HdOrder *order, const HdWeave *weave, GError **error);

/* All in the scene that is not as usual, as this edition may tell it; NULL for nothing. */
char *hd_casting_circumstances(const HdOrder *order, const HdSetup *setup);
/* All that the figures rest on, as a sentence or two. */
char *hd_casting_describe(const HdOrder *order, const HdSetup *setup);
