/* From a roll's formula to the dice that it asks for. */
#include <glib/gi18n-lib.h>

#include "eval.h"

typedef struct {
    HdFrame *frame; /* NULL to take the formula as written */
    const HdFormula *formula;
    HdDice *dice;
    double bonus;
} Builder;

/* Rounded down. With no frame, `stand_in` serves: a value that no check can find fault with. */
G_ALWAYS_INLINE static inline int whole(const Builder *builder, const HdNode *node, int stand_in)
{
    if (G_UNLIKELY(!builder->frame))
        return stand_in;
    double value = (node->op == HD_OP_NUMBER ? node->number : hd_eval(builder->frame, node)) + 1e-9;
    if (G_UNLIKELY(!(fabs(value) < HD_MAX_DICE_NUMBER)))
        return value < 0 ? -HD_MAX_DICE_NUMBER : HD_MAX_DICE_NUMBER;
    return (int)value - (value < (int)value);
}

/* Fewer than no dice are none. */
G_ALWAYS_INLINE static inline HdDiceTerm add_handful(Builder *builder, const HdNode *node)
{
    const HdFaceList *faces = node->args[1]->op == HD_OP_FACES ? node->args[1]->faces : NULL;
    int n = whole(builder, node->args[0], 0);
    HdDiceTerm handful = {HD_DICE_HANDFUL, MAX(n, 0), .sides = 1};
    if (faces) {
        handful.sides = (int)faces->n_sides;
        handful.own =
            hd_dice_add_faces(builder->dice, faces->numbers, faces->n_sides * MAX(faces->n_symbols, 1));
    } else if (n > 0) {
        handful.sides = whole(builder, node->args[1], 1);
    }
    hd_dice_add(builder->dice, handful);
    return handful;
}

/* Where only hits and ones are read, a die stacks only while that could make it a hit. */
static void add_pool(Builder *builder, const HdNode *node)
{
    int sides = add_handful(builder, node).sides;
    int target = whole(builder, node->args[2], 1);
    gboolean always = builder->formula->reads_values;
    if (node->op == HD_OP_STACKING_POOL && sides > 1 && (always || target > sides))
        hd_dice_add(builder->dice, (HdDiceTerm){HD_DICE_STACK, always ? 0 : target, .low = HD_DICE_TOP,
                                                .high = HD_DICE_TOP});
    hd_dice_add(builder->dice, (HdDiceTerm){HD_DICE_HITS, .low = target, .high = HD_DICE_TOP});
}

static void add_modifier(Builder *builder, const HdNode *node)
{
    HdDiceTerm term = {(HdDiceOp)node->slot};
    HdDiceArgument takes = hd_dice_rules[term.op].takes;
    int first = node->n_args > 1                          ? whole(builder, node->args[1], 1)
                : takes == HD_DICE_TAKES_CONDITION_OR_TOP ? HD_DICE_TOP
                                                          : 1;
    if (takes == HD_DICE_TAKES_COUNT || takes == HD_DICE_TAKES_NUMBER) {
        term.n = first;
    } else if (takes != HD_DICE_TAKES_NOTHING) {
        term.low = node->number < 0 ? HD_DICE_BOTTOM : first;
        term.high = node->number > 0 ? HD_DICE_TOP : first;
        term.n = takes == HD_DICE_TAKES_PAIR ? whole(builder, node->args[2], 1) : 0;
    }
    hd_dice_add(builder->dice, term);
}

static void add_number(Builder *builder, const HdNode *node)
{
    double value = builder->frame ? hd_eval(builder->frame, node) : 0;
    if (!(fabs(value - round(value)) < 1e-9 && fabs(value) <= HD_MAX_DICE_NUMBER))
        value = hd_machine_fail(
            builder->frame->machine, node->line,
            _("a number among dice must be whole and at most %d; round it, or use it in a figure"),
            HD_MAX_DICE_NUMBER);
    hd_dice_add(builder->dice, (HdDiceTerm){HD_DICE_NUMBER, (int)round(value)});
}

/* A number that is only added to the whole roll goes into the bonus with `sign`; with none it is a term.
 * Returns where the node's terms end, or −1 if it has none. */
static int add_node(Builder *builder, const HdNode *node, int sign)
{
    HdDice *dice = builder->dice;
    if (node->type.kind != HD_TYPE_OF_DICE && sign) {
        builder->bonus += builder->frame ? sign * hd_eval(builder->frame, node) : 0;
        return -1;
    }
    if (node->type.kind != HD_TYPE_OF_DICE) {
        add_number(builder, node);
    } else if (node->op == HD_OP_DICE) {
        add_handful(builder, node);
    } else if (node->op == HD_OP_POOL || node->op == HD_OP_STACKING_POOL) {
        add_pool(builder, node);
    } else if (node->op == HD_OP_PERCENTILE) {
        hd_dice_add(dice, (HdDiceTerm){HD_DICE_PERCENTILE, whole(builder, node->args[0], 0)});
    } else if (node->op == HD_OP_ADD || node->op == HD_OP_SUBTRACT) {
        int left = add_node(builder, node->args[0], sign);
        int right = add_node(builder, node->args[1], node->op == HD_OP_ADD ? sign : -sign);
        if (right >= 0 && node->op == HD_OP_SUBTRACT)
            hd_dice_add(dice, (HdDiceTerm){HD_DICE_NEGATE});
        if (left >= 0 && right >= 0)
            hd_dice_add(dice, (HdDiceTerm){HD_DICE_MIX, left});
    } else if (node->op == HD_OP_MULTIPLY) {
        int left = add_node(builder, node->args[0], 0);
        add_node(builder, node->args[1], 0);
        hd_dice_add(dice, (HdDiceTerm){HD_DICE_PRODUCT, left});
    } else {
        add_node(builder, node->args[0], node->op == HD_OP_NEGATE ? -sign : 0);
        if (node->op == HD_OP_NEGATE)
            hd_dice_add(dice, (HdDiceTerm){HD_DICE_NEGATE});
        else if (node->op == HD_OP_MODIFY)
            add_modifier(builder, node);
    }
    return (int)dice->n_terms - 1;
}

static inline double build(HdFrame *frame, const HdFormula *formula, HdDice *dice)
{
    Builder builder = {frame, formula, dice};
    hd_dice_init(dice);
    if (formula->symbols) {
        dice->n_symbols = formula->symbols->n_symbols;
        dice->symbols = formula->symbols->names;
    }
    add_node(&builder, formula->root, 1);
    return builder.bonus;
}

void hd_eval_dice_as_written(const HdFormula *roll, HdDice *dice)
{
    build(NULL, roll, dice);
}

gboolean hd_eval_dice(HdFrame *frame, const HdFigure *roll, HdDice *dice, double *bonus)
{
    HdMachine *machine = frame->machine;
    const HdNode *root = roll->formula->root;
    if ((roll->when && hd_eval_formula(frame, roll->when) == 0) ||
        !hd_machine_spend(machine, root->size, root->line))
        return FALSE;
    *bonus = build(frame, roll->formula, dice);
    if (!isfinite(*bonus))
        hd_machine_fail(machine, root->line, _("this number is too large"));
    return !machine->error;
}
