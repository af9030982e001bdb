#include <glib/gi18n-lib.h>

#include "eval.h"
#include "format.h"
#include "phrase.h"
#include "teller.h"

enum { MOST_WORKINGS = 20 };

#define PHRASE_OF(format, ...) hd_bracket(g_strdup_printf(format, __VA_ARGS__), HD_BIND_PHRASE, need)

char *hd_bracket(char *words, HdBinding has, HdBinding need)
{
    if (has >= need)
        return words;
    g_autofree char *inner = words;
    return g_strconcat("(", inner, ")", NULL);
}

char *hd_join(GPtrArray *parts, gboolean either)
{
    g_autofree char *last = parts->len ? g_ptr_array_steal_index(parts, parts->len - 1) : g_strdup("");
    if (parts->len == 0)
        return g_steal_pointer(&last);
    g_autofree char *others = g_strjoinv(", ", (char **)parts->pdata);
    return g_strdup_printf(either ? _("%s or %s") : _("%s and %s"), others, last);
}

static char *tell_value(HdTeller *teller, const HdNode *node)
{
    double value = hd_teller_value(teller, node);
    return isnan(value) ? g_strdup(_("what the dice give"))
                        : hd_show_value(teller->frame->machine, node->type, value);
}

typedef struct {
    GString *words;
    guint n_terms;
} Sum;

/* A list's zeros would bury the terms that count, and so would dice that are not there to roll. */
static gboolean adds_nothing(HdTeller *teller, const HdNode *node, gboolean listed)
{
    if (node->op == HD_OP_DICE)
        return hd_teller_value(teller, node->args[0]) == 0;
    return (listed || !teller->words) && node->type.kind != HD_TYPE_OF_DICE &&
           hd_teller_value(teller, node) == 0;
}

static void add_term(HdTeller *teller, const HdNode *node, gboolean minus, guint times, Sum *sum)
{
    g_autofree char *term = hd_tell(teller, node, HD_BIND_PRODUCT);
    if (g_str_equal(term, "0"))
        return;
    g_string_append(sum->words, sum->n_terms ? (minus ? " − " : " + ") : minus ? "−" : "");
    if (times > 1)
        g_string_append_printf(sum->words, "%u × ", times);
    g_string_append(sum->words, term);
    sum->n_terms++;
}

static void add_terms(HdTeller *teller, const HdNode *node, gboolean minus, gboolean listed, Sum *sum);

static void add_list(HdTeller *teller, const HdNode *node, gboolean minus, Sum *sum)
{
    HdCursor cursor;
    gboolean empty = TRUE;
    hd_cursor_init(&cursor, teller->frame, node->args[0]);
    while (hd_cursor_next(&cursor) && hd_machine_spend(teller->frame->machine, 100, node->line)) {
        teller->frame->locals[node->slot] = cursor.value;
        empty = FALSE;
        if (cursor.count == 1 || adds_nothing(teller, node->args[1], TRUE))
            add_terms(teller, node->args[1], minus, TRUE, sum);
        else
            add_term(teller, node->args[1], minus, cursor.count, sum);
    }
    if (empty)
        hd_teller_add_reason(teller, g_strdup_printf(_("%s: none"), hd_loop_source_name(node->args[0])));
}

static void add_terms(HdTeller *teller, const HdNode *node, gboolean minus, gboolean listed, Sum *sum)
{
    node = hd_node_unwrap(node);
    if (node->op == HD_OP_ADD || node->op == HD_OP_SUBTRACT) {
        add_terms(teller, node->args[0], minus, listed, sum);
        add_terms(teller, node->args[1], minus != (node->op == HD_OP_SUBTRACT), listed, sum);
    } else if (node->op == HD_OP_SUM && hd_teller_knows(teller, node->args[0])) {
        add_list(teller, node, minus, sum);
    } else if (!adds_nothing(teller, node, listed)) {
        add_term(teller, node, minus, 1, sum);
    } else if (node->type.kind == HD_TYPE_OF_FLAG && !hd_node_is_term(node)) {
        hd_teller_give_reasons(teller, node);
    }
}

static gboolean is_bracketed(const char *words)
{
    int depth = 0;
    const char *at = words;
    do
        depth += (*at == '(') - (*at == ')');
    while (depth > 0 && *++at);
    return at > words && *at && !at[1];
}

static char *tell_sum(HdTeller *teller, const HdNode *node, HdBinding need)
{
    Sum sum = {g_string_new(NULL)};
    add_terms(teller, node, FALSE, FALSE, &sum);
    if (sum.n_terms == 0)
        g_string_append_c(sum.words, '0');
    /* A lone term was bracketed for neighbours that it turns out not to have. */
    if (sum.n_terms == 1 && need == HD_BIND_PHRASE && is_bracketed(sum.words->str))
        g_string_erase(g_string_truncate(sum.words, sum.words->len - 1), 0, 1);
    gboolean product = strstr(sum.words->str, " × ") || strstr(sum.words->str, " ÷ ");
    HdBinding binding = sum.n_terms > 1 ? HD_BIND_SUM : product ? HD_BIND_PRODUCT : HD_BIND_ATOM;
    return hd_bracket(g_string_free(sum.words, FALSE), binding, need);
}

/* Tells what min or max picks among, and returns a plain number among them, which is only a bound. */
static const HdNode *tell_candidates(HdTeller *teller, const HdNode *node, HdBinding need, GPtrArray *parts)
{
    const HdNode *bound = NULL;
    if (node->op == HD_OP_MIN || node->op == HD_OP_MAX) {
        for (guint i = 0; i < node->n_args; i++) {
            if (!bound && node->args[i]->op == HD_OP_NUMBER)
                bound = node->args[i];
            else
                g_ptr_array_add(parts, hd_tell(teller, node->args[i], HD_BIND_SUM));
        }
        return bound;
    }
    HdCursor cursor;
    hd_cursor_init(&cursor, teller->frame, node->args[0]);
    while (hd_cursor_next(&cursor) && hd_machine_spend(teller->frame->machine, 100, node->line)) {
        teller->frame->locals[node->slot] = cursor.value;
        gboolean alone = parts->len == 0 && cursor.next >= cursor.end;
        g_ptr_array_add(parts, hd_tell(teller, node->args[1], alone ? need : HD_BIND_SUM));
    }
    return NULL;
}

static char *tell_extreme(HdTeller *teller, const HdNode *node, HdBinding need)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    const HdNode *bound = tell_candidates(teller, node, need, parts);
    gboolean low = node->op == HD_OP_MIN || node->op == HD_OP_LOWEST;
    guint n = parts->len;
    if (n == 0)
        return tell_value(teller, node);
    g_autofree char *list = hd_join(parts, FALSE);
    if (n == 1 && !bound)
        return g_steal_pointer(&list);
    g_autofree char *picked =
        n == 1   ? g_strdup(list)
        : n == 2 ? g_strdup_printf(low ? _("the lower of %s") : _("the higher of %s"), list)
                 : g_strdup_printf(low ? _("the lowest of %s") : _("the highest of %s"), list);
    if (!bound)
        return PHRASE_OF("%s", picked);
    g_autofree char *limit = tell_value(teller, bound);
    return PHRASE_OF(low ? _("%s, but at most %s") : _("%s, but at least %s"), picked, limit);
}

static char *tell_product(HdTeller *teller, const HdNode *node, HdBinding need)
{
    gboolean times = node->op == HD_OP_MULTIPLY;
    if (times && !teller->words && hd_teller_value(teller, node->args[1]) == 1)
        return hd_tell(teller, node->args[0], need);
    g_autofree char *a = hd_tell(teller, node->args[0], HD_BIND_PRODUCT);
    g_autofree char *b = hd_tell(teller, node->args[1], HD_BIND_ATOM);
    return hd_bracket(g_strdup_printf("%s %s %s", a, times ? "×" : "÷", b), HD_BIND_PRODUCT, need);
}

static gboolean cannot_result(const HdSpread *results, const HdNode *branch)
{
    return results && branch->op == HD_OP_NUMBER && hd_spread_chance(results, branch->number) == 0;
}

/* Whether a condition only sorts a figure's own value: "Success if Result is Success; otherwise …". */
static gboolean repeats(HdTeller *teller, const HdNode *node, const HdSpread *results)
{
    const HdNode *test = hd_node_unwrap(node->args[0]);
    if (test->op != HD_OP_EQUAL || !test->args[0]->figure || test->args[1]->op != HD_OP_NUMBER)
        return FALSE;
    const HdSpread *spread = results ? hd_teller_spread(teller, test->args[0]) : NULL;
    gboolean same = spread && spread->n == results->n && node->args[1]->op == HD_OP_NUMBER &&
                    node->args[1]->number == test->args[1]->number;
    for (guint i = 0; same && i < spread->n; i++)
        same = spread->at[i].value == results->at[i].value &&
               fabs(spread->at[i].chance - results->at[i].chance) < 1e-12;
    return same;
}

/* `results` are all that the condition as a whole can give, where that is known. */
static char *tell_if(HdTeller *teller, const HdNode *node, const HdChoices *choices, const HdSpread *results,
                     HdBinding need)
{
    if (node->op != HD_OP_IF)
        return hd_tell_among(teller, node, choices, need);
    HdTruth truth = hd_teller_truth(teller, node->args[0]);
    if (truth != HD_TRUTH_DICE_DECIDE) {
        const HdNode *taken = node->args[truth == HD_TRUTH_YES ? 1 : 2];
        if (!cannot_result(results, node->args[1]) || taken->op != HD_OP_IF)
            hd_teller_give_reasons(teller, node->args[0]);
        return tell_if(teller, taken, choices, results, need);
    }
    if (repeats(teller, node, results)) {
        g_autofree char *name = hd_tell_name(teller, hd_node_unwrap(node->args[0])->args[0]);
        return PHRASE_OF(_("the same as %s"), name);
    }
    for (guint i = 1; i <= 2; i++)
        if (cannot_result(results, node->args[i]))
            return tell_if(teller, node->args[3 - i], choices, results, need);

    g_autofree char *yes = tell_if(teller, node->args[1], choices, results, HD_BIND_EITHER);
    g_autofree char *test = hd_tell_claim(teller, node->args[0], TRUE, HD_BIND_EITHER);
    g_autofree char *no = tell_if(teller, node->args[2], choices, results, HD_BIND_PHRASE);
    if (need > HD_BIND_PHRASE)
        return PHRASE_OF(_("%s if %s, otherwise %s"), yes, test, no);
    return g_strdup_printf(_("%s if %s;\notherwise %s"), yes, test, no);
}

char *hd_tell_among(HdTeller *teller, const HdNode *node, const HdChoices *choices, HdBinding need)
{
    if (node->op == HD_OP_IF)
        return tell_if(teller, node, choices, NULL, need);
    if (node->op == HD_OP_NUMBER && choices)
        return hd_show_value(teller->frame->machine, (HdType){node->type.kind, choices}, node->number);
    return hd_tell(teller, node, need);
}

/* "The price of Level 5 is 15: Level 5 × (Level 5 + 1) ÷ 2". It takes the place kept for it, which is before
 * the functions that it uses itself. */
static void add_working(HdTeller *outer, HdTeller *inner, const HdNode *node, const char *label)
{
    GPtrArray *workings = outer->words->workings;
    guint place = workings->len;
    g_ptr_array_add(workings, g_strdup(""));
    g_autoptr(GPtrArray) reasons = inner->reasons = g_ptr_array_new_null_terminated(2, g_free, TRUE);
    const HdFunction *function = node->function;
    g_autofree char *formula =
        hd_tell_among(inner, function->formula->root, function->choices, HD_BIND_PHRASE);
    g_autofree char *value = hd_teller_knows(outer, node) ? tell_value(outer, node) : NULL;
    /* After a list of cases, "since" would seem to be about the last. */
    gboolean cases = strchr(formula, '\n') != NULL;
    while (cases && reasons->len)
        hd_teller_add_reason(outer, g_ptr_array_steal_index(reasons, 0));
    g_autofree char *since = reasons->len ? hd_join(reasons, FALSE) : NULL;
    g_autofree char *plain = value && !g_str_equal(value, formula)
                                 ? g_strdup_printf(_("%s: %s, from %s"), label, value, formula)
                                 : g_strdup_printf(cases ? _("%s:\n%s") : _("%s: %s"), label, formula);
    g_autofree char *working = since ? g_strdup_printf(_("%s, since %s"), plain, since) : g_strdup(plain);
    g_ptr_array_remove_index(workings, place);
    if (!g_ptr_array_find_with_equal_func(workings, working, g_str_equal, NULL))
        g_ptr_array_insert(workings, (int)place, g_steal_pointer(&working));
}

char *hd_tell_function(HdTeller *teller, const HdNode *node)
{
    const HdFunction *function = node->function;
    GString *label = g_string_new(hd_tr(function->label));
    HdFrame frame;
    hd_frame_init(&frame, teller->frame->machine, 0);
    HdTeller inner = {&frame, teller->words, NULL, teller->spread_of, teller->spread_data};
    for (guint i = 0; i < node->n_args; i++) {
        g_autofree char *hole = g_strconcat("{", function->parameters.locals[i].name, "}", NULL);
        g_autofree char *argument = hd_tell_among(
            teller, node->args[i], function->parameters.locals[i].type.choices, HD_BIND_PRODUCT);
        g_string_replace(label, hole, argument, 1);
        frame.locals[i] = hd_teller_sure_value(teller, node->args[i]);
        inner.rolled_arguments |= isnan(frame.locals[i]) ? 1U << i : 0;
        if (isnan(frame.locals[i]) || hd_node_is_term(node->args[i]))
            inner.arguments[i] = g_steal_pointer(&argument);
    }
    if (teller->words && teller->words->workings->len < MOST_WORKINGS)
        add_working(teller, &inner, node, label->str);
    for (guint i = 0; i < node->n_args; i++)
        g_free(inner.arguments[i]);
    return g_string_free(label, FALSE);
}

static char *tell_band(HdTeller *teller, const HdNode *node, HdBinding need)
{
    g_autofree char *number = hd_tell(teller, node->args[0], HD_BIND_SUM);
    const char *table = hd_tr(node->choices->label);
    if (!hd_teller_knows(teller, node))
        return PHRASE_OF(_("the row of “%s” for %s"), table, number);
    char *row = tell_value(teller, node);
    hd_teller_add_reason(teller, g_strdup_printf(_("%s falls in the row %s of “%s”"), number, row, table));
    return row;
}

static char *tell_chance(HdTeller *teller, const HdNode *node, HdBinding need)
{
    if (hd_teller_truth(teller, node->args[0]) != HD_TRUTH_DICE_DECIDE) {
        hd_teller_give_reasons(teller, node->args[0]);
        return hd_format_chance(hd_teller_value(teller, node), 1);
    }
    g_autofree char *claim = hd_tell_claim(teller, node->args[0], TRUE, HD_BIND_EITHER);
    return PHRASE_OF(_("the chance that %s"), claim);
}

static char *tell_unary(HdTeller *teller, const HdNode *node, HdBinding need)
{
    HdOp op = node->op;
    g_autofree char *a = hd_tell(teller, node->args[0], op == HD_OP_NEGATE ? HD_BIND_ATOM : HD_BIND_SUM);
    if (op == HD_OP_NEGATE)
        return g_strconcat("−", a, NULL);
    return PHRASE_OF(op == HD_OP_FLOOR   ? _("%s, rounded down")
                     : op == HD_OP_CEIL  ? _("%s, rounded up")
                     : op == HD_OP_ROUND ? _("%s, rounded")
                     : op == HD_OP_ABS   ? _("%s, without its sign")
                                         : _("%s on average"),
                     a);
}

static char *tell_clamp(HdTeller *teller, const HdNode *node, HdBinding need)
{
    g_autofree char *value = hd_tell(teller, node->args[0], HD_BIND_SUM);
    g_autofree char *low = hd_tell(teller, node->args[1], HD_BIND_SUM);
    g_autofree char *high = hd_tell(teller, node->args[2], HD_BIND_SUM);
    return PHRASE_OF(_("%s, kept between %s and %s"), value, low, high);
}

/* In arithmetic a flag counts as 0 or 1. */
static char *tell_flag(HdTeller *teller, const HdNode *node, HdBinding need)
{
    HdTruth truth = hd_teller_truth(teller, node);
    if (truth == HD_TRUTH_DICE_DECIDE) {
        g_autofree char *claim = hd_tell_claim(teller, node, TRUE, HD_BIND_EITHER);
        return PHRASE_OF(need >= HD_BIND_SUM ? _("1 if %s") : _("Yes if %s"), claim);
    }
    if (need >= HD_BIND_SUM && hd_node_is_term(node))
        return hd_tell_term(teller, node);
    hd_teller_give_reasons(teller, node);
    HdType type = {need >= HD_BIND_SUM ? HD_TYPE_OF_NUMBER : HD_TYPE_OF_FLAG};
    return hd_show_value(teller->frame->machine, type, truth == HD_TRUTH_YES);
}

static gboolean is_condition(const HdTeller *teller, const HdNode *node)
{
    HdOp op = node->op;
    if (node->type.kind != HD_TYPE_OF_FLAG)
        return FALSE;
    if (op == HD_OP_ANY || op == HD_OP_ALL)
        return hd_teller_knows(teller, node->args[0]);
    return hd_node_is_term(node) || (op >= HD_OP_EQUAL && op <= HD_OP_NOT) || op == HD_OP_HAS ||
           op == HD_OP_PRESENT || op == HD_OP_APPLY || op == HD_OP_KNOWN || op == HD_OP_LEADS;
}

static char *tell_count(HdTeller *teller, const HdNode *node, const char *name)
{
    g_autofree char *count = tell_value(teller, node);
    return g_strdup_printf("%s %s", name, count);
}

char *hd_tell(HdTeller *teller, const HdNode *node, HdBinding need)
{
    node = hd_node_unwrap(node);
    if (!hd_machine_spend(teller->frame->machine, 200, node->line))
        return g_strdup("");
    if (is_condition(teller, node))
        return tell_flag(teller, node, need);
    if (hd_node_is_term(node))
        return hd_tell_term(teller, node);
    switch (node->op) {
    case HD_OP_LOCAL:
        return teller->arguments[node->slot] ? g_strdup(teller->arguments[node->slot])
                                             : tell_value(teller, node);
    case HD_OP_ADD:
    case HD_OP_SUBTRACT:
        return tell_sum(teller, node, need);
    case HD_OP_SUM:
        return hd_teller_knows(teller, node->args[0]) ? tell_sum(teller, node, need)
                                                      : tell_value(teller, node);
    case HD_OP_MULTIPLY:
    case HD_OP_DIVIDE:
        return tell_product(teller, node, need);
    case HD_OP_LOWEST:
    case HD_OP_HIGHEST:
        return hd_teller_knows(teller, node->args[0]) ? tell_extreme(teller, node, need)
                                                      : tell_value(teller, node);
    case HD_OP_MIN:
    case HD_OP_MAX:
        return tell_extreme(teller, node, need);
    case HD_OP_CLAMP:
        return tell_clamp(teller, node, need);
    case HD_OP_NEGATE:
    case HD_OP_FLOOR:
    case HD_OP_CEIL:
    case HD_OP_ROUND:
    case HD_OP_ABS:
    case HD_OP_MEAN:
        return tell_unary(teller, node, need);
    case HD_OP_IF:
        return tell_if(teller, node, node->type.choices, NULL, need);
    case HD_OP_APPLY:
        return hd_bracket(hd_tell_function(teller, node), HD_BIND_PHRASE, need);
    case HD_OP_BAND:
        return tell_band(teller, node, need);
    case HD_OP_CHANCE:
        return tell_chance(teller, node, need);
    case HD_OP_COUNT:
        return tell_count(teller, node, hd_loop_source_name(node->args[0]));
    case HD_OP_WEAVES_KNOWN:
        return tell_count(teller, node, _("Weaves known"));
    default:
        return node->op >= HD_OP_DICE ? hd_tell_dice(teller, node, need) : tell_value(teller, node);
    }
}

static char *tell_figure(HdTeller *teller, const HdFigure *figure)
{
    HdFrame *frame = teller->frame;
    if (figure == frame->machine->program->cost && frame->machine->n_threads == 0)
        return g_strdup(_("Nothing yet: the weave has no thread"));
    const HdNode *when = figure->is_roll && figure->when ? figure->when->root : NULL;
    HdTruth made = when ? hd_teller_truth(teller, when) : HD_TRUTH_YES;
    if (teller->words) {
        teller->words->unrolled = made == HD_TRUTH_NO;
        teller->words->occasional = made == HD_TRUTH_DICE_DECIDE;
    }
    if (made == HD_TRUTH_NO) {
        hd_teller_give_reasons(teller, when);
        return g_strdup(_("Not rolled"));
    }

    const HdSpread *results = figure->kind == HD_KIND_CHOICE && figure->rolled && teller->spread_of
                                  ? teller->spread_of(figure, frame->person, teller->spread_data)
                                  : NULL;
    g_autofree char *words = tell_if(teller, figure->formula->root, figure->choices, results, HD_BIND_PHRASE);
    if (made == HD_TRUTH_YES)
        return g_steal_pointer(&words);
    g_autofree char *claim = hd_tell_claim(teller, when, TRUE, HD_BIND_EITHER);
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
    words->mentions = g_array_new(FALSE, FALSE, sizeof(HdMention));
    g_array_set_clear_func(words->mentions, mention_clear);
    return words;
}

HdWords *hd_words_of_figure(HdFrame *frame, const HdFigure *figure, HdSpreadFunc spread_of, gpointer data)
{
    HdFrame inner;
    hd_frame_init(&inner, frame->machine, figure->per_caster ? frame->person : 0);
    HdWords *words = words_new();
    words->formula = tell_figure(&(HdTeller){&inner, words, words->reasons, spread_of, data}, figure);
    return words;
}

HdWords *hd_words_of_formula(HdFrame *frame, const HdFormula *formula)
{
    HdWords *words = words_new();
    words->formula = hd_tell(&(HdTeller){frame, words, words->reasons}, formula->root, HD_BIND_PHRASE);
    return words;
}

void hd_words_free(HdWords *words)
{
    g_free(words->formula);
    g_ptr_array_unref(words->reasons);
    g_ptr_array_unref(words->workings);
    g_array_unref(words->mentions);
    g_free(words);
}

char *hd_words_in_brief(HdFrame *frame, const HdFigure *figure)
{
    HdFrame inner;
    hd_frame_init(&inner, frame->machine, figure->per_caster ? frame->person : 0);
    return tell_figure(&(HdTeller){&inner}, figure);
}
