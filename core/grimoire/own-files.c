#include "own-files.h"

#include <glib/gi18n-lib.h>

#include "files.h"

gboolean hd_own_files_spare(const HdGrimoire *grimoire, GFile *file, GFile *target, GError **error)
{
    gboolean is_rulebook = FALSE;
    for (const HdRulebook *book = hd_grimoire_rulebook(grimoire); book && book->file; book = book->parent)
        is_rulebook = is_rulebook || hd_file_same(target, book->file);
    gboolean is_grimoire = file && hd_file_same(target, file);
    if (!is_grimoire && !is_rulebook)
        return TRUE;
    g_autofree char *name = g_file_get_parse_name(target);
    g_set_error(error, HD_ERROR, HD_ERROR_USAGE,
                is_grimoire
                    ? _("“%s” is the grimoire itself, which this would destroy. Choose another name.")
                    : _("“%s” is the grimoire’s rulebook, which this would destroy. Choose another name."),
                name);
    return FALSE;
}
