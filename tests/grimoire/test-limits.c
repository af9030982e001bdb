/* Each limit is allowed, and one more is refused by name. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "texts.h"
#include "xml.h"

#define ROOT "<grimoire system='one-power'>"

/* Each "#" in `part` becomes its number. */
static char *repeat(const char *before, const char *part, guint n, const char *after)
{
    GString *text = g_string_new(ROOT);
    g_string_append(text, before);
    for (guint i = 0; i < n; i++) {
        for (const char *at = part; *at; at++) {
            if (*at == '#')
                g_string_append_printf(text, "%u", i);
            else
                g_string_append_c(text, *at);
        }
    }
    return g_string_free(g_string_append(g_string_append(text, after), "</grimoire>"), FALSE);
}

static void test_counts(void)
{
    static const struct {
        const char *before, *part, *after;
        guint most;
        const char *message;
    } limits[] = {
        {"", "<weave name='#'/>", "", 50000, "too many weaves; the limit is 50000"},
        {"", "<caster name='#'/>", "", 1000, "too many casters; the limit is 1000"},
        {"<caster name='A'/><scene>", "<ally caster='A'/>", "</scene>", 71,
         "circle is too large; the limit is 72"},
        {"<weave name='", "é", "'/>", 200, "a name is too long; the limit is 200 characters"},
        {"<weave name='W'><tag>", "é", "</tag></weave>", 200, "a name is too long"},
        {"<weave name='W'><description>", "é", "</description></weave>", 100000,
         "<description> is too long; the limit is 100000 characters"},
        {"<weave name='W'><secret>", "é", "</secret></weave>", 100000, "<secret> is too long"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_autofree char *full = repeat(limits[i].before, limits[i].part, limits[i].most, limits[i].after);
        g_autofree char *over = repeat(limits[i].before, limits[i].part, limits[i].most + 1, limits[i].after);
        hd_grimoire_unref(hd_text_read(full));
        hd_assert_refused(over, HD_ERROR_LIMIT, limits[i].message);
    }
    hd_assert_refused(ROOT
                      "<caster name='A'/><scene><ally caster='A' count='99999999999'/></scene></grimoire>",
                      HD_ERROR_LIMIT, "the limit is 72");
}

/* libxml2 has a ceiling of its own, of ten million bytes, whose message names no limit of ours. */
static void test_huge_text(void)
{
    g_autofree char *text =
        repeat("<weave name='W'><description>", "0123456789\n", 1000000, "</description></weave>");
    hd_assert_refused(text, HD_ERROR_LIMIT, "the limit is 100000 characters");
}

static void test_nesting(void)
{
    g_autoptr(GString) closing = g_string_new(NULL);
    for (guint i = 1; i < HD_MAX_XML_DEPTH; i++)
        g_string_append(closing, "</x>");
    g_autofree char *deepest = repeat("", "<x>", HD_MAX_XML_DEPTH - 1, closing->str);
    g_autoptr(HdGrimoire) grimoire = hd_text_read(deepest);
    hd_assert_round_trip(grimoire);
    g_autofree char *deeper = repeat("", "<x>", HD_MAX_XML_DEPTH, "");
    hd_assert_refused(deeper, HD_ERROR_LIMIT, "nested too deeply; the limit is 64");
}

static void test_attributes(void)
{
    static const char *const kinds[] = {" a#=''", " xmlns:a#='urn:a'"};
    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        /* Twice over, so that one element's are not counted with another's. */
        g_autofree char *outer = repeat("<x", kinds[i], HD_MAX_XML_ATTRIBUTES, "><x");
        outer[strlen(outer) - strlen("</grimoire>")] = '\0';
        g_autofree char *full = repeat(outer + strlen(ROOT), kinds[i], HD_MAX_XML_ATTRIBUTES, "/></x>");
        hd_grimoire_unref(hd_text_read(full));
        g_autofree char *over = repeat("\n<x", kinds[i], HD_MAX_XML_ATTRIBUTES + 1, "/>");
        g_autofree char *far_over = repeat("\n<x", kinds[i], 100000, "/>");
        hd_assert_refused(over, HD_ERROR_LIMIT, "f:2: an element has too many attributes; the limit is 1000");
        hd_assert_refused(far_over, HD_ERROR_LIMIT,
                          "f:2: an element has too many attributes; the limit is 1000");
    }
}

static void test_doctype(void)
{
    hd_assert_refused("<!DOCTYPE grimoire>" ROOT "</grimoire>", HD_ERROR_LIMIT,
                      "f:1: a DOCTYPE is not allowed");
    hd_assert_refused("<!DOCTYPE g [<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>]>" ROOT "&b;</grimoire>",
                      HD_ERROR_LIMIT, "DOCTYPE");
}

/* The file is sparse, and far too large to have been read. */
static void test_file_size(void)
{
    g_autofree char *path = NULL;
    int descriptor = g_file_open_tmp(NULL, &path, NULL);
    g_assert_no_errno(ftruncate(descriptor, (off_t)1 << 38));
    g_close(descriptor, NULL);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_load(file, NULL, NULL, &error);
    g_unlink(path);
    g_assert_null(grimoire);
    g_assert_error(error, HD_ERROR, HD_ERROR_LIMIT);
    hd_assert_contains(error->message, "the limit is 64 MiB");
}

static void test_an_endless_file(void)
{
    g_autoptr(GFile) file = g_file_new_for_path("/dev/zero");
    g_autoptr(GError) error = NULL;
    g_assert_null(hd_grimoire_load(file, NULL, NULL, &error));
    g_assert_error(error, HD_ERROR, HD_ERROR_LIMIT);
}

static void test_a_large_file_opens(void)
{
    g_autofree char *words = g_strnfill(HD_MAX_TEXT, 'a');
    g_autofree char *weave = g_strconcat("<weave name='#'><secret>", words, "</secret></weave>", NULL);
    g_autofree char *text = repeat("", weave, 120, "");
    g_autoptr(HdGrimoire) grimoire = hd_text_read(text);
    g_assert_cmpuint(hd_grimoire_n_weaves(grimoire), ==, 120);
}

static void test_warnings_are_capped(void)
{
    g_autofree char *text = repeat("", "<x/>", 1000, "");
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    hd_grimoire_unref(hd_text_parse(text, warnings, NULL));
    g_assert_cmpuint(warnings->len, ==, 101);
    g_assert_cmpstr(warnings->pdata[100], ==, "f: there are 900 more warnings");
}

static void test_the_first_warnings_are_those_told(void)
{
    g_autofree char *text =
        repeat("\n<caster name='A' early=''/>", "\n<weave name='#' late=''/>", 150, "\n<x/>");
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    hd_grimoire_unref(hd_text_parse(text, warnings, NULL));
    g_assert_cmpuint(warnings->len, ==, 101);
    hd_assert_contains(warnings->pdata[0], "f:2: <caster> has no attribute “early”");
    hd_assert_contains(warnings->pdata[99], "f:101: <weave> has no attribute “late”");
    g_assert_cmpstr(warnings->pdata[100], ==, "f: there are 52 more warnings");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/limits/counts", test_counts);
    g_test_add_func("/limits/nesting", test_nesting);
    g_test_add_func("/limits/attributes", test_attributes);
    g_test_add_func("/limits/doctype", test_doctype);
    g_test_add_func("/limits/file-size", test_file_size);
    g_test_add_func("/limits/an-endless-file", test_an_endless_file);
    g_test_add_func("/limits/a-large-file-opens", test_a_large_file_opens);
    g_test_add_func("/limits/warnings-are-capped", test_warnings_are_capped);
    g_test_add_func("/limits/the-first-warnings-are-those-told", test_the_first_warnings_are_those_told);
    g_test_add_func("/limits/huge-text", test_huge_text);
    return g_test_run();
}
