#include "scene-edits.h"
#include "support.h"

#define PEOPLE "<caster name='Ada'/><caster name='Bryn'/>"
#define WEAVES                                                                                               \
    "<weave name='Shield'><thread element='spirit'/></weave><weave name='Spark'><thread "                    \
    "element='fire'/></weave>"

static HdSetup *setup_of(const HdGrimoire *grimoire, const char *weave)
{
    return hd_setup_new(grimoire, hd_grimoire_find_weave(grimoire, weave), NULL, NULL);
}

static void test_branch(gconstpointer body)
{
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", body);
    hd_scene_add_ally(hd_setup_change_scene(setup), "Bryn", 12);
    g_autoptr(HdGrimoire) next = hd_setup_commit(setup);
    g_autoptr(HdSetup) shield = setup_of(next, "Shield");
    g_autoptr(HdSetup) spark = setup_of(next, "Spark");
    g_assert_cmpuint(shield->scene->allies->len, ==, 1);
    g_assert_cmpuint(spark->scene->allies->len, ==, 0);
    g_assert_cmpstr(shield->caster->name, ==, setup->caster->name);
    g_assert_false(hd_scene_is_usual(next, shield->scene));
    g_assert_cmpuint(hd_scene_count_weaves(next, shield->scene), ==, 1);
    g_assert_cmpuint(hd_scene_count_weaves(next, spark->scene), ==, 1);
}

static void test_choose(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", PEOPLE WEAVES "<scene/><scene caster='Bryn'/>");
    g_autoptr(HdGrimoire) chosen = hd_scenes_choose(setup, 1);
    g_autoptr(HdSetup) there = setup_of(chosen, "Shield");
    g_assert_cmpstr(there->caster->name, ==, "Bryn");
    g_autoptr(HdGrimoire) back = hd_scenes_choose(there, 0);
    g_assert_null(hd_grimoire_find_weave(back, "Shield")->scene);
}

static void test_cast_by(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", PEOPLE WEAVES);
    g_autoptr(HdGrimoire) next = hd_scenes_cast_by(setup, 1);
    g_autoptr(HdSetup) spark = setup_of(next, "Spark");
    g_assert_cmpstr(spark->caster->name, ==, "Bryn");
}

/* Each chip takes away itself and nothing else. */
static void assert_chips(const char *system, const char *body, guint expected)
{
    g_autoptr(HdSetup) setup = hd_test_setup(system, body);
    g_autoptr(GArray) chips = hd_circumstances_new(setup, (HdNaming){0});
    g_assert_cmpuint(chips->len, ==, expected);
    for (guint i = 0; i < chips->len; i++) {
        g_autoptr(HdGrimoire) next = hd_scenes_clear(setup, i, i + 1);
        g_autoptr(HdSetup) cleared = setup_of(next, setup->weave->name);
        g_autoptr(GArray) left = hd_circumstances_new(cleared, (HdNaming){0});
        g_assert_cmpuint(left->len, ==, expected - 1);
        for (guint j = 0; j < left->len; j++)
            g_assert_cmpstr(g_array_index(left, HdCircumstance, j).text, ==,
                            g_array_index(chips, HdCircumstance, j + (j >= i)).text);
    }
}

static void test_chips(void)
{
    assert_chips("one-power", PEOPLE WEAVES, 0);
    assert_chips(
        "one-power",
        PEOPLE
        "<weave name='Shield' opposed='true'><thread element='spirit'/></weave>"
        "<scene opponent='Bryn'><held level='2'/><held level='5'/><ally caster='Bryn' count='3'/></scene>",
        4);
    assert_chips(
        "true-source",
        "<weave name='Spark'><thread element='fire'/></weave><scene push='true' bonus='2' penalty='0'/>", 2);
    assert_chips("realms", "<weave name='Spark'><thread element='energy'/></weave><scene combat='false'/>",
                 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/scenes/branch/from-none", PEOPLE WEAVES, test_branch);
    g_test_add_data_func("/scenes/branch/from-shared", PEOPLE WEAVES "<scene caster='Bryn'/>", test_branch);
    g_test_add_data_func("/scenes/branch/name-taken", PEOPLE WEAVES "<scene/><scene name='Shield'/>",
                         test_branch);
    g_test_add_func("/scenes/choose", test_choose);
    g_test_add_func("/scenes/cast-by", test_cast_by);
    g_test_add_func("/scenes/chips", test_chips);
    return g_test_run();
}
