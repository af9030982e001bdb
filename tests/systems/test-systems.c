/* What every built-in system must have, in its rulebook and in its starter grimoire. A fault is named and the
 * test goes on, so that one run lists all that a rulebook's writer has to mend. */
#include "endurance.h"
#include "examples.h"
#include "look.h"
#include "panels.h"
#include "reader.h"
#include "shapes.h"
#include "shelf.h"
#include "support.h"
#include "textures.h"
#include "why.h"
#include "writer.h"

#define EXPECT(condition, ...)                                                                               \
    G_STMT_START                                                                                             \
    {                                                                                                        \
        if (!(condition)) {                                                                                  \
            g_test_message(__VA_ARGS__);                                                                     \
            g_test_fail();                                                                                   \
        }                                                                                                    \
    }                                                                                                        \
    G_STMT_END

typedef enum { EVERY_PAIR, EVERY_FORM, SOME_PAIRS } Coverage;

typedef struct {
    const char *id;
    guint weaves;
    Coverage combinations;
} Promise;

static const Promise promises[] = {
    {"one-power", 36, EVERY_PAIR},
    {"true-source", 15, SOME_PAIRS},
    {"colour-form", 15, EVERY_FORM},
};

static Promise promise_of(const HdRulebook *book)
{
    for (guint i = 0; i < G_N_ELEMENTS(promises); i++)
        if (g_str_equal(promises[i].id, book->id))
            return promises[i];
    return (Promise){book->id, 15, EVERY_PAIR};
}

static HdRulebook *rulebook_of(const char *id)
{
    g_autoptr(GError) error = NULL;
    HdRulebook *book = hd_shelf_find(id, NULL, &error);
    g_assert_no_error(error);
    return book;
}

static HdGrimoire *open_cleanly(HdRulebook *book, GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    HdGrimoire *grimoire = hd_grimoire_parse_with(bytes, book->id, book, warnings, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(warnings->len ? warnings->pdata[0] : NULL, ==, NULL);
    return grimoire;
}

static HdGrimoire *open_text(HdRulebook *book, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return open_cleanly(book, bytes);
}

static gboolean can_cast(const HdSetup *setup)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, &error);
    g_assert_no_error(error);
    return reading->n_blockers == 0 && reading->success > 0;
}

static void test_worked_examples(gconstpointer id)
{
    g_autoptr(HdRulebook) book = rulebook_of(id);
    guint n_examples = 0;
    g_autoptr(GPtrArray) faults = hd_examples_run(book, &n_examples);
    g_assert_cmpuint(n_examples, >, 0);
    for (guint i = 0; i < faults->len; i++)
        g_test_fail_printf("%s", (char *)faults->pdata[i]);
}

static void test_lore(gconstpointer id)
{
    g_autoptr(HdRulebook) book = rulebook_of(id);
    g_assert_cmpstr(book->about, !=, "");
    g_assert_cmpstr(book->game, !=, "");
    g_assert_cmpstr(book->credit, !=, "");
    g_assert_cmpuint(book->rulings->len, >, 0);
    guint summaries = 0;
    for (guint i = 0; i < book->references->len; i++)
        summaries += ((HdReference *)book->references->pdata[i])->summary;
    g_assert_cmpuint(summaries, >, 0);
}

static void test_elements_differ(gconstpointer id)
{
    g_autoptr(HdRulebook) book = rulebook_of(id);
    for (guint i = 0; i < book->elements->n_options; i++) {
        const HdOption *element = &book->elements->options[i];
        EXPECT(element->meaning, "%s has no meaning", element->id);
        EXPECT(g_strv_contains(hd_texture_ids, element->texture), "%s has an unknown texture", element->id);
        for (const HdOption *other = book->elements->options; other < element; other++) {
            EXPECT(element->colour != other->colour, "%s has the colour of %s", element->id, other->id);
            EXPECT(!g_str_equal(element->texture, other->texture), "%s has the texture of %s", element->id,
                   other->id);
        }
    }
}

/* A meaning holds from its value upward, so a scale that has any must have one for its least value. */
static void check_meanings(const HdRulebook *book, const HdField *field)
{
    for (guint e = 0; field->n_meanings && e < book->elements->n_options; e++) {
        int element = field->owner == HD_OWNER_THREAD || field->owner == HD_OWNER_ELEMENT ? (int)e : -1;
        EXPECT(hd_field_meaning(field, field->min, element, NULL), "%s has no meaning at %g", field->id,
               field->min);
    }
}

static void test_levels_have_meanings(gconstpointer id)
{
    g_autoptr(HdRulebook) book = rulebook_of(id);
    EXPECT(book->plait.strength->n_meanings > 0, "a thread's %s has no meanings", book->plait.strength->id);
    for (guint owner = 0; owner < HD_OWNER_ITEM; owner++)
        for (guint i = 0; i < book->fields[owner].n; i++)
            check_meanings(book, book->fields[owner].at[i]);
}

static void test_combinations(gconstpointer id)
{
    g_autoptr(HdRulebook) book = rulebook_of(id);
    const HdOption *elements = book->elements->options;
    Coverage coverage = promise_of(book).combinations;
    guint pairs = 0;
    for (guint i = 0; i < book->elements->n_options; i++) {
        for (guint j = 0; j < i; j++) {
            gboolean found = hd_rulebook_combination(book, 1U << i | 1U << j, NULL) != NULL;
            EXPECT(found || coverage != EVERY_PAIR, "nothing on %s with %s", elements[j].id, elements[i].id);
            pairs += found;
        }
        for (guint j = 0; coverage == EVERY_FORM && j < book->plait.form->choices->n_options; j++) {
            const HdOption *form = &book->plait.form->choices->options[j];
            EXPECT(hd_rulebook_combination(book, 1U << i, form), "nothing on %s as %s", elements[i].id,
                   form->id);
        }
    }
    g_assert_true(pairs > 0 || coverage == EVERY_FORM);
}

static gboolean meets_goals(HdRulebook *book, const HdLesson *lesson, const char *text)
{
    g_autoptr(HdGrimoire) grimoire = open_text(book, text);
    g_assert_cmpuint(hd_grimoire_n_weaves(grimoire), >, 0);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    gboolean all = TRUE;
    for (guint i = 0; i < lesson->goals->len; i++) {
        g_autoptr(GError) error = NULL;
        double met = 0;
        hd_setup_ask(setup, g_array_index(lesson->goals, HdGoal, i).formula, &met, &error);
        g_assert_no_error(error);
        all = all && met != 0;
    }
    return all;
}

static void test_lessons(gconstpointer id)
{
    g_autoptr(HdRulebook) book = rulebook_of(id);
    g_assert_cmpuint(book->lessons->len, >=, 4);
    for (guint i = 0; i < book->lessons->len; i++) {
        const HdLesson *lesson = book->lessons->pdata[i];
        EXPECT(!meets_goals(book, lesson, lesson->start), "%s starts solved", lesson->id);
        EXPECT(meets_goals(book, lesson, lesson->solution), "%s is not solved by its solution", lesson->id);
    }
}

static void test_first_thread_gives_odds(gconstpointer id)
{
    g_autoptr(HdRulebook) book = rulebook_of(id);
    g_autoptr(HdGrimoire) grimoire = open_text(book, book->casters);
    for (guint i = 0; i < book->elements->n_options; i++) {
        g_autoptr(HdWeave) weave = hd_weave_new("First");
        hd_weave_add_thread(weave, i);
        g_autoptr(HdSetup) setup = hd_setup_new(grimoire, weave, NULL, NULL);
        EXPECT(can_cast(setup), "a new grimoire's caster cannot cast %s", book->elements->options[i].id);
    }
}

static void test_starter_round_trips(gconstpointer id)
{
    g_autoptr(HdRulebook) book = rulebook_of(id);
    g_autoptr(GBytes) source = hd_shelf_starter(id);
    g_assert_nonnull(source);
    g_autoptr(HdGrimoire) starter = open_cleanly(book, source);
    g_autoptr(GBytes) once = hd_grimoire_write(starter);
    g_autoptr(HdGrimoire) reopened = open_cleanly(book, once);
    g_autoptr(GBytes) twice = hd_grimoire_write(reopened);
    g_assert_true(hd_grimoire_equal(starter, reopened));
    g_assert_true(g_bytes_equal(once, twice));
}

static void check_senses(const HdRulebook *book, const HdSetup *setup)
{
    for (guint i = 0; i < setup->weave->threads->len; i++) {
        const HdThread *thread = &g_array_index(setup->weave->threads, HdThread, i);
        double strength = hd_setup_get(setup, (HdFieldRef){book->plait.strength, thread->element}).value;
        g_autoptr(GPtrArray) meanings =
            hd_field_meanings(book->plait.strength, strength, (int)thread->element);
        gboolean found = !thread->sense;
        for (guint j = 0; j < meanings->len; j++)
            found |= g_strcmp0(((HdMeaning *)meanings->pdata[j])->sense, thread->sense) == 0;
        EXPECT(found, "%s picks the meaning %s, which its strength lacks", setup->weave->name, thread->sense);
    }
}

static void test_starter_is_stocked(gconstpointer id)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(id);
    const HdRulebook *book = hd_grimoire_rulebook(starter);
    g_assert_nonnull(hd_grimoire_title(starter));
    g_assert_cmpuint(hd_grimoire_n_casters(starter), >=, 3);
    g_assert_cmpuint(hd_grimoire_n_weaves(starter), >=, promise_of(book).weaves);

    guint players = 0;
    for (guint i = 0; i < hd_grimoire_n_casters(starter); i++) {
        const HdCaster *caster = hd_grimoire_caster(starter, i);
        players += caster->player;
        EXPECT(!caster->player || g_hash_table_size(caster->knows) > 0, "%s knows no weave", caster->name);
    }
    g_assert_cmpuint(players, >, 0);

    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        const HdWeave *weave = hd_grimoire_weave(starter, i);
        g_autoptr(HdSetup) setup = hd_setup_new(starter, weave, NULL, NULL);
        EXPECT(weave->description, "%s has no description", weave->name);
        EXPECT(!weave->shape || hd_shape_find(weave->shape), "%s has an unknown shape", weave->name);
        check_senses(book, setup);
    }
}

static void test_starter_is_castable(gconstpointer id)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(id);
    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        const HdWeave *weave = hd_grimoire_weave(starter, i);
        gboolean castable = FALSE;
        for (guint j = 0; j < hd_grimoire_n_casters(starter); j++) {
            const HdCaster *caster = hd_grimoire_caster(starter, j);
            g_autoptr(HdSetup) setup = hd_setup_new(starter, weave, caster, NULL);
            castable |= can_cast(setup);
        }
        EXPECT(castable, "nobody can cast %s", weave->name);
    }
    g_autoptr(HdSetup) opening = hd_setup_new(starter, hd_grimoire_weave(starter, 0), NULL, NULL);
    g_assert_true(can_cast(opening));
}

static void check_panels(const HdSetup *setup, HdPlace place, GError **error)
{
    g_autoptr(GPtrArray) panels = hd_panels_new(setup, place, error);
    if (!panels)
        return;
    if (place <= HD_PLACE_SUCCESS)
        g_assert_cmpuint(panels->len, ==, 1);
    else if (place >= HD_PLACE_HANDOUT && can_cast(setup))
        EXPECT(panels->len > 0, "%s has no panel for place %u", setup->weave->name, place);
}

static void check_odds_add_up(const HdReading *reading)
{
    double total = 0;
    for (guint i = 0; i < reading->outcomes.n; i++)
        total += reading->outcomes.at[i].chance;
    g_assert_cmpfloat_with_epsilon(total, reading->n_blockers ? 0 : 1, 1e-9);
}

/* Asks for all that the window shows of one cast. */
static void check_shown(const HdSetup *setup)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, &error);
    for (HdPlace place = HD_PLACE_COST; place <= HD_PLACE_VEILED && !error; place++)
        check_panels(setup, place, &error);
    g_autoptr(GPtrArray) advice = error ? NULL : hd_advice_new(setup, &error);
    EXPECT(advice, "%s, cast by %s: %s", setup->weave->name, setup->caster->name, error->message);
    if (reading)
        check_odds_add_up(reading);
    g_autoptr(HdLook) look = hd_look_new(setup);
    g_assert_cmpuint(look->n_threads, ==, setup->weave->threads->len);
}

static void test_every_cast_is_shown(gconstpointer id)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(id);
    /* The turn past the last weave is that of an empty one. */
    for (guint i = 0; i <= hd_grimoire_n_weaves(starter); i++) {
        const HdWeave *weave = i < hd_grimoire_n_weaves(starter) ? hd_grimoire_weave(starter, i) : NULL;
        for (guint j = 0; j < hd_grimoire_n_casters(starter); j++) {
            g_autoptr(HdSetup) setup = hd_setup_new(starter, weave, hd_grimoire_caster(starter, j), NULL);
            check_shown(setup);
        }
        for (guint j = 0; j < hd_grimoire_n_scenes(starter); j++) {
            g_autoptr(HdSetup) setup = hd_setup_new(starter, weave, NULL, hd_grimoire_scene(starter, j));
            check_shown(setup);
        }
    }
}

static void test_every_figure_is_explained(gconstpointer id)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(id);
    const GPtrArray *figures = hd_grimoire_rulebook(starter)->figures;
    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_weave(starter, i), NULL, NULL);
        for (guint j = 0; j < figures->len; j++) {
            const HdFigure *figure = figures->pdata[j];
            g_autoptr(GError) error = NULL;
            g_autoptr(HdWhy) why = hd_why_new(setup, (HdSubject){.figure = figure}, &error);
            EXPECT(why && *why->words, "%s of %s: %s", figure->id, setup->weave->name,
                   error ? error->message : "no words");
        }
    }
}

static void test_every_weave_has_endurance(gconstpointer id)
{
    enum { CASTS = 5 };
    g_autoptr(HdGrimoire) starter = hd_test_starter(id);
    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_weave(starter, i), NULL, NULL);
        g_autoptr(GError) error = NULL;
        HdEndurance endurance;
        hd_endurance(setup, CASTS, &endurance, NULL, &error);
        g_assert_no_error(error);
        for (guint k = 1; k < CASTS; k++)
            g_assert_cmpfloat(endurance.standing[k], <=, endurance.standing[k - 1] + 1e-12);
    }
}

static void test_one_power_spans_the_talents(void)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter("one-power");
    const HdField *talent = hd_fields_find(&hd_grimoire_rulebook(starter)->fields[HD_OWNER_WEAVE], "talent");
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
        g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_weave(starter, i), NULL, NULL);
        double value = hd_setup_get(setup, (HdFieldRef){talent, 0}).value;
        g_hash_table_add(used, (gpointer)hd_choices_get(talent->choices, value));
    }
    g_assert_cmpuint(g_hash_table_size(used), ==, 9);
}

static void check_summary(const char *id, const char *weave, const char *expected)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(id);
    g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_find_weave(starter, weave), NULL, NULL);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    g_autofree char *summary = hd_summary_text(setup, reading);
    g_assert_cmpstr(summary, ==, expected);
}

static void test_summaries_speak_the_game(void)
{
    check_summary("hero", "Rhea’s Firebolt", "30 AP · 84%, in full 50%");
    check_summary("hero", "The Fivefold Knot", "110 AP · 63%, in full 38%");
    check_summary("hero", "Palm Light", "5 AP · 95%");
    check_summary("true-source", "Mending Tide", "Advanced · 39%");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc run;
    } tests[] = {
        {"worked-examples", test_worked_examples},
        {"lore", test_lore},
        {"elements-differ", test_elements_differ},
        {"levels-have-meanings", test_levels_have_meanings},
        {"combinations", test_combinations},
        {"lessons", test_lessons},
        {"first-thread-gives-odds", test_first_thread_gives_odds},
        {"starter-round-trips", test_starter_round_trips},
        {"starter-is-stocked", test_starter_is_stocked},
        {"starter-is-castable", test_starter_is_castable},
        {"every-cast-is-shown", test_every_cast_is_shown},
        {"every-figure-is-explained", test_every_figure_is_explained},
        {"every-weave-has-endurance", test_every_weave_has_endurance},
    };
    /* The shelf must hold none of the user's own rulebooks. */
    g_setenv("XDG_DATA_HOME", "/nonexistent", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_auto(GStrv) ids = hd_shelf_list();
    for (char **id = ids; *id; id++) {
        for (guint i = 0; i < G_N_ELEMENTS(tests); i++) {
            g_autofree char *path = g_strconcat("/systems/", *id, "/", tests[i].name, NULL);
            g_test_add_data_func(path, *id, tests[i].run);
        }
    }
    g_test_add_func("/systems/one-power/spans-the-talents", test_one_power_spans_the_talents);
    g_test_add_func("/systems/summaries-speak-the-game", test_summaries_speak_the_game);
    return g_test_run();
}
