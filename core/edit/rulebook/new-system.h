/* A small working system from a few answers. */
#pragma once

#include "dice-recipes.h"
#include "grimoire.h"

typedef struct {
    const char *label; /* untranslated; NULL ends the list */
    const char *formula;
} HdCostRecipe;

extern const HdCostRecipe hd_cost_recipes[];

typedef struct {
    const char *name;
    /* Parted by commas or lines. A line such as "Verbs: Create, Destroy" is a group, and with several groups
     * a weave needs one of each. */
    const char *elements;
    const HdDiceRecipe *dice;
    const HdCostRecipe *cost;
    const char *pool; /* what a caster pays with; may be blank */
} HdSystemAnswers;

/* A grimoire with a caster and a weave, under a new rulebook that is to be kept as `file`, ID.xml. It writes
 * nothing. */
HdGrimoire *hd_new_system(const HdSystemAnswers *answers, GFile *file, GError **error);
/* The same weave and the first caster of any rulebook, to try it with. */
HdGrimoire *hd_beginning_sample(HdRulebook *rulebook);
