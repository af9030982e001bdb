/* Large grimoires in the real window: opening, memory, scrolling, searching and editing. */
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "listing.h"
#include "opening.h"
#include "reader.h"
#include "support.h"
#include "timed-window.h"
#include "weave-row.h"
#include "writer.h"

enum { FEW = 10, MANY = 5000, MOST = 50000, SCROLLS = 120, SCROLL_PIXELS = 60, ROUNDS = 5 };

static GFile *file_of(guint n)
{
    g_autofree char *name = g_strdup_printf("%u.heddle", n);
    return g_file_new_build_filename(g_get_user_runtime_dir(), name, NULL);
}

/* The starter's weaves over and over, and a caster who knows the copies. */
static void make_file(guint n)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter("one-power");
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_ref(starter);
    g_autoptr(HdCaster) scholar = hd_caster_new("Scholar");
    guint had = hd_grimoire_n_weaves(starter);
    for (guint i = n; i < had; i++)
        hd_grimoire_take(&grimoire, hd_grimoire_remove_weave(grimoire, hd_grimoire_weave(starter, i)->id));
    for (guint i = had; i < n; i++) {
        g_autoptr(HdWeave) weave = hd_weave_copy(hd_grimoire_weave(starter, i % had));
        weave->id = hd_record_new_id();
        hd_grimoire_take(&grimoire, hd_grimoire_put_weave(grimoire, weave));
        g_hash_table_add(scholar->knows, g_strdup(hd_grimoire_weave(grimoire, i)->name));
    }
    hd_grimoire_take(&grimoire, hd_grimoire_put_caster(grimoire, scholar));
    g_autoptr(GFile) file = file_of(n);
    g_assert_true(hd_grimoire_save(grimoire, file, NULL, NULL));
}

/* In another process, whose memory is not counted. */
static void make_files(void)
{
    pid_t child = fork();
    if (child == 0) {
        make_file(FEW);
        make_file(MANY);
        make_file(MOST);
        _exit(0);
    }
    int status = -1;
    waitpid(child, &status, 0);
    g_assert_cmpint(status, ==, 0);
}

static void report(guint n, const char *what, double value, const char *unit, double target)
{
    g_autofree char *label = g_strdup_printf("%u weaves: %s", n, what);
    hd_bench_report(label, value, unit, target);
}

static GtkWidget *window_with(GtkApplication *application, guint n)
{
    for (GList *window = gtk_application_get_windows(application); window; window = window->next)
        if (gtk_widget_get_mapped(window->data) &&
            hd_grimoire_n_weaves(hd_document_get_grimoire(hd_document_of(window->data))) == n)
            return window->data;
    return NULL;
}

static GtkWidget *await_window(GtkApplication *application, guint n)
{
    while (!window_with(application, n))
        g_main_context_iteration(NULL, TRUE);
    hd_timed_frame(window_with(application, n));
    return window_with(application, n);
}

static GtkWidget *descendant(GtkWidget *widget, GType type)
{
    GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = descendant(child, type);
    return found;
}

/* `pixels` at a time, as a wheel would; with 0, in leaps that each land on rows not yet seen. */
static void bench_scrolling(GtkWidget *window, guint n, const char *what, double pixels, double target)
{
    GtkWidget *list = gtk_widget_get_ancestor(descendant(window, HD_TYPE_WEAVE_ROW), GTK_TYPE_LIST_VIEW);
    GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(list));
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 1; i <= SCROLLS; i++) {
        gint64 start = g_get_monotonic_time();
        gtk_adjustment_set_value(adjustment,
                                 i * (pixels ? pixels : gtk_adjustment_get_upper(adjustment) / SCROLLS));
        double ms = (double)(g_get_monotonic_time() - start) / 1000;
        ms += hd_timed_frame(window);
        g_array_append_val(times, ms);
    }
    report(n, what, hd_bench_median(times), "ms", target);
    report(n, "  the slowest of those frames", g_array_index(times, double, SCROLLS - 1), "ms", 100);
}

static void load(gpointer file)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    hd_grimoire_unref(hd_grimoire_load(file, NULL, warnings, NULL));
}

static void write_out(gpointer grimoire)
{
    g_bytes_unref(hd_grimoire_write(grimoire));
}

static void search(gpointer grimoire)
{
    g_auto(HdQuery) query = {.sort = HD_SORT_ODDS};
    hd_query_set_text(&query, "a");
    hd_listing_free(hd_listing_new(grimoire, &query, NULL));
}

static GtkWidget *open_window(GtkApplication *application, guint n)
{
    g_autoptr(GFile) file = file_of(n);
    hd_open_file(application, file, NULL);
    return await_window(application, n);
}

static void bench_opening(GtkApplication *application, guint n)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < ROUNDS; i++) {
        hd_test_run_for(300); /* for the last window to go */
        gint64 start = g_get_monotonic_time();
        GtkWidget *window = open_window(application, n);
        double ms = (double)(g_get_monotonic_time() - start) / 1000;
        g_array_append_val(times, ms);
        gtk_window_destroy(GTK_WINDOW(window));
    }
    report(n, "open, to the window's first frame", hd_bench_median(times), "ms", 300.0 * MAX(n, MANY) / MANY);
}

static double time_edits_alone(GtkWidget *window, GtkWidget *other)
{
    gtk_widget_hide(other);
    gtk_widget_show(window);
    return hd_timed_edits(window, NULL);
}

/* In turn with a small grimoire, so that both meet the same load. */
static void bench_editing(GtkApplication *application, GtkWidget *window, guint n)
{
    GtkWidget *small = open_window(application, FEW);
    g_autoptr(GArray) ratios = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < ROUNDS; i++) {
        double few = time_edits_alone(small, window), ratio = time_edits_alone(window, small) / few;
        g_array_append_val(ratios, ratio);
    }
    report(n, "an edit, as a ratio to one among 10", hd_bench_median(ratios), "x", 1.2);
    gtk_window_destroy(GTK_WINDOW(small));
}

static void bench_size(GtkApplication *application, guint n)
{
    bench_opening(application, n);
    g_autoptr(GFile) file = file_of(n);
    GtkWidget *window = open_window(application, n);
    HdGrimoire *grimoire = hd_document_get_grimoire(hd_document_of(window));
    report(n, "reading the file alone", hd_bench_time(load, file, 3), "ms", 0);
    report(n, "writing it", hd_bench_time(write_out, grimoire, 3), "ms", 0);
    report(n, "searching, and sorting by odds", hd_bench_time(search, grimoire, 3), "ms", 0);
    bench_editing(application, window, n);
    bench_scrolling(window, n, "a frame of scrolling", SCROLL_PIXELS, 16);
    bench_scrolling(window, n, "a frame of dragging the scroll bar", 0, 0);
    gtk_window_destroy(GTK_WINDOW(window));
}

int main(void)
{
    make_files();
    g_autoptr(GFile) first = file_of(MANY);
    g_autoptr(GtkApplication) application = hd_timed_start(first);
    GtkWidget *window = await_window(application, MANY);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    report(MANY, "peak memory of the program, started on them", (double)usage.ru_maxrss * 1024 / 1e6, "MB",
           150);
    g_application_hold(G_APPLICATION(application));
    gtk_window_destroy(GTK_WINDOW(window));

    bench_opening(application, FEW);
    bench_size(application, MANY);
    bench_size(application, MOST);
    return 0;
}
