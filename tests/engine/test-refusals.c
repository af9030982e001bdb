/* A faulty rulebook is told where its fault is, on loading or on reading. */
#include "examples.h"
#include "toy.h"

#define FIGURE(formula) "<figure id='x' label='X' public='true'>" formula "</figure>"

static void assert_refused(const char *parts, const char *words, gboolean on_loading)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) book = hd_toy_rulebook(parts, &error);
    g_test_message("%.100s: %s", parts, error ? error->message : "loads");
    g_assert_true(on_loading == (book == NULL));
    if (book) {
        g_autoptr(HdSetup) setup = hd_toy_setup(book);
        g_assert_null(hd_reading_new(setup, HD_READ_ALL, &error));
        g_test_message("%s", error->message);
    }
    g_assert_true(g_str_has_prefix(error->message, "toy.xml:2: "));
    g_assert_nonnull(strstr(error->message, words));
}

static void test_loading(void)
{
    static const char *const cases[][2] = {
        {FIGURE("1 +"), "ends where it needs a value"},
        {FIGURE("(1"), "“)”"},
        {FIGURE("3d6"), "dice(3, 6)"},
        {FIGURE("1 = 2 = 3"), "an operator, or its end"},
        {FIGURE("if true then 1"), "“else”"},
        {FIGURE("cots"), "the nearest is “cost”"},
        {FIGURE("wits"), "caster.wits"},
        {FIGURE("caster.wit"), "the nearest is “wits”"},
        {FIGURE("flor(1)"), "the nearest is “floor”"},
        {FIGURE("clamp(1, 2)"), "must be 3, not 2"},
        {FIGURE("1 + 'song'"), "a choice, but a number is needed"},
        {FIGURE("if 1 then 2 else 3"), "a condition is needed"},
        {FIGURE("has(caster.trained, 'red')"), "'song', 'dance'"},
        {FIGURE("x + 1"), "depends on itself"},
        {FIGURE("dice(1, 6)"), "only in a <roll>"},
        {FIGURE("help + 1"), ".hits"},
        {FIGURE("chance(success)"), "cannot use chance"},
        {FIGURE("sum(a in everyone: a.help.hits)"), "only over “allies”"},
        {"<function id='f' of='n' label='f'>f(n)</function>", "depends on itself"},
        {"<blocker id='b' when='check = 1'>No</blocker>", "may not depend on dice"},
        {"<advice id='a' when='check = 1'>No</advice>", "chance(…)"},
        {"<advice id='a'>{cost</advice>", "needs a “}”"},
        {"<advice id='a'>{with(scene.calm = true: with(scene.calm = false: 1))}</advice>", "another with"},
        {"<figure id='x' lable='X'>1</figure>", "label"},
        {"<figur/>", "figure"},
        {"<fields of='weave'><flag id='scene' label='S'/></fields>", "keep the name"},
        {"<fields of='weave'><number id='n' label='N' min='2' max='1'/></fields>", "min must be at most max"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], cases[i][1], TRUE);
}

static void test_nesting(void)
{
    g_autofree char *open = g_strnfill(100000, '(');
    g_autofree char *deep = g_strconcat("<figure id='x' label='X'>", open, "</figure>", NULL);
    assert_refused(deep, "the limit is 64", TRUE);
}

static void test_reading(void)
{
    assert_refused(FIGURE("1 / (cost - 5)"), "divides by zero", FALSE);
    assert_refused(FIGURE("1 / (check - 6)"), "divides by zero", FALSE);
    assert_refused(FIGURE("scene.foe.wits"), "present", FALSE);
    assert_refused(FIGURE("sum(a in 1..100000: sum(b in 1..100000: a))"), "too much work", FALSE);
    assert_refused("<roll id='r' label='R'>dice(201, 6)</roll>" FIGURE("r"), "the limit is 200", FALSE);
    assert_refused("<roll id='r' label='R'>dice(1, 0)</roll>" FIGURE("r"), "sides", FALSE);
}

static void test_examples(void)
{
    g_autoptr(HdRulebook) book = hd_toy_rulebook(
        "<example label='Right' dice='1 6 6 6'><weave name='W'><thread element='red'/></weave>"
        "<expect value='3'>help.hits</expect></example>"
        "<example label='Wrong'><weave name='W'><thread element='red'/></weave><expect "
        "value='2'>cost</expect></example>",
        NULL);
    guint n = 0;
    g_autoptr(GPtrArray) faults = hd_examples_run(book, &n);
    g_assert_cmpuint(n, ==, 2);
    g_assert_cmpuint(faults->len, ==, 1);
    g_assert_cmpstr(faults->pdata[0], ==, "toy.xml:2: in “Wrong”, cost is 1, but should be 2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/refusals/loading", test_loading);
    g_test_add_func("/refusals/nesting", test_nesting);
    g_test_add_func("/refusals/reading", test_reading);
    g_test_add_func("/refusals/examples", test_examples);
    return g_test_run();
}
