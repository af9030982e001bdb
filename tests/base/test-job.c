#include "job.h"

/* A job's input, and all that came of it. */
typedef struct {
    int may_end; /* atomic */
    int started; /* atomic */
    gboolean was_cancelled, fails, is_freed;
    guint n_done;
    int code;
    char *answer;
    double share;
} Probe;

static gpointer work(gpointer input, HdProgress progress, GError **error)
{
    Probe *probe = input;
    g_atomic_int_set(&probe->started, TRUE);
    do {
        probe->was_cancelled = !hd_progress_step(progress, 1, 4, error);
        g_usleep(100);
    } while (!probe->was_cancelled && !g_atomic_int_get(&probe->may_end));
    if (probe->fails)
        g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, "full");
    return *error ? NULL : g_strdup("answer");
}

static void done(gpointer owner, gpointer result, const GError *error, gpointer input)
{
    Probe *probe = input;
    probe->n_done++;
    probe->answer = result;
    probe->code = error ? error->code : -1;
}

static void mark_freed(gpointer probe)
{
    ((Probe *)probe)->is_freed = TRUE;
}

static void report(gpointer owner, double share, gpointer probe)
{
    ((Probe *)probe)->share = share;
}

static const HdJobKind kind = {work, done, mark_freed, g_free, report};

static void start(HdJob **slot, const HdJobKind *which, gpointer owner, Probe *probe)
{
    hd_job_start(slot, which, owner, probe);
    while (!g_atomic_int_get(&probe->started))
        g_usleep(100);
}

static void run_out(Probe *probe)
{
    while (!probe->is_freed)
        g_main_context_iteration(NULL, TRUE);
}

static void test_reports_then_answers(void)
{
    HdJob *slot = NULL;
    Probe probe = {0};
    start(&slot, &kind, NULL, &probe);
    while (probe.share == 0)
        g_main_context_iteration(NULL, TRUE);
    g_assert_cmpfloat(probe.share, ==, 0.25);
    g_assert_nonnull(slot);
    g_atomic_int_set(&probe.may_end, TRUE);
    run_out(&probe);
    g_assert_null(slot);
    g_assert_cmpstr(probe.answer, ==, "answer");
    g_free(probe.answer);
}

static void test_failure_and_cancelling_are_told(void)
{
    HdJob *slot = NULL;
    Probe failing = {.may_end = TRUE, .fails = TRUE}, cancelled = {0};
    start(NULL, &kind, NULL, &failing);
    start(&slot, &kind, NULL, &cancelled);
    hd_job_cancel(slot);
    run_out(&failing);
    run_out(&cancelled);
    g_assert_cmpint(failing.code, ==, G_IO_ERROR_NO_SPACE);
    g_assert_cmpint(cancelled.code, ==, G_IO_ERROR_CANCELLED);
}

static void test_superseded(void)
{
    HdJob *slot = NULL;
    Probe endless = {0}, quick = {.may_end = TRUE}, last = {.may_end = TRUE};
    start(&slot, &kind, NULL, &endless);
    start(&slot, &kind, NULL, &quick);
    start(&slot, &kind, NULL, &last);
    run_out(&endless);
    run_out(&quick);
    run_out(&last);
    g_assert_true(endless.was_cancelled);
    g_assert_cmpuint(endless.n_done + quick.n_done, ==, 0);
    g_assert_cmpstr(last.answer, ==, "answer");
    g_free(last.answer);
}

static void test_owner_goes(void)
{
    HdJobKind writing = kind;
    writing.must_finish = TRUE;
    GObject *owner = g_object_new(G_TYPE_OBJECT, NULL);
    HdJob **slot = g_new0(HdJob *, 1);
    g_object_set_data_full(owner, "slot", (gpointer)slot, g_free);
    Probe reading = {0}, written = {0};
    start(slot, &kind, owner, &reading);
    start(NULL, &writing, owner, &written);
    g_assert_finalize_object(owner);
    run_out(&reading);
    g_atomic_int_set(&written.may_end, TRUE);
    run_out(&written);
    g_assert_true(reading.was_cancelled);
    g_assert_false(written.was_cancelled);
    g_assert_cmpuint(reading.n_done + written.n_done, ==, 0);
}

static void test_waited_for(void)
{
    HdJob *slot = NULL;
    Probe probe = {.may_end = TRUE};
    hd_job_start(&slot, &kind, NULL, &probe);
    hd_job_wait(&slot);
    g_assert_null(slot);
    g_assert_cmpstr(probe.answer, ==, "answer");
    run_out(&probe);
    g_assert_cmpuint(probe.n_done, ==, 1);
    g_free(probe.answer);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/job/reports-then-answers", test_reports_then_answers);
    g_test_add_func("/job/failure-and-cancelling-are-told", test_failure_and_cancelling_are_told);
    g_test_add_func("/job/superseded", test_superseded);
    g_test_add_func("/job/owner-goes", test_owner_goes);
    g_test_add_func("/job/waited-for", test_waited_for);
    return g_test_run();
}
