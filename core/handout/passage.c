#include "passage.h"

static void line_free(HdPassageLine *line)
{
    g_free(line->label);
    g_free(line->text);
    g_strfreev(line->cells);
    g_strfreev(line->scores);
    g_clear_pointer(&line->bars, g_array_unref);
    hd_prose_free(line->prose);
    g_free(line);
}

HdPassage *hd_passage_new(const char *title)
{
    HdPassage *passage = g_new0(HdPassage, 1);
    passage->title = g_strdup(title ? title : "");
    passage->lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
    return passage;
}

HdPassage *hd_passage_body(const HdPassage *passage)
{
    HdPassage *body = g_new(HdPassage, 1);
    *body = (HdPassage){g_strdup(passage->title), NULL, g_ptr_array_ref(passage->lines)};
    return body;
}

void hd_passage_free(HdPassage *passage)
{
    g_free(passage->title);
    g_free(passage->headline);
    g_ptr_array_unref(passage->lines);
    g_free(passage);
}

GPtrArray *hd_passages_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)hd_passage_free);
}

static HdPassageLine *add(HdPassage *passage, HdPassageLineKind kind)
{
    HdPassageLine *line = g_new0(HdPassageLine, 1);
    line->kind = kind;
    g_ptr_array_add(passage->lines, line);
    return line;
}

HdPassageLine *hd_passage_add_text(HdPassage *passage, const char *label, const char *text)
{
    HdPassageLine *line = add(passage, HD_LINE_TEXT);
    line->label = label && *label ? g_strdup(label) : NULL;
    line->text = text && *text ? g_strdup(text) : NULL;
    return line;
}

void hd_passage_add_prose(HdPassage *passage, const char *markdown)
{
    HdProse *prose = hd_prose_parse(markdown);
    if (prose)
        add(passage, HD_LINE_PROSE)->prose = prose;
}

HdPassageLine *hd_passage_add_cells(HdPassage *passage, HdPassageLineKind kind, GStrv cells)
{
    HdPassageLine *line = add(passage, kind);
    line->cells = cells;
    return line;
}

void hd_passage_add_scores(HdPassage *passage, GStrv scores)
{
    if (scores[0])
        add(passage, HD_LINE_SCORES)->scores = scores;
    else
        g_strfreev(scores);
}

void hd_passage_add_bars(HdPassage *passage, HdPassageLineKind kind, GArray *bars)
{
    add(passage, kind)->bars = g_array_ref(bars);
}

guint hd_passage_table(const HdPassage *passage, guint first, guint *columns)
{
    guint end = first;
    *columns = 0;
    for (; end < passage->lines->len; end++) {
        const HdPassageLine *line = passage->lines->pdata[end];
        if (!line->cells || (line->kind == HD_LINE_HEAD && end > first))
            break;
        *columns = MAX(*columns, g_strv_length(line->cells));
    }
    return end - first;
}

static gboolean says_the_same(gconstpointer first, gconstpointer second)
{
    const HdPassageLine *a = first, *b = second;
    if (a->cells && b->cells)
        return g_strv_equal((const char *const *)a->cells, (const char *const *)b->cells);
    return a->kind == HD_LINE_TEXT && b->kind == HD_LINE_TEXT && g_strcmp0(a->label, b->label) == 0 &&
           g_strcmp0(a->text, b->text) == 0;
}

static gboolean bars_equal(const GArray *a, const GArray *b)
{
    gboolean equal = a && b && a->len == b->len;
    for (guint i = 0; equal && i < a->len; i++)
        equal = g_array_index(a, HdBar, i).value == g_array_index(b, HdBar, i).value &&
                G_APPROX_VALUE(g_array_index(a, HdBar, i).chance, g_array_index(b, HdBar, i).chance, 1e-12);
    return equal;
}

gboolean hd_passage_equal(const HdPassage *a, const HdPassage *b)
{
    gboolean equal = g_strcmp0(a->title, b->title) == 0 && g_strcmp0(a->headline, b->headline) == 0 &&
                     a->lines->len == b->lines->len;
    for (guint i = 0; equal && i < a->lines->len; i++) {
        const HdPassageLine *one = a->lines->pdata[i], *other = b->lines->pdata[i];
        equal = says_the_same(one, other) || bars_equal(one->bars, other->bars);
    }
    return equal;
}

void hd_passage_drop_repeats(HdPassage *passage, const HdPassage *other)
{
    for (guint first = 0; first < passage->lines->len;) {
        guint columns, rows = hd_passage_table(passage, first, &columns), n = MAX(rows, 1), repeats = 0;
        for (guint i = first; i < first + n; i++)
            repeats +=
                g_ptr_array_find_with_equal_func(other->lines, passage->lines->pdata[i], says_the_same, NULL);
        if (repeats == n)
            g_ptr_array_remove_range(passage->lines, first, n);
        else
            first += n;
    }
}
