/* Tells ThreadSanitizer of the order that GLib gives to threads. GLib is not instrumented and locks with bare
 * futexes, so the sanitizer cannot see that for itself. The linker sends Heddle's own calls here (--wrap). */
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names */
#define WRAP(name) __typeof__(name) __real_##name, __wrap_##name
WRAP(g_mutex_lock);
WRAP(g_mutex_unlock);
WRAP(g_cond_wait);
WRAP(g_once_impl);
WRAP(g_once_init_enter);
WRAP(g_once_init_leave);
WRAP(g_atomic_rc_box_release_full);
WRAP(g_task_run_in_thread);

void __wrap_g_mutex_lock(GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

void __wrap_g_mutex_unlock(GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

void __wrap_g_cond_wait(GCond *cond, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_cond_wait(cond, mutex);
    __tsan_acquire(mutex);
}

typedef struct {
    GOnce *once;
    GThreadFunc make;
    gpointer data;
} Once;

static gpointer make_then_release(gpointer data)
{
    const Once *call = data;
    gpointer made = call->make(call->data);
    __tsan_release((void *)&call->once->status);
    return made;
}

gpointer __wrap_g_once_impl(GOnce *once, GThreadFunc make, gpointer data)
{
    gpointer made = __real_g_once_impl(once, make_then_release, &(Once){once, make, data});
    __tsan_acquire((void *)&once->status);
    return made;
}

gboolean __wrap_g_once_init_enter(volatile void *location)
{
    gboolean is_first = __real_g_once_init_enter(location);
    __tsan_acquire((void *)location);
    return is_first;
}

void __wrap_g_once_init_leave(volatile void *location, gsize result)
{
    __tsan_release((void *)location);
    __real_g_once_init_leave(location, result);
}

static _Thread_local GDestroyNotify next_clear;

static void acquire_then_clear(gpointer box)
{
    __tsan_acquire(box);
    if (next_clear)
        next_clear(box);
}

void __wrap_g_atomic_rc_box_release_full(gpointer box, GDestroyNotify clear)
{
    __tsan_release(box);
    next_clear = clear;
    __real_g_atomic_rc_box_release_full(box, acquire_then_clear);
}

static void acquire_then_work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    __tsan_acquire(task);
    ((GTaskThreadFunc)g_object_get_data(G_OBJECT(task), "work"))(task, source, data, cancellable);
}

void __wrap_g_task_run_in_thread(GTask *task, GTaskThreadFunc work)
{
    g_object_set_data(G_OBJECT(task), "work", (gpointer)work);
    __tsan_release(task);
    __real_g_task_run_in_thread(task, acquire_then_work);
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */
