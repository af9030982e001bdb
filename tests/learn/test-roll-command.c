#include <glib/gstdio.h>
#include <json-glib/json-glib.h>

#include "support.h"
#include "writer.h"

static char *alanna; /* the path of a grimoire with her Fireball */

static char *save(const HdGrimoire *grimoire)
{
    char *path = NULL;
    g_close(g_file_open_tmp("XXXXXX.heddle", &path, NULL), NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_assert_true(hd_grimoire_save(grimoire, file, NULL, NULL));
    return path;
}

static JsonObject *parse(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) root = json_from_string(text, &error);
    g_assert_no_error(error);
    return json_node_dup_object(root);
}

static void assert_replays(const char *pool, const char *dice, int drain, int pool_after)
{
    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "roll", alanna, "--set", pool, "--dice", dice, "--json", NULL),
                    ==, 0);
    g_autoptr(JsonObject) cast = parse(out);
    g_assert_cmpstr(json_object_get_string_member(cast, "outcome"), ==, "success");
    g_assert_cmpint(json_object_get_int_member(cast, "drain"), ==, drain);
    g_assert_cmpint(json_object_get_int_member(json_object_get_object_member(cast, "after"), "caster.pool"),
                    ==, pool_after);
}

static void test_alannas_casts(void)
{
    assert_replays("caster.pool=10", "1 2 4 9  1 2 2 6 6 8 10", 2, 8);
    assert_replays("caster.pool=5", "4 9 8, 5 6 6 10, 2 3 3 5 7 7 9", 5, 1);
}

static void test_only_a_success_says_the_sentence(void)
{
    static const char sentence[] =
        "\n  A ball of flame as hot as a bonfire, woven with Air light enough to lift an apple, "
        "wide enough for a small group.\n";
    g_autofree char *hit = NULL, *miss = NULL;
    g_assert_cmpint(hd_test_cli(&hit, NULL, "roll", alanna, "--dice", "1 2 4 9 1 2 2 6 6 8 10", NULL), ==, 0);
    g_assert_cmpint(hd_test_cli(&miss, NULL, "roll", alanna, "--dice", "1 2 4 5 1 2 2 6 6 8 10", NULL), ==,
                    0);
    g_assert_nonnull(strstr(hit, sentence));
    g_assert_nonnull(strstr(miss, "Outcome: "));
    g_assert_null(strstr(miss, "A ball of flame"));
}

static void test_story(void)
{
    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "roll", alanna, "--dice", "1 2 4 9 1 2 2 6 6 8 10", NULL), ==, 0);
    g_assert_true(g_pattern_match_simple("Fireball, cast by Alanna\n*(4d10*6*): 1 2 4 9 → 1 *"
                                         "(7d10*): 1 2 2 6 6 8 10 → 4 *Outcome: *10 → 8*",
                                         out));
}

static void test_seed_repeats(void)
{
    g_autofree char *first = NULL, *again = NULL, *other = NULL;
    hd_test_cli(&first, NULL, "roll", alanna, "--json", NULL);
    g_autoptr(JsonObject) cast = parse(first);
    g_autofree char *seed = g_strdup_printf("%" G_GINT64_FORMAT, json_object_get_int_member(cast, "seed"));
    hd_test_cli(&again, NULL, "roll", alanna, "--json", "--seed", seed, NULL);
    g_assert_cmpstr(first, ==, again);

    hd_test_cli(&other, NULL, "roll", alanna, "--json", "--seed", "1099511627776", NULL);
    g_autoptr(JsonObject) other_cast = parse(other);
    g_assert_false(json_array_equal(json_object_get_array_member(cast, "steps"),
                                    json_object_get_array_member(other_cast, "steps")));
}

static void test_blocked_is_an_answer(void)
{
    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "roll", alanna, "--set", "caster.shielded=true", "--json", NULL),
                    ==, 0);
    g_autoptr(JsonObject) cast = parse(out);
    JsonObject *blocker = json_array_get_object_element(json_object_get_array_member(cast, "blockers"), 0);
    g_assert_cmpstr(json_object_get_string_member(blocker, "id"), ==, "shielded");
    g_assert_false(json_object_has_member(cast, "outcome"));
}

static void test_bad_usage(void)
{
    /* Two options, and part of the complaint. */
    static const char *const cases[][3] = {
        {"--times=0", NULL, "from 1 to"},
        {"--times=10000001", NULL, "from 1 to 10000000"},
        {"--seed=abc", NULL, "--seed"},
        {"--dice=1 2 4 9", NULL, "7 more dice"},
        {"--dice=", NULL, "4 more dice"},
        {"--dice=1 2 4 11", NULL, "11"},
        {"--dice=1 two", NULL, "two"},
        {"--dice=1 2 4 9 1 2 2 6 6 8 10 3", NULL, "--dice"},
        {"--dice=1", "--times=5", "cannot go with"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *out = NULL, *err = NULL;
        g_assert_cmpint(hd_test_cli(&out, &err, "roll", alanna, cases[i][0], cases[i][1], NULL), ==, 2);
        g_test_message("%s", err);
        g_assert_cmpstr(out, ==, "");
        g_assert_nonnull(strstr(err, cases[i][2]));
    }
}

/* The starter weave with the most that can happen, and of those the least sure. */
static HdReading *liveliest(const HdGrimoire *starter, const char **name)
{
    HdReading *best = NULL;
    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_weave(starter, i), NULL, NULL);
        g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
        if (best && reading->outcomes.n - fabs(reading->success - 0.5) <=
                        best->outcomes.n - fabs(best->success - 0.5))
            continue;
        g_clear_pointer(&best, hd_reading_free);
        best = g_steal_pointer(&reading);
        *name = setup->weave->name;
    }
    return best;
}

static void test_tally_agrees_with_the_odds(gconstpointer system)
{
    const double times = 200000;
    const char *name = NULL;
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(HdReading) reading = liveliest(starter, &name);
    g_autofree char *path = save(starter), *out = NULL;
    int status =
        hd_test_cli(&out, NULL, "roll", path, "--weave", name, "--seed=7", "--times=200000", "--json", NULL);
    g_unlink(path);
    g_assert_cmpint(status, ==, 0);

    g_autoptr(JsonObject) answer = parse(out);
    JsonObject *tally = json_object_get_object_member(answer, "outcomes");
    double total = 0;
    g_assert_cmpuint(reading->outcomes.n, >=, 2);
    g_assert_cmpuint(json_object_get_size(tally), ==, reading->outcomes.n);
    for (guint i = 0; i < reading->outcomes.n; i++) {
        HdChance outcome = reading->outcomes.at[i];
        const char *id = hd_choices_get(reading->rulebook->outcomes, outcome.value)->id;
        double count = (double)json_object_get_int_member(tally, id);
        double deviation = sqrt(times * outcome.chance * (1 - outcome.chance));
        g_test_message("%s, %s: %g against %g", name, id, count, times * outcome.chance);
        g_assert_cmpfloat_with_epsilon(count, times * outcome.chance, 4 * deviation + 1);
        total += count;
    }
    g_assert_cmpfloat(total, ==, times);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(
        "one-power", "<caster name='Alanna' power='7' form='4' mental_endurance='4' discipline='5' draw='3' "
                     "talents='elementalism'><element id='air' skill='3' affinity='true'/></caster>"
                     "<weave name='Fireball' area='3'><thread element='fire' strength='3'/>"
                     "<thread element='air' skill='3'/></weave>");
    alanna = save(grimoire);
    g_test_add_func("/roll/alannas-casts", test_alannas_casts);
    g_test_add_func("/roll/story", test_story);
    g_test_add_func("/roll/only-a-success-says-the-sentence", test_only_a_success_says_the_sentence);
    g_test_add_func("/roll/seed-repeats", test_seed_repeats);
    g_test_add_func("/roll/blocked-is-an-answer", test_blocked_is_an_answer);
    g_test_add_func("/roll/bad-usage", test_bad_usage);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/roll/tally-agrees-with-the-odds/", *system, NULL);
        g_test_add_data_func(path, *system, test_tally_agrees_with_the_odds);
    }
    int status = g_test_run();
    g_unlink(alanna);
    g_free(alanna);
    return status;
}
