#include "support.h"

#include <stdio.h>
#include <sys/wait.h>
#include <time.h>

#include "reader.h"
#include "shelf.h"

const char *const hd_test_systems[] = {"one-power", "hero", "realms", "true-source", "colour-form", NULL};

static HdGrimoire *parse(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    HdGrimoire *grimoire = hd_grimoire_parse(bytes, "test.heddle", NULL, NULL, &error);
    g_assert_no_error(error);
    return grimoire;
}

HdGrimoire *hd_test_starter(const char *system)
{
    g_autoptr(GBytes) bytes = hd_shelf_starter(system);
    g_assert_nonnull(bytes);
    return parse(bytes);
}

HdGrimoire *hd_test_grimoire(const char *system, const char *body)
{
    char *text = g_strdup_printf("<grimoire version='1' system='%s'>%s</grimoire>", system, body);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return parse(bytes);
}

HdSetup *hd_test_setup(const char *system, const char *body)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(system, body);
    return hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
}

int hd_test_cli(char **out, char **err, ...)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *program = g_test_build_filename(G_TEST_BUILT, "app", "heddle-cli", NULL);
    g_strv_builder_add(builder, program);
    va_list arguments;
    va_start(arguments, err);
    for (const char *word = va_arg(arguments, const char *); word; word = va_arg(arguments, const char *))
        g_strv_builder_add(builder, word);
    va_end(arguments);

    g_auto(GStrv) argv = g_strv_builder_end(builder);
    GSpawnFlags flags = (out ? 0 : G_SPAWN_STDOUT_TO_DEV_NULL) | (err ? 0 : G_SPAWN_STDERR_TO_DEV_NULL);
    g_autoptr(GError) error = NULL;
    int status = 0;
    g_spawn_sync(NULL, argv, NULL, flags, NULL, NULL, out, err, &status, &error);
    g_assert_no_error(error);
    g_assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

double hd_bench_time(void (*work)(gpointer), gpointer data, guint runs)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < runs; i++) {
        double start = now_ms();
        work(data);
        double time = now_ms() - start;
        g_array_append_val(times, time);
    }
    return hd_bench_median(times);
}

static int compare_doubles(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double hd_bench_median(GArray *values)
{
    g_array_sort(values, compare_doubles);
    return g_array_index(values, double, values->len / 2);
}

void hd_bench_report(const char *what, double value, const char *unit, double target)
{
    printf("%-62s %9.2f %-3s", what, value, unit);
    if (target > 0)
        printf("  target %-6g %s", target, value <= target ? "met" : "MISSED");
    printf("\n");
}

static void set_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

void hd_test_run_for(guint ms)
{
    gboolean done = FALSE;
    g_timeout_add_once(ms, set_flag, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
}
