#include "carrying.h"

#include <glib/gi18n-lib.h>

#include "files.h"
#include "shelf.h"
#include "xml.h"

/* In a folder that keeps a copy. A parent is ID.xml. */
#define OWN_NAME "rulebook.xml"
#define STORED_NAME "rulebook.stored"
#define PLACES_NAME "parents.ini"

static GFile *file_in(GFile *folder, const HdRulebook *rulebook)
{
    g_autofree char *name = g_strconcat(rulebook->id, ".xml", NULL);
    return g_file_get_child(folder, name);
}

static gboolean holds(GFile *file, GBytes *bytes)
{
    g_autoptr(GBytes) there = hd_xml_load(file, "", HD_MAX_RULEBOOK_MIB, NULL);
    return there && bytes && g_bytes_equal(there, bytes);
}

/* Adds each rulebook that must be copied to `missing`. */
static gboolean find_missing(const HdRulebook *book, GFile *folder, HdCarrying which, GPtrArray *missing,
                             GError **error)
{
    for (; book && book->file; book = book->parent) {
        g_autoptr(GFile) beside = file_in(folder, book);
        g_autoptr(GFile) found = hd_shelf_file(book->id, folder);
        gboolean is_beside = found && g_file_equal(found, beside);
        gboolean serves = found && (hd_file_same(found, book->file) || holds(found, book->source));
        if (is_beside && !serves) {
            g_autofree char *name = g_file_get_basename(beside);
            g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                        _("That folder holds a different “%s”, which would take the place of this grimoire’s "
                          "rulebook. Choose another folder."),
                        name);
            return FALSE;
        }
        if (!serves || (which == HD_CARRY_ALL && !is_beside))
            g_ptr_array_add(missing, (gpointer)book);
    }
    return TRUE;
}

gboolean hd_rulebook_carry(const HdRulebook *rulebook, GFile *folder, HdCarrying which, gboolean *copied,
                           GError **error)
{
    g_autoptr(GPtrArray) missing = g_ptr_array_new();
    if (folder && !find_missing(rulebook, folder, which, missing, error))
        return FALSE;
    for (guint i = 0; i < missing->len; i++) {
        const HdRulebook *book = missing->pdata[i];
        g_autoptr(GFile) file = file_in(folder, book);
        if (!hd_file_replace(file, book->source, error))
            return FALSE;
    }
    if (copied)
        *copied = missing->len > 0;
    return TRUE;
}

gboolean hd_rulebook_is_saved(const HdRulebook *rulebook)
{
    return !rulebook->file || holds(rulebook->file, rulebook->source);
}

gboolean hd_rulebook_save(const HdRulebook *rulebook, GBytes *expected, GError **error)
{
    if (holds(rulebook->file, rulebook->source))
        return TRUE;
    if (holds(rulebook->file, expected) || !g_file_query_exists(rulebook->file, NULL))
        return hd_file_replace(rulebook->file, rulebook->source, error);
    g_autofree char *name = g_file_get_parse_name(rulebook->file);
    return hd_fail_at(error, HD_ERROR_INVALID, name, 0, _("the file has been changed by something else"));
}

/* Keeping a copy */

static gboolean keep_as(GFile *folder, const char *name, GBytes *bytes, GError **error)
{
    g_autoptr(GFile) file = g_file_get_child(folder, name);
    return holds(file, bytes) || hd_file_replace(file, bytes, error);
}

gboolean hd_rulebook_keep(const HdRulebook *rulebook, GFile *folder, GError **error)
{
    if (!rulebook->file)
        return TRUE;
    g_autoptr(GKeyFile) places = g_key_file_new();
    for (const HdRulebook *parent = rulebook->parent; parent && parent->file; parent = parent->parent) {
        g_autofree char *name = g_strconcat(parent->id, ".xml", NULL);
        g_autofree char *uri = g_file_get_uri(parent->file);
        g_key_file_set_string(places, "Parents", parent->id, uri);
        if (!keep_as(folder, name, parent->source, error))
            return FALSE;
    }
    gsize size = 0;
    char *text = g_key_file_to_data(places, &size, NULL);
    g_autoptr(GBytes) listed = g_bytes_new_take(text, size);
    return keep_as(folder, PLACES_NAME, listed, error) &&
           keep_as(folder, STORED_NAME, rulebook->stored, error) &&
           keep_as(folder, OWN_NAME, rulebook->source, error);
}

HdRulebook *hd_rulebook_restore(GFile *folder, GFile *original, GError **error)
{
    g_autoptr(GFile) copy = g_file_get_child(folder, OWN_NAME);
    g_autoptr(GFile) stored_file = g_file_get_child(folder, STORED_NAME);
    g_autoptr(GFile) places_file = g_file_get_child(folder, PLACES_NAME);
    HdRulebook *rulebook = hd_rulebook_load(copy, error);
    if (!rulebook)
        return NULL;
    g_set_object(&rulebook->file, original);
    GBytes *stored = hd_xml_load(stored_file, "", HD_MAX_RULEBOOK_MIB, NULL);
    if (stored) {
        g_bytes_unref(rulebook->stored);
        rulebook->stored = stored;
    }
    g_autoptr(GKeyFile) places = g_key_file_new();
    g_key_file_load_from_file(places, g_file_peek_path(places_file), G_KEY_FILE_NONE, NULL);
    for (HdRulebook *parent = rulebook->parent; parent && parent->file; parent = parent->parent) {
        g_autofree char *uri = g_key_file_get_string(places, "Parents", parent->id, NULL);
        g_autoptr(GFile) home = uri ? g_file_new_for_uri(uri) : g_object_ref(parent->file);
        g_set_object(&parent->file, home);
    }
    return rulebook;
}

static GFile *cache_folder_for(GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA1, uri, -1);
    return g_file_new_build_filename(g_get_user_cache_dir(), "heddle", "rulebooks", name, NULL);
}

void hd_rulebook_remember_as_good(const HdRulebook *rulebook)
{
    g_autoptr(GFile) folder = cache_folder_for(rulebook->file);
    if (g_mkdir_with_parents(g_file_peek_path(folder), 0700) == 0)
        hd_rulebook_keep(rulebook, folder, NULL);
}

HdRulebook *hd_rulebook_last_good(GFile *file)
{
    g_autoptr(GFile) folder = cache_folder_for(file);
    return hd_rulebook_restore(folder, file, NULL);
}
