/* A rulebook's functions in words: by their labels, or by their formulas where a label would add nothing. */
#include <glib/gi18n-lib.h>

#include "describer.h"
#include "phrase.h"

enum { MOST_WORKINGS = 20 };

void hd_describer_add_working(HdDescriber *describer, guint place, char *working)
{
    GPtrArray *workings = describer->words->workings;
    if (g_ptr_array_find_with_equal_func(workings, working, g_str_equal, NULL))
        g_free(working);
    else
        g_ptr_array_insert(workings, (int)place, working);
}

/* "The price of Level 5 is 15: Level 5 × (Level 5 + 1) ÷ 2". It takes the place kept for it, which is before
 * the functions that it uses itself. */
static void add_working(HdDescriber *outer, HdDescriber *inner, const HdNode *node, const char *label)
{
    GPtrArray *workings = outer->words->workings;
    guint place = workings->len;
    g_ptr_array_add(workings, g_strdup(""));
    g_autoptr(GPtrArray) reasons = inner->reasons = g_ptr_array_new_null_terminated(2, g_free, TRUE);
    const HdFunction *function = node->function;
    g_autofree char *formula =
        hd_describe_among(inner, function->formula->root, function->choices, HD_BIND_PHRASE);
    double known = hd_describer_value(outer, node);
    g_autofree char *value = isnan(known) ? NULL : hd_show_value(outer->frame->machine, node->type, known);
    /* After a list of cases, "since" would seem to be about the last. */
    gboolean cases = strchr(formula, '\n') != NULL;
    while (cases && reasons->len)
        hd_describer_add_reason(outer, g_ptr_array_steal_index(reasons, 0));
    g_autofree char *since = reasons->len ? hd_join(reasons, FALSE) : NULL;
    g_autofree char *plain = value && !g_str_equal(value, formula)
                                 ? g_strdup_printf(_("%s: %s, from %s"), label, value, formula)
                                 : g_strdup_printf(cases ? _("%s:\n%s") : _("%s: %s"), label, formula);
    g_ptr_array_remove_index(workings, place);
    hd_describer_add_working(
        outer, place, since ? g_strdup_printf(_("%s, since %s"), plain, since) : g_steal_pointer(&plain));
}

/* A describer inside one call of a function. */
typedef struct {
    HdFrame frame;
    HdDescriber describer;
    GString *label; /* with the arguments in it */
} Call;

static void call_init(Call *call, HdDescriber *outer, const HdNode *node)
{
    const HdFunction *function = node->function;
    hd_frame_init(&call->frame, outer->frame->machine, 0);
    call->describer = (HdDescriber){&call->frame, outer->words, NULL, outer->spread_of, outer->spread_data};
    call->label = g_string_new(hd_tr(function->label));
    for (guint i = 0; i < node->n_args; i++) {
        g_autofree char *hole = g_strconcat("{", function->parameters.locals[i].name, "}", NULL);
        g_autofree char *argument = hd_describe_among(
            outer, node->args[i], function->parameters.locals[i].type.choices, HD_BIND_PRODUCT);
        g_string_replace(call->label, hole, argument, 1);
        call->frame.locals[i] = hd_describer_sure_value(outer, node->args[i]);
        call->describer.spreads[i] =
            isnan(call->frame.locals[i]) ? hd_describer_spread(outer, hd_node_unwrap(node->args[i])) : NULL;
        call->describer.rolled_arguments |= isnan(call->frame.locals[i]) ? 1U << i : 0;
        if (isnan(call->frame.locals[i]) || hd_node_is_term(node->args[i]))
            call->describer.arguments[i] = g_steal_pointer(&argument);
    }
}

static void call_clear(Call *call)
{
    for (guint i = 0; i < HD_MAX_LOCALS; i++)
        g_free(call->describer.arguments[i]);
    g_string_free(call->label, TRUE);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Call, call_clear)

/* Whether, in this call, the function only picks a term, an argument or a table's row. */
static gboolean only_picks(Call *call, const HdNode *node)
{
    const HdNode *left = hd_describer_settle(&call->describer, node->function->formula->root, NULL);
    if (left->op == HD_OP_LOCAL)
        return call->describer.arguments[left->slot] != NULL;
    return node->type.kind != HD_TYPE_OF_FLAG && (hd_node_is_term(left) || left->op == HD_OP_BAND);
}

static char *tell_formula(Call *call, HdDescriber *outer, const HdNode *node, const HdSpread *results,
                          HdBinding need)
{
    call->describer.reasons = outer->reasons;
    return hd_describe_cases(&call->describer, node->function->formula->root, node->function->choices,
                             results, need);
}

char *hd_describe_function(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    g_auto(Call) call;
    call_init(&call, describer, node);
    if (only_picks(&call, node))
        return tell_formula(&call, describer, node, NULL, need);
    if (describer->words && describer->words->workings->len < MOST_WORKINGS)
        add_working(describer, &call.describer, node, call.label->str);
    return hd_bracket(g_strdup(call.label->str), HD_BIND_PHRASE, need);
}

char *hd_describe_function_in_full(HdDescriber *describer, const HdNode *node, const HdSpread *results)
{
    /* An argument that is worked out would be reduced to its value, and its working lost. */
    for (guint i = 0; i < node->n_args; i++)
        if (!hd_node_is_term(hd_node_unwrap(node->args[i])) &&
            !hd_describer_is_bare(describer, node->args[i]))
            return hd_describe_function(describer, node, HD_BIND_PHRASE);
    g_auto(Call) call;
    call_init(&call, describer, node);
    return tell_formula(&call, describer, node, results, HD_BIND_PHRASE);
}
