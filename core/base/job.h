/* Work on another thread, whose result comes back on the main one. Every function here is for the main
 * thread.
 *
 * A job lives in a slot, an `HdJob *` of its owner's, which is NULL whenever none is under way. A new job
 * supersedes the one in its slot. An owner that is disposed of hears no more, so it has nothing to clean up.
 */
#pragma once

#include "progress.h"

typedef struct HdJob HdJob;

/* Takes `result`. The slot is empty by now, and `input` is freed afterwards. */
typedef void (*HdJobDoneFunc)(gpointer owner, gpointer result, const GError *error, gpointer input);

typedef struct {
    /* On another thread, where it may touch only `input`. A failure returns NULL and sets `error`. */
    gpointer (*work)(gpointer input, HdProgress progress, GError **error);
    HdJobDoneFunc done;         /* may be NULL */
    GDestroyNotify free_input;  /* may be NULL */
    GDestroyNotify free_result; /* for one that nobody takes; may be NULL */
    /* Told ten times a second what share of the work is done. May be NULL. */
    void (*report)(gpointer owner, double share, gpointer input);
    /* The work goes on even if it is dropped, and the application stays until it ends: for writing files. */
    gboolean must_finish;
} HdJobKind;

/* Takes `input`. `owner` is a GObject, or NULL. The slot must last as long as the
 * job or its owner, and may be NULL. */
void hd_job_start(HdJob **slot, const HdJobKind *kind, gpointer owner, gpointer input);
/* Empties the slot and stops its job, if it has one. `done` is not called. */
void hd_job_drop(HdJob **slot);
/* Asks the work to stop. `done` is still called: with G_IO_ERROR_CANCELLED, unless the request came too late.
 * `job` may be NULL. */
void hd_job_cancel(HdJob *job);
/* Blocks until the slot's job, if it has one, has ended and `done` has been called. */
void hd_job_wait(HdJob **slot);
