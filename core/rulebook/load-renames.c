/* Loading <renamed>. An option or a field keeps its former ids and still answers to them, so the grimoires,
 * examples and inherited formulas that use one follow by themselves. */
#include <glib/gi18n-lib.h>

#include "loader.h"

enum { ELEMENT, OPTION, ROW, FIELD };

static const char *const owners[HD_OWNER_ITEM] = {"house", "caster", "element", "weave", "thread", "scene"};

static void remember(HdLoader *loader, const HdFormerId **former, const char *id)
{
    HdFormerId *added = hd_program_new0(loader->program, HdFormerId, 1);
    *added = (HdFormerId){hd_program_string(loader->program, id), *former};
    *former = added;
}

/* An extension may since have removed what its parent renamed. */
static void fail_missing(HdLoader *loader, const xmlNode *node, const char *id)
{
    if (!hd_line_file(hd_xml_line(node), NULL))
        hd_loader_fail(loader, node, _("“%s” is not known here"), id);
}

static void fail_in_use(HdLoader *loader, const xmlNode *node, const char *id)
{
    hd_loader_fail(
        loader, node,
        _("“%s” is in use again, so older grimoires would mean the wrong one; give that another id"), id);
}

/* One id has one value in every list, and formulas compare across lists, so a renamed option keeps the value
 * of its former id where it can. */
static void share_value(HdLoader *loader, HdOption *option, const char *former)
{
    GHashTable *symbols = loader->program->symbols;
    gpointer value = g_hash_table_lookup(symbols, former);
    guint uses = 0;
    g_autoptr(GList) lists = g_hash_table_get_values(loader->program->choices);
    for (const GList *list = lists; list; list = list->next)
        uses += hd_choices_get(list->data, option->value) != NULL;
    if (value && uses == 1) {
        option->value = GPOINTER_TO_UINT(value);
        g_hash_table_insert(symbols, (char *)option->id, value);
    } else if (!value) {
        g_hash_table_insert(symbols, (char *)former, GUINT_TO_POINTER((guint)option->value));
    }
}

/* A house rule is named for its row. */
static void rename_cells(HdLoader *loader, const HdChoices *table, const HdOption *row, const char *former)
{
    for (guint i = 0; i < table->n_columns; i++) {
        HdField *cell = (HdField *)table->cells[(gsize)(row - table->options) * table->n_columns + i];
        g_autofree char *id = g_strjoin(".", table->id, former, table->columns[i].id, NULL);
        if (cell)
            remember(loader, &cell->former, id);
    }
}

static void rename_option(HdLoader *loader, const xmlNode *node, const char *of, const char *from,
                          const char *to)
{
    const HdChoices *choices = g_hash_table_lookup(loader->program->choices, of);
    HdOption *option = choices ? (HdOption *)hd_choices_find(choices, to) : NULL;
    const HdOption *holder = choices ? hd_choices_find(choices, from) : NULL;
    if (!option) {
        fail_missing(loader, node, choices ? to : of);
    } else if (!holder) {
        remember(loader, &option->former, from);
        share_value(loader, option, from);
        rename_cells(loader, choices, option, from);
    } else if (holder != option) {
        fail_in_use(loader, node, from);
    }
}

static const HdFields *fields_of(const HdLoader *loader, const char *of)
{
    for (guint owner = 0; owner < HD_OWNER_ITEM; owner++)
        if (g_str_equal(of, owners[owner]))
            return &loader->book->fields[owner];
    const HdList *list = g_hash_table_lookup(loader->program->lists, of);
    return list ? &list->fields : NULL;
}

static void rename_field(HdLoader *loader, const xmlNode *node, const char *of, const char *from,
                         const char *to)
{
    const HdFields *fields = fields_of(loader, of);
    HdField *field = fields ? (HdField *)hd_fields_find(fields, to) : NULL;
    const HdField *holder = fields ? hd_fields_find(fields, from) : NULL;
    if (!field)
        fail_missing(loader, node, fields ? to : of);
    else if (!holder)
        remember(loader, &field->former, from);
    else if (holder != field)
        fail_in_use(loader, node, from);
}

/* The latest first, so that each finds what it was renamed to by way of any later rename. */
void hd_load_renames(HdLoader *loader, const xmlNode *root, gboolean of_fields)
{
    for (xmlNode *node = xmlLastElementChild((xmlNode *)root); node && !loader->error;
         node = xmlPreviousElementSibling(node)) {
        if (!hd_xml_is(node, "renamed"))
            continue;
        hd_loader_need(loader, node, "part");
        guint part = hd_loader_word(loader, node, "part", "element option row field");
        hd_loader_allow(loader, node, part == ELEMENT ? "part from to" : "part of from to", "");
        const char *of = part == ELEMENT ? "elements" : hd_loader_need(loader, node, "of");
        const char *from = hd_loader_need(loader, node, "from");
        const char *to = hd_loader_need(loader, node, "to");
        if (!loader->error && of_fields == (part == FIELD))
            (of_fields ? rename_field : rename_option)(loader, node, of, from, to);
    }
}
