/* The words of "Why?", and that every figure of every system opens all the way down to the inputs. */
#include "panels.h"
#include "support.h"
#include "why.h"

#define ALANNA(more)                                                                                         \
    "<caster name='Alanna' power='7' form='4' mental_endurance='4' discipline='5' draw='3' "                 \
    "talents='elementalism' " more "><element id='air' skill='3' affinity='true'/></caster>"                 \
    "<weave name='Fireball' area='3'><thread element='fire' strength='3'/>"                                  \
    "<thread element='air' skill='3'/></weave>"
#define CIRCLE ALANNA("") "<caster name='Verin' draw='2'/><scene><ally caster='Verin' count='3'/></scene>"
#define BLAST                                                                                                \
    "<caster name='Rhea'><element id='fire' affinity='5' training='3'/></caster>"                            \
    "<weave name='Blast'><thread element='fire' active='25'/></weave>"
#define SHIELD                                                                                               \
    "<caster name='Oriane'/><caster name='Corvin'/><weave name='Shield' opposed='true'>"                     \
    "<thread element='spirit'/></weave><scene opponent='Corvin'/>"
#define KETTLE                                                                                               \
    "<caster name='Tamsin' iq='12'><element id='energy' level='3' training='0'/></caster>"                   \
    "<weave name='Kettle'><thread element='energy' level='2'/></weave>"
#define SPARK "<weave name='Spark'><thread element='fire'/></weave>"

static HdWhy *ask(const HdSetup *setup, HdSubject subject)
{
    g_autoptr(GError) error = NULL;
    HdWhy *why = hd_why_new(setup, subject, &error);
    g_assert_no_error(error);
    return why;
}

static HdWhy *ask_about(const HdSetup *setup, const char *id)
{
    return ask(setup, (HdSubject){hd_rulebook_figure(hd_grimoire_rulebook(setup->grimoire), id)});
}

/* "value = words", then a line for each reason and each working. */
static char *whole_text(const HdWhy *why)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%s = %s", why->term.value, why->words);
    for (char **reason = why->reasons; *reason; reason++)
        g_string_append_printf(text, "\nbecause %s", *reason);
    for (char **working = why->workings; *working; working++)
        g_string_append_printf(text, "\nwhere %s", *working);
    return g_string_free(text, FALSE);
}

static void test_words(void)
{
    /* A system, a grimoire, a figure and its explanation. */
    static const char *const cases[][4] = {
        {"one-power", ALANNA(""), "cost", "6 = Area 3 + Fire 3 + Air 1 − Air affinity 1"},
        {"one-power", ALANNA(""), "target", "6 = Power 6 + Fatigue 0, but at least 2"},
        {"one-power", ALANNA("pool='5'"), "fatigue", "2 = Penalty 2\nbecause Condition is Tired"},
        {"one-power", ALANNA(""), "lent", "0 = 0\nbecause Allies: none"},
        {"one-power", CIRCLE, "lent", "6 = 3 × Verin’s Draw 2"},
        {"one-power", ALANNA(""), "overchannel_roll", "Not rolled = Not rolled\nbecause Overchannel is 0"},
        {"one-power", ALANNA(""), "form_roll",
         "2 successes on average = 4d10 (Form 4), each a success at Target number 6 or more"},
        {"one-power", ALANNA(""), "success", "93.8% = Fails if Form has no success;\notherwise Woven"},
        {"one-power", ALANNA("shielded='true'"), "success",
         "Blocked = Fails if Form has no success;\notherwise Woven"},
        {"one-power", ALANNA("pool='5'"), "success",
         "49.9% = Stilled if Overchannel roll has no success and the count of ones on Overchannel roll is at "
         "least 2;\n"
         "otherwise Overchannel fails if Overchannel roll has no success;\n*"},
        {"one-power", SHIELD, "success",
         "*Resisted if Opponent’s Discipline has at least as many successes as Form;*"},
        {"one-power", ALANNA("pool='5'"), "condition",
         "Tired = Tired\nbecause 50 (100 × Pool 5 ÷ Weaving pool 10) falls in the row Tired (over 25, up to "
         "50) of “Exhaustion”"},
        {"one-power", ALANNA("pool='2'"), "overchannel_roll",
         "* = 3d10 (Draw 3), each a success at Overchannel target 12 or more; a top face is rolled again and "
         "added"},
        {"realms", KETTLE, "success",
         "74.1% = Critical success if Weaving is at most 4 (Final skill 12 − 10, kept between 4 and 6);\n"
         "otherwise Success if Weaving is at most Final skill 12;\n"
         "otherwise Critical failure if Weaving is 18 or Weaving is 17;\notherwise Failure\n"
         "because Counts as success: Critical success, Success\n*"},
        {"colour-form",
         "<caster name='Wynn' int='2' wis='1'/><weave name='Glow'><thread element='white'/></weave>", "used",
         "INT = INT\n*since INT is not Used last (None), INT 2 is at least WIS 1 and INT 2 is at least CHA "
         "0"},
        {"one-power", ALANNA("shielded='true'"), "drain",
         "Blocked = Share of the Power 6 − successes on Resistance, but at least 0"},
        {"one-power", ALANNA(""), "worsens",
         "50% = The chance that Condition afterwards is not Condition (Fresh)"},
        {"one-power", ALANNA(""), "skilled",
         "Yes = Yes\nbecause Fire skill 1 is at most Alanna’s Fire skill 1\n"
         "because Air skill 3 is at most Alanna’s Air skill 3"},
        {"true-source", SPARK, "outcome",
         "* = Success if Channeling roll + Negative levels 0 is under Target *\n"
         "where Failures: Minor failure (up to 10), Regular failure (over 10, up to 30) or Major failure "
         "(over 30)"},
        {"hero", BLAST, "levels_used",
         "3 = The affinity used by Fire 25\nbecause Only the thickest thread hinders: no\n"
         "where The affinity used by Fire 25: 3, from Fire 25 ÷ Points per level 10, rounded up"},
        {"true-source", SPARK, "toll_roll", "Not always rolled = 1d2;\nrolled only if Toll is over 0"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(HdSetup) setup = hd_test_setup(cases[i][0], cases[i][1]);
        g_autoptr(HdWhy) why = ask_about(setup, cases[i][2]);
        g_autofree char *text = whole_text(why);
        g_test_message("%s", text);
        g_assert_true(g_pattern_match_simple(cases[i][3], text));
    }
}

static void test_odds_are_the_readings(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", ALANNA(""));
    g_autoptr(HdWhy) why = ask_about(setup, "success");
    g_assert_cmpuint(why->odds->len, ==, 2);
    g_assert_cmpstr(g_array_index(why->odds, HdOdds, 1).label, ==, "Woven");
    g_assert_cmpfloat_with_epsilon(g_array_index(why->odds, HdOdds, 1).chance, 0.9375, 1e-12);
}

static void test_marks(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("one-power", "<house-rule id='circle_raises_power' value='true'/>" CIRCLE);
    g_autoptr(HdWhy) safe = ask_about(setup, "safe");
    g_autoptr(HdWhy) fatigue = ask_about(setup, "fatigue");
    const HdTerm *rule = &g_array_index(safe->terms, HdTerm, safe->terms->len - 1);
    g_assert_true(safe->term.house_ruled && !safe->term.ruled);
    g_assert_true(rule->house_rule && rule->house_ruled && !rule->opens);
    g_assert_true(fatigue->term.ruled && !fatigue->term.house_ruled);
    g_assert_cmpuint(fatigue->rulings->len, ==, 1);
}

static void test_terms_are_summed_up(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", ALANNA(""));
    g_autoptr(HdWhy) why = ask_about(setup, "success");
    const HdTerm *form = &g_array_index(why->terms, HdTerm, 0);
    g_assert_cmpstr(form->mention, ==, "Form");
    g_assert_cmpstr(form->summary, ==, "4d10 (Form 4), each a success at Target number 6 or more");
}

static void test_the_card_opens_its_own_chance(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("realms", KETTLE);
    g_autoptr(GPtrArray) cards = hd_panels_new(setup, HD_PLACE_SUCCESS, NULL);
    const HdPanel *card = cards->pdata[0];
    g_autoptr(HdWhy) why = ask_about(setup, card->question);
    g_assert_cmpstr(why->term.value, ==, card->headline);
}

static char *explain_row(const HdSetup *setup, const char *label)
{
    for (HdPlace place = 0; place < HD_PLACE_HANDOUT; place++) {
        g_autoptr(GPtrArray) panels = hd_panels_new(setup, place, NULL);
        for (guint i = 0; i < panels->len; i++) {
            const GPtrArray *rows = ((HdPanel *)panels->pdata[i])->rows;
            for (guint r = 0; r < rows->len; r++) {
                const HdRow *row = rows->pdata[r];
                HdSubject subject;
                if (g_strcmp0(row->label, label) != 0)
                    continue;
                g_assert_true(
                    hd_subject_find(hd_grimoire_rulebook(setup->grimoire), row->question, &subject));
                g_autoptr(HdWhy) why = ask(setup, subject);
                return whole_text(why);
            }
        }
    }
    g_error("No row %s", label);
}

static void test_rows(void)
{
    /* A system, a grimoire, a row's label and its explanation. */
    static const char *const cases[][4] = {
        {"hero", BLAST, "Left after it", "* = *: END * − END cost 5\nFull END *"},
        {"hero", BLAST, "Fire skill", "* or less = Base roll * + Fire training 3"},
        {"one-power", ALANNA(""), "Tired", "6.3% = The chance that Condition afterwards is Tired"},
        {"true-source", SPARK, "A toll",
         "*\n*%: the chance that Toll is over 0, supposing Push a failure: yes"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(HdSetup) setup = hd_test_setup(cases[i][0], cases[i][1]);
        g_autofree char *text = explain_row(setup, cases[i][2]);
        g_test_message("%s", text);
        g_assert_true(g_pattern_match_simple(cases[i][3], text));
    }
    g_autoptr(HdSetup) setup = hd_test_setup("hero", BLAST);
    static const char *const unknown[] = {"", "nothing", "0/1", "999/0/0", "0/999/0", "0/-1/0", "0/1/0/0"};
    for (guint i = 0; i < G_N_ELEMENTS(unknown); i++)
        g_assert_false(hd_subject_find(hd_grimoire_rulebook(setup->grimoire), unknown[i], &(HdSubject){0}));
}

static void open_all(const HdSetup *setup, HdSubject subject, GHashTable *seen)
{
    char *key = g_strdup_printf("%s %p %p %u %d", subject.line ? subject.line : "", (void *)subject.figure,
                                (void *)subject.field.field, subject.field.index, subject.person);
    if (!g_hash_table_add(seen, key))
        return;
    g_autoptr(HdWhy) why = ask(setup, subject);
    g_autofree char *text = whole_text(why);
    g_test_message("%s, %s: %s", setup->weave->name, why->term.label, text);
    g_assert_cmpstr(why->words, !=, "");
    g_assert_false(g_regex_match_simple("[_{}]|\\(\\)|\\bnan\\b|null|  |what the dice give", text, 0, 0));
    for (guint i = 0; i < why->terms->len; i++) {
        const HdTerm *term = &g_array_index(why->terms, HdTerm, i);
        g_assert_true(term->opens || term->subject.field.field);
        if (term->opens)
            open_all(setup, term->subject, seen);
    }
}

static void open_question(const HdSetup *setup, const char *question, GHashTable *seen)
{
    HdSubject subject;
    if (!question)
        return;
    g_assert_true(hd_subject_find(hd_grimoire_rulebook(setup->grimoire), question, &subject));
    open_all(setup, subject, seen);
}

static void open_panels(const HdSetup *setup, HdPlace place, GHashTable *seen)
{
    g_autoptr(GPtrArray) panels = hd_panels_new(setup, place, NULL);
    for (guint i = 0; i < panels->len; i++) {
        const HdPanel *panel = panels->pdata[i];
        g_assert_true(!panel->headline || panel->question);
        open_question(setup, panel->question, seen);
        for (guint r = 0; r < panel->rows->len; r++)
            open_question(setup, ((HdRow *)panel->rows->pdata[r])->question, seen);
    }
}

static void test_every_figure_opens(gconstpointer system)
{
    g_autoptr(HdSetup) empty = hd_test_setup(system, "<weave name='Nothing'/>");
    g_autoptr(GHashTable) seen_empty = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (HdPlace place = 0; place < HD_PLACE_HANDOUT; place++)
        open_panels(empty, place, seen_empty);

    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    const GPtrArray *figures = hd_grimoire_rulebook(starter)->figures;
    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_weave(starter, i), NULL, NULL);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (guint f = 0; f < figures->len; f++)
            open_all(setup, (HdSubject){figures->pdata[f]}, seen);
        for (HdPlace place = 0; place < HD_PLACE_HANDOUT; place++)
            open_panels(setup, place, seen);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/why/words", test_words);
    g_test_add_func("/why/odds-are-the-readings", test_odds_are_the_readings);
    g_test_add_func("/why/marks", test_marks);
    g_test_add_func("/why/terms-are-summed-up", test_terms_are_summed_up);
    g_test_add_func("/why/the-card-opens-its-own-chance", test_the_card_opens_its_own_chance);
    g_test_add_func("/why/rows", test_rows);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/why/every-figure-opens/", *system, NULL);
        g_test_add_data_func(path, *system, test_every_figure_opens);
    }
    return g_test_run();
}
