#include "targets.h"

#include "eval.h"
#include "stages.h"

enum { MOST_STEPS = 100000 };

/* It works on a machine of its own, since it looks into branches that no cast may take, whose faults are
 * none of the cast's. */
typedef struct {
    HdFrame frame;
    double divisor; /* all that the dice in the comparison at hand are divided by */
    double farthest;
} Search;

static double measure(Search *search, const HdNode *node);

static double measure_known(Search *search, const HdNode *node)
{
    HdMachine *machine = search->frame.machine;
    double value = node->type.kind == HD_TYPE_OF_NUMBER ? fabs(hd_eval(&search->frame, node)) : 0;
    if (machine->error) {
        g_clear_error(&machine->error);
        return 0;
    }
    return isfinite(value) ? value : 0;
}

static double measure_parts(Search *search, const HdNode *node)
{
    double sum = node->op == HD_OP_APPLY ? measure(search, node->function->formula->root) : 0;
    for (guint i = 0; i < node->n_args; i++) {
        double part = measure(search, node->args[i]);
        if (node->op == HD_OP_DIVIDE && i == 1)
            search->divisor *= MAX(part, 1);
        else
            sum = node->op == HD_OP_MULTIPLY ? MAX(sum + part, sum * part) : sum + part;
    }
    return sum;
}

/* How large the numbers are that a node adds to its dice. */
static double measure(Search *search, const HdNode *node)
{
    HdOpFamily family = hd_op_family(node->op);
    if (++search->frame.machine->steps > HD_MAX_STEPS || family == HD_FAMILY_QUESTION)
        return 0;
    if (!(node->traits & (HD_TRAIT_ROLLED | HD_TRAIT_ASKS)) && !node->locals)
        return family == HD_FAMILY_SOURCE ? 0 : measure_known(search, node);
    if (node->figure)
        return node->figure->rolled && !node->figure->is_roll ? measure(search, node->figure->formula->root)
                                                              : 0;
    if (family != HD_FAMILY_COMPARISON && node->op != HD_OP_APPLY)
        return measure_parts(search, node);
    double outer = search->divisor;
    search->divisor = 1;
    double size = measure_parts(search, node);
    search->farthest = fmax(search->farthest, size * search->divisor);
    search->divisor = family == HD_FAMILY_COMPARISON ? outer : outer * search->divisor;
    return family == HD_FAMILY_COMPARISON ? 0 : size;
}

double hd_farthest_target(HdMachine *machine, guint person, const HdPlan *plan, const HdNode *subject)
{
    g_autoptr(HdMachine) scratch = hd_machine_fork(machine);
    Search search = {.divisor = 1};
    hd_frame_init(&search.frame, scratch, person);
    scratch->steps = HD_MAX_STEPS - MOST_STEPS;
    if (subject)
        measure(&search, subject);
    for (guint i = 0; plan->folds && i < plan->folds->len; i++)
        measure(&search, ((const HdFigure *)plan->folds->pdata[i])->formula->root);
    for (guint i = 0; i < plan->stages->len; i++) {
        const HdPlanStage *stage = &g_array_index(plan->stages, HdPlanStage, i);
        if (stage->roll.figure && stage->roll.figure->when)
            measure(&search, stage->roll.figure->when->root);
        for (guint j = 0; j < stage->n_tasks; j++)
            measure(&search, stage->tasks[j].figure->formula->root);
    }
    machine->steps += scratch->steps - (HD_MAX_STEPS - MOST_STEPS);
    return search.farthest;
}
