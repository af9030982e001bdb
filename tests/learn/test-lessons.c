/* That each lesson starts unsolved and has a solution, and that only the player's own work solves it. */
#include "shelf.h"
#include "support.h"
#include "trial.h"

static HdTrial *trial_of(HdRulebook *rulebook, guint index)
{
    g_autoptr(GError) error = NULL;
    const HdLesson *lesson = rulebook->lessons->pdata[index];
    g_test_message("%s", lesson->id);
    HdTrial *trial = hd_trial_new(rulebook, lesson, &error);
    g_assert_no_error(error);
    return trial;
}

static void test_unsolved_and_solvable(gconstpointer system)
{
    g_autoptr(HdRulebook) rulebook = hd_shelf_find(system, NULL, NULL);
    g_assert_cmpuint(rulebook->lessons->len, >=, 4);
    for (guint i = 0; i < rulebook->lessons->len; i++) {
        g_autoptr(HdTrial) trial = trial_of(rulebook, i);
        g_assert_nonnull(((HdLesson *)rulebook->lessons->pdata[i])->rule);
        g_assert_cmpint(hd_trial_judge(trial, hd_trial_start(trial)), ==, HD_TRIAL_OPEN);
        g_assert_cmpint(hd_trial_judge(trial, hd_trial_solution(trial)), ==, HD_TRIAL_PASSED);
        g_assert_true(hd_trial_allows(trial, hd_trial_start(trial), hd_trial_solution(trial)));
    }
}

/* Whichever spool is tried first, a riddle has something to say; and it can be set with numbers hidden. */
static void test_riddles_respond(gconstpointer system)
{
    g_autoptr(HdRulebook) rulebook = hd_shelf_find(system, NULL, NULL);
    guint n_riddles = 0;
    for (guint i = 0; i < rulebook->lessons->len; i++) {
        const HdLesson *lesson = rulebook->lessons->pdata[i];
        if (!lesson->is_riddle)
            continue;
        n_riddles++;
        g_autoptr(HdTrial) trial = trial_of(rulebook, i);
        g_autoptr(HdGrimoire) hidden = hd_grimoire_set_hides_numbers(hd_trial_start(trial)->grimoire, TRUE);
        g_assert_true(hd_lesson_suits(lesson, hidden));
        g_assert_null(hd_lesson_respond(lesson, hd_trial_solution(trial)));
        for (guint element = 0; element < rulebook->elements->n_options; element++) {
            g_autoptr(HdSetup) tried = hd_setup_copy(hd_trial_start(trial));
            hd_weave_add_thread(hd_setup_change_weave(tried), element);
            g_autofree char *response = hd_lesson_respond(lesson, tried);
            g_assert_nonnull(response);
        }
    }
    g_assert_cmpuint(n_riddles, >=, 3);
}

static void test_a_stronger_caster_solves_nothing(void)
{
    g_autoptr(HdRulebook) rulebook = hd_shelf_find("one-power", NULL, NULL);
    g_autoptr(HdTrial) trial = trial_of(rulebook, 3);
    HdFieldRef form = {hd_fields_find(&rulebook->fields[HD_OWNER_CASTER], "form")};
    g_autoptr(HdSetup) setup = hd_setup_copy(hd_trial_solution(trial));
    hd_setup_set(setup, form, 30);
    g_assert_false(hd_trial_allows(trial, hd_trial_start(trial), setup));
    g_assert_cmpint(hd_trial_judge(trial, setup), ==, HD_TRIAL_PASSED);

    hd_setup_set(setup, (HdFieldRef){rulebook->plait.area}, 4);
    g_assert_cmpint(hd_trial_judge(trial, setup), ==, HD_TRIAL_UNFAIR);
    g_autoptr(HdSetup) fair = hd_trial_put_back(trial, setup);
    g_assert_cmpfloat(hd_setup_get(fair, form).value, ==, 4);
    g_assert_cmpfloat(hd_setup_get(fair, (HdFieldRef){rulebook->plait.area}).value, ==, 4);
    g_assert_cmpint(hd_trial_judge(trial, fair), ==, HD_TRIAL_OPEN);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lessons/a-stronger-caster-solves-nothing", test_a_stronger_caster_solves_nothing);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/lessons/unsolved-and-solvable/", *system, NULL);
        g_test_add_data_func(path, *system, test_unsolved_and_solvable);
        g_autofree char *riddles = g_strconcat("/lessons/riddles-respond/", *system, NULL);
        g_test_add_data_func(riddles, *system, test_riddles_respond);
    }
    return g_test_run();
}
