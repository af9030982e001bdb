/* What to sweep when nobody has said: the fields that move the chance of success the most. */
#pragma once

#include "setup.h"

/* Picks two different fields from hd_axis_fields(), by trying each at a few values. `across` is the weave's
 * own where one of those matters, and `up` then the caster's. Either is left with a NULL field if there are
 * too few. */
void hd_default_axes(const HdSetup *setup, HdFieldRef *across, HdFieldRef *up, GCancellable *cancellable);
