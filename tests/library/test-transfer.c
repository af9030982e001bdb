/* Weaves going between grimoires. */
#include "excerpt.h"
#include "import.h"
#include "privacy.h"
#include "texts.h"
#include "weave-edits.h"

static const char ours[] =
    "<!-- GM: the plot --><house-rule id='talent_from' value='5' why='GM'><!-- GM --></house-rule>"
    "<caster name='Ann' note='GM'><!-- GM --><description>GM</description><element id='air' skill='2' "
    "note='GM'/><knows weave='Light'/>"
    "<knows weave='GM: unwritten'/></caster><caster name='GM: villain'><knows weave='Light'/></caster>"
    "<weave name='Light' scene='GM: lair' note='GM'><!-- GM --><thread element='air' note='GM'><!-- GM "
    "--></thread>"
    "<description>Glows<!-- GM "
    "--><secret>GM</secret></description><secret>GM</secret><tag>GM</tag><plot>GM</plot></weave>"
    "<weave name='GM: doom'/><scene name='GM: lair' caster='GM: villain'/><handout name='GM'/>";

static void test_players_copy(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", ours);
    hd_grimoire_take(&grimoire, hd_grimoire_set_title(grimoire, "GM: the betrayal"));
    g_autoptr(HdGrimoire) copy = hd_privacy_players_copy(grimoire, hd_grimoire_caster(grimoire, 0), TRUE);
    g_autofree char *text = hd_text_write(copy);
    g_assert_cmpstr(
        text, ==,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<grimoire version=\"2\" system=\"one-power\" title=\"Ann’s Weaves\" numbers=\"hidden\">\n"
        "  <house-rule id=\"talent_from\" value=\"5\"/>\n"
        "  <caster name=\"Ann\" player=\"true\">\n"
        "    <element id=\"air\" skill=\"2\"/>\n"
        "    <knows weave=\"Light\"/>\n"
        "  </caster>\n"
        "  <weave name=\"Light\">\n"
        "    <thread element=\"air\"/>\n"
        "    <description>Glows</description>\n"
        "  </weave>\n"
        "</grimoire>\n");
}

static HdGrimoire *incoming(const HdGrimoire *into, const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    return hd_import_parse(into, bytes, "f", NULL, error);
}

static GArray *all_ids(const HdGrimoire *grimoire)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++)
        g_array_append_val(ids, hd_grimoire_weave(grimoire, i)->id);
    return ids;
}

static void test_copy_and_paste(gconstpointer system)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(GArray) ids = all_ids(starter);
    g_autoptr(HdGrimoire) excerpt = hd_excerpt_of_weaves(starter, ids);
    g_autofree char *text = hd_text_write(excerpt);
    g_autofree char *quoted = g_strconcat("\n  ", text, NULL);

    g_autoptr(HdGrimoire) emptied = hd_grimoire_remove_weaves(starter, (guint *)ids->data, ids->len);
    g_autoptr(HdGrimoire) from = incoming(emptied, quoted, NULL);
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(HdGrimoire) pasted = hd_import_apply(emptied, from, HD_CLASH_KEEP_BOTH, made, NULL);
    g_assert_cmpuint(made->len, ==, ids->len);
    for (guint i = 0; i < ids->len; i++) {
        g_autoptr(HdWeave) expected = hd_weave_copy(hd_grimoire_weave(starter, i));
        g_clear_pointer(&expected->scene, g_free);
        g_assert_true(hd_weave_equal(hd_grimoire_weave(pasted, i), expected));
    }
}

static void test_clashes(void)
{
    static const char *const expected[] = {
        [HD_CLASH_KEEP_BOTH] = "Light: Glows, GM: doom: -, Light 3: New, Light 2: -, ",
        [HD_CLASH_REPLACE] = "Light: New, GM: doom: -, Light 2: -, ",
        [HD_CLASH_SKIP] = "Light: Glows, GM: doom: -, Light 2: -, ",
    };
    g_autoptr(HdGrimoire) into = hd_test_grimoire("one-power", ours);
    g_autoptr(HdGrimoire) from = incoming(
        into, " <weave name='Light'><description>New</description></weave><weave name='Light 2'/>", NULL);
    g_auto(GStrv) clashes = hd_import_clashes(into, from);
    g_assert_cmpstrv(clashes, ((const char *[]){"Light", NULL}));
    for (HdClash clash = 0; clash <= HD_CLASH_SKIP; clash++) {
        g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
        g_autoptr(HdGrimoire) next = hd_import_apply(into, from, clash, made, NULL);
        g_autoptr(GString) weaves = g_string_new(NULL);
        for (guint i = 0; i < hd_grimoire_n_weaves(next); i++) {
            const HdWeave *weave = hd_grimoire_weave(next, i);
            g_string_append_printf(weaves, "%s: %s, ", weave->name,
                                   weave->description ? weave->description : "-");
        }
        g_assert_cmpstr(weaves->str, ==, expected[clash]);
        g_assert_cmpstr(hd_grimoire_weave(next, 0)->scene, ==, "GM: lair");
        g_assert_cmpstr(hd_grimoire_weave(next, 0)->secret, ==, "GM");
        g_assert_cmpstr(hd_grimoire_weave(next, 0)->tags[0], ==, "GM");
        g_assert_true(g_hash_table_contains(hd_grimoire_caster(next, 0)->knows, "Light"));
    }
}

static void test_cut_from_a_file(void)
{
    static const char text[] = "<!-- new -->\n<weave name='W' scene='GM: lair' shaep='2'/>";
    g_autoptr(HdGrimoire) into = hd_test_grimoire("one-power", ours);
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(HdGrimoire) from = hd_import_parse(into, bytes, "f", warnings, NULL);
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(HdGrimoire) next = hd_import_apply(into, from, HD_CLASH_KEEP_BOTH, made, NULL);
    g_assert_cmpstr(hd_grimoire_find_weave(next, "W")->scene, ==, "GM: lair");
    g_assert_cmpuint(warnings->len, ==, 1);
    hd_assert_contains(warnings->pdata[0], "f:2: <weave> has no attribute “shaep”");
}

static void test_the_blank_weave_gives_way(void)
{
    static const struct {
        const char *ours;
        guint n_after;
    } cases[] = {{"<weave name='New Weave'/>", 1},
                 {"<weave name='New Weave'><secret>An idea</secret></weave>", 2},
                 {"<weave name='Named'/>", 2}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(HdGrimoire) into = hd_test_grimoire("one-power", cases[i].ours);
        g_autoptr(HdGrimoire) from = incoming(into, "<weave name='W'/>", NULL);
        g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
        g_autoptr(HdGrimoire) next = hd_import_apply(into, from, HD_CLASH_KEEP_BOTH, made, NULL);
        g_assert_nonnull(hd_grimoire_find_weave(next, "W"));
        g_assert_cmpuint(hd_grimoire_n_weaves(next), ==, cases[i].n_after);
    }
}

static void test_rule_differences(void)
{
    g_autoptr(HdGrimoire) into = hd_test_grimoire("one-power", ours);
    g_autoptr(HdGrimoire) from = incoming(
        into, "<grimoire><house-rule id='overchannel_lends' value='true'/><weave name='W'/></grimoire>",
        NULL);
    g_auto(GStrv) lines = hd_import_rule_differences(into, from);
    g_assert_cmpuint(g_strv_length(lines), ==, 1); /* a default that is typed out is no difference */
    hd_assert_contains(lines[0], ": 4 there, 5 here");

    g_autoptr(HdGrimoire) bare = incoming(into, "<weave name='W'/>", NULL);
    g_auto(GStrv) none = hd_import_rule_differences(into, bare);
    g_assert_cmpstr(none[0], ==, NULL);
}

static void test_from_the_parent_system(void)
{
    static const char source[] =
        "<rulebook version='1' id='mine' name='Mine' extends='one-power'><fields of='weave'>"
        "<amend part='number' id='area' default='4' max='5'/></fields></rulebook>";
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new_static(source, strlen(source));
    g_autoptr(HdRulebook) rulebook = hd_rulebook_parse(bytes, "mine.xml", &error);
    g_assert_no_error(error);
    g_autoptr(HdGrimoire) into = hd_grimoire_new(rulebook);
    g_autoptr(HdGrimoire) from =
        incoming(into, "<grimoire system='one-power'><weave name='W'/></grimoire>", &error);
    g_assert_no_error(error);
    g_autofree char *text = hd_text_write(from);
    hd_assert_contains(text, "<weave name=\"W\" area=\"1\"");

    g_assert_null(
        incoming(into, "<grimoire system='one-power'><weave name='W' area='7'/></grimoire>", &error));
    hd_assert_contains(error->message, "W: area is “7”");
}

static void test_refusals(void)
{
    static const char *const cases[][2] = {
        {"<grimoire system='hero'><weave name='W'/></grimoire>", "for another system than One Power"},
        {"<grimoire system='one-power'/>", "there are no weaves in it"},
        {"<weave name='W' area='9'/>", "f:1: area is “9”"},
        {"", "empty"},
    };
    g_autoptr(HdGrimoire) into = hd_test_grimoire("one-power", "");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(incoming(into, cases[i][0], &error));
        hd_assert_contains(error->message, cases[i][1]);
    }
    g_assert_true(hd_weaves_check_room(into, HD_MAX_WEAVES, NULL));
    g_assert_false(hd_weaves_check_room(into, HD_MAX_WEAVES + 1, NULL));
}

static void test_duplicates_are_known(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", ours);
    g_autoptr(GArray) ids = all_ids(grimoire);
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(HdGrimoire) next = hd_weaves_duplicate(grimoire, ids, made, NULL);
    g_assert_cmpuint(made->len, ==, 2);
    g_assert_cmpuint(hd_weaves_count_known(next, made, hd_grimoire_caster(next, 0)), ==, 1);
    g_assert_true(g_hash_table_contains(hd_grimoire_caster(next, 0)->knows, "Light 2"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/transfer/players-copy", test_players_copy);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/transfer/copy-and-paste/", *system, NULL);
        g_test_add_data_func(path, *system, test_copy_and_paste);
    }
    g_test_add_func("/transfer/clashes", test_clashes);
    g_test_add_func("/transfer/cut-from-a-file", test_cut_from_a_file);
    g_test_add_func("/transfer/blank-weave", test_the_blank_weave_gives_way);
    g_test_add_func("/transfer/rule-differences", test_rule_differences);
    g_test_add_func("/transfer/from-the-parent-system", test_from_the_parent_system);
    g_test_add_func("/transfer/refusals", test_refusals);
    g_test_add_func("/transfer/duplicates-are-known", test_duplicates_are_known);
    return g_test_run();
}
