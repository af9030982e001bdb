/* Conditions in words. One that is settled is told as the plain facts that settle it. */
#include <glib/gi18n-lib.h>

#include "describer.h"
#include "eval.h"
#include "format.h"
#include "phrase.h"

/* The parts of an `and`, an `or`, an `all` or an `any`, one after another. */
typedef struct {
    HdDescriber *describer;
    const HdNode *whole, *part;
    guint turn;
    HdCursor cursor;
} Parts;

static gboolean is_listed(const HdNode *node)
{
    return node->op == HD_OP_ANY || node->op == HD_OP_ALL;
}

static gboolean has_parts(const HdDescriber *describer, const HdNode *node)
{
    return node->op == HD_OP_AND || node->op == HD_OP_OR ||
           (is_listed(node) && hd_describer_knows(describer, node->args[0]));
}

/* The truth that any one part passes on to the whole. */
static HdTruth decisive(const HdNode *node)
{
    return node->op == HD_OP_OR || node->op == HD_OP_ANY ? HD_TRUTH_YES : HD_TRUTH_NO;
}

static gboolean next_part(Parts *parts)
{
    const HdNode *whole = parts->whole;
    HdFrame *frame = parts->describer->frame;
    if (!hd_machine_spend(frame->machine, 20, whole->line))
        return FALSE;
    if (!is_listed(whole)) {
        parts->part = whole->args[MIN(parts->turn, 1)];
        return parts->turn++ < 2;
    }
    if (parts->turn++ == 0)
        hd_cursor_init(&parts->cursor, frame, whole->args[0]);
    if (!hd_cursor_next(&parts->cursor))
        return FALSE;
    frame->locals[whole->slot] = parts->cursor.value;
    parts->part = whole->args[1];
    return TRUE;
}

static HdTruth truth_of_parts(HdDescriber *describer, const HdNode *node)
{
    HdTruth truth = decisive(node) == HD_TRUTH_YES ? HD_TRUTH_NO : HD_TRUTH_YES;
    for (Parts parts = {describer, node}; next_part(&parts);) {
        HdTruth part = hd_describer_truth(describer, parts.part);
        if (part == decisive(node))
            return part;
        if (part == HD_TRUTH_DICE_DECIDE)
            truth = part;
    }
    return truth;
}

static gboolean is_comparison(const HdNode *node)
{
    return hd_op_family(node->op) == HD_FAMILY_COMPARISON;
}

/* What a side can come to; `sure` is the room for a single value. Empty if that is not known. */
static HdSpread values_of(HdDescriber *describer, const HdNode *side, HdChance *sure)
{
    *sure = (HdChance){.value = hd_describer_sure_value(describer, side), .chance = 1};
    const HdSpread *spread = isnan(sure->value) ? hd_describer_spread(describer, hd_node_unwrap(side)) : NULL;
    return spread ? *spread : (HdSpread){.n = !isnan(sure->value), .at = sure};
}

/* NaN unless it comes out the same however the dice fall, which is asked only when one side is sure. */
static double compare(HdDescriber *describer, const HdNode *node)
{
    HdChance sure[2];
    HdSpread left = values_of(describer, node->args[0], &sure[0]);
    HdSpread right = values_of(describer, node->args[1], &sure[1]);
    if (MIN(left.n, right.n) != 1 ||
        !hd_machine_spend(describer->frame->machine, left.n + right.n, node->line))
        return NAN;
    double first = NAN;
    for (guint i = 0; i < MAX(left.n, right.n); i++) {
        HdNode a = {HD_OP_NUMBER, .number = left.at[i % left.n].value};
        HdNode b = {HD_OP_NUMBER, .number = right.at[i % right.n].value};
        double holds =
            hd_eval(describer->frame, &(HdNode){node->op, .args = (HdNode *[]){&a, &b}, .n_args = 2});
        if (i > 0 && holds != first)
            return NAN;
        first = holds;
    }
    return first;
}

HdTruth hd_describer_truth(HdDescriber *describer, const HdNode *node)
{
    node = hd_node_unwrap(node);
    if (hd_describer_knows(describer, node))
        return hd_describer_value(describer, node) != 0 ? HD_TRUTH_YES : HD_TRUTH_NO;
    if (has_parts(describer, node))
        return truth_of_parts(describer, node);
    HdTruth test = node->op == HD_OP_IF ? hd_describer_truth(describer, node->args[0]) : HD_TRUTH_DICE_DECIDE;
    if (test != HD_TRUTH_DICE_DECIDE)
        return hd_describer_truth(describer, node->args[test == HD_TRUTH_YES ? 1 : 2]);
    if (node->op == HD_OP_NOT) {
        HdTruth truth = hd_describer_truth(describer, node->args[0]);
        return truth == HD_TRUTH_DICE_DECIDE ? truth : truth == HD_TRUTH_YES ? HD_TRUTH_NO : HD_TRUTH_YES;
    }
    double value = is_comparison(node) ? compare(describer, node) : hd_describer_sure_value(describer, node);
    return isnan(value) ? HD_TRUTH_DICE_DECIDE : value != 0 ? HD_TRUTH_YES : HD_TRUTH_NO;
}

char *hd_describe_value_of_term(HdDescriber *describer, const HdNode *node)
{
    g_autofree char *name = hd_describe_name(describer, node);
    if (node->type.kind == HD_TYPE_OF_FLAG)
        return g_strdup_printf(
            hd_describer_truth(describer, node) == HD_TRUTH_YES ? _("%s: yes") : _("%s: no"), name);
    g_autofree char *value =
        hd_show_value(describer->frame->machine, node->type, hd_describer_sure_value(describer, node));
    /* A field's label may be a phrase that "is" cannot follow: "The place favours". */
    gboolean chosen = node->field && node->type.kind == HD_TYPE_OF_CHOICE;
    return g_strdup_printf(chosen ? _("%s: %s") : _("%s is %s"), name, value);
}

/* "Form has no success", where that is all that a comparison says. */
static char *tell_any_success(HdDescriber *describer, const HdNode *pool, HdOp op)
{
    g_autofree char *name = hd_describe_pool(describer, pool);
    gboolean some = op == HD_OP_MORE || op == HD_OP_UNEQUAL;
    return g_strdup_printf(some ? _("%s has a success") : _("%s has no success"), name);
}

static gboolean counts_successes(const HdNode *node)
{
    return node->figure && hd_figure_is_pool(node->figure) && node->slot == node->figure->slot;
}

/* For any comparison but equality. */
static char *tell_contest(HdDescriber *describer, const HdNode *left, const HdNode *right, HdOp op)
{
    gboolean swaps = op == HD_OP_LESS || op == HD_OP_AT_MOST;
    g_autofree char *a = hd_describe_pool(describer, swaps ? right : left);
    g_autofree char *b = hd_describe_pool(describer, swaps ? left : right);
    return g_strdup_printf(op == HD_OP_LESS || op == HD_OP_MORE
                               ? _("%s has more successes than %s")
                               : _("%s has at least as many successes as %s"),
                           a, b);
}

static char *tell_side(HdDescriber *describer, const HdNode *node, const HdChoices *choices)
{
    g_autofree char *words = hd_describe_among(describer, node, choices, HD_BIND_SUM);
    gboolean pool = hd_node_counts_dice(node);
    return pool ? g_strdup_printf(_("the count of %s"), words) : g_steal_pointer(&words);
}

typedef struct {
    HdOp op;
    HdOp opposite; /* holds when it does not */
    HdOp mirrored; /* says the same with the sides swapped */
} Comparison;

static const Comparison *relatives_of(HdOp op)
{
    static const Comparison comparisons[] = {
        {HD_OP_EQUAL, HD_OP_UNEQUAL, HD_OP_EQUAL}, {HD_OP_UNEQUAL, HD_OP_EQUAL, HD_OP_UNEQUAL},
        {HD_OP_LESS, HD_OP_AT_LEAST, HD_OP_MORE},  {HD_OP_AT_MOST, HD_OP_MORE, HD_OP_AT_LEAST},
        {HD_OP_MORE, HD_OP_AT_MOST, HD_OP_LESS},   {HD_OP_AT_LEAST, HD_OP_LESS, HD_OP_AT_MOST}};
    for (guint i = 0; i < G_N_ELEMENTS(comparisons); i++)
        if (comparisons[i].op == op)
            return &comparisons[i];
    g_assert_not_reached();
}

static char *tell_comparison(HdDescriber *describer, const HdNode *node, gboolean holds)
{
    HdOp op = holds ? node->op : relatives_of(node->op)->opposite;
    /* What the dice decide comes first. */
    gboolean swaps =
        hd_describer_knows(describer, node->args[0]) && !hd_describer_knows(describer, node->args[1]);
    const HdNode *left = hd_node_unwrap(node->args[swaps]), *right = hd_node_unwrap(node->args[!swaps]);
    op = swaps ? relatives_of(op)->mirrored : op;
    gboolean literal = right->op == HD_OP_NUMBER;
    gboolean pool = hd_node_counts_dice(left);
    if (counts_successes(left) && literal && right->number == 0 && op != HD_OP_LESS && op != HD_OP_AT_LEAST)
        return tell_any_success(describer, left, op);
    if (counts_successes(left) && counts_successes(right) && op != HD_OP_EQUAL && op != HD_OP_UNEQUAL)
        return tell_contest(describer, left, right, op);

    /* "Area is 3" says all that "Area 3 is at least 3" would. */
    double value = hd_describer_sure_value(describer, left);
    if (literal && !pool && !isnan(value)) {
        if (hd_node_is_term(left) && (left->type.kind == HD_TYPE_OF_CHOICE || value == right->number))
            return hd_describe_value_of_term(describer, left);
        if (left->op == HD_OP_COUNT) {
            g_autofree char *count = hd_format_number(value, 0);
            return g_strdup_printf(_("%s: %s"), hd_loop_source_name(left->args[0]), count);
        }
    }

    g_autofree char *a = tell_side(describer, left, NULL);
    /* What dice must reach is of use only as a number. */
    gboolean goal =
        isnan(value) && right->type.kind == HD_TYPE_OF_NUMBER && hd_describer_knows(describer, right);
    g_autofree char *b =
        goal ? hd_describe_worked_out(describer, right) : tell_side(describer, right, left->type.choices);
    return g_strdup_printf(op == HD_OP_EQUAL     ? _("%s is %s")
                           : op == HD_OP_UNEQUAL ? _("%s is not %s")
                           : op == HD_OP_LESS    ? _("%s is under %s")
                           : op == HD_OP_AT_MOST ? _("%s is at most %s")
                           : op == HD_OP_MORE    ? _("%s is over %s")
                                                 : _("%s is at least %s"),
                           a, b);
}

static char *tell_membership(HdDescriber *describer, const HdNode *node, gboolean holds)
{
    g_autofree char *set = hd_describe(describer, node->args[0], HD_BIND_ATOM);
    g_autofree char *member = hd_describe_among(describer, node->args[1], node->choices, HD_BIND_ATOM);
    return g_strdup_printf(holds ? _("%s is among %s") : _("%s is not among %s"), member, set);
}

static char *tell_presence(HdDescriber *describer, const HdNode *what, gboolean holds)
{
    if (hd_node_is_term(what))
        return hd_describe_value_of_term(describer, what);
    if (what->op != HD_OP_THREAD)
        return g_strdup(holds ? _("someone is there") : _("nobody is there"));
    const HdChoices *elements = describer->frame->machine->program->elements;
    const HdNode *element = what->args[0];
    /* The choice may be one that stands for no element at all. */
    gboolean chosen = hd_node_is_term(element) && hd_describer_knows(describer, element);
    const HdOption *option = chosen ? hd_choices_get(elements, hd_describer_value(describer, element)) : NULL;
    if (chosen && !option)
        return hd_describe_value_of_term(describer, element);
    if (chosen)
        hd_describer_add_reason(describer, hd_describe_value_of_term(describer, element));
    g_autofree char *name = chosen ? g_strdup(hd_tr(option->label))
                                   : hd_describe_among(describer, element, elements, HD_BIND_ATOM);
    return g_strdup_printf(holds ? _("the weave has a thread of %s") : _("the weave has no thread of %s"),
                           name);
}

static gboolean is_success(const HdNode *node)
{
    return node->figure && g_str_equal(node->figure->id, "success");
}

static char *tell_rolled_flag(HdDescriber *describer, const HdNode *node, gboolean holds)
{
    g_autofree char *name = hd_describe_name(describer, node);
    if (is_success(node))
        return g_strdup(holds ? _("the cast succeeds") : _("the cast fails"));
    return g_strdup_printf(holds ? _("“%s” holds") : _("“%s” does not hold"), name);
}

/* A condition that has no parts. */
static char *tell_fact(HdDescriber *describer, const HdNode *node, gboolean holds)
{
    if (hd_node_is_term(node))
        return hd_describer_truth(describer, node) == HD_TRUTH_DICE_DECIDE
                   ? tell_rolled_flag(describer, node, holds)
                   : hd_describe_value_of_term(describer, node);
    if (is_comparison(node))
        return tell_comparison(describer, node, holds);
    if (node->op == HD_OP_HAS)
        return tell_membership(describer, node, holds);
    if (node->op == HD_OP_PRESENT)
        return tell_presence(describer, node->args[0], holds);
    if (node->op == HD_OP_KNOWN)
        return g_strdup(holds ? _("the caster knows the weave") : _("the caster does not know the weave"));
    if (node->op == HD_OP_LEADS) {
        g_autofree char *who = hd_describe(describer, node->args[0], HD_BIND_ATOM);
        return g_strdup_printf(holds ? _("%s leads the cast") : _("%s does not lead the cast"), who);
    }
    g_autofree char *words = node->op == HD_OP_APPLY ? hd_describe_function(describer, node, HD_BIND_PHRASE)
                                                     : hd_describe(describer, node, HD_BIND_ATOM);
    return holds ? g_steal_pointer(&words) : g_strdup_printf(_("it is not so that %s"), words);
}

/* That the caster leads their own cast, that 2 is not 1, or that 3d6 never make 22. */
static gboolean goes_without_saying(HdDescriber *describer, const HdNode *node, HdTruth truth)
{
    if (node->op == HD_OP_LEADS)
        return truth == HD_TRUTH_YES;
    if (!is_comparison(node))
        return FALSE;
    const HdNode *left = node->args[0], *right = node->args[1];
    gboolean given = left->op == HD_OP_LOCAL && left->type.kind == HD_TYPE_OF_CHOICE;
    return ((given || hd_describer_is_bare(describer, left)) && hd_describer_is_bare(describer, right)) ||
           isnan(hd_describer_sure_value(describer, left)) ||
           isnan(hd_describer_sure_value(describer, right));
}

void hd_describer_give_reasons(HdDescriber *describer, const HdNode *node)
{
    node = hd_node_unwrap(node);
    if (!describer->reasons || node->op == HD_OP_NUMBER)
        return;
    HdTruth truth = hd_describer_truth(describer, node);
    if (node->op == HD_OP_NOT) {
        hd_describer_give_reasons(describer, node->args[0]);
    } else if (node->op == HD_OP_IF) {
        g_free(hd_describe(describer, node, HD_BIND_PHRASE));
    } else if (!has_parts(describer, node)) {
        if (!goes_without_saying(describer, node, truth))
            hd_describer_add_reason(describer, tell_fact(describer, node, truth == HD_TRUTH_YES));
    } else {
        for (Parts parts = {describer, node}; next_part(&parts);) {
            if (hd_describer_truth(describer, parts.part) != truth)
                continue;
            hd_describer_give_reasons(describer, parts.part);
            if (truth == decisive(node))
                break;
        }
    }
}

char *hd_describe_claim(HdDescriber *describer, const HdNode *node, gboolean holds, HdBinding need)
{
    node = hd_describer_settle(describer, node, NULL);
    if (node->op == HD_OP_NOT)
        return hd_describe_claim(describer, node->args[0], !holds, need);
    /* What the dice must show says more than a flag's name. */
    HdDescriber within;
    HdFrame frame;
    if (!is_success(node) && hd_describer_truth(describer, node) == HD_TRUTH_DICE_DECIDE &&
        hd_describer_pass(describer, node, &within, &frame))
        return hd_describe_claim(&within, node->figure->formula->root, holds, need);
    if (!has_parts(describer, node))
        return tell_fact(describer, node, holds);

    guint n_open = 0;
    for (Parts parts = {describer, node}; next_part(&parts);)
        n_open += hd_describer_truth(describer, parts.part) == HD_TRUTH_DICE_DECIDE;
    gboolean either = (decisive(node) == HD_TRUTH_YES) == holds;
    HdBinding binding = n_open == 1 ? need : either ? HD_BIND_EITHER : HD_BIND_BOTH;
    g_autoptr(GPtrArray) claims = g_ptr_array_new_null_terminated(2, g_free, TRUE);
    for (Parts parts = {describer, node}; next_part(&parts);) {
        /* Brackets show how "and" and "or" group wherever they meet. */
        HdBinding inner = n_open == 1 || hd_node_unwrap(parts.part)->op == node->op ? binding : HD_BIND_SUM;
        if (hd_describer_truth(describer, parts.part) == HD_TRUTH_DICE_DECIDE)
            g_ptr_array_add(claims, hd_describe_claim(describer, parts.part, holds, inner));
        else
            hd_describer_give_reasons(describer, parts.part);
    }
    return hd_bracket(hd_join(claims, either), binding, need);
}
