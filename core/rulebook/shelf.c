#include "shelf.h"

#include <glib/gi18n-lib.h>

#include "systems-resources.h"

#define PREFIX "/org/heddle/Heddle/systems/"

static GBytes *built_in(const char *id, const char *suffix)
{
    g_autofree char *path = g_strconcat(PREFIX, id, suffix, NULL);
    return g_resource_lookup_data(hd_systems_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

/* Each is loaded once, and kept for the life of the program. */
static HdRulebook *find_built_in(const char *id, GBytes *source, GError **error)
{
    static GMutex mutex;
    static GHashTable *loaded;
    g_mutex_lock(&mutex);
    if (!loaded)
        loaded = g_hash_table_new(g_str_hash, g_str_equal);
    HdRulebook *book = g_hash_table_lookup(loaded, id);
    if (!book) {
        g_autofree char *name = g_strconcat(id, ".xml", NULL);
        book = hd_rulebook_parse(source, name, error);
        if (book)
            g_hash_table_insert(loaded, (char *)book->id, book);
    }
    g_mutex_unlock(&mutex);
    return book ? hd_rulebook_ref(book) : NULL;
}

GFile *hd_shelf_user_folder(void)
{
    return g_file_new_build_filename(g_get_user_data_dir(), "heddle", "rulebooks", NULL);
}

/* An id is never a path. */
static gboolean is_plain(const char *id)
{
    return *id && !id[strspn(id, G_CSET_a_2_z G_CSET_DIGITS "-_")];
}

GFile *hd_shelf_file(const char *id, GFile *folder)
{
    g_autoptr(GBytes) source = is_plain(id) ? built_in(id, ".xml") : NULL;
    g_autoptr(GFile) own = hd_shelf_user_folder();
    g_autofree char *name = g_strconcat(id, ".xml", NULL);
    GFile *const folders[] = {folder, own};
    for (guint i = 0; is_plain(id) && !source && i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GFile) file = folders[i] ? g_file_get_child(folders[i], name) : NULL;
        if (file && g_file_query_file_type(file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
            return g_steal_pointer(&file);
    }
    return NULL;
}

gboolean hd_shelf_check_id(const HdRulebook *rulebook, const char *id, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(rulebook->file);
    return strcmp(rulebook->id, id) == 0 ||
           hd_fail_at(error, HD_ERROR_INVALID, name, 0,
                      _("the rulebook's id is “%s”, but must be “%s”, as its file is named"), rulebook->id,
                      id);
}

HdRulebook *hd_shelf_find(const char *id, GFile *folder, GError **error)
{
    g_autoptr(GBytes) source = is_plain(id) ? built_in(id, ".xml") : NULL;
    if (source)
        return find_built_in(id, source, error);
    g_autoptr(GFile) file = hd_shelf_file(id, folder);
    if (file) {
        g_autoptr(HdRulebook) book = hd_rulebook_load(file, error);
        return book && hd_shelf_check_id(book, id, error) ? g_steal_pointer(&book) : NULL;
    }

    g_autoptr(GFile) own = hd_shelf_user_folder();
    g_autofree char *name = g_strconcat(id, ".xml", NULL);
    g_auto(GStrv) ids = hd_shelf_list();
    g_autofree char *known = g_strjoinv(", ", ids);
    g_autofree char *place = g_file_get_parse_name(own);
    g_set_error(error, HD_ERROR, HD_ERROR_NO_RULEBOOK,
                _("there is no rulebook “%s”; use one of %s, or put %s beside the grimoire or in %s"), id,
                known, name, place);
    return NULL;
}

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GStrv hd_shelf_list(void)
{
    g_autoptr(GBytes) order = built_in("order", ".txt");
    g_autofree char *lines = g_strstrip(g_strdup(g_bytes_get_data(order, NULL)));
    g_auto(GStrv) ids = g_strsplit(lines, "\n", -1);

    g_autoptr(GFile) folder = hd_shelf_user_folder();
    g_autoptr(GDir) files = g_dir_open(g_file_peek_path(folder), 0, NULL);
    g_autoptr(GPtrArray) own = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = files ? g_dir_read_name(files) : NULL; name; name = g_dir_read_name(files))
        if (g_str_has_suffix(name, ".xml"))
            g_ptr_array_add(own, g_strndup(name, strlen(name) - strlen(".xml")));
    g_ptr_array_sort(own, compare_ids);

    g_autoptr(GStrvBuilder) all = g_strv_builder_new();
    g_strv_builder_addv(all, (const char **)ids);
    for (guint i = 0; i < own->len; i++)
        if (!g_strv_contains((const char *const *)ids, own->pdata[i]))
            g_strv_builder_add(all, own->pdata[i]);
    return g_strv_builder_end(all);
}

GBytes *hd_shelf_starter(const char *id)
{
    return built_in(id, ".heddle");
}
