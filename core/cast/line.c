#include "line.h"

#include "eval.h"

/* The numbers of a line, and the figure if it is the only one. */
typedef struct {
    guint n;
    const HdFigure *figure;
} Numbers;

static void count_numbers(Numbers *numbers, const HdText *text)
{
    for (; text; text = text->next) {
        for (guint i = 0; i < text->holes->len; i++) {
            const HdHole *hole = &g_array_index(text->holes, HdHole, i);
            const HdNode *root = hole->formula->root;
            if (hd_hole_has_working(hole))
                numbers->figure =
                    numbers->n++ == 0 && hd_op_family(root->op) == HD_FAMILY_SLOT ? root->figure : NULL;
        }
    }
}

static Numbers numbers_of(HdLine line)
{
    Numbers numbers = {0};
    count_numbers(&numbers, line.row ? NULL : line.panel->headline);
    for (guint i = 0; line.row && i < line.row->cells->len; i++)
        count_numbers(&numbers, g_array_index(line.row->cells, HdCellRule, i).text);
    return numbers;
}

char *hd_line_question(const HdRulebook *rulebook, HdLine line)
{
    const HdPanelRule *panel = line.panel;
    const HdFigure *named = line.row ? line.row->why : panel->why;
    /* The card shows the chance of success, which may be that of several outcomes. */
    if (!line.row && panel->place == HD_PLACE_SUCCESS && named == rulebook->outcome)
        named = rulebook->success;
    if (named)
        return g_strdup(named->id);
    Numbers numbers = numbers_of(line);
    if (numbers.figure && numbers.figure->id)
        return g_strdup(numbers.figure->id);
    if (numbers.n == 0 && (line.row || panel->place != HD_PLACE_REQUIRED))
        return NULL;
    return g_strdup_printf("%td/%td/%u", panel - &g_array_index(rulebook->rules->panels, HdPanelRule, 0),
                           line.row ? 1 + (line.row - &g_array_index(panel->rows, HdRowRule, 0)) : 0,
                           line.turn);
}

HdLine hd_line_find(const HdRulebook *rulebook, const char *question)
{
    const GArray *panels = rulebook->rules->panels;
    g_auto(GStrv) parts = g_strsplit(question, "/", 3);
    guint64 at[3] = {0};
    for (guint i = 0; i < G_N_ELEMENTS(at); i++)
        if (!parts[i] || !g_ascii_string_to_unsigned(parts[i], 10, 0, G_MAXUINT, &at[i], NULL))
            return (HdLine){0};
    const HdPanelRule *panel = at[0] < panels->len ? &g_array_index(panels, HdPanelRule, at[0]) : NULL;
    if (!panel || at[1] > panel->rows->len)
        return (HdLine){0};
    return (HdLine){panel, at[1] ? &g_array_index(panel->rows, HdRowRule, at[1] - 1) : NULL, (guint)at[2]};
}

/* FALSE if the row's loop has become shorter since it was asked about. */
static gboolean take_turn(HdLine line, HdFrame *frame)
{
    HdCursor cursor;
    hd_loop_init(&cursor, frame, line.row->loop);
    for (guint turn = 0; hd_loop_next(&cursor, frame, line.row->loop); turn++)
        if (turn == line.turn)
            return hd_eval_formula(frame, line.row->when) != 0;
    return FALSE;
}

HdWords *hd_line_tell(HdLine line, HdFrame *frame, HdSpreadFunc spread_of, gpointer data, char **label,
                      char **value)
{
    HdWords *words = hd_words_new();
    HdCellRule headline = {NULL, line.panel->headline};
    gboolean alone = numbers_of(line).n == 1;
    gboolean shown = !line.row || take_turn(line, frame);
    *label = shown && line.row && line.row->label ? hd_text_fill(line.row->label, frame)
                                                  : g_strdup(hd_tr(line.panel->label));
    GString *cells = g_string_new(NULL);
    for (guint i = 0; shown && i < (line.row ? line.row->cells->len : 1); i++) {
        const HdCellRule *rule = line.row ? &g_array_index(line.row->cells, HdCellRule, i) : &headline;
        HdCursor cursor;
        hd_loop_init(&cursor, frame, rule->loop);
        while (hd_loop_next(&cursor, frame, rule->loop)) {
            const HdText *text = hd_text_choose(rule->text, frame);
            if (!text)
                continue;
            g_autofree char *cell = hd_text_fill(text, frame);
            g_string_append_printf(cells, "%s%s", cells->len ? " · " : "", cell);
            hd_words_add_text(words, frame, text, alone && !rule->loop, spread_of, data);
        }
    }
    *value = g_string_free(cells, FALSE);
    return words;
}
