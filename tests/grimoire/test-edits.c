/* An edit leaves a grimoire that saves, with every name pointing at its record. */
#include "texts.h"

static const char campaign[] =
    "<caster name='Ann'><knows weave='Light'/></caster><caster name='Ben'/>"
    "<weave name='Light' scene='Duel'/><weave name='Ward'/>"
    "<scene name='Duel' caster='Ben' opponent='Ben'><held weave='Light'/><ally caster='Ben'/></scene>"
    "<handout name='Set' caster='Ben'><include weave='Light'/><include weave='Ward'/></handout>";

static void rename_to(char **name, const char *next)
{
    g_free(*name);
    *name = g_strdup(next);
}

static void assert_written_as(const HdGrimoire *grimoire, const char *body)
{
    g_autoptr(HdGrimoire) expected = hd_test_grimoire("one-power", body);
    g_autofree char *wanted = hd_text_write(expected);
    g_autofree char *saved = hd_text_write(grimoire);
    g_assert_cmpstr(saved, ==, wanted);
}

static void test_renaming(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", campaign);
    g_autoptr(HdCaster) caster = hd_caster_copy(hd_grimoire_find_caster(grimoire, "Ben"));
    rename_to(&caster->name, "Bo");
    hd_grimoire_take(&grimoire, hd_grimoire_put_caster(grimoire, caster));
    g_autoptr(HdWeave) weave = hd_weave_copy(hd_grimoire_find_weave(grimoire, "Light"));
    rename_to(&weave->name, "Lamp");
    hd_grimoire_take(&grimoire, hd_grimoire_put_weave(grimoire, weave));
    g_autoptr(HdScene) scene = hd_scene_copy(hd_grimoire_scene(grimoire, 0));
    rename_to(&scene->name, "Feud");
    hd_grimoire_take(&grimoire, hd_grimoire_put_scene(grimoire, scene));

    g_autoptr(GString) expected = g_string_new(campaign);
    g_string_replace(expected, "Ben", "Bo", 0);
    g_string_replace(expected, "Light", "Lamp", 0);
    g_string_replace(expected, "Duel", "Feud", 0);
    assert_written_as(grimoire, expected->str);
}

static void test_removing(void)
{
    g_autoptr(HdGrimoire) first = hd_test_grimoire("one-power", campaign);
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_remove_caster(first, hd_grimoire_caster(first, 1)->id);
    hd_grimoire_take(&grimoire, hd_grimoire_remove_weave(grimoire, hd_grimoire_weave(first, 0)->id));
    assert_written_as(grimoire, "<caster name='Ann'/><weave name='Ward'/><scene name='Duel'/>"
                                "<handout name='Set'><include weave='Ward'/></handout>");
    assert_written_as(first, campaign);

    g_autoptr(HdGrimoire) sceneless = hd_grimoire_remove_scene(first, hd_grimoire_scene(first, 0)->id);
    g_assert_null(hd_grimoire_weave(sceneless, 0)->scene);
}

static const HdWeave *append(HdGrimoire **grimoire, const char *name, const char *description)
{
    g_autoptr(HdWeave) weave = hd_weave_new(name);
    weave->description = g_strdup(description);
    hd_grimoire_take(grimoire, hd_grimoire_put_weave(*grimoire, weave));
    return hd_grimoire_weave_by_id(*grimoire, weave->id);
}

static void test_taken_names(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", campaign);
    for (guint i = 2; i < 40; i++) {
        g_autofree char *expected = g_strdup_printf("Ward %u", i);
        g_assert_cmpstr(append(&grimoire, i % 2 ? "Ward 2" : "Ward", NULL)->name, ==, expected);
    }
    g_assert_cmpstr(append(&grimoire, " \n", NULL)->name, ==, "Unnamed Weave");

    g_autofree char *lengthy = g_strnfill(300, 'a');
    g_assert_cmpuint(strlen(append(&grimoire, lengthy, NULL)->name), ==, HD_MAX_NAME);
    g_assert_true(g_str_has_suffix(append(&grimoire, lengthy, NULL)->name, "aa 2"));
    hd_assert_round_trip(grimoire);
}

static void test_typed_text(void)
{
    /* As typed, as a name, and as a description. */
    static const char *const cases[][3] = {
        {"<b>Fire</b> & \"Ice\" ]]> &amp; <!-- -->"},      {"👩‍🚒 \u202Bאש\u202C نار 火"},
        {" one\r\n\ttwo\n", "one  two", " one\n\ttwo\n"},  {"a\vb\rc\x01\x1b", "a b c", "a\nb\nc"},
        {"caf\xe9\xef\xbf\xbf", "caf\uFFFD", "caf\uFFFD"},
    };
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("hero", "");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        const HdWeave *weave = append(&grimoire, cases[i][0], cases[i][0]);
        g_assert_cmpstr(weave->name, ==, cases[i][cases[i][1] ? 1 : 0]);
        g_assert_cmpstr(weave->description, ==, cases[i][cases[i][2] ? 2 : 0]);
    }
    hd_assert_round_trip(grimoire);
}

static void count_change(const HdWeave *before, const HdWeave *after, gpointer count)
{
    ++*(guint *)count;
}

static void test_sharing(void)
{
    g_autoptr(HdGrimoire) first = hd_test_starter("one-power");
    g_autoptr(HdWeave) weave = hd_weave_copy(hd_grimoire_weave(first, 3));
    g_autoptr(HdGrimoire) same = hd_grimoire_put_weave(first, weave);
    g_assert_true(same == first);

    rename_to(&weave->secret, "Changed");
    g_autoptr(HdGrimoire) next = hd_grimoire_put_weave(first, weave);
    guint changes = 0;
    hd_grimoire_diff_weaves(first, next, count_change, &changes);
    g_assert_cmpuint(changes, ==, 1);
    g_assert_true(hd_grimoire_same_setting(first, next));
    g_assert_false(hd_grimoire_equal(first, next));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/edits/renaming", test_renaming);
    g_test_add_func("/edits/removing", test_removing);
    g_test_add_func("/edits/taken-names", test_taken_names);
    g_test_add_func("/edits/typed-text", test_typed_text);
    g_test_add_func("/edits/sharing", test_sharing);
    return g_test_run();
}
