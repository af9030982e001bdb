/* From a rulebook's bytes to its tree: finding its parents, and reporting all that is wrong. */
#include <glib/gi18n-lib.h>

#include "extension.h"
#include "loader.h"
#include "shelf.h"

enum { MOST_GENERATIONS = 8 };

/* One rulebook on its way to being loaded. */
typedef struct Generation {
    GBytes *bytes;
    const char *name;
    GFile *file;               /* may be NULL */
    const HdRulebook *earlier; /* the version that it revises, whose parent it may share; may be NULL */
    const char *id;
    const struct Generation *child; /* which waits for this one; may be NULL */
} Generation;

static HdRulebook *read_generation(Generation *generation, HdFaults *faults);

static HdRulebook *sound_only(HdRulebook *book, const HdFaults *faults)
{
    if (book && faults->errors->len > 0)
        g_clear_pointer(&book, hd_rulebook_unref);
    return book;
}

static gboolean check_ancestry(const Generation *generation, const char *id, long line, GError **error)
{
    g_autoptr(GString) circle = g_string_new(id);
    guint n = 0;
    for (const Generation *at = generation; at; at = at->child, n++) {
        g_string_prepend(g_string_prepend(circle, " → "), at->id);
        if (g_str_equal(at->id, id))
            return hd_fail_at(error, HD_ERROR_INVALID, generation->name, line,
                              _("a rulebook cannot extend itself, as this one would: %s"), circle->str);
    }
    return n < MOST_GENERATIONS ||
           hd_fail_at(error, HD_ERROR_LIMIT, generation->name, line,
                      _("too many rulebooks extend one another; the limit is %d"), MOST_GENERATIONS);
}

/* May fail with its errors in `faults` instead. */
static HdRulebook *find_parent(const Generation *generation, const char *id, long line, HdFaults *faults,
                               GError **error)
{
    if (!check_ancestry(generation, id, line, error))
        return NULL;
    HdRulebook *loaded = generation->earlier ? generation->earlier->parent : NULL;
    if (loaded && g_str_equal(loaded->id, id))
        return hd_rulebook_ref(loaded);
    g_autoptr(GFile) folder = generation->file ? hd_file_real_folder(generation->file) : NULL;
    g_autoptr(GFile) file = hd_shelf_file(id, folder);
    if (!file) {
        HdRulebook *built_in = hd_shelf_find(id, NULL, NULL);
        g_auto(GStrv) ids = built_in ? NULL : hd_shelf_list();
        g_autofree char *known = ids ? g_strjoinv(", ", ids) : NULL;
        if (!built_in)
            hd_fail_at(error, HD_ERROR_INVALID, generation->name, line,
                       _("there is no rulebook “%s” to extend; use one of %s, or put %s.xml beside this one"),
                       id, known, id);
        return built_in;
    }
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GBytes) bytes = hd_xml_load(file, name, HD_MAX_RULEBOOK_MIB, error);
    Generation older = {bytes, name, file, .child = generation};
    g_autoptr(HdRulebook) parent = bytes ? sound_only(read_generation(&older, faults), faults) : NULL;
    return parent && hd_shelf_check_id(parent, id, error) ? g_steal_pointer(&parent) : NULL;
}

static HdRulebook *compile(Generation *generation, xmlDoc *own, HdFaults *faults, GError **error)
{
    const xmlNode *root = xmlDocGetRootElement(own);
    const char *extends = hd_xml_is(root, "rulebook") ? hd_xml_get(root, "extends") : NULL;
    generation->id = hd_xml_get(root, "id") ? hd_xml_get(root, "id") : "";
    g_autoptr(HdRulebook) parent =
        extends ? find_parent(generation, extends, hd_xml_line(root), faults, error) : NULL;
    if (extends && !parent)
        return NULL;
    g_autoptr(xmlDoc) merged =
        parent ? hd_extension_merge(parent, own, generation->name, faults->errors) : NULL;
    HdRulebook *book = hd_load_tree(xmlDocGetRootElement(merged ? merged : own), generation->name, faults);
    if (book) {
        book->source = g_bytes_ref(generation->bytes);
        book->stored = g_bytes_ref(generation->earlier ? generation->earlier->stored : generation->bytes);
        book->parent = g_steal_pointer(&parent);
        g_set_object(&book->file, generation->file);
    }
    return book;
}

static HdRulebook *read_generation(Generation *generation, HdFaults *faults)
{
    GError *error = NULL;
    g_autoptr(xmlDoc) own = hd_xml_parse(generation->bytes, generation->name, HD_MAX_RULEBOOK_MIB, &error);
    HdRulebook *book = own ? compile(generation, own, faults, &error) : NULL;
    if (error)
        g_ptr_array_add(faults->errors, error);
    if (faults->errors->len > 0) {
        hd_faults_locate(faults, generation->name, generation->bytes);
        hd_faults_sort(faults, generation->name);
    }
    return book;
}

static HdRulebook *read_rulebook(Generation generation, gboolean in_part, GPtrArray *errors)
{
    g_auto(HdFaults) faults = hd_faults_begin();
    HdRulebook *book = read_generation(&generation, &faults);
    for (guint i = 0; errors && i < faults.errors->len; i++)
        g_ptr_array_add(errors, g_error_copy(faults.errors->pdata[i]));
    return in_part ? book : sound_only(book, &faults);
}

HdRulebook *hd_rulebook_read(GBytes *bytes, const char *name, GFile *file, GPtrArray *errors)
{
    return read_rulebook((Generation){bytes, name, file}, FALSE, errors);
}

HdRulebook *hd_rulebook_read_in_part(GBytes *bytes, const char *name, GFile *file, GPtrArray *errors)
{
    return read_rulebook((Generation){bytes, name, file}, TRUE, errors);
}

HdRulebook *hd_rulebook_revise(const HdRulebook *rulebook, GBytes *bytes, GPtrArray *errors)
{
    return read_rulebook((Generation){bytes, rulebook->program->file, rulebook->file, rulebook}, FALSE,
                         errors);
}

static HdRulebook *read_or_fail(GBytes *bytes, const char *name, GFile *file, GError **error)
{
    g_autoptr(GPtrArray) errors = hd_errors_new();
    HdRulebook *book = hd_rulebook_read(bytes, name, file, errors);
    if (!book)
        hd_errors_join(errors, error);
    return book;
}

HdRulebook *hd_rulebook_parse(GBytes *bytes, const char *name, GError **error)
{
    return read_or_fail(bytes, name, NULL, error);
}

HdRulebook *hd_rulebook_load(GFile *file, GError **error)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_autoptr(GBytes) bytes = hd_xml_load(file, name, HD_MAX_RULEBOOK_MIB, error);
    return bytes ? read_or_fail(bytes, name, file, error) : NULL;
}

gboolean hd_rulebook_equal(const HdRulebook *a, const HdRulebook *b)
{
    return a == b ||
           (a && b && g_bytes_equal(a->source, b->source) && hd_rulebook_equal(a->parent, b->parent));
}
