#include "charts.h"
#include "default-axes.h"
#include "plot.h"
#include "search.h"
#include "support.h"

enum { SIDE = 50, RUNS = 3 };

typedef struct {
    const HdSetup *setup;
    HdFieldRef across, up;
    cairo_surface_t *surface;
} HeatMap;

/* Few fields have 50 values, so a shorter range is gone over again. Each point is still read afresh. */
static HdAxis *axis_new(const HdSetup *setup, HdFieldRef ref)
{
    HdFieldState state = hd_setup_get(setup, ref);
    HdAxis *axis = hd_axis_new(setup, ref, state.min, state.max, SIDE);
    for (guint i = 0; axis->values->len < SIDE; i++) {
        double value = g_array_index(axis->values, double, i);
        g_array_append_val(axis->values, value);
    }
    g_array_set_size(axis->values, SIDE);
    return axis;
}

static void make_heat_map(gpointer data)
{
    const HeatMap *map = data;
    g_autoptr(HdSweep) sweep = hd_sweep_new(hd_grimoire_rulebook(map->setup->grimoire));
    g_ptr_array_add(sweep->setups, hd_setup_copy(map->setup));
    g_ptr_array_add(sweep->axes, axis_new(map->setup, map->up));
    g_ptr_array_add(sweep->axes, axis_new(map->setup, map->across));
    g_assert_true(hd_sweep_run(sweep, HD_READ_ALL, NULL, NULL));

    g_autoptr(HdChart) chart = hd_chart_of_sweep(sweep, HD_SWEEP_SUCCESS);
    HdChartFrame frame = hd_chart_frame(chart, 900, 640, (HdChartStyle){HD_THEME_PAPER, 15});
    cairo_t *cr = cairo_create(map->surface);
    hd_chart_paint(cr, &frame);
    cairo_destroy(cr);
}

static void endure(gpointer setup)
{
    HdEndurance endurance;
    g_assert_true(hd_endurance(setup, HD_USUAL_CASTS, &endurance, NULL, NULL));
}

static void report(const char *what, const char *system, GArray *times, double target)
{
    g_autofree char *name = g_strdup_printf("%s (%s)", what, system);
    hd_bench_report(name, hd_bench_median(times), "ms", target);
}

/* For the rulebook's first worth at good odds, with no limit that would spare most weaves their dice. */
static void bench_search(const char *system, const HdGrimoire *grimoire)
{
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, NULL, NULL, NULL);
    g_autofree char *goal = hd_measure_usual_worth(grimoire);
    HdSearchQuery query = {
        .n_limits = 1, .most_finds = HD_USUAL_FINDS, .most_candidates = HD_USUAL_CANDIDATES};
    g_assert_true(hd_measure_find(grimoire, goal, &query.goal, NULL));
    g_assert_true(hd_search_limit_parse(grimoire, "success>=50%", &query.limits[0], NULL));
    gint64 start = g_get_monotonic_time();
    g_autoptr(HdSearch) search = hd_search_new(setup, &query, hd_progress(NULL, NULL, NULL), NULL);
    double taken = (double)(g_get_monotonic_time() - start);
    g_autofree char *name = g_strdup_printf("search, for each 100,000 of %" G_GUINT64_FORMAT " weaves (%s)",
                                            search->n_candidates, system);
    hd_bench_report(name, taken / 1000 * 1e5 / (double)search->n_candidates, "ms", 1000);
}

static void bench_system(const char *system, cairo_surface_t *surface)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(GArray) maps = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) casts = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, i), NULL, NULL);
        HeatMap map = {setup, .surface = surface};
        hd_default_axes(setup, &map.across, &map.up, NULL);
        double time = hd_bench_time(make_heat_map, &map, RUNS);
        g_array_append_val(maps, time);
        time = hd_bench_time(endure, setup, RUNS);
        g_array_append_val(casts, time);
    }
    report("50 x 50 heat map, read and painted", system, maps, 100);
    report("20 casts of endurance", system, casts, 5);
    bench_search(system, grimoire);
}

int main(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 900, 640);
    for (const char *const *system = hd_test_systems; *system; system++)
        bench_system(*system, surface);
    cairo_surface_destroy(surface);
    return 0;
}
