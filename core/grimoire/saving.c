#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <unistd.h>

#include "grimoire-private.h"
#include "writer.h"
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

char *hd_etag_of(GBytes *bytes)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, bytes);
}

/* A file that is gone has nothing to lose. */
static gboolean has_changed(GFile *file, const char *etag)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = hd_xml_load(file, "", HD_MAX_GRIMOIRE_MIB, &error);
    g_autofree char *now = bytes ? hd_etag_of(bytes) : NULL;
    return g_strcmp0(now, etag) != 0 && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

gboolean hd_grimoire_save(const HdGrimoire *grimoire, GFile *file, char **etag, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GBytes) bytes = hd_grimoire_write(grimoire);
    if (g_bytes_get_size(bytes) > (gsize)HD_MAX_GRIMOIRE_MIB << 20)
        return hd_fail_at(error, HD_ERROR_LIMIT, name, 0,
                          _("the grimoire would be too large to open again; the limit is %d MiB"),
                          HD_MAX_GRIMOIRE_MIB);
    if (etag && *etag && has_changed(file, *etag))
        return hd_fail_at(error, HD_ERROR_CHANGED, name, 0, _("the file has been changed by something else"));
    if (!hd_file_replace(file, bytes, error))
        return FALSE;
    if (etag) {
        g_free(*etag);
        *etag = hd_etag_of(bytes);
    }
    return TRUE;
}

GFile *hd_rulebook_place_beside(const HdRulebook *rulebook, GFile *file)
{
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_autofree char *name = g_strconcat(rulebook->id, ".xml", NULL);
    return rulebook->file && folder ? g_file_get_child(folder, name) : NULL;
}

gboolean hd_rulebook_save_copy(const HdRulebook *rulebook, GFile *file, GError **error)
{
    if (!g_file_query_exists(file, NULL))
        return hd_file_replace(file, rulebook->source, error);
    g_autoptr(GBytes) there = hd_xml_load(file, "", HD_MAX_RULEBOOK_MIB, NULL);
    if (there && g_bytes_equal(there, rulebook->source))
        return TRUE;
    g_autofree char *name = g_strconcat(rulebook->id, ".xml", NULL);
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                _("That folder holds a different “%s”, which would take the place of this grimoire’s "
                  "rulebook. Choose another folder."),
                name);
    return FALSE;
}
