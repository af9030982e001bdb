#include "own-files.h"

#include <glib/gi18n-lib.h>

static char *identity_of(GFile *file)
{
    g_autoptr(GFileInfo) info =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ID_FILE, G_FILE_QUERY_INFO_NONE, NULL, NULL);
    return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ID_FILE)) : NULL;
}

static gboolean is_same(GFile *target, GFile *own)
{
    if (!own)
        return FALSE;
    g_autofree char *first = identity_of(target);
    g_autofree char *second = first ? identity_of(own) : NULL;
    return g_file_equal(target, own) || (second && g_str_equal(first, second));
}

gboolean hd_own_files_spare(const HdGrimoire *grimoire, GFile *file, GFile *target, GError **error)
{
    gboolean is_grimoire = is_same(target, file);
    if (!is_grimoire && !is_same(target, hd_grimoire_rulebook(grimoire)->file))
        return TRUE;
    g_autofree char *name = g_file_get_parse_name(target);
    g_set_error(error, HD_ERROR, HD_ERROR_USAGE,
                is_grimoire
                    ? _("“%s” is the grimoire itself, which this would destroy. Choose another name.")
                    : _("“%s” is the grimoire’s rulebook, which this would destroy. Choose another name."),
                name);
    return FALSE;
}
