/* What a weave does, in words. */
#include <string.h>

#include "look.h"
#include "random-weave.h"
#include "reader.h"
#include "sentence.h"
#include "shapes.h"
#include "support.h"

enum { WEAVES = 60 };

/* A rulebook with two elements and nothing to say, but for `parts`. */
static HdRulebook *small_rulebook(const char *cost, const char *parts, GError **error)
{
    g_autofree char *text = g_strdup_printf(
        "<rulebook version='1' id='small' name='Small'>"
        "<element id='salt' label='Salt' colour='#ffffff' texture='dots'/>"
        "<element id='iron' label='Iron' colour='#444444' texture='bars'/>"
        "<fields of='thread'><number id='power' label='Power' min='1' max='9'>"
        "<meaning element='salt' value='1'>a pinch</meaning></number></fields>"
        "<fields of='weave'><number id='reach' label='Reach' min='1' max='9'/></fields>"
        "<figure id='cost' label='Cost'>%s</figure><figure id='drain' label='Drain'>0</figure>"
        "<outcome id='done' label='Done' success='true'/><plait strength='power' area='reach'/>%s</rulebook>",
        cost, parts);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return hd_rulebook_parse(bytes, "small.xml", error);
}

static HdSetup *small_setup(const char *cost, const char *parts, const char *weave)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) book = small_rulebook(cost, parts, &error);
    g_assert_no_error(error);
    g_autofree char *text = g_strdup_printf("<grimoire version='2' system='small'>%s</grimoire>", weave);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_parse_with(bytes, "small.heddle", book, NULL, &error);
    g_assert_no_error(error);
    return hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
}

static void assert_says(const HdSetup *setup, HdSentenceFlags flags, const char *expected)
{
    g_autofree char *text = hd_sentence_text(setup, flags);
    g_assert_cmpstr(text, ==, expected);
}

static void assert_starter_says(const char *system, const char *weave, const char *expected)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_find_weave(starter, weave), NULL, NULL);
    assert_says(setup, HD_SENTENCE_PLAIN, expected);
}

static void test_starters(void)
{
    assert_starter_says(
        "one-power", "Fireball",
        "A ball of flame as hot as a bonfire, held by a wisp of Air, wide enough for a small group.");
    assert_starter_says("colour-form", "Black Arrow",
                        "An arrow of pain, out to 160 feet, for 1d6 + 1 damage. It lasts 2 rounds.");
}

/* The hidden form too must tell the two apart. */
static void assert_differs(const HdSetup *before, const HdSetup *after, const char *what)
{
    for (int hidden = 0; hidden < 2; hidden++) {
        g_autofree char *was = hd_sentence_text(before, hidden ? HD_SENTENCE_NO_NUMBERS : HD_SENTENCE_PLAIN);
        g_autofree char *is = hd_sentence_text(after, hidden ? HD_SENTENCE_NO_NUMBERS : HD_SENTENCE_PLAIN);
        if (g_str_equal(was, is))
            g_test_fail_printf("another %s leaves it at “%s”", what, was);
    }
}

static void change_thread(const HdSetup *setup, guint position)
{
    const HdRulebook *book = hd_grimoire_rulebook(setup->grimoire);
    const HdField *field = book->plait.strength;
    const HdThread *thread = &g_array_index(setup->weave->threads, HdThread, position);
    for (HdRole role = HD_ROLE_WOVEN; role <= HD_ROLE_TRIGGER; role++) {
        g_autoptr(HdSetup) other = hd_setup_copy(setup);
        g_array_index(hd_test_own_weave(other)->threads, HdThread, position).role = role;
        if (role != thread->role)
            assert_differs(setup, other, "role");
    }
    for (guint element = 0; element < book->elements->n_options; element++) {
        g_autoptr(HdSetup) other = hd_setup_copy(setup);
        g_array_index(hd_test_own_weave(other)->threads, HdThread, position).element = element;
        if (hd_weave_find_thread(setup->weave, element) < 0)
            assert_differs(setup, other, "element");
    }
    g_autoptr(GPtrArray) own = hd_field_meanings(field, thread->values[field->slot], (int)thread->element);
    for (guint i = 0; i < field->n_meanings; i++) {
        const HdMeaning *band = &field->meanings[i];
        if ((band->element >= 0 && band->element != (int)thread->element) ||
            band->value == ((HdMeaning *)own->pdata[0])->value)
            continue;
        g_autoptr(HdSetup) other = hd_setup_copy(setup);
        g_array_index(hd_test_own_weave(other)->threads, HdThread, position).values[field->slot] =
            band->value;
        assert_differs(setup, other, "strength");
    }
}

static void change_field(const HdSetup *setup, const HdField *field)
{
    guint n = !field ? 0 : field->choices ? field->choices->n_options : (guint)(field->max - field->min) + 1;
    for (guint i = 0; i < n; i++) {
        g_autoptr(HdSetup) other = hd_setup_copy(setup);
        double value = field->choices ? field->choices->options[i].value : field->min + i;
        hd_test_own_weave(other)->values[field->slot] = value;
        if (value != setup->weave->values[field->slot])
            assert_differs(setup, other, field->id);
    }
}

static void change_shape(const HdSetup *setup)
{
    guint n = 0;
    const HdShape *shapes = hd_shapes(&n);
    for (guint i = 0; i <= n; i++) {
        g_autoptr(HdSetup) other = hd_setup_copy(setup);
        HdWeave *weave = hd_test_own_weave(other);
        g_free(weave->shape);
        weave->shape = i < n ? g_strdup(shapes[i].id) : NULL;
        weave->outline = i < n ? NULL : g_strdup("loop 0,0 100,0 50,80");
        if (i == n || &shapes[i] != hd_shape_find(setup->weave->shape))
            assert_differs(setup, other, "shape");
    }
}

static void test_every_change_is_heard(gconstpointer system)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(GRand) rand = g_rand_new_with_seed(15);
    for (guint i = 0; i < WEAVES; i++) {
        g_autoptr(HdSetup) setup = hd_test_random_weave(starter, rand, 5);
        for (guint j = 0; j < setup->weave->threads->len; j++)
            change_thread(setup, j);
        change_field(setup, hd_grimoire_rulebook(starter)->plait.area);
        change_field(setup, hd_grimoire_rulebook(starter)->plait.form);
        change_shape(setup);
    }
}

static void check_clauses(const HdSetup *setup, const HdSentence *sentence)
{
    guint end = 0, threads = 0;
    for (guint i = 0; i < sentence->clauses->len; i++) {
        const HdClause *clause = &g_array_index(sentence->clauses, HdClause, i);
        g_assert_cmpuint(clause->start, >=, end);
        g_assert_cmpuint(clause->start, <, clause->end);
        g_assert_true(g_utf8_validate(sentence->text + clause->start, clause->end - clause->start, NULL));
        g_assert_true(clause->element < 0 || hd_weave_find_thread(setup->weave, (guint)clause->element) >= 0);
        threads += clause->element >= 0;
        end = clause->end;
    }
    g_assert_cmpuint(threads, ==, setup->weave->threads->len);
}

static void test_it_is_well_formed(gconstpointer system)
{
    /* Stray punctuation, a small letter after a stop, or the brackets of a thread that has no phrase. */
    g_autoptr(GRegex) fault = g_regex_new("^[^A-Z]|[^.]$|  | [,.;:]|[,.;:]{2}|\\. [a-z]|[{}()]", 0, 0, NULL);
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(GRand) rand = g_rand_new_with_seed(16);
    for (guint i = 0; i < 10 * WEAVES; i++) {
        g_autoptr(HdSetup) setup = hd_test_random_weave(starter, rand, 9);
        g_autoptr(HdSentence) sentence =
            hd_sentence_new(setup, i % 2 ? HD_SENTENCE_NO_NUMBERS : HD_SENTENCE_PLAIN);
        g_autofree char *name = hd_sentence_name(setup);
        if (g_regex_match(fault, sentence->text, 0, NULL) || (i % 2 && strpbrk(sentence->text, "0123456789")))
            g_test_fail_printf("%s", sentence->text);
        g_assert_true(g_ascii_isupper(*name));
        check_clauses(setup, sentence);
    }
}

#define SALT_AND_IRON                                                                                        \
    "<weave name='W' shape='wall' reach='2'><thread element='salt' power='3'/>"                              \
    "<thread element='iron' role='trigger'><when>When 3 pass.</when></thread></weave>"

static void test_a_rulebook_without_phrases(void)
{
    g_autoptr(HdSetup) setup = small_setup("1", "", SALT_AND_IRON);
    g_autofree char *name = hd_sentence_name(setup);
    assert_says(setup, HD_SENTENCE_PLAIN,
                "A wall of Salt 3 (a pinch). Reach 2. It waits on a trigger of Iron 1, until 3 pass.");
    assert_says(setup, HD_SENTENCE_NO_NUMBERS,
                "A wall of Salt (a pinch). It waits on a trigger of Iron, until 3 pass.");
    g_assert_cmpstr(name, ==, "Wall of Salt");
}

static void test_a_thread_without_a_phrase(void)
{
    g_autoptr(HdSetup) setup =
        small_setup("1",
                    "<sentence><clause threads='lead'><say element='salt' up_to='2'>a dusting</say>"
                    "<say element='salt'>a drift, {t.power} deep</say><say>a drift</say></clause></sentence>",
                    SALT_AND_IRON);
    assert_says(setup, HD_SENTENCE_PLAIN, "A drift, 3 deep. It waits on a trigger of Iron 1, until 3 pass.");
    assert_says(setup, HD_SENTENCE_NO_NUMBERS, "A drift. It waits on a trigger of Iron, until 3 pass.");
}

static void test_a_failing_phrase(void)
{
    g_autoptr(HdSetup) setup =
        small_setup("1", "<sentence><clause><say>{1 / (weave.reach - 2)} long</say></clause></sentence>",
                    "<weave name='W' reach='2'><thread element='iron'/></weave>");
    assert_says(setup, HD_SENTENCE_PLAIN, "A ring of Iron 1. Reach 2.");
}

static void test_mistakes_are_named(void)
{
    static const char *const cases[][2] = {
        {"<clause threads='lead'><say element='slat'>x</say></clause>", "*slat*salt*"},
        {"<clause threads='lead'><say sense='wet'>x</say></clause>", "*wet*"},
        {"<clause threads='middle'><say>x</say></clause>", "*middle*woven, core*"},
        {"<clause><say element='salt'>x</say></clause>", "*no attribute “element”*"},
        {"<clause><say shape='blob'>x</say></clause>", "*blob*"},
        {"<clause of='weave.reach'><say up_to='far'>x</say></clause>", "*far*must be a number*"},
        {"<clause/>", "*needs at least one <say>*"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *parts = g_strdup_printf("<sentence>%s</sentence>", cases[i][0]);
        g_assert_null(small_rulebook("1", parts, &error));
        if (!g_pattern_match_simple(cases[i][1], error->message) ||
            !g_str_has_prefix(error->message, "small.xml:1"))
            g_test_fail_printf("%s", error->message);
    }
}

static void test_roles_and_shapes_can_be_priced(void)
{
    static const char price[] = "sum(t in threads: if t.role = 'trigger' then 10 else 1) + "
                                "(if weave.shape = 'wall' then 100 else 0) + 1000 * (weave.shape = 'drawn')";
    g_autoptr(HdSetup) wall = small_setup(price, "", SALT_AND_IRON);
    g_autoptr(HdSetup) drawn = small_setup(price, "",
                                           "<weave name='W' shape='wall'><thread "
                                           "element='salt'/><outline>loop 0,0 90,0 50,80</outline></weave>");
    g_autoptr(HdReading) of_wall = hd_reading_new(wall, HD_READ_BRIEF, NULL);
    g_autoptr(HdReading) of_drawn = hd_reading_new(drawn, HD_READ_BRIEF, NULL);
    g_assert_cmpfloat(of_wall->cost, ==, 111);
    g_assert_cmpfloat(of_drawn->cost, ==, 1001);
}

static void test_a_rulebook_keeps_its_own_shapes(void)
{
    g_autoptr(HdSetup) setup = small_setup(
        "count(shapes)", "<choices id='shapes' label='Shapes'><option id='cone' label='Cone'/></choices>",
        SALT_AND_IRON);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    g_assert_cmpfloat(reading->cost, ==, 1);
}

static void assert_line(const char *system, const char *threads, const char *expected)
{
    g_autofree char *body = g_strdup_printf("<weave name='W'>%s</weave>", threads);
    g_autoptr(HdSetup) setup = hd_test_setup(system, body);
    g_autoptr(HdLook) look = hd_look_new(setup);
    g_assert_cmpstr(look->line, ==, expected);
}

static void test_a_line_accounts_for_the_strong_threads(void)
{
    assert_line("one-power", "<thread element='fire'/><thread element='water'/>", "Steam, mist and ice");
    assert_line("one-power", "<thread element='fire' strength='5'/><thread element='water'/>",
                "Flame, warmth or chill");
    assert_line("one-power", "<thread element='fire' strength='3'/><thread element='air'/>",
                "Fire, held and guided by Air");
    assert_line("one-power", "<thread element='fire' strength='3' role='trigger'/><thread element='air'/>",
                "Unseen hands and walls");
    assert_line("true-source",
                "<thread element='water'/><thread element='earth'/><thread element='empowerment'/>"
                "<thread element='illusion'/><thread element='summoning'/><thread element='enhancement'/>",
                NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *heard = g_strdup_printf("/sentence/%s/every-change-is-heard", *system);
        g_autofree char *formed = g_strdup_printf("/sentence/%s/is-well-formed", *system);
        g_test_add_data_func(heard, *system, test_every_change_is_heard);
        g_test_add_data_func(formed, *system, test_it_is_well_formed);
    }
    g_test_add_func("/sentence/starters", test_starters);
    g_test_add_func("/sentence/a-rulebook-without-phrases", test_a_rulebook_without_phrases);
    g_test_add_func("/sentence/a-thread-without-a-phrase", test_a_thread_without_a_phrase);
    g_test_add_func("/sentence/a-failing-phrase", test_a_failing_phrase);
    g_test_add_func("/sentence/mistakes-are-named", test_mistakes_are_named);
    g_test_add_func("/sentence/roles-and-shapes-can-be-priced", test_roles_and_shapes_can_be_priced);
    g_test_add_func("/sentence/a-rulebook-keeps-its-own-shapes", test_a_rulebook_keeps_its_own_shapes);
    g_test_add_func("/sentence/a-line-accounts-for-the-strong-threads",
                    test_a_line_accounts_for_the_strong_threads);
    return g_test_run();
}
