#include "compose.h"

#include <glib/gi18n-lib.h>

/* Under this size a spool's texture is lost, and a plain mark serves. */
#define LEAST_FOR_SPOOLS 9.0

static HdType coloured(HdType type, HdColour colour, double align)
{
    type.colour = colour;
    type.align = align;
    return type;
}

void hd_compose_heading(HdGalley *galley, const char *title, const char *headline)
{
    double measure = hd_galley_measure(galley);
    HdType value = coloured(hd_galley_type(galley, HD_FACE_ROMAN, 1.05), galley->inks.text, HD_ALIGN_END);
    double width = headline ? MIN(hd_type_width(value, headline) + galley->size, 0.62 * measure) : 0;
    HdCell cells[] = {
        {coloured(hd_galley_type(galley, HD_FACE_CAPS, 1.15), galley->inks.accent, 0), NULL, title, 0,
         measure - width},
        {value, NULL, headline, measure - width, width},
    };
    hd_galley_space(galley, 1.1);
    guint first = hd_galley_add_row(galley, cells, G_N_ELEMENTS(cells));
    hd_galley_add_rule(galley, 0.5);
    hd_galley_keep(galley, first, TRUE);
    hd_galley_space(galley, 0.35);
}

static void compose_element(HdGalley *galley, const HdLine *line)
{
    double size = galley->size;
    gboolean has_spool = size >= LEAST_FOR_SPOOLS;
    double side = (has_spool ? 1.2 : 0.72) * size, indent = side + 0.35 * size;
    if (has_spool)
        hd_galley_space(galley, 0.14);
    galley->indent += indent;
    guint first =
        hd_galley_add_text(galley, hd_galley_type(galley, HD_FACE_ROMAN, 1), line->label, line->text);
    galley->indent -= indent;

    HdBox box = {galley->indent, 0.63 * size - side / 2, side, side};
    HdColour colour = galley->inks.theme == HD_THEME_LOW_INK ? galley->inks.ornament
                                                             : hd_colour_from_rgb(line->element->colour);
    GArray *marks = hd_galley_slab(galley, first)->marks;
    if (has_spool) {
        hd_marks_add(marks, HD_MARK_SPOOL, box, colour, 0)->element = line->element;
        hd_galley_space(galley, 0.14);
        return;
    }
    hd_marks_add(marks, HD_MARK_LOZENGE, box, hd_colour_mix(colour, galley->inks.text, 0.6), 0);
    hd_marks_add(marks, HD_MARK_LOZENGE, hd_box_inset(box, 0.55), colour, 0);
}

static void compose_text(HdGalley *galley, const char *label, const char *text)
{
    HdType type = hd_galley_type(galley, HD_FACE_ROMAN, 1);
    type.hang = label ? 0.8 * galley->size : 0;
    guint first = hd_galley_add_text(galley, type, label, text);
    if (!text)
        hd_galley_keep(galley, first, TRUE);
    hd_galley_space(galley, galley->size >= LEAST_FOR_SPOOLS ? 0.14 : 0);
}

static void compose_bars(HdGalley *galley, const HdLine *line)
{
    gboolean is_chart = line->kind == HD_LINE_CHART;
    HdBox box = {galley->indent, 0, hd_galley_measure(galley), (is_chart ? 6.4 : 0.6) * galley->size};
    hd_galley_space(galley, 0.4);
    HdSlab *slab = hd_galley_add(galley, box.height);
    slab->keeps = !is_chart;
    hd_marks_add(slab->marks, is_chart ? HD_MARK_HISTOGRAM : HD_MARK_SHARES, box, galley->inks.text,
                 0.85 * galley->size)
        ->bars = line->bars;
    hd_galley_space(galley, 0.3);
}

static HdType cell_type(const HdGalley *galley, const HdLine *line, guint column, gboolean spans)
{
    gboolean heads = line->kind == HD_LINE_HEAD;
    HdType type = hd_galley_type(galley, heads ? HD_FACE_CAPS : spans ? HD_FACE_ITALIC : HD_FACE_ROMAN, 0.95);
    return coloured(type, heads || line->stressed ? galley->inks.accent : galley->inks.text,
                    column > 0 ? HD_ALIGN_CENTRE : HD_ALIGN_START);
}

/* Columns share what is spare; when there is too little, the widest give way first. */
static void fit_columns(double *widths, guint n, double measure)
{
    double low = 0, high = measure, total = 0;
    for (int i = 0; i < 20; i++) {
        double cap = (low + high) / 2, sum = 0;
        for (guint j = 0; j < n; j++)
            sum += MIN(widths[j], cap);
        *(sum > measure ? &high : &low) = cap;
    }
    for (guint j = 0; j < n; j++) {
        widths[j] = MIN(widths[j], low);
        total += widths[j];
    }
    for (guint j = 0; j < n; j++)
        widths[j] += (measure - total) / n;
}

static double *column_widths(const HdGalley *galley, HdLine *const *lines, guint n_lines, guint columns)
{
    double *widths = g_new0(double, columns);
    for (guint i = 0; i < n_lines; i++) {
        guint n = g_strv_length(lines[i]->cells);
        for (guint j = 0; j + (n < columns) < n; j++) {
            double width = hd_type_width(cell_type(galley, lines[i], j, FALSE), lines[i]->cells[j]);
            widths[j] = MAX(widths[j], width + 0.62 * galley->size);
        }
    }
    fit_columns(widths, columns, hd_galley_measure(galley));
    return widths;
}

/* A band behind the row or, where ink is spared, a hairline under it. */
static void stripe(HdGalley *galley, guint first, gboolean shaded)
{
    double pad = 0.09 * galley->size, height = hd_galley_height(galley, first);
    GArray *marks = hd_galley_slab(galley, first)->marks;
    HdBox box = {galley->indent, -pad, hd_galley_measure(galley), height + 2 * pad};
    /* A row too tall to be sure of one frame goes without. */
    if (height > 8 * galley->size)
        return;
    if (galley->inks.theme == HD_THEME_LOW_INK)
        hd_marks_add(marks, HD_MARK_DOTS, (HdBox){box.x, height + pad, box.width, 0}, galley->inks.ornament,
                     0.5);
    else if (shaded)
        g_array_prepend_val(marks, ((HdMark){HD_MARK_FILL, box, galley->inks.tint}));
}

static void compose_table(HdGalley *galley, HdLine *const *lines, guint n_lines, guint columns)
{
    g_autofree double *widths = column_widths(galley, lines, n_lines, columns);
    g_autofree HdCell *cells = g_new0(HdCell, columns);
    double pad = 0.3 * galley->size;
    hd_galley_space(galley, 0.3);
    for (guint i = 0; i < n_lines; i++) {
        guint n = g_strv_length(lines[i]->cells);
        double x = 0;
        for (guint j = 0; j < n; j++) {
            gboolean spans = j + 1 == n && n < columns;
            double width = spans ? hd_galley_measure(galley) - x : widths[j];
            cells[j] = (HdCell){cell_type(galley, lines[i], j, spans), NULL, lines[i]->cells[j], x + pad,
                                width - 2 * pad};
            x += width;
        }
        guint first = hd_galley_add_row(galley, cells, n);
        hd_galley_slab(galley, first)->anchor = lines[i]->weave;
        stripe(galley, first, i % 2 == 1);
        /* A short table is not divided. */
        if (i + 1 < n_lines && (i == 0 || n_lines <= 13))
            hd_galley_keep(galley, first, TRUE);
        hd_galley_space(galley, 0.18);
    }
    hd_galley_space(galley, 0.35);
}

void hd_compose_lines(HdGalley *galley, const HdPassage *passage)
{
    HdLine *const *lines = (HdLine *const *)passage->lines->pdata;
    for (guint i = 0; i < passage->lines->len;) {
        guint columns, rows = hd_passage_table(passage, i, &columns);
        if (rows > 0)
            compose_table(galley, lines + i, rows, columns);
        else if (lines[i]->bars)
            compose_bars(galley, lines[i]);
        else if (lines[i]->element)
            compose_element(galley, lines[i]);
        else
            compose_text(galley, lines[i]->label, lines[i]->text);
        i += MAX(rows, 1);
    }
}

void hd_compose_passage(HdGalley *galley, const HdPassage *passage)
{
    if (!passage || (passage->lines->len == 0 && !passage->headline))
        return;
    hd_compose_heading(galley, passage->title, passage->headline);
    if (passage->lines->len == 0)
        hd_galley_slab(galley, galley->slabs->len - 1)->keeps = FALSE;
    hd_compose_lines(galley, passage);
}

void hd_compose_passages(HdGalley *galley, const GPtrArray *passages)
{
    for (guint i = 0; i < passages->len; i++)
        hd_compose_passage(galley, passages->pdata[i]);
}

void hd_compose_name(HdGalley *galley, const HdEntry *entry, double scale, double align)
{
    const HdLook *look = entry->look;
    double measure = hd_galley_measure(galley);
    HdType type = coloured(hd_galley_type(galley, HD_FACE_ROMAN, scale), galley->inks.accent, align);
    gboolean is_long = g_utf8_strlen(look->name, -1) > 70;
    type = hd_type_fit(type, look->name, measure, (is_long ? 0.55 : 0.75) * type.size);
    guint first = hd_galley_add_text(galley, type, NULL, look->name);
    if (look->line) {
        type = coloured(hd_galley_type(galley, HD_FACE_ITALIC, 0.9 + 0.1 * scale), galley->inks.soft, align);
        hd_galley_add_text(galley, type, NULL, look->line);
    }
    hd_galley_keep(galley, first, TRUE);
}

void hd_compose_stats(HdGalley *galley, const HdEntry *entry, double scale)
{
    guint n = entry->stats->len, first = galley->slabs->len;
    if (n == 0)
        return;
    g_autofree HdCell *cells = g_new0(HdCell, (gsize)2 * n);
    double width = hd_galley_measure(galley) / n;
    for (guint i = 0; i < n; i++) {
        const HdPassage *stat = entry->stats->pdata[i];
        HdType title =
            coloured(hd_galley_type(galley, HD_FACE_CAPS, 0.9), galley->inks.accent, HD_ALIGN_CENTRE);
        HdType value =
            coloured(hd_galley_type(galley, HD_FACE_ROMAN, scale), galley->inks.text, HD_ALIGN_CENTRE);
        value = hd_type_fit(value, stat->headline, width - 4, galley->size);
        cells[i] = (HdCell){title, NULL, stat->title, i * width + 2, width - 4};
        cells[n + i] = (HdCell){value, NULL, stat->headline, i * width + 2, width - 4};
    }
    hd_galley_add_rule(galley, 0.5);
    hd_galley_space(galley, 0.12 * scale);
    hd_galley_add_row(galley, cells, n);
    hd_galley_add_row(galley, cells + n, n);
    hd_galley_space(galley, 0.12 * scale);
    hd_galley_add_rule(galley, 0.5);
    hd_galley_keep(galley, first, FALSE);

    double height = hd_galley_height(galley, first);
    for (guint i = 1; i < n; i++)
        hd_marks_add(hd_galley_slab(galley, first)->marks, HD_MARK_RULE,
                     (HdBox){galley->indent + i * width, 0.2 * height, 0, 0.6 * height},
                     galley->inks.ornament, 0.3);
}

/* The title runs in to the headline; without a headline the lines speak for themselves. */
static void compose_closely(HdGalley *galley, const HdPassage *passage)
{
    if (passage->headline)
        compose_text(galley, passage->title, passage->headline);
    hd_compose_lines(galley, passage);
}

void hd_compose_blocked(HdGalley *galley, const HdEntry *entry)
{
    if (entry->blocked)
        hd_galley_add_text(galley, hd_galley_type(galley, HD_FACE_ITALIC, 1), _("Out of reach"),
                           entry->blocked);
}

void hd_compose_workings(HdGalley *galley, const HdEntry *entry)
{
    hd_compose_lines(galley, entry->threads);
    hd_galley_space(galley, 0.3);
    if (entry->required)
        compose_closely(galley, entry->required);
    hd_compose_blocked(galley, entry);
    for (guint i = 0; i < entry->rolls->len; i++) {
        hd_galley_space(galley, 0.3);
        compose_closely(galley, entry->rolls->pdata[i]);
    }
}

void hd_compose_prose(HdGalley *galley, const HdEntry *entry)
{
    if (entry->description)
        hd_galley_add_text(galley, hd_galley_type(galley, HD_FACE_ROMAN, 1), NULL, entry->description);
    if (entry->secret) {
        HdType type = coloured(hd_galley_type(galley, HD_FACE_ITALIC, 1.03), galley->inks.secret, 0);
        type.label_colour = type.colour;
        hd_galley_space(galley, 0.4);
        hd_galley_add_text(galley, type, _("For the GM"), entry->secret);
    }
}
