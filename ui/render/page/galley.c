#include "galley.h"

static void slab_clear(HdSlab *slab)
{
    g_array_unref(slab->marks);
}

HdGalley *hd_galley_new(HdInks inks, double width, double size)
{
    HdGalley *galley = g_new(HdGalley, 1);
    *galley = (HdGalley){inks, width, size, .slabs = g_array_new(FALSE, FALSE, sizeof(HdSlab))};
    g_array_set_clear_func(galley->slabs, (GDestroyNotify)slab_clear);
    return galley;
}

void hd_galley_free(HdGalley *galley)
{
    g_array_unref(galley->slabs);
    g_free(galley);
}

HdTextStyle hd_galley_type(const HdGalley *galley, HdTypeface face, double scale)
{
    return (HdTextStyle){face, galley->size * scale, galley->inks.text, .label_colour = galley->inks.accent};
}

double hd_galley_measure(const HdGalley *galley)
{
    return galley->width - galley->indent;
}

void hd_galley_space(HdGalley *galley, double ems)
{
    galley->space = MAX(galley->space, ems * galley->size);
}

HdSlab *hd_galley_slab(const HdGalley *galley, guint position)
{
    return &g_array_index(galley->slabs, HdSlab, position);
}

HdSlab *hd_galley_add(HdGalley *galley, double height)
{
    HdSlab slab = {hd_marks_new(), galley->space, height};
    galley->space = 0;
    g_array_append_val(galley->slabs, slab);
    return hd_galley_slab(galley, galley->slabs->len - 1);
}

/* One slab for the `n`th line of every cell that has so many, on a common baseline. */
static void add_nth_lines(HdGalley *galley, const HdCell *cells, const GPtrArray *broken, guint n)
{
    double ascent = 0, descent = 0;
    for (guint i = 0; i < broken->len; i++) {
        const GArray *lines = broken->pdata[i];
        if (n < lines->len) {
            ascent = MAX(ascent, g_array_index(lines, HdTextLine, n).ascent);
            descent = MAX(descent, g_array_index(lines, HdTextLine, n).descent);
        }
    }
    HdSlab *slab = hd_galley_add(galley, ascent + descent);
    for (guint i = 0; i < broken->len; i++) {
        const GArray *lines = broken->pdata[i];
        if (n < lines->len)
            hd_marks_add_line(slab->marks, &g_array_index(lines, HdTextLine, n), galley->indent + cells[i].x,
                              ascent);
    }
}

static guint add_cells(HdGalley *galley, const HdCell *cells, guint n_cells)
{
    guint first = galley->slabs->len, most = 1;
    g_autoptr(GPtrArray) broken = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < n_cells; i++) {
        GArray *lines = hd_text_style_break_emphasised(cells[i].type, cells[i].label, cells[i].text,
                                                       cells[i].emphasis, cells[i].width);
        most = MAX(most, lines->len);
        g_ptr_array_add(broken, lines);
    }
    for (guint n = 0; n < most; n++)
        add_nth_lines(galley, cells, broken, n);
    return first;
}

guint hd_galley_add_row(HdGalley *galley, const HdCell *cells, guint n_cells)
{
    guint first = add_cells(galley, cells, n_cells);
    hd_galley_keep(galley, first, FALSE);
    return first;
}

guint hd_galley_add_text(HdGalley *galley, HdTextStyle type, const char *label, const char *text)
{
    return hd_galley_add_paragraph(galley, &(HdCell){type, label, text, 0, hd_galley_measure(galley)});
}

guint hd_galley_add_paragraph(HdGalley *galley, const HdCell *cell)
{
    guint first = add_cells(galley, cell, 1);
    /* No first or last line is left alone in a frame. */
    if (galley->slabs->len - first > 1)
        hd_galley_slab(galley, first)->keeps = hd_galley_slab(galley, galley->slabs->len - 2)->keeps = TRUE;
    return first;
}

void hd_galley_add_rule(HdGalley *galley, double weight)
{
    hd_marks_add(hd_galley_add(galley, weight)->marks, HD_MARK_RULE,
                 (HdBox){galley->indent, weight / 2, hd_galley_measure(galley), 0}, galley->inks.ornament,
                 weight);
}

void hd_galley_add_flourish(HdGalley *galley, double share_of_width)
{
    double height = 0.56 * galley->size, measure = hd_galley_measure(galley);
    HdBox box = {galley->indent + measure * (1 - share_of_width) / 2, 0, measure * share_of_width, height};
    hd_marks_add_flourish(hd_galley_add(galley, height)->marks, box, galley->inks.ornament);
}

void hd_galley_keep(HdGalley *galley, guint first, gboolean with_next)
{
    for (guint i = first; i + !with_next < galley->slabs->len; i++)
        hd_galley_slab(galley, i)->keeps = TRUE;
}

double hd_galley_height(const HdGalley *galley, guint first)
{
    double height = 0;
    for (guint i = first; i < galley->slabs->len; i++)
        height += hd_galley_slab(galley, i)->height + (i > first ? hd_galley_slab(galley, i)->space : 0);
    return height;
}

gboolean hd_galley_is_poured(const HdGalley *galley)
{
    return galley->poured == galley->slabs->len;
}

/* The end of what goes into a frame: the last good place to break or, failing that, the last that fits. */
static guint find_break(const HdGalley *galley, double room)
{
    const double slack = 0.01;
    guint fits = galley->poured + 1, good = 0;
    double used = 0;
    for (guint i = galley->poured; i < galley->slabs->len; i++) {
        const HdSlab *slab = hd_galley_slab(galley, i);
        used += slab->height + (i > galley->poured ? slab->space : 0);
        if (used > room + slack)
            return good > 0 ? good : fits;
        fits = i + 1;
        if (!slab->keeps)
            good = fits;
    }
    return galley->slabs->len;
}

double hd_galley_pour(HdGalley *galley, GArray *marks, HdBox frame)
{
    guint first = galley->poured, end = find_break(galley, frame.height);
    double used = 0;
    for (guint i = first; i < end; i++) {
        const HdSlab *slab = hd_galley_slab(galley, i);
        used += i > first ? slab->space : 0;
        hd_marks_add_group(marks, slab->marks, frame.x, frame.y + used, 0);
        used += slab->height;
    }
    galley->poured = end;
    return used;
}

double hd_galley_place(HdGalley *galley, GArray *marks, double x, double y)
{
    return hd_galley_pour(galley, marks, (HdBox){x, y, galley->width, INFINITY});
}
