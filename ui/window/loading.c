#include "loading.h"

#include "reader.h"

HdLoaded *hd_loaded_new(GFile *file)
{
    HdLoaded *loaded = g_new0(HdLoaded, 1);
    g_set_object(&loaded->file, file);
    loaded->warnings = g_ptr_array_new_with_free_func(g_free);
    return loaded;
}

void hd_loaded_free(HdLoaded *loaded)
{
    g_clear_object(&loaded->file);
    g_clear_pointer(&loaded->grimoire, hd_grimoire_unref);
    g_ptr_array_unref(loaded->warnings);
    g_free(loaded->etag);
    g_free(loaded);
}

HdLoaded *hd_load(GFile *file, GError **error)
{
    g_autoptr(HdLoaded) loaded = hd_loaded_new(file);
    loaded->grimoire = hd_grimoire_load(file, &loaded->etag, loaded->warnings, error);
    return loaded->grimoire ? g_steal_pointer(&loaded) : NULL;
}

static void load_in_thread(GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
    GError *error = NULL;
    HdLoaded *loaded = hd_load(file, &error);
    if (loaded)
        g_task_return_pointer(task, loaded, (GDestroyNotify)hd_loaded_free);
    else
        g_task_return_error(task, error);
}

void hd_load_async(GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(file, cancellable, callback, data);
    g_task_run_in_thread(task, load_in_thread);
}

HdLoaded *hd_load_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
