/* A whole figure, or the numbers in a text, in words. */
#include <glib/gi18n-lib.h>

#include "describer.h"
#include "format.h"
#include "phrase.h"

enum { MOST_PASSED = 8 };

static gboolean is_casters(const HdNode *node)
{
    return node->op == HD_OP_MEMBER && node->args[0]->op == HD_OP_NUMBER && node->args[0]->number == 0;
}

gboolean hd_describer_pass(HdDescriber *describer, const HdNode *node, HdDescriber *inner, HdFrame *frame)
{
    const HdFigure *figure = node->figure;
    if (!describer->words || describer->words->passed->len >= MOST_PASSED || !figure || !figure->rolled ||
        figure->is_roll || (node->op != HD_OP_SHARED && node->op != HD_OP_OWN && !is_casters(node)))
        return FALSE;
    hd_frame_init(frame, describer->frame->machine, node->op == HD_OP_OWN ? describer->frame->person : 0);
    *inner = (HdDescriber){frame, describer->words, describer->reasons, describer->spread_of,
                           describer->spread_data};
    g_ptr_array_add(describer->words->passed, (gpointer)figure);
    return TRUE;
}

/* Whether a condition only sorts a figure's own value: "Success if Result is Success; otherwise …". */
static gboolean repeats(HdDescriber *describer, const HdNode *node, const HdSpread *results)
{
    const HdNode *test = hd_node_unwrap(node->args[0]);
    if (test->op != HD_OP_EQUAL || !test->args[0]->figure || test->args[1]->op != HD_OP_NUMBER)
        return FALSE;
    const HdSpread *spread = results ? hd_describer_spread(describer, test->args[0]) : NULL;
    gboolean same = spread && spread->n == results->n && node->args[1]->op == HD_OP_NUMBER &&
                    node->args[1]->number == test->args[1]->number;
    for (guint i = 0; same && i < spread->n; i++)
        same = spread->at[i].value == results->at[i].value &&
               fabs(spread->at[i].chance - results->at[i].chance) < 1e-12;
    return same;
}

/* "It is the same as that" explains nothing, so a figure that only hands on a result, or a function's, is
 * told by the formula that gives it. */
static char *tell_whole(HdDescriber *describer, const HdFigure *figure, const HdSpread *results)
{
    const HdNode *node = hd_describer_settle(describer, figure->formula->root, results);
    if (node->op == HD_OP_IF && repeats(describer, node, results))
        node = hd_node_unwrap(node->args[0])->args[0];
    HdDescriber inner;
    HdFrame frame;
    if (figure->kind == HD_KIND_CHOICE && hd_describer_pass(describer, node, &inner, &frame))
        return tell_whole(&inner, node->figure, results);
    if (node->op == HD_OP_APPLY && node->type.kind != HD_TYPE_OF_FLAG)
        return hd_describe_function_in_full(describer, node, results);
    if (node->op == HD_OP_NUMBER && hd_figure_is_chance(figure))
        return hd_format_chance(node->number, 1);
    return hd_describe_cases(describer, node, figure->choices, results, HD_BIND_PHRASE);
}

static char *tell_figure(HdDescriber *describer, const HdFigure *figure)
{
    HdFrame *frame = describer->frame;
    if (figure == frame->machine->program->cost && frame->machine->n_threads == 0)
        return g_strdup(_("Nothing yet: the weave has no thread"));
    const HdNode *when = figure->is_roll && figure->when ? figure->when->root : NULL;
    HdTruth made = when ? hd_describer_truth(describer, when) : HD_TRUTH_YES;
    if (describer->words) {
        describer->words->unrolled = made == HD_TRUTH_NO;
        describer->words->occasional = made == HD_TRUTH_DICE_DECIDE;
    }
    if (made == HD_TRUTH_NO) {
        hd_describer_give_reasons(describer, when);
        return g_strdup(_("Not rolled"));
    }

    const HdSpread *results = figure->kind == HD_KIND_CHOICE && figure->rolled && describer->spread_of
                                  ? describer->spread_of(figure, frame->person, describer->spread_data)
                                  : NULL;
    g_autofree char *words = tell_whole(describer, figure, results);
    if (made == HD_TRUTH_YES)
        return g_steal_pointer(&words);
    g_autofree char *claim = hd_describe_claim(describer, when, TRUE, HD_BIND_EITHER);
    return g_strdup_printf(_("%s;\nrolled only if %s"), words, claim);
}

static void mention_clear(gpointer data)
{
    g_free(((HdMention *)data)->words);
}

static HdWords *words_new(void)
{
    HdWords *words = g_new0(HdWords, 1);
    words->reasons = g_ptr_array_new_with_free_func(g_free);
    words->workings = g_ptr_array_new_with_free_func(g_free);
    words->passed = g_ptr_array_new();
    words->mentions = g_array_new(FALSE, FALSE, sizeof(HdMention));
    g_array_set_clear_func(words->mentions, mention_clear);
    return words;
}

HdWords *hd_words_of_figure(HdFrame *frame, const HdFigure *figure, HdSpreadFunc spread_of, gpointer data)
{
    HdFrame inner;
    hd_frame_init(&inner, frame->machine, figure->per_caster ? frame->person : 0);
    HdWords *words = words_new();
    words->formula = tell_figure(&(HdDescriber){&inner, words, words->reasons, spread_of, data}, figure);
    return words;
}

HdWords *hd_words_of_formula(HdFrame *frame, const HdFormula *formula)
{
    HdWords *words = words_new();
    words->formula = hd_describe(&(HdDescriber){frame, words, words->reasons}, formula->root, HD_BIND_PHRASE);
    return words;
}

HdWords *hd_words_new(void)
{
    HdWords *words = words_new();
    words->formula = g_strdup("");
    return words;
}

static void add_line(HdWords *words, const char *line)
{
    g_auto(GStrv) lines = g_strsplit(words->formula, "\n", -1);
    if (g_strv_contains((const char *const *)lines, line))
        return;
    g_autofree char *before = words->formula;
    words->formula = g_strconcat(before, *before ? "\n" : "", line, NULL);
}

void hd_words_add_text(HdWords *words, HdFrame *frame, const HdText *text, gboolean alone,
                       HdSpreadFunc spread_of, gpointer data)
{
    HdDescriber describer = {frame, words, words->reasons, spread_of, data};
    for (guint i = 0; i < text->holes->len; i++) {
        const HdHole *hole = &g_array_index(text->holes, HdHole, i);
        const HdNode *root = hole->formula->root;
        if (!hd_hole_has_working(hole))
            continue;
        g_autofree char *told = root->op == HD_OP_APPLY ? hd_describe_function_in_full(&describer, root, NULL)
                                                        : hd_describe(&describer, root, HD_BIND_PHRASE);
        g_autofree char *value = hd_hole_show(hole, frame);
        g_autofree char *line = alone || hd_node_is_term(hd_node_unwrap(root)) || g_str_equal(value, told)
                                    ? g_strdup(told)
                                    : g_strdup_printf(_("%s: %s"), value, told);
        add_line(words, line);
    }
}

void hd_words_free(HdWords *words)
{
    g_free(words->formula);
    g_ptr_array_unref(words->reasons);
    g_ptr_array_unref(words->workings);
    g_ptr_array_unref(words->passed);
    g_array_unref(words->mentions);
    g_free(words);
}

char *hd_words_in_brief(HdFrame *frame, const HdFigure *figure)
{
    HdFrame inner;
    hd_frame_init(&inner, frame->machine, figure->per_caster ? frame->person : 0);
    return tell_figure(&(HdDescriber){&inner}, figure);
}
