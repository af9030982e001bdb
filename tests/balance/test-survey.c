#include "alanna.h"
#include "house-edits.h"
#include "impact.h"
#include "stamina.h"
#include "support.h"
#include "survey.h"
#include "sweep.h"

#define RHEA                                                                                                 \
    "<caster name='Rhea' ego='18' end_max='25'><element id='fire' affinity='5' training='3'/></caster>"      \
    "<caster name='Bo'/><weave name='W'><thread element='fire' active='50'/></weave>"

static const HdDifference *find(const GPtrArray *differences, const char *label)
{
    for (guint i = 0; i < differences->len; i++)
        if (g_str_equal(((HdDifference *)differences->pdata[i])->label, label))
            return differences->pdata[i];
    return NULL;
}

static const HdField *house_rule(const HdGrimoire *grimoire, const char *id)
{
    return hd_fields_find(&hd_grimoire_rulebook(grimoire)->fields[HD_OWNER_HOUSE], id);
}

static void test_survey(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", ALANNA);
    g_autoptr(HdSurvey) survey = hd_survey_of_casters(grimoire, 0, 8, hd_progress(NULL, NULL, NULL), NULL);
    g_assert_cmpuint(survey->casters->len, ==, 2);
    g_assert_cmpfloat_with_epsilon(hd_survey_cell(survey, 0, 0)->success, 0.9375, 1e-12);
    g_assert_cmpfloat_with_epsilon(hd_survey_cell(survey, 1, 1)->success, 0.99, 1e-12);
    g_assert_cmpuint(hd_survey_count_castable(survey, 0), ==, 2);
    g_assert_cmpuint(hd_survey_count_castable(survey, 1), ==, 1);
    g_autoptr(GString) csv = hd_survey_csv(survey, NULL);
    g_assert_true(g_str_has_prefix(csv->str, "weave,caster,cost,success,drain,blocker\n"
                                             "Fireball,Alanna,6,0.9375,2.5078125,\nFireball,\"'=Novice"));

    g_autoptr(HdSurvey) rest = hd_survey_of_casters(grimoire, 1, 8, hd_progress(NULL, NULL, NULL), NULL);
    g_assert_cmpuint(rest->casters->len, ==, 1);
    g_assert_true(hd_survey_cell(rest, 0, 0)->caster == hd_grimoire_caster(grimoire, 1));
}

static void test_cancelling(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", ALANNA);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_null(hd_survey_of_casters(grimoire, 0, 8, hd_progress(cancellable, NULL, NULL), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_clear_error(&error);
    g_assert_null(hd_impact_new(grimoire, grimoire, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_comparison(void)
{
    g_autoptr(HdSetup) fireball = hd_test_setup("one-power", ALANNA);
    g_autoptr(HdSetup) spark =
        hd_setup_new(fireball->grimoire, hd_grimoire_weave(fireball->grimoire, 1), NULL, NULL);
    g_autoptr(GPtrArray) rows =
        hd_compare(spark, fireball, HD_COMPARE_FIELDS | HD_COMPARE_ENDURANCE, NULL, NULL);
    const HdDifference *success = find(rows, "Chance of success");
    g_assert_cmpstr(success->before, ==, "over 99.9%");
    g_assert_cmpstr(success->after, ==, "93.8%");
    g_assert_cmpstr(success->change, ==, "−6.2 pts");
    g_assert_cmpint(success->tone, ==, HD_TONE_BAD);
    g_assert_cmpstr(find(rows, "Area")->change, ==, "+2");
    g_assert_cmpstr(find(rows, "Required: Air")->before, ==, "–");
    g_assert_cmpint(find(rows, "Casts in a row, of 20")->tone, ==, HD_TONE_BAD);

    g_autoptr(GPtrArray) none =
        hd_compare(spark, spark, HD_COMPARE_FIELDS | HD_COMPARE_ENDURANCE | HD_COMPARE_CHANGES, NULL, NULL);
    g_assert_cmpuint(none->len, ==, 0);
}

/* Rhea's 50 points cost 10 of her 25 END each time. */
static void test_stamina(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("hero", RHEA);
    g_autoptr(HdStamina) stamina = hd_stamina_new(hd_setups_for_casters(setup, 8), 3, NULL, NULL);
    g_assert_cmpuint(hd_endurance_sure_casts(&stamina->at[0]), ==, 2);
    g_assert_cmpuint(hd_endurance_sure_casts(&stamina->at[1]), ==, 0);
    g_assert_nonnull(stamina->blockers[1]);
    g_autoptr(GString) csv = hd_stamina_csv(stamina);
    g_assert_true(g_str_has_prefix(csv->str, "weave,caster,casts,standing,successes\n"
                                             "W,Rhea,1,1,0.625\nW,Rhea,2,0,1.25\nW,Rhea,3,0,1.25\n"));
}

/* The rule touches only the weaker caster, who is not the one casting. */
static void test_impact_on_another_caster(void)
{
    g_autoptr(HdGrimoire) plain = hd_test_grimoire(
        "one-power", "<caster name='Gifted' talents='healing elementalism'/>"
                     "<caster name='Plain' talents='elementalism'/>"
                     "<weave name='Mend' talent='healing'><thread element='water'/></weave>"
                     "<weave name='Spark' talent='elementalism'><thread element='fire'/></weave>");
    g_autoptr(HdGrimoire) strict = hd_house_rule_set(plain, house_rule(plain, "talent_from"), 1);
    g_autoptr(HdImpact) impact = hd_impact_new(plain, strict, NULL, NULL);
    const HdWeaveImpact *weave = &g_array_index(impact->weaves, HdWeaveImpact, 0);
    g_assert_cmpstr(weave->weave->name, ==, "Mend");
    g_assert_cmpstr(weave->caster, ==, "Plain");
    g_assert_cmpint(find(weave->differences, "Blocker")->tone, ==, HD_TONE_BAD);
}

static void test_impact_lifts_a_blocker(void)
{
    g_autoptr(HdGrimoire) before = hd_test_grimoire(
        "colour-form", "<caster name='Ulf' level='3'/><weave name='One'><thread element='red'/></weave>"
                       "<weave name='Two'><thread element='red'/><thread element='blue'/></weave>");
    const HdField *colours = house_rule(before, "colours");
    g_autoptr(HdGrimoire) after = hd_house_rule_set(before, colours, 2);
    g_autoptr(HdImpact) impact = hd_impact_new(before, after, NULL, NULL);
    g_assert_cmpuint(impact->weaves->len, ==, 1);
    const HdWeaveImpact *weave = &g_array_index(impact->weaves, HdWeaveImpact, 0);
    g_assert_cmpstr(weave->weave->name, ==, "Two");
    g_assert_cmpstr(find(weave->differences, "Blocker")->after, ==, "None");

    g_autoptr(HdGrimoire) typed_back = hd_house_rule_set(after, colours, 1);
    g_autoptr(HdGrimoire) reset = hd_house_rules_take(after, NULL);
    g_assert_cmpuint(hd_house_rules_count_changes(after, NULL), ==, 1);
    g_assert_true(hd_grimoire_equal(typed_back, before));
    g_assert_true(hd_grimoire_equal(reset, before));
}

/* No figure holds a power's dice, but the card that says them changes. */
static void test_impact_on_a_panel(void)
{
    g_autoptr(HdGrimoire) before = hd_test_grimoire(
        "hero", "<caster name='Rhea'><element id='fire' affinity='5'/></caster>"
                "<weave name='Bolt' effect='blast'><thread element='fire' active='30'/></weave>"
                "<weave name='Glare' effect='flash'><thread element='fire' active='30'/></weave>");
    g_autoptr(HdGrimoire) after = hd_house_rule_set(before, house_rule(before, "effects.blast.points"), 10);
    g_autoptr(HdImpact) impact = hd_impact_new(before, after, NULL, NULL);
    g_assert_cmpuint(impact->weaves->len, ==, 1);
    const HdDifference *dice = find(g_array_index(impact->weaves, HdWeaveImpact, 0).differences, "Blast");
    g_assert_cmpstr(dice->before, ==, "6d6");
    g_assert_cmpstr(dice->after, ==, "3d6");
}

/* The worked example of 50 points at Ego 18: 62.5%, and 9.3% in full. */
static void test_outcome_beside_success(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("hero", RHEA);
    g_autoptr(HdSurvey) survey =
        hd_survey_of_casters(setup->grimoire, 0, 1, hd_progress(NULL, NULL, NULL), NULL);
    g_assert_cmpstr(hd_survey_cell(survey, 0, 0)->odds, ==, "63%, in full 9%");
    g_autoptr(GPtrArray) rows = hd_compare(setup, setup, HD_COMPARE_READINGS, NULL, NULL);
    g_assert_cmpint(find(rows, "Outcome: In full")->part, ==, HD_PART_MAIN);
    g_assert_nonnull(find(rows, "END cost"));
}

static void test_field_names(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("colour-form", "<weave name='W'><thread element='red'/></weave>");
    g_autoptr(GPtrArray) rows = hd_compare(setup, setup, HD_COMPARE_FIELDS, NULL, NULL);
    g_assert_nonnull(find(rows, "Red WP"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/survey/cells", test_survey);
    g_test_add_func("/survey/cancelling", test_cancelling);
    g_test_add_func("/survey/comparison", test_comparison);
    g_test_add_func("/survey/stamina", test_stamina);
    g_test_add_func("/survey/impact-on-another-caster", test_impact_on_another_caster);
    g_test_add_func("/survey/impact-lifts-a-blocker", test_impact_lifts_a_blocker);
    g_test_add_func("/survey/impact-on-a-panel", test_impact_on_a_panel);
    g_test_add_func("/survey/outcome-beside-success", test_outcome_beside_success);
    g_test_add_func("/survey/field-names", test_field_names);
    return g_test_run();
}
