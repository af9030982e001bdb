/* The dice of real games, each in one <roll>: their odds, a seeded tally, and a cast with typed dice. */
#include <math.h>

#include "panels.h"
#include "reader.h"
#include "roll.h"
#include "support.h"
#include "toy.h"
#include "words.h"

typedef struct {
    const char *name, *roll, *question;
    double chance; /* as Icepool 2.2.2 gives it */
    double within;
    const char *typed, *result; /* faces that win, and what they come to */
} Mechanic;

static const Mechanic mechanics[] = {
    {"advantage", "dice(2, 20), keep highest", "r >= 11", 0.75, 1e-12, "4 17", "17"},
    {"highest-die", "dice(3, 6)", "r.highest >= 4", 0.875, 1e-12, "1 4 2", "7"},
    {"count-of-a-face", "dice(3, 6)", "r.showing(6) >= 2 and r.highest >= 4", 0.0740740741, 1e-10, "6 1 6",
     "13"},
    {"wild-die", "dice(1, 8) + dice(1, 6), stack, keep highest", "r >= 8", 0.2465277778, 1e-10, "7 6 6 1",
     "13"},
    {"roll-and-keep", "dice(5, 10), stack, keep highest 3", "r >= 25", 0.416697, 1e-6, "10 3 2 9 1 4", "26"},
    {"mixed-pool", "dice(1, 12) + dice(1, 10) + dice(2, 8) + dice(2, 6), keep highest 2", "r >= 15",
     0.5438621238, 1e-10, "11 2 3 4 6 1", "17"},
    {"ten-again", "dice(10, 10), explode, hit on 8 or more", "r.hits >= 5", 0.2339209893, 1e-10,
     "10 10 8 9 8 1 2 3 4 5 6 7", "5 successes"},
    {"rote", "dice(6, 10), reroll on 7 or less, explode, hit on 8 or more", "r.hits >= 5", 0.2199894742,
     1e-10, "3 8 9 10 2 1 1 8 8", "5 successes"},
    {"rule-of-six", "dice(15, 6), explode, hit on 5 or more", "r.hits >= 8", 0.2541978870, 1e-10,
     "6 6 5 5 5 5 5 5 1 1 1 1 2 2 3 3 4", "8 successes"},
    {"glitch", "dice(12, 6), hit on 5 or more", "r.ones > r.count / 2", 0.0012925436, 1e-10,
     "1 1 1 1 1 1 1 2 3 4 5 6", "2 successes"},
    {"three-alike", "dice(6, 10)", "r.largest_set >= 3", 0.1576, 1e-12, "2 7 2 9 2 1", "23"},
    {"any-pair", "dice(10, 10)", "r.largest_set >= 2", 0.99963712, 1e-12, "1 2 3 4 5 6 7 8 9 9", "54"},
    {"total-and-doubles", "dice(6, 10)", "r >= 30 and r.largest_set = 1", 0.1152, 1e-12, "10 9 8 1 2 3",
     "33"},
    {"doubling", "dice(1, 10), count 10 as 0, double on 1", "r >= 10", 0.069, 1e-12, "1 1 0", "40"},
    {"symbols",
     "dice(6, [(0,0), (1,0), (1,0), (2,0), (0,1), (1,1)]) + dice(4, [(0,0), (0,0), (-1,0), (-2,0), (0,-1), "
     "(0,-1), (-1,-1), (0,-2)]), showing success and advantage",
     "r.success > 0 and r.advantage > 0", 0.2254892148, 1e-10, "4 4 6 5 5 1 3 5 1 2",
     "4 success, 2 advantage"},
    {"fate", "dice(4, [-1, 0, 1]) + 2", "r >= 4", 15.0 / 81, 1e-12, "1 −1 +1 1", "4"},
    {"stacking-pool", "stacking_pool(1, 10, 12)", "r.hits = 1 and r.ones = 0", 0.09, 1e-15, "10 10",
     "1 success"},
    {"far-target", "stacking_pool(2, 10, 301)", "r.hits = 0", 1, 1e-15, "10 3 4", "0 successes"},
};

static HdRulebook *rulebook_with(const char *roll, const char *question, GError **error)
{
    char *text = g_markup_printf_escaped(
        "<rulebook version='1' id='game' name='Game'><element id='red' label='Red' colour='#ff0000' "
        "texture='plain'/>"
        "<fields of='thread'><number id='level' label='Level' min='1' max='5'/></fields><plait "
        "strength='level'/>"
        "<figure id='cost' label='Cost'>2</figure><figure id='drain' label='Drain'>0</figure>"
        "<roll id='r' label='Roll'>%s</roll>"
        "<outcome id='won' label='Won' success='true' when='%s'/><outcome id='lost' "
        "label='Lost'/></rulebook>",
        roll, question);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return hd_rulebook_parse(bytes, "game.xml", error);
}

static HdSetup *setup_with(const char *roll, const char *question)
{
    static const char text[] =
        "<grimoire version='1' system='game'><weave name='W'><thread element='red'/></weave></grimoire>";
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) rulebook = rulebook_with(roll, question, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_parse_with(bytes, "game.heddle", rulebook, NULL, &error);
    g_assert_no_error(error);
    return hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
}

static void test_mechanic(gconstpointer data)
{
    enum { CASTS = 20000 };
    const Mechanic *mechanic = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(HdSetup) setup = setup_with(mechanic->roll, mechanic->question);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, &error);
    g_assert_no_error(error);
    g_assert_cmpfloat_with_epsilon(reading->success, mechanic->chance, mechanic->within);
    g_assert_cmpfloat(reading->success, <, 1);

    guint counts[2] = {0};
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    g_assert_true(hd_roll_many(setup, rand, CASTS, counts, NULL));
    double expected = CASTS * mechanic->chance;
    g_assert_cmpfloat_with_epsilon(counts[0], expected, 1 + 4 * sqrt(expected * (1 - mechanic->chance)));

    g_autoptr(GArray) faces = hd_faces_parse(mechanic->typed, NULL);
    const int *typed = &g_array_index(faces, int, 0);
    g_autoptr(HdRolled) rolled = hd_roll_typed(setup, typed, faces->len, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(((HdStep *)rolled->steps->pdata[0])->result, ==, mechanic->result);
    g_assert_true(rolled->outcome->success);
    g_autoptr(HdRolled) waiting = hd_roll_typed(setup, typed, faces->len - 1, NULL);
    g_assert_cmpuint(waiting->n_wanted, ==, 1);
}

static void test_doubling_mean(void)
{
    g_autoptr(HdRulebook) rulebook =
        hd_toy_rulebook("<roll id='r' label='R'>dice(1, 10), count 10 as 0, double on 1</roll><figure id='x' "
                        "label='X' public='true'>r</figure>",
                        NULL);
    g_autoptr(HdSetup) setup = hd_toy_setup(rulebook);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, NULL);
    g_assert_cmpfloat_with_epsilon(hd_reading_figure(reading, hd_rulebook_figure(rulebook, "x"))->mean, 5.75,
                                   1e-10);
}

static void test_too_much_work_hides_only_the_odds(void)
{
    g_autoptr(HdSetup) setup = setup_with("dice(200, 1000), keep highest 100", "r > 1000");
    g_assert_null(hd_reading_new(setup, HD_READ_ALL, NULL));
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_PARTIAL, NULL);
    g_assert_nonnull(strstr(reading->no_odds, "too much work"));
    g_autofree char *summary = hd_summary_text(setup, reading);
    g_assert_cmpstr(summary, ==, "Cost 2 · no exact odds");

    g_autoptr(GPtrArray) cards = hd_panels_new(setup, HD_PLACE_SUCCESS, NULL);
    const HdPanel *card = cards->pdata[0];
    g_assert_cmpstr(card->headline, ==, "No exact odds");
    g_assert_cmpstr(((HdRow *)card->rows->pdata[card->rows->len - 1])->cells[0], ==, reading->no_odds);

    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    g_autoptr(HdRolled) rolled = hd_roll(setup, rand, NULL);
    g_assert_true(rolled->outcome->success);
}

static void test_words(void)
{
    static const char *const cases[][4] = {
        {"dice(cost, [-1, 0, 3]), reroll, stack, count 3 as cost, keep lowest, hit on 0 or less",
         "r.showing(-1) + r.highest",
         "5d{−1, 0, 3} (Cost 5), rerolled once on 1, rolled again and added on the top face, counting 3 as "
         "Cost 5, "
         "keeping the lowest 1, each at 0 or less",
         "dice showing -1 on R + the highest die of R"},
        {"dice(1, [(0, 1), (2, 0)]), showing fire and smoke", "r.fire - r.smoke", "1d2",
         "fire on R − smoke on R"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *parts = g_strdup_printf(
            "<roll id='r' label='R'>%s</roll><figure id='x' label='X'>%s</figure>", cases[i][0], cases[i][1]);
        g_autoptr(HdRulebook) rulebook = hd_toy_rulebook(parts, NULL);
        g_autoptr(HdSetup) setup = hd_toy_setup(rulebook);
        g_autoptr(HdMachine) machine = hd_setup_start(setup);
        HdFrame frame;
        hd_frame_init(&frame, machine, 0);
        g_autofree char *roll = hd_words_in_brief(&frame, hd_rulebook_figure(rulebook, "r"));
        g_autofree char *figure = hd_words_in_brief(&frame, hd_rulebook_figure(rulebook, "x"));
        g_assert_cmpstr(roll, ==, cases[i][2]);
        g_assert_cmpstr(figure, ==, cases[i][3]);
    }
}

static void test_refusals(void)
{
    static const char *const cases[][3] = {
        {"dice(2, 20), keep highest 1 + 3", "r > 1", "brackets"},
        {"dice(2, 20) + 3, keep highest", "r > 1", "add the number outside"},
        {"dice(2, 20), keep best", "r > 1", "keep highest"},
        {"dice(1, 6) + dice(1, 8), keep highest, explode", "r > 1", "mixed kinds"},
        {"dice(2, 6), added up, reroll", "r > 1", "only dice"},
        {"dice(2, [(1, 0), (0, 1)])", "r > 1", "each symbol"},
        {"dice(2, [(1, 0), (0, 1)]), showing a and b", "r.c > 1", ".a, .b"},
        {"dice(2, 6)", "r.hits > 1", ".largest_set"},
        {"dice(2, 6)", "r.showing(cost) > 1", "plain whole number"},
        {"dice(2, 6) / 2", "r > 1", "a number is needed"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(rulebook_with(cases[i][0], cases[i][1], &error));
        g_test_message("%s", error->message);
        g_assert_nonnull(strstr(error->message, cases[i][2]));
    }
    g_autoptr(GError) error = NULL;
    g_autoptr(HdSetup) endless = setup_with("dice(1, 6), explode on (cost - 1) or more", "r > 1");
    g_assert_null(hd_reading_new(endless, HD_READ_ALL, &error));
    g_assert_nonnull(strstr(error->message, "never end"));
}

static void test_far_targets(void)
{
    const struct {
        const char *roll, *question;
        double chance;
    } cases[] = {
        {"dice(1, 6), stack", "r >= 200", pow(6, -33) * 5 / 6},
        {"dice(1, 6), explode", "r > 99 * cost", pow(6, -33)},
        {"(dice(1, 6), stack) - 198", "r > 0", pow(6, -33)},
        {"dice(1, 6), stack", "floor(r / 18) - 10 >= 1", pow(6, -33)},
        {"0 - (dice(1, 6), stack)", "r < -198", pow(6, -33)},
        {"dice(2, 10), stack, keep lowest", "r > 300", 1e-60},
        {"dice(1, 10), explode, hit on 10", "r.hits >= 40", 1e-40},
        {"dice(1, 10), explode, drop lowest", "r >= 400", 1e-40},
        {"dice(1, 6), stack", "if cost = 2 then r > 198 else r > 1 / (cost - 2)", pow(6, -33)},
        {"stacking_pool(1, 10, 5)", "r.total > 300", 1e-30},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("%s: %s", cases[i].roll, cases[i].question);
        g_autoptr(GError) error = NULL;
        g_autoptr(HdSetup) setup = setup_with(cases[i].roll, cases[i].question);
        g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, &error);
        g_assert_no_error(error);
        g_assert_cmpfloat_with_epsilon(reading->success / cases[i].chance, 1, 1e-9);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(mechanics); i++) {
        g_autofree char *path = g_strconcat("/dice-mechanics/", mechanics[i].name, NULL);
        g_test_add_data_func(path, &mechanics[i], test_mechanic);
    }
    g_test_add_func("/dice-mechanics/doubling-mean", test_doubling_mean);
    g_test_add_func("/dice-mechanics/too-much-work", test_too_much_work_hides_only_the_odds);
    g_test_add_func("/dice-mechanics/far-targets", test_far_targets);
    g_test_add_func("/dice-mechanics/words", test_words);
    g_test_add_func("/dice-mechanics/refusals", test_refusals);
    return g_test_run();
}
