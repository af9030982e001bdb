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

/* What a side can come to; `sure` is the room for a single value. Empty if that is not known. */
static HdSpread values_of(HdTeller *teller, const HdNode *side, HdChance *sure)
{
    *sure = (HdChance){.value = hd_teller_sure_value(teller, side), .chance = 1};
    const HdSpread *spread = isnan(sure->value) ? hd_teller_spread(teller, hd_node_unwrap(side)) : NULL;
    return spread ? *spread : (HdSpread){.n = !isnan(sure->value), .at = sure};
}

/* NaN unless it comes out the same however the dice fall, which is asked only when one side is sure. */
static double compare(HdTeller *teller, const HdNode *node)
{
    HdChance sure[2];
    HdSpread left = values_of(teller, node->args[0], &sure[0]);
    HdSpread right = values_of(teller, node->args[1], &sure[1]);
    if (MIN(left.n, right.n) != 1 || !hd_machine_spend(teller->frame->machine, left.n + right.n, node->line))
        return NAN;
    double first = NAN;
    for (guint i = 0; i < MAX(left.n, right.n); i++) {
        HdNode a = {HD_OP_NUMBER, .number = left.at[i % left.n].value};
        HdNode b = {HD_OP_NUMBER, .number = right.at[i % right.n].value};
        double holds = hd_eval(teller->frame, &(HdNode){node->op, .args = (HdNode *[]){&a, &b}, .n_args = 2});
        if (i > 0 && holds != first)
            return NAN;
        first = holds;
    }
    return first;
}

HdTruth hd_teller_truth(HdTeller *teller, const HdNode *node)
{
    node = hd_node_unwrap(node);
    if (hd_teller_knows(teller, node))
        return hd_teller_value(teller, node) != 0 ? HD_TRUTH_YES : HD_TRUTH_NO;
    if (has_parts(teller, node))
        return truth_of_parts(teller, node);
    HdTruth test = node->op == HD_OP_IF ? hd_teller_truth(teller, node->args[0]) : HD_TRUTH_DICE_DECIDE;
    if (test != HD_TRUTH_DICE_DECIDE)
        return hd_teller_truth(teller, node->args[test == HD_TRUTH_YES ? 1 : 2]);
    if (node->op == HD_OP_NOT) {
        HdTruth truth = hd_teller_truth(teller, node->args[0]);
        return truth == HD_TRUTH_DICE_DECIDE ? truth : truth == HD_TRUTH_YES ? HD_TRUTH_NO : HD_TRUTH_YES;
    }
    double value = is_comparison(node) ? compare(teller, node) : hd_teller_sure_value(teller, node);
    return isnan(value) ? HD_TRUTH_DICE_DECIDE : value != 0 ? HD_TRUTH_YES : HD_TRUTH_NO;
}

char *hd_tell_value_of_term(HdTeller *teller, const HdNode *node)
{
    g_autofree char *name = hd_tell_name(teller, node);
    if (node->type.kind == HD_TYPE_OF_FLAG)
        return g_strdup_printf(hd_teller_truth(teller, node) == HD_TRUTH_YES ? _("%s: yes") : _("%s: no"),
                               name);
    g_autofree char *value =
        hd_show_value(teller->frame->machine, node->type, hd_teller_sure_value(teller, node));
    /* A field's label may be a phrase that "is" cannot follow: "The place favours". */
    gboolean chosen = node->field && node->type.kind == HD_TYPE_OF_CHOICE;
    return g_strdup_printf(chosen ? _("%s: %s") : _("%s is %s"), name, value);
}

/* "Form has no success", where that is all that a comparison says. */
static char *tell_any_success(HdTeller *teller, const HdNode *pool, HdOp op)
{
    g_autofree char *name = hd_tell_pool(teller, pool);
    gboolean some = op == HD_OP_MORE || op == HD_OP_UNEQUAL;
    return g_strdup_printf(some ? _("%s has a success") : _("%s has no success"), name);
}

static gboolean counts_successes(const HdNode *node)
{
    return node->figure && hd_figure_is_pool(node->figure) && node->slot == node->figure->slot;
}

/* For any comparison but equality. */
static char *tell_contest(HdTeller *teller, const HdNode *left, const HdNode *right, HdOp op)
{
    gboolean swaps = op == HD_OP_LESS || op == HD_OP_AT_MOST;
    g_autofree char *a = hd_tell_pool(teller, swaps ? right : left);
    g_autofree char *b = hd_tell_pool(teller, swaps ? left : right);
    return g_strdup_printf(op == HD_OP_LESS || op == HD_OP_MORE
                               ? _("%s has more successes than %s")
                               : _("%s has at least as many successes as %s"),
                           a, b);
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
    if (counts_successes(left) && literal && right->number == 0 && op != HD_OP_LESS && op != HD_OP_AT_LEAST)
        return tell_any_success(teller, left, op);
    if (counts_successes(left) && counts_successes(right) && op != HD_OP_EQUAL && op != HD_OP_UNEQUAL)
        return tell_contest(teller, left, right, op);

    /* "Area is 3" says all that "Area 3 is at least 3" would. */
    double value = hd_teller_sure_value(teller, left);
    if (literal && !pool && !isnan(value)) {
        if (hd_node_is_term(left) && (left->type.kind == HD_TYPE_OF_CHOICE || value == right->number))
            return hd_tell_value_of_term(teller, left);
        if (left->op == HD_OP_COUNT) {
            g_autofree char *count = hd_format_number(value, 0);
            return g_strdup_printf(_("%s: %s"), hd_loop_source_name(left->args[0]), count);
        }
    }

    g_autofree char *a = tell_side(teller, left, NULL);
    /* What dice must reach is of use only as a number. */
    gboolean goal = isnan(value) && right->type.kind == HD_TYPE_OF_NUMBER && hd_teller_knows(teller, right);
    g_autofree char *b =
        goal ? hd_tell_worked_out(teller, right) : tell_side(teller, right, left->type.choices);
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
        return hd_tell_value_of_term(teller, what);
    if (what->op != HD_OP_THREAD)
        return g_strdup(holds ? _("someone is there") : _("nobody is there"));
    const HdChoices *elements = teller->frame->machine->program->elements;
    const HdNode *element = what->args[0];
    /* The choice may be one that stands for no element at all. */
    gboolean chosen = hd_node_is_term(element) && hd_teller_knows(teller, element);
    const HdOption *option = chosen ? hd_choices_get(elements, hd_teller_value(teller, element)) : NULL;
    if (chosen && !option)
        return hd_tell_value_of_term(teller, element);
    if (chosen)
        hd_teller_add_reason(teller, hd_tell_value_of_term(teller, element));
    g_autofree char *name =
        chosen ? g_strdup(hd_tr(option->label)) : hd_tell_among(teller, element, elements, HD_BIND_ATOM);
    return g_strdup_printf(holds ? _("the weave has a thread of %s") : _("the weave has no thread of %s"),
                           name);
}

static gboolean is_success(const HdNode *node)
{
    return node->figure && g_str_equal(node->figure->id, "success");
}

static char *tell_rolled_flag(HdTeller *teller, const HdNode *node, gboolean holds)
{
    g_autofree char *name = hd_tell_name(teller, node);
    if (is_success(node))
        return g_strdup(holds ? _("the cast succeeds") : _("the cast fails"));
    return g_strdup_printf(holds ? _("“%s” holds") : _("“%s” does not hold"), name);
}

/* A condition that has no parts. */
static char *tell_fact(HdTeller *teller, const HdNode *node, gboolean holds)
{
    if (hd_node_is_term(node))
        return hd_teller_truth(teller, node) == HD_TRUTH_DICE_DECIDE ? tell_rolled_flag(teller, node, holds)
                                                                     : hd_tell_value_of_term(teller, node);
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
    g_autofree char *words = node->op == HD_OP_APPLY ? hd_tell_function(teller, node, HD_BIND_PHRASE)
                                                     : hd_tell(teller, node, HD_BIND_ATOM);
    return holds ? g_steal_pointer(&words) : g_strdup_printf(_("it is not so that %s"), words);
}

/* That the caster leads their own cast, that 2 is not 1, or that 3d6 never make 22. */
static gboolean goes_without_saying(HdTeller *teller, const HdNode *node, HdTruth truth)
{
    if (node->op == HD_OP_LEADS)
        return truth == HD_TRUTH_YES;
    if (!is_comparison(node))
        return FALSE;
    const HdNode *left = node->args[0], *right = node->args[1];
    gboolean given = left->op == HD_OP_LOCAL && left->type.kind == HD_TYPE_OF_CHOICE;
    return ((given || hd_teller_is_bare(teller, left)) && hd_teller_is_bare(teller, right)) ||
           isnan(hd_teller_sure_value(teller, left)) || isnan(hd_teller_sure_value(teller, right));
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
        if (!goes_without_saying(teller, node, truth))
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
    node = hd_teller_settle(teller, node, NULL);
    if (node->op == HD_OP_NOT)
        return hd_tell_claim(teller, node->args[0], !holds, need);
    /* What the dice must show says more than a flag's name. */
    HdTeller within;
    HdFrame frame;
    if (!is_success(node) && hd_teller_truth(teller, node) == HD_TRUTH_DICE_DECIDE &&
        hd_teller_pass(teller, node, &within, &frame))
        return hd_tell_claim(&within, node->figure->formula->root, holds, need);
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
