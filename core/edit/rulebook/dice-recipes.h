/* Common ways to roll for a cast, as a start for a rulebook's own. */
#pragma once

#include <glib.h>

/* In each formula, @ stands for the caster's skill. */
typedef struct {
    const char *label, *help; /* untranslated; a NULL label ends the list */
    const char *roll;
    const char *target;  /* from `house.base` and `cost` */
    const char *success; /* from `roll` and `target` */
    int base;
} HdDiceRecipe;

extern const HdDiceRecipe hd_dice_recipes[];

char *hd_dice_recipe_fill(const char *formula, const char *skill);
