#include "eval.h"

#include <glib/gi18n-lib.h>

#include "exact.h"

/* Rounding forgives the last bits, so that 12.6 × 10 rounds down to 126 as it does on paper. */
#define SLACK 1e-9

typedef double (*Evaluator)(HdFrame *frame, const HdNode *node);

/* By operator, from evaluator_of(). Small functions spare each node the prologue of one large switch. */
static Evaluator evaluators[G_MAXUINT8 + 1];

/* The commonest nodes, without a call. */
static inline double value_of(HdFrame *frame, const HdNode *node)
{
    if (node->op == HD_OP_NUMBER)
        return node->number;
    if (node->op == HD_OP_LOCAL)
        return frame->locals[node->slot];
    if (node->op == HD_OP_SHARED || node->op == HD_OP_OWN) {
        double known = (node->op == HD_OP_SHARED ? frame->shared : frame->own)[node->slot];
        if (!isnan(known))
            return known;
    }
    return evaluators[node->op](frame, node);
}

#define ARG(i) value_of(frame, node->args[i])

G_ALWAYS_INLINE static inline double eval_whole(HdFrame *frame, const HdFormula *formula)
{
    const HdNode *root = formula->root;
    double value = hd_machine_spend(frame->machine, root->size, root->line) ? value_of(frame, root) : 0;
    return isfinite(value) ? value
                           : hd_machine_fail(frame->machine, root->line, _("this number is too large"));
}

double hd_eval_formula(HdFrame *frame, const HdFormula *formula)
{
    return formula ? eval_whole(frame, formula) : 1;
}

double hd_eval_field(HdFrame *frame, const HdField *field, double typed)
{
    double value = isnan(typed) ? field->fallback : typed;
    if (G_LIKELY(!isnan(value) && !field->computed_min && !field->computed_max))
        return value;

    HdFrame inner;
    gboolean own = field->owner == HD_OWNER_CASTER || field->owner == HD_OWNER_ELEMENT;
    hd_frame_init(&inner, frame->machine, own ? frame->person : 0);
    if (isnan(value))
        value = hd_machine_fit(frame->machine, field, hd_eval_formula(&inner, field->computed_default));
    if (field->computed_max)
        value = fmin(value, fmax(field->min, fmin(field->max, hd_eval_formula(&inner, field->computed_max))));
    if (field->computed_min)
        value = fmax(value, fmin(field->max, hd_eval_formula(&inner, field->computed_min)));
    return value;
}

double hd_eval_figure(HdFrame *frame, const HdFigure *figure)
{
    HdMachine *machine = frame->machine;
    double *slot = &(figure->per_caster ? frame->own : frame->shared)[figure->slot];
    if (!isnan(*slot))
        return *slot;
    HdFrame inner;
    hd_frame_init(&inner, machine, figure->per_caster ? frame->person : 0);
    if (!figure->is_roll) {
        *slot = eval_whole(&inner, figure->formula);
    } else {
        memset(slot, 0, HD_MAX_READOUTS * sizeof *slot);
        if (machine->roll)
            machine->roll(&inner, figure, machine->roll_data);
    }
    return *slot;
}

/* A figure or a field that has a slot among `slots`. */
static double force(HdFrame *frame, const HdNode *node, double *slots)
{
    if (!isnan(slots[node->slot]))
        return slots[node->slot];
    if (node->figure) {
        hd_eval_figure(frame, node->figure);
    } else {
        double typed = node->field->owner == HD_OWNER_CASTER
                           ? frame->machine->people[frame->person].values[node->field->slot]
                           : *hd_machine_input(frame->machine, node->field);
        slots[node->slot] = hd_eval_field(frame, node->field, typed);
    }
    return slots[node->slot];
}

int hd_eval_row(HdFrame *frame, const HdChoices *table, const HdNode *choice)
{
    double value = value_of(frame, choice);
    for (guint i = 0; i < table->n_options; i++)
        if (table->options[i].value == value)
            return (int)i;
    hd_machine_fail(frame->machine, choice->line, _("this choice is not among the “%s”"), table->id);
    return -1;
}

/* A field or a figure of the person that the node's first argument gives. */
static double eval_member(HdFrame *frame, const HdNode *node)
{
    HdMachine *machine = frame->machine;
    double person = ARG(0);
    if (person < 0)
        return hd_machine_fail(machine, node->line, _("nobody is named here; ask present(…) first"));
    HdFrame inner;
    hd_frame_init(&inner, machine, (guint)person);
    if (node->op == HD_OP_MEMBER)
        return force(&inner, node, inner.own);
    int element = hd_eval_row(frame, machine->program->elements, node->args[1]);
    return element < 0 ? 0
                       : hd_eval_field(&inner, node->field,
                                       machine->people[inner.person].elements[element][node->field->slot]);
}

static double find_thread(const HdMachine *machine, double element)
{
    for (guint i = 0; i < machine->n_threads; i++)
        if (machine->program->elements->options[machine->threads[i].element].value == element)
            return i;
    return -1;
}

/* A thread that the weave lacks has 0 in every number. */
static double eval_thread(HdFrame *frame, const HdNode *node)
{
    double index = ARG(0);
    if (index < 0 || frame->machine->error)
        return 0;
    const HdMachineEntry *thread = &frame->machine->threads[(guint)index];
    if (node->op == HD_OP_THREAD_ROLE)
        return frame->machine->program->roles->options[thread->role].value;
    if (node->op == HD_OP_THREAD_GROUP) {
        const char *group = frame->machine->program->elements->options[thread->element].group;
        return hd_value_of_text(group ? group : "");
    }
    if (node->op == HD_OP_THREAD_ELEMENT)
        return frame->machine->program->elements->options[thread->element].value;
    return hd_eval_field(frame, node->field, thread->values[node->field->slot]);
}

static inline double house_rule(const HdMachine *machine, const HdField *field)
{
    double typed = machine->house[field->slot];
    return isnan(typed) ? field->fallback : typed;
}

static double eval_band(HdFrame *frame, const HdNode *node)
{
    const HdChoices *table = node->choices;
    double key = ARG(0);
    gsize row = 0;
    while (row + 1 < table->n_options &&
           key > house_rule(frame->machine, table->cells[row * table->n_columns]))
        row++;
    return table->options[row].value;
}

static double eval_cell(HdFrame *frame, const HdNode *node)
{
    const HdChoices *table = node->choices;
    int row = hd_eval_row(frame, table, node->args[0]);
    const HdField *cell = row < 0 ? NULL : table->cells[(guint)row * table->n_columns + node->slot];
    if (row >= 0 && !cell)
        return hd_machine_fail(frame->machine, node->line,
                               _("the last row takes all that is left, so it has no up_to"));
    return cell ? house_rule(frame->machine, cell) : 0;
}

static double eval_has(HdFrame *frame, const HdNode *node)
{
    double set = ARG(0);
    const HdOption *option = hd_choices_get(node->choices, ARG(1));
    return option && hd_set_has(set, (guint)(option - node->choices->options));
}

static double eval_apply(HdFrame *frame, const HdNode *node)
{
    HdFrame inner;
    hd_frame_init(&inner, frame->machine, 0);
    for (guint i = 0; i < node->n_args; i++)
        inner.locals[i] = ARG(i);
    return eval_whole(&inner, node->function->formula);
}

double hd_aggregate_start(HdOp op)
{
    return op == HD_OP_LOWEST    ? INFINITY
           : op == HD_OP_HIGHEST ? -INFINITY
                                 : (double)(op == HD_OP_ALL || op == HD_OP_PRODUCT);
}

double hd_aggregate_add(HdOp op, double so_far, double value, guint count)
{
    if (op == HD_OP_SUM || op == HD_OP_COUNT)
        return so_far + value * count;
    if (op == HD_OP_PRODUCT)
        return so_far * pow(value, count);
    return op == HD_OP_LOWEST || op == HD_OP_ALL ? MIN(so_far, value) : MAX(so_far, value);
}

static double eval_aggregate(HdFrame *frame, const HdNode *node)
{
    double result = hd_aggregate_start(node->op);
    HdCursor cursor;
    hd_cursor_init(&cursor, frame, node->args[0]);
    while (hd_cursor_next(&cursor) && hd_machine_spend(frame->machine, node->size, node->line)) {
        double value = 1;
        if (node->op != HD_OP_COUNT) {
            frame->locals[node->slot] = cursor.value;
            value = ARG(1);
        }
        result = hd_aggregate_add(node->op, result, value, cursor.count);
    }
    return isinf(result) && node->op != HD_OP_SUM && node->op != HD_OP_PRODUCT ? 0 : result;
}

HdMachine *hd_eval_suppose(HdFrame *frame, const HdNode *node)
{
    HdMachine *machine = frame->machine;
    gsize copying = 200 + (gsize)machine->n_items + (gsize)machine->n_people * machine->program->n_own / 8;
    if (!hd_machine_spend(machine, copying + machine->program->n_shared / 8, node->line))
        return NULL;
    HdMachine *supposed = hd_machine_fork(machine);
    supposed->roll = NULL;
    for (guint i = 0; i + 1 < node->n_args; i += 2) {
        const HdField *field = node->args[i]->field;
        *hd_machine_input(supposed, field) = hd_machine_fit(machine, field, ARG(i + 1));
    }
    supposed->steps = machine->steps;
    return supposed;
}

void hd_eval_resume(HdMachine *machine, HdMachine *supposed)
{
    machine->steps = supposed->steps;
    if (!machine->error)
        machine->error = g_steal_pointer(&supposed->error);
}

static double eval_with(HdFrame *frame, const HdNode *node)
{
    g_autoptr(HdMachine) supposed = hd_eval_suppose(frame, node);
    if (!supposed)
        return 0;
    HdFrame inner = *frame;
    hd_frame_init(&inner, supposed, 0);
    double value = hd_eval(&inner, node->args[node->n_args - 1]);
    hd_eval_resume(frame->machine, supposed);
    return value;
}

static double eval_extreme(HdFrame *frame, const HdNode *node)
{
    double result = ARG(0);
    for (guint i = 1; i < node->n_args; i++) {
        double value = ARG(i);
        result = node->op == HD_OP_MIN ? MIN(result, value) : MAX(result, value);
    }
    return result;
}

static double eval_divide(HdFrame *frame, const HdNode *node)
{
    double a = ARG(0);
    double b = ARG(1);
    return b != 0 ? a / b : hd_machine_fail(frame->machine, node->line, _("this divides by zero"));
}

static double eval_power(HdFrame *frame, const HdNode *node)
{
    double base = ARG(0);
    double power = node->op == HD_OP_SQRT ? sqrt(base) : pow(base, ARG(1));
    if (isfinite(power))
        return power;
    return hd_machine_fail(frame->machine, node->line, "%s",
                           isnan(power) ? _("this takes a root of a negative number")
                           : base == 0  ? _("this divides by zero")
                                        : _("this number is too large"));
}

/* It has the divisor's sign, as in a spreadsheet. */
static double eval_remainder(HdFrame *frame, const HdNode *node)
{
    double a = ARG(0);
    double b = ARG(1);
    if (b == 0)
        return hd_machine_fail(frame->machine, node->line, _("this divides by zero"));
    double left = fmod(a, b);
    left += left * b < 0 ? b : 0;
    return fabs(left) < SLACK || fabs(left - b) < SLACK ? 0 : left;
}

#define EVALUATOR(name, value)                                                                               \
    static double name(HdFrame *frame, const HdNode *node)                                                   \
    {                                                                                                        \
        return value;                                                                                        \
    }

/* Reading an argument may roll dice, so the left one is always read first. */
#define OF_TWO(name, value)                                                                                  \
    static double name(HdFrame *frame, const HdNode *node)                                                   \
    {                                                                                                        \
        double a = ARG(0);                                                                                   \
        double b = ARG(1);                                                                                   \
        return value;                                                                                        \
    }

EVALUATOR(eval_number, node->number)
EVALUATOR(eval_shared, force(frame, node, frame->shared))
EVALUATOR(eval_own, force(frame, node, frame->own))
EVALUATOR(eval_local, frame->locals[node->slot])
EVALUATOR(eval_me, frame->person)
EVALUATOR(eval_known, frame->machine->known)
EVALUATOR(eval_weaves_known, frame->machine->weaves_known)
EVALUATOR(eval_house, house_rule(frame->machine, node->field))
EVALUATOR(eval_shape, hd_machine_shape(frame->machine)->value)
EVALUATOR(eval_find_thread, find_thread(frame->machine, ARG(0)))
EVALUATOR(eval_item,
          hd_eval_field(frame, node->field, frame->machine->items[(guint)ARG(0)].values[node->field->slot]))
EVALUATOR(eval_negate, 0 - ARG(0))
EVALUATOR(eval_and, ARG(0) != 0 && ARG(1) != 0)
EVALUATOR(eval_or, ARG(0) != 0 || ARG(1) != 0)
EVALUATOR(eval_is_zero, ARG(0) == 0)
EVALUATOR(eval_present, ARG(0) >= 0)
EVALUATOR(eval_if, ARG(0) != 0 ? ARG(1) : ARG(2))
EVALUATOR(eval_floor, floor(ARG(0) + SLACK))
EVALUATOR(eval_ceil, ceil(ARG(0) - SLACK) + 0.0)
EVALUATOR(eval_abs, fabs(ARG(0)))
OF_TWO(eval_add, a + b)
OF_TWO(eval_subtract, a - b)
OF_TWO(eval_multiply, (a * b))
OF_TWO(eval_equal, a == b)
OF_TWO(eval_unequal, a != b)
OF_TWO(eval_less, a < b)
OF_TWO(eval_at_most, a <= b)
OF_TWO(eval_more, a > b)
OF_TWO(eval_at_least, a >= b)

static double eval_clamp(HdFrame *frame, const HdNode *node)
{
    double value = ARG(0);
    value = fmin(value, ARG(2));
    return fmax(value, ARG(1));
}

static double eval_round(HdFrame *frame, const HdNode *node)
{
    double value = ARG(0);
    return round(value + copysign(SLACK, value)) + 0.0;
}

static double eval_nothing(HdFrame *frame, const HdNode *node)
{
    g_assert_not_reached();
}

static Evaluator evaluator_of(HdOp op)
{
    switch (op) {
    case HD_OP_NUMBER:
        return eval_number;
    case HD_OP_SHARED:
        return eval_shared;
    case HD_OP_OWN:
        return eval_own;
    case HD_OP_LOCAL:
        return eval_local;
    case HD_OP_ME:
        return eval_me;
    case HD_OP_KNOWN:
        return eval_known;
    case HD_OP_WEAVES_KNOWN:
        return eval_weaves_known;
    case HD_OP_HOUSE:
        return eval_house;
    case HD_OP_MEMBER:
    case HD_OP_ELEMENT_FIELD:
        return eval_member;
    case HD_OP_THREAD:
        return eval_find_thread;
    case HD_OP_SHAPE:
        return eval_shape;
    case HD_OP_THREAD_ELEMENT:
    case HD_OP_THREAD_ROLE:
    case HD_OP_THREAD_GROUP:
    case HD_OP_THREAD_FIELD:
        return eval_thread;
    case HD_OP_ITEM_FIELD:
        return eval_item;
    case HD_OP_BAND:
        return eval_band;
    case HD_OP_CELL:
        return eval_cell;
    case HD_OP_ADD:
        return eval_add;
    case HD_OP_SUBTRACT:
        return eval_subtract;
    case HD_OP_MULTIPLY:
        return eval_multiply;
    case HD_OP_EQUAL:
        return eval_equal;
    case HD_OP_UNEQUAL:
        return eval_unequal;
    case HD_OP_LESS:
        return eval_less;
    case HD_OP_AT_MOST:
        return eval_at_most;
    case HD_OP_MORE:
        return eval_more;
    case HD_OP_AT_LEAST:
        return eval_at_least;
    case HD_OP_DIVIDE:
        return eval_divide;
    case HD_OP_NEGATE:
        return eval_negate;
    case HD_OP_AND:
        return eval_and;
    case HD_OP_OR:
        return eval_or;
    case HD_OP_IF:
        return eval_if;
    case HD_OP_CLAMP:
        return eval_clamp;
    case HD_OP_FLOOR:
        return eval_floor;
    case HD_OP_CEIL:
        return eval_ceil;
    case HD_OP_ROUND:
        return eval_round;
    case HD_OP_ABS:
        return eval_abs;
    case HD_OP_HAS:
        return eval_has;
    case HD_OP_PRESENT:
        return eval_present;
    case HD_OP_APPLY:
        return eval_apply;
    case HD_OP_WITH:
        return eval_with;
    case HD_OP_NOT:
    case HD_OP_LEADS:
        return eval_is_zero;
    case HD_OP_MIN:
    case HD_OP_MAX:
        return eval_extreme;
    case HD_OP_POW:
    case HD_OP_SQRT:
        return eval_power;
    case HD_OP_MOD:
        return eval_remainder;
    case HD_OP_SUM:
    case HD_OP_PRODUCT:
    case HD_OP_LOWEST:
    case HD_OP_HIGHEST:
    case HD_OP_ANY:
    case HD_OP_ALL:
    case HD_OP_COUNT:
        return eval_aggregate;
    case HD_OP_CHANCE:
    case HD_OP_MEAN:
        return hd_exact_answer;
    /* These have no value: the checker replaces them, or a cursor or a roll reads them. */
    case HD_OP_NAME:
    case HD_OP_QUOTED:
    case HD_OP_DOT:
    case HD_OP_INDEX:
    case HD_OP_CALL:
    case HD_OP_THREADS:
    case HD_OP_ALLIES:
    case HD_OP_EVERYONE:
    case HD_OP_ITEMS:
    case HD_OP_OPTIONS:
    case HD_OP_RANGE:
    case HD_OP_DICE:
    case HD_OP_POOL:
    case HD_OP_STACKING_POOL:
    case HD_OP_PERCENTILE:
    case HD_OP_FACES:
    case HD_OP_MODIFY:
    case HD_OP_SHOWING:
        break;
    }
    return eval_nothing;
}

__attribute__((constructor)) static void list_evaluators(void)
{
    for (guint op = 0; op < G_N_ELEMENTS(evaluators); op++)
        evaluators[op] = evaluator_of((HdOp)op);
}

double hd_eval(HdFrame *frame, const HdNode *node)
{
    return evaluators[node->op](frame, node);
}
