#include "fixes.h"
#include "support.h"

/* The highest aim is the dearest: it is often out of reach, and then the search runs twice. */
static void search(gpointer setup)
{
    hd_fixes_free(hd_fixes_search(setup, 0.99, NULL, NULL));
}

int main(void)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    double slowest = 0;
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autoptr(HdGrimoire) starter = hd_test_starter(*system);
        for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
            g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_weave(starter, i), NULL, NULL);
            double time = hd_bench_time(search, setup, 1);
            g_array_append_val(times, time);
            slowest = MAX(slowest, time);
        }
    }
    hd_bench_report("Fixes to reach 99%, median starter weave", hd_bench_median(times), "ms", 0);
    hd_bench_report("Fixes to reach 99%, slowest starter weave", slowest, "ms", 0);
    return 0;
}
