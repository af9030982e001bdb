/* Formatted text in the house style. */
#include "compose.h"

typedef struct {
    HdGalley *galley;
    HdTextStyle type;
    const char *label; /* to run in to the first paragraph; NULL once it is set */
} Setter;

/* NULL for text without any. */
static char *emphasis_of(const HdProse *block, HdEmphasis throughout)
{
    static const HdEmphasis of_span[] = {[HD_SPAN_BOLD] = HD_EMPHASIS_BOLD,
                                         [HD_SPAN_ITALIC] = HD_EMPHASIS_ITALIC,
                                         [HD_SPAN_CODE] = HD_EMPHASIS_CODE,
                                         [HD_SPAN_LINK] = HD_EMPHASIS_UNDERLINE};
    if (block->spans->len == 0 && !throughout)
        return NULL;
    char *emphasis = g_strnfill(strlen(block->text), (char)(HD_EMPHASIS_NONE | throughout));
    for (guint i = 0; i < block->spans->len; i++) {
        const HdSpan *span = &g_array_index(block->spans, HdSpan, i);
        for (guint at = span->start; at < span->end; at++)
            emphasis[at] = (char)(emphasis[at] | of_span[span->kind]);
    }
    return emphasis;
}

static guint set_text(Setter *setter, const HdProse *block, HdTextStyle type, HdEmphasis throughout)
{
    g_autofree char *emphasis = emphasis_of(block, throughout);
    HdCell cell = {type, g_steal_pointer(&setter->label),   block->text,
                   0,    hd_galley_measure(setter->galley), emphasis};
    return hd_galley_add_paragraph(setter->galley, &cell);
}

static void set_heading(Setter *setter, const HdProse *heading)
{
    HdTextStyle type = setter->type;
    type.size *= heading->level == 1 ? 1.18 : heading->level == 2 ? 1.08 : 1;
    type.colour = type.label_colour;
    hd_galley_space(setter->galley, 0.6);
    hd_galley_keep(setter->galley, set_text(setter, heading, type, HD_EMPHASIS_BOLD), TRUE);
}

static void set_children(Setter *setter, const HdProse *block);

/* Sets the children in from the side that they start at, while that leaves them room. Returns the margin. */
static HdBox set_indented(Setter *setter, const HdProse *block, double by, gboolean right_to_left)
{
    HdGalley *galley = setter->galley;
    double indent = galley->indent, width = galley->width;
    HdBox margin = {right_to_left ? width - by : indent, 0, by};
    if (hd_galley_measure(galley) < 2 * by + 4 * galley->size)
        margin.x += right_to_left ? by : -by;
    else if (right_to_left)
        galley->width -= by;
    else
        galley->indent += by;
    guint first = galley->slabs->len;
    set_children(setter, block);
    if (galley->slabs->len == first)
        hd_galley_add(galley, 1.18 * setter->type.size);
    galley->indent = indent;
    galley->width = width;
    return margin;
}

static void set_list(Setter *setter, const HdProse *list)
{
    HdGalley *galley = setter->galley;
    HdTextStyle type = {HD_FACE_ROMAN, setter->type.size, setter->type.label_colour};
    double gap = 0.4 * type.size;
    double widest = hd_text_style_width(type, hd_prose_child(list, list->children->len - 1)->text);
    for (guint i = 0; i < list->children->len; i++) {
        const HdProse *item = hd_prose_child(list, i);
        guint first = galley->slabs->len;
        HdBox margin = set_indented(setter, item, widest + gap + 0.15 * type.size, list->right_to_left);
        double x = list->right_to_left
                       ? margin.x + gap
                       : margin.x + margin.width - gap - hd_text_style_width(type, item->text);
        hd_marks_add_text(hd_galley_slab(galley, first)->marks, (HdBox){x, 0, 2 * margin.width}, type,
                          item->text);
    }
}

static void set_quote(Setter *setter, const HdProse *quote)
{
    HdGalley *galley = setter->galley;
    guint first = galley->slabs->len;
    HdBox margin = set_indented(setter, quote, 0.9 * galley->size, quote->right_to_left);
    for (guint i = first; i < galley->slabs->len; i++) {
        HdSlab *slab = hd_galley_slab(galley, i);
        hd_marks_add(slab->marks, HD_MARK_RULE, (HdBox){margin.x + margin.width / 2, 0, 0, slab->height},
                     galley->inks.ornament, 0.8);
    }
}

static void set_table(Setter *setter, const HdProse *table)
{
    guint n_rows = table->children->len, columns = hd_prose_child(table, 0)->children->len;
    /* Columns a letter or two wide could not be read. */
    if (columns * 2.2 * setter->type.size > hd_galley_measure(setter->galley)) {
        g_autofree char *plain = hd_prose_to_plain(table);
        hd_galley_add_text(setter->galley, setter->type, NULL, plain);
        return;
    }
    g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
    g_autofree HdTableRow *rows = g_new0(HdTableRow, n_rows);
    for (guint i = 0; i < n_rows; i++) {
        const HdProse *row = hd_prose_child(table, i);
        rows[i] = (HdTableRow){g_new0(HdCell, columns), MIN(columns, row->children->len), .heads = i == 0};
        g_ptr_array_add(owned, rows[i].cells);
        for (guint j = 0; j < rows[i].n_cells; j++) {
            const HdProse *cell = hd_prose_child(row, table->right_to_left ? rows[i].n_cells - 1 - j : j);
            HdTextStyle type = setter->type;
            type.face = i == 0 ? HD_FACE_CAPS : type.face;
            type.colour = i == 0 ? type.label_colour : type.colour;
            type.align = cell->right_to_left == table->right_to_left ? cell->align : 1 - cell->align;
            char *emphasis = emphasis_of(cell, 0);
            g_ptr_array_add(owned, emphasis);
            rows[i].cells[j] = (HdCell){type, NULL, cell->text, .emphasis = emphasis};
        }
    }
    hd_compose_rows(setter->galley, rows, n_rows, columns);
}

static void set_block(Setter *setter, const HdProse *block)
{
    HdGalley *galley = setter->galley;
    if (setter->label && (block->kind != HD_PROSE_PARAGRAPH || block->right_to_left))
        hd_galley_keep(galley,
                       hd_galley_add_text(galley, setter->type, g_steal_pointer(&setter->label), NULL), TRUE);
    if (block->kind == HD_PROSE_HEADING)
        set_heading(setter, block);
    else if (block->kind == HD_PROSE_LIST)
        set_list(setter, block);
    else if (block->kind == HD_PROSE_QUOTE)
        set_quote(setter, block);
    else if (block->kind == HD_PROSE_TABLE)
        set_table(setter, block);
    else if (block->kind == HD_PROSE_RULE)
        hd_galley_add_rule(galley, 0.4);
    else
        set_text(setter, block, setter->type, block->kind == HD_PROSE_CODE ? HD_EMPHASIS_CODE : 0);
}

static void set_children(Setter *setter, const HdProse *block)
{
    for (guint i = 0; i < block->children->len; i++) {
        const HdProse *child = hd_prose_child(block, i);
        gboolean is_close = i == 0 || hd_prose_child(block, i - 1)->kind == HD_PROSE_HEADING ||
                            (block->kind == HD_PROSE_ITEM && child->kind == HD_PROSE_LIST);
        hd_galley_space(setter->galley, is_close ? 0 : child->kind == HD_PROSE_LIST ? 0.25 : 0.45);
        set_block(setter, child);
    }
}

void hd_compose_formatted(HdGalley *galley, HdTextStyle type, const char *label, const HdProse *prose)
{
    set_children(&(Setter){galley, type, label}, prose);
}
