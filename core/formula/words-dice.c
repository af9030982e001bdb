/* A roll's dice, and what is read from them, with the terms that decide them. */
#include <glib/gi18n-lib.h>

#include "describer.h"
#include "dice-words.h"

gboolean hd_figure_is_pool(const HdFigure *figure)
{
    return figure->formula->counts_hits;
}

static HdDiceReadout readout_of(const HdNode *node)
{
    const HdFigure *figure = node->figure;
    return figure && figure->is_roll ? figure->formula->readouts[node->slot - figure->slot]
                                     : (HdDiceReadout){HD_READOUT_VALUE};
}

gboolean hd_node_counts_dice(const HdNode *node)
{
    HdDiceReadoutKind kind = readout_of(node).kind;
    return kind == HD_READOUT_SHOWING ||
           (kind == HD_READOUT_VALUE && node->figure && hd_figure_is_pool(node->figure));
}

char *hd_node_figure_name(const HdNode *node)
{
    const char *label = hd_tr(node->figure->label);
    const HdFaceList *symbols = node->figure->formula->symbols;
    HdDiceReadout readout = readout_of(node);
    switch (readout.kind) {
    case HD_READOUT_TOTAL:
        return g_strdup_printf(_("the total of %s"), label);
    case HD_READOUT_HIGHEST:
        return g_strdup_printf(_("the highest die of %s"), label);
    case HD_READOUT_LOWEST:
        return g_strdup_printf(_("the lowest die of %s"), label);
    case HD_READOUT_LARGEST_SET:
        return g_strdup_printf(_("the largest set of %s"), label);
    case HD_READOUT_SHOWING:
        if (readout.low == HD_DICE_BOTTOM)
            return g_strdup_printf(_("dice in %s"), label);
        return readout.low == 1 ? g_strdup_printf(_("ones on %s"), label)
                                : g_strdup_printf(_("dice showing %d on %s"), readout.low, label);
    case HD_READOUT_VALUE:
    case HD_READOUT_SYMBOL:
        break;
    }
    if (symbols)
        /* Translators: a symbol on some dice, then the roll: "advantage on Check" */
        return g_strdup_printf(_("%s on %s"), symbols->names[readout.low], label);
    return hd_figure_is_pool(node->figure) ? g_strdup_printf(_("successes on %s"), label) : g_strdup(label);
}

static char *tell_faces(const HdFaceList *faces)
{
    if (faces->n_symbols)
        return g_strdup_printf("%u", faces->n_sides);
    return hd_dice_faces_words(faces->numbers, faces->n_sides);
}

/* "4d10 (Form 4)": the dice as they are picked up, then the terms that say how many and of what size. */
static char *tell_handful(HdDescriber *describer, const HdNode *node)
{
    gboolean percentile = node->op == HD_OP_PERCENTILE;
    const HdFaceList *faces = percentile ? NULL : node->args[1]->faces;
    double n = hd_describer_value(describer, node->args[0]);
    double sides = percentile || faces ? 100 : hd_describer_value(describer, node->args[1]);
    g_autofree char *n_words = hd_describe(describer, node->args[0], HD_BIND_EITHER);
    g_autofree char *sides_words = percentile ? NULL
                                   : faces    ? tell_faces(faces)
                                              : hd_describe(describer, node->args[1], HD_BIND_EITHER);
    if (!(fabs(n) < G_MAXINT && fabs(sides) < G_MAXINT))
        return percentile ? g_strdup_printf(_("d100 with as many bonus dice as %s"), n_words)
                          : g_strdup_printf(_("as many dice as %s, with %s sides"), n_words, sides_words);

    g_autofree char *dice = percentile ? hd_dice_percentile_words((int)n)
                            : faces    ? g_strdup_printf(_("%dd%s"), (int)n, sides_words)
                                       : g_strdup_printf(_("%dd%d"), (int)n, (int)sides);
    gboolean counted = node->args[0]->op != HD_OP_NUMBER;
    gboolean sized = !percentile && !faces && node->args[1]->op != HD_OP_NUMBER;
    if (counted && sized)
        return g_strdup_printf("%s (%s, %s)", dice, n_words, sides_words);
    return counted || sized ? g_strdup_printf("%s (%s)", dice, counted ? n_words : sides_words)
                            : g_steal_pointer(&dice);
}

static char *tell_pool(HdDescriber *describer, const HdNode *node)
{
    g_autofree char *dice = tell_handful(describer, node);
    g_autofree char *target = hd_describe(describer, node->args[2], HD_BIND_SUM);
    gboolean stacks = node->op == HD_OP_STACKING_POOL && hd_describer_value(describer, node->args[2]) >
                                                             hd_describer_value(describer, node->args[1]);
    return g_strdup_printf(stacks
                               ? _("%s, each a success at %s or more; a top face is rolled again and added")
                               : _("%s, each a success at %s or more"),
                           dice, target);
}

static char *tell_modified(HdDescriber *describer, const HdNode *node)
{
    g_autofree char *dice = hd_describe(describer, node->args[0], HD_BIND_PHRASE);
    g_autofree char *first = node->n_args > 1 ? hd_describe(describer, node->args[1], HD_BIND_SUM) : NULL;
    g_autofree char *second = node->n_args > 2 ? hd_describe(describer, node->args[2], HD_BIND_SUM) : NULL;
    gboolean top = hd_dice_rules[node->slot].takes == HD_DICE_TAKES_CONDITION_OR_TOP;
    g_autofree char *argument = second
                                    ? g_strdup_printf(_("%s as %s"), first, second)
                                    : hd_dice_condition_words(first || top ? first : "1", (int)node->number);
    return hd_dice_modifier_words(dice, (HdDiceOp)node->slot, argument);
}

char *hd_describe_dice(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    if (node->op == HD_OP_DICE || node->op == HD_OP_PERCENTILE)
        return tell_handful(describer, node);
    if (node->op == HD_OP_FACES)
        return tell_faces(node->faces);
    if (node->op == HD_OP_SHOWING)
        return hd_describe(describer, node->args[0], need);
    return hd_bracket(node->op == HD_OP_MODIFY ? tell_modified(describer, node) : tell_pool(describer, node),
                      HD_BIND_PHRASE, need);
}

char *hd_successes_words(int n)
{
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d success", "%d successes", (gulong)n), n);
}
