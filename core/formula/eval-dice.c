/* From a roll's formula to the dice that it asks for. */
#include <glib/gi18n-lib.h>

#include "eval.h"

static int whole(HdFrame *frame, const HdNode *node)
{
    enum { FAR = 100000 };
    return (int)fmax(-FAR, fmin(floor(hd_eval(frame, node) + 1e-9), FAR));
}

/* Fewer than no dice are none. */
static void add_term(HdFrame *frame, const HdNode *node, int sign, HdDice *dice)
{
    int n = whole(frame, node->args[0]);
    int sides = n > 0 ? whole(frame, node->args[1]) : 1;
    if (sides < 1 || sides > HD_MAX_SIDES)
        hd_machine_fail(frame->machine, node->line, _("a die has %d sides here, but must have 1 to %d"),
                        sides, HD_MAX_SIDES);
    dice->terms[dice->n_terms].n = sign * MAX(n, 0);
    dice->terms[dice->n_terms++].sides = sides;
}

static void add_sum(HdFrame *frame, const HdNode *node, int sign, HdDice *dice, double *bonus)
{
    if (node->type.kind != HD_TYPE_OF_DICE) {
        *bonus += sign * hd_eval(frame, node);
    } else if (node->op == HD_OP_DICE) {
        add_term(frame, node, sign, dice);
    } else {
        for (guint i = 0; i < node->n_args; i++) {
            gboolean taken = node->op == HD_OP_NEGATE || (node->op == HD_OP_SUBTRACT && i == 1);
            add_sum(frame, node->args[i], taken ? -sign : sign, dice, bonus);
        }
    }
}

gboolean hd_eval_dice(HdFrame *frame, const HdFigure *roll, HdDice *dice, double *bonus)
{
    HdMachine *machine = frame->machine;
    const HdNode *root = roll->formula->root;
    if (hd_eval_formula(frame, roll->when) == 0 || !hd_machine_spend(machine, root->size, root->line))
        return FALSE;

    *dice = (HdDice){.kind = HD_DICE_SUM};
    *bonus = 0;
    if (root->op == HD_OP_PERCENTILE) {
        *dice =
            (HdDice){.kind = HD_DICE_PERCENTILE, .n_terms = 1, .terms = {{whole(frame, root->args[0]), 10}}};
    } else if (root->type.kind == HD_TYPE_OF_THROW) {
        dice->kind = HD_DICE_POOL;
        add_term(frame, root, 1, dice);
        dice->target = whole(frame, root->args[2]);
        dice->stacking = root->op == HD_OP_STACKING_POOL;
        dice->ones = roll->formula->counts_ones;
    } else {
        add_sum(frame, root, 1, dice, bonus);
    }
    if (!isfinite(*bonus))
        hd_machine_fail(machine, root->line, _("this number is too large"));
    if (hd_dice_count(dice) > HD_MAX_DICE && !machine->error) {
        hd_machine_fail(machine, root->line, _("this rolls %d dice; the limit is %d"), hd_dice_count(dice),
                        HD_MAX_DICE);
        machine->error->code = HD_ERROR_LIMIT;
    }
    return !machine->error;
}
