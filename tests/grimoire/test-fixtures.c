/* Every release must open the files in version-1/ whole. Add to that folder, but never change what is there.
 */
#include "balance-records.h"
#include "examples.h"
#include "texts.h"

typedef struct {
    const char *name;
    double cost, success; /* of its first weave */
} Fixture;

static const Fixture fixtures[] = {
    {"one-power", 6, 0.9375},   {"hero", 40, 160.0 / 216},    {"realms", 12, 212.0 / 216},
    {"true-source", 2, 0.7296}, {"colour-form", 2, 7.0 / 12}, {"bells", 4, 0.5},
};

static GFile *fixture_file(const char *name, const char *suffix)
{
    g_autofree char *base = g_strconcat(name, suffix, NULL);
    return g_file_new_for_path(
        g_test_get_filename(G_TEST_DIST, "tests", "grimoire", "version-1", base, NULL));
}

/* With no warning, every part was understood; with the same bytes back, none was lost. */
static void test_grimoire(gconstpointer data)
{
    const Fixture *fixture = data;
    g_autoptr(GFile) file = fixture_file(fixture->name, ".heddle");
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    g_autoptr(GError) error = NULL;
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_load(file, NULL, warnings, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(warnings->pdata[0], ==, NULL);

    g_autofree char *original = NULL;
    g_assert_true(g_file_load_contents(file, NULL, &original, NULL, NULL, NULL));
    g_autofree char *written = hd_text_write(grimoire);
    g_autoptr(GRegex) defaults = g_regex_new("\n  <defaults>.*</defaults>", G_REGEX_DOTALL, 0, NULL);
    g_autofree char *saved = g_regex_replace_literal(defaults, written, -1, 0, "", 0, NULL);
    g_autoptr(GString) expected = g_string_new(original);
    g_string_replace(expected, "<grimoire version=\"1\"", "<grimoire version=\"2\"", 1);
    g_string_replace(expected, ">  It can be seen", ">&amp;#32; It can be seen", 1);
    g_assert_cmpstr(saved, ==, expected->str);

    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, NULL);
    g_assert_cmpfloat(reading->cost, ==, fixture->cost);
    g_assert_cmpfloat_with_epsilon(reading->success, fixture->success, 1e-9);
}

static HdGrimoire *open_whole(const char *name)
{
    g_autofree char *original = NULL;
    g_assert_true(
        g_file_get_contents(g_test_get_filename(G_TEST_DIST, "tests", "grimoire", "version-2", name, NULL),
                            &original, NULL, NULL));
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    HdGrimoire *grimoire = hd_text_parse(original, warnings, NULL);
    g_assert_cmpstr(warnings->pdata[0], ==, NULL);
    g_autofree char *saved = hd_text_write(grimoire);
    g_assert_cmpstr(saved, ==, original);
    return grimoire;
}

static void test_balance(void)
{
    g_autoptr(HdGrimoire) grimoire = open_whole("balance.heddle");
    g_assert_cmpuint(hd_grimoire_sequence(grimoire, 0)->steps->len, ==, 2);
    g_assert_cmpstr(hd_grimoire_measure(grimoire, 0)->formula, ==, "chance(success) / cost");
}

static void test_version_2(void)
{
    g_autoptr(HdGrimoire) grimoire = open_whole("weave.heddle");
    const HdWeave *weave = hd_grimoire_weave(grimoire, 0);
    g_assert_true(weave->gm_only);
    g_assert_true(g_str_has_prefix(weave->outline, "loop 50,0"));
    g_assert_cmpstr(g_array_index(weave->details, HdWeaveDetail, 1).label, ==, "Lasts");
    g_assert_cmpstr(g_array_index(weave->details, HdWeaveDetail, 1).text, ==, "1 *round*");
    g_assert_cmpstr(weave->description, ==, "Holds **one** creature.");
}

static void test_plain_text_is_escaped(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_text_read(
        "<grimoire system='hero'><weave name='W'><secret>- 2*3*4, 5 * 6</secret></weave></grimoire>");
    g_assert_cmpstr(hd_grimoire_weave(grimoire, 0)->secret, ==, "\\- 2\\*3\\*4, 5 * 6");
    hd_assert_round_trip(grimoire);
}

static void test_rulebook(void)
{
    g_autoptr(GFile) file = fixture_file("bells", ".xml");
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) rulebook = hd_rulebook_load(file, &error);
    g_assert_no_error(error);
    guint n_examples = 0;
    g_autoptr(GPtrArray) faults = hd_examples_run(rulebook, &n_examples);
    g_assert_cmpstr(faults->len ? faults->pdata[0] : NULL, ==, NULL);
    g_assert_cmpuint(n_examples, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(fixtures); i++) {
        g_autofree char *path = g_strconcat("/version-1/", fixtures[i].name, NULL);
        g_test_add_data_func(path, &fixtures[i], test_grimoire);
    }
    g_test_add_func("/version-1/rulebook", test_rulebook);
    g_test_add_func("/version-1/plain-text", test_plain_text_is_escaped);
    g_test_add_func("/version-2/weave", test_version_2);
    g_test_add_func("/version-2/balance", test_balance);
    return g_test_run();
}
