/* Fields and columns that hold text, the later functions of the language, and threads with no strength. */
#include "look.h"
#include "panels.h"
#include "reader.h"
#include "sentence.h"
#include "support.h"
#include "toy.h"
#include "writer.h"

static const char book[] =
    "<rulebook version='1' id='plain' name='Plain'><element id='red' label='Red' colour='#ff0000' "
    "texture='plain'/>"
    "<element id='blue' label='Blue' colour='#0000ff' texture='dots'/>"
    "<table id='reaches' label='Reaches'><bands label='Cost'/><column id='words' label='Words' kind='text'/>"
    "<row id='near' label='Near' up_to='1' words='a touch'/><row id='far' label='Far' words='a stone’s "
    "throw'/></table>"
    "<fields of='weave'><text id='chant' label='Chant' default='2 + 2'/></fields><plait/>"
    "<figure id='cost' label='Cost'>count(threads) + (weave.chant = \"\")</figure><figure id='drain' "
    "label='Drain'>0</figure>"
    "<outcome id='won' label='Won' success='true'/>"
    "<advice id='said'>{weave.chant}, at {reaches[cost].words}{if cost > 2 then \" in silence\" else "
    "\"!\"}</advice></rulebook>";

static HdGrimoire *grimoire_of(const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) rules = g_bytes_new_static(book, strlen(book));
    g_autoptr(HdRulebook) rulebook = hd_rulebook_parse(rules, "plain.xml", &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    HdGrimoire *grimoire = hd_grimoire_parse_with(bytes, "plain.heddle", rulebook, NULL, &error);
    g_assert_no_error(error);
    return grimoire;
}

static void assert_says(const HdSetup *setup, const char *words)
{
    g_autoptr(GPtrArray) advice = hd_advice_new(setup, NULL);
    g_assert_cmpstr(((HdNote *)advice->pdata[0])->message, ==, words);
}

static void test_text(void)
{
    g_autoptr(HdGrimoire) grimoire =
        grimoire_of("<grimoire version='2' system='plain'><weave name='W'><thread element='red'/><thread "
                    "element='blue'/></weave></grimoire>");
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    HdFieldRef chant = {hd_grimoire_rulebook(grimoire)->fields[HD_OWNER_WEAVE].at[0]};
    assert_says(setup, "2 + 2, at a stone’s throw!");
    hd_setup_set(setup, chant, hd_value_of_text(""));
    assert_says(setup, ", at a stone’s throw in silence");

    double value = 0;
    g_autofree char *too_long = g_strnfill(HD_MAX_FIELD_TEXT + 1, 'a');
    g_assert_false(hd_field_parse(chant.field, too_long, &value, NULL));
    g_assert_true(hd_field_parse(chant.field, " Fire & <½>\v\"ice\" ", &value, NULL));
    hd_setup_set(setup, chant, value);
    g_autoptr(HdGrimoire) edited = hd_setup_commit(setup);
    g_autoptr(GBytes) saved = hd_grimoire_write(edited);
    g_autofree char *text = g_strndup(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved));
    g_autoptr(HdGrimoire) again = grimoire_of(text);
    g_autoptr(HdSetup) reopened = hd_setup_new(again, hd_grimoire_weave(again, 0), NULL, NULL);
    assert_says(reopened, "Fire & <½> \"ice\", at a stone’s throw!");
}

static void test_no_strength(void)
{
    g_autoptr(HdGrimoire) grimoire = grimoire_of(
        "<grimoire version='2' system='plain'><weave name='W'><thread element='red'/></weave></grimoire>");
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    hd_setup_set(setup, (HdFieldRef){hd_grimoire_rulebook(grimoire)->plait.strength, 1}, 1);
    g_autoptr(HdLook) look = hd_look_new(setup);
    g_assert_cmpuint(look->n_threads, ==, 2);
    g_assert_cmpstr(look->threads[1].detail, ==, "");
    g_autofree char *does = hd_sentence_text(setup, 0);
    g_assert_cmpstr(does, ==, "A ring of Red and Blue.");
    g_assert_cmpfloat(look->threads[0].thickness, ==, look->threads[1].thickness);
    g_autoptr(HdGrimoire) edited = hd_setup_commit(setup);
    g_autoptr(GBytes) saved = hd_grimoire_write(edited);
    g_assert_null(g_strstr_len(g_bytes_get_data(saved, NULL), (gssize)g_bytes_get_size(saved), "strength"));
}

static void test_functions(void)
{
    static const struct {
        const char *formula;
        double value;
        const char *fault;
    } cases[] = {
        {"pow(2, cost)", 32},
        {"pow(4, -0.5)", 0.5},
        {"sqrt(cost + 4)", 3},
        {"mod(cost, 3)", 2},
        {"mod(-1, 4)", 3},
        {"mod(0.3, 0.1)", 0},
        {"product(t in threads: t.level)", 6},
        {"product(i in 1..0: 7)", 1},
        {"product(a in allies: 3)", 9},
        {"sqrt(-cost)", 0, "negative"},
        {"mod(1, 0)", 0, "zero"},
        {"pow(0, -1)", 0, "zero"},
        {"pow(10, 400)", 0, "too large"},
        {"pow(3)</figure><figure id='product' label='P'>1</figure><function id='pow' of='n' label='{n}'>n + "
         "1</function>"
         "<figure id='sqrt' label='S'>1",
         4},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *parts =
            g_strconcat("<figure id='x' label='X'>", cases[i].formula, "</figure>", NULL);
        g_autoptr(HdRulebook) rulebook = hd_toy_rulebook(parts, &error);
        g_assert_no_error(error);
        g_autoptr(HdSetup) setup = hd_toy_setup(rulebook);
        double value = 0;
        if (hd_setup_figure(setup, hd_rulebook_figure(rulebook, "x"), &value, &error))
            g_assert_true(!cases[i].fault && value == cases[i].value);
        else
            g_assert_true(cases[i].fault && strstr(error->message, cases[i].fault));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/language-parts/text", test_text);
    g_test_add_func("/language-parts/no-strength", test_no_strength);
    g_test_add_func("/language-parts/functions", test_functions);
    return g_test_run();
}
