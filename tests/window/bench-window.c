/* The real window at 1366 × 768 on the first starter: an edit's frame, idleness, and memory over many edits.
 */
#include <malloc.h>
#include <time.h>

#include "application.h"
#include "document.h"
#include "history.h"
#include "settings.h"
#include "support.h"

enum { TIMED_EDITS = 60, MANY_EDITS = 10000, EDITS_A_FRAME = 25, IDLE_MS = 3000 };

static guint frames;
static gint64 frame_began, frame_took;

static void on_before_paint(void)
{
    frame_began = g_get_monotonic_time();
}

static void on_after_paint(void)
{
    frame_took = g_get_monotonic_time() - frame_began;
    frames++;
}

static void set_flag(gpointer flag)
{
    *(gboolean *)flag = TRUE;
}

static void run_for(guint ms)
{
    gboolean done = FALSE;
    g_timeout_add_once(ms, set_flag, &done);
    while (!done)
        g_main_context_iteration(NULL, TRUE);
}

static void await_frame(GtkWidget *window)
{
    gdk_frame_clock_request_phase(gtk_widget_get_frame_clock(window), GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    for (guint before = frames; frames == before;)
        g_main_context_iteration(NULL, TRUE);
}

/* Steps the first thread's strength round its lowest five values. */
static void edit(HdDocument *document, guint number)
{
    g_autoptr(HdSetup) setup = hd_setup_copy(hd_document_get_setup(document));
    HdFieldRef strength = {hd_grimoire_rulebook(setup->grimoire)->plait.strength,
                           g_array_index(setup->weave->threads, HdThread, 0).element};
    HdFieldState state = hd_setup_get(setup, strength);
    hd_setup_set(setup, strength, state.min + state.step * (number % 5));
    hd_document_edit(document, hd_setup_commit(setup), "Edit");
}

/* The work of the edit and of the frame that follows, without the wait for the frame clock between them. */
static void bench_edit(GtkWidget *window, HdDocument *document)
{
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < TIMED_EDITS; i++) {
        gint64 start = g_get_monotonic_time();
        edit(document, i);
        gint64 editing = g_get_monotonic_time() - start;
        await_frame(window);
        double ms = (double)(editing + frame_took) / 1000;
        g_array_append_val(times, ms);
        run_for(30);
    }
    hd_bench_report("an edit, to the sidebar and canvas redrawn (software)", hd_bench_median(times), "ms",
                    16);
}

static void bench_idle(void)
{
    run_for(IDLE_MS); /* animations end, and the draft is written */
    guint before = frames;
    clock_t start = clock();
    run_for(IDLE_MS);
    hd_bench_report("idle for 3 s: CPU", (double)(clock() - start) * 1000 / CLOCKS_PER_SEC, "ms", 1);
    hd_bench_report("idle for 3 s: redraws", frames - before, "", 0.5);
}

/* Two edits to each undo, so that the history stays at its cap. */
static double heap_mb_after(GtkWidget *window, HdDocument *document, guint changes)
{
    for (guint i = 0; i < changes; i++) {
        if (i % 3 == 2)
            hd_document_undo(document);
        else
            edit(document, i);
        if (i % EDITS_A_FRAME == 0)
            await_frame(window);
    }
    run_for(IDLE_MS);
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

static void bench_memory(GtkWidget *window, HdDocument *document)
{
    double full = heap_mb_after(window, document, 4 * HD_MAX_UNDO_STEPS);
    double later = heap_mb_after(window, document, MANY_EDITS);
    hd_bench_report("heap with the history at its cap", full, "MB", 0);
    hd_bench_report("its growth over 10,000 more edits and undos", later - full, "MB", 1);
}

int main(void)
{
    g_settings_set_int(hd_settings(), "window-width", 1366);
    g_settings_set_int(hd_settings(), "window-height", 768);
    g_settings_set_boolean(hd_settings(), "first-lesson-offered", TRUE);
    g_autoptr(GApplication) application = G_APPLICATION(hd_application_new());
    g_application_register(application, NULL, NULL);
    g_application_activate(application);

    GtkWidget *window = GTK_WIDGET(gtk_application_get_active_window(GTK_APPLICATION(application)));
    GdkFrameClock *frame_clock = gtk_widget_get_frame_clock(window);
    g_signal_connect(frame_clock, "before-paint", on_before_paint, NULL);
    g_signal_connect_after(frame_clock, "after-paint", on_after_paint, NULL);
    run_for(1000);

    bench_edit(window, hd_document_of(window));
    bench_idle();
    bench_memory(window, hd_document_of(window));
    return 0;
}
