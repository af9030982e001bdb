/* The play sheet layout: a page for each player character, with boxes for their gauges over a table of their
 * weaves. */
#include <glib/gi18n-lib.h>
#include <string.h>

#include "compose.h"
#include "pages.h"

#define GAP 12.0
#define BOX 13.0
#define GAUGE_LABEL 100.0
#define LONGEST_SUMMARY 140 /* characters */

typedef struct {
    double size;
    gboolean has_sentences;
} Setting;

/* The table's, from the most generous. */
static const Setting settings[] = {{10.5, TRUE}, {9.4, TRUE}, {8.5, TRUE},    {9.4},
                                   {8.5},        {7.5},       {HD_LEAST_TYPE}};

typedef struct {
    const HdPages *pages;
    const HdPlaySheet *sheet;
    GPtrArray *titles; /* of the stats */
    double width;
    double roll_ems; /* the width of the longest line of any roll */
    Setting setting;
} Table;

/* In fives, to be counted at a glance. Returns their height. */
static double add_boxes(GArray *marks, HdInks inks, const GPtrArray *boxes, double width)
{
    const double step = BOX + 1.6, five = 5 * step + 4;
    guint across = 5 * (guint)((width - GAUGE_LABEL + 5.6) / five);
    HdTextStyle type = {HD_FACE_ROMAN, HD_LEAST_TYPE, inks.soft, HD_ALIGN_CENTRE};
    HdBox box = {GAUGE_LABEL, 0, 5 * step, BOX + 4};
    if (boxes->len == 0)
        hd_marks_add(marks, HD_MARK_FRAME, box, inks.soft, 0.6);
    for (guint i = 0; i < boxes->len; i++) {
        guint row = i / across, group = i % across / 5;
        box = (HdBox){GAUGE_LABEL + group * five + i % 5 * step, row * (BOX + 3), BOX, BOX};
        hd_marks_add(marks, HD_MARK_FRAME, box, inks.soft, 0.6);
        hd_marks_add_text(marks, (HdBox){box.x - BOX, box.y + 2.7, 3 * BOX}, type, boxes->pdata[i]);
    }
    return box.y + box.height;
}

static void add_gauge(HdGalley *head, const HdSheetGauge *gauge)
{
    g_autoptr(HdGalley) label = hd_galley_new(head->inks, GAUGE_LABEL - 6, 11);
    hd_galley_add_text(label, hd_galley_type(label, HD_FACE_ROMAN, 1), gauge->label, gauge->rested);
    hd_galley_space(head, 0.7);
    HdSlab *slab = hd_galley_add(head, 0);
    double boxes = add_boxes(slab->marks, head->inks, gauge->boxes, head->width);
    slab->height = hd_galley_place(label, slab->marks, 0, 0);
    slab->height = MAX(slab->height, boxes);
}

static void add_title(HdGalley *head, const char *title, double size)
{
    HdTextStyle type = {HD_FACE_ROMAN, size, head->inks.accent, HD_ALIGN_CENTRE};
    hd_galley_add_text(head, hd_text_style_fit(type, title, head->width, 12), NULL, title);
    hd_galley_space(head, 0.2);
    hd_galley_add_flourish(head, 0.5);
    hd_galley_space(head, 1.1);
}

static const char *stat_of(const HdEntry *entry, const char *title)
{
    for (guint i = 0; i < entry->stats->len; i++)
        if (g_str_equal(((const HdPassage *)entry->stats->pdata[i])->title, title))
            return ((const HdPassage *)entry->stats->pdata[i])->headline;
    return "—";
}

static gboolean are_alike(const HdPlaySheet *sheet, const char *title, const char *other)
{
    for (guint i = 0; i < sheet->entries->len; i++) {
        const HdEntry *entry = sheet->entries->pdata[i];
        if (!entry->reading || !g_str_equal(stat_of(entry, title), stat_of(entry, other)))
            return FALSE;
    }
    return TRUE;
}

/* Of the stats that any weave has, but for one whose figures are all those of the one before. */
static GPtrArray *stat_titles(const HdPlaySheet *sheet)
{
    GPtrArray *titles = g_ptr_array_new();
    for (guint i = 0; i < sheet->entries->len; i++) {
        const GPtrArray *stats = ((const HdEntry *)sheet->entries->pdata[i])->stats;
        for (guint j = 0; j < stats->len; j++) {
            char *title = ((const HdPassage *)stats->pdata[j])->title;
            if (!g_ptr_array_find_with_equal_func(titles, title, g_str_equal, NULL))
                g_ptr_array_insert(titles, (int)MIN(j, titles->len), title);
        }
    }
    for (guint i = titles->len; i-- > 1;)
        if (are_alike(sheet, titles->pdata[i], titles->pdata[i - 1]))
            g_ptr_array_remove_index(titles, i);
    return titles;
}

/* The weave, then its roll, then each stat. */
static HdBox column_of(const Table *table, guint position)
{
    guint n = table->titles->len;
    double size = table->setting.size;
    double stat = MIN(5.8 * size, 0.45 * table->width / MAX(n, 1)), rest = table->width - n * stat;
    double weave = rest - CLAMP(table->roll_ems * size, 0.28 * rest, 0.47 * rest);
    if (!table->setting.has_sentences)
        weave = 0.36 * rest;
    if (position >= 2)
        return (HdBox){rest + (position - 2) * stat + 1, 0, stat - 2};
    return position == 0 ? (HdBox){3, 0, weave - 10} : (HdBox){weave, 0, rest - weave - 3};
}

static HdGalley *heading_new(const Table *table, gboolean has_numbers)
{
    double size = table->setting.size;
    HdGalley *heading = hd_galley_new(table->pages->inks, table->width, size);
    guint n = table->titles->len + 2;
    g_autofree HdCell *cells = g_new0(HdCell, n);
    for (guint i = 0; i < n; i++) {
        HdBox box = column_of(table, i);
        const char *title = i >= 2        ? table->titles->pdata[i - 2]
                            : i == 0      ? _("Weave")
                            : has_numbers ? _("Roll")
                                          : "";
        HdTextStyle type = {HD_FACE_CAPS, size, heading->inks.accent,
                            i >= 2 ? HD_ALIGN_CENTRE : HD_ALIGN_START};
        cells[i] =
            (HdCell){hd_text_style_fit(type, title, box.width, HD_LEAST_TYPE), NULL, title, box.x, box.width};
    }
    hd_galley_add_row(heading, cells, n);
    hd_galley_space(heading, 0.15);
    hd_galley_add_rule(heading, 0.6);
    return heading;
}

/* Without its tables, which are for a card. */
static HdPassage *roll_new(const HdEntry *entry)
{
    HdPassage *words = hd_passage_new(NULL);
    for (guint i = 0; !entry->blocked && i < entry->rolls->len; i++) {
        const HdPassage *roll = entry->rolls->pdata[i];
        if (roll->headline)
            hd_passage_add_text(words, g_str_equal(roll->title, _("Roll")) ? NULL : roll->title,
                                roll->headline);
        for (guint j = 0; j < roll->lines->len; j++) {
            const HdPassageLine *line = roll->lines->pdata[j];
            if (line->kind == HD_LINE_TEXT)
                hd_passage_add_text(words, line->label, line->text);
        }
    }
    return words;
}

static double widest_roll(const HdPlaySheet *sheet)
{
    double widest = 0;
    for (guint i = 0; i < sheet->entries->len; i++) {
        g_autoptr(HdPassage) roll = roll_new(sheet->entries->pdata[i]);
        for (guint j = 0; j < roll->lines->len; j++) {
            const HdPassageLine *line = roll->lines->pdata[j];
            g_autofree char *whole = g_strjoin("  ", line->label ? line->label : "", line->text, NULL);
            widest = MAX(widest, hd_text_style_width((HdTextStyle){HD_FACE_ROMAN, 1}, whole));
        }
    }
    return widest;
}

/* The second part of one such as "84%, in full 63%" goes under the first. */
static void add_stat(HdGalley *cell, const char *headline, double least)
{
    g_auto(GStrv) parts = g_strsplit(headline, ", ", 2);
    HdTextStyle type = {HD_FACE_ROMAN, cell->size, cell->inks.text, HD_ALIGN_CENTRE};
    for (char **part = parts; *part; part++) {
        hd_galley_add_text(cell, hd_text_style_fit(type, *part, cell->width, least), NULL, *part);
        type.size = least;
    }
}

/* As many whole sentences of the description's first paragraph as suit a row; failing that, or where
 * numbers are hidden, what it does. */
static char *summary_of(const HdEntry *entry)
{
    const HdProse *first = entry->description ? hd_prose_child(entry->description, 0) : NULL;
    if (!entry->reading || !entry->is_described || !first || first->kind != HD_PROSE_PARAGRAPH)
        return g_strdup(entry->sentence);
    g_autofree char *text = g_strdelimit(g_strdup(first->text), "\n", ' ');
    int length = (int)g_utf8_strlen(text, -1), end = MIN(length, LONGEST_SUMMARY);
    g_autofree PangoLogAttr *breaks = g_new0(PangoLogAttr, length + 1);
    pango_get_log_attrs(text, -1, -1, NULL, breaks, length + 1);
    while (end > 0 && !breaks[end].is_sentence_end)
        end--;
    return end > 0 ? g_utf8_substring(text, 0, end) : g_strdup(entry->sentence);
}

static void add_row(HdGalley *rows, const Table *table, const HdEntry *entry)
{
    double size = rows->size, small = MAX(HD_LEAST_TYPE, 0.86 * size);
    gboolean has_sentence = table->setting.has_sentences;
    double side = (has_sentence ? 2.9 : 1.3) * size, pad = (has_sentence ? 0.4 : 0.2) * size, height = side;
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)hd_galley_free);
    for (guint i = 0; i < table->titles->len + 2; i++) {
        HdGalley *cell = hd_galley_new(rows->inks, column_of(table, i).width, i == 1 ? small : size);
        g_ptr_array_add(cells, cell);
        if (i == 0) {
            cell->indent = side + 0.5 * size;
            HdTextStyle name = {HD_FACE_ROMAN, 1.12 * size, hd_inks_for(rows->inks, entry->look).accent};
            hd_galley_add_text(cell, name, NULL, entry->look->name);
            g_autofree char *summary = has_sentence ? summary_of(entry) : NULL;
            if (summary && *summary)
                hd_galley_add_text(cell, (HdTextStyle){HD_FACE_ITALIC, small, rows->inks.soft}, NULL,
                                   summary);
        } else if (i == 1) {
            g_autoptr(HdPassage) roll = roll_new(entry);
            hd_compose_packed(cell, roll);
            hd_compose_blocked(cell, entry);
        } else {
            add_stat(cell, stat_of(entry, table->titles->pdata[i - 2]), small);
        }
        height = MAX(height, hd_galley_height(cell, 0));
    }

    HdBox band = {0, 0, table->width, height + 2 * pad};
    GArray *marks = hd_galley_add(rows, band.height)->marks;
    if (rows->inks.theme == HD_THEME_LOW_INK)
        hd_marks_add(marks, HD_MARK_DOTS, (HdBox){0, band.height, band.width, 0}, rows->inks.ornament, 0.5);
    else if (rows->slabs->len % 2 == 0)
        hd_marks_add(marks, HD_MARK_FILL, band, rows->inks.tint, 0);
    hd_marks_add_picture(marks, (HdBox){3, (band.height - side) / 2, side, side}, entry->look,
                         HD_PICTURE_SMALL | table->pages->detail);
    for (guint i = 0; i < cells->len; i++)
        hd_galley_place(cells->pdata[i], marks, column_of(table, i).x,
                        (band.height - hd_galley_height(cells->pdata[i], 0)) / 2);
}

/* Stops once they are taller than `room`. */
static HdGalley *rows_new(const Table *table, double room)
{
    double size = table->setting.size;
    HdGalley *rows = hd_galley_new(table->pages->inks, table->width, size);
    for (guint i = 0; i < table->sheet->entries->len && room >= 0; i++) {
        add_row(rows, table, table->sheet->entries->pdata[i]);
        room -= hd_galley_slab(rows, i)->height;
    }
    if (rows->slabs->len == 0) {
        hd_galley_add(rows, size / 2);
        hd_galley_add_text(rows, hd_galley_type(rows, HD_FACE_ITALIC, 1), NULL,
                           _("Casts none of these weaves."));
    }
    return rows;
}

/* In the largest type that keeps them to `room` or, if none does, in one that is easy to read. */
static HdGalley *fitted_rows_new(Table *table, double room)
{
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++) {
        table->setting = settings[i];
        g_autoptr(HdGalley) rows = rows_new(table, room);
        if (hd_galley_height(rows, 0) <= room)
            return g_steal_pointer(&rows);
    }
    table->setting = (Setting){8.5};
    return rows_new(table, INFINITY);
}

/* What the figures assume, with the house mark explained if any row has it. */
static const char *assumptions(const HdPlaySheet *sheet)
{
    const char *text = "";
    for (guint i = 0; i < sheet->entries->len; i++) {
        const char *own = ((const HdEntry *)sheet->entries->pdata[i])->assumes;
        text = i == 0 || strstr(own, HD_HOUSE_MARK) ? own : text;
    }
    return text;
}

static void lay_out_sheet(HdPages *pages, const HdHandout *handout, const HdPlaySheet *sheet)
{
    const double heading_room = 26;
    HdBox body = hd_pages_body(pages);
    body.y -= 8;
    body.height += 18;
    const char *name = sheet->name ? sheet->name : _("Play Sheet");
    g_autoptr(HdGalley) head = hd_galley_new(pages->inks, body.width, 10);
    add_title(head, name, 28);
    for (guint i = 0; i < sheet->gauges->len; i++)
        add_gauge(head, sheet->gauges->pdata[i]);
    g_autoptr(HdGalley) foot = hd_galley_new(pages->inks, body.width, 9.5);
    HdTextStyle note = {HD_FACE_ITALIC, foot->size, pages->inks.soft, HD_ALIGN_CENTRE};
    hd_galley_add_text(foot, note, NULL, assumptions(sheet));
    double end = body.y + body.height - hd_galley_height(foot, 0);

    g_autoptr(GPtrArray) titles = stat_titles(sheet);
    Table table = {pages, sheet, titles, body.width, widest_roll(sheet)};
    g_autoptr(HdGalley) rows =
        fitted_rows_new(&table, end - body.y - hd_galley_height(head, 0) - 1.5 * GAP - heading_room);
    g_autofree char *later = g_strdup_printf(_("%s, continued"), name);
    hd_pages_bookmark(pages, name, pages->pages->len, 0);
    for (guint number = 1; !hd_galley_is_poured(rows); number++) {
        GArray *page = hd_pages_add(pages);
        hd_pages_dress(pages, page, handout->title, handout->is_gms ? handout->system : handout->edition, 0);
        if (number > 1)
            add_title(head, later, 17);
        pages->n_continued += number == 2;
        g_autoptr(HdGalley) heading = heading_new(&table, !hd_order_hides_numbers(handout->order));
        double y = body.y + hd_galley_place(head, page, body.x, body.y) + GAP;
        y += hd_galley_place(heading, page, body.x, y);
        hd_galley_pour(rows, page, (HdBox){body.x, y, body.width, end - GAP / 2 - y});
        foot->poured = 0;
        hd_galley_place(foot, page, body.x, end);
        if (!hd_galley_is_poured(rows))
            hd_marks_add_text(page, (HdBox){body.x, body.y + body.height, body.width}, note,
                              _("Continued on the next page."));
    }
}

gboolean hd_lay_out_play_sheets(HdPages *pages, const HdHandout *handout, HdProgress progress, GError **error)
{
    for (guint i = 0; i < handout->play_sheets->len; i++) {
        if (!hd_progress_step(progress, i, handout->play_sheets->len, error))
            return FALSE;
        lay_out_sheet(pages, handout, handout->play_sheets->pdata[i]);
    }
    return TRUE;
}
