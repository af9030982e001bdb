/* The real window at 1366 × 768 on the first starter: an edit's frame, idleness, and memory over many edits.
 */
#include <malloc.h>
#include <time.h>

#include "change.h"
#include "figures.h"
#include "history.h"
#include "pen-sheet-private.h"
#include "support.h"
#include "timed-window.h"
#include "window.h"

enum { MANY_EDITS = 10000, EDITS_A_FRAME = 25, IDLE_MS = 3000 };

static double time_detail(GtkWidget *window)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < 20; i++) {
        gint64 start = g_get_monotonic_time();
        hd_timed_edit(hd_document_of(window), i);
        hd_timed_await_plait(window);
        double ms = (double)(g_get_monotonic_time() - start) / 1000;
        g_array_append_val(times, ms);
        hd_test_run_for(30);
    }
    return hd_bench_median(times);
}

/* The second half of a trefoil, which is the slower. */
static void bench_drawing(GtkWidget *window, const char *what, guint repeats)
{
    HdPenSheet *sheet = hd_timed_find(window, HD_TYPE_PEN_SHEET);
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    hd_pen_sheet_change(sheet, (HdPenChange){HD_PEN_REPEAT, repeats}, FALSE);
    sheet->drag = (HdPenChange){HD_PEN_DRAW, HD_PEN_USUAL, .track = g_array_set_size(sheet->track, 0)};
    sheet->dragging = TRUE;
    for (guint i = 0; i <= 100; i++) {
        HdPoint at = hd_point_along(hd_point_along(HD_SHEET.centre, hd_point_heading(G_PI * i / 50), 17),
                                    hd_point_heading(-G_PI * i / 25), 31);
        g_array_append_val(sheet->track, at);
        hd_pen_sheet_follow_drag(sheet);
        double ms = hd_timed_frame(window);
        if (i > 50)
            g_array_append_val(times, ms);
    }
    hd_pen_sheet_end_drag(sheet);
    hd_bench_report(what, hd_bench_median(times), "ms", 16);
}

static void bench_pen(GtkWidget *window)
{
    gtk_widget_activate_action(window, "win.pen", NULL);
    hd_test_run_for(300);
    bench_drawing(window, "a frame of drawing a trefoil (software)", 1);
    bench_drawing(window, "the same, repeated eight times", 8);
    gtk_widget_activate_action(window, "win.pen", NULL);
}

static void bench_idle(GtkWidget *window)
{
    hd_test_run_for(IDLE_MS); /* animations end, and the draft is written */
    guint before = hd_timed_n_frames();
    clock_t start = clock();
    hd_test_run_for(IDLE_MS);
    hd_bench_report("idle for 3 s: CPU", (double)(clock() - start) * 1000 / CLOCKS_PER_SEC, "ms", 1);
    hd_bench_report("idle for 3 s: redraws", hd_timed_n_frames() - before, "", 0.5);
}

/* Two edits to each undo, so that the history stays at its cap. */
static double heap_mb_after(GtkWidget *window, HdDocument *document, guint changes)
{
    for (guint i = 0; i < changes; i++) {
        if (i % 3 == 2)
            hd_document_undo(document);
        else
            hd_timed_edit(document, i);
        if (i % EDITS_A_FRAME == 0)
            hd_timed_frame(window);
    }
    hd_test_run_for(IDLE_MS);
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

static void bench_memory(GtkWidget *window)
{
    HdDocument *document = hd_document_of(window);
    double full = heap_mb_after(window, document, 4 * HD_MAX_UNDO_STEPS);
    double later = heap_mb_after(window, document, MANY_EDITS);
    hd_bench_report("heap with the history at its cap", full, "MB", 0);
    hd_bench_report("its growth over 10,000 more edits and undos", later - full, "MB", 1);
}

static void bench_edits_of(GtkApplication *application, const char *name, HdGrimoire *grimoire)
{
    g_autoptr(HdDocument) document = hd_document_new(grimoire);
    GtkWindow *window = GTK_WINDOW(hd_window_new(application, document, NULL));
    gtk_window_present(window);
    hd_test_run_for(1000);
    double elapsed = 0, work = hd_timed_edits(GTK_WIDGET(window), &elapsed);
    g_autofree char *what = g_strdup_printf("an edit, to the whole window redrawn (%s)", name);
    hd_bench_report(what, work, "ms", 16);
    hd_bench_report("the same, with the wait for its frame", elapsed, "ms", 0);
    hd_bench_report("the same, to the detailed plait on show", time_detail(GTK_WIDGET(window)), "ms", 100);
    gtk_window_destroy(window);
    hd_grimoire_unref(grimoire);
}

static void bench_edits(GtkWidget *window)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(window));
    for (const char *const *system = hd_test_systems; *system; system++)
        bench_edits_of(application, *system, hd_test_starter(*system));
    HdOutline scribble;
    figures_draw_named("Long scribble", &scribble);
    g_autofree char *outline = hd_outline_print(&scribble);
    g_autoptr(HdSetup) setup = hd_setup_copy(hd_document_get_setup(hd_document_of(window)));
    g_free(hd_change_apply(&(HdChange){HD_CHANGE_NEW_DRAWING, .text = outline}, setup));
    bench_edits_of(application, "a long scribble", hd_setup_commit(setup));
}

/* Takes the names of the parts to run, for a profiler; by default, all. */
int main(int argc, const char **argv)
{
    static const struct {
        const char *name;
        void (*run)(GtkWidget *window);
    } parts[] = {{"edits", bench_edits}, {"pen", bench_pen}, {"idle", bench_idle}, {"memory", bench_memory}};
    g_autoptr(GtkApplication) application = hd_timed_start(NULL);
    GtkWidget *window = GTK_WIDGET(gtk_application_get_active_window(application));
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        if (argc == 1 || g_strv_contains(argv, parts[i].name))
            parts[i].run(window);
    return 0;
}
