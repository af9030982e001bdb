#include "own-rulebook.h"

#include <glib/gi18n-lib.h>

#include "carrying.h"
#include "history.h"
#include "shelf.h"

enum { LONGEST_ID = 40 };

static GFile *file_for(const char *id, GFile *folder)
{
    g_autofree char *name = g_strconcat(id, ".xml", NULL);
    return g_file_get_child(folder, name);
}

static char *make_stem(const char *name)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    g_autoptr(GString) stem = g_string_new(NULL);
    gboolean gap = FALSE;
    for (const char *c = ascii; *c && stem->len < LONGEST_ID; c++) {
        if (stem->len ? g_ascii_isalnum(*c) : g_ascii_isalpha(*c))
            g_string_append_printf(stem, "%s%c", gap && stem->len ? "-" : "", g_ascii_tolower(*c));
        gap = !g_ascii_isalnum(*c) && *c != '\'';
    }
    return g_strdup(stem->len ? stem->str : "own-system");
}

static char *free_id(const char *name, GFile *folder)
{
    g_autofree char *stem = make_stem(name);
    g_auto(GStrv) known = hd_shelf_list();
    for (guint n = 1;; n++) {
        g_autofree char *id = n == 1 ? g_strdup(stem) : g_strdup_printf("%s-%u", stem, n);
        g_autoptr(GFile) file = file_for(id, folder);
        if (!g_strv_contains((const char *const *)known, id) && !g_file_query_exists(file, NULL))
            return g_steal_pointer(&id);
    }
}

GFile *hd_own_rulebook_file(const char *name, GFile *folder)
{
    g_autofree char *id = free_id(name, folder);
    return file_for(id, folder);
}

static char *tidy_name(const char *name)
{
    char *tidy = g_utf8_substring(name, 0, MIN(g_utf8_strlen(name, -1), HD_MAX_NAME));
    for (char *c = tidy; *c; c++)
        if (g_ascii_iscntrl(*c))
            *c = ' ';
    return g_strstrip(tidy);
}

static gboolean create(GFile *file, const char *text, GError **error)
{
    g_autoptr(GFileOutputStream) stream = g_file_create(file, G_FILE_CREATE_NONE, NULL, error);
    if (!stream)
        return FALSE;
    if (g_output_stream_write_all(G_OUTPUT_STREAM(stream), text, strlen(text), NULL, NULL, error) &&
        g_output_stream_close(G_OUTPUT_STREAM(stream), NULL, error))
        return TRUE;
    g_file_delete(file, NULL, NULL);
    return FALSE;
}

static HdGrimoire *move_onto(const HdGrimoire *grimoire, GFile *file, GError **error)
{
    g_autoptr(HdRulebook) rulebook = hd_rulebook_load(file, error);
    return rulebook ? hd_grimoire_reread(grimoire, _("Grimoire"), rulebook, NULL, error) : NULL;
}

HdGrimoire *hd_own_rulebook_start(const HdGrimoire *grimoire, const char *name, GFile *folder, GError **error)
{
    g_autofree char *tidy = tidy_name(name);
    if (!*tidy) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID, _("The system needs a name"));
        return NULL;
    }
    const HdRulebook *parent = hd_grimoire_rulebook(grimoire);
    /* An extension reads its parent from the file. */
    if (!hd_rulebook_is_saved(parent)) {
        g_set_error(error, HD_ERROR, HD_ERROR_INVALID,
                    _("“%s” has changes that are not in its file. Save first, then extend it."),
                    parent->name);
        return NULL;
    }
    g_autofree char *id = free_id(tidy, folder);
    g_autofree char *text = g_markup_printf_escaped(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<rulebook version=\"%d\" id=\"%s\" name=\"%s\" extends=\"%s\">\n</rulebook>\n",
        HD_RULEBOOK_VERSION, id, tidy, parent->id);

    g_autoptr(GFile) file = file_for(id, folder);
    if (!g_file_query_exists(folder, NULL) && !g_file_make_directory_with_parents(folder, NULL, error))
        return NULL;
    if (!hd_rulebook_carry(parent, folder, HD_CARRY_MISSING, NULL, error) || !create(file, text, error))
        return NULL;
    HdGrimoire *moved = move_onto(grimoire, file, error);
    if (!moved)
        g_file_delete(file, NULL, NULL);
    return moved;
}
