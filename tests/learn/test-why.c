/* The words of "Why?", and that every figure of every system opens all the way down to the inputs. */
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
        {"one-power", ALANNA(""), "success",
         "93.8% = Fails if Form has no success;\notherwise Woven\nbecause Counts as success: Woven"},
        {"one-power", ALANNA("shielded='true'"), "drain",
         "Blocked = Share of the Power 6 − successes on Resistance, but at least 0"},
        {"one-power", ALANNA(""), "worsens",
         "50% = The chance that Condition afterwards is not Condition (Fresh)"},
        {"one-power", ALANNA(""), "skilled",
         "Yes = Yes\nbecause Fire skill 1 is at most Alanna’s Fire skill 1\n"
         "because Air skill 3 is at most Alanna’s Air skill 3"},
        {"true-source", SPARK, "outcome", "* = The same as Result"},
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
    g_autoptr(HdWhy) target = ask_about(setup, "target");
    const HdTerm *rule = &g_array_index(safe->terms, HdTerm, 0);
    g_assert_true(safe->term.house_ruled && !safe->term.ruled);
    g_assert_true(rule->house_rule && rule->house_ruled && !rule->opens);
    g_assert_true(target->term.ruled && !target->term.house_ruled);
    g_assert_cmpuint(target->rulings->len, ==, 1);
}

static void open_all(const HdSetup *setup, HdSubject subject, GHashTable *seen)
{
    char *key = g_strdup_printf("%p %p %u %d", (void *)subject.figure, (void *)subject.field.field,
                                subject.field.index, subject.person);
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

static void test_every_figure_opens(gconstpointer system)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    const GPtrArray *figures = hd_grimoire_rulebook(starter)->figures;
    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_weave(starter, i), NULL, NULL);
        g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
        for (guint f = 0; f < figures->len; f++)
            open_all(setup, (HdSubject){figures->pdata[f]}, seen);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/why/words", test_words);
    g_test_add_func("/why/odds-are-the-readings", test_odds_are_the_readings);
    g_test_add_func("/why/marks", test_marks);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/why/every-figure-opens/", *system, NULL);
        g_test_add_data_func(path, *system, test_every_figure_opens);
    }
    return g_test_run();
}
