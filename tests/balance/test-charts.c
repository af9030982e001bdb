/* With HEDDLE_CHARTS set to a folder, each chart is also saved there, to be looked at. */
#include "alanna.h"
#include "chart-tip.h"
#include "charts.h"
#include "plot.h"
#include "support.h"
#include "sweep-plan.h"
#include "xml.h"

static const HdChartStyle paper = {HD_THEME_PAPER, 14};

static char *ticks_of(HdScale scale)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < scale.n_ticks; i++) {
        g_autofree char *label = hd_scale_tick_label(&scale, i);
        g_string_append_printf(text, "%s%s", i ? " " : "", label);
    }
    return g_string_free(text, FALSE);
}

static void test_ticks(void)
{
    static const struct {
        HdExtent extent;
        gboolean chance;
        const char *ticks;
    } cases[] = {
        {{0.5, 0.93}, TRUE, "0% 20% 40% 60% 80% 100%"},
        {{0.001, 0.0031}, TRUE, "0% 0.1% 0.2% 0.3% 0.4%"},
        {{0, 0, TRUE}, FALSE, "0 1"},
        {{1, 3, TRUE}, FALSE, "0 1 2 3"},
        {{-7, 12, TRUE}, FALSE, "−10 −5 0 5 10 15"},
        {{0.1, 0.3}, FALSE, "0 0.1 0.2 0.3"},
    };
    g_autoptr(HdChart) chart = hd_chart_new(HD_CHART_CURVES);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        chart->y.chance = cases[i].chance;
        g_autofree char *ticks = ticks_of(hd_scale_new_round(&chart->y, cases[i].extent, 5));
        g_assert_cmpstr(ticks, ==, cases[i].ticks);
    }
}

static void test_close_ticks(void)
{
    g_autoptr(HdChart) chart = hd_chart_new(HD_CHART_HEAT);
    chart->z.chance = TRUE;
    g_autofree char *high = ticks_of(hd_scale_new_close(&chart->z, (HdExtent){0.63, 0.98}, 5));
    g_assert_cmpstr(high, ==, "50% 60% 70% 80% 90% 100%");
    g_autofree char *wide = ticks_of(hd_scale_new_close(&chart->z, (HdExtent){0.02, 0.98}, 5));
    g_assert_cmpstr(wide, ==, "0% 20% 40% 60% 80% 100%");

    for (int i = 1; i <= 40; i++) {
        g_array_append_val(chart->x.numbers, (double){i});
        g_ptr_array_add(chart->x.names, (gpointer)hd_chart_take(chart, g_strdup_printf("%d", i)));
    }
    g_autofree char *round = ticks_of(hd_scale_new_tight(&chart->x, (HdExtent){0, 39}, 6));
    g_assert_cmpstr(round, ==, "10 20 30 40");
}

static void test_caster_who_cannot_cast(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", ALANNA);
    g_autoptr(HdStamina) stamina = hd_stamina_new(hd_setups_for_casters(setup, 2), HD_MAX_CASTS, NULL, NULL);
    g_autoptr(HdChart) chart = hd_chart_of_stamina(stamina, HD_STAMINA_STANDING, NULL);
    g_assert_cmpstr(chart->subtitle, ==, "Fireball · Cannot be cast by =Novice, \"Bo\"");
    g_assert_true(hd_chart_point(chart, chart->row_length)->absent);
    g_assert_cmpuint(chart->row_length, <, HD_USUAL_CASTS);
    g_assert_cmpfloat(hd_chart_point(chart, chart->row_length - 1)->y, <, 1e-4);
}

static void test_heat_reads_in_grey(void)
{
    for (HdTheme theme = HD_THEME_DARK; theme <= HD_THEME_LOW_INK; theme++) {
        for (int i = 0; i < 20; i++) {
            double step = hd_colour_lightness(hd_heat_colour((i + 1) / 20.0, theme)) -
                          hd_colour_lightness(hd_heat_colour(i / 20.0, theme));
            g_assert_cmpfloat(theme == HD_THEME_DARK ? step : -step, >, 0.02);
        }
    }
}

/* Pointing at a point finds it, or another on the same spot. */
static void check_hits(const HdChart *chart)
{
    HdChartFrame frame = hd_chart_frame(chart, 800, 500, paper);
    for (guint i = 0; i < chart->points->len; i += 1 + chart->points->len / 200) {
        double at[2];
        double found[2];
        if (hd_chart_point(chart, i)->absent)
            continue;
        hd_chart_frame_locate(&frame, i, &at[0], &at[1]);
        g_assert_true(at[0] >= frame.left && at[0] <= frame.right);
        g_assert_true(at[1] >= frame.top - 0.01 && at[1] <= frame.bottom + 0.01);
        int hit = hd_chart_frame_hit(&frame, at[0], at[1]);
        g_assert_cmpint(hit, >=, 0);
        hd_chart_frame_locate(&frame, (guint)hit, &found[0], &found[1]);
        g_assert_cmpfloat(hypot(found[0] - at[0], found[1] - at[1]), <, 0.01);
    }
    g_assert_cmpint(hd_chart_frame_hit(&frame, 5, 5), ==, -1);
}

static void check_painting(const HdChart *chart, int width, int height)
{
    HdChartFrame frame = hd_chart_frame(chart, width, height, paper);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    hd_chart_paint(cr, &frame);
    hd_chart_tip_paint(cr, &frame, (guint)hd_chart_step(chart, -1, 0, 0), "Click");
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

static void save(const HdChart *chart, const char *system, const char *name)
{
    for (HdTheme theme = HD_THEME_DARK; g_getenv("HEDDLE_CHARTS") && theme <= HD_THEME_LOW_INK; theme++) {
        g_autofree char *path =
            g_strdup_printf("%s/%s-%s-%d.png", g_getenv("HEDDLE_CHARTS"), system, name, theme);
        g_autoptr(GBytes) png = hd_chart_file(hd_image_file_png, chart, theme, NULL);
        g_assert_true(
            g_file_set_contents(path, g_bytes_get_data(png, NULL), (gssize)g_bytes_get_size(png), NULL));
    }
}

static void check(HdChart *taken, const char *system, const char *name)
{
    g_autoptr(HdChart) chart = taken;
    check_hits(chart);
    check_painting(chart, 700, 450);
    check_painting(chart, 40, 30);
    g_autoptr(GBytes) svg = hd_chart_file(hd_image_file_svg, chart, HD_THEME_LOW_INK, NULL);
    g_autoptr(xmlDoc) document = hd_xml_parse(svg, name, 16, NULL);
    g_assert_true(hd_xml_is(xmlDocGetRootElement(document), "svg"));
    save(chart, system, name);
}

static HdChart *chart_of_plan(HdSweepPlan plan, const HdSetup *setup)
{
    g_autoptr(HdSweep) sweep = hd_sweep_plan_run(&plan, setup, NULL, NULL);
    HdChart *chart = hd_chart_of_sweep(sweep, hd_sweep_add_measure(sweep, &plan.measure));
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, NULL);
    g_assert_cmpfloat_with_epsilon(hd_chart_point(chart, (guint)chart->present)->z,
                                   hd_measure_of(&plan.measure, NULL, reading), 1e-9);
    return chart;
}

static HdFieldRef first_choice(const HdSetup *setup)
{
    g_autoptr(GArray) refs = hd_axis_fields(setup);
    guint i = 0;
    while (i + 1 < refs->len && g_array_index(refs, HdFieldRef, i).field->kind != HD_KIND_CHOICE)
        i++;
    return g_array_index(refs, HdFieldRef, i);
}

static void test_system(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
    HdMeasure drain = {HD_MEASURE_DRAIN, hd_grimoire_rulebook(grimoire)->drain};
    check(chart_of_plan((HdSweepPlan){.each_caster = TRUE}, setup), system, "curves");
    check(chart_of_plan((HdSweepPlan){.heat = TRUE}, setup), system, "heat");
    check(chart_of_plan((HdSweepPlan){drain, {first_choice(setup)}, .each_caster = TRUE}, setup), system,
          "choice");

    g_autoptr(HdSurvey) survey = hd_survey_new(grimoire, &(const HdCaster *){NULL}, 1, HD_SURVEY_WORTH,
                                               hd_progress(NULL, NULL, NULL), NULL);
    guint worth = hd_survey_usual_worth(survey);
    g_autoptr(HdJudgement) judgement = hd_judgement_new(survey, HD_MEASURE_COST, worth);
    check(hd_chart_of_judgement(survey, judgement, HD_MEASURE_COST, worth, setup->weave->id), system,
          "scatter");
    g_autoptr(HdStamina) stamina =
        hd_stamina_new(hd_setups_for_casters(setup, HD_MOST_CURVES), HD_USUAL_CASTS, NULL, NULL);
    check(hd_chart_of_stamina(stamina, HD_STAMINA_STANDING, NULL), system, "standing");
    check(hd_chart_of_stamina(stamina, HD_STAMINA_SUCCESSES, NULL), system, "successes");
}

/* The second caster's pool ends at 4, and so does her curve. */
static void test_keyboard(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup(
        "one-power", "<caster name='Al' power='7' draw='3'/><caster name='Bo' power='3' draw='1'/>"
                     "<weave name='Spark'><thread element='fire'/></weave>");
    HdSweepPlan plan = {.each_caster = TRUE};
    g_assert_true(
        hd_field_ref_parse(hd_grimoire_rulebook(setup->grimoire), "caster.pool", &plan.across.ref, NULL));
    g_autoptr(HdChart) chart = chart_of_plan(plan, setup);
    g_assert_cmpint(hd_chart_step(chart, -1, 0, 0), ==, 10);
    g_assert_cmpint(hd_chart_step(chart, 10, 1, 0), ==, 10);
    g_assert_cmpint(hd_chart_step(chart, 10, 0, 1), ==, 10);
    g_assert_cmpint(hd_chart_step(chart, 4, 0, 1), ==, 15);
    g_assert_cmpint(hd_chart_step(chart, 15, 1, 0), ==, 15);
    g_autofree char *words = hd_chart_describe(chart, 15);
    g_assert_true(g_pattern_match_simple("Bo; *: 4; Chance of success: over 99.9%", words));

    g_autoptr(GBytes) png = hd_chart_file(hd_image_file_png, chart, HD_THEME_DARK, NULL);
    g_assert_cmpmem(g_bytes_get_data(png, NULL), 4, "\x89PNG", 4);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/charts/ticks", test_ticks);
    g_test_add_func("/charts/close-ticks", test_close_ticks);
    g_test_add_func("/charts/caster-who-cannot-cast", test_caster_who_cannot_cast);
    g_test_add_func("/charts/heat-reads-in-grey", test_heat_reads_in_grey);
    g_test_add_func("/charts/keyboard", test_keyboard);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/charts/", *system, NULL);
        g_test_add_data_func(path, *system, test_system);
    }
    return g_test_run();
}
