/* A mix: the weave on the mixing bench. It is a setup whose weave is in no grimoire, so trying things is no
 * edit. */
#pragma once

#include "setup.h"

/* `second` woven with a `lead` that is one step stronger, or `lead` alone if they are the same. `form` may be
 * NULL. It is for the caster and the scene of `beside`. */
HdSetup *hd_mix_new(const HdSetup *beside, guint lead, guint second, const HdOption *form);
/* A new weave with the threads, the form and the shape of `like`, which is of the same rulebook. */
HdSetup *hd_mix_new_like(const HdSetup *beside, const HdSetup *like);

/* Adds the element or takes it out. FALSE if that would leave no thread, or too many. */
gboolean hd_mix_toggle(HdSetup *mix, guint element);
/* Each element takes the next one's part: its strength, its role and its place. */
void hd_mix_swap(HdSetup *mix);

/* What the rulebook says of its elements, and its form if there are forms. */
HdCombination hd_mix_combination(const HdSetup *mix);
