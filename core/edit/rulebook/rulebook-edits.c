#include "rulebook-edits.h"

#include <glib/gi18n-lib.h>

#include "balance-records.h"
#include "defaults.h"
#include "examples.h"
#include "history.h"
#include "mending.h"
#include "reader.h"
#include "writer.h"

enum { MOST_NAMED = 8 };

static gboolean is_among(const HdField *field, const HdFields *fields)
{
    for (const HdFormerId *name = &(HdFormerId){field->id, field->former}; name; name = name->next)
        if (hd_fields_find(fields, name->id))
            return TRUE;
    return FALSE;
}

/* Records keep their values when a default moves. But none was saved with a field that the rulebook's file
 * does not have yet, so there they follow the default while it is being chosen. */
static HdGrimoire *move_onto(const HdGrimoire *grimoire, HdRulebook *revised, GError **error)
{
    static const char *const holders[HD_OWNER_ITEM] = {"", "caster", "element", "weave", "thread", "scene"};
    const HdRulebook *present = hd_grimoire_rulebook(grimoire);
    g_autoptr(HdRulebook) stored = present->file && hd_defaults_differ(present, revised)
                                       ? hd_rulebook_revise(present, present->stored, NULL)
                                       : NULL;
    if (!stored)
        return hd_grimoire_reread(grimoire, _("Grimoire"), revised, NULL, error);
    g_autoptr(GBytes) written = hd_grimoire_write(grimoire);
    g_autoptr(xmlDoc) tree = hd_xml_parse(written, _("Grimoire"), HD_MAX_GRIMOIRE_MIB, error);
    if (!tree)
        return NULL;
    const xmlNode *defaults = hd_part_child(xmlDocGetRootElement(tree), "defaults", NULL);
    for (guint owner = HD_OWNER_CASTER; owner < HD_OWNER_ITEM; owner++)
        for (guint i = 0; i < present->fields[owner].n; i++)
            if (!is_among(present->fields[owner].at[i], &stored->fields[owner]))
                xmlUnsetProp(hd_part_child(defaults, holders[owner], NULL),
                             BAD_CAST present->fields[owner].at[i]->id);
    xmlChar *text = NULL;
    int length = 0;
    xmlDocDumpMemoryEnc(tree, &text, &length, "UTF-8");
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(text, (gsize)length, xmlFree, text);
    return hd_grimoire_parse_unmended(bytes, _("Grimoire"), revised, NULL, error);
}

HdGrimoire *hd_rulebook_apply(const HdGrimoire *grimoire, const HdRulebookSource *source, GError **error)
{
    g_autoptr(HdRulebook) revised = hd_rulebook_source_load(source, error);
    if (revised && hd_rulebook_equal(revised, hd_grimoire_rulebook(grimoire)))
        return hd_grimoire_ref(grimoire);
    return revised ? move_onto(grimoire, revised, error) : NULL;
}

HdGrimoire *hd_rulebook_adopt(const HdGrimoire *grimoire, HdRulebook *home, GError **error)
{
    GBytes *bytes = hd_grimoire_rulebook(grimoire)->source;
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autoptr(HdRulebookSource) source = hd_rulebook_source_new(home);
    HdPartPlace root = {0};
    return hd_rulebook_source_set(source, &root, HD_MARKUP, text, error) &&
                   hd_rulebook_source_set(source, &root, "id", home->id, error) &&
                   hd_rulebook_source_set(source, &root, "name", home->name, error)
               ? hd_rulebook_apply(grimoire, source, error)
               : NULL;
}

HdGrimoire *hd_rulebook_rename(const HdGrimoire *grimoire, HdRulebookSource *source, HdPartPlace place,
                               const char *label, const char *id, GError **error)
{
    const xmlNode *part = hd_rulebook_source_part(source, place);
    g_autoptr(HdGrimoire) followed = hd_grimoire_ref(grimoire);
    const HdOwnMeasure *measure = NULL;
    for (guint i = 0; (measure = hd_grimoire_measure(grimoire, i)); i++) {
        g_autofree char *formula =
            hd_mentions_rewrite_formula(hd_part_root(part), measure->formula, hd_part_name(part), id);
        if (formula)
            hd_grimoire_take(&followed, hd_grimoire_set_measure(followed, measure->name, formula));
    }
    return hd_part_rename(source, place, label, id, error) ? hd_rulebook_apply(followed, source, error)
                                                           : NULL;
}

GPtrArray *hd_example_failures(HdRulebook *rulebook)
{
    GPtrArray *failures = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) errors = hd_errors_new();
    hd_examples_check(rulebook, TRUE, errors);
    for (guint i = 0; i < errors->len; i++)
        g_ptr_array_add(failures, g_strdup(hd_error_place(errors->pdata[i])->text));
    return failures;
}

char *hd_example_failure(const GPtrArray *failures, const xmlNode *example)
{
    g_autofree char *opening = g_strdup_printf(_("in “%s”, %s"), hd_xml_get(example, "label"), "");
    for (guint i = 0; i < failures->len; i++)
        if (g_str_has_prefix(failures->pdata[i], opening))
            return g_strdup((const char *)failures->pdata[i] + strlen(opening));
    return NULL;
}

/* Deleting */

/* Frees `titles`. */
static void add_titles(GPtrArray *lines, const char *opening, GPtrArray *titles)
{
    g_autoptr(GString) line = g_string_new(opening);
    for (guint i = 0; i < MIN(titles->len, MOST_NAMED); i++)
        g_string_append_printf(line, "%s%s", i ? "; " : " ", (const char *)titles->pdata[i]);
    guint more = titles->len - MIN(titles->len, MOST_NAMED);
    if (more)
        g_string_append_printf(g_string_append(line, "; "),
                               g_dngettext(GETTEXT_PACKAGE, "%u other", "%u others", more), more);
    if (titles->len)
        g_ptr_array_add(lines, g_strdup(line->str));
    g_ptr_array_unref(titles);
}

static gboolean has_namesake(const xmlNode *root, const xmlNode *part)
{
    g_autofree char *key = hd_part_key((const char *)part->name, part);
    HD_EACH_CHILD(other, root)
    {
        g_autofree char *other_key =
            hd_xml_is(other, (const char *)part->name) ? hd_part_key((const char *)part->name, other) : NULL;
        if (g_strcmp0(key, other_key) == 0)
            return TRUE;
    }
    return FALSE;
}

/* The titles of the parts that mention `part`: those that are still under `root`, or those that have gone. */
static GPtrArray *users_titles(const xmlNode *part, const xmlNode *root, gboolean gone)
{
    GPtrArray *titles = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) users = hd_part_users(part);
    for (guint i = 0; i < users->len; i++)
        if (gone == (hd_part_is(users->pdata[i], "combination example lesson") &&
                     !has_namesake(root, users->pdata[i])))
            g_ptr_array_add(titles, hd_part_title(users->pdata[i]));
    return titles;
}

static GPtrArray *measures_using(const HdGrimoire *grimoire, const xmlNode *part)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    const HdOwnMeasure *measure = NULL;
    for (guint i = 0; hd_part_name(part).id && (measure = hd_grimoire_measure(grimoire, i)); i++) {
        g_autofree char *found =
            hd_mentions_rewrite_formula(hd_part_root(part), measure->formula, hd_part_name(part), "");
        if (found)
            g_ptr_array_add(names, g_strdup(measure->name));
    }
    return names;
}

static GPtrArray *newly_unmended(const HdGrimoire *before, const HdGrimoire *after)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GArray) misfits = hd_grimoire_misfits(after);
    const HdMisfitPlace *places = (const HdMisfitPlace *)(gpointer)misfits->data;
    gboolean more = hd_grimoire_count_unmended(after) > hd_grimoire_count_unmended(before);
    for (guint i = 0; more && i < misfits->len; i++)
        if (i == 0 || places[i].record != places[i - 1].record)
            g_ptr_array_add(names, g_strdup(places[i].name ? places[i].name : _("House Rules")));
    return names;
}

GPtrArray *hd_deletion_consequences(const HdGrimoire *grimoire, HdPartPlace place, gboolean *possible)
{
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(HdRulebookSource) before = hd_rulebook_source_new(hd_grimoire_rulebook(grimoire));
    g_autoptr(HdRulebookSource) after = hd_rulebook_source_new(hd_grimoire_rulebook(grimoire));
    g_autoptr(GError) error = NULL;
    const xmlNode *part = hd_rulebook_source_part(before, place);
    gboolean deleted = hd_part_delete(after, place, &error);
    const xmlNode *root = hd_rulebook_source_part(deleted ? after : before, (HdPartPlace){0});
    g_autoptr(HdGrimoire) next = deleted ? hd_rulebook_apply(grimoire, after, &error) : NULL;
    *possible = next != NULL;
    add_titles(lines, next ? _("These will do without it:") : _("Change these first, as they use it:"),
               users_titles(part, root, FALSE));
    if (!next && lines->len == 0)
        g_ptr_array_add(lines,
                        g_strdup(hd_error_place(error) ? hd_error_place(error)->text : error->message));
    if (!next)
        return lines;
    add_titles(lines, _("These go with it:"), users_titles(part, root, TRUE));
    add_titles(lines, _("These will need mending:"), newly_unmended(grimoire, next));
    add_titles(lines, _("These measures will stop working:"), measures_using(grimoire, part));

    g_autoptr(GPtrArray) failed = hd_example_failures(hd_grimoire_rulebook(grimoire));
    GPtrArray *failing = hd_example_failures(hd_grimoire_rulebook(next));
    for (guint i = failing->len; i > 0; i--)
        if (g_ptr_array_find_with_equal_func(failed, failing->pdata[i - 1], g_str_equal, NULL))
            g_ptr_array_remove_index(failing, i - 1);
    add_titles(lines, _("Examples will fail:"), failing);
    return lines;
}
