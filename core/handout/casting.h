/* Who casts a weave on a handout, where, and in what state; and what a player may be told of that. */
#pragma once

#include "order.h"

/* Makes a player's order safe to fill: a scene's items and its allies who are not player characters lose
 * their names, and such opponents leave the scene, since their odds would give them away. Does nothing to the
 * GM's. */
void hd_casting_screen(HdOrder *order);

/* Rested, in the weave's own scene or else alone, with the order's adjustments. */
HdSetup *hd_casting_setup(const HdOrder *order, const HdWeave *weave, GError **error);
/* Rests until resting changes nothing more. */
void hd_casting_rest(HdSetup *setup);

/* Whether this edition may name the caster. */
gboolean hd_casting_names(const HdOrder *order, const HdCaster *caster);
/* What the figures assume, as a sentence or two. */
char *hd_casting_describe(const HdOrder *order, const HdSetup *setup);
