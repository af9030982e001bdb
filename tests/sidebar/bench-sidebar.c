/* The sidebar alone in a window, on each starter: an edit, with the layout and painting that follow from it.
 */
#include "sidebar.h"
#include "stage.h"
#include "support.h"

enum { EDITS = 100 };

static gint64 frame_began, frame_took;

static void on_before_paint(void)
{
    frame_began = g_get_monotonic_time();
}

static void on_after_paint(void)
{
    frame_took = g_get_monotonic_time() - frame_began;
}

static void bench(const char *system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(HdDocument) document = hd_document_new(grimoire);
    GtkWindow *window = stage_show(g_object_new(HD_TYPE_SIDEBAR, NULL), document, 320, 710);
    GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
    g_signal_connect_object(clock, "before-paint", on_before_paint, window, G_CONNECT_DEFAULT);
    g_signal_connect_object(clock, "after-paint", on_after_paint, window, G_CONNECT_AFTER);

    g_autoptr(GArray) times = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; i < EDITS; i++) {
        gint64 start = g_get_monotonic_time();
        g_autoptr(HdSetup) setup = hd_setup_copy(hd_document_get_setup(document));
        HdFieldRef strength = {hd_grimoire_rulebook(grimoire)->plait.strength,
                               g_array_index(setup->weave->threads, HdThread, 0).element};
        HdFieldState state = hd_setup_get(setup, strength);
        hd_setup_set(setup, strength, state.min + state.step * (i % 3));
        hd_document_edit(document, hd_setup_commit(setup), "Edit");
        gint64 editing = g_get_monotonic_time() - start;
        await_frame(window);
        double ms = (double)(editing + frame_took) / 1000;
        g_array_append_val(times, ms);
    }
    g_autofree char *what = g_strdup_printf("an edit, to the sidebar redrawn (%s, software)", system);
    hd_bench_report(what, hd_bench_median(times), "ms", 16);
    gtk_window_destroy(window);
}

int main(void)
{
    G_GNUC_UNUSED g_autoptr(GApplication) application = stage_start();
    for (const char *const *system = hd_test_systems; *system; system++)
        bench(*system);
    return 0;
}
