/* Sequences: their odds against seeded rolls, their place in a grimoire, and the command. */
#include <json-glib/json-glib.h>

#include "endurance.h"
#include "play.h"
#include "reader.h"
#include "sequence-edits.h"
#include "sequence.h"
#include "support.h"
#include "viewpoint.h"
#include "weave-edits.h"
#include "writer.h"

enum { N_STEPS = 4, N_RUNS = 1200 };

#define CROSSING                                                                                             \
    "<caster name='Al' talents='elementalism'/>"                                                             \
    "<weave name='Bridge'><thread element='air'/></weave><weave name='Spark'><thread "                       \
    "element='fire'/></weave>"                                                                               \
    "<sequence name='Crossing'><!-- mine --><cast weave='Bridge' hold='true'/><cast "                        \
    "weave='Spark'/></sequence>"

static void test_command(void)
{
    static const double expected[][3] = {
        {1, 0.8704, 0.8704}, {1, 0.560119, 0.469914}, {0.806310, 0.203684, 0.136903}};
    static const char *const keys[] = {"tried", "success", "all"};
    const char *file = g_test_get_filename(G_TEST_DIST, "data", "grimoires", "one-power.heddle", NULL);
    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "sequence", file, "Bridge of Air", "Fireball", "fireball",
                                "--hold", "Bridge of Air", "--caster", "Alanna", "--json", NULL),
                    ==, 0);
    g_autoptr(JsonNode) root = json_from_string(out, NULL);
    g_assert_cmpuint(json_array_get_length(json_node_get_array(root)), ==, 3);
    for (guint i = 0; i < 3; i++) {
        JsonObject *step = json_array_get_object_element(json_node_get_array(root), i);
        g_assert_cmpstr(json_object_get_string_member(step, "weave"), ==, i ? "Fireball" : "Bridge of Air");
        for (guint j = 0; j < 3; j++)
            g_assert_cmpfloat_with_epsilon(json_object_get_double_member(step, keys[j]), expected[i][j],
                                           1e-6);
    }

    g_autofree char *table = NULL;
    hd_test_cli(&table, NULL, "sequence", file, "Bridge of Air", "Fireball", "Fireball", "Close a Wound",
                "--hold", "Bridge of Air", NULL);
    g_assert_nonnull(strstr(table, "Cast 4 can be blocked: Needs "));
    g_assert_nonnull(strstr(table, "Cast 3 can be blocked: Alanna is unconscious\n"));
    g_assert_null(strstr(table, "Cast 2 can be blocked"));

    g_autofree char *err = NULL;
    g_assert_cmpint(hd_test_cli(NULL, &err, "sequence", file, "Fireball", "--hold", "Delving", NULL), ==, 2);
    g_assert_nonnull(strstr(err, "not in the sequence"));
    g_assert_cmpint(hd_test_cli(NULL, NULL, "sequence", file, NULL), ==, 2);
}

typedef struct {
    double tried, success, all, gauge;
} Tally;

static void roll_through(const HdSequenceOdds *odds, GRand *rand, Tally *tallies)
{
    g_autoptr(HdSetup) now = hd_setup_copy(odds->setup);
    gboolean flawless = TRUE;
    for (guint i = 0; i < odds->n_steps; i++) {
        hd_weave_unref(now->weave);
        now->weave = hd_weave_ref(odds->steps[i].weave);
        g_autoptr(HdRolled) rolled = hd_roll(now, rand, NULL);
        gboolean success = rolled && rolled->outcome->success;
        if (rolled) {
            hd_setup_free(now);
            now = hd_setup_copy(rolled->after);
        }
        if (success && odds->steps[i].hold)
            hd_setup_hold(now);
        flawless &= success;
        tallies[i].tried += rolled != NULL;
        tallies[i].success += success;
        tallies[i].all += flawless;
        tallies[i].gauge += hd_setup_get(now, (HdFieldRef){odds->gauges->pdata[0]}).value;
    }
}

static void assert_tally(double count, double chance)
{
    g_assert_cmpfloat_with_epsilon(count / N_RUNS, chance, 4.5 * sqrt(chance * (1 - chance) / N_RUNS) + 2e-3);
}

/* The first caster's dearest weaves, so that she tires. The first two are held. */
static HdSequenceOdds *hard_sequence(const HdGrimoire *grimoire, GRand *rand)
{
    HdViewpoint viewpoint = {hd_grimoire_caster(grimoire, 0), .alone = TRUE};
    HdChainLink links[N_STEPS] = {0};
    for (guint i = 0; i < N_STEPS; i++) {
        double most = -1;
        for (guint n = 0; n < 6 || !links[i].weave; n++) {
            const HdWeave *weave =
                hd_grimoire_weave(grimoire, g_rand_int_range(rand, 0, hd_grimoire_n_weaves(grimoire)));
            g_autoptr(HdSetup) setup = hd_viewpoint_setup(viewpoint, grimoire, weave, NULL);
            g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
            if (reading->success > 0.2 && reading->success < 1 && reading->cost > most) {
                most = reading->cost;
                links[i] = (HdChainLink){weave, i < 2};
            }
        }
    }
    g_autoptr(HdSetup) setup = hd_viewpoint_setup(viewpoint, grimoire, links[0].weave, NULL);
    return hd_sequence_odds_new(setup, links, N_STEPS, NULL, NULL);
}

static void test_against_rolls(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(GRand) rand = g_rand_new_with_seed(19);
    g_autoptr(HdSequenceOdds) odds = hard_sequence(grimoire, rand);
    Tally tallies[N_STEPS] = {0};
    for (guint run = 0; run < N_RUNS; run++)
        roll_through(odds, rand, tallies);
    for (guint i = 0; i < N_STEPS; i++) {
        assert_tally(tallies[i].tried, odds->steps[i].tried);
        assert_tally(tallies[i].success, odds->steps[i].success);
        assert_tally(tallies[i].all, odds->steps[i].all);
        g_assert_cmpfloat_with_epsilon(tallies[i].gauge / N_RUNS, odds->steps[i].gauges[0], 0.35);
    }
    g_assert_cmpfloat(odds->steps[N_STEPS - 1].all, <, odds->steps[0].all);
}

static void test_endurance_is_one_weave_repeated(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    const HdWeave *weave = hd_grimoire_weave(grimoire, 0);
    g_autoptr(HdSetup) setup = hd_viewpoint_setup((HdViewpoint){0}, grimoire, weave, NULL);
    HdChainLink links[] = {{weave}, {weave}, {weave}, {weave}, {weave}, {weave}};
    g_autoptr(HdSequenceOdds) odds = hd_sequence_odds_new(setup, links, G_N_ELEMENTS(links), NULL, NULL);
    HdEndurance endurance;
    g_assert_true(hd_endurance(setup, odds->n_steps - 1, &endurance, NULL, NULL));
    for (guint i = 1; i < odds->n_steps; i++)
        g_assert_cmpfloat_with_epsilon(odds->steps[i].tried, endurance.standing[i - 1], 1e-12);
}

static char *steps_of(const HdGrimoire *grimoire)
{
    const GArray *steps = hd_grimoire_sequence(grimoire, 0)->steps;
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < steps->len; i++)
        g_string_append_printf(text, "%s%s;", g_array_index(steps, HdSequenceStep, i).weave,
                               g_array_index(steps, HdSequenceStep, i).hold ? "*" : "");
    return g_string_free(text, FALSE);
}

static void take_and_check(HdGrimoire **grimoire, HdGrimoire *next, const char *steps)
{
    hd_grimoire_take(grimoire, next);
    g_autofree char *shown = steps_of(next);
    g_assert_cmpstr(shown, ==, steps);
    g_autoptr(GBytes) bytes = hd_grimoire_write(next);
    g_autoptr(HdGrimoire) read = hd_grimoire_parse(bytes, "saved", NULL, NULL, NULL);
    g_assert_true(hd_grimoire_equal(read, next));
    g_assert_nonnull(
        g_strstr_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), "<!-- mine -->"));
}

static void test_kept(void)
{
    g_autoptr(HdGrimoire) g = hd_test_grimoire("one-power", CROSSING);
    take_and_check(&g, hd_sequence_add_step(g, hd_grimoire_sequence(g, 0), 99, "Spark"),
                   "Bridge*;Spark;Spark;");
    take_and_check(&g, hd_sequence_add_step(g, hd_grimoire_sequence(g, 0), 0, "None"),
                   "Bridge*;Spark;Spark;");
    take_and_check(&g, hd_sequence_hold_step(g, hd_grimoire_sequence(g, 0), 2, TRUE),
                   "Bridge*;Spark;Spark*;");
    take_and_check(&g, hd_sequence_move_step(g, hd_grimoire_sequence(g, 0), 0, 99), "Spark;Spark*;Bridge*;");
    take_and_check(&g, hd_sequence_move_step(g, hd_grimoire_sequence(g, 0), 2, 1), "Spark;Bridge*;Spark*;");
    take_and_check(&g, hd_sequence_remove_step(g, hd_grimoire_sequence(g, 0), 0), "Bridge*;Spark*;");
    take_and_check(&g, hd_weave_rename(g, hd_grimoire_weave(g, 0), "Span <&>"), "Span <&>*;Spark*;");
    take_and_check(&g, hd_grimoire_remove_weave(g, hd_grimoire_weave(g, 1)->id), "Span <&>*;");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/command", test_command);
    g_test_add_func("/kept", test_kept);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *rolls = g_strconcat("/rolls/", *system, NULL);
        g_autofree char *endurance = g_strconcat("/endurance/", *system, NULL);
        g_test_add_data_func(rolls, *system, test_against_rolls);
        g_test_add_data_func(endurance, *system, test_endurance_is_one_weave_repeated);
    }
    return g_test_run();
}
