#include "words.h"

#include <glib/gi18n-lib.h>

#include "eval.h"
#include "format.h"
#include "phrase.h"

/* How tightly some words hold together; looser ones are bracketed where tighter are needed. */
typedef enum { PHRASE, EITHER, BOTH, COMPARISON, SUM, PRODUCT, ATOM } Binding;

typedef struct {
    HdFrame *frame;
    gboolean brief;
    GArray *mentions;
} Teller;

static char *tell(Teller *teller, const HdNode *node, Binding need);

static gboolean is_known(const HdNode *node)
{
    return !(node->traits & HD_TRAIT_ROLLED);
}

static double value_of(Teller *teller, const HdNode *node)
{
    HdMachine *machine = teller->frame->machine;
    return is_known(node) && hd_machine_spend(machine, node->size, node->line) ? hd_eval(teller->frame, node)
                                                                               : NAN;
}

/* These take their words, which the formats hold as their only %s. */
static char *bracket(char *words, Binding has, Binding need)
{
    if (has >= need)
        return words;
    g_autofree char *inner = words;
    return g_strconcat("(", inner, ")", NULL);
}

#define PHRASE_OF(format, ...) bracket(g_strdup_printf(format, __VA_ARGS__), PHRASE, need)

static void mention(Teller *teller, HdMention what)
{
    for (guint i = 0; teller->mentions && i < teller->mentions->len; i++) {
        const HdMention *seen = &g_array_index(teller->mentions, HdMention, i);
        if (seen->figure == what.figure && seen->field.field == what.field.field &&
            seen->field.index == what.field.index && seen->person == what.person)
            return;
    }
    if (teller->mentions && teller->mentions->len < 200)
        g_array_append_val(teller->mentions, what);
}

char *hd_element_field_name(const HdOption *element, const HdField *field)
{
    g_autofree char *lower = g_utf8_strdown(hd_tr(field->label), -1);
    /* Translators: an element and one of its fields, as in "Air affinity". %2$s is the field in lower case
     * and %3$s as it is written: keep the one that suits, and leave the other in, cut to nothing by ".0". */
    return g_strdup_printf(_("%1$s %2$s%3$.0s"), hd_tr(element->label), lower, hd_tr(field->label));
}

char *hd_field_name(const HdProgram *program, HdFieldRef ref)
{
    const HdField *field = ref.field;
    if (field->owner != HD_OWNER_THREAD && field->owner != HD_OWNER_ELEMENT)
        return g_strdup(hd_tr(field->label));
    const HdOption *element = &program->elements->options[ref.index];
    return field == program->strength ? g_strdup(hd_tr(element->label))
                                      : hd_element_field_name(element, field);
}

/* "Area 3", "Fatigue of Sorin 2", "Opposed: no"; or the name alone for what dice decide. */
static char *labelled(Teller *teller, const char *name, const HdNode *node, HdMention what, Binding need)
{
    const HdMachine *machine = teller->frame->machine;
    g_autofree char *whose = what.person
                                 ? g_strdup_printf(_("%s of %s"), name, machine->people[what.person].name)
                                 : g_strdup(name);
    mention(teller, what);
    if (isnan(what.value))
        return g_steal_pointer(&whose);
    gboolean counted =
        node->type.kind == HD_TYPE_OF_NUMBER || (node->type.kind == HD_TYPE_OF_FLAG && need >= SUM);
    g_autofree char *value =
        counted ? hd_format_number(what.value, 2) : hd_show_value(machine, node->type, what.value);
    return g_strdup_printf(counted ? "%s %s" : "%s (%s)", whose, value);
}

static guint person_of(Teller *teller, const HdNode *node)
{
    if (node->op == HD_OP_OWN)
        return teller->frame->person;
    if (node->op != HD_OP_MEMBER && node->op != HD_OP_ELEMENT_FIELD)
        return 0;
    return (guint)fmax(0, value_of(teller, node->args[0]));
}

static char *tell_figure(Teller *teller, const HdNode *node, Binding need)
{
    const HdFigure *figure = node->figure;
    HdMention what = {.figure = figure, .person = person_of(teller, node), .value = value_of(teller, node)};
    const HdNode *root = figure->formula->root;
    const char *label = hd_tr(figure->label);
    g_autofree char *name = root->op != HD_OP_POOL && root->op != HD_OP_STACKING_POOL ? g_strdup(label)
                            : node->slot == figure->slot ? g_strdup_printf(_("successes on %s"), label)
                                                         : g_strdup_printf(_("ones on %s"), label);
    return labelled(teller, name, node, what, need);
}

static char *tell_field(Teller *teller, const HdNode *node, Binding need)
{
    HdFrame *frame = teller->frame;
    const HdMachine *machine = frame->machine;
    HdMention what = {
        .field = {node->field}, .person = person_of(teller, node), .value = value_of(teller, node)};
    double index = 0;
    if (node->op == HD_OP_ELEMENT_FIELD)
        index = is_known(node) ? hd_eval_row(frame, machine->program->elements, node->args[1]) : -1;
    else if (node->op == HD_OP_THREAD_FIELD || node->op == HD_OP_ITEM_FIELD)
        index = value_of(teller, node->args[0]);
    if (!(index >= 0) || machine->error)
        return g_strdup(is_known(node) ? "0" : hd_tr(node->field->label));

    what.field.index = node->op == HD_OP_THREAD_FIELD ? machine->threads[(guint)index].element : (guint)index;
    g_autofree char *name = node->op == HD_OP_ITEM_FIELD ? hd_show_value(machine, node->args[0]->type, index)
                                                         : hd_field_name(machine->program, what.field);
    return labelled(teller, name, node, what, need);
}

static char *tell_cell(Teller *teller, const HdNode *node, Binding need)
{
    const HdChoices *table = node->choices;
    const char *column = hd_tr(table->columns[node->slot].label);
    g_autofree char *key = tell(teller, node->args[0], ATOM);
    int row = is_known(node) ? hd_eval_row(teller->frame, table, node->args[0]) : -1;
    if (row < 0)
        return PHRASE_OF(_("%s for %s"), column, key);
    const HdField *cell = table->cells[(guint)row * table->n_columns + node->slot];
    g_autofree char *told =
        labelled(teller, column, node, (HdMention){.field = {cell}, .value = value_of(teller, node)}, ATOM);
    return teller->brief ? g_steal_pointer(&told) : PHRASE_OF(_("%s for %s"), told, key);
}

/* Appends the terms of a sum, leaving out a list's zeros. */
static void tell_terms(Teller *teller, const HdNode *node, gboolean minus, gboolean listed, GString *out)
{
    if (node->figure && !node->figure->id && node->op == HD_OP_SHARED)
        node = node->figure->formula->root;
    if (node->op == HD_OP_ADD || node->op == HD_OP_SUBTRACT) {
        tell_terms(teller, node->args[0], minus, listed, out);
        tell_terms(teller, node->args[1], minus != (node->op == HD_OP_SUBTRACT), listed, out);
        return;
    }
    if (node->op == HD_OP_SUM && is_known(node->args[0])) {
        HdCursor cursor;
        hd_cursor_init(&cursor, teller->frame, node->args[0]);
        while (hd_cursor_next(&cursor) && hd_machine_spend(teller->frame->machine, 100, node->line)) {
            gsize before = out->len;
            teller->frame->locals[node->slot] = cursor.value;
            if (cursor.count == 1) {
                tell_terms(teller, node->args[1], minus, TRUE, out);
            } else {
                g_autofree char *each = tell(teller, node->args[1], PRODUCT);
                g_string_append_printf(out, "%s%u × %s",
                                       minus    ? " − "
                                       : before ? " + "
                                                : "",
                                       cursor.count, each);
            }
        }
        return;
    }
    if ((listed || teller->brief) && value_of(teller, node) == 0 && node->type.kind != HD_TYPE_OF_DICE)
        return;
    g_autofree char *term = tell(teller, node, PRODUCT);
    g_string_append_printf(out, "%s%s", minus ? (out->len ? " − " : "−") : out->len ? " + " : "", term);
}

static char *tell_sum(Teller *teller, const HdNode *node, Binding need)
{
    GString *out = g_string_new(NULL);
    tell_terms(teller, node, FALSE, FALSE, out);
    gboolean several = strstr(out->str, " + ") || strstr(out->str, " − ");
    if (!out->len)
        g_string_append_c(out, '0');
    return bracket(g_string_free(out, FALSE), several ? SUM : ATOM, need);
}

/* min, max, any and all, of arguments or over a list. */
static char *tell_several(Teller *teller, const HdNode *node, Binding need)
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_null_terminated(4, g_free, TRUE);
    if (node->op == HD_OP_MIN || node->op == HD_OP_MAX) {
        for (guint i = 0; i < node->n_args; i++)
            g_ptr_array_add(parts, tell(teller, node->args[i], EITHER));
    } else {
        HdCursor cursor;
        hd_cursor_init(&cursor, teller->frame, node->args[0]);
        while (hd_cursor_next(&cursor) && hd_machine_spend(teller->frame->machine, 100, node->line)) {
            teller->frame->locals[node->slot] = cursor.value;
            g_ptr_array_add(parts, tell(teller, node->args[1], COMPARISON));
        }
    }
    if (parts->len == 0)
        return hd_show_value(teller->frame->machine, node->type, node->op == HD_OP_ALL);
    if (parts->len == 1)
        return bracket(g_strdup(parts->pdata[0]), strpbrk(parts->pdata[0], "+(") ? COMPARISON : ATOM, need);
    if (node->op == HD_OP_MAX && parts->len == 2 && node->args[0]->op == HD_OP_NUMBER)
        return PHRASE_OF(_("%s, but at least %s"), (char *)parts->pdata[1], (char *)parts->pdata[0]);

    g_autofree char *last = g_ptr_array_steal_index(parts, parts->len - 1);
    g_autofree char *others = g_strjoinv(", ", (char **)parts->pdata);
    if (node->op == HD_OP_ANY)
        return PHRASE_OF(_("%s or %s"), others, last);
    if (node->op == HD_OP_ALL)
        return PHRASE_OF(_("%s and %s"), others, last);
    if (node->op == HD_OP_MIN || node->op == HD_OP_LOWEST)
        return PHRASE_OF(_("the lowest of %s and %s"), others, last);
    return PHRASE_OF(_("the highest of %s and %s"), others, last);
}

static char *tell_infix(Teller *teller, const HdNode *node, HdOp op, Binding need)
{
    static const char *const signs[] = {
        [HD_OP_MULTIPLY] = "×", [HD_OP_DIVIDE] = "÷",  [HD_OP_EQUAL] = "=", [HD_OP_UNEQUAL] = "≠",
        [HD_OP_LESS] = "<",     [HD_OP_AT_MOST] = "≤", [HD_OP_MORE] = ">",  [HD_OP_AT_LEAST] = "≥"};
    Binding binding = op == HD_OP_OR      ? EITHER
                      : op == HD_OP_AND   ? BOTH
                      : op >= HD_OP_EQUAL ? COMPARISON
                                          : PRODUCT;
    const HdNode *right = node->args[1];
    g_autofree char *a = tell(teller, node->args[0], binding == COMPARISON ? SUM : binding);
    g_autofree char *b = NULL;
    if (right->op == HD_OP_NUMBER && right->type.kind == HD_TYPE_OF_CHOICE)
        b = hd_show_value(teller->frame->machine, node->args[0]->type, right->number);
    else
        b = tell(teller, right, binding >= COMPARISON ? binding + 1 : binding);
    if (op == HD_OP_MULTIPLY && teller->brief && value_of(teller, right) == 1)
        return tell(teller, node->args[0], need);
    return bracket(op == HD_OP_OR    ? g_strdup_printf(_("%s or %s"), a, b)
                   : op == HD_OP_AND ? g_strdup_printf(_("%s and %s"), a, b)
                                     : g_strdup_printf("%s %s %s", a, signs[op], b),
                   binding, need);
}

/* The facts that made a known condition come out as it did. */
static char *tell_reason(Teller *teller, const HdNode *node)
{
    static const HdOp opposite[] = {
        [HD_OP_EQUAL] = HD_OP_UNEQUAL, [HD_OP_UNEQUAL] = HD_OP_EQUAL, [HD_OP_LESS] = HD_OP_AT_LEAST,
        [HD_OP_AT_MOST] = HD_OP_MORE,  [HD_OP_MORE] = HD_OP_AT_MOST,  [HD_OP_AT_LEAST] = HD_OP_LESS};
    if (node->figure && !node->figure->id && node->op == HD_OP_SHARED)
        node = node->figure->formula->root;
    gboolean holds = value_of(teller, node) != 0;
    if (node->op == HD_OP_NOT)
        return tell_reason(teller, node->args[0]);
    if (node->op >= HD_OP_EQUAL && node->op <= HD_OP_AT_LEAST) {
        if (node->args[0]->type.kind == HD_TYPE_OF_CHOICE && node->args[1]->op == HD_OP_NUMBER)
            return tell(teller, node->args[0], BOTH);
        return tell_infix(teller, node, holds ? node->op : opposite[node->op], BOTH);
    }
    if (node->op != HD_OP_AND && node->op != HD_OP_OR)
        return tell(teller, node, BOTH);
    if (holds == (node->op == HD_OP_OR))
        return tell_reason(teller, node->args[(value_of(teller, node->args[0]) != 0) == holds ? 0 : 1]);
    g_autofree char *a = tell_reason(teller, node->args[0]);
    g_autofree char *b = tell_reason(teller, node->args[1]);
    return strcmp(a, b) == 0 ? g_steal_pointer(&a) : g_strdup_printf(_("%s and %s"), a, b);
}

/* A condition that involves dice may still be settled by the part of it that does not. */
static const HdNode *settled_by(Teller *teller, const HdNode *test)
{
    if (is_known(test))
        return test;
    if (test->op != HD_OP_AND && test->op != HD_OP_OR)
        return NULL;
    const HdNode *first = settled_by(teller, test->args[0]);
    return first && (value_of(teller, first) != 0) == (test->op == HD_OP_OR) ? first : NULL;
}

static char *tell_branch(Teller *teller, const HdNode *node, const HdChoices *choices, Binding need);

static char *tell_if(Teller *teller, const HdNode *node, const HdChoices *choices, Binding need)
{
    const HdNode *decider = settled_by(teller, node->args[0]);
    if (!decider) {
        g_autofree char *yes = tell_branch(teller, node->args[1], choices, EITHER);
        g_autofree char *test = tell(teller, node->args[0], EITHER);
        g_autofree char *no = tell_branch(teller, node->args[2], choices, PHRASE);
        if (need > PHRASE)
            return PHRASE_OF(_("%s if %s, otherwise %s"), yes, test, no);
        return g_strdup_printf(_("%s if %s;\notherwise %s"), yes, test, no);
    }
    const HdNode *taken = node->args[value_of(teller, decider) != 0 ? 1 : 2];
    if (teller->brief || (taken == node->args[2] && taken->op == HD_OP_IF))
        return tell_branch(teller, taken, choices, need);
    g_autofree char *value = tell_branch(teller, taken, choices, PHRASE);
    g_autofree char *reason = tell_reason(teller, decider);
    return PHRASE_OF(_("%s, since %s"), value, reason);
}

/* A quoted choice has no list of its own, so it is named from that of the whole condition. */
static char *tell_branch(Teller *teller, const HdNode *node, const HdChoices *choices, Binding need)
{
    if (node->op == HD_OP_IF)
        return tell_if(teller, node, choices, need);
    if (node->op == HD_OP_NUMBER && choices)
        return hd_show_value(teller->frame->machine, (HdType){node->type.kind, choices}, node->number);
    return tell(teller, node, need);
}

static char *tell_function(Teller *teller, const HdNode *node, Binding need)
{
    const HdFunction *function = node->function;
    g_autoptr(GString) words = g_string_new(hd_tr(function->label));
    HdFrame inner;
    hd_frame_init(&inner, teller->frame->machine, 0);
    for (guint i = 0; i < node->n_args; i++) {
        g_autofree char *hole = g_strconcat("{", function->parameters.locals[i].name, "}", NULL);
        g_autofree char *argument =
            tell_branch(teller, node->args[i], function->parameters.locals[i].type.choices, PRODUCT);
        g_string_replace(words, hole, argument, 1);
        inner.locals[i] = value_of(teller, node->args[i]);
    }
    /* What the function itself looks up is among the terms, though not among the words. */
    if (teller->mentions && is_known(node))
        g_free(tell(&(Teller){&inner, FALSE, teller->mentions}, function->formula->root, PHRASE));
    return PHRASE_OF("%s", words->str);
}

static char *tell_dice(Teller *teller, const HdNode *node, Binding need)
{
    g_autofree char *n = tell(teller, node->args[0], ATOM);
    if (node->op == HD_OP_PERCENTILE)
        return PHRASE_OF(_("d100, with %s as its bonus dice"), n);
    g_autofree char *sides = tell(teller, node->args[1], ATOM);
    g_autofree char *dice = node->args[0]->op == HD_OP_NUMBER && node->args[1]->op == HD_OP_NUMBER
                                ? g_strdup_printf(_("%sd%s"), n, sides)
                                : g_strdup_printf(_("%s dice of %s sides"), n, sides);
    if (node->op == HD_OP_DICE)
        return g_steal_pointer(&dice);
    g_autofree char *target = tell(teller, node->args[2], SUM);
    return PHRASE_OF(_("%s, each a success at %s or more"), dice, target);
}

/* What has one argument to tell. */
static char *tell_unary(Teller *teller, const HdNode *node, Binding need)
{
    HdOp op = node->op;
    g_autofree char *a = tell(teller, node->args[0],
                              op == HD_OP_NEGATE ? ATOM
                              : op == HD_OP_NOT  ? COMPARISON
                                                 : EITHER);
    g_autofree char *value =
        hd_show_value(teller->frame->machine, node->type, is_known(node) ? value_of(teller, node) : 0);
    switch (op) {
    case HD_OP_NEGATE:
        return g_strconcat("−", a, NULL);
    case HD_OP_NOT:
        return g_strdup_printf(_("not %s"), a);
    case HD_OP_FLOOR:
        return PHRASE_OF(_("%s, rounded down"), a);
    case HD_OP_CEIL:
        return PHRASE_OF(_("%s, rounded up"), a);
    case HD_OP_ROUND:
        return PHRASE_OF(_("%s, to the nearest"), a);
    case HD_OP_ABS:
        return PHRASE_OF(_("%s, without its sign"), a);
    case HD_OP_CHANCE:
        return PHRASE_OF(_("the chance of %s"), a);
    case HD_OP_MEAN:
        return PHRASE_OF(_("%s on average"), a);
    case HD_OP_BAND:
        return is_known(node) ? PHRASE_OF(_("%s, the row for %s"), value, a)
                              : PHRASE_OF(_("the row of “%s” for %s"), hd_tr(node->choices->label), a);
    default:
        return g_steal_pointer(&a);
    }
}

/* What is told by its value alone, with a word to say what that is. */
static char *tell_fact(Teller *teller, const HdNode *node)
{
    const HdMachine *machine = teller->frame->machine;
    double known = value_of(teller, node);
    if (isnan(known))
        return g_strdup(_("what the dice give"));
    g_autofree char *value = hd_show_value(machine, node->type, known);
    g_autofree char *part = NULL;
    const HdNode *first = node->n_args ? node->args[0] : node;
    if (node->op == HD_OP_KNOWN)
        return g_strdup(known != 0 ? _("the caster knows the weave")
                                   : _("the caster does not know the weave"));
    if (node->op == HD_OP_WEAVES_KNOWN)
        return g_strdup_printf(_("Weaves known %s"), value);
    if (node->op == HD_OP_LEADS)
        return g_strdup_printf(_("Leader (%s)"), value);
    if (node->op == HD_OP_COUNT) {
        const char *name = first->op == HD_OP_THREADS    ? _("Threads")
                           : first->op == HD_OP_ALLIES   ? _("Allies")
                           : first->op == HD_OP_EVERYONE ? _("Casters")
                           : first->op == HD_OP_ITEMS    ? hd_tr(first->type.list->label)
                                                         : _("Count");
        return g_strdup_printf("%s %s", name, value);
    }
    if (node->op == HD_OP_PRESENT && first->op == HD_OP_THREAD) {
        part = hd_show_value(machine, (HdType){HD_TYPE_OF_CHOICE, machine->program->elements},
                             value_of(teller, first->args[0]));
        return g_strdup_printf(known != 0 ? _("a %s thread") : _("no %s thread"), part);
    }
    if (node->op == HD_OP_PRESENT)
        return tell(teller, first, ATOM);
    if (node->op != HD_OP_HAS)
        return g_steal_pointer(&value);
    g_autofree char *set = tell(teller, first, ATOM);
    part =
        hd_show_value(machine, (HdType){HD_TYPE_OF_CHOICE, node->choices}, value_of(teller, node->args[1]));
    return g_strdup_printf(known != 0 ? _("%s is among %s") : _("%s is not among %s"), part, set);
}

static char *tell_clamp(Teller *teller, const HdNode *node, Binding need)
{
    g_autofree char *value = tell(teller, node->args[0], EITHER);
    g_autofree char *low = tell(teller, node->args[1], SUM);
    g_autofree char *high = tell(teller, node->args[2], SUM);
    return PHRASE_OF(_("%s, kept between %s and %s"), value, low, high);
}

static char *tell(Teller *teller, const HdNode *node, Binding need)
{
    HdOp op = node->op;
    if (!hd_machine_spend(teller->frame->machine, 200, node->line))
        return g_strdup("");
    if (node->figure)
        return node->figure->id ? tell_figure(teller, node, need)
                                : tell(teller, node->figure->formula->root, need);
    if (node->field)
        return tell_field(teller, node, need);
    if (op == HD_OP_CELL)
        return tell_cell(teller, node, need);
    if (op == HD_OP_IF)
        return tell_if(teller, node, node->type.choices, need);
    if (op == HD_OP_APPLY)
        return tell_function(teller, node, need);
    if (op == HD_OP_CLAMP)
        return tell_clamp(teller, node, need);
    if (op >= HD_OP_DICE)
        return tell_dice(teller, node, need);
    gboolean listed = op >= HD_OP_SUM && op <= HD_OP_ALL && is_known(node->args[0]);
    if (op == HD_OP_ADD || op == HD_OP_SUBTRACT || (op == HD_OP_SUM && listed))
        return tell_sum(teller, node, need);
    if (op == HD_OP_MIN || op == HD_OP_MAX || listed)
        return tell_several(teller, node, need);
    if (op == HD_OP_NEGATE || op == HD_OP_NOT || op == HD_OP_BAND || op == HD_OP_CHANCE || op == HD_OP_MEAN ||
        (op >= HD_OP_FLOOR && op <= HD_OP_ABS))
        return tell_unary(teller, node, need);
    if (op >= HD_OP_MULTIPLY && op <= HD_OP_OR)
        return tell_infix(teller, node, op, need);
    return tell_fact(teller, node);
}

char *hd_words_of_formula(HdFrame *frame, const HdFormula *formula, GArray *mentions)
{
    return tell(&(Teller){frame, FALSE, mentions}, formula->root, PHRASE);
}

char *hd_words(HdFrame *frame, const HdFigure *figure, gboolean brief, GArray *mentions)
{
    HdFrame inner;
    hd_frame_init(&inner, frame->machine, figure->per_caster ? frame->person : 0);
    Teller teller = {&inner, brief, mentions};
    if (figure == frame->machine->program->cost && frame->machine->n_threads == 0)
        return g_strdup(_("Nothing yet: the weave has no thread"));
    const HdNode *when = figure->is_roll && figure->when ? figure->when->root : NULL;
    const HdNode *decider = when ? settled_by(&teller, when) : NULL;
    g_autofree char *reason = decider ? tell_reason(&teller, decider)
                              : when  ? tell(&teller, when, EITHER)
                                      : NULL;
    if (decider && value_of(&teller, decider) == 0)
        return g_strdup_printf(_("Not rolled, since %s"), reason);

    g_autofree char *words = tell(&teller, figure->formula->root, PHRASE);
    if (when && !decider)
        return g_strdup_printf(_("%s;\nrolled only if %s"), words, reason);
    return g_steal_pointer(&words);
}

char *hd_dice_words(const HdDice *dice, double bonus)
{
    int n = dice->terms[0].n;
    if (dice->kind == HD_DICE_POOL)
        return g_strdup_printf(_("%dd%d, each at %d or more"), n, dice->terms[0].sides, dice->target);
    if (dice->kind == HD_DICE_PERCENTILE && n > 0)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "d100 with %d bonus die", "d100 with %d bonus dice", (gulong)n), n);
    if (dice->kind == HD_DICE_PERCENTILE && n < 0)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "d100 with %d penalty die", "d100 with %d penalty dice", (gulong)-n),
            -n);
    if (dice->kind == HD_DICE_PERCENTILE)
        return g_strdup(_("d100"));

    GString *words = g_string_new(NULL);
    for (int i = 0; i < dice->n_terms; i++) {
        if (dice->terms[i].n == 0)
            continue;
        g_string_append(words, dice->terms[i].n < 0 ? " − " : words->len ? " + " : "");
        g_string_append_printf(words, _("%dd%d"), ABS(dice->terms[i].n), dice->terms[i].sides);
    }
    g_autofree char *number = hd_format_number(fabs(bonus), 2);
    if (bonus != 0 || !words->len)
        g_string_append_printf(words, "%s%s", bonus < 0 ? " − " : words->len ? " + " : "", number);
    return g_string_free(words, FALSE);
}
