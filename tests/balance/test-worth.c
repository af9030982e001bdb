/* Measures of worth, what they say of a grimoire, progression, and weaves side by side. */
#include "alanna.h"
#include "balance-records.h"
#include "house-edits.h"
#include "impact.h"
#include "judgement.h"
#include "overlay.h"
#include "progression.h"
#include "reader.h"
#include "support.h"
#include "viewpoint.h"
#include "writer.h"

#define WEAVER "<caster name='Wynn' level='9' magic='1' int='2'/>"
#define SPELL(name, colour, wp, more)                                                                        \
    "<weave name='" name "' " more "><thread element='" colour "' wp='" wp "'/></weave>"

static HdSurvey *survey_of(const HdGrimoire *grimoire)
{
    return hd_survey_new(grimoire, &(const HdCaster *){NULL}, 1, HD_SURVEY_WORTH,
                         hd_progress(NULL, NULL, NULL), NULL);
}

static void test_every_measure_is_a_formula(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(HdSurvey) survey = survey_of(grimoire);
    g_assert_true(
        hd_measure_is_worth(&g_array_index(survey->measures, HdMeasure, hd_survey_usual_worth(survey))));
    for (guint weave = 0; weave < hd_grimoire_n_weaves(grimoire); weave += 3) {
        g_autoptr(HdSetup) setup =
            hd_viewpoint_setup((HdViewpoint){0}, grimoire, hd_grimoire_weave(grimoire, weave), NULL);
        for (guint i = 0; i < survey->measures->len; i++) {
            double read = hd_survey_cell(survey, weave, 0)->values[i];
            if (!isnan(read))
                g_assert_cmpfloat_with_epsilon(
                    hd_measure_ask(&g_array_index(survey->measures, HdMeasure, i), setup), read, 1e-9);
        }
    }
}

static void test_own_measures(void)
{
    g_autoptr(HdGrimoire) grimoire =
        hd_test_grimoire("colour-form", WEAVER SPELL("Dart", "black", "2", "roll='scaling'"));
    hd_grimoire_take(&grimoire, hd_grimoire_set_measure(grimoire, "Bite <1>", "cost"));
    hd_grimoire_take(&grimoire, hd_grimoire_set_measure(grimoire, "Bite <1>", "mean(amount) / cost"));
    hd_grimoire_take(&grimoire, hd_grimoire_set_measure(grimoire, NULL, "1 / (cost - 2)"));
    hd_grimoire_take(&grimoire, hd_grimoire_set_measure(grimoire, "Stale", "mean(gone)"));
    g_autoptr(GBytes) bytes = hd_grimoire_write(grimoire);
    g_autoptr(HdGrimoire) read = hd_grimoire_parse(bytes, "saved", NULL, NULL, NULL);
    g_assert_true(hd_grimoire_equal(read, grimoire));

    g_autoptr(HdSurvey) survey = survey_of(read);
    const double *values = hd_survey_cell(survey, 0, 0)->values;
    g_assert_cmpfloat_with_epsilon(values[hd_survey_find_measure(survey, "Bite <1>", 0)], 4.5 * 5 / 6 / 2,
                                   1e-9);
    g_assert_true(isnan(values[hd_survey_find_measure(survey, "1 / (cost - 2)", 0)]));
    g_assert_cmpuint(hd_survey_find_measure(survey, "Stale", 99), ==, 99);

    HdMeasure measure;
    g_autoptr(GError) error = NULL;
    g_assert_false(hd_measure_find(read, "stale", &measure, &error));
    g_assert_nonnull(strstr(error->message, "gone"));
    g_assert_false(hd_measure_find(read, "amount / cost", &measure, NULL));
    g_assert_false(hd_measure_find(read, "mean(check.highest)", &measure, NULL));
    hd_grimoire_take(&read, hd_grimoire_set_measure(read, "Bite <1>", " "));
    g_assert_cmpstr(hd_grimoire_measure(read, 0)->name, ==, "1 / (cost - 2)");
}

static char *names_at(const HdSurvey *survey, const GArray *positions)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < positions->len; i++)
        g_string_append(names, hd_grimoire_weave(survey->grimoire, g_array_index(positions, guint, i))->name);
    return g_string_free(names, FALSE);
}

static void test_beaten(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(
        "colour-form",
        WEAVER SPELL("A", "black", "1", "roll='flat'") SPELL("B", "red", "2", "roll='scaling' form='hand'")
            SPELL("C", "black", "3", "roll='scaling'") SPELL("D", "turquoise", "4", "roll='flat'"));
    g_autoptr(HdSurvey) survey = survey_of(grimoire);
    g_autoptr(HdJudgement) judgement =
        hd_judgement_new(survey, HD_MEASURE_COST, hd_survey_find_measure(survey, "damage", 0));
    g_autofree char *judged = names_at(survey, judgement->judged);
    g_autofree char *frontier = names_at(survey, judgement->frontier);
    g_assert_cmpstr(judged, ==, "ABC");
    g_assert_cmpstr(frontier, ==, "AC");
    g_assert_cmpuint(judgement->findings->len, ==, 1);
    g_assert_cmpstr(g_array_index(judgement->findings, HdFinding, 0).text, ==,
                    "B is beaten outright by A: Cost (WP) 2 against 1, and Damage 3.75 in both.");

    /* Healing is of another kind, however much less it gives for its cost. */
    g_autoptr(HdJudgement) by_amount =
        hd_judgement_new(survey, HD_MEASURE_COST, hd_survey_find_measure(survey, "range", 0));
    for (guint i = 0; i < by_amount->findings->len; i++)
        g_assert_cmpuint(g_array_index(by_amount->findings, HdFinding, i).weave, !=, 3);
}

static void test_far_from_the_trend(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(
        "colour-form", WEAVER SPELL("A", "amber", "1", "") SPELL("B", "blue", "2", "")
                           SPELL("C", "night", "3", "form='arrow'") SPELL("D", "red", "4", "")
                               SPELL("E", "white", "5", "") SPELL("F", "silver", "6", ""));
    g_autoptr(HdSurvey) survey = survey_of(grimoire);
    g_autoptr(HdJudgement) judgement =
        hd_judgement_new(survey, HD_MEASURE_COST, hd_survey_find_measure(survey, "range", 0));
    g_assert_cmpuint(judgement->findings->len, ==, 1);
    g_assert_cmpstr(g_array_index(judgement->findings, HdFinding, 0).text, ==,
                    "C stands far above the trend: Range (ft) 240, where 90 is usual at Cost (WP) 3.");
}

static void test_progression(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("colour-form", "<caster name='Wynn' int='1' wp='0'/>" SPELL("Big", "red", "6", ""));
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_CASTER];
    HdProgression progression = {
        4, 2, {{hd_fields_find(fields, "level"), 1, 4}, {hd_fields_find(fields, "magic"), 0, 3}}};
    g_autofree char *levels = hd_progression_track_text(&progression, 0);
    g_assert_cmpstr(levels, ==, "1 · 2 · 3 · 4");

    g_autoptr(GPtrArray) casters = hd_progression_casters(&progression, setup);
    g_autoptr(HdSurvey) survey =
        hd_survey_new(setup->grimoire, (const HdCaster *const *)casters->pdata, casters->len,
                      HD_SURVEY_ENDURANCE | HD_SURVEY_RESTED, hd_progress(NULL, NULL, NULL), NULL);
    g_assert_cmpuint(hd_survey_first_in_reach(survey, 0), ==, 2);
    g_assert_cmpuint(hd_survey_count_in_reach(survey, 1), ==, 0);
    g_assert_cmpuint(hd_survey_count_in_reach(survey, 2), ==, 1);
    g_assert_nonnull(hd_survey_cell(survey, 0, 1)->blocker);
    g_assert_cmpfloat_with_epsilon(hd_survey_cell(survey, 0, 2)->success, 30 / 36.0, 1e-12);
    g_assert_cmpfloat_with_epsilon(hd_survey_cell(survey, 0, 3)->success, 33 / 36.0, 1e-12);
    g_assert_cmpfloat(hd_survey_cell(survey, 0, 3)->n_casts, ==, 1);
}

static void test_a_party_of_equals_still_progresses(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup(
        "one-power",
        "<caster name='A' talents='elementalism'><element id='air' skill='3'/></caster><caster name='B'/>"
        "<weave name='Fog' area='4'><thread element='water' strength='3'/></weave>");
    HdProgression progression = hd_progression_usual(setup->grimoire);
    g_autoptr(GPtrArray) casters = hd_progression_casters(&progression, setup);
    g_autoptr(HdSurvey) survey =
        hd_survey_new(setup->grimoire, (const HdCaster *const *)casters->pdata, casters->len,
                      HD_SURVEY_RESTED, hd_progress(NULL, NULL, NULL), NULL);
    g_assert_cmpfloat(hd_survey_cell(survey, 0, casters->len - 1)->success, >,
                      hd_survey_cell(survey, 0, 0)->success + 0.25);
}

/* Might falls as Power rises here, so the line through the others runs far above the cheapest weave. */
static void test_the_frontier_is_not_called_poor(void)
{
    g_autoptr(GString) body =
        g_string_new("<caster name='A' power='8' form='5' draw='3' talents='elementalism'/>");
    static const int sizes[][2] = {{1, 1}, {2, 2}, {3, 2}, {4, 2}, {7, 2}, {7, 2}, {7, 2}};
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++)
        g_string_append_printf(body,
                               "<weave name='W%u' area='%d'><thread element='fire' strength='%d'/></weave>",
                               i, sizes[i][0], sizes[i][1]);
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", body->str);
    g_autoptr(HdSurvey) survey = survey_of(grimoire);
    g_autoptr(HdJudgement) judgement =
        hd_judgement_new(survey, HD_MEASURE_COST, hd_survey_find_measure(survey, "might", 0));
    g_assert_cmpuint(g_array_index(judgement->frontier, guint, 0), ==, 0);
    for (guint i = 0; i < judgement->findings->len; i++)
        g_assert_cmpuint(g_array_index(judgement->findings, HdFinding, i).weave, !=, 0);
}

static void test_a_pin_keeps_its_figures(void)
{
    g_autoptr(GPtrArray) setups = g_ptr_array_new_with_free_func((GDestroyNotify)hd_setup_free);
    HdSetup *pinned = hd_test_setup("one-power", ALANNA);
    const HdFields *house = &hd_grimoire_rulebook(pinned->grimoire)->fields[HD_OWNER_HOUSE];
    g_autoptr(HdGrimoire) harsher =
        hd_house_rule_set(pinned->grimoire, hd_fields_find(house, "conditions.fresh.penalty"), 1);
    g_ptr_array_add(setups, hd_setup_new(harsher, pinned->weave, NULL, NULL));
    g_ptr_array_add(setups, pinned);
    g_ptr_array_add(setups, hd_setup_new(harsher, hd_grimoire_weave(harsher, 1), NULL, NULL));
    g_autoptr(HdOverlay) overlay = hd_overlay_new(setups, (HdSweepPlan){0}, NULL, NULL);

    const HdOverlayRow *success = &g_array_index(overlay->rows, HdOverlayRow, 0);
    g_assert_cmpstr(success->first->before, ==, "87%");
    g_assert_cmpstr(success->others[0]->after, ==, "93.8%");
    g_auto(GStrv) names = hd_overlay_names(overlay);
    g_assert_cmpstr(names[1], ==, "Fireball (pin 1)");
    /* The third weave has no Air, so that is not what is swept. */
    g_assert_cmpuint(overlay->sweeps->len, ==, 3);
    for (guint i = 0; i < 3; i++) {
        const HdSweep *sweep = overlay->sweeps->pdata[i];
        g_autoptr(HdReading) reading = hd_reading_new(setups->pdata[i], HD_READ_BRIEF, NULL);
        g_assert_cmpfloat(hd_sweep_value(sweep, (guint)hd_sweep_present(sweep), HD_SWEEP_SUCCESS), ==,
                          reading->success);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *name = g_strconcat("/formulas/", *system, NULL);
        g_test_add_data_func(name, *system, test_every_measure_is_a_formula);
    }
    g_test_add_func("/own-measures", test_own_measures);
    g_test_add_func("/beaten", test_beaten);
    g_test_add_func("/far-from-the-trend", test_far_from_the_trend);
    g_test_add_func("/progression", test_progression);
    g_test_add_func("/progression-of-equals", test_a_party_of_equals_still_progresses);
    g_test_add_func("/frontier-is-not-poor", test_the_frontier_is_not_called_poor);
    g_test_add_func("/pin", test_a_pin_keeps_its_figures);
    return g_test_run();
}
