/* Figures and fields, by name and value. */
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
    g_autofree char *name = node->figure  ? hd_node_figure_name(node)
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
    gboolean counted = node->type.kind == HD_TYPE_OF_NUMBER || node->type.kind == HD_TYPE_OF_FLAG;
    g_autofree char *value = node->figure && hd_figure_is_chance(node->figure) ? hd_format_chance(known, 1)
                             : counted                                         ? hd_format_number(known, 2)
                                       : hd_show_value(describer->frame->machine, node->type, known);
    gboolean runs_on = *name && g_ascii_isdigit(name[strlen(name) - 1]);
    return mention(describer, what, g_strdup_printf(counted && !runs_on ? "%s %s" : "%s (%s)", name, value));
}
