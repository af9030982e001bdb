/* heddle-cli odds, check and systems, as a script meets them. */
#include <json-glib/json-glib.h>

#include "support.h"

static const char *starter(void)
{
    return g_test_get_filename(G_TEST_DIST, "data", "grimoires", "one-power.heddle", NULL);
}

static char *write_file(const char *name, const char *text)
{
    char *path = g_build_filename(g_get_user_cache_dir(), name, NULL);
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
    return path;
}

static double number_at(const char *json, const char *path)
{
    g_autoptr(JsonNode) root = json_from_string(json, NULL);
    g_autoptr(JsonNode) found = json_path_query(path, root, NULL);
    g_assert_cmpuint(json_array_get_length(json_node_get_array(found)), ==, 1);
    return json_array_get_double_element(json_node_get_array(found), 0);
}

static void test_json(void)
{
    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "odds", starter(), "--json", "--casts", "2", NULL), ==, 0);
    g_assert_true(
        g_str_has_prefix(out, "[{\"weave\":\"Fireball\",\"caster\":\"Alanna\",\"blockers\":[],\"cost\":6,"));
    g_assert_nonnull(strstr(out, "\"does\":\"A ball of flame"));
    g_assert_cmpfloat(number_at(out, "$[0].required.air"), ==, 3);
    g_assert_cmpfloat(number_at(out, "$[0].success"), ==, 0.9375);
    g_assert_cmpfloat(number_at(out, "$[0].outcomes.failed"), ==, 0.0625);
    g_assert_cmpfloat(number_at(out, "$[0].drain.mean"), ==, 2.5078125);
    g_assert_cmpfloat(number_at(out, "$[0].drain.distribution['1']"), ==, 0.1640625);
    g_assert_cmpfloat(number_at(out, "$[0].figures.target"), ==, 6);
    g_assert_cmpfloat_with_epsilon(number_at(out, "$[0].standing[1]"), 0.9826, 1e-4);
}

static void test_json_exponent(void)
{
    g_autofree char *path = write_file(
        "slim.heddle", "<grimoire version='1' system='true-source'><caster name='A' negative_levels='19'/>"
                       "<weave name='\"1e-08.0\\'><thread element='fire' effort='3'/></weave>"
                       "<scene push='true' penalty='5' maintained='2'/></grimoire>");
    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "odds", path, "--json", NULL), ==, 0);
    g_assert_nonnull(strstr(out, "\"weave\":\"\\\"1e-08.0\\\\\","));
    g_autofree char *rare = NULL;
    g_assert_cmpint(
        hd_test_cli(&rare, NULL, "dice", "(d100cs1 * d100cs1) * (d100cs1 * d100cs1)", "--json", NULL), ==, 0);
    g_assert_nonnull(strstr(rare, "\"1\":1e-08}"));
}

static void test_text(void)
{
    g_autofree char *table = NULL;
    g_autofree char *one = NULL;
    g_assert_cmpint(hd_test_cli(&table, NULL, "odds", starter(), NULL), ==, 0);
    g_assert_true(g_regex_match_simple("^Fireball +Alanna +6 +2.5 +93.8% +Fire 1, Air 3$", table,
                                       G_REGEX_MULTILINE, 0));
    g_assert_cmpint(hd_test_cli(&one, NULL, "odds", starter(), "--weave", "fireball", NULL), ==, 0);
    g_assert_nonnull(strstr(one, "Area 3 + Fire 3 + Air 1 − Air affinity 1"));
}

static void test_required_headline(void)
{
    static const char *const cases[][5] = {
        {"one-power.heddle", "Ward against Listeners", "weave.area=4", "Required skill: Not met\n",
         "--caster=Alanna"},
        {"one-power.heddle", "Ward against Listeners", "weave.area=3", "Required skill: Met\n",
         "--caster=Alanna"},
        {"realms.heddle", "Turn the River", "thread.solids.level=3", "Realm levels: Not met\n"},
        {"colour-form.heddle", "Black Arrow", "caster.wp=0", "Roll needed: 5+\n"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *path = g_test_get_filename(G_TEST_DIST, "data", "grimoires", cases[i][0], NULL);
        g_autofree char *out = NULL;
        g_assert_cmpint(hd_test_cli(&out, NULL, "odds", path, "--weave", cases[i][1], "--set", cases[i][2],
                                    cases[i][4], NULL),
                        ==, 0);
        g_assert_nonnull(strstr(out, cases[i][3]));
    }
}

static void test_settings(void)
{
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    g_assert_cmpint(hd_test_cli(&out, &err, "odds", starter(), "--json", "--weave", "Fireball", "--set",
                                "weave.area=1", "--set", "thread.water.strength=2", "--set",
                                "caster.air.affinity=false", "--set", "caster.pool=50", NULL),
                    ==, 0);
    g_assert_cmpfloat(number_at(out, "$[0].cost"), ==, 7);
    g_assert_nonnull(strstr(err, "read as 10"));
}

static void test_usage(void)
{
    static const char *const cases[][3] = {
        {"--weave", "Firebal", "the nearest is “Fireball”"},
        {"--caster", "Alana", "the nearest is “Alanna”"},
        {"--scene", "?", "there is no scene"},
        {"--set", "weave.are=3", "the nearest is “weave.area”"},
        {"--set", "weave.area=8", "1 to 7"},
        {"--set", "weave.area", "FIELD=VALUE"},
        {"--set", "scene.opponent=?", "there is no caster"},
        {"--casts", "101", "from 1 to 100"},
        {"--json", "another", "one argument too many"},
        {"--jsn", "--json", "--jsn"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *out = NULL;
        g_autofree char *err = NULL;
        g_assert_cmpint(hd_test_cli(&out, &err, "odds", starter(), cases[i][0], cases[i][1], NULL), ==, 2);
        g_test_message("%s", err);
        g_assert_nonnull(strstr(err, cases[i][2]));
        g_assert_cmpstr(out, ==, "");
    }
    g_assert_cmpint(hd_test_cli(NULL, NULL, NULL), ==, 2);
    g_assert_cmpint(hd_test_cli(NULL, NULL, "odds", NULL), ==, 2);
    g_assert_cmpint(hd_test_cli(NULL, NULL, "--help", NULL), ==, 0);
}

static void test_check(void)
{
    g_autofree char *bad = write_file("bad.heddle", "<grimoire version='1' system='one-power'>\n"
                                                    "<weave name='W' area='9'/></grimoire>");
    g_autofree char *place = g_strconcat(bad, ":2: ", NULL);
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    g_assert_cmpint(hd_test_cli(&out, &err, "check", bad, starter(), "missing.heddle", NULL), ==, 1);
    g_assert_true(g_str_has_prefix(err, place));
    g_assert_nonnull(strstr(err, "missing.heddle: "));
    g_assert_nonnull(strstr(out, "a sound grimoire with 36 weaves"));
}

static void test_check_pipe(void)
{
    const char *argv[] = {"sh",
                          "-c",
                          "cat \"$1\" | \"$0\" check /dev/stdin",
                          g_test_get_filename(G_TEST_BUILT, "app", "heddle-cli", NULL),
                          starter(),
                          NULL};
    g_autofree char *out = NULL;
    g_assert_true(
        g_spawn_sync(NULL, (char **)argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &out, NULL, NULL, NULL));
    g_assert_nonnull(strstr(out, "a sound grimoire"));
}

/* A range that only a formula closes takes any larger value; one that the rules also fix does not. */
static void test_computed_ranges(void)
{
    static const struct {
        const char *system, *body, *said;
        int status;
    } cases[] = {
        {"one-power", "<caster name='A' pool='99'/>", "read as 8", 0},
        {"hero", "<caster name='A' end='999'/>", "read as 20", 0},
        {"realms", "<caster name='A' sm='2' aura='99'/>", "read as 12", 0},
        {"realms", "<caster name='A' fp_left='99'/>", "read as 10", 0},
        {"one-power", "<caster name='A' pool='-1'/>", "must be", 1},
        {"true-source", "<weave name='W' dice='29'/>", "from 0 to 28", 1},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strdup_printf("<grimoire version='1' system='%s'>%s</grimoire>",
                                                cases[i].system, cases[i].body);
        g_autofree char *path = write_file("range.heddle", text);
        g_autofree char *err = NULL;
        g_assert_cmpint(hd_test_cli(NULL, &err, "check", path, NULL), ==, cases[i].status);
        g_assert_nonnull(strstr(err, cases[i].said));
    }
}

static void test_no_opponent(void)
{
    g_autofree char *path =
        write_file("duel.heddle",
                   "<grimoire version='1' system='one-power'><caster name='A' form='1'/><caster name='B'/>"
                   "<weave name='W' opposed='true'><thread element='air'/></weave>"
                   "<scene opponent='none'/><scene name='Duel' opponent='B'/></grimoire>");
    g_autofree char *written = NULL;
    g_autofree char *set = NULL;
    g_assert_cmpint(hd_test_cli(&written, NULL, "odds", path, "--json", NULL), ==, 0);
    g_assert_cmpfloat_with_epsilon(number_at(written, "$[0].success"), 0.9, 1e-12);
    g_assert_cmpint(hd_test_cli(&set, NULL, "odds", path, "--json", "--scene", "Duel", "--set",
                                "scene.opponent=none", NULL),
                    ==, 0);
    g_assert_cmpstr(set, ==, written);
}

/* HP, WP and the attribute all wander here: no built-in system has more states to follow. */
static void test_longest_endurance(void)
{
    g_autofree char *path =
        write_file("leech.heddle", "<grimoire version='1' system='colour-form'>"
                                   "<caster name='A' magic='1' int='2' wis='1' hp='200' wp='100'/>"
                                   "<weave name='W' roll='scaling'><thread element='scarlet' wp='6'/></weave>"
                                   "<scene at_risk='true'/></grimoire>");
    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "odds", path, "--json", "--casts", "100", NULL), ==, 0);
    g_assert_cmpfloat_with_epsilon(number_at(out, "$[0].standing[99]"), 0.743154270546918, 1e-9);
}

static void test_check_pictures(void)
{
    g_autofree char *text = NULL;
    g_file_get_contents(g_test_get_filename(G_TEST_DIST, "docs", "examples", "windlore.xml", NULL), &text,
                        NULL, NULL);
    g_autoptr(GString) changed = g_string_new(text);
    g_string_replace(changed, "\"dots\"", "\"spots\"", 1);
    g_autofree char *path = write_file("windlore.xml", changed->str);
    g_autofree char *err = NULL;
    g_assert_cmpint(hd_test_cli(NULL, &err, "check", path, NULL), ==, 1);
    g_assert_nonnull(strstr(err, "windlore.xml:6: texture is “spots”"));
}

static void test_no_environment(void)
{
    g_autofree char *path = write_file("names.heddle", "<grimoire version='1' system='one-power'>"
                                                       "<weave name='Žár 炎'/></grimoire>");
    const char *argv[] = {g_test_get_filename(G_TEST_BUILT, "app", "heddle-cli", NULL),
                          "odds",
                          path,
                          "--weave",
                          "Žár 炎",
                          NULL};
    g_autofree char *out = NULL;
    g_assert_true(g_spawn_sync("/", (char **)argv, (char *[]){NULL}, 0, NULL, NULL, &out, NULL, NULL, NULL));
    g_assert_true(g_str_has_prefix(out, "Žár 炎, cast by Caster"));
}

static void test_systems(void)
{
    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "systems", NULL), ==, 0);
    g_auto(GStrv) lines = g_strsplit(out, "\n", -1);
    for (guint i = 0; hd_test_systems[i]; i++)
        g_assert_true(g_str_has_prefix(lines[i], hd_test_systems[i]));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/cli/json", test_json);
    g_test_add_func("/cli/json-exponent", test_json_exponent);
    g_test_add_func("/cli/text", test_text);
    g_test_add_func("/cli/required-headline", test_required_headline);
    g_test_add_func("/cli/settings", test_settings);
    g_test_add_func("/cli/usage", test_usage);
    g_test_add_func("/cli/check", test_check);
    g_test_add_func("/cli/check-pipe", test_check_pipe);
    g_test_add_func("/cli/computed-ranges", test_computed_ranges);
    g_test_add_func("/cli/no-opponent", test_no_opponent);
    g_test_add_func("/cli/longest-endurance", test_longest_endurance);
    g_test_add_func("/cli/check-pictures", test_check_pictures);
    g_test_add_func("/cli/no-environment", test_no_environment);
    g_test_add_func("/cli/systems", test_systems);
    return g_test_run();
}
