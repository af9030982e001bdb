#include "timed-window.h"

#include "application.h"
#include "plait-view.h"
#include "settings.h"
#include "support.h"

enum { TIMED_EDITS = 60, MS_BETWEEN_EDITS = 50 };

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

double hd_timed_frame(GtkWidget *window)
{
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    if (!g_signal_handler_find(clock, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_before_paint, NULL)) {
        g_signal_connect(clock, "before-paint", on_before_paint, NULL);
        g_signal_connect_after(clock, "after-paint", on_after_paint, NULL);
    }
    gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    for (guint before = frames; frames == before;)
        g_main_context_iteration(NULL, TRUE);
    return (double)frame_took / 1000;
}

guint hd_timed_n_frames(void)
{
    return frames;
}

void hd_timed_edit(HdDocument *document, guint number)
{
    g_autoptr(HdSetup) setup = hd_setup_copy(hd_document_get_setup(document));
    HdFieldRef strength = {hd_grimoire_rulebook(setup->grimoire)->plait.strength,
                           g_array_index(setup->weave->threads, HdThread, 0).element};
    HdFieldState state = hd_setup_get(setup, strength);
    hd_setup_set(setup, strength, state.min + state.step * (number % 5));
    hd_document_edit(document, hd_setup_commit(setup), "Edit");
}

void hd_timed_await_plait(GtkWidget *window)
{
    HdPlaitView *view = hd_timed_find(window, HD_TYPE_PLAIT_VIEW);
    while (!hd_plait_view_is_finished(view))
        g_main_context_iteration(NULL, TRUE);
    hd_timed_frame(window);
}

double hd_timed_edits(GtkWidget *window, double *elapsed)
{
    g_autoptr(GArray) waits = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < TIMED_EDITS; i++) {
        gint64 start = g_get_monotonic_time();
        hd_timed_edit(hd_document_of(window), i);
        double ms = (double)(g_get_monotonic_time() - start) / 1000;
        ms += hd_timed_frame(window);
        double whole = (double)(g_get_monotonic_time() - start) / 1000;
        g_array_append_val(times, ms);
        g_array_append_val(waits, whole);
        hd_timed_await_plait(window);
        hd_test_run_for(MS_BETWEEN_EDITS);
    }
    if (elapsed)
        *elapsed = hd_bench_median(waits);
    return hd_bench_median(times);
}

GtkApplication *hd_timed_start(GFile *file)
{
    g_settings_set_int(hd_settings(), "window-width", 1366);
    g_settings_set_int(hd_settings(), "window-height", 768);
    g_settings_set_boolean(hd_settings(), "first-lesson-offered", TRUE);
    GApplication *application = G_APPLICATION(hd_application_new());
    g_application_register(application, NULL, NULL);
    if (file)
        g_application_open(application, &file, 1, "");
    else
        g_application_activate(application);
    hd_test_run_for(1000);
    return GTK_APPLICATION(application);
}

gpointer hd_timed_find(GtkWidget *widget, GType type)
{
    gpointer found =
        G_TYPE_CHECK_INSTANCE_TYPE(widget, type) && gtk_widget_get_mapped(widget) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child))
        found = hd_timed_find(child, type);
    return found;
}
