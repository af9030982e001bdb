#include <glib/gi18n-lib.h>

#include "describer.h"
#include "eval.h"
#include "format.h"
#include "phrase.h"

enum { MOST_BANDS = 12 };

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

static char *tell_value(HdDescriber *describer, const HdNode *node)
{
    double value = hd_describer_value(describer, node);
    return isnan(value) ? g_strdup(_("what the dice give"))
                        : hd_show_value(describer->frame->machine, node->type, value);
}

typedef struct {
    GString *words;
    guint n_terms;
} Sum;

/* A list's zeros would bury the terms that count, and so would dice that are not there to roll. */
static gboolean adds_nothing(HdDescriber *describer, const HdNode *node, gboolean listed)
{
    if (node->op == HD_OP_DICE)
        return hd_describer_value(describer, node->args[0]) == 0;
    return (listed || !describer->words) && node->type.kind != HD_TYPE_OF_DICE &&
           hd_describer_value(describer, node) == 0;
}

static void add_term(HdDescriber *describer, const HdNode *node, gboolean minus, guint times, Sum *sum)
{
    g_autofree char *term = hd_describe(describer, node, HD_BIND_PRODUCT);
    if (g_str_equal(term, "0"))
        return;
    g_string_append(sum->words, sum->n_terms ? (minus ? " − " : " + ") : minus ? "−" : "");
    if (times > 1)
        g_string_append_printf(sum->words, "%u × ", times);
    g_string_append(sum->words, term);
    sum->n_terms++;
}

static void add_terms(HdDescriber *describer, const HdNode *node, gboolean minus, gboolean listed, Sum *sum);

static void add_list(HdDescriber *describer, const HdNode *node, gboolean minus, Sum *sum)
{
    HdCursor cursor;
    gboolean empty = TRUE;
    hd_cursor_init(&cursor, describer->frame, node->args[0]);
    while (hd_cursor_next(&cursor) && hd_machine_spend(describer->frame->machine, 100, node->line)) {
        describer->frame->locals[node->slot] = cursor.value;
        empty = FALSE;
        if (cursor.count == 1 || adds_nothing(describer, node->args[1], TRUE))
            add_terms(describer, node->args[1], minus, TRUE, sum);
        else
            add_term(describer, node->args[1], minus, cursor.count, sum);
    }
    if (empty)
        hd_describer_add_reason(describer,
                                g_strdup_printf(_("%s: none"), hd_loop_source_name(node->args[0])));
}

static void add_terms(HdDescriber *describer, const HdNode *node, gboolean minus, gboolean listed, Sum *sum)
{
    node = hd_node_unwrap(node);
    if (node->op == HD_OP_ADD || node->op == HD_OP_SUBTRACT) {
        add_terms(describer, node->args[0], minus, listed, sum);
        add_terms(describer, node->args[1], minus != (node->op == HD_OP_SUBTRACT), listed, sum);
    } else if (node->op == HD_OP_SUM && hd_describer_knows(describer, node->args[0])) {
        add_list(describer, node, minus, sum);
    } else if (!adds_nothing(describer, node, listed)) {
        add_term(describer, node, minus, 1, sum);
    } else if (node->type.kind == HD_TYPE_OF_FLAG && !hd_node_is_term(node)) {
        hd_describer_give_reasons(describer, node);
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

static char *tell_sum(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    Sum sum = {g_string_new(NULL)};
    add_terms(describer, node, FALSE, FALSE, &sum);
    if (sum.n_terms == 0)
        g_string_append_c(sum.words, '0');
    /* A lone term was bracketed for neighbours that it turns out not to have. */
    if (sum.n_terms == 1 && need == HD_BIND_PHRASE && is_bracketed(sum.words->str))
        g_string_erase(g_string_truncate(sum.words, sum.words->len - 1), 0, 1);
    gboolean product = strstr(sum.words->str, " × ") || strstr(sum.words->str, " ÷ ");
    HdBinding binding = sum.n_terms > 1 ? HD_BIND_SUM : product ? HD_BIND_PRODUCT : HD_BIND_ATOM;
    return hd_bracket(g_string_free(sum.words, FALSE), binding, need);
}

/* "…, rounded down, but at least 1" needs no brackets. */
static gboolean reads_on(const HdNode *extreme, guint i)
{
    HdOp op = extreme->args[i]->op;
    return extreme->n_args == 2 && extreme->args[1 - i]->op == HD_OP_NUMBER &&
           (op == HD_OP_FLOOR || op == HD_OP_CEIL || op == HD_OP_ROUND);
}

/* Tells what min or max picks among, and returns a plain number among them, which is only a bound. */
static const HdNode *tell_candidates(HdDescriber *describer, const HdNode *node, HdBinding need,
                                     GPtrArray *parts)
{
    const HdNode *bound = NULL;
    if (node->op == HD_OP_MIN || node->op == HD_OP_MAX) {
        for (guint i = 0; i < node->n_args; i++) {
            if (!bound && node->args[i]->op == HD_OP_NUMBER)
                bound = node->args[i];
            else
                g_ptr_array_add(parts, hd_describe(describer, node->args[i],
                                                   reads_on(node, i) ? HD_BIND_PHRASE : HD_BIND_SUM));
        }
        return bound;
    }
    HdCursor cursor;
    hd_cursor_init(&cursor, describer->frame, node->args[0]);
    while (hd_cursor_next(&cursor) && hd_machine_spend(describer->frame->machine, 100, node->line)) {
        describer->frame->locals[node->slot] = cursor.value;
        gboolean alone = parts->len == 0 && cursor.next >= cursor.end;
        g_ptr_array_add(parts, hd_describe(describer, node->args[1], alone ? need : HD_BIND_SUM));
    }
    return NULL;
}

static char *tell_extreme(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    const HdNode *bound = tell_candidates(describer, node, need, parts);
    gboolean low = node->op == HD_OP_MIN || node->op == HD_OP_LOWEST;
    guint n = parts->len;
    if (n == 0)
        return tell_value(describer, node);
    g_autofree char *list = hd_join(parts, FALSE);
    if (n == 1 && !bound)
        return g_steal_pointer(&list);
    g_autofree char *picked =
        n == 1   ? g_strdup(list)
        : n == 2 ? g_strdup_printf(low ? _("the lower of %s") : _("the higher of %s"), list)
                 : g_strdup_printf(low ? _("the lowest of %s") : _("the highest of %s"), list);
    if (!bound)
        return PHRASE_OF("%s", picked);
    g_autofree char *limit = tell_value(describer, bound);
    return PHRASE_OF(low ? _("%s, but at most %s") : _("%s, but at least %s"), picked, limit);
}

static char *tell_product(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    gboolean times = node->op == HD_OP_MULTIPLY;
    if (times && !describer->words && hd_describer_value(describer, node->args[1]) == 1)
        return hd_describe(describer, node->args[0], need);
    g_autofree char *a = hd_describe(describer, node->args[0], HD_BIND_PRODUCT);
    g_autofree char *b = hd_describe(describer, node->args[1], HD_BIND_ATOM);
    return hd_bracket(g_strdup_printf("%s %s %s", a, times ? "×" : "÷", b), HD_BIND_PRODUCT, need);
}

static char *tell_factors(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    GString *words = g_string_new(NULL);
    HdCursor cursor;
    hd_cursor_init(&cursor, describer->frame, node->args[0]);
    while (hd_cursor_next(&cursor) && hd_machine_spend(describer->frame->machine, 100, node->line)) {
        describer->frame->locals[node->slot] = cursor.value;
        g_autofree char *factor = hd_describe(describer, node->args[1], HD_BIND_ATOM);
        for (guint i = 0; i < cursor.count; i++)
            g_string_append_printf(words, "%s%s", words->len ? " × " : "", factor);
    }
    g_string_append(words, words->len ? "" : "1");
    return hd_bracket(g_string_free(words, FALSE), HD_BIND_PRODUCT, need);
}

static gboolean cannot_result(const HdSpread *results, const HdNode *branch)
{
    return results && branch->op == HD_OP_NUMBER && hd_spread_chance(results, branch->number) == 0;
}

const HdNode *hd_describer_settle(HdDescriber *describer, const HdNode *node, const HdSpread *results)
{
    for (node = hd_node_unwrap(node); node->op == HD_OP_IF;) {
        HdTruth truth = hd_describer_truth(describer, node->args[0]);
        if (truth == HD_TRUTH_DICE_DECIDE)
            break;
        const HdNode *taken = hd_node_unwrap(node->args[truth == HD_TRUTH_YES ? 1 : 2]);
        if (!cannot_result(results, node->args[1]) || taken->op != HD_OP_IF)
            hd_describer_give_reasons(describer, node->args[0]);
        node = taken;
    }
    return node;
}

char *hd_describe_cases(HdDescriber *describer, const HdNode *node, const HdChoices *choices,
                        const HdSpread *results, HdBinding need)
{
    node = hd_describer_settle(describer, node, results);
    if (node->op != HD_OP_IF)
        return hd_describe_among(describer, node, choices, need);
    for (guint i = 1; i <= 2; i++)
        if (cannot_result(results, node->args[i]))
            return hd_describe_cases(describer, node->args[3 - i], choices, results, need);

    g_autofree char *yes = hd_describe_cases(describer, node->args[1], choices, results, HD_BIND_EITHER);
    g_autofree char *test = hd_describe_claim(describer, node->args[0], TRUE, HD_BIND_EITHER);
    g_autofree char *no = hd_describe_cases(describer, node->args[2], choices, results, HD_BIND_PHRASE);
    if (need > HD_BIND_PHRASE)
        return PHRASE_OF(_("%s if %s, otherwise %s"), yes, test, no);
    return g_strdup_printf(_("%s if %s;\notherwise %s"), yes, test, no);
}

char *hd_describe_among(HdDescriber *describer, const HdNode *node, const HdChoices *choices, HdBinding need)
{
    if (node->op == HD_OP_IF)
        return hd_describe_cases(describer, node, choices, NULL, need);
    if (node->op == HD_OP_NUMBER && choices)
        return hd_show_value(describer->frame->machine, (HdType){node->type.kind, choices}, node->number);
    return hd_describe(describer, node, need);
}

static char *band_top(const HdDescriber *describer, const HdChoices *table, gsize row)
{
    const HdField *cell = table->cells[row * table->n_columns];
    return hd_format_number(
        hd_eval_field(describer->frame, cell, describer->frame->machine->house[cell->slot]), 2);
}

static char *band_range(const HdDescriber *describer, const HdChoices *table, gsize row)
{
    g_autofree char *low = row > 0 ? band_top(describer, table, row - 1) : NULL;
    g_autofree char *high = row + 1 < table->n_options ? band_top(describer, table, row) : NULL;
    const char *label = hd_tr(table->options[row].label);
    /* Translators: a row of a table, and the numbers that fall in it: "Tired (over 25, up to 50)" */
    return low && high ? g_strdup_printf(_("%s (over %s, up to %s)"), label, low, high)
           : low       ? g_strdup_printf(_("%s (over %s)"), label, low)
           : high      ? g_strdup_printf(_("%s (up to %s)"), label, high)
                       : g_strdup(label);
}

static void add_bands(HdDescriber *describer, const HdChoices *table)
{
    g_autoptr(GPtrArray) rows = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    for (guint i = 0; i < table->n_options; i++)
        g_ptr_array_add(rows, band_range(describer, table, i));
    g_autofree char *list = hd_join(rows, TRUE);
    hd_describer_add_working(describer, describer->words->workings->len,
                             g_strdup_printf(_("%s: %s"), hd_tr(table->label), list));
}

static char *tell_band(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    const HdChoices *table = node->choices;
    if (!hd_describer_knows(describer, node)) {
        g_autofree char *number = hd_describe(describer, node->args[0], HD_BIND_SUM);
        if (describer->words && table->n_options <= MOST_BANDS)
            add_bands(describer, table);
        return PHRASE_OF(_("the row of “%s” for %s"), hd_tr(table->label), number);
    }
    const HdOption *option = hd_choices_get(table, hd_describer_value(describer, node));
    g_autofree char *number = hd_describe_worked_out(describer, node->args[0]);
    g_autofree char *row = option ? band_range(describer, table, (gsize)(option - table->options)) : NULL;
    if (row)
        hd_describer_add_reason(describer, g_strdup_printf(_("%s falls in the row %s of “%s”"), number, row,
                                                           hd_tr(table->label)));
    return tell_value(describer, node);
}

static char *tell_chance(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    if (hd_describer_truth(describer, node->args[0]) != HD_TRUTH_DICE_DECIDE) {
        hd_describer_give_reasons(describer, node->args[0]);
        return hd_format_chance(hd_describer_value(describer, node), 1);
    }
    g_autofree char *claim = hd_describe_claim(describer, node->args[0], TRUE, HD_BIND_EITHER);
    return PHRASE_OF(_("the chance that %s"), claim);
}

static char *tell_unary(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    HdOp op = node->op;
    g_autofree char *a =
        hd_describe(describer, node->args[0],
                    op == HD_OP_NEGATE || op == HD_OP_MEAN || op == HD_OP_SQRT ? HD_BIND_ATOM : HD_BIND_SUM);
    if (op == HD_OP_NEGATE)
        return g_strconcat("−", a, NULL);
    if (op == HD_OP_SQRT)
        return PHRASE_OF(_("the square root of %s"), a);
    return PHRASE_OF(op == HD_OP_FLOOR   ? _("%s, rounded down")
                     : op == HD_OP_CEIL  ? _("%s, rounded up")
                     : op == HD_OP_ROUND ? _("%s, rounded")
                     : op == HD_OP_ABS   ? _("%s, without its sign")
                                         : _("%s on average"),
                     a);
}

static char *tell_binary(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    g_autofree char *a = hd_describe(describer, node->args[0], HD_BIND_ATOM);
    g_autofree char *b = hd_describe(describer, node->args[1], HD_BIND_ATOM);
    return PHRASE_OF(node->op == HD_OP_POW ? _("%s to the power of %s") : _("the remainder of %s ÷ %s"), a,
                     b);
}

static char *tell_clamp(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    g_autofree char *value = hd_describe(describer, node->args[0], HD_BIND_SUM);
    g_autofree char *low = hd_describe(describer, node->args[1], HD_BIND_SUM);
    g_autofree char *high = hd_describe(describer, node->args[2], HD_BIND_SUM);
    return PHRASE_OF(_("%s, kept between %s and %s"), value, low, high);
}

/* In arithmetic a flag counts as 0 or 1. */
static char *tell_flag(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    HdTruth truth = hd_describer_truth(describer, node);
    if (truth == HD_TRUTH_DICE_DECIDE) {
        g_autofree char *claim = hd_describe_claim(describer, node, TRUE, HD_BIND_EITHER);
        return PHRASE_OF(need >= HD_BIND_SUM ? _("1 if %s") : _("Yes if %s"), claim);
    }
    if (need >= HD_BIND_SUM && hd_node_is_term(node))
        return hd_describe_term(describer, node);
    hd_describer_give_reasons(describer, node);
    HdType type = {need >= HD_BIND_SUM ? HD_TYPE_OF_NUMBER : HD_TYPE_OF_FLAG};
    return hd_show_value(describer->frame->machine, type, truth == HD_TRUTH_YES);
}

static gboolean is_condition(const HdDescriber *describer, const HdNode *node)
{
    HdOp op = node->op;
    if (node->type.kind != HD_TYPE_OF_FLAG)
        return FALSE;
    if (op == HD_OP_ANY || op == HD_OP_ALL)
        return hd_describer_knows(describer, node->args[0]);
    return hd_node_is_term(node) || hd_op_family(op) == HD_FAMILY_COMPARISON ||
           hd_op_family(op) == HD_FAMILY_LOGIC || op == HD_OP_HAS || op == HD_OP_PRESENT ||
           op == HD_OP_APPLY || op == HD_OP_KNOWN || op == HD_OP_LEADS;
}

static char *tell_count(HdDescriber *describer, const HdNode *node, const char *name)
{
    g_autofree char *count = tell_value(describer, node);
    return g_strdup_printf("%s %s", name, count);
}

/* Its terms are told as they would be. Dice are left open, since their odds are known only as things are. */
static char *tell_supposition(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    HdMachine *machine = describer->frame->machine;
    g_autoptr(HdMachine) supposed = hd_eval_suppose(describer->frame, node);
    if (!supposed)
        return g_strdup("");
    HdFrame frame = *describer->frame;
    hd_frame_init(&frame, supposed, 0);
    HdDescriber inner = *describer;
    inner.frame = &frame;
    inner.spread_of = NULL;
    inner.reasons = NULL;
    g_autofree char *words = hd_describe(&inner, node->args[node->n_args - 1], HD_BIND_PHRASE);
    g_autoptr(GPtrArray) changes = g_ptr_array_new_null_terminated(2, g_free, TRUE);
    for (guint i = 0; i + 1 < node->n_args; i += 2)
        g_ptr_array_add(changes, hd_describe_value_of_term(&inner, node->args[i]));
    g_autofree char *list = hd_join(changes, FALSE);
    hd_eval_resume(machine, supposed);
    return PHRASE_OF(_("%s, supposing %s"), words, list);
}

/* What is inside a limit of plain numbers that makes no difference to this cast; any other node as it is. */
static const HdNode *without_idle_limit(HdDescriber *describer, const HdNode *node)
{
    node = hd_node_unwrap(node);
    if (node->op != HD_OP_MIN && node->op != HD_OP_MAX && node->op != HD_OP_CLAMP)
        return node;
    const HdNode *inside = NULL;
    for (guint i = 0; i < node->n_args; i++) {
        if (node->args[i]->op != HD_OP_NUMBER && (inside || (node->op == HD_OP_CLAMP && i > 0)))
            return node;
        inside = node->args[i]->op != HD_OP_NUMBER ? node->args[i] : inside;
    }
    double value = inside ? hd_describer_sure_value(describer, inside) : NAN;
    for (guint i = 0; !isnan(value) && i < node->n_args; i++) {
        gboolean ceiling = node->op == HD_OP_MIN || (node->op == HD_OP_CLAMP && i == 2);
        const HdNode *limit = node->args[i];
        if (limit != inside && (ceiling ? value > limit->number : value < limit->number))
            return node;
    }
    return isnan(value) ? node : hd_node_unwrap(inside);
}

char *hd_describe_worked_out(HdDescriber *describer, const HdNode *node)
{
    node = without_idle_limit(describer, node);
    if (hd_node_is_term(node) || node->op == HD_OP_NUMBER || node->op == HD_OP_LOCAL ||
        node->type.kind != HD_TYPE_OF_NUMBER || !hd_describer_knows(describer, node))
        return hd_describe(describer, node, HD_BIND_SUM);
    g_autofree char *value = tell_value(describer, node);
    g_autofree char *words = hd_describe(describer, node, HD_BIND_PHRASE);
    return g_str_equal(value, words) ? g_steal_pointer(&value) : g_strdup_printf("%s (%s)", value, words);
}

char *hd_describe(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    /* At the end of a formula a limit teaches the rule. In brackets it would only be in the way. */
    node = need > HD_BIND_PHRASE ? without_idle_limit(describer, node) : hd_node_unwrap(node);
    if (!hd_machine_spend(describer->frame->machine, 200, node->line))
        return g_strdup("");
    if (is_condition(describer, node))
        return tell_flag(describer, node, need);
    if (hd_node_is_term(node))
        return hd_describe_term(describer, node);
    if ((node->locals || node->op == HD_OP_LOCAL) && hd_describer_is_bare(describer, node))
        return tell_value(describer, node);
    switch (node->op) {
    case HD_OP_LOCAL:
        return g_strdup(describer->arguments[node->slot]);
    case HD_OP_ADD:
    case HD_OP_SUBTRACT:
        return tell_sum(describer, node, need);
    case HD_OP_SUM:
        return hd_describer_knows(describer, node->args[0]) ? tell_sum(describer, node, need)
                                                            : tell_value(describer, node);
    case HD_OP_MULTIPLY:
    case HD_OP_DIVIDE:
        return tell_product(describer, node, need);
    case HD_OP_LOWEST:
    case HD_OP_HIGHEST:
        return hd_describer_knows(describer, node->args[0]) ? tell_extreme(describer, node, need)
                                                            : tell_value(describer, node);
    case HD_OP_MIN:
    case HD_OP_MAX:
        return tell_extreme(describer, node, need);
    case HD_OP_PRODUCT:
        return hd_describer_knows(describer, node->args[0]) ? tell_factors(describer, node, need)
                                                            : tell_value(describer, node);
    case HD_OP_POW:
    case HD_OP_MOD:
        return tell_binary(describer, node, need);
    case HD_OP_CLAMP:
        return tell_clamp(describer, node, need);
    case HD_OP_NEGATE:
    case HD_OP_FLOOR:
    case HD_OP_CEIL:
    case HD_OP_ROUND:
    case HD_OP_ABS:
    case HD_OP_SQRT:
    case HD_OP_MEAN:
        return tell_unary(describer, node, need);
    case HD_OP_IF:
        return hd_describe_cases(describer, node, node->type.choices, NULL, need);
    case HD_OP_APPLY:
        return hd_describe_function(describer, node, need);
    case HD_OP_BAND:
        return tell_band(describer, node, need);
    case HD_OP_CHANCE:
        return tell_chance(describer, node, need);
    case HD_OP_WITH:
        return tell_supposition(describer, node, need);
    case HD_OP_COUNT:
        return tell_count(describer, node, hd_loop_source_name(node->args[0]));
    case HD_OP_WEAVES_KNOWN:
        return tell_count(describer, node, _("Weaves known"));
    case HD_OP_DICE:
    case HD_OP_POOL:
    case HD_OP_STACKING_POOL:
    case HD_OP_PERCENTILE:
    case HD_OP_FACES:
    case HD_OP_MODIFY:
    case HD_OP_SHOWING:
        return hd_describe_dice(describer, node, need);
    /* Terms and conditions were told above, and the value of any other of these says all. */
    case HD_OP_NUMBER:
    case HD_OP_SHARED:
    case HD_OP_OWN:
    case HD_OP_NAME:
    case HD_OP_QUOTED:
    case HD_OP_DOT:
    case HD_OP_INDEX:
    case HD_OP_CALL:
    case HD_OP_ME:
    case HD_OP_KNOWN:
    case HD_OP_HOUSE:
    case HD_OP_MEMBER:
    case HD_OP_LEADS:
    case HD_OP_ELEMENT_FIELD:
    case HD_OP_THREAD:
    case HD_OP_THREAD_ELEMENT:
    case HD_OP_THREAD_ROLE:
    case HD_OP_THREAD_GROUP:
    case HD_OP_SHAPE:
    case HD_OP_THREAD_FIELD:
    case HD_OP_ITEM_FIELD:
    case HD_OP_CELL:
    case HD_OP_EQUAL:
    case HD_OP_UNEQUAL:
    case HD_OP_LESS:
    case HD_OP_AT_MOST:
    case HD_OP_MORE:
    case HD_OP_AT_LEAST:
    case HD_OP_AND:
    case HD_OP_OR:
    case HD_OP_NOT:
    case HD_OP_HAS:
    case HD_OP_PRESENT:
    case HD_OP_THREADS:
    case HD_OP_ALLIES:
    case HD_OP_EVERYONE:
    case HD_OP_ITEMS:
    case HD_OP_OPTIONS:
    case HD_OP_RANGE:
    case HD_OP_ANY:
    case HD_OP_ALL:
        break;
    }
    return tell_value(describer, node);
}
