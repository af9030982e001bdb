#include <glib/gi18n-lib.h>

#include "grimoire-private.h"
#include "ranges.h"
#include "writer.h"
#include "xml.h"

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
    g_autoptr(HdGrimoire) settled = hd_grimoire_settle(grimoire);
    g_autoptr(GBytes) bytes = hd_grimoire_write(settled);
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
