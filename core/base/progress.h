/* Progress and cancelling for long work. Each covers a stretch of the whole, and is passed by value. */
#pragma once

#include <gio/gio.h>

/* Called on the thread that does the work, with the share of it that is done. */
typedef void (*HdProgressFunc)(double share, gpointer data);

typedef struct {
    GCancellable *cancellable; /* may be NULL */
    HdProgressFunc report;     /* may be NULL */
    gpointer data;
    double from, to;
} HdProgress;

static inline HdProgress hd_progress(GCancellable *cancellable, HdProgressFunc report, gpointer data)
{
    return (HdProgress){cancellable, report, data, 0, 1};
}

/* The stretch between two shares of this one. */
static inline HdProgress hd_progress_part(HdProgress progress, double from, double to)
{
    double span = progress.to - progress.from;
    return (HdProgress){progress.cancellable, progress.report, progress.data, progress.from + from * span,
                        progress.from + to * span};
}

static inline HdProgress hd_progress_nth(HdProgress progress, guint position, guint count)
{
    return hd_progress_part(progress, (double)position / count, (position + 1.0) / count);
}

/* Reports that `done` of `count` are done. Fails if the work has been cancelled. */
static inline gboolean hd_progress_step(HdProgress progress, guint done, guint count, GError **error)
{
    if (progress.report)
        progress.report(hd_progress_nth(progress, done, count).from, progress.data);
    return !g_cancellable_set_error_if_cancelled(progress.cancellable, error);
}

/* An HdProgressFunc for an int that another thread reads with g_atomic_int_get(). */
static inline void hd_progress_count_thousandths(double share, gpointer thousandths)
{
    g_atomic_int_set((int *)thousandths, (int)(1000 * share));
}
