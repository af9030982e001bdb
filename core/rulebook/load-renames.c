/* Loading <renamed>. A part keeps its former ids and still answers to them, so the grimoires,
 * examples and inherited formulas that use one follow by themselves. */
#include <glib/gi18n-lib.h>

#include "renames.h"

/* In the order in which they are declared. */
#define PARTS "element outcome option row column choices table field list figure roll function wording"
enum { ELEMENT, OUTCOME, OPTION, ROW, COLUMN, CHOICES, TABLE, FIELD, LIST, FIGURE, ROLL, FUNCTION, WORDING };

enum { MOST_CELL_NAMES = 64 };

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
    g_autoptr(GList) ids = g_hash_table_get_keys(loader->program->choices);
    for (const GList *id = ids; id; id = id->next) {
        const HdChoices *choices = g_hash_table_lookup(loader->program->choices, id->data);
        uses += g_str_equal(choices->id, id->data) && hd_choices_get(choices, option->value) != NULL;
    }
    if (value && uses == 1) {
        option->value = GPOINTER_TO_UINT(value);
        g_hash_table_insert(symbols, (char *)option->id, value);
    } else if (!value) {
        g_hash_table_insert(symbols, (char *)former, GUINT_TO_POINTER((guint)option->value));
    }
}

/* A cell is a house rule named table.row.column, and answers to every mixture of their former ids. */
static void rename_cells(HdLoader *loader, const HdChoices *table, guint segment, const char *present,
                         const char *former)
{
    for (gsize i = 0; i < (gsize)table->n_options * table->n_columns; i++) {
        HdField *cell = (HdField *)table->cells[i];
        HdFormerId own = {cell ? cell->id : NULL, cell ? cell->former : NULL};
        guint n = 0;
        for (const HdFormerId *name = cell ? &own : NULL; name && n++ < MOST_CELL_NAMES; name = name->next) {
            g_auto(GStrv) segments = g_strsplit(name->id, ".", 3);
            if (!g_str_equal(segments[segment], present))
                continue;
            g_free(segments[segment]);
            segments[segment] = g_strdup(former);
            g_autofree char *id = g_strjoinv(".", segments);
            remember(loader, &cell->former, id);
        }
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
        rename_cells(loader, choices, 1, option->id, from);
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

/* Has `from` stand for the same part among `names`. Gives that if it did not yet, else NULL. */
static gpointer rename_name(HdLoader *loader, const xmlNode *node, GHashTable *names, const char *from,
                            const char *to)
{
    gpointer part = g_hash_table_lookup(names, to), holder = g_hash_table_lookup(names, from);
    if (!part)
        fail_missing(loader, node, to);
    else if (holder && holder != part)
        fail_in_use(loader, node, from);
    else if (!holder && hd_loader_claim(loader, node, from))
        g_hash_table_insert(names, (char *)from, part);
    return holder || loader->error ? NULL : part;
}

static void rename_column(HdLoader *loader, const xmlNode *node, const char *of, const char *from,
                          const char *to)
{
    const HdChoices *table = g_hash_table_lookup(loader->program->choices, of);
    const HdFields cells = {loader->fields[HD_OWNER_HOUSE]->len,
                            (HdField **)loader->fields[HD_OWNER_HOUSE]->pdata};
    g_autofree char *new_id = table ? g_strjoin(".", table->id, table->options[0].id, to, NULL) : NULL;
    g_autofree char *old_id = table ? g_strjoin(".", table->id, table->options[0].id, from, NULL) : NULL;
    const HdField *cell = table ? hd_fields_find(&cells, new_id) : NULL;
    const HdField *holder = table ? hd_fields_find(&cells, old_id) : NULL;
    if (!cell)
        fail_missing(loader, node, table ? to : of);
    else if (!holder)
        rename_cells(loader, table, 2, strrchr(cell->id, '.') + 1, from);
    else if (holder != cell)
        fail_in_use(loader, node, from);
}

static void load_rename(HdLoader *loader, const xmlNode *node, guint part)
{
    HdProgram *program = loader->program;
    gboolean is_inner = part == OPTION || part == ROW || part == COLUMN || part == FIELD;
    hd_loader_allow(loader, node, is_inner ? "part of from to" : "part from to", "");
    const char *of = is_inner          ? hd_loader_need(loader, node, "of")
                     : part == ELEMENT ? "elements"
                                       : "outcomes";
    const char *from = hd_loader_need(loader, node, "from");
    const char *to = hd_loader_need(loader, node, "to");
    if (loader->error || part == WORDING)
        return;
    if (part <= ROW) {
        rename_option(loader, node, of, from, to);
    } else if (is_inner) {
        (part == FIELD ? rename_field : rename_column)(loader, node, of, from, to);
    } else if (part == CHOICES || part == TABLE) {
        const HdChoices *table = rename_name(loader, node, program->choices, from, to);
        if (table)
            rename_cells(loader, table, 0, table->id, from);
    } else {
        rename_name(loader, node,
                    part == LIST       ? program->lists
                    : part == FUNCTION ? program->functions
                                       : program->figures,
                    from, to);
    }
}

/* The latest first, so that each finds what it was renamed to by way of any later rename. */
static void load_renames(HdLoader *loader, const xmlNode *root, guint first, guint last)
{
    for (xmlNode *node = xmlLastElementChild((xmlNode *)root); node && !loader->error;
         node = xmlPreviousElementSibling(node)) {
        if (!hd_xml_is(node, "renamed"))
            continue;
        hd_loader_need(loader, node, "part");
        guint part = hd_loader_word(loader, node, "part", PARTS);
        if (!loader->error && part >= first && part <= last)
            load_rename(loader, node, part);
    }
}

void hd_load_renames(HdLoader *loader, const xmlNode *root, gboolean of_fields)
{
    load_renames(loader, root, of_fields ? FIELD : ELEMENT, of_fields ? LIST : TABLE);
}

void hd_load_figure_renames(HdLoader *loader, const xmlNode *root)
{
    load_renames(loader, root, FIGURE, WORDING);
}

void hd_load_wording_renames(HdLoader *loader, const xmlNode *root)
{
    GPtrArray *wordings = loader->program->wordings;
    const HdWording *wording = wordings->pdata[wordings->len - 1];
    const char *id = wording->id;
    for (xmlNode *node = xmlLastElementChild((xmlNode *)root); node; node = xmlPreviousElementSibling(node)) {
        if (!hd_xml_is(node, "renamed") || g_strcmp0(hd_xml_get(node, "part"), "wording") != 0 ||
            g_strcmp0(hd_xml_get(node, "to"), id) != 0)
            continue;
        HdWording *former = hd_program_new0(loader->program, HdWording, 1);
        *former = *wording;
        former->id = id = hd_loader_need(loader, node, "from");
        g_ptr_array_add(wordings, former);
    }
}
