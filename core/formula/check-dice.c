/* Checking a roll's dice, and the ways in which formulas read them. */
#include <glib/gi18n-lib.h>

#include "checker.h"
#include "eval.h"

#define SOME_DICE ((HdType){.kind = HD_TYPE_OF_DICE})

static const struct {
    const char *name;
    HdDiceReadout readout;
} parts[] = {
    {"total", {HD_READOUT_TOTAL}},
    {"highest", {HD_READOUT_HIGHEST}},
    {"lowest", {HD_READOUT_LOWEST}},
    {"largest_set", {HD_READOUT_LARGEST_SET}},
    {"count", {HD_READOUT_SHOWING, HD_DICE_BOTTOM, HD_DICE_TOP}},
    {"ones", {HD_READOUT_SHOWING, 1, 1}},
};

static gboolean is_signed_sum(const HdNode *node)
{
    return node->op == HD_OP_ADD || node->op == HD_OP_SUBTRACT;
}

static gboolean adds_a_number(const HdNode *node)
{
    return node->type.kind != HD_TYPE_OF_DICE ||
           (is_signed_sum(node) && (adds_a_number(node->args[0]) || adds_a_number(node->args[1])));
}

gboolean hd_checker_dice(HdChecker *checker, HdNode *node)
{
    if (!checker->in_roll)
        return hd_checker_fail(checker, node, _("dice can appear only in a <roll>, which figures then name"));
    node->type = node->op == HD_OP_FACES ? (HdType){.kind = HD_TYPE_OF_FACES} : SOME_DICE;
    gboolean totals = node->op == HD_OP_MODIFY && node->slot == HD_DICE_TOTAL;
    for (guint i = 0; i < node->n_args; i++) {
        HdNode *part = node->args[i];
        if (!hd_checker_node(checker, part))
            return FALSE;
        hd_checker_absorb(node, part);
        gboolean dice = i == 0 && node->op != HD_OP_DICE && (!totals || part->type.kind == HD_TYPE_OF_DICE);
        gboolean faces = i == 1 && node->op == HD_OP_DICE && part->op == HD_OP_FACES;
        if (!faces && !hd_checker_fits(checker, part, dice ? SOME_DICE : HD_A_NUMBER))
            return FALSE;
        if (dice && !totals && adds_a_number(part))
            return hd_checker_fail(checker, node,
                                   _("a modifier acts on dice, so add the number outside it, as in (dice(2, "
                                     "20), keep highest) + 3"));
    }
    return TRUE;
}

static const HdFaceList *find_symbols(const HdNode *node)
{
    const HdFaceList *symbols = node->op == HD_OP_SHOWING ? node->faces : NULL;
    for (guint i = 0; i < node->n_args && !symbols; i++)
        symbols = find_symbols(node->args[i]);
    return symbols;
}

static gboolean check_symbols(HdChecker *checker, const HdNode *node, guint n_symbols)
{
    if (node->faces && node->faces->n_symbols != n_symbols)
        return hd_checker_fail(checker, node,
                               _("every face needs a count of each symbol that the roll names, as in dice(2, "
                                 "[(1, 0), (0, 2)]), showing fire and smoke"));
    for (guint i = 0; i < node->n_args; i++)
        if (!check_symbols(checker, node->args[i], n_symbols))
            return FALSE;
    return TRUE;
}

/* Whether the dice end by being counted, whatever number is then added. */
static gboolean counts_hits(const HdNode *node)
{
    if (is_signed_sum(node) && node->args[1]->type.kind != HD_TYPE_OF_DICE)
        return counts_hits(node->args[0]);
    if (node->op == HD_OP_ADD && node->args[0]->type.kind != HD_TYPE_OF_DICE)
        return counts_hits(node->args[1]);
    return node->op == HD_OP_POOL || node->op == HD_OP_STACKING_POOL ||
           (node->op == HD_OP_MODIFY && node->slot == HD_DICE_HITS);
}

gboolean hd_checker_roll(HdChecker *checker, HdFormula *formula)
{
    const HdNode *root = formula->root;
    if (root->type.kind != HD_TYPE_OF_DICE)
        return hd_checker_fail(checker, root, _("a roll needs dice, pool, stacking_pool or percentile"));
    formula->symbols = find_symbols(root);
    guint n_symbols = formula->symbols ? formula->symbols->n_symbols : 0;
    if (!check_symbols(checker, root, n_symbols))
        return FALSE;
    formula->counts_hits = counts_hits(root);
    formula->readouts = hd_program_new0(checker->program, HdDiceReadout, HD_MAX_READOUTS);
    formula->readouts[0].kind = HD_READOUT_VALUE;
    for (formula->n_readouts = 1; formula->n_readouts < n_symbols; formula->n_readouts++)
        formula->readouts[formula->n_readouts] = (HdDiceReadout){HD_READOUT_SYMBOL, (int)formula->n_readouts};

    g_autofree HdDice *dice = g_new(HdDice, 1);
    g_autoptr(GError) error = NULL;
    hd_eval_dice_as_written(formula, dice);
    return hd_dice_check(dice, NULL, &error) || hd_checker_fail(checker, root, "%s", error->message);
}

static gboolean unknown_part(HdChecker *checker, const HdNode *node, const HdFormula *formula)
{
    g_autoptr(GString) names = g_string_new(formula->counts_hits ? ".hits, " : "");
    for (guint i = 0; formula->symbols && i < formula->symbols->n_symbols; i++)
        g_string_append_printf(names, "%s.%s", i ? ", " : "", formula->symbols->names[i]);
    for (guint i = 0; !formula->symbols && i < G_N_ELEMENTS(parts); i++)
        g_string_append_printf(names, ".%s, ", parts[i].name);
    g_string_append(names, formula->symbols ? "" : ".showing(…)");
    return hd_checker_fail(checker, node, _("this roll has %s, but no .%s"), names->str, node->name);
}

static gboolean find_face(HdChecker *checker, const HdNode *face, HdDiceReadout *readout)
{
    const HdNode *number = face->op == HD_OP_NEGATE ? face->args[0] : face;
    if (number->op != HD_OP_NUMBER || number->number != floor(number->number) ||
        number->number > HD_MAX_DICE_NUMBER)
        return hd_checker_fail(
            checker, face,
            _("showing needs a plain whole number; for a formula, end the roll with “hit on …”"));
    int value = (int)(number == face ? number->number : -number->number);
    *readout = (HdDiceReadout){HD_READOUT_SHOWING, value, value};
    return TRUE;
}

static gboolean find_readout(HdChecker *checker, const HdNode *node, const HdFormula *formula,
                             HdDiceReadout *readout)
{
    *readout = (HdDiceReadout){HD_READOUT_VALUE};
    if (formula->symbols) {
        for (guint i = 0; i < formula->symbols->n_symbols; i++) {
            *readout = formula->readouts[i];
            if (strcmp(formula->symbols->names[i], node->name) == 0)
                return TRUE;
        }
        return unknown_part(checker, node, formula);
    }
    if (node->n_args > 1)
        return find_face(checker, node->args[1], readout);
    if (strcmp(node->name, formula->counts_hits ? "hits" : "total") == 0)
        return TRUE;
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        *readout = parts[i].readout;
        if (strcmp(parts[i].name, node->name) == 0)
            return TRUE;
    }
    return unknown_part(checker, node, formula);
}

gboolean hd_checker_readout(HdChecker *checker, HdNode *node)
{
    const HdFigure *roll = node->args[0]->figure;
    if (!roll || !roll->is_roll || node->args[0]->slot != roll->slot)
        return hd_checker_fail(checker, node, _("what stands before “.%s” has no parts"), node->name);
    HdFormula *formula = roll->formula;
    HdDiceReadout readout;
    if (!find_readout(checker, node, formula, &readout))
        return FALSE;
    guint place = 0;
    while (place < formula->n_readouts && memcmp(&formula->readouts[place], &readout, sizeof readout) != 0)
        place++;
    if (place == HD_MAX_READOUTS)
        return hd_checker_fail(checker, node, _("this roll is read in too many ways; the limit is %d"),
                               HD_MAX_READOUTS);
    if (!checker->program->is_annex) {
        formula->readouts[place] = readout;
        formula->n_readouts = MAX(formula->n_readouts, place + 1);
        formula->reads_values |= place > 0 && strcmp(node->name, "ones") != 0;
    } else if (place == formula->n_readouts) {
        return hd_checker_fail(checker, node, _("only a figure of the rulebook can read “.%s” of this roll"),
                               node->name);
    }
    *node = *node->args[0];
    node->type = HD_A_NUMBER;
    node->slot += place;
    return TRUE;
}
