/* What "Why?" opens with, what it says would help, and which rulings and terms it shows. */
#include "answer.h"
#include "format.h"
#include "helps.h"
#include "panels.h"
#include "reader.h"
#include "support.h"
#include "terms.h"

#define KESTREL                                                                                              \
    "<caster name='Kestrel' iq='11'><element id='energy' level='2' training='0'/></caster>"                  \
    "<weave name='Warmth'><thread element='energy'/></weave>"

static HdWhy *why_of(const HdSetup *setup, const char *question)
{
    HdSubject subject;
    g_assert_true(hd_subject_find(hd_grimoire_rulebook(setup->grimoire), question, &subject));
    return hd_why_new(setup, subject, NULL);
}

static HdAnswer answer_to(const HdSetup *setup, const char *question)
{
    g_autoptr(HdWhy) why = why_of(setup, question);
    return hd_answer(setup, why);
}

static void expect_card(const HdSetup *setup, HdPlace place, const char *expected)
{
    g_autoptr(GPtrArray) cards = hd_panels_new(setup, place, NULL);
    g_autofree char *text = answer_to(setup, ((HdPanel *)cards->pdata[0])->question).text;
    g_assert_cmpstr(text, ==, expected);
}

static void test_odds_in_words(void)
{
    static const struct {
        double chance;
        const char *words;
    } cases[] = {{0, "never"},
                 {1e-5, "almost never"},
                 {1 / 216.0, "about 1 time in 200"},
                 {1 / 6.0, "about 1 time in 6"},
                 {0.49, "about half the time"},
                 {0.625, "about 5 times in 8"},
                 {0.741, "about 3 times in 4"},
                 {0.954, "about 19 times in 20"},
                 {0.99999, "almost every time"},
                 {1, "every time"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *words = hd_format_odds(cases[i].chance);
        g_assert_cmpstr(words, ==, cases[i].words);
    }
}

static void test_it_opens_with_the_answer(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("realms", KESTREL);
    expect_card(setup, HD_PLACE_SUCCESS, "Kestrel rolls 3d6 and needs 11 or less: about 5 times in 8.");
    hd_setup_set(setup, (HdFieldRef){hd_grimoire_rulebook(setup->grimoire)->plait.strength, 3}, 3);
    expect_card(setup, HD_PLACE_REQUIRED, "It takes Energy 3, and Kestrel has only 2.");
    expect_card(setup, HD_PLACE_SUCCESS, "Kestrel cannot cast this as it stands.");
}

static HdSetup *setup_under(const char *rules, const char *system, const char *body)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) source = g_bytes_new(rules, strlen(rules));
    g_autoptr(HdRulebook) rulebook = hd_rulebook_parse(source, "test.xml", &error);
    g_assert_no_error(error);
    g_autofree char *text = g_strdup_printf("<grimoire version='1' system='%s'>%s</grimoire>", system, body);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_parse_with(bytes, "test.heddle", rulebook, NULL, &error);
    g_assert_no_error(error);
    return hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
}

static void test_a_rulebook_without_answers(void)
{
    g_autoptr(HdSetup) setup = setup_under(
        "<rulebook version='1' id='plain' name='Plain'><element id='salt' label='Salt' colour='#ffffff' "
        "texture='dots'/>"
        "<fields of='thread'><number id='size' label='Size' min='1' max='5'/></fields><plait "
        "strength='size'/>"
        "<figure id='cost' label='Cost'>sum(t in threads: t.size)</figure><roll id='die' label='Die'>dice(1, "
        "6)</roll>"
        "<figure id='drain' label='Drain'>die</figure>"
        "<outcome id='yes' label='Yes' success='true' when='die > cost'/><outcome id='no' "
        "label='No'/></rulebook>",
        "plain", "<caster name='Ann'/><weave name='Pinch'><thread element='salt' size='2'/></weave>");
    expect_card(setup, HD_PLACE_COST, "Cost comes to 2.");
    expect_card(setup, HD_PLACE_REQUIRED, "This weave asks for no special skill.");
    expect_card(setup, HD_PLACE_DRAIN,
                "Drain comes to 3.5 on average. At best it is 1, which happens about 1 time in 6.");
    expect_card(setup, HD_PLACE_SUCCESS, "Ann succeeds about 2 times in 3.");
}

static void test_a_replaced_figure_loses_its_answer(void)
{
    g_autoptr(HdSetup) setup = setup_under("<rulebook version='1' id='mine' name='Mine' extends='realms'>"
                                           "<figure id='cost' label='Cost'>7</figure></rulebook>",
                                           "mine", KESTREL);
    expect_card(setup, HD_PLACE_COST, "Cost comes to 7.");
}

static void expect_words_for(const HdSetup *setup, const char *question)
{
    HdAnswer answer = answer_to(setup, question);
    g_autofree char *text = answer.text;
    if (answer.is_bare)
        g_test_fail_printf("%s has no answer for %s: %s", setup->weave->name, question, text);
}

static void test_every_figure_on_a_card_has_words(gconstpointer system)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_weave(starter, i), NULL, NULL);
        for (HdPlace place = HD_PLACE_COST; place <= HD_PLACE_SUCCESS; place++) {
            g_autoptr(GPtrArray) cards = hd_panels_new(setup, place, NULL);
            const HdPanel *card = cards->pdata[0];
            expect_words_for(setup, card->question);
            for (guint row = 0; row < card->rows->len; row++)
                if (((HdRow *)card->rows->pdata[row])->question)
                    expect_words_for(setup, ((HdRow *)card->rows->pdata[row])->question);
        }
    }
}

static void test_the_caster_is_changed_last(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("realms", KESTREL);
    g_autoptr(GPtrArray) helps = hd_helps_search(setup, HD_PLACE_SUCCESS, NULL, NULL);
    g_assert_cmpuint(helps->len, ==, 2);
    const HdHelp *first = helps->pdata[0], *last = helps->pdata[1];
    g_assert_cmpint(first->sides, ==, HD_SIDE_SCENE);
    g_assert_cmpstr(first->result, ==, "74.1%");
    g_assert_cmpint(last->sides, ==, HD_SIDE_CASTER);
}

static void test_only_rulings_that_bear(void)
{
    g_autoptr(HdSetup) alone = hd_test_setup("realms", KESTREL);
    g_autoptr(HdSetup) together =
        hd_test_setup("realms", KESTREL "<caster name='Aide'><element id='energy' level='1'/></caster>"
                                        "<scene combat='false'><ally caster='Aide'/></scene>");
    g_autoptr(HdWhy) without = why_of(alone, "success"), with = why_of(together, "success");
    g_assert_cmpuint(without->rulings->len, ==, 0);
    g_assert_cmpuint(with->rulings->len, ==, 1);
}

static void expect_term(const char *system, const char *text, const char *label)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(GArray) uses = hd_terms_find(hd_grimoire_rulebook(starter), text);
    g_assert_cmpstr(uses->len ? g_array_index(uses, HdTermUse, 0).term->label : NULL, ==, label);
}

static void test_terms(void)
{
    expect_term("hero", "30 AP", "Active Points");
    expect_term("realms", "6 AP", "Aura Points");
    expect_term("hero", "Real Cost, at −1", "Real Cost");
    expect_term("one-power", "4d10", "Stacking tens");
    expect_term("one-power", "d100", NULL);
    expect_term("realms", "A MAP", NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/answers/odds-in-words", test_odds_in_words);
    g_test_add_func("/answers/it-opens-with-the-answer", test_it_opens_with_the_answer);
    g_test_add_func("/answers/a-rulebook-without-answers", test_a_rulebook_without_answers);
    g_test_add_func("/answers/a-replaced-figure-loses-its-answer", test_a_replaced_figure_loses_its_answer);
    g_test_add_func("/answers/the-caster-is-changed-last", test_the_caster_is_changed_last);
    g_test_add_func("/answers/only-rulings-that-bear", test_only_rulings_that_bear);
    g_test_add_func("/answers/terms", test_terms);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/answers/every-figure-on-a-card-has-words/", *system, NULL);
        g_test_add_data_func(path, *system, test_every_figure_on_a_card_has_words);
    }
    return g_test_run();
}
