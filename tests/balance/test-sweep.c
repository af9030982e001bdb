#include <glib/gstdio.h>

#include "alanna.h"
#include "csv-cells.h"
#include "history.h"
#include "support.h"
#include "sweep-plan.h"

static const HdRulebook *rulebook_of(const HdSetup *setup)
{
    return hd_grimoire_rulebook(setup->grimoire);
}

static HdSweep *sweep_new(const HdSetup *setup, guint casters, const char *first, const char *second)
{
    HdSweep *sweep = hd_sweep_new(rulebook_of(setup));
    g_ptr_array_extend_and_steal(sweep->setups, hd_setups_for_casters(setup, casters));
    g_ptr_array_add(sweep->axes, hd_axis_parse(rulebook_of(setup), first, NULL));
    if (second)
        g_ptr_array_add(sweep->axes, hd_axis_parse(rulebook_of(setup), second, NULL));
    return sweep;
}

static char *values_of(const HdAxis *axis)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < axis->values->len; i++) {
        g_autofree char *value = hd_field_write(axis->ref.field, g_array_index(axis->values, double, i));
        g_string_append_printf(text, "%s%s", i ? "|" : "", value);
    }
    return g_string_free(text, FALSE);
}

static void test_axes(void)
{
    static const char *const cases[][2] = {
        {"weave.area=1..4", "1|2|3|4"},
        {"weave.area=2..7:2", "2|4|6"},
        {"weave.area=3..1", "3|2|1"},
        {"weave.area=5", "5"},
        {"weave.area=7,1", "7|1"},
        {"thread.air.skill", "1|2|3|4|5"},
        {"weave.opposed", "false|true"},
        {"weave.opposed=false..true", "false|true"},
        {"caster.sex=female..male", "female|male"},
        {"caster.talents=healing,healing warding", "healing|healing warding"},
        {"weave.area=0..3", NULL},
        {"weave.area=1..", NULL},
        {"weave.area=", NULL},
        {"weave.area=1..3:0", NULL},
        {"weave.area=1..3:-1", NULL},
        {"weave.area=1..3:0.5", NULL},
        {"weave.area=nan..3", NULL},
        {"weave.aera=1..3", NULL},
        {"caster.talents", NULL},
        {"scene.opponent", NULL},
        {"", NULL},
    };
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", ALANNA);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(HdAxis) axis = hd_axis_parse(rulebook_of(setup), cases[i][0], &error);
        g_autofree char *values = axis ? values_of(axis) : NULL;
        g_assert_cmpstr(values, ==, cases[i][1]);
        g_assert_true(axis || g_error_matches(error, HD_ERROR, HD_ERROR_USAGE));
    }
}

static void test_round_axis(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("hero", "<weave name='W'><thread element='fire' active='37'/></weave>");
    HdFieldRef ref;
    g_assert_true(hd_field_ref_parse(rulebook_of(setup), "thread.fire.active", &ref, NULL));
    g_autoptr(HdAxis) axis = hd_axis_new(setup, ref, 1000, -5, 5);
    g_autofree char *values = values_of(axis);
    g_assert_cmpstr(values, ==, "1|20|37|40|60|80|100");
}

/* Four dice need one at the cost or over, for as long as that is within Alanna's power. */
static void test_known_values(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", ALANNA);
    g_autoptr(HdSweep) sweep = sweep_new(setup, 2, "weave.area=1..4", NULL);
    g_assert_true(hd_sweep_run(sweep, HD_READ_ALL, NULL, NULL));
    g_assert_cmpuint(sweep->n_points, ==, 8);
    for (guint i = 0; i < 4; i++) {
        g_assert_cmpfloat(hd_sweep_value(sweep, i, HD_SWEEP_COST), ==, i + 4);
        g_assert_cmpfloat_with_epsilon(hd_sweep_value(sweep, i, HD_SWEEP_SUCCESS), 1 - pow((i + 3) / 10.0, 4),
                                       1e-12);
        g_assert_null(sweep->points[i].blocker);
        g_assert_nonnull(sweep->points[4 + i].blocker);
        g_assert_true(isnan(hd_sweep_value(sweep, 4 + i, HD_SWEEP_DRAIN)));
    }
    g_assert_cmpint(hd_sweep_present(sweep), ==, 2);
    g_assert_cmpfloat_with_epsilon(hd_sweep_value(sweep, 2, HD_SWEEP_DRAIN), 2.5078125, 1e-12);
}

static void check_applied(const HdSweep *sweep, guint point)
{
    const HdSetup *start = sweep->setups->pdata[hd_sweep_series(sweep, point)];
    g_autoptr(HdGrimoire) applied = hd_sweep_apply(sweep, point);
    g_autoptr(HdSetup) setup = hd_setup_new(applied, hd_grimoire_weave_by_id(applied, start->weave->id),
                                            hd_grimoire_caster_by_id(applied, start->caster->id), NULL);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, NULL);
    for (guint i = 0; i < sweep->measures->len; i++) {
        double value = hd_measure_of(&g_array_index(sweep->measures, HdMeasure, i), NULL, reading);
        g_assert_true(isnan(value) ? isnan(hd_sweep_value(sweep, point, i))
                                   : fabs(value - hd_sweep_value(sweep, point, i)) < 1e-9);
    }
}

/* Whatever is varied and whatever is shown, applying a point gives the reading that the point promised. */
static void test_applying(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    g_autoptr(GArray) refs = hd_axis_fields(setup);
    g_autoptr(GArray) measures = hd_measures_new(rulebook_of(setup));
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    for (guint i = 0; i < refs->len; i++) {
        HdSweepPlan plan = {g_array_index(measures, HdMeasure, g_rand_int_range(rand, 0, (int)measures->len)),
                            .across.ref = g_array_index(refs, HdFieldRef, i),
                            .up.ref = g_array_index(refs, HdFieldRef, (i + 1) % refs->len),
                            .heat = i % 4 == 3, .each_caster = TRUE};
        g_autoptr(GError) error = NULL;
        g_autoptr(HdSweep) sweep = hd_sweep_plan_run(&plan, setup, NULL, &error);
        g_assert_no_error(error);
        g_assert_cmpint(hd_sweep_present(sweep), >=, 0);
        for (guint k = 0; k < 4; k++)
            check_applied(sweep, (guint)g_rand_int_range(rand, 0, (int)sweep->n_points));
    }
}

static void test_open_plan_slopes(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    HdSweepPlan plan = {.each_caster = TRUE};
    g_autoptr(HdSweep) sweep = hd_sweep_plan_run(&plan, setup, NULL, NULL);
    g_assert_false(hd_field_ref_equal(plan.across.ref, plan.up.ref));
    guint slopes = 0;
    for (guint i = 1; i < sweep->n_points && hd_sweep_series(sweep, i) == 0; i++)
        slopes += !sweep->points[i].blocker && hd_sweep_value(sweep, i, HD_SWEEP_SUCCESS) !=
                                                   hd_sweep_value(sweep, i - 1, HD_SWEEP_SUCCESS);
    g_assert_cmpuint(slopes, >=, 2);
}

/* Taint may be ten million, but nothing can be cast from ten thousand. */
static void test_flat_end_is_cut(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("realms", "<weave name='W'><thread element='energy' level='0'/></weave>");
    HdSweepPlan plan = {0};
    g_assert_true(hd_field_ref_parse(rulebook_of(setup), "scene.taint", &plan.across.ref, NULL));
    g_autoptr(HdSweep) sweep = hd_sweep_plan_run(&plan, setup, NULL, NULL);
    g_assert_nonnull(sweep);
    g_assert_cmpfloat(plan.across.to, >=, 10000);
    g_assert_cmpfloat(plan.across.to, <=, 20000);
}

/* Fireball costs 10 at area 7, where this rulebook divides by zero. */
static void test_fault_at_one_point(void)
{
    g_autofree char *source = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "data", "systems", "one-power.xml", NULL), &source, NULL, NULL));
    GString *text = g_string_new(source);
    g_string_replace(text, "<blocker ",
                     "<blocker id='fault' when='1 / (cost - 10) = 0'>No</blocker><blocker ", 1);
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(text);
    g_autoptr(HdRulebook) rulebook = hd_rulebook_parse(bytes, "faulty.xml", NULL);
    g_autoptr(HdGrimoire) sound = hd_test_grimoire("one-power", ALANNA);
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_reread(sound, "test", rulebook, NULL, NULL);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    HdSweepPlan plan = {0};
    g_assert_true(hd_field_ref_parse(rulebook, "weave.area", &plan.across.ref, NULL));

    g_autoptr(HdSweep) sweep = hd_sweep_plan_run(&plan, setup, NULL, NULL);
    g_assert_cmpfloat_with_epsilon(hd_sweep_value(sweep, 2, HD_SWEEP_SUCCESS), 0.9375, 1e-12);
    g_assert_true(isnan(hd_sweep_value(sweep, 6, HD_SWEEP_SUCCESS)));
    g_assert_nonnull(strstr(sweep->points[6].blocker, "divides by zero"));

    g_autoptr(GError) error = NULL;
    hd_setup_set(setup, plan.across.ref, 7);
    g_assert_null(hd_sweep_plan_run(&plan, setup, NULL, &error));
    g_assert_nonnull(strstr(error->message, "divides by zero"));
}

static void test_refusals(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("realms", "<weave name='W'><thread element='energy'/></weave>");
    g_autoptr(GError) error = NULL;
    g_autoptr(HdSweep) large = sweep_new(setup, 1, "scene.taint=1..501", "scene.nearby_taint=1..500");
    g_assert_false(hd_sweep_run(large, HD_READ_ALL, NULL, &error));
    g_assert_nonnull(strstr(error->message, "250,000"));
    g_clear_error(&error);

    g_autoptr(HdSweep) twice = sweep_new(setup, 1, "scene.taint=1..2", "scene.taint=3..4");
    g_assert_false(hd_sweep_run(twice, HD_READ_ALL, NULL, &error));
    g_assert_error(error, HD_ERROR, HD_ERROR_USAGE);
    g_clear_error(&error);

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(HdSweep) largest = sweep_new(setup, 1, "scene.taint=1..500", "scene.nearby_taint=1..500");
    g_assert_false(hd_sweep_run(largest, HD_READ_ALL, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_text_stays_text(void)
{
    static const char *const cases[][2] = {
        {"Alanna", "Alanna\n"},
        {"3 Fires", "3 Fires\n"},
        {"=1+1", "'=1+1\n"},
        {" @x", "' @x\n"},
        {"-Bo", "'-Bo\n"},
        {"＝x", "'＝x\n"},
        {"007", "'007\n"},
        {"3/4", "'3/4\n"},
        {"a;=b", "\"a;=b\"\n"},
        {"\t=x", "\"'\t=x\"\n"},
        {"a\"b", "\"a\"\"b\"\n"},
        {"Eee", "Eee\n"},
        {"", "\n"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GString) csv = g_string_new(NULL);
        hd_csv_text(csv, cases[i][0]);
        hd_csv_end_row(csv);
        g_assert_cmpstr(csv->str, ==, cases[i][1]);
    }
}

static void test_command(void)
{
    g_autofree char *path = NULL;
    g_close(g_file_open_tmp("sweep-XXXXXX.heddle", &path, NULL), NULL);
    g_assert_true(g_file_set_contents(path, "<grimoire version='1' system='one-power'>" ALANNA "</grimoire>",
                                      -1, NULL));

    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "sweep", path, "--weave", "Fireball", "--vary", "weave.area=3..3",
                                "--each-caster", "--figure", "outcome.failed", NULL),
                    ==, 0);
    g_assert_cmpstr(out, ==,
                    "caster,weave.area,cost,success,drain,outcome.failed\n"
                    "Alanna,3,6,0.9375,2.5078125,0.0625\n"
                    "\"'=Novice, \"\"Bo\"\"\",3,7,0,,\n");

    g_autofree char *err = NULL;
    g_assert_cmpint(
        hd_test_cli(NULL, &err, "sweep", path, "--weave", "Spark", "--vary", "caster.pool=9..12", NULL), ==,
        0);
    g_assert_nonnull(strstr(err, "in 2 rows"));
    g_assert_cmpint(hd_test_cli(NULL, NULL, "sweep", path, "--weave", "Spark", NULL), ==, 2);
    g_assert_cmpint(hd_test_cli(NULL, NULL, "sweep", path, "--vary", "weave.area", NULL), ==, 2);
    g_assert_cmpint(hd_test_cli(NULL, NULL, "sweep", path, "--weave", "Spark", "--vary", "weave.area",
                                "--figure", "nil", NULL),
                    ==, 2);
    g_unlink(path);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sweep/axes", test_axes);
    g_test_add_func("/sweep/round-axis", test_round_axis);
    g_test_add_func("/sweep/known-values", test_known_values);
    g_test_add_func("/sweep/flat-end-is-cut", test_flat_end_is_cut);
    g_test_add_func("/sweep/fault-at-one-point", test_fault_at_one_point);
    g_test_add_func("/sweep/refusals", test_refusals);
    g_test_add_func("/sweep/text-stays-text", test_text_stays_text);
    g_test_add_func("/sweep/command", test_command);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *applying = g_strconcat("/sweep/applying/", *system, NULL);
        g_autofree char *slopes = g_strconcat("/sweep/open-plan-slopes/", *system, NULL);
        g_test_add_data_func(applying, *system, test_applying);
        g_test_add_data_func(slopes, *system, test_open_plan_slopes);
    }
    return g_test_run();
}
