/* One exact reading of each starter weave, and the whole of heddle-cli odds. */
#include "support.h"

enum { BATCH = 20 };

static void read_batch(gpointer setup)
{
    for (guint i = 0; i < BATCH; i++)
        hd_reading_free(hd_reading_new(setup, HD_READ_ALL, NULL));
}

static void run_odds(gpointer path)
{
    hd_test_cli(NULL, NULL, "odds", path, NULL);
}

/* A blocked reading rolls nothing and would flatter the median, so each weave goes to a caster who can cast
 * it. */
static HdSetup *castable(const HdGrimoire *grimoire, const HdWeave *weave)
{
    for (guint i = 0; i <= hd_grimoire_n_casters(grimoire); i++) {
        g_autoptr(HdSetup) setup =
            hd_setup_new(grimoire, weave, i ? hd_grimoire_caster(grimoire, i - 1) : NULL, NULL);
        g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
        if (!reading->n_blockers)
            return g_steal_pointer(&setup);
    }
    g_error("nobody can cast %s", weave->name);
}

static void report(const char *system, const char *what, double value, const char *unit, double target)
{
    g_autofree char *label = g_strconcat(what, ", ", system, NULL);
    hd_bench_report(label, value, unit, target);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autoptr(HdGrimoire) starter = hd_test_starter(*system);
        g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
        for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
            g_autoptr(HdSetup) setup = castable(starter, hd_grimoire_weave(starter, i));
            double time = hd_bench_time(read_batch, setup, 21) * 1000 / BATCH;
            g_array_append_val(times, time);
        }
        report(*system, "one reading, median weave", hd_bench_median(times), "µs", 10);
        report(*system, "one reading, slowest weave", g_array_index(times, double, times->len - 1), "µs",
               1000);
        g_autofree char *name = g_strconcat(*system, ".heddle", NULL);
        g_autofree char *path = g_test_build_filename(G_TEST_DIST, "data", "grimoires", name, NULL);
        report(*system, "heddle-cli odds, whole process", hd_bench_time(run_odds, path, 21), "ms", 30);
    }
    return 0;
}
