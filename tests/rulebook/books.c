#include "books.h"

#include "reader.h"

GFile *hd_test_file(const char *name, const char *text)
{
    GFile *file = g_file_new_build_filename(g_get_user_cache_dir(), "campaign", name, NULL);
    g_autoptr(GFile) folder = g_file_get_parent(file);
    g_mkdir_with_parents(g_file_peek_path(folder), 0700);
    g_assert_true(g_file_set_contents(g_file_peek_path(file), text, -1, NULL));
    return file;
}

char *hd_test_text_of(GFile *file)
{
    char *text = NULL;
    g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
    return text;
}

char *hd_test_windlore(const char *const *changes)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "docs", "examples", "windlore.xml", NULL));
    g_autofree char *original = hd_test_text_of(file);
    GString *text = g_string_new(original);
    for (; changes && *changes; changes += 2)
        g_assert_cmpuint(g_string_replace(text, changes[0], changes[1], 0), >, 0);
    return g_string_free(text, FALSE);
}

void hd_test_write_windlore(const char *const *changes)
{
    g_autofree char *text = hd_test_windlore(changes);
    g_object_unref(hd_test_file("windlore.xml", text));
}

HdRulebook *hd_test_extension(const char *id, const char *parent, const char *parts, GError **error)
{
    g_autofree char *name = g_strconcat(id, ".xml", NULL);
    g_autofree char *text = g_strdup_printf(
        "<rulebook version='1' id='%s' name='Mine' extends='%s'>\n%s</rulebook>", id, parent, parts);
    g_autoptr(GFile) file = hd_test_file(name, text);
    return hd_rulebook_load(file, error);
}

HdGrimoire *hd_test_open(GFile *file)
{
    g_autoptr(GError) error = NULL;
    HdGrimoire *grimoire = hd_grimoire_load(file, NULL, NULL, &error);
    g_assert_no_error(error);
    return grimoire;
}

char *hd_test_figures(const HdGrimoire *grimoire)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, i), NULL, NULL);
        g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, &error);
        if (reading) {
            g_string_append_printf(text, "%g %.3f; ", reading->cost, reading->success);
        } else {
            g_assert_error(error, HD_ERROR, HD_ERROR_NEEDS_MENDING);
            g_string_append(text, "mend; ");
        }
    }
    return g_string_free(text, FALSE);
}
