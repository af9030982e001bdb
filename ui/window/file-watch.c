#include "file-watch.h"

#include <stdlib.h>

/* Editors save in several steps, between which the file is empty or missing. */
enum { SETTLE_MS = 200 };

struct HdFileWatch {
    GFile *file;
    GFileMonitor *monitors[2]; /* of the file and, if that is a symbolic link, of its target */
    char *stamp;               /* NULL while there is no file */
    guint timer;
    void (*changed)(gpointer data);
    gpointer data;
};

static char *stamp_of(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, "etag::value,standard::size,unix::inode", 0, NULL, NULL);
    if (!info)
        return NULL;
    const char *etag = g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE);
    return g_strdup_printf("%s %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT, etag ? etag : "",
                           g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE),
                           g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_UNIX_INODE));
}

static void on_settled(gpointer data)
{
    HdFileWatch *watch = data;
    g_autofree char *old = watch->stamp;
    watch->timer = 0;
    watch->stamp = stamp_of(watch->file);
    if (g_strcmp0(old, watch->stamp) != 0)
        watch->changed(watch->data);
}

void hd_file_watch_look(HdFileWatch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    watch->timer = g_timeout_add_once(SETTLE_MS, on_settled, watch);
}

static GFileMonitor *monitor_new(HdFileWatch *watch, GFile *file)
{
    GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (monitor)
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(hd_file_watch_look), watch);
    return monitor;
}

HdFileWatch *hd_file_watch_new(GFile *file, void (*changed)(gpointer data), gpointer data)
{
    HdFileWatch *watch = g_new(HdFileWatch, 1);
    *watch = (HdFileWatch){.file = g_object_ref(file), .changed = changed, .data = data};
    watch->monitors[0] = monitor_new(watch, file);
    watch->stamp = stamp_of(file);

    const char *path = g_file_peek_path(file);
    g_autofree char *real = path ? realpath(path, NULL) : NULL;
    if (real && !g_str_equal(real, path)) {
        g_autoptr(GFile) target = g_file_new_for_path(real);
        watch->monitors[1] = monitor_new(watch, target);
    }
    return watch;
}

void hd_file_watch_free(HdFileWatch *watch)
{
    for (guint i = 0; i < G_N_ELEMENTS(watch->monitors); i++)
        if (watch->monitors[i]) {
            g_signal_handlers_disconnect_by_data(watch->monitors[i], watch);
            g_file_monitor_cancel(watch->monitors[i]);
            g_object_unref(watch->monitors[i]);
        }
    g_clear_handle_id(&watch->timer, g_source_remove);
    g_object_unref(watch->file);
    g_free(watch->stamp);
    g_free(watch);
}
