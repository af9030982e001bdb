/* A mix: the weave on the mixing bench. It is a setup whose weave is in no grimoire, so trying things is no
 * edit. */
#pragma once

#include "setup.h"

/* The combination's elements, led by one of them, which is a step stronger than any others. It is for the
 * caster and the scene of `beside`. */
HdSetup *hd_mix_new(const HdSetup *beside, const HdCombination *combination, guint lead);
/* A new weave with the threads, the form and the shape of `like`, which is of the same rulebook. */
HdSetup *hd_mix_new_like(const HdSetup *beside, const HdSetup *like);

/* Adds the element or takes it out. FALSE if that would leave no thread, or too many. */
gboolean hd_mix_toggle(HdSetup *mix, guint element);
/* Each element takes the next one's part: its strength, its role and its place. */
void hd_mix_swap(HdSetup *mix);

/* The grimoire with the mix as a new weave, which is named for what it does: see hd_weaves_add(). */
HdGrimoire *hd_mix_keep(const HdSetup *mix, GArray *made, GError **error);

/* What the rulebook says of its elements, and its form if there are forms. */
HdCombination hd_mix_combination(const HdSetup *mix);
