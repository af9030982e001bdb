/* Conditions in words. One that is settled is told as the plain facts that settle it. */
#include <glib/gi18n-lib.h>

#include "eval.h"
#include "format.h"
#include "phrase.h"
#include "teller.h"

/* The parts of an `and`, an `or`, an `all` or an `any`, one after another. */
typedef struct {
    HdTeller *teller;
    const HdNode *whole, *part;
    guint turn;
    HdCursor cursor;
} Parts;

static gboolean is_listed(const HdNode *node)
{
    return node->op == HD_OP_ANY || node->op == HD_OP_ALL;
}

static gboolean has_parts(const HdTeller *teller, const HdNode *node)
{
    return node->op == HD_OP_AND || node->op == HD_OP_OR ||
           (is_listed(node) && hd_teller_knows(teller, node->args[0]));
}

/* The truth that any one part passes on to the whole. */
static HdTruth decisive(const HdNode *node)
{
    return node->op == HD_OP_OR || node->op == HD_OP_ANY ? HD_TRUTH_YES : HD_TRUTH_NO;
}

static gboolean next_part(Parts *parts)
{
    const HdNode *whole = parts->whole;
    HdFrame *frame = parts->teller->frame;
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

static HdTruth truth_of_parts(HdTeller *teller, const HdNode *node)
{
    HdTruth truth = decisive(node) == HD_TRUTH_YES ? HD_TRUTH_NO : HD_TRUTH_YES;
    for (Parts parts = {teller, node}; next_part(&parts);) {
        HdTruth part = hd_teller_truth(teller, parts.part);
        if (part == decisive(node))
            return part;
        if (part == HD_TRUTH_DICE_DECIDE)
            truth = part;
    }
    return truth;
}

static gboolean is_comparison(const HdNode *node)
{
    return node->op >= HD_OP_EQUAL && node->op <= HD_OP_AT_LEAST;
}

/* NaN unless both sides are sure. */
static double compare(HdTeller *teller, const HdNode *node)
{
    HdNode a = {HD_OP_NUMBER, .number = hd_teller_sure_value(teller, node->args[0])};
    HdNode b = {HD_OP_NUMBER, .number = hd_teller_sure_value(teller, node->args[1])};
    HdNode sure = {node->op, .args = (HdNode *[]){&a, &b}, .n_args = 2};
    return isnan(a.number) || isnan(b.number) ? NAN : hd_eval(teller->frame, &sure);
}

HdTruth hd_teller_truth(HdTeller *teller, const HdNode *node)
{
    node = hd_node_unwrap(node);
    if (hd_teller_knows(teller, node))
        return hd_teller_value(teller, node) != 0 ? HD_TRUTH_YES : HD_TRUTH_NO;
    if (has_parts(teller, node))
        return truth_of_parts(teller, node);
    if (node->op == HD_OP_NOT) {
        HdTruth truth = hd_teller_truth(teller, node->args[0]);
        return truth == HD_TRUTH_DICE_DECIDE ? truth : truth == HD_TRUTH_YES ? HD_TRUTH_NO : HD_TRUTH_YES;
    }
    double value = is_comparison(node) ? compare(teller, node) : hd_teller_sure_value(teller, node);
    return isnan(value) ? HD_TRUTH_DICE_DECIDE : value != 0 ? HD_TRUTH_YES : HD_TRUTH_NO;
}

/* "Tier is Basic", "Opposed: no". */
static char *tell_value_of_term(HdTeller *teller, const HdNode *node)
{
    g_autofree char *name = hd_tell_name(teller, node);
    if (node->type.kind == HD_TYPE_OF_FLAG)
        return g_strdup_printf(hd_teller_truth(teller, node) == HD_TRUTH_YES ? _("%s: yes") : _("%s: no"),
                               name);
    g_autofree char *value =
        hd_show_value(teller->frame->machine, node->type, hd_teller_sure_value(teller, node));
    return g_strdup_printf(_("%s is %s"), name, value);
}

/* "Form has no success", where that is all that a comparison says. */
static char *tell_any_success(HdTeller *teller, const HdNode *pool, HdOp op)
{
    g_free(hd_tell_name(teller, pool));
    gboolean some = op == HD_OP_MORE || op == HD_OP_UNEQUAL;
    return g_strdup_printf(some ? _("%s has a success") : _("%s has no success"), hd_tr(pool->figure->label));
}

static char *tell_side(HdTeller *teller, const HdNode *node, const HdChoices *choices)
{
    g_autofree char *words = hd_tell_among(teller, node, choices, HD_BIND_SUM);
    gboolean pool = node->figure && hd_figure_is_pool(node->figure);
    return pool ? g_strdup_printf(_("the count of %s"), words) : g_steal_pointer(&words);
}

static char *tell_comparison(HdTeller *teller, const HdNode *node, gboolean holds)
{
    static const HdOp opposite[] = {
        [HD_OP_EQUAL] = HD_OP_UNEQUAL, [HD_OP_UNEQUAL] = HD_OP_EQUAL, [HD_OP_LESS] = HD_OP_AT_LEAST,
        [HD_OP_AT_MOST] = HD_OP_MORE,  [HD_OP_MORE] = HD_OP_AT_MOST,  [HD_OP_AT_LEAST] = HD_OP_LESS};
    HdOp op = holds ? node->op : opposite[node->op];
    /* What the dice decide comes first. */
    static const HdOp mirrored[] = {
        [HD_OP_EQUAL] = HD_OP_EQUAL,      [HD_OP_UNEQUAL] = HD_OP_UNEQUAL, [HD_OP_LESS] = HD_OP_MORE,
        [HD_OP_AT_MOST] = HD_OP_AT_LEAST, [HD_OP_MORE] = HD_OP_LESS,       [HD_OP_AT_LEAST] = HD_OP_AT_MOST};
    gboolean swaps = hd_teller_knows(teller, node->args[0]) && !hd_teller_knows(teller, node->args[1]);
    const HdNode *left = hd_node_unwrap(node->args[swaps]), *right = hd_node_unwrap(node->args[!swaps]);
    op = swaps ? mirrored[op] : op;
    gboolean literal = right->op == HD_OP_NUMBER;
    gboolean pool = left->figure && hd_figure_is_pool(left->figure);
    if (pool && literal && right->number == 0 && left->slot == left->figure->slot && op != HD_OP_LESS &&
        op != HD_OP_AT_LEAST)
        return tell_any_success(teller, left, op);

    /* "Area is 3" says all that "Area 3 is at least 3" would. */
    double value = hd_teller_sure_value(teller, left);
    if (literal && !pool && !isnan(value)) {
        if (hd_node_is_term(left) && (left->type.kind == HD_TYPE_OF_CHOICE || value == right->number))
            return tell_value_of_term(teller, left);
        if (left->op == HD_OP_COUNT) {
            g_autofree char *count = hd_format_number(value, 0);
            return g_strdup_printf(_("%s: %s"), hd_loop_source_name(left->args[0]), count);
        }
    }

    g_autofree char *a = tell_side(teller, left, NULL);
    g_autofree char *b = tell_side(teller, right, left->type.choices);
    return g_strdup_printf(op == HD_OP_EQUAL     ? _("%s is %s")
                           : op == HD_OP_UNEQUAL ? _("%s is not %s")
                           : op == HD_OP_LESS    ? _("%s is under %s")
                           : op == HD_OP_AT_MOST ? _("%s is at most %s")
                           : op == HD_OP_MORE    ? _("%s is over %s")
                                                 : _("%s is at least %s"),
                           a, b);
}

static char *tell_membership(HdTeller *teller, const HdNode *node, gboolean holds)
{
    g_autofree char *set = hd_tell(teller, node->args[0], HD_BIND_ATOM);
    g_autofree char *member = hd_tell_among(teller, node->args[1], node->choices, HD_BIND_ATOM);
    return g_strdup_printf(holds ? _("%s is among %s") : _("%s is not among %s"), member, set);
}

static char *tell_presence(HdTeller *teller, const HdNode *what, gboolean holds)
{
    if (hd_node_is_term(what))
        return tell_value_of_term(teller, what);
    if (what->op != HD_OP_THREAD)
        return g_strdup(holds ? _("someone is there") : _("nobody is there"));
    const HdChoices *elements = teller->frame->machine->program->elements;
    const HdNode *element = what->args[0];
    /* The choice may be one that stands for no element at all. */
    if (hd_node_is_term(element) && hd_teller_knows(teller, element) &&
        !hd_choices_get(elements, hd_teller_value(teller, element)))
        return tell_value_of_term(teller, element);
    g_autofree char *name = hd_tell_among(teller, element, elements, HD_BIND_ATOM);
    return g_strdup_printf(holds ? _("the weave has a thread of %s") : _("the weave has no thread of %s"),
                           name);
}

static char *tell_rolled_flag(HdTeller *teller, const HdNode *node, gboolean holds)
{
    g_autofree char *name = hd_tell_name(teller, node);
    if (node->figure && g_str_equal(node->figure->id, "success"))
        return g_strdup(holds ? _("the cast succeeds") : _("the cast fails"));
    return g_strdup_printf(holds ? _("“%s” holds") : _("“%s” does not hold"), name);
}

/* A condition that has no parts. */
static char *tell_fact(HdTeller *teller, const HdNode *node, gboolean holds)
{
    if (hd_node_is_term(node))
        return hd_teller_truth(teller, node) == HD_TRUTH_DICE_DECIDE ? tell_rolled_flag(teller, node, holds)
                                                                     : tell_value_of_term(teller, node);
    if (is_comparison(node))
        return tell_comparison(teller, node, holds);
    if (node->op == HD_OP_HAS)
        return tell_membership(teller, node, holds);
    if (node->op == HD_OP_PRESENT)
        return tell_presence(teller, node->args[0], holds);
    if (node->op == HD_OP_KNOWN)
        return g_strdup(holds ? _("the caster knows the weave") : _("the caster does not know the weave"));
    if (node->op == HD_OP_LEADS) {
        g_autofree char *who = hd_tell(teller, node->args[0], HD_BIND_ATOM);
        return g_strdup_printf(holds ? _("%s leads the cast") : _("%s does not lead the cast"), who);
    }
    g_autofree char *words =
        node->op == HD_OP_APPLY ? hd_tell_function(teller, node) : hd_tell(teller, node, HD_BIND_ATOM);
    return holds ? g_steal_pointer(&words) : g_strdup_printf(_("it is not so that %s"), words);
}

/* That the caster leads their own cast, or which choice a function was given. */
static gboolean goes_without_saying(const HdNode *node, HdTruth truth)
{
    if (node->op == HD_OP_LEADS)
        return truth == HD_TRUTH_YES;
    return is_comparison(node) && node->args[0]->op == HD_OP_LOCAL &&
           node->args[0]->type.kind == HD_TYPE_OF_CHOICE && node->args[1]->op == HD_OP_NUMBER;
}

void hd_teller_give_reasons(HdTeller *teller, const HdNode *node)
{
    node = hd_node_unwrap(node);
    if (!teller->reasons || node->op == HD_OP_NUMBER)
        return;
    HdTruth truth = hd_teller_truth(teller, node);
    if (node->op == HD_OP_NOT) {
        hd_teller_give_reasons(teller, node->args[0]);
    } else if (node->op == HD_OP_IF) {
        g_free(hd_tell(teller, node, HD_BIND_PHRASE));
    } else if (!has_parts(teller, node)) {
        if (!goes_without_saying(node, truth))
            hd_teller_add_reason(teller, tell_fact(teller, node, truth == HD_TRUTH_YES));
    } else {
        for (Parts parts = {teller, node}; next_part(&parts);) {
            if (hd_teller_truth(teller, parts.part) != truth)
                continue;
            hd_teller_give_reasons(teller, parts.part);
            if (truth == decisive(node))
                break;
        }
    }
}

char *hd_tell_claim(HdTeller *teller, const HdNode *node, gboolean holds, HdBinding need)
{
    node = hd_node_unwrap(node);
    if (node->op == HD_OP_NOT)
        return hd_tell_claim(teller, node->args[0], !holds, need);
    if (!has_parts(teller, node))
        return tell_fact(teller, node, holds);

    guint n_open = 0;
    for (Parts parts = {teller, node}; next_part(&parts);)
        n_open += hd_teller_truth(teller, parts.part) == HD_TRUTH_DICE_DECIDE;
    gboolean either = (decisive(node) == HD_TRUTH_YES) == holds;
    HdBinding binding = n_open == 1 ? need : either ? HD_BIND_EITHER : HD_BIND_BOTH;
    g_autoptr(GPtrArray) claims = g_ptr_array_new_null_terminated(2, g_free, TRUE);
    for (Parts parts = {teller, node}; next_part(&parts);) {
        /* Brackets show how "and" and "or" group wherever they meet. */
        HdBinding inner = n_open == 1 || hd_node_unwrap(parts.part)->op == node->op ? binding : HD_BIND_SUM;
        if (hd_teller_truth(teller, parts.part) == HD_TRUTH_DICE_DECIDE)
            g_ptr_array_add(claims, hd_tell_claim(teller, parts.part, holds, inner));
        else
            hd_teller_give_reasons(teller, parts.part);
    }
    return hd_bracket(hd_join(claims, either), binding, need);
}
