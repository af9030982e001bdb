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
        g_assert_nonnull(((HdLesson *)rulebook->lessons->pdata[i])->hint);
        g_assert_cmpint(hd_trial_judge(trial, hd_trial_start(trial)), ==, HD_TRIAL_OPEN);
        g_assert_cmpint(hd_trial_judge(trial, hd_trial_solution(trial)), ==, HD_TRIAL_PASSED);
        g_assert_true(hd_trial_allows(trial, hd_trial_start(trial), hd_trial_solution(trial)));
    }
}

static void test_a_stronger_caster_solves_nothing(void)
{
    g_autoptr(HdRulebook) rulebook = hd_shelf_find("one-power", NULL, NULL);
    g_autoptr(HdTrial) trial = trial_of(rulebook, 2);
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
    }
    return g_test_run();
}
