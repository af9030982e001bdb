/* Combinations in a grimoire: which weaves use one, a new weave of one, and which of them a caster knows. */
#pragma once

#include "setup.h"

typedef enum {
    HD_ACQUAINTANCE_NONE,
    HD_ACQUAINTANCE_NEXT, /* shares its element or its form with one that is known */
    HD_ACQUAINTANCE_KNOWN,
} HdAcquaintance;

/* The rulebook's combination of these, or one with no words if it has none. `form` may be NULL. */
HdCombination hd_combination_of(const HdRulebook *rulebook, guint32 elements, const HdOption *form);

/* Translated: "Air and Fire", "Black Arrow". */
char *hd_combination_name(const HdRulebook *rulebook, const HdCombination *combination);

/* Bit i for element i. */
guint32 hd_weave_elements(const HdWeave *weave);
/* For a rulebook with forms. */
const HdOption *hd_weave_form(const HdGrimoire *grimoire, const HdWeave *weave);

/* Whether the weave has just its elements, and its form if it has one. */
gboolean hd_combination_is_in(const HdCombination *combination, const HdGrimoire *grimoire,
                              const HdWeave *weave);
/* The HdWeaves, lent, of which that is so. */
GPtrArray *hd_combination_weaves(const HdGrimoire *grimoire, const HdCombination *combination);

/* A new weave of the combination, for the caster and the scene of `beside`. */
HdSetup *hd_combination_setup(const HdSetup *beside, const HdCombination *combination);

/* For a rulebook with forms: an HdAcquaintance for each element in each form, element by element. */
GArray *hd_acquaintances_new(const HdGrimoire *grimoire, const HdCaster *caster);
