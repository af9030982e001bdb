/* Who casts a weave on a handout, where, and in what state; and what a player may be told of that. */
#pragma once

#include "privacy.h"

/* Rested, in the weave's own scene or else alone, with the order's adjustments. */
HdSetup *hd_casting_setup(const HdOrder *order, const HdWeave *weave, GError **error);
/* Rests until resting changes nothing more. */
void hd_casting_rest(HdSetup *setup);

#define hd_casting_names hd_privacy_names
/* What the figures assume, as a sentence or two. */
char *hd_casting_describe(const HdOrder *order, const HdSetup *setup);
