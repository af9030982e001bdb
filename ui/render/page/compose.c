#include "compose.h"

#include <glib/gi18n-lib.h>

/* Under this size a spool's texture is lost, and a plain mark serves. */
#define LEAST_FOR_SPOOLS 9.0

static HdTextStyle coloured(HdTextStyle type, HdColour colour, double align)
{
    type.colour = colour;
    type.align = align;
    return type;
}

void hd_compose_heading(HdGalley *galley, const char *title, const char *headline)
{
    double measure = hd_galley_measure(galley);
    HdTextStyle value =
        coloured(hd_galley_type(galley, HD_FACE_ROMAN, 1.05), galley->inks.text, HD_ALIGN_END);
    double width = headline ? MIN(hd_text_style_width(value, headline) + galley->size, 0.62 * measure) : 0;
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

static double element_side(const HdGalley *galley)
{
    return (galley->size >= LEAST_FOR_SPOOLS ? 1.2 : 0.72) * galley->size;
}

/* The room before a line's text for its element's mark. */
static double element_indent(const HdGalley *galley, const HdPassageLine *line)
{
    return line->element ? element_side(galley) + 0.35 * galley->size : 0;
}

static void mark_element(HdGalley *galley, guint slab, double x, const HdOption *element)
{
    double side = element_side(galley);
    HdBox box = {galley->indent + x, 0.63 * galley->size - side / 2, side, side};
    HdColour colour =
        galley->inks.theme == HD_THEME_LOW_INK ? galley->inks.ornament : hd_colour_from_rgb(element->colour);
    GArray *marks = hd_galley_slab(galley, slab)->marks;
    if (galley->size >= LEAST_FOR_SPOOLS) {
        hd_marks_add(marks, HD_MARK_SPOOL, box, colour, 0)->element = element;
        return;
    }
    hd_marks_add(marks, HD_MARK_LOZENGE, box, hd_colour_mix(colour, galley->inks.text, 0.6), 0);
    hd_marks_add(marks, HD_MARK_LOZENGE, hd_box_inset(box, 0.55), colour, 0);
}

static void compose_element(HdGalley *galley, const HdPassageLine *line)
{
    double space = galley->size >= LEAST_FOR_SPOOLS ? 0.14 : 0, indent = element_indent(galley, line);
    hd_galley_space(galley, space);
    galley->indent += indent;
    guint first =
        hd_galley_add_text(galley, hd_galley_type(galley, HD_FACE_ROMAN, 1), line->label, line->text);
    galley->indent -= indent;
    mark_element(galley, first, 0, line->element);
    hd_galley_space(galley, space);
}

static void compose_text(HdGalley *galley, const char *label, const char *text)
{
    HdTextStyle type = hd_galley_type(galley, HD_FACE_ROMAN, 1);
    type.hang = label ? 0.8 * galley->size : 0;
    guint first = hd_galley_add_text(galley, type, label, text);
    if (!text)
        hd_galley_keep(galley, first, TRUE);
    hd_galley_space(galley, galley->size >= LEAST_FOR_SPOOLS ? 0.14 : 0);
}

static void compose_bars(HdGalley *galley, const HdPassageLine *line)
{
    gboolean is_chart = line->kind == HD_LINE_CHART;
    HdBox box = {galley->indent, 0, hd_galley_measure(galley), (is_chart ? 6.4 : 0.6) * galley->size};
    hd_galley_space(galley, is_chart ? 0.7 : 0.4);
    HdSlab *slab = hd_galley_add(galley, box.height);
    slab->keeps = !is_chart;
    hd_marks_add(slab->marks, is_chart ? HD_MARK_HISTOGRAM : HD_MARK_SHARES, box, galley->inks.text,
                 0.85 * galley->size)
        ->bars = line->bars;
    hd_galley_space(galley, 0.3);
}

/* Values over their labels, in rows of equal cells. */
static void compose_scores(HdGalley *galley, char **scores)
{
    guint n = g_strv_length(scores) / 2, most = MAX(1, (guint)(hd_galley_measure(galley) / galley->size / 6));
    guint rows = (n + most - 1) / most, across = (n + rows - 1) / rows, first = galley->slabs->len;
    double width = hd_galley_measure(galley) / across;
    HdTextStyle value =
        coloured(hd_galley_type(galley, HD_FACE_ROMAN, 1.3), galley->inks.text, HD_ALIGN_CENTRE);
    HdTextStyle label =
        coloured(hd_galley_type(galley, HD_FACE_CAPS, 0.8), galley->inks.accent, HD_ALIGN_CENTRE);
    g_autofree HdCell *values = g_new0(HdCell, across);
    g_autofree HdCell *labels = g_new0(HdCell, across);
    for (guint start = 0; start < n; start += across) {
        guint count = MIN(across, n - start);
        for (guint i = 0; i < count; i++) {
            char **score = scores + (gsize)2 * (start + i);
            double x = (i + (across - count) / 2.0) * width + 1;
            labels[i] = (HdCell){hd_text_style_fit(label, score[0], width - 2, 0.85 * label.size), NULL,
                                 score[0], x, width - 2};
            values[i] = (HdCell){value, NULL, score[1], x, width - 2};
        }
        hd_galley_space(galley, 0.5);
        hd_galley_add_row(galley, values, count);
        hd_galley_add_row(galley, labels, count);
    }
    hd_galley_keep(galley, first, FALSE);
    hd_galley_space(galley, 0.8);
}

/* Sets the line at `position`, or the table that starts there. Returns how many lines that took. */
static guint compose_line(HdGalley *galley, const HdPassage *passage, guint position)
{
    HdPassageLine *const *lines = (HdPassageLine *const *)passage->lines->pdata + position;
    guint columns, rows = hd_passage_table(passage, position, &columns);
    if (rows > 0)
        hd_compose_table(galley, lines, rows, columns);
    else if (lines[0]->prose)
        hd_compose_formatted(galley, hd_galley_type(galley, HD_FACE_ROMAN, 1), NULL, lines[0]->prose);
    else if (lines[0]->scores)
        compose_scores(galley, lines[0]->scores);
    else if (lines[0]->bars)
        compose_bars(galley, lines[0]);
    else if (lines[0]->element)
        compose_element(galley, lines[0]);
    else
        compose_text(galley, lines[0]->label, lines[0]->text);
    return MAX(rows, 1);
}

void hd_compose_lines(HdGalley *galley, const HdPassage *passage)
{
    for (guint i = 0; i < passage->lines->len;)
        i += compose_line(galley, passage, i);
}

/* Sets side by side as many lines from `first` on as fit. Returns how many that is, which may be none. */
static guint compose_abreast(HdGalley *galley, const HdPassage *passage, guint first)
{
    HdPassageLine *const *lines = (HdPassageLine *const *)passage->lines->pdata + first;
    HdTextStyle type = hd_galley_type(galley, HD_FACE_ROMAN, 1);
    double measure = hd_galley_measure(galley), x = 0;
    HdCell cells[8];
    guint n = 0;
    for (; n < MIN(G_N_ELEMENTS(cells), passage->lines->len - first) && lines[n]->kind == HD_LINE_TEXT; n++) {
        g_autoptr(GArray) broken = hd_text_style_break(type, lines[n]->label, lines[n]->text, measure);
        double start = x + element_indent(galley, lines[n]);
        double width = broken->len == 1 ? g_array_index(broken, HdTextLine, 0).width + 0.1 : INFINITY;
        if (start + width > measure)
            break;
        cells[n] = (HdCell){type, lines[n]->label, lines[n]->text, start, width};
        x = start + width + 0.95 * galley->size;
    }
    guint slab = n > 0 ? hd_galley_add_row(galley, cells, n) : 0;
    for (guint i = 0; i < n; i++)
        if (lines[i]->element)
            mark_element(galley, slab, cells[i].x - element_indent(galley, lines[i]), lines[i]->element);
    return n;
}

void hd_compose_packed(HdGalley *galley, const HdPassage *passage)
{
    for (guint i = 0; i < passage->lines->len;) {
        guint n = compose_abreast(galley, passage, i);
        i += n > 0 ? n : compose_line(galley, passage, i);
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

void hd_compose_name(HdGalley *galley, const HdLook *look, double scale, double align)
{
    double measure = hd_galley_measure(galley);
    HdTextStyle type = coloured(hd_galley_type(galley, HD_FACE_ROMAN, scale), galley->inks.accent, align);
    gboolean is_long = g_utf8_strlen(look->name, -1) > 70;
    type = hd_text_style_fit(type, look->name, measure, (is_long ? 0.55 : 0.75) * type.size);
    /* Lines of even length, with no word left alone on the last. */
    double width = hd_text_style_width(type, look->name), lines = ceil(width / measure);
    width = lines > 1 ? MIN(measure, width / lines + 3 * type.size) : measure;
    guint first =
        hd_galley_add_row(galley, &(HdCell){type, NULL, look->name, align * (measure - width), width}, 1);
    if (look->line) {
        type = coloured(hd_galley_type(galley, HD_FACE_ITALIC, 0.9 + 0.1 * scale), galley->inks.soft, align);
        hd_galley_add_text(galley, type, NULL, look->line);
    }
    hd_galley_keep(galley, first, TRUE);
}

void hd_compose_stats(HdGalley *galley, const GPtrArray *stats, double scale)
{
    guint n = stats->len, first = galley->slabs->len;
    if (n == 0)
        return;
    g_autofree HdCell *cells = g_new0(HdCell, (gsize)2 * n);
    g_autoptr(GPtrArray) headlines = g_ptr_array_new_with_free_func(g_free);
    double width = hd_galley_measure(galley) / n;
    for (guint i = 0; i < n; i++) {
        const HdPassage *stat = stats->pdata[i];
        HdTextStyle title =
            coloured(hd_galley_type(galley, HD_FACE_CAPS, 0.9), galley->inks.accent, HD_ALIGN_CENTRE);
        HdTextStyle value =
            coloured(hd_galley_type(galley, HD_FACE_ROMAN, scale), galley->inks.text, HD_ALIGN_CENTRE);
        value = hd_text_style_fit(value, stat->headline, width - 4, galley->size);
        /* One such as "84%, in full 63%" would mislead if it broke anywhere but at its comma. */
        g_auto(GStrv) parts = g_strsplit(stat->headline, ", ", 2);
        g_ptr_array_add(
            headlines,
            g_strjoinv(hd_text_style_width(value, stat->headline) > width - 4 ? "\n" : ", ", parts));
        cells[i] = (HdCell){title, NULL, stat->title, i * width + 2, width - 4};
        cells[n + i] = (HdCell){value, NULL, headlines->pdata[i], i * width + 2, width - 4};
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

static void compose_needs(HdGalley *galley, const HdEntry *entry)
{
    if (entry->required)
        compose_closely(galley, entry->required);
    hd_compose_blocked(galley, entry);
}

static void compose_rolls(HdGalley *galley, const HdEntry *entry)
{
    for (guint i = 0; i < entry->rolls->len; i++) {
        hd_galley_space(galley, 0.3);
        compose_closely(galley, entry->rolls->pdata[i]);
    }
}

static void compose_workings(HdGalley *galley, const HdEntry *entry)
{
    hd_compose_lines(galley, entry->threads);
    hd_galley_space(galley, 0.3);
    compose_needs(galley, entry);
    compose_rolls(galley, entry);
}

void hd_compose_workings_wide(HdGalley *galley, const HdEntry *entry)
{
    double gutter = 1.2 * galley->size, width = (hd_galley_measure(galley) - gutter) / 2;
    g_autoptr(HdGalley) left = hd_galley_new(galley->inks, width, galley->size);
    g_autoptr(HdGalley) right = hd_galley_new(galley->inks, width, galley->size);
    hd_compose_lines(left, entry->threads);
    compose_needs(right, entry);
    double height = MAX(hd_galley_height(left, 0), hd_galley_height(right, 0));
    /* Side by side they cannot be divided between pages. */
    if (right->slabs->len == 0 || height > 14 * galley->size) {
        compose_workings(galley, entry);
        return;
    }
    GArray *marks = hd_galley_add(galley, height)->marks;
    hd_galley_place(left, marks, galley->indent, 0);
    hd_galley_place(right, marks, galley->indent + width + gutter, 0);
    compose_rolls(galley, entry);
}

void hd_compose_secret(HdGalley *galley, const HdProse *secret)
{
    HdTextStyle type = coloured(hd_galley_type(galley, HD_FACE_ITALIC, 1.03), galley->inks.secret, 0);
    type.label_colour = type.colour;
    hd_galley_space(galley, 0.4);
    hd_compose_formatted(galley, type, _("For the GM"), secret);
}

void hd_compose_prose(HdGalley *galley, const HdEntry *entry)
{
    hd_compose_lines(galley, entry->details);
    hd_galley_space(galley, entry->details->lines->len > 0 ? 0.3 : 0);
    if (entry->description)
        hd_compose_formatted(galley, hd_galley_type(galley, HD_FACE_ROMAN, 1), NULL, entry->description);
    if (entry->secret)
        hd_compose_secret(galley, entry->secret);
}
