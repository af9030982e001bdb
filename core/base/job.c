#include "job.h"

enum { REPORT_MS = 100 };

struct HdJob {
    HdJobKind kind;
    gpointer input;
    GCancellable *cancellable;
    int thousandths; /* atomic */

    /* The main thread's. */
    HdJob **slot;
    GObject *owner;
    GApplication *held;
    guint ticker;
    gboolean is_wanted;

    /* The working thread's until `has_ended`. */
    gpointer result;
    GError *error;
    gboolean has_ended;
};

static GMutex ending_lock;
static GCond ending;

static void work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
    HdJob *job = data;
    HdProgress progress = hd_progress(job->cancellable, hd_progress_count_thousandths, &job->thousandths);
    if (hd_progress_step(progress, 0, 1, &job->error))
        job->result = job->kind.work(job->input, progress, &job->error);
    g_mutex_lock(&ending_lock);
    job->has_ended = TRUE;
    g_cond_broadcast(&ending);
    g_mutex_unlock(&ending_lock);
    g_task_return_boolean(task, TRUE);
}

static void await_end(const HdJob *job)
{
    g_mutex_lock(&ending_lock);
    while (!job->has_ended)
        g_cond_wait(&ending, &ending_lock);
    g_mutex_unlock(&ending_lock);
}

static void on_owner_gone(gpointer data, GObject *owner);

static void detach(HdJob *job)
{
    job->is_wanted = FALSE;
    if (job->slot)
        *job->slot = NULL;
    if (job->owner)
        g_object_weak_unref(job->owner, on_owner_gone, job);
    g_clear_handle_id(&job->ticker, g_source_remove);
}

static void drop(HdJob *job)
{
    detach(job);
    if (!job->kind.must_finish)
        hd_job_cancel(job);
}

static void on_owner_gone(gpointer data, GObject *owner)
{
    HdJob *job = data;
    job->owner = NULL;
    drop(job);
}

static void deliver(HdJob *job)
{
    await_end(job);
    if (!job->is_wanted)
        return;
    detach(job);
    if (job->kind.done)
        job->kind.done(job->owner, g_steal_pointer(&job->result), job->error, job->input);
}

/* Everything is freed here, so that no last reference is dropped on the other thread. */
static void on_ended(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autofree HdJob *job = data;
    deliver(job);
    if (job->result && job->kind.free_result)
        job->kind.free_result(job->result);
    if (job->kind.free_input)
        job->kind.free_input(job->input);
    if (job->held)
        g_application_release(job->held);
    g_clear_error(&job->error);
    g_object_unref(job->cancellable);
}

static gboolean report(gpointer data)
{
    HdJob *job = data;
    job->kind.report(job->owner, g_atomic_int_get(&job->thousandths) / 1000.0, job->input);
    return G_SOURCE_CONTINUE;
}

void hd_job_start(HdJob **slot, const HdJobKind *kind, gpointer owner, gpointer input)
{
    g_return_if_fail(!owner || G_IS_OBJECT(owner));
    HdJob *job = g_new(HdJob, 1);
    *job = (HdJob){*kind, input, g_cancellable_new(), .slot = slot, .owner = owner, .is_wanted = TRUE};
    if (slot) {
        hd_job_drop(slot);
        *slot = job;
    }
    if (owner)
        g_object_weak_ref(owner, on_owner_gone, job);
    if (kind->report)
        job->ticker = g_timeout_add(REPORT_MS, report, job);
    job->held = kind->must_finish ? g_application_get_default() : NULL;
    if (job->held)
        g_application_hold(job->held);

    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_ended, job);
    g_task_set_task_data(task, job, NULL);
    g_task_run_in_thread(task, work_in_thread);
}

void hd_job_drop(HdJob **slot)
{
    if (*slot)
        drop(*slot);
}

void hd_job_cancel(HdJob *job)
{
    if (job)
        g_cancellable_cancel(job->cancellable);
}

void hd_job_wait(HdJob **slot)
{
    if (*slot)
        deliver(*slot);
}
