/* Figures, fields and dice, by name and value. */
#include <glib/gi18n-lib.h>

#include "describer.h"
#include "eval.h"
#include "format.h"
#include "phrase.h"

enum { MOST_MENTIONS = 200, MOST_REASONS = 40 };

gboolean hd_describer_knows(const HdDescriber *describer, const HdNode *node)
{
    return !(node->traits & HD_TRAIT_ROLLED) && !(node->locals & describer->rolled_arguments);
}

double hd_describer_value(HdDescriber *describer, const HdNode *node)
{
    if (!hd_describer_knows(describer, node) ||
        !hd_machine_spend(describer->frame->machine, node->size, node->line))
        return NAN;
    return hd_eval(describer->frame, node);
}

void hd_describer_add_reason(HdDescriber *describer, char *reason)
{
    GPtrArray *reasons = describer->reasons;
    if (reasons && reasons->len < MOST_REASONS &&
        !g_ptr_array_find_with_equal_func(reasons, reason, g_str_equal, NULL))
        g_ptr_array_add(reasons, reason);
    else
        g_free(reason);
}

const HdNode *hd_node_unwrap(const HdNode *node)
{
    while (node->figure && !node->figure->id)
        node = node->figure->formula->root;
    return node;
}

gboolean hd_node_is_term(const HdNode *node)
{
    return node->figure || node->field || node->op == HD_OP_CELL;
}

gboolean hd_describer_is_bare(const HdDescriber *describer, const HdNode *node)
{
    if (node->op == HD_OP_LOCAL)
        return !describer->arguments[node->slot];
    if (node->op == HD_OP_THREAD_ELEMENT)
        return hd_describer_is_bare(describer, node->args[0]);
    if (hd_op_family(node->op) == HD_FAMILY_ARITHMETIC && node->n_args == 2)
        return hd_describer_is_bare(describer, node->args[0]) &&
               hd_describer_is_bare(describer, node->args[1]);
    return node->op == HD_OP_NUMBER;
}

gboolean hd_figure_is_pool(const HdFigure *figure)
{
    HdOp op = figure->formula->root->op;
    return op == HD_OP_POOL || op == HD_OP_STACKING_POOL;
}

static gboolean is_chance(const HdNode *node)
{
    node = hd_node_unwrap(node);
    gboolean picks = node->op == HD_OP_IF || node->op == HD_OP_MIN || node->op == HD_OP_MAX;
    gboolean chance = node->op == HD_OP_CHANCE;
    for (guint i = node->op == HD_OP_IF; picks && i < node->n_args; i++) {
        if (is_chance(node->args[i]))
            chance = TRUE;
        else if (node->args[i]->op != HD_OP_NUMBER && node->args[i]->type.kind != HD_TYPE_OF_FLAG)
            return FALSE;
    }
    return chance;
}

gboolean hd_figure_is_chance(const HdFigure *figure)
{
    return is_chance(figure->formula->root);
}

char *hd_element_field_name(const HdOption *element, const HdField *field)
{
    const char *label = hd_tr(field->label);
    /* An abbreviation keeps its capitals. */
    gboolean capitals = *label && g_unichar_isupper(g_utf8_get_char(g_utf8_next_char(label)));
    g_autofree char *lower = capitals ? g_strdup(label) : g_utf8_strdown(label, -1);
    /* Translators: an element and one of its fields, as in "Air affinity". %2$s is the field in lower case
     * and %3$s as it is written: keep the one that suits, and leave the other in, cut to nothing by ".0". */
    return g_strdup_printf(_("%1$s %2$s%3$.0s"), hd_tr(element->label), lower, label);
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

const char *hd_loop_source_name(const HdNode *source)
{
    return source->op == HD_OP_THREADS    ? _("Threads")
           : source->op == HD_OP_ALLIES   ? _("Allies")
           : source->op == HD_OP_EVERYONE ? _("Casters")
           : source->op == HD_OP_ITEMS    ? hd_tr(source->type.list->label)
                                          : _("Count");
}

static guint person_of(HdDescriber *describer, const HdNode *node)
{
    if (node->op == HD_OP_OWN)
        return describer->frame->person;
    if (node->op != HD_OP_MEMBER && node->op != HD_OP_ELEMENT_FIELD)
        return 0;
    return (guint)fmax(0, hd_describer_value(describer, node->args[0]));
}

const HdSpread *hd_describer_spread(HdDescriber *describer, const HdNode *node)
{
    if (node->op == HD_OP_LOCAL)
        return describer->spreads[node->slot];
    if (!node->figure || !describer->spread_of || node->slot != node->figure->slot)
        return NULL;
    return describer->spread_of(node->figure, person_of(describer, node), describer->spread_data);
}

double hd_describer_sure_value(HdDescriber *describer, const HdNode *node)
{
    node = hd_node_unwrap(node);
    if (hd_describer_knows(describer, node))
        return hd_describer_value(describer, node);
    const HdSpread *spread = hd_describer_spread(describer, node);
    return spread && spread->n == 1 ? spread->at[0].value : NAN;
}

static char *figure_name(const HdNode *node)
{
    const char *label = hd_tr(node->figure->label);
    if (!hd_figure_is_pool(node->figure))
        return g_strdup(label);
    return g_strdup_printf(node->slot == node->figure->slot ? _("successes on %s") : _("ones on %s"), label);
}

static char *field_name(HdDescriber *describer, const HdNode *node, HdFieldRef *ref)
{
    const HdMachine *machine = describer->frame->machine;
    double index = 0;
    if (node->op == HD_OP_ELEMENT_FIELD)
        index = hd_describer_knows(describer, node)
                    ? hd_eval_row(describer->frame, machine->program->elements, node->args[1])
                    : -1;
    else if (node->op == HD_OP_THREAD_FIELD || node->op == HD_OP_ITEM_FIELD)
        index = hd_describer_value(describer, node->args[0]);
    if (machine->error)
        return g_strdup("");

    /* A thread that the weave lacks has a name, but nothing to open. */
    if (index < 0 && node->args[0]->op == HD_OP_THREAD) {
        int element = hd_eval_row(describer->frame, machine->program->elements, node->args[0]->args[0]);
        if (element >= 0)
            return hd_field_name(machine->program, (HdFieldRef){node->field, (guint)element});
    }
    if (!(index >= 0))
        return g_strdup(hd_tr(node->field->label));

    *ref = (HdFieldRef){node->field, node->op == HD_OP_THREAD_FIELD ? machine->threads[(guint)index].element
                                                                    : (guint)index};
    return node->op == HD_OP_ITEM_FIELD ? hd_show_value(machine, node->args[0]->type, index)
                                        : hd_field_name(machine->program, *ref);
}

static char *cell_name(HdDescriber *describer, const HdNode *node, HdFieldRef *ref)
{
    const HdChoices *table = node->choices;
    const HdNode *key = hd_node_unwrap(node->args[0]);
    const char *column = hd_tr(table->columns[node->slot].label);
    int row = hd_describer_knows(describer, node) ? hd_eval_row(describer->frame, table, key) : -1;
    if (row >= 0)
        ref->field = table->cells[(guint)row * table->n_columns + node->slot];
    if (row >= 0 && hd_node_is_term(key)) {
        hd_describer_give_reasons(describer, key);
        return g_strdup(column);
    }
    /* A band that dice decide is told by the number that falls in it. */
    g_autofree char *which = hd_describe_among(
        describer, row < 0 && key->op == HD_OP_BAND ? key->args[0] : key, table, HD_BIND_ATOM);
    if (row < 0)
        return g_strdup_printf(_("%s for %s"), column, which);
    return describer->words && key->op == HD_OP_NUMBER ? g_strdup_printf("%s (%s)", column, which)
                                                       : g_strdup(column);
}

/* "Air skill" may be the thread's as well as the caster's. */
static gboolean is_ambiguous(const HdDescriber *describer, const HdNode *node)
{
    const HdProgram *program = describer->frame->machine->program;
    const HdField *twin = node->op == HD_OP_ELEMENT_FIELD && describer->words
                              ? hd_fields_find(&program->fields[HD_OWNER_THREAD], node->field->id)
                              : NULL;
    return twin && twin != program->strength;
}

static char *name_of(HdDescriber *describer, const HdNode *node, HdMention *what)
{
    *what = (HdMention){.figure = node->figure, .person = person_of(describer, node)};
    g_autofree char *name = node->figure  ? figure_name(node)
                            : node->field ? field_name(describer, node, &what->field)
                                          : cell_name(describer, node, &what->field);
    if (!what->person && !is_ambiguous(describer, node))
        return g_steal_pointer(&name);
    /* Translators: a caster's name, then a figure or a field: "Alanna’s Power" */
    return g_strdup_printf(_("%s’s %s"), describer->frame->machine->people[what->person].name, name);
}

static char *mention(HdDescriber *describer, HdMention what, char *words)
{
    GArray *mentions = describer->words ? describer->words->mentions : NULL;
    if (!mentions || mentions->len >= MOST_MENTIONS || (!what.figure && !what.field.field))
        return words;
    for (guint i = 0; i < mentions->len; i++) {
        const HdMention *seen = &g_array_index(mentions, HdMention, i);
        if (seen->figure == what.figure && seen->field.field == what.field.field &&
            seen->field.index == what.field.index && seen->person == what.person)
            return words;
    }
    what.words = g_strdup(words);
    g_array_append_val(mentions, what);
    return words;
}

char *hd_describe_name(HdDescriber *describer, const HdNode *node)
{
    HdMention what;
    char *name = name_of(describer, node, &what);
    return mention(describer, what, name);
}

char *hd_describe_pool(HdDescriber *describer, const HdNode *node)
{
    HdMention what = {.figure = node->figure, .person = person_of(describer, node)};
    const char *label = hd_tr(node->figure->label);
    const char *whose = describer->frame->machine->people[what.person].name;
    return mention(describer, what,
                   what.person ? g_strdup_printf(_("%s’s %s"), whose, label) : g_strdup(label));
}

char *hd_describe_term(HdDescriber *describer, const HdNode *node)
{
    double known = hd_describer_sure_value(describer, node);
    if (isnan(known))
        return hd_describe_name(describer, node);
    HdMention what;
    g_autofree char *name = name_of(describer, node, &what);
    gboolean counted = node->type.kind != HD_TYPE_OF_CHOICE && node->type.kind != HD_TYPE_OF_SET &&
                       node->type.kind != HD_TYPE_OF_PERSON;
    g_autofree char *value = node->figure && hd_figure_is_chance(node->figure) ? hd_format_chance(known, 1)
                             : counted                                         ? hd_format_number(known, 2)
                                       : hd_show_value(describer->frame->machine, node->type, known);
    gboolean runs_on = *name && g_ascii_isdigit(name[strlen(name) - 1]);
    return mention(describer, what, g_strdup_printf(counted && !runs_on ? "%s %s" : "%s (%s)", name, value));
}

/* "4d10 (Form 4)": the dice as they are picked up, then the terms that say how many and of what size. */
static char *tell_handful(HdDescriber *describer, const HdNode *node)
{
    gboolean percentile = node->op == HD_OP_PERCENTILE;
    double n = hd_describer_value(describer, node->args[0]);
    double sides = percentile ? 100 : hd_describer_value(describer, node->args[1]);
    g_autofree char *n_words = hd_describe(describer, node->args[0], HD_BIND_EITHER);
    g_autofree char *sides_words = percentile ? NULL : hd_describe(describer, node->args[1], HD_BIND_EITHER);
    if (!(fabs(n) < G_MAXINT && fabs(sides) < G_MAXINT))
        return percentile ? g_strdup_printf(_("d100 with as many bonus dice as %s"), n_words)
                          : g_strdup_printf(_("as many dice as %s, with %s sides"), n_words, sides_words);

    g_autofree char *dice =
        percentile ? hd_dice_words(&(HdDice){.kind = HD_DICE_PERCENTILE, .terms = {{.n = (int)n}}}, 0)
                   : g_strdup_printf(_("%dd%d"), (int)n, (int)sides);
    gboolean counted = node->args[0]->op != HD_OP_NUMBER;
    gboolean sized = !percentile && node->args[1]->op != HD_OP_NUMBER;
    if (counted && sized)
        return g_strdup_printf("%s (%s, %s)", dice, n_words, sides_words);
    return counted || sized ? g_strdup_printf("%s (%s)", dice, counted ? n_words : sides_words)
                            : g_steal_pointer(&dice);
}

char *hd_describe_dice(HdDescriber *describer, const HdNode *node, HdBinding need)
{
    g_autofree char *dice = tell_handful(describer, node);
    if (node->op == HD_OP_DICE || node->op == HD_OP_PERCENTILE)
        return g_steal_pointer(&dice);
    g_autofree char *target = hd_describe(describer, node->args[2], HD_BIND_SUM);
    gboolean stacks = node->op == HD_OP_STACKING_POOL && hd_describer_value(describer, node->args[2]) >
                                                             hd_describer_value(describer, node->args[1]);
    return hd_bracket(
        g_strdup_printf(stacks ? _("%s, each a success at %s or more; a top face is rolled again and added")
                               : _("%s, each a success at %s or more"),
                        dice, target),
        HD_BIND_PHRASE, need);
}

char *hd_dice_words(const HdDice *dice, double bonus)
{
    int n = dice->terms[0].n;
    if (dice->kind == HD_DICE_POOL && n == 0)
        return g_strdup(_("no dice"));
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

char *hd_successes_words(int n)
{
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d success", "%d successes", (gulong)n), n);
}
