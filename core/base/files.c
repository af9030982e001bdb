#include "files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "xml.h"

enum { MOST_LINKS = 40 };

/* Where a chain of symbolic links ends, even if nothing is there yet. */
static char *follow_links(const char *start)
{
    char *path = g_strdup(start);
    for (guint i = 0; i < MOST_LINKS; i++) {
        g_autofree char *target = g_file_read_link(path, NULL);
        if (!target)
            break;
        g_autofree char *folder = g_path_get_dirname(path);
        g_free(path);
        path = g_path_is_absolute(target) ? g_steal_pointer(&target) : g_build_filename(folder, target, NULL);
    }
    return path;
}

static gboolean fail_with_errno(GFile *file, int number, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_set_error(error, G_IO_ERROR, g_io_error_from_errno(number), "%s: %s", name, g_strerror(number));
    return FALSE;
}

/* GLib's message speaks of a temporary file that the user never asked for. */
static gboolean fail_with_reason_of(GFile *file, const GError *cause, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_set_error(error, G_IO_ERROR, g_io_error_from_file_error(cause->code), "%s: %s", name,
                hd_reason_of(cause));
    return FALSE;
}

static gboolean replace_regular(GFile *file, const GStatBuf *old, GBytes *bytes, GError **error)
{
    g_autofree char *path = follow_links(g_file_peek_path(file));
    g_autofree char *folder = g_path_get_dirname(path);
    /* Renaming over a read-only file would succeed, against its owner's wish. */
    if ((old && g_access(path, W_OK) != 0) || g_access(folder, W_OK) != 0)
        return fail_with_errno(file, errno, error);

    /* Past a limit on file size, get an error and not the end of the program and its unsaved work. */
    (void)signal(SIGXFSZ, SIG_IGN);
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    int mode = old ? (int)(old->st_mode & 07777) : 0666;
    g_autoptr(GError) cause = NULL;
    if (!g_file_set_contents_full(path, text ? text : "", (gssize)size,
                                  G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, &cause))
        return fail_with_reason_of(file, cause, error);
    /* The new file has the saver's owner and umask. Only root can give it back, but anyone in its group can
     * restore that. */
    if (old && chown(path, old->st_uid, old->st_gid) != 0 && chown(path, (uid_t)-1, old->st_gid) != 0)
        g_debug("The group of %s could not be kept", path);
    if (old)
        g_chmod(path, mode);
    return TRUE;
}

gboolean hd_file_replace(GFile *file, GBytes *bytes, GError **error)
{
    const char *path = g_file_is_native(file) ? g_file_peek_path(file) : NULL;
    GStatBuf old;
    gboolean exists = path && g_stat(path, &old) == 0;
    if (path && !exists && errno != ENOENT)
        return fail_with_errno(file, errno, error);
    if (path && (!exists || S_ISREG(old.st_mode)))
        return replace_regular(file, exists ? &old : NULL, bytes, error);

    /* A pipe, a device or a file on a server cannot be renamed over. */
    gsize size = 0;
    const char *text = g_bytes_get_data(bytes, &size);
    return g_file_replace_contents(file, text ? text : "", size, NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                                   error);
}

static char *identity_of(GFile *file)
{
    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, 0, NULL, NULL);
    char *id = info ? g_file_info_get_attribute_as_string(info, G_FILE_ATTRIBUTE_ID_FILE) : NULL;
    return id ? id : g_file_get_uri(file);
}

gboolean hd_file_same(GFile *a, GFile *b)
{
    g_autofree char *id_a = identity_of(a);
    g_autofree char *id_b = identity_of(b);
    return g_str_equal(id_a, id_b);
}

/* Where the kernel does the mounting, a file that is out of reach is "not found" too. But then its folder is
 * missing, or is an empty mount point. */
HdFilePresence hd_file_presence(GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_STANDARD_TYPE, 0, NULL, &error);
    if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        return info ? HD_FILE_PRESENT : HD_FILE_UNREACHABLE;
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autoptr(GFileEnumerator) children =
        folder ? g_file_enumerate_children(folder, G_FILE_ATTRIBUTE_STANDARD_NAME, 0, NULL, NULL) : NULL;
    g_autoptr(GFileInfo) child = children ? g_file_enumerator_next_file(children, NULL, NULL) : NULL;
    /* A link that is still there leads somewhere that is not. */
    gboolean is_link =
        g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) == G_FILE_TYPE_SYMBOLIC_LINK;
    return child && !is_link ? HD_FILE_GONE : HD_FILE_UNREACHABLE;
}
