/* Loading lists of options: the elements, <choices> and <table>. */
#include <glib/gi18n-lib.h>

#include "loader.h"
#include "outline.h"
#include "textures.h"

#define TONES "plain dim great good fair poor bad grave"

enum { MAX_OPTIONS = 200, MAX_COLUMNS = 16 };

static HdChoices *choices_new(HdLoader *loader, const char *id, guint capacity)
{
    HdChoices *choices = hd_program_new0(loader->program, HdChoices, 1);
    choices->id = choices->label = id;
    choices->options = hd_program_new0(loader->program, HdOption, capacity);
    g_hash_table_insert(loader->program->choices, (char *)id, choices);
    return choices;
}

void hd_load_tones(HdLoader *loader)
{
    g_auto(GStrv) ids = g_strsplit(TONES, " ", -1);
    HdChoices *tones = choices_new(loader, "tones", g_strv_length(ids));
    for (; ids[tones->n_options]; tones->n_options++) {
        const char *id = hd_program_string(loader->program, ids[tones->n_options]);
        tones->options[tones->n_options] = (HdOption){
            .id = id, .label = id, .value = hd_program_symbol(loader->program, id), .tone = tones->n_options};
    }
    loader->tones = tones;
}

static guint count_children(HdLoader *loader, const xmlNode *parent, const char *name, guint most)
{
    guint count = 0;
    HD_FOR_CHILDREN (loader, child, parent)
        if (hd_xml_is(child, name) && ++count > most)
            hd_loader_fail(loader, child, _("there are too many <%s> here; the limit is %d"), name,
                           (int)most);
    return count;
}

/* One that cannot be read is drawn as a ring. */
static const char *load_outline(HdLoader *loader, const xmlNode *node)
{
    const char *outline = hd_loader_get(loader, node, "outline");
    g_autoptr(GError) error = NULL;
    if (!outline || hd_outline_parse(outline, NULL, &error))
        return outline;
    if (!loader->rules->flaws)
        loader->rules->flaws = hd_program_array(loader->program, sizeof(HdFlaw));
    HdFlaw flaw = {hd_xml_line(node), hd_program_string(loader->program, error->message)};
    g_array_append_val(loader->rules->flaws, flaw);
    return NULL;
}

HdChoices *hd_load_options(HdLoader *loader, const xmlNode *parent, const char *id, const char *option)
{
    guint count = count_children(loader, parent, option, MAX_OPTIONS);
    HdChoices *choices = choices_new(loader, id, count);
    if (count == 0)
        hd_loader_fail(loader, parent, _("<%s> needs at least one <%s>"), parent->name, option);
    HD_FOR_CHILDREN (loader, child, parent) {
        if (!hd_xml_is(child, option))
            continue;
        const char *own_id = hd_loader_id(loader, child, FALSE);
        if (hd_choices_find(choices, own_id))
            hd_loader_fail(loader, child, _("the id “%s” is taken; each must be used once"), own_id);
        choices->options[choices->n_options++] = (HdOption){
            .id = own_id,
            .label = hd_loader_need(loader, child, "label"),
            .meaning = hd_loader_content(loader, child),
            .value = hd_program_symbol(loader->program, own_id),
            .tone = hd_loader_word(loader, child, "tone", TONES),
            .outline = load_outline(loader, child),
        };
    }
    return choices;
}

void hd_load_elements(HdLoader *loader, const xmlNode *root)
{
    count_children(loader, root, "element", HD_MAX_ELEMENTS);
    HdChoices *elements = hd_load_options(loader, root, "elements", "element");
    HdOption *element = elements->options;
    g_autofree char *textures = g_strjoinv(" ", (char **)hd_texture_ids);
    HD_FOR_CHILDREN (loader, child, root) {
        if (!hd_xml_is(child, "element") ||
            !hd_loader_allow(loader, child, "id label colour texture group", ""))
            continue;
        const char *colour = hd_loader_need(loader, child, "colour");
        guint64 rgb = 0;
        if (strlen(colour) != 7 || *colour != '#' ||
            !g_ascii_string_to_unsigned(colour + 1, 16, 0, 0xffffff, &rgb, NULL))
            hd_loader_fail(loader, child, _("colour is “%s”, but must be written like #e8552b"), colour);
        element->colour = (guint32)rgb;
        element->texture = hd_loader_need(loader, child, "texture");
        hd_loader_word(loader, child, "texture", textures);
        element->group = hd_loader_get(loader, child, "group");
        element++;
    }
    loader->book->elements = loader->program->elements = elements;
}

/* A cell is a house rule, named for its table, its row and its column. */
static const HdField *load_cell(HdLoader *loader, const HdChoices *table, const HdOption *row,
                                const xmlNode *row_node, const HdField *column)
{
    HdField *cell = hd_program_new0(loader->program, HdField, 1);
    g_autofree char *id = g_strjoin(".", table->id, row->id, column->id, NULL);
    *cell = *column;
    cell->id = hd_program_string(loader->program, id);
    cell->table = table;
    cell->group = row->label;
    const char *text = hd_xml_get(row_node, column->id);
    g_autoptr(GError) error = NULL;
    if (column->kind == HD_KIND_NUMBER)
        cell->fallback = hd_loader_number(loader, row_node, column->id, NAN);
    else if (text && !hd_field_parse(cell, text, &cell->fallback, &error))
        hd_loader_fail(loader, row_node, "%s", error->message);
    hd_load_add_field(loader, row_node, cell, loader->fields[HD_OWNER_HOUSE]);
    return cell;
}

static HdField load_column(HdLoader *loader, const xmlNode *node, const char *id, const char *label)
{
    return (HdField){.id = id,
                     .label = label,
                     .kind =
                         hd_loader_word(loader, node, "kind", "number text") ? HD_KIND_TEXT : HD_KIND_NUMBER,
                     .unit = hd_loader_get(loader, node, "unit"),
                     .min = hd_loader_number(loader, node, "min", -1000000),
                     .max = hd_loader_number(loader, node, "max", 1000000),
                     .step = hd_loader_number(loader, node, "step", 1)};
}

static void load_rows(HdLoader *loader, const xmlNode *node, HdChoices *table, const HdField *columns)
{
    g_autoptr(GString) attributes = g_string_new("id label tone outline");
    for (guint i = 0; i < table->n_columns; i++)
        g_string_append_printf(attributes, " %s", columns[i].id);
    table->cells =
        hd_program_new0(loader->program, const HdField *, (gsize)table->n_options * table->n_columns);
    const HdField **cell = table->cells;
    guint row = 0;
    HD_FOR_CHILDREN (loader, child, node) {
        if (!hd_xml_is(child, "row") || !hd_loader_allow(loader, child, attributes->str, ""))
            continue;
        gboolean open = table->banded && row + 1 == table->n_options;
        if (open && hd_xml_get(child, "up_to"))
            hd_loader_fail(loader, child, _("the last row takes all that is left, so it has no up_to"));
        for (guint i = open; i < table->n_columns; i++)
            cell[i] = load_cell(loader, table, &table->options[row], child, &columns[i]);
        if (table->banded && row > 0 && !open && cell[0]->fallback <= (cell - table->n_columns)[0]->fallback)
            hd_loader_fail(loader, child, _("up_to must rise from each row to the next"));
        cell += table->n_columns;
        row++;
    }
}

static void load_table(HdLoader *loader, const xmlNode *node, HdChoices *table)
{
    HdField columns[MAX_COLUMNS + 1];
    count_children(loader, node, "column", MAX_COLUMNS);
    count_children(loader, node, "bands", 1);
    HD_FOR_CHILDREN (loader, child, node) {
        if (hd_xml_is(child, "bands") && hd_loader_allow(loader, child, "label unit min max step", "")) {
            table->banded = TRUE;
            columns[table->n_columns++] =
                load_column(loader, child, "up_to", hd_loader_need(loader, child, "label"));
        }
    }
    HD_FOR_CHILDREN (loader, child, node)
        if (hd_xml_is(child, "column") &&
            hd_loader_allow(loader, child, "id label kind unit min max step", ""))
            columns[table->n_columns++] = load_column(loader, child, hd_loader_id(loader, child, TRUE),
                                                      hd_loader_need(loader, child, "label"));
    if (table->n_columns == 0)
        hd_loader_fail(loader, node, _("<%s> needs at least one <%s>"), node->name, "column");

    table->columns = hd_program_new0(loader->program, HdColumn, table->n_columns);
    for (guint i = 0; i < table->n_columns; i++)
        table->columns[i] = (HdColumn){columns[i].id, columns[i].label, columns[i].kind};
    load_rows(loader, node, table, columns);
    g_ptr_array_add(loader->book->tables, table);
}

void hd_load_choices(HdLoader *loader, const xmlNode *node)
{
    gboolean is_table = hd_xml_is(node, "table");
    const char *id = hd_loader_id(loader, node, TRUE);
    if (!hd_loader_allow(loader, node, "id label help", is_table ? "bands column row" : "option") ||
        !hd_loader_claim(loader, node, id))
        return;
    HdChoices *choices = hd_load_options(loader, node, id, is_table ? "row" : "option");
    choices->label = hd_loader_need(loader, node, "label");
    choices->help = hd_loader_get(loader, node, "help");
    if (is_table) {
        load_table(loader, node, choices);
        return;
    }
    HD_FOR_CHILDREN (loader, child, node)
        hd_loader_allow(loader, child, "id label tone outline", "");
}
