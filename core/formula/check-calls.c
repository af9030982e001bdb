/* Checking calls: the language's functions, a rulebook's own, aggregates and questions. */
#include <glib/gi18n-lib.h>

#include "checker.h"

typedef struct {
    const char *name;
    HdOp op;
    guint least, most; /* arguments */
    HdTypeKind result;
} Builtin;

static const Builtin builtins[] = {
    {"min", HD_OP_MIN, 2, G_MAXUINT, HD_TYPE_OF_NUMBER},
    {"max", HD_OP_MAX, 2, G_MAXUINT, HD_TYPE_OF_NUMBER},
    {"clamp", HD_OP_CLAMP, 3, 3, HD_TYPE_OF_NUMBER},
    {"floor", HD_OP_FLOOR, 1, 1, HD_TYPE_OF_NUMBER},
    {"ceil", HD_OP_CEIL, 1, 1, HD_TYPE_OF_NUMBER},
    {"round", HD_OP_ROUND, 1, 1, HD_TYPE_OF_NUMBER},
    {"abs", HD_OP_ABS, 1, 1, HD_TYPE_OF_NUMBER},
    {"pow", HD_OP_POW, 2, 2, HD_TYPE_OF_NUMBER},
    {"sqrt", HD_OP_SQRT, 1, 1, HD_TYPE_OF_NUMBER},
    {"mod", HD_OP_MOD, 2, 2, HD_TYPE_OF_NUMBER},
    {"count", HD_OP_COUNT, 1, 1, HD_TYPE_OF_NUMBER},
    {"has", HD_OP_HAS, 2, 2, HD_TYPE_OF_FLAG},
    {"present", HD_OP_PRESENT, 1, 1, HD_TYPE_OF_FLAG},
    {"chance", HD_OP_CHANCE, 1, 1, HD_TYPE_OF_NUMBER},
    {"mean", HD_OP_MEAN, 1, 1, HD_TYPE_OF_NUMBER},
    {"dice", HD_OP_DICE, 2, 2, HD_TYPE_OF_DICE},
    {"pool", HD_OP_POOL, 3, 3, HD_TYPE_OF_DICE},
    {"stacking_pool", HD_OP_STACKING_POOL, 3, 3, HD_TYPE_OF_DICE},
    {"percentile", HD_OP_PERCENTILE, 1, 1, HD_TYPE_OF_DICE},
};

static gboolean check_count(HdChecker *checker, const HdNode *node, guint least, guint most)
{
    if (node->n_args >= least && node->n_args <= most)
        return TRUE;
    return hd_checker_fail(checker, node,
                           least == most ? _("the number of arguments to %s must be %u, not %u")
                                         : _("the number of arguments to %s must be %u or more, not %u"),
                           node->name, least, node->n_args);
}

static gboolean check_argument(HdChecker *checker, HdNode *node, guint index, HdType want)
{
    if (!hd_checker_as(checker, node->args[index], want))
        return FALSE;
    hd_checker_absorb(node, node->args[index]);
    return TRUE;
}

static gboolean check_has(HdChecker *checker, HdNode *node)
{
    HdNode *set = node->args[0];
    if (set->op == HD_OP_NAME && strcmp(set->name, "threads") == 0) {
        node->op = HD_OP_PRESENT;
        node->args[0] = hd_program_node(checker->program, HD_OP_INDEX, node->line, 2, node->args);
        node->n_args = 1;
        return check_argument(checker, node, 0, (HdType){.kind = HD_TYPE_OF_THREAD});
    }
    if (!hd_checker_node(checker, set))
        return FALSE;
    if (set->type.kind != HD_TYPE_OF_SET)
        return hd_checker_fail(checker, set, _("has needs a set, or the threads, and then a choice"));
    hd_checker_absorb(node, set);
    node->choices = set->type.choices;
    return check_argument(checker, node, 1, HD_A_CHOICE(node->choices));
}

static gboolean check_question(HdChecker *checker, HdNode *node)
{
    if (!check_argument(checker, node, 0, node->op == HD_OP_CHANCE ? HD_A_FLAG : HD_A_NUMBER))
        return FALSE;
    if (node->traits & HD_TRAIT_ASKS)
        return hd_checker_fail(checker, node, _("chance and mean cannot hold another chance, mean or with"));
    if (checker->program->questions->len >= HD_MAX_QUESTIONS)
        return hd_fail_at(checker->error, HD_ERROR_LIMIT, checker->program->file, node->line,
                          _("chance and mean are used too often; the limit is %d"), HD_MAX_QUESTIONS);
    gboolean aside = (node->traits & HD_TRAIT_ROLLED) == HD_TRAIT_ASIDE_DICE;
    node->traits =
        (node->traits & ~(guint)HD_TRAIT_ROLLED) | HD_TRAIT_ASKS | (aside ? 0 : HD_TRAIT_NEEDS_CAST);
    g_ptr_array_add(checker->program->questions, node);
    return TRUE;
}

static gboolean check_builtin(HdChecker *checker, HdNode *node, const Builtin *builtin)
{
    if (!check_count(checker, node, builtin->least, builtin->most))
        return FALSE;
    node->op = builtin->op;
    node->type = (HdType){.kind = builtin->result};
    if (builtin->result == HD_TYPE_OF_DICE && !checker->in_roll)
        return hd_checker_fail(checker, node, _("dice can appear only in a <roll>, which figures then name"));

    switch (node->op) {
    case HD_OP_DICE:
        return hd_checker_dice(checker, node);
    case HD_OP_HAS:
        return check_has(checker, node);
    case HD_OP_PRESENT:
        return check_argument(checker, node, 0, HD_A_PERSON);
    case HD_OP_CHANCE:
    case HD_OP_MEAN:
        return check_question(checker, node);
    case HD_OP_COUNT:
        if (!hd_checker_source(checker, node->args[0]))
            return FALSE;
        hd_checker_absorb(node, node->args[0]);
        return TRUE;
    default:
        for (guint i = 0; i < node->n_args; i++)
            if (!check_argument(checker, node, i, HD_A_NUMBER))
                return FALSE;
        return TRUE;
    }
}

static gboolean unknown_function(HdChecker *checker, const HdNode *node)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autofree gpointer *own = g_hash_table_get_keys_as_array(checker->program->functions, NULL);
    for (gpointer *name = own; *name; name++)
        g_ptr_array_add(names, *name);
    for (guint i = 0; i < G_N_ELEMENTS(builtins); i++)
        g_ptr_array_add(names, (char *)builtins[i].name);
    g_ptr_array_add(names, NULL);
    if (g_strv_contains((const char *const[]){"sum", "product", "any", "all", NULL}, node->name))
        return hd_checker_fail(checker, node, _("%s runs over a list, as in %s(t in threads: …)"), node->name,
                               node->name);
    const char *near = hd_near(node->name, (const char *const *)names->pdata);
    if (!near)
        return hd_checker_fail(checker, node, _("there is no function “%s”"), node->name);
    return hd_checker_fail(checker, node, _("there is no function “%s”; the nearest is “%s”"), node->name,
                           near);
}

gboolean hd_checker_call(HdChecker *checker, HdNode *node)
{
    /* A rulebook's own comes first, so that the language can gain a function without taking a name away. */
    const HdFunction *function = g_hash_table_lookup(checker->program->functions, node->name);
    for (guint i = 0; !function && i < G_N_ELEMENTS(builtins); i++)
        if (strcmp(builtins[i].name, node->name) == 0)
            return check_builtin(checker, node, &builtins[i]);
    if (!function)
        return unknown_function(checker, node);
    if (!check_count(checker, node, function->parameters.n_locals, function->parameters.n_locals))
        return FALSE;
    for (guint i = 0; i < node->n_args; i++)
        if (!check_argument(checker, node, i, function->parameters.locals[i].type))
            return FALSE;
    node->op = HD_OP_APPLY;
    return hd_checker_use_function(checker, node, function);
}

gboolean hd_checker_aggregate(HdChecker *checker, HdNode *node)
{
    HdNode *source = node->args[0];
    node->type = node->op == HD_OP_ANY || node->op == HD_OP_ALL ? HD_A_FLAG : HD_A_NUMBER;
    if (!hd_checker_source(checker, source) || !hd_checker_bind(checker, source, node->name, &node->slot) ||
        !check_argument(checker, node, 1, node->type))
        return FALSE;
    checker->scope.n_locals--;
    node->locals &= ~(1U << node->slot);
    hd_checker_absorb(node, source);
    if (!(node->traits & HD_TRAIT_ALLY_DICE))
        return TRUE;

    if (source->op != HD_OP_ALLIES || node->locals || (node->traits & (HD_TRAIT_OWN | HD_TRAIT_ASKS)))
        return hd_checker_fail(
            checker, node,
            _("allies' rolls can be gathered only over “allies”, by an aggregate that uses "
              "no outer variable and no “me”"));
    node->traits &= ~(guint)HD_TRAIT_ALLY_DICE;
    return hd_checker_set_apart(checker, node, TRUE);
}

gboolean hd_checker_with(HdChecker *checker, HdNode *node)
{
    HdNode *body = node->args[node->n_args - 1];
    for (guint i = 0; i + 1 < node->n_args; i += 2) {
        HdNode *target = node->args[i];
        if (!hd_checker_node(checker, target))
            return FALSE;
        if (!target->field || hd_op_family(target->op) != HD_FAMILY_SLOT ||
            target->field->kind == HD_KIND_PERSON)
            return hd_checker_fail(checker, target,
                                   _("with can set a field of the weave, the caster or the scene"));
        if (!check_argument(checker, node, i + 1, target->type))
            return FALSE;
    }
    guint needs_cast = node->traits & HD_TRAIT_NEEDS_CAST;
    if (!hd_checker_node(checker, body))
        return FALSE;
    hd_checker_absorb(node, body);
    if (node->traits & HD_TRAIT_SUPPOSES)
        return hd_checker_fail(checker, node, _("with cannot hold another with"));
    if (!hd_check_allowed(checker->program, node, HD_ALLOW_QUESTIONS, checker->error))
        return FALSE;
    node->traits =
        (node->traits & ~(guint)HD_TRAIT_NEEDS_CAST) | needs_cast | HD_TRAIT_ASKS | HD_TRAIT_SUPPOSES;
    node->type = body->type;
    return body->type.kind <= HD_TYPE_OF_SET || hd_checker_fits(checker, body, HD_A_NUMBER);
}
