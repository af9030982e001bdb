#include "source.h"

#include <glib/gi18n-lib.h>

#include "kept.h"
#include "user-text.h"

enum { MOST_WARNINGS = 100, MOST_ERRORS = 1000, MOST_LISTED = 8 };

/* A warning, or the name of a record of some kind. */
typedef struct {
    long line;
    char *text;
    HdRecordListKind kind;
} Note;

static void note_clear(gpointer note)
{
    g_free(((Note *)note)->text);
}

static GArray *notes_new(void)
{
    GArray *notes = g_array_new(FALSE, FALSE, sizeof(Note));
    g_array_set_clear_func(notes, note_clear);
    return notes;
}

static int compare_lines(gconstpointer first, gconstpointer second)
{
    const Note *a = first, *b = second;
    return (a->line > b->line) - (a->line < b->line);
}

HdSource hd_source_begin(const char *name)
{
    HdSource source = {.name = name,
                       .errors = hd_errors_new(),
                       .misfits = g_ptr_array_new_with_free_func((GDestroyNotify)hd_misfit_unref),
                       .warnings = notes_new(),
                       .room = MOST_WARNINGS,
                       .awaited = notes_new(),
                       .bounded = g_array_new(FALSE, FALSE, sizeof(HdBounded)),
                       .senses = g_ptr_array_new(),
                       .attributes = g_array_new(FALSE, FALSE, sizeof(HdKeptAttribute)),
                       .children = g_array_new(FALSE, FALSE, sizeof(HdKeptChild)),
                       .known = g_ptr_array_new(),
                       .interned = g_hash_table_new(NULL, NULL)};
    for (guint i = 0; i < HD_N_RECORD_LISTS; i++)
        source.names[i] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return source;
}

void hd_source_clear(HdSource *source)
{
    g_clear_pointer(&source->grimoire, hd_grimoire_unref);
    g_clear_error(&source->error);
    g_ptr_array_unref(source->errors);
    g_ptr_array_unref(source->misfits);
    g_clear_pointer(&source->defaults, hd_defaults_free);
    g_array_unref(source->warnings);
    for (guint i = 0; i < HD_N_RECORD_LISTS; i++)
        g_hash_table_unref(source->names[i]);
    g_array_unref(source->awaited);
    g_array_unref(source->bounded);
    g_ptr_array_unref(source->senses);
    g_array_unref(source->attributes);
    g_array_unref(source->children);
    g_ptr_array_unref(source->known);
    g_hash_table_unref(source->interned);
}

void hd_source_fail(HdSource *source, const xmlNode *node, HdError code, const char *format, ...)
{
    if (source->error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    hd_fail_at(&source->error, code, source->name, hd_xml_line(node), "%s", message);
}

void hd_source_go_on(HdSource *source)
{
    if (source->grimoire && g_error_matches(source->error, HD_ERROR, HD_ERROR_INVALID) &&
        source->errors->len < MOST_ERRORS)
        g_ptr_array_add(source->errors, g_steal_pointer(&source->error));
}

static int compare_errors(gconstpointer first, gconstpointer second)
{
    const HdErrorPlace *a = hd_error_place(*(GError *const *)first);
    const HdErrorPlace *b = hd_error_place(*(GError *const *)second);
    return a && b ? (a->line > b->line) - (a->line < b->line) : 0;
}

gboolean hd_source_finish(HdSource *source, gboolean strict, GError **error)
{
    if (source->error)
        g_ptr_array_add(source->errors, g_steal_pointer(&source->error));
    strict = strict || source->errors->len > 0;
    for (guint i = 0; strict && i < MIN(source->misfits->len, MOST_ERRORS); i++) {
        const HdMisfit *misfit = source->misfits->pdata[i];
        hd_fail_at(&source->error, HD_ERROR_INVALID, source->name, misfit->line, "%s", misfit->message);
        g_ptr_array_add(source->errors, g_steal_pointer(&source->error));
    }
    g_ptr_array_sort(source->errors, compare_errors);
    return source->errors->len == 0 || hd_errors_join(source->errors, error);
}

const char *hd_source_intern(HdSource *source, const char *word)
{
    const char *interned = g_hash_table_lookup(source->interned, word);
    if (!interned) {
        interned = g_intern_string(word);
        g_hash_table_insert(source->interned, (gpointer)word, (gpointer)interned);
    }
    return interned;
}

/* Warnings */

gboolean hd_source_has_room_to_warn(HdSource *source)
{
    source->n_unsaid += source->room == 0;
    return source->room > 0;
}

void hd_source_make_room(HdSource *source)
{
    source->room = MOST_WARNINGS;
}

void hd_source_warn(HdSource *source, long line, const char *format, ...)
{
    if (!hd_source_has_room_to_warn(source))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_array_append_vals(source->warnings, &(Note){line, g_strdup_vprintf(format, arguments)}, 1);
    va_end(arguments);
    source->room--;
}

void hd_source_tell_warnings(HdSource *source, GPtrArray *warnings)
{
    g_array_sort(source->warnings, compare_lines);
    guint told = MIN(source->warnings->len, MOST_WARNINGS);
    for (guint i = 0; i < told; i++) {
        const Note *note = &g_array_index(source->warnings, Note, i);
        g_ptr_array_add(warnings, g_strdup_printf("%s:%ld: %s", source->name, note->line, note->text));
    }
    guint more = source->n_unsaid + source->warnings->len - told;
    if (more > 0)
        g_ptr_array_add(warnings, g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%s: there is %u more warning",
                                                              "%s: there are %u more warnings", more),
                                                  source->name, more));
}

/* Names */

char *hd_source_name(HdSource *source, const xmlNode *node, const char *text)
{
    char *name = hd_clean_name(text, G_MAXSIZE);
    if (hd_is_longer_than(name, HD_MAX_NAME))
        hd_source_fail(source, node, HD_ERROR_LIMIT, _("a name is too long; the limit is %d characters"),
                       HD_MAX_NAME);
    return name;
}

void hd_source_meet(HdSource *source, xmlNode *node, HdRecordListKind kind)
{
    char *name = hd_source_name(source, node, hd_xml_get(node, "name"));
    const xmlNode *first = name ? g_hash_table_lookup(source->names[kind], name) : NULL;
    if (first)
        hd_source_fail(source, node, HD_ERROR_INVALID,
                       _("the <%s> on line %ld is also named “%s”; each needs a name of its own"), node->name,
                       hd_xml_line(first), name);
    if (name)
        g_hash_table_insert(source->names[kind], name, node);
}

void hd_source_refer(HdSource *source, const xmlNode *node, const char *name, HdRecordListKind kind)
{
    if (name && !g_hash_table_contains(source->names[kind], name))
        g_array_append_vals(source->awaited, &(Note){hd_xml_line(node), g_strdup(name), kind}, 1);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

char *hd_source_say_unknown(const HdSource *source, const char *name, HdRecordListKind kind)
{
    guint n = 0;
    g_autofree char **names = (char **)g_hash_table_get_keys_as_array(source->names[kind], &n);
    qsort(names, n, sizeof *names, compare_names);
    g_autofree char *all = n <= MOST_LISTED ? g_strjoinv("”, “", names) : NULL;
    const char *near = hd_near(name, (const char *const *)names);
    const char *what = hd_record_list_elements[kind];
    if (n == 0)
        return g_strdup_printf(_("there is no <%s> named “%s”, nor any other; add one"), what, name);
    if (all)
        return g_strdup_printf(_("there is no <%s> named “%s”; the grimoire has “%s”"), what, name, all);
    if (near)
        return g_strdup_printf(_("there is no <%s> named “%s”; the nearest is “%s”"), what, name, near);
    return g_strdup_printf(_("there is no <%s> named “%s”"), what, name);
}

static void fail_unknown(HdSource *source, const Note *use)
{
    g_autofree char *message = hd_source_say_unknown(source, use->text, use->kind);
    hd_fail_at(&source->error, HD_ERROR_INVALID, source->name, use->line, "%s", message);
}

void hd_source_check_references(HdSource *source)
{
    g_array_sort(source->awaited, compare_lines);
    for (guint i = 0; i < source->awaited->len && !source->error; i++) {
        const Note *use = &g_array_index(source->awaited, Note, i);
        if (!g_hash_table_contains(source->names[use->kind], use->text))
            fail_unknown(source, use);
        hd_source_go_on(source);
    }
}
