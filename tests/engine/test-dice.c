#include <math.h>

#include "throw.h"

static double chance_between(HdDice dice, int low, int high)
{
    const HdDiceOdds *odds = hd_dice_odds(&dice);
    double chance = 0;
    for (guint i = 0; i < odds->n; i++)
        chance += odds->at[i].value >= low && odds->at[i].value <= high ? odds->at[i].chance : 0;
    return chance;
}

static HdDice pool(int n, int target)
{
    return (HdDice){
        .kind = HD_DICE_POOL, .n_terms = 1, .terms = {{n, 10}}, .target = target, .stacking = TRUE};
}

static HdDice percentile(int net)
{
    return (HdDice){.kind = HD_DICE_PERCENTILE, .n_terms = 1, .terms = {{net, 10}}};
}

static void test_published_tables(void)
{
    static const double under[] = {1.9,  4.6,  9.3,  16.2, 25.9, 37.5, 50.0,
                                   62.5, 74.1, 83.8, 90.7, 95.4, 98.1, 99.5};
    static const double one_success[] = {30, 51, 65.7, 75.99, 83.19};
    for (int i = 0; i < (int)G_N_ELEMENTS(under); i++)
        g_assert_cmpfloat_with_epsilon(
            100 * chance_between((HdDice){.n_terms = 1, .terms = {{3, 6}}}, 3, 4 + i), under[i], 0.05);
    for (int i = 0; i < (int)G_N_ELEMENTS(one_success); i++)
        g_assert_cmpfloat_with_epsilon(100 * chance_between(pool(i + 1, 8), 1, 99), one_success[i], 0.005);
}

static void test_stacking(void)
{
    g_assert_cmpfloat_with_epsilon(chance_between(pool(1, 11), 1, 1), 0.1, 1e-15);
    g_assert_cmpfloat_with_epsilon(chance_between(pool(1, 12), 1, 1), 0.09, 1e-15);
    g_assert_cmpfloat_with_epsilon(chance_between(pool(1, 21), 1, 1), 0.01, 1e-15);
    g_assert_cmpfloat(chance_between(pool(0, 2), 0, 0), ==, 1);
}

static void test_percentile(void)
{
    g_assert_cmpfloat_with_epsilon(chance_between(percentile(0), 1, 37), 0.37, 1e-14);
    g_assert_cmpfloat_with_epsilon(chance_between(percentile(1), 1, 50), 0.75, 1e-14);
    g_assert_cmpfloat_with_epsilon(chance_between(percentile(-1), 1, 50), 0.25, 1e-14);
}

/* Every way that three dice can fall, typed in, must come to the exact odds. */
static void test_throws_match_odds(void)
{
    const HdDice kinds[] = {
        {.n_terms = 2, .terms = {{2, 10}, {-1, 10}}},
        {.kind = HD_DICE_POOL, .n_terms = 1, .terms = {{3, 10}}, .target = 7, .ones = TRUE},
        percentile(1),
        percentile(-1),
    };
    for (guint k = 0; k < G_N_ELEMENTS(kinds); k++) {
        const HdDiceOdds *odds = hd_dice_odds(&kinds[k]);
        g_autofree int *counts = g_new0(int, odds->n);
        for (int way = 0; way < 1000; way++) {
            HdHand hand = {.typed = (int[]){way % 10, way / 10 % 10, way / 100}, .n_typed = 3};
            HdDiceResult result = hd_dice_throw(&kinds[k], &hand, NULL);
            g_assert_cmpuint(hand.used, ==, 3);
            for (guint i = 0; i < odds->n; i++)
                counts[i] += odds->at[i].value == result.value && odds->at[i].ones == result.ones;
        }
        for (guint i = 0; i < odds->n; i++)
            g_assert_cmpfloat_with_epsilon(odds->at[i].chance * 1000, counts[i], 1e-9);
    }
}

static void test_most_dice(void)
{
    g_assert_cmpfloat_with_epsilon(chance_between(pool(HD_MAX_DICE, 6), 0, HD_MAX_DICE), 1, 1e-12);
    g_assert_cmpfloat_with_epsilon(
        chance_between((HdDice){.n_terms = 1, .terms = {{HD_MAX_DICE, 6}}}, 0, 9999), 1, 1e-12);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dice/published-tables", test_published_tables);
    g_test_add_func("/dice/stacking", test_stacking);
    g_test_add_func("/dice/percentile", test_percentile);
    g_test_add_func("/dice/throws-match-odds", test_throws_match_odds);
    g_test_add_func("/dice/most-dice", test_most_dice);
    return g_test_run();
}
