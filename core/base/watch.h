/* Progress and cancelling for long work. A watch covers a stretch of the whole, and is passed by value. */
#pragma once

#include <gio/gio.h>

/* Called on the thread that does the work, with the share of it that is done. */
typedef void (*HdProgressFunc)(double share, gpointer data);

typedef struct {
    GCancellable *cancellable; /* may be NULL */
    HdProgressFunc progress;   /* may be NULL */
    gpointer data;
    double from, to;
} HdWatch;

static inline HdWatch hd_watch(GCancellable *cancellable, HdProgressFunc progress, gpointer data)
{
    return (HdWatch){cancellable, progress, data, 0, 1};
}

/* The stretch between two shares of this one. */
static inline HdWatch hd_watch_part(HdWatch watch, double from, double to)
{
    double span = watch.to - watch.from;
    return (HdWatch){watch.cancellable, watch.progress, watch.data, watch.from + from * span,
                     watch.from + to * span};
}

static inline HdWatch hd_watch_nth(HdWatch watch, guint position, guint count)
{
    return hd_watch_part(watch, (double)position / count, (position + 1.0) / count);
}

/* Reports that `done` of `count` are done. Fails if the work has been cancelled. */
static inline gboolean hd_watch_step(HdWatch watch, guint done, guint count, GError **error)
{
    if (watch.progress)
        watch.progress(hd_watch_nth(watch, done, count).from, watch.data);
    return !g_cancellable_set_error_if_cancelled(watch.cancellable, error);
}

/* An HdProgressFunc for an int that another thread reads with g_atomic_int_get(). */
static inline void hd_watch_count_thousandths(double share, gpointer thousandths)
{
    g_atomic_int_set((int *)thousandths, (int)(1000 * share));
}
