/* What formulas and texts come to. */
#include "panels.h"
#include "toy.h"
#include "why.h"

static void test_values(void)
{
    static const struct {
        const char *formula;
        double value;
    } cases[] = {
        {"1 + 2 * 3 - 4 / 8", 6.5},
        {"10 − 2 × 3 ÷ 2", 7},
        {"10 - 3 - 2", 5},
        {"-2 * -3", 6},
        {"(1 < 2) + (2 ≤ 2) + (3 <> 3) + true", 3},
        {"not 1 = 2 and false or 2 ≥ 2", 1},
        {"if cost > 9 then 1 else if cost > 4 then 2 else 3", 2},
        {"false and 1 / 0 > 0", 0},
        {"floor(-1.5) + 10 * ceil(1.2) + 100 * round(2.5)", 318},
        {"floor(12.6 * 10) + ceil(0.1 * 3 * 10)", 129},
        {"clamp(9, 1, 5) + min(4, 2, 3) + max(-1, -2) + abs(-3)", 9},
        {"twice(twice(cost))", 20},
        {"threads['blue'].level + 10 * threads['green'].level", 3},
        {"has(threads, 'red') + 2 * has(threads, 'green')", 1},
        {"sum(t in threads: caster[t.element].skill * t.level)", 8},
        {"max(t in threads: t.level) - min(t in threads: t.level)", 1},
        {"count(t in threads: t.level > 2) + 10 * count(elements)", 31},
        {"sum(n in 1..4: n) + max(n in 3..1: n) + all(n in 3..1: false)", 11},
        {"has(caster.trained, 'song') + 2 * has(caster.trained, 'dance')", 1},
        {"sizes[4].metres + sizes[cost].metres", 11},
        {"caster.mana + sum(a in allies: a.mana)", 10},
        {"count(everyone) + 10 * present(scene.foe)", 3},
        {"chance(success)", 2.0 / 6},
        {"mean(drain)", 14.0 / 6},
        {"with(scene.calm = true: chance(success))", 0.5},
        {"with(caster.mana = 0: chance(success))", 0},
        {"with(caster.wits = 5: caster.mana)", 10},
        {"mean(help.hits + sum(a in allies: a.help.hits))", 2.5},
        {"chance(all(a in allies: a.help.hits > 0))", 0.25},
        {"chance(check > 3 and help.hits >= 0) = 0.5", 1},
        {"chance(help.ones = 3)", 1.0 / 216},
        {"chance(check = 6 and check > 3)", 1.0 / 6},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *part =
            g_markup_printf_escaped("<figure id='x' label='X'>%s</figure>", cases[i].formula);
        g_autoptr(GError) error = NULL;
        g_autoptr(HdRulebook) book = hd_toy_rulebook(part, &error);
        g_test_message("%s", cases[i].formula);
        g_assert_no_error(error);
        g_autoptr(HdSetup) setup = hd_toy_setup(book);
        double value = NAN;
        hd_setup_figure(setup, hd_rulebook_figure(book, "x"), &value, &error);
        g_assert_no_error(error);
        g_assert_cmpfloat_with_epsilon(value, cases[i].value, 1e-12);
    }
}

static void test_texts(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) book = hd_toy_rulebook(
        "<panel place='first' label='P'><say>{caster}: {percent(chance(success))}, {signed(cost)}, "
        "{cost} {cost|die|dice}, {1|die|dice}, {sizes[cost]}, {working(cost)}, {mean(drain) / "
        "1000}</say></panel>",
        &error);
    g_assert_no_error(error);
    g_autoptr(HdSetup) setup = hd_toy_setup(book);
    g_autoptr(GPtrArray) panels = hd_panels_new(setup, HD_PLACE_FIRST, &error);
    g_assert_no_error(error);
    const HdRow *row = ((HdPanel *)panels->pdata[0])->rows->pdata[0];
    g_assert_cmpstr(row->cells[0], ==, "Ann: 33.3%, +5, 5 dice, die, Large, Red 2 + Blue 3, under 0.01");
}

static void test_why(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) book =
        hd_toy_rulebook("<figure id='x' label='X'>sizes[cost].metres + caster.mana</figure><ruling label='R' "
                        "on='cost'>So.</ruling>",
                        &error);
    g_autoptr(HdSetup) setup = hd_toy_setup(book);
    HdSubject subject = {.figure = hd_rulebook_figure(book, "x")};
    g_assert_false(hd_figure_is_house_ruled(setup->grimoire, subject.figure));
    hd_setup_set(setup, (HdFieldRef){hd_fields_find(&book->fields[HD_OWNER_HOUSE], "sizes.large.metres")},
                 20);

    g_autoptr(HdWhy) why = hd_why_new(setup, subject, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(why->term.value, ==, "26");
    g_assert_true(why->term.house_ruled);
    g_assert_cmpuint(why->terms->len, ==, 3);
    const HdTerm *terms = &g_array_index(why->terms, HdTerm, 0);
    g_assert_true(terms[2].ruled && !terms[2].house_ruled);
    g_assert_true(terms[0].house_rule && terms[0].house_ruled && !terms[0].opens);

    g_autoptr(HdWhy) mana = hd_why_new(setup, terms[1].subject, &error);
    g_assert_cmpstr(mana->words, ==, "2 × Wits 3");
    g_autoptr(HdWhy) drain = hd_why_new(setup, (HdSubject){.figure = book->drain}, &error);
    g_assert_cmpstr(drain->term.value, ==, "2.33 on average");
}

static void test_why_tells_a_flag_by_its_dice(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) book = hd_toy_rulebook(
        "<roll id='d' label='Die'>dice(1, 6)</roll><figure id='high' label='High'>d > 3 or d = 7</figure>"
        "<figure id='x' label='X'>if high then 2 else 1</figure><ruling label='R' on='high'>So.</ruling>",
        &error);
    g_assert_no_error(error);
    g_autoptr(HdSetup) setup = hd_toy_setup(book);
    g_autoptr(HdWhy) why = hd_why_new(setup, (HdSubject){.figure = hd_rulebook_figure(book, "x")}, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(why->words, ==, "2 if Die is over 3;\notherwise 1");
    g_assert_cmpuint(why->rulings->len, ==, 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/language/values", test_values);
    g_test_add_func("/language/texts", test_texts);
    g_test_add_func("/language/why", test_why);
    g_test_add_func("/language/why-tells-a-flag-by-its-dice", test_why_tells_a_flag_by_its_dice);
    return g_test_run();
}
