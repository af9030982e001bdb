#include "dice-recipes.h"

#include <glib/gi18n-lib.h>

const HdDiceRecipe hd_dice_recipes[] = {
    {N_("2d6 + skill"), N_("Reach a target that rises with the cost"), "dice(2, 6) + @", "house.base + cost",
     "roll >= target", 5},
    {N_("d20 + skill"), N_("Reach a target that rises with the cost"), "dice(1, 20) + @", "house.base + cost",
     "roll >= target", 7},
    {N_("d20 with advantage"), N_("The better of two dice, plus skill"), "(dice(2, 20), keep highest) + @",
     "house.base + cost", "roll >= target", 10},
    {N_("3d6, roll under"), N_("Skill raises the target, and cost lowers it"), "dice(3, 6)",
     "house.base + @ - cost", "roll <= target", 12},
    {N_("d100, roll under"), N_("Skill raises the target, and cost lowers it"), "dice(1, 100)",
     "house.base + 10 * @ - 5 * cost", "roll <= target", 55},
    {N_("A pool of d10"), N_("Count the dice that show 8 or more; a 10 adds a die"),
     "dice(3 + @, 10), explode, hit on 8 or more", "house.base + ceil(cost / 3)", "roll.hits >= target", 0},
    {N_("A pool of d6"), N_("Count the dice that show 5 or 6"), "dice(3 + @, 6), hit on 5 or more",
     "house.base + ceil(cost / 3)", "roll.hits >= target", 0},
    {N_("Roll and keep"), N_("Roll d10s, roll tens again, and add up the best"),
     "dice(2 + @, 10), stack, keep highest @", "house.base + 2 * cost", "roll >= target", 6},
    {N_("The best die decides"), N_("A d6 for each point of skill"), "dice(@, 6), keep highest",
     "min(6, house.base + ceil(cost / 4))", "roll >= target", 3},
    {N_("Four Fate dice + skill"), N_("Each die is −1, 0 or +1"), "dice(4, [-1, 0, 1]) + @",
     "house.base + ceil(cost / 2)", "roll >= target", 0},
    {NULL},
};

char *hd_dice_recipe_fill(const char *formula, const char *skill)
{
    GString *filled = g_string_new(formula);
    g_string_replace(filled, "@", skill, 0);
    return g_string_free(filled, FALSE);
}
