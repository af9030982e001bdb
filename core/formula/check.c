#include <glib/gi18n-lib.h>

#include "checker.h"

static const char *type_name(HdTypeKind kind)
{
    static const char *const names[] = {
        [HD_TYPE_OF_NUMBER] = N_("a number"),
        [HD_TYPE_OF_FLAG] = N_("a condition"),
        [HD_TYPE_OF_CHOICE] = N_("a choice"),
        [HD_TYPE_OF_TEXT] = N_("a text"),
        [HD_TYPE_OF_SET] = N_("a set"),
        [HD_TYPE_OF_PERSON] = N_("a caster"),
        [HD_TYPE_OF_THREAD] = N_("a thread"),
        [HD_TYPE_OF_ITEM] = N_("an item of a list"),
        [HD_TYPE_OF_HITS] = N_("a pool (which has .hits and .ones)"),
        [HD_TYPE_OF_DICE] = N_("dice"),
        [HD_TYPE_OF_FACES] = N_("a list of faces"),
    };
    return _(names[kind]);
}

gboolean hd_checker_fail(HdChecker *checker, const HdNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return hd_fail_at(checker->error, HD_ERROR_INVALID, checker->program->file, node->line, "%s", message);
}

HdType hd_field_type(const HdField *field)
{
    return (HdType){.kind = (HdTypeKind)field->kind, .choices = field->choices};
}

void hd_checker_absorb(HdNode *node, const HdNode *part)
{
    node->traits |= part->traits;
    node->locals |= part->locals;
    node->size += part->size;
    node->depth = MAX(node->depth, part->depth + 1);
}

/* That every quoted choice which the node can give is one of `choices`. */
static gboolean quotes_fit(HdChecker *checker, const HdNode *node, const HdChoices *choices)
{
    if (node->op == HD_OP_IF)
        return quotes_fit(checker, node->args[1], choices) && quotes_fit(checker, node->args[2], choices);
    if (node->op != HD_OP_NUMBER || hd_choices_get(choices, node->number))
        return TRUE;
    g_autoptr(GString) allowed = g_string_new(NULL);
    for (guint i = 0; i < choices->n_options; i++)
        g_string_append_printf(allowed, "%s'%s'", i ? ", " : "", choices->options[i].id);
    return hd_checker_fail(checker, node, _("'%s' cannot be meant here; the choices are %s"), node->name,
                           allowed->str);
}

gboolean hd_checker_fits(HdChecker *checker, const HdNode *node, HdType want)
{
    HdTypeKind kind = node->type.kind;
    if (want.kind == HD_TYPE_OF_NUMBER && kind == HD_TYPE_OF_FLAG)
        return TRUE;
    if (kind != want.kind)
        return hd_checker_fail(checker, node, _("this is %s, but %s is needed"), type_name(kind),
                               type_name(want.kind));
    if (kind == HD_TYPE_OF_SET && node->type.choices != want.choices)
        return hd_checker_fail(checker, node, _("this set is not one of “%s”"), want.choices->id);
    return kind != HD_TYPE_OF_CHOICE || !want.choices || quotes_fit(checker, node, want.choices);
}

gboolean hd_checker_as(HdChecker *checker, HdNode *node, HdType want)
{
    return hd_checker_node(checker, node) && hd_checker_fits(checker, node, want);
}

/* The type that two checked nodes have in common. */
static gboolean unify(HdChecker *checker, const HdNode *a, const HdNode *b, HdType *common)
{
    *common = a->type;
    if (a->type.kind == HD_TYPE_OF_FLAG && b->type.kind == HD_TYPE_OF_NUMBER)
        *common = b->type;
    if (a->type.kind == HD_TYPE_OF_CHOICE && b->type.kind == HD_TYPE_OF_CHOICE) {
        if (!a->type.choices)
            common->choices = b->type.choices;
        else if (b->type.choices && b->type.choices != a->type.choices)
            common->choices = NULL;
    }
    if (common->kind > HD_TYPE_OF_PERSON)
        *common = HD_A_NUMBER;
    return hd_checker_fits(checker, a, *common) && hd_checker_fits(checker, b, *common);
}

static gboolean check_operator(HdChecker *checker, HdNode *node)
{
    HdType operand = HD_A_NUMBER;
    HdType common;
    for (guint i = 0; i < node->n_args; i++) {
        if (!hd_checker_node(checker, node->args[i]))
            return FALSE;
        hd_checker_absorb(node, node->args[i]);
    }
    node->type = hd_op_family(node->op) == HD_FAMILY_ARITHMETIC ? HD_A_NUMBER : HD_A_FLAG;
    if (node->op == HD_OP_IF)
        return hd_checker_fits(checker, node->args[0], HD_A_FLAG) &&
               unify(checker, node->args[1], node->args[2], &node->type);
    if (node->op == HD_OP_EQUAL || node->op == HD_OP_UNEQUAL)
        return unify(checker, node->args[0], node->args[1], &common);
    if (hd_op_family(node->op) == HD_FAMILY_LOGIC)
        operand = HD_A_FLAG;

    gboolean takes_dice = hd_op_family(node->op) == HD_FAMILY_ARITHMETIC && node->op != HD_OP_DIVIDE;
    for (guint i = 0; i < node->n_args; i++) {
        if (takes_dice && node->args[i]->type.kind == HD_TYPE_OF_DICE)
            node->type = node->args[i]->type;
        else if (!hd_checker_fits(checker, node->args[i], operand))
            return FALSE;
    }
    return TRUE;
}

static gboolean check_by_op(HdChecker *checker, HdNode *node)
{
    switch (node->op) {
    case HD_OP_NUMBER:
        return TRUE;
    case HD_OP_NAME:
        return hd_checker_name(checker, node);
    case HD_OP_QUOTED:
        return hd_checker_quoted(checker, node);
    case HD_OP_DOT:
        return hd_checker_dot(checker, node);
    case HD_OP_INDEX:
        return hd_checker_index(checker, node);
    case HD_OP_CALL:
        return hd_checker_call(checker, node);
    case HD_OP_FACES:
    case HD_OP_MODIFY:
    case HD_OP_SHOWING:
        return hd_checker_dice(checker, node);
    case HD_OP_WITH:
        return hd_checker_with(checker, node);
    default:
        return hd_op_family(node->op) == HD_FAMILY_AGGREGATE ? hd_checker_aggregate(checker, node)
                                                             : check_operator(checker, node);
    }
}

gboolean hd_checker_node(HdChecker *checker, HdNode *node)
{
    node->size = 1;
    checker->depth++;
    gboolean checked = checker->depth > HD_MAX_DEPTH || check_by_op(checker, node);
    if (checked && MAX(checker->depth, node->depth) > HD_MAX_DEPTH)
        return hd_fail_at(checker->error, HD_ERROR_LIMIT, checker->program->file, node->line,
                          _("formulas build on one another too deeply; the limit is %d steps"), HD_MAX_DEPTH);
    checker->depth--;
    return checked;
}

gboolean hd_checker_set_apart(HdChecker *checker, HdNode *node, gboolean fold)
{
    HdNode *root = hd_program_new0(checker->program, HdNode, 1);
    *root = *node;
    HdFigure part = {
        .per_caster = (node->traits & HD_TRAIT_OWN) != 0,
        .rolled = fold,
        .formula = hd_program_formula(checker->program, root),
        .line = node->line,
    };
    part.formula->state = HD_CHECKED;
    part.formula->fold = fold;
    const HdFigure *figure = hd_program_add_figure(checker->program, &part, checker->error);
    if (!figure)
        return FALSE;
    *node = (HdNode){.op = figure->per_caster ? HD_OP_OWN : HD_OP_SHARED,
                     .slot = figure->slot,
                     .figure = figure,
                     .size = 1,
                     .type = root->type,
                     .traits = root->traits,
                     .depth = root->depth + 1,
                     .line = root->line};
    return TRUE;
}

/* Sets apart what dice do not decide, so that it is worked out once and not for each result of a roll. */
static gboolean hoist(HdChecker *checker, HdNode *node)
{
    if (!(node->traits & HD_TRAIT_ROLLED)) {
        gboolean worthwhile = node->n_args > 0 && !node->locals && node->type.kind <= HD_TYPE_OF_SET &&
                              hd_op_family(node->op) != HD_FAMILY_SOURCE;
        return !worthwhile || hd_checker_set_apart(checker, node, FALSE);
    }
    for (guint i = 0; i < node->n_args; i++)
        if (!hoist(checker, node->args[i]))
            return FALSE;
    return TRUE;
}

gboolean hd_check_allowed(HdProgram *program, const HdNode *root, HdAllow allow, GError **error)
{
    HdChecker checker = {.program = program, .error = error};
    if (root->traits & HD_TRAIT_ALLY_DICE)
        return hd_checker_fail(&checker, root,
                               _("an ally's roll can be used only inside sum, min, max, any or all"));
    if ((root->traits & HD_TRAIT_ASKS) && !(allow & HD_ALLOW_QUESTIONS))
        return hd_checker_fail(&checker, root, _("the cast itself cannot use chance, mean or with"));
    if ((root->traits & HD_TRAIT_ROLLED) && !(allow & HD_ALLOW_DICE))
        return hd_checker_fail(&checker, root,
                               allow & HD_ALLOW_QUESTIONS
                                   ? _("dice decide this, so it needs chance(…) or mean(…) around it")
                                   : _("this may not depend on dice"));
    if (root->traits & HD_TRAIT_ASIDE_DICE)
        return hd_checker_fail(&checker, root, _("a roll made aside can be used only inside chance or mean"));
    return TRUE;
}

/* Starts on a definition's formula, with `inner` as its checker. FALSE if that is already under way. */
static gboolean enter(HdChecker *checker, const HdNode *user, const char *name, HdFormula *formula,
                      HdChecker *inner)
{
    if (formula->state == HD_CHECKING)
        return hd_checker_fail(checker, user, _("“%s” depends on itself"), name);
    formula->state = HD_CHECKING;
    *inner = (HdChecker){.program = checker->program, .depth = checker->depth, .error = checker->error};
    return TRUE;
}

/* A definition gives a plain value; a choice among them needs to say from which list. */
static gboolean settle_type(HdChecker *checker, HdNode *root, const HdChoices *declared)
{
    if (declared) {
        if (!hd_checker_fits(checker, root, HD_A_CHOICE(declared)))
            return FALSE;
        root->type.choices = declared;
    }
    if (root->type.kind == HD_TYPE_OF_CHOICE && !root->type.choices)
        return hd_checker_fail(checker, root,
                               _("this gives a choice, so it needs from=\"…\" to name its list"));
    return root->type.kind <= HD_TYPE_OF_SET || hd_checker_fits(checker, root, HD_A_NUMBER);
}

static gboolean define_roll(HdChecker *checker, HdFigure *roll)
{
    HdNode *root = roll->formula->root;
    HdNode *when = roll->when ? roll->when->root : NULL;
    if (when && !(hd_checker_as(checker, when, HD_A_FLAG) && hoist(checker, when)))
        return FALSE;
    checker->in_roll = TRUE;
    if (!hd_checker_node(checker, root) || !hd_checker_roll(checker, roll->formula) || !hoist(checker, root))
        return FALSE;
    if (when)
        hd_checker_absorb(root, when);
    if (!roll->aside && !hd_check_allowed(checker->program, root, HD_ALLOW_DICE, checker->error))
        return FALSE;
    root->traits |= roll->aside ? HD_TRAIT_ASIDE_DICE : HD_TRAIT_CAST_DICE;
    return TRUE;
}

static gboolean define_figure(HdChecker *checker, const HdNode *user, HdFigure *figure)
{
    HdNode *root = figure->formula->root;
    HdChecker inner = {0};
    if (figure->formula->state == HD_CHECKED)
        return TRUE;
    if (!enter(checker, user, figure->id, figure->formula, &inner))
        return FALSE;
    inner.scope.per_caster = figure->per_caster;
    if (figure->is_roll ? !define_roll(&inner, figure)
                        : !(hd_checker_node(&inner, root) && settle_type(&inner, root, figure->choices)))
        return FALSE;
    figure->rolled = (root->traits & HD_TRAIT_ROLLED) != 0;
    if ((root->traits & HD_TRAIT_ASKS) && (figure->rolled || figure->per_caster))
        return hd_checker_fail(&inner, root,
                               _("chance, mean and with cannot stand beside dice, or be for each caster"));
    if (figure->is_public && root->type.kind == HD_TYPE_OF_TEXT)
        return hd_checker_fail(&inner, root, _("a text cannot be a public figure; show it in a panel"));
    if (!figure->is_roll) {
        figure->kind = (HdKind)root->type.kind;
        figure->choices = root->type.choices;
    }
    figure->formula->state = HD_CHECKED;
    return figure->is_roll || !figure->rolled || hoist(&inner, root);
}

gboolean hd_checker_use_figure(HdChecker *checker, HdNode *node, const HdFigure *figure)
{
    if (!define_figure(checker, node, (HdFigure *)figure))
        return FALSE;
    const HdNode *root = figure->formula->root;
    node->figure = figure;
    node->slot = figure->slot;
    node->type = figure->formula->counts_hits ? (HdType){.kind = HD_TYPE_OF_HITS}
                 : figure->is_roll            ? HD_A_NUMBER
                                              : root->type;
    node->traits |= root->traits & ~(guint)HD_TRAIT_OWN;
    node->depth = MAX(node->depth, root->depth + 1);
    return TRUE;
}

static gboolean define_field_part(HdChecker *checker, HdNode *user, const HdField *field,
                                  const HdFormula *part, HdType want)
{
    HdFormula *formula = (HdFormula *)part;
    HdChecker inner = {0};
    if (formula && formula->state != HD_CHECKED) {
        if (!enter(checker, user, field->id, formula, &inner))
            return FALSE;
        inner.scope.per_caster = field->owner == HD_OWNER_CASTER || field->owner == HD_OWNER_ELEMENT;
        if (!hd_checker_as(&inner, formula->root, want) ||
            !hd_check_allowed(checker->program, formula->root, HD_ALLOW_PLAIN, checker->error))
            return FALSE;
        formula->state = HD_CHECKED;
    }
    if (formula)
        user->depth = MAX(user->depth, formula->root->depth + 1);
    return TRUE;
}

gboolean hd_checker_use_field(HdChecker *checker, HdNode *node, const HdField *field)
{
    node->field = field;
    node->slot = hd_field_slot(field);
    node->type = hd_field_type(field);
    return define_field_part(checker, node, field, field->computed_default, node->type) &&
           define_field_part(checker, node, field, field->computed_min, HD_A_NUMBER) &&
           define_field_part(checker, node, field, field->computed_max, HD_A_NUMBER);
}

gboolean hd_checker_use_function(HdChecker *checker, HdNode *node, const HdFunction *function)
{
    HdNode *root = function->formula->root;
    HdChecker inner = {0};
    if (function->formula->state != HD_CHECKED) {
        if (!enter(checker, node, function->id, function->formula, &inner))
            return FALSE;
        inner.scope = function->parameters;
        if (!hd_checker_node(&inner, root) || !settle_type(&inner, root, function->choices) ||
            !hd_check_allowed(checker->program, root, HD_ALLOW_PLAIN, checker->error))
            return FALSE;
        function->formula->state = HD_CHECKED;
    }
    node->function = function;
    node->type = root->type;
    node->depth = MAX(node->depth, root->depth + 1);
    return TRUE;
}

gboolean hd_check_figure(HdProgram *program, const HdFigure *figure, GError **error)
{
    HdChecker checker = {.program = program, .error = error};
    HdNode user = {.line = figure->line};
    return hd_checker_use_figure(&checker, &user, figure);
}

gboolean hd_check_function(HdProgram *program, const HdFunction *function, GError **error)
{
    HdChecker checker = {.program = program, .error = error};
    HdNode user = {.line = function->line};
    return hd_checker_use_function(&checker, &user, function);
}

gboolean hd_check_field(HdProgram *program, const HdField *field, GError **error)
{
    HdChecker checker = {.program = program, .error = error};
    HdNode user = {.line = field->line};
    return hd_checker_use_field(&checker, &user, field) &&
           define_field_part(&checker, &user, field, field->computed_step, HD_A_NUMBER) &&
           define_field_part(&checker, &user, field, field->shown, HD_A_FLAG);
}

gboolean hd_check(HdProgram *program, HdNode *root, const HdScope *scope, const HdType *want, HdAllow allow,
                  GError **error)
{
    HdChecker checker = {.program = program, .scope = *scope, .error = error};
    if (!hd_checker_node(&checker, root))
        return FALSE;
    HdType shown = root->type.kind <= HD_TYPE_OF_ITEM ? root->type : HD_A_NUMBER;
    return hd_checker_fits(&checker, root, want ? *want : shown) &&
           hd_check_allowed(program, root, allow, error);
}

gboolean hd_check_loop(HdProgram *program, HdLoop *loop, HdScope *scope, HdAllow allow, GError **error)
{
    HdChecker checker = {.program = program, .scope = *scope, .error = error};
    if (!hd_checker_source(&checker, loop->source) ||
        !hd_check_allowed(program, loop->source, allow, error) ||
        !hd_checker_bind(&checker, loop->source, loop->name, &loop->slot))
        return FALSE;
    *scope = checker.scope;
    return TRUE;
}
