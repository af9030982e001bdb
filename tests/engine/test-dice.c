/* The notation, and the odds of rolls whose right values are known. */
#include <math.h>

#include "dice-odds.h"
#include "dice-words.h"
#include "notation.h"
#include "support.h"

static HdSpread spread_of(const char *roll)
{
    HdDice dice;
    HdSpread spread = {0};
    g_autoptr(GError) error = NULL;
    if (hd_dice_parse(roll, &dice, NULL, &error))
        hd_dice_spread(&dice, &spread, &error);
    g_assert_no_error(error);
    return spread;
}

static double chance_between(const char *roll, double low, double high)
{
    g_auto(HdSpread) spread = spread_of(roll);
    double chance = 0;
    for (guint i = 0; i < spread.n; i++)
        chance += spread.at[i].value >= low && spread.at[i].value <= high ? spread.at[i].chance : 0;
    return chance;
}

static void test_published_tables(void)
{
    static const double under[] = {1.9,  4.6,  9.3,  16.2, 25.9, 37.5, 50.0,
                                   62.5, 74.1, 83.8, 90.7, 95.4, 98.1, 99.5};
    for (int i = 0; i < (int)G_N_ELEMENTS(under); i++)
        g_assert_cmpfloat_with_epsilon(100 * chance_between("3d6", 3, 4 + i), under[i], 0.05);
    g_assert_cmpfloat_with_epsilon(chance_between("5d10cs>=8", 1, 5), 0.83193, 1e-14);
}

static void test_means(void)
{
    static const struct {
        const char *roll;
        double mean;
    } rolls[] = {
        {"d%", 50.5},
        {"4dF", 0},
        {"4D6 K3", 15869.0 / 1296},
        {"d6!", 4.2},
        {"20d6!!", 84},
        {"d6xo", 3.5 * 7 / 6},
        {"d6rr", 4},
        {"d6r", 3.5 + 2.5 / 6},
        {"100d100", 5050},
        {"-d6 − 2 × (d4 + 1)", -10.5},
        {"0d6kh + 1", 1},
        {"2d6kh5", 7},
        {"2d6dl5", 0},
        {"dF!!=-1", 0},
        {"dFr=-1", 1.0 / 3},
        {"dFr-1", -4.0 / 3},
        {"d{-5,5}min-1", 2},
        {"{2d6}kh", 7},
        {"{d4, 3}kh", 3.25},
        {"{d6, d6 + 1}cs>6", 1.0 / 6},
        {"30d{0,100000}", 1500000},
        {"d10x>=2", 55},
        {"4 d 6 k 3", 15869.0 / 1296},
        /* Each die ends in z plain ones with the generating function 5z / (6 - z). */
        {"3d6xxkl", 125 * (1.0 / 24389 + 8.0 / 21952 + 27.0 / 19683 + 64.0 / 17576) + 1},
    };
    for (guint i = 0; i < G_N_ELEMENTS(rolls); i++) {
        g_auto(HdSpread) spread = spread_of(rolls[i].roll);
        g_test_message("%s", rolls[i].roll);
        g_assert_cmpfloat_with_epsilon(spread.mean, rolls[i].mean, 1e-11 * (1 + fabs(rolls[i].mean)));
    }
}

static void test_open_ends(void)
{
    static const char *const rolls[] = {"20d6!!",     "10d10!!kh5", "8d6xkh3",
                                        "d20 - 3d4!", "200d6",      "100d10kh50"};
    for (guint i = 0; i < G_N_ELEMENTS(rolls); i++)
        g_assert_cmpfloat_with_epsilon(chance_between(rolls[i], -INFINITY, INFINITY), 1, 1e-13);
    /* Neither a rare end that has a bound, nor a far target, is cut off. */
    g_assert_cmpfloat_with_epsilon(chance_between("30d6!!", 30, 30) / pow(6, -30), 1, 1e-12);
    g_assert_cmpfloat_with_epsilon(chance_between("d10!!cs>=301", 1, 1) / 1e-30, 1, 1e-12);
    g_assert_cmpfloat_with_epsilon(chance_between("100d100", 100, 100) / 1e-200, 1, 1e-12);
    g_assert_cmpfloat(chance_between("d6!!", 6, 6), ==, 0);
}

/* Each pair is one roll written in two ways, the first of which is ranked twice or explodes twice. */
static void test_hard_rolls(void)
{
    static const char *const pairs[][2] = {
        {"4d6!!kh3min1kh2", "4d6!!kh2"},
        {"6d10!!kh4min3kl2", "6d10!!min3kh4kl2"},
        {"10d100kh5max90dh1", "10d100max90kh5dh1"},
        {"4d6!!kh4r1kh2", "4d6!!r1kh2"},
        {"5d10x9x10dl0kh3", "5d10x9x10kh3"},
        {"4d6x1x6dl0", "4d6x1x6"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(pairs); i++) {
        g_test_message("%s", pairs[i][0]);
        g_auto(HdSpread) first = spread_of(pairs[i][0]);
        g_auto(HdSpread) second = spread_of(pairs[i][1]);
        for (guint j = 0; j < second.n; j++)
            g_assert_cmpfloat_with_epsilon(hd_spread_chance(&first, second.at[j].value), second.at[j].chance,
                                           1e-13);
    }
    /* All four dice show 1, and so do the three that are rolled again. */
    g_assert_cmpfloat_with_epsilon(chance_between("4d6!!kh3r1kh2", 2, 2), pow(6, -7), 1e-18);
}

static void test_refusals(void)
{
    static const struct {
        const char *roll;
        gsize place;
        const char *says;
    } rolls[] = {
        {"", 0, "such as 3d6"},
        {"3d", 2, "sides"},
        {"3d6 +", 5, "ends"},
        {"3d6 q", 4, "“q”"},
        {"(d6", 3, "“)”"},
        {"d{1,}", 4, "a number"},
        {"2 + d0", 4, "0 sides"},
        {"150d6 + 51d6", 8, "limit is 200"},
        {"3d6!>4", 3, "x>=4 to include the 4, or x>4"},
        {"3d6!!<3", 3, "!!<=3 to include the 3, or !!<=2"},
        {"d6rr<7", 2, "never end"},
        {"d1!", 2, "never end"},
        {"2d6x>=1", 3, "never end"},
        {"d{2,2}!!", 6, "never end"},
        {"5d6cs", 5, "condition"},
        {"5d6cs>4x", 7, "last modifier"},
        {"2d6 x 3", 4, "multiply"},
        {"{d6, d8}r1", 8, "whole rolls"},
        {"2d6x 3", 3, "multiply"},
        {"4d6ro1", 3, "write r"},
        {"4d6d1", 3, "write dl"},
        {"10d6>4", 4, "write cs>="},
        {"d6 / 2", 3, "modifier"},
        {"d99999999999", 1, "too large"},
        {"d6\xff", 2, "valid"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(rolls); i++) {
        HdDice dice;
        gsize place = 0;
        g_autoptr(GError) error = NULL;
        g_assert_false(hd_dice_parse(rolls[i].roll, &dice, &place, &error));
        g_test_message("%s", error->message);
        g_assert_nonnull(strstr(error->message, rolls[i].says));
        g_assert_cmpuint(place, ==, rolls[i].place);
    }
}

static void test_too_much_work(void)
{
    HdDice dice;
    g_assert_true(hd_dice_parse("200d1000kh100", &dice, NULL, NULL));
    const HdDiceOdds *odds = hd_dice_odds(&dice, &(HdDiceReadout){HD_READOUT_VALUE}, 1);
    g_assert_error(odds->error, HD_ERROR, HD_ERROR_LIMIT);
    g_assert_true(odds->too_hard && odds->n == 0);
}

/* Every way that the tens dice and the units die can fall, typed in, must come to the exact odds. */
static void test_percentile(void)
{
    const HdDiceReadout value = {HD_READOUT_VALUE};
    for (int net = -1; net <= 1; net += 2) {
        HdDice dice;
        int counts[101] = {0};
        hd_dice_init(&dice);
        hd_dice_add(&dice, (HdDiceTerm){HD_DICE_PERCENTILE, net});
        for (int way = 0; way < 1000; way++) {
            HdHand hand = {.typed = (int[]){way % 10, way / 10 % 10, way / 100}, .n_typed = 3};
            double result = 0;
            hd_dice_throw(&dice, &hand, &value, 1, &result, NULL);
            counts[(int)result]++;
        }
        g_auto(HdSpread) spread = {0};
        g_assert_true(hd_dice_spread(&dice, &spread, NULL));
        for (int result = 0; result <= 100; result++)
            g_assert_cmpfloat_with_epsilon(hd_spread_chance(&spread, result) * 1000, counts[result], 1e-9);
        g_assert_cmpfloat(hd_spread_quantile(&spread, net > 0 ? 0.749 : 0.249), ==, 50);
    }
}

static void test_shows_what_became_of_each_die(void)
{
    HdDice dice;
    g_assert_true(hd_dice_parse("3d6r1xmin3kh3", &dice, NULL, NULL));
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(HdDie));
    g_autoptr(GString) told = g_string_new(NULL);
    double total = 0;
    HdHand hand = {.typed = (int[]){1, 6, 2, 5, 3}, .n_typed = 5};
    hd_dice_throw(&dice, &hand, &(HdDiceReadout){HD_READOUT_VALUE}, 1, &total, shown);
    for (guint i = 0; i < shown->len; i++) {
        g_autofree char *die = hd_die_words(&g_array_index(shown, HdDie, i));
        g_string_append_printf(told, "%s; ", die);
    }
    g_assert_cmpstr(told->str, ==, "1 (rerolled); 6 (exploded); 2 (counts as 3); 5; 3 (dropped); ");
    g_assert_cmpfloat(total, ==, 14);
}

static void test_command(void)
{
    g_autofree char *json = NULL;
    g_autofree char *table = NULL;
    g_autofree char *complaint = NULL;
    g_assert_cmpint(hd_test_cli(&json, NULL, "dice", "-d2", "--json", "3", NULL), ==, 0);
    g_assert_nonnull(strstr(
        json,
        "\"mean\":-1.5,\"deviation\":0.5,\"distribution\":{\"-2\":0.5,\"-1\":0.5}},\n {\"dice\":\"3\""));
    g_assert_cmpint(hd_test_cli(&table, NULL, "dice", "2d20kh", NULL), ==, 0);
    g_assert_true(g_regex_match_simple("^ +11 +5.25% +75(.00)?% +30.25%", table, G_REGEX_MULTILINE, 0));
    g_assert_cmpint(hd_test_cli(NULL, &complaint, "dice", "2 × d6q", NULL), ==, 1);
    g_assert_true(g_str_has_prefix(complaint, "2 × d6q\n      ^\n"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dice/published-tables", test_published_tables);
    g_test_add_func("/dice/means", test_means);
    g_test_add_func("/dice/open-ends", test_open_ends);
    g_test_add_func("/dice/hard-rolls", test_hard_rolls);
    g_test_add_func("/dice/refusals", test_refusals);
    g_test_add_func("/dice/too-much-work", test_too_much_work);
    g_test_add_func("/dice/percentile", test_percentile);
    g_test_add_func("/dice/shows-what-became-of-each-die", test_shows_what_became_of_each_die);
    g_test_add_func("/dice/command", test_command);
    return g_test_run();
}
