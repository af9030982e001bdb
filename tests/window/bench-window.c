/* The real window at 1366 × 768 on the first starter: an edit's frame, idleness, and memory over many edits.
 */
#include <malloc.h>
#include <time.h>

#include "history.h"
#include "support.h"
#include "timed-window.h"

enum { MANY_EDITS = 10000, EDITS_A_FRAME = 25, IDLE_MS = 3000 };

static void bench_idle(void)
{
    hd_timed_run_for(IDLE_MS); /* animations end, and the draft is written */
    guint before = hd_timed_n_frames();
    clock_t start = clock();
    hd_timed_run_for(IDLE_MS);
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
    hd_timed_run_for(IDLE_MS);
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
    g_autoptr(GtkApplication) application = hd_timed_start(NULL);
    GtkWidget *window = GTK_WIDGET(gtk_application_get_active_window(application));
    hd_bench_report("an edit, to the sidebar and canvas redrawn (software)", hd_timed_edits(window), "ms",
                    16);
    bench_idle();
    bench_memory(window, hd_document_of(window));
    return 0;
}
