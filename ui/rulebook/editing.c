#include "editing.h"

#include <glib/gi18n-lib.h>

#include "own-rulebook.h"
#include "shelf.h"

HdRulebookSource *hd_editing_begin(HdDocument *document)
{
    return hd_rulebook_source_new(hd_grimoire_rulebook(hd_document_get_grimoire(document)));
}

/* Gives the extension of a built-in rulebook a file: beside the grimoire, or else in the user's folder. */
static HdGrimoire *give_a_file(HdDocument *document, const HdGrimoire *next, GError **error)
{
    const HdRulebook *extension = hd_grimoire_rulebook(next);
    GFile *file = hd_document_get_file(document);
    g_autoptr(GFile) folder = file ? hd_file_real_folder(file) : hd_shelf_user_folder();
    g_autofree char *name = g_str_equal(extension->name, extension->parent->name)
                                ? g_strdup_printf(_("My %s"), hd_tr(extension->name))
                                : g_strdup(extension->name);
    g_autoptr(HdGrimoire) started =
        hd_own_rulebook_start(hd_document_get_grimoire(document), name, folder, error);
    return started ? hd_rulebook_adopt(next, hd_grimoire_rulebook(started), error) : NULL;
}

gboolean hd_editing_take(HdDocument *document, HdGrimoire *next, const char *label, gboolean repeated,
                         GError **error)
{
    gboolean extends = next && !hd_grimoire_rulebook(next)->file;
    if (extends)
        hd_grimoire_take(&next, give_a_file(document, next, error));
    if (!next)
        return FALSE;
    g_autofree char *told =
        g_strdup_printf(_("Your changes are kept as “%s”, which extends the built-in system"),
                        hd_grimoire_rulebook(next)->name);
    (repeated ? hd_document_edit_again : hd_document_edit)(document, next, label);
    if (extends)
        hd_document_toast(document, told);
    return TRUE;
}

gboolean hd_editing_finish(HdDocument *document, const HdRulebookSource *source, const char *label,
                           gboolean repeated, GError **error)
{
    return !hd_rulebook_source_is_changed(source) ||
           hd_editing_take(document, hd_rulebook_apply(hd_document_get_grimoire(document), source, error),
                           label, repeated, error);
}

char *hd_editing_fault(const GError *error)
{
    char *text = g_utf8_make_valid(hd_error_place(error) ? hd_error_place(error)->text : error->message, -1);
    *text = g_ascii_toupper(*text);
    return text;
}

void hd_editing_toast_fault(HdDocument *document, const GError *error)
{
    g_autofree char *text = hd_editing_fault(error);
    hd_document_toast(document, text);
}
