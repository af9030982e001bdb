/* Resolving names: figures, fields, tables, variables, and what a loop runs over. */
#include <glib/gi18n-lib.h>

#include "checker.h"
#include "parse.h"

gboolean hd_is_reserved(const char *word)
{
    static const char *const words[] = {
        "weave",   "scene",      "house",         "caster",       "me",    "threads", "allies",  "everyone",
        "known",   "leads",      "sum",           "count",        "min",   "max",     "any",     "all",
        "clamp",   "floor",      "ceil",          "round",        "abs",   "has",     "present", "chance",
        "mean",    "with",       "dice",          "pool",         "value", "signed",  "percent", "meaning",
        "working", "percentile", "stacking_pool", "weaves_known", NULL};
    return hd_is_keyword(word) || g_strv_contains(words, word);
}

static gboolean is_name(const HdNode *node, const char *name)
{
    return node->op == HD_OP_NAME && strcmp(node->name, name) == 0;
}

/* Fails for a name that is not among `names`, which this frees. */
static gboolean unknown(HdChecker *checker, const HdNode *node, GPtrArray *names)
{
    g_ptr_array_add(names, NULL);
    const char *nearest = hd_near(node->name, (const char *const *)names->pdata);
    g_ptr_array_unref(names);
    if (nearest)
        return hd_checker_fail(checker, node, _("“%s” is not known here; the nearest is “%s”"), node->name,
                               nearest);
    return hd_checker_fail(checker, node, _("“%s” is not known here"), node->name);
}

static GPtrArray *keys_of(GHashTable *table)
{
    GPtrArray *names = g_ptr_array_new();
    GHashTableIter iter;
    gpointer key = NULL;
    g_hash_table_iter_init(&iter, table);
    while (g_hash_table_iter_next(&iter, &key, NULL))
        g_ptr_array_add(names, key);
    return names;
}

static gboolean use_field_of(HdChecker *checker, HdNode *node, HdOp op, const HdFields *fields)
{
    const HdField *field = hd_fields_find(fields, node->name);
    node->op = op;
    if (field)
        return hd_checker_use_field(checker, node, field);
    GPtrArray *names = g_ptr_array_new();
    for (guint i = 0; i < fields->n; i++)
        g_ptr_array_add(names, (char *)fields->at[i]->id);
    return unknown(checker, node, names);
}

static void become(HdNode *node, HdOp op, HdType type)
{
    node->op = op;
    node->type = type;
}

static void become_own(HdChecker *checker, HdNode *node)
{
    node->op = HD_OP_OWN;
    node->n_args = 0;
    if (checker->scope.per_caster)
        node->traits |= HD_TRAIT_OWN;
}

static gboolean unknown_figure(HdChecker *checker, const HdNode *node)
{
    static const char *const prefixes[HD_OWNER_ITEM] = {[HD_OWNER_HOUSE] = "house",
                                                        [HD_OWNER_CASTER] = "caster",
                                                        [HD_OWNER_WEAVE] = "weave",
                                                        [HD_OWNER_SCENE] = "scene"};
    for (guint owner = 0; owner < HD_OWNER_ITEM; owner++)
        if (prefixes[owner] && hd_fields_find(&checker->program->fields[owner], node->name))
            return hd_checker_fail(checker, node, _("“%s” is a field, so it is written %s.%s"), node->name,
                                   prefixes[owner], node->name);
    return unknown(checker, node, keys_of(checker->program->figures));
}

gboolean hd_checker_name(HdChecker *checker, HdNode *node)
{
    for (guint i = checker->scope.n_locals; i-- > 0;) {
        if (strcmp(checker->scope.locals[i].name, node->name) == 0) {
            become(node, HD_OP_LOCAL, checker->scope.locals[i].type);
            node->slot = i;
            node->locals = 1U << i;
            return TRUE;
        }
    }
    const HdFigure *figure = g_hash_table_lookup(checker->program->figures, node->name);
    if (figure) {
        node->op = HD_OP_SHARED;
        if (figure->per_caster)
            become_own(checker, node);
        return hd_checker_use_figure(checker, node, figure);
    }
    if (is_name(node, "me") && checker->scope.per_caster) {
        become(node, HD_OP_ME, HD_A_PERSON);
        node->traits = HD_TRAIT_OWN;
    } else if (is_name(node, "me") || is_name(node, "caster")) {
        become(node, HD_OP_NUMBER, HD_A_PERSON);
    } else if (is_name(node, "known")) {
        become(node, HD_OP_KNOWN, HD_A_FLAG);
    } else if (is_name(node, "weaves_known")) {
        become(node, HD_OP_WEAVES_KNOWN, HD_A_NUMBER);
    } else {
        return unknown_figure(checker, node);
    }
    return TRUE;
}

gboolean hd_checker_quoted(HdChecker *checker, HdNode *node)
{
    if (!g_hash_table_contains(checker->program->symbols, node->name))
        return unknown(checker, node, keys_of(checker->program->symbols));
    become(node, HD_OP_NUMBER, HD_A_CHOICE(NULL));
    node->number = hd_program_symbol(checker->program, node->name);
    return TRUE;
}

static gboolean check_member(HdChecker *checker, HdNode *node)
{
    const HdNode *person = node->args[0];
    const HdFigure *figure = g_hash_table_lookup(checker->program->figures, node->name);
    if (strcmp(node->name, "leads") == 0) {
        become(node, HD_OP_LEADS, HD_A_FLAG);
        return TRUE;
    }
    node->op = HD_OP_MEMBER;
    if (figure && figure->per_caster) {
        if (!hd_checker_use_figure(checker, node, figure))
            return FALSE;
        if (figure->rolled && person->op == HD_OP_LOCAL)
            node->traits |= HD_TRAIT_ALLY_DICE;
        else if (figure->rolled && person->op != HD_OP_ME && person->op != HD_OP_NUMBER)
            return hd_checker_fail(checker, node, _("only the caster and the allies roll “%s”"), figure->id);
    } else if (!use_field_of(checker, node, HD_OP_MEMBER, &checker->program->fields[HD_OWNER_CASTER])) {
        return FALSE;
    }
    if (person->op == HD_OP_ME || (person->op == HD_OP_NUMBER && !checker->scope.per_caster))
        become_own(checker, node);
    return TRUE;
}

/* Its cells remember a column's former ids, as the ends of their own. */
static gboolean column_is_called(const HdChoices *table, guint column, const char *name)
{
    const HdField *cell = table->cells[column];
    for (const HdFormerId *former = cell ? cell->former : NULL; former; former = former->next)
        if (strcmp(strrchr(former->id, '.') + 1, name) == 0)
            return TRUE;
    return strcmp(table->columns[column].id, name) == 0;
}

static gboolean check_cell(HdChecker *checker, HdNode *node, const HdChoices *table)
{
    GPtrArray *names = g_ptr_array_new();
    become(node, HD_OP_CELL, HD_A_NUMBER);
    node->choices = table;
    for (node->slot = 0; table && node->slot < table->n_columns; node->slot++) {
        if (column_is_called(table, node->slot, node->name)) {
            g_ptr_array_unref(names);
            node->size += table->n_options / 4;
            node->type.kind = (HdTypeKind)table->columns[node->slot].kind;
            return TRUE;
        }
        g_ptr_array_add(names, (char *)table->columns[node->slot].id);
    }
    return unknown(checker, node, names);
}

/* Whether this is `someone[element]`, and not a table or the threads being indexed. */
static gboolean is_casters_element(HdChecker *checker, const HdNode *node)
{
    const HdNode *base = node->op == HD_OP_INDEX ? node->args[0] : NULL;
    return base && !is_name(base, "threads") &&
           !(base->op == HD_OP_NAME && g_hash_table_contains(checker->program->choices, base->name));
}

static gboolean check_casters_element(HdChecker *checker, HdNode *node)
{
    node->args = node->args[0]->args;
    node->n_args = 2;
    if (!hd_checker_as(checker, node->args[0], HD_A_PERSON) ||
        !hd_checker_as(checker, node->args[1], HD_A_CHOICE(checker->program->elements)))
        return FALSE;
    hd_checker_absorb(node, node->args[0]);
    hd_checker_absorb(node, node->args[1]);
    return use_field_of(checker, node, HD_OP_ELEMENT_FIELD, &checker->program->fields[HD_OWNER_ELEMENT]);
}

gboolean hd_checker_dot(HdChecker *checker, HdNode *node)
{
    const HdFields *fields = checker->program->fields;
    HdNode *base = node->args[0];
    if (node->n_args > 1)
        return hd_checker_node(checker, base) && hd_checker_readout(checker, node);
    if (is_name(base, "weave") || is_name(base, "scene") || is_name(base, "house")) {
        node->n_args = 0;
        if (is_name(base, "weave") && strcmp(node->name, "shape") == 0) {
            become(node, HD_OP_SHAPE, HD_A_CHOICE(checker->program->shapes));
            return TRUE;
        }
        if (is_name(base, "house"))
            return use_field_of(checker, node, HD_OP_HOUSE, &fields[HD_OWNER_HOUSE]);
        return use_field_of(checker, node, HD_OP_SHARED,
                            &fields[is_name(base, "weave") ? HD_OWNER_WEAVE : HD_OWNER_SCENE]);
    }
    if (is_casters_element(checker, base))
        return check_casters_element(checker, node);
    if (!hd_checker_node(checker, base))
        return FALSE;
    hd_checker_absorb(node, base);
    if (base->figure && base->figure->is_roll)
        return hd_checker_readout(checker, node);

    switch (base->type.kind) {
    case HD_TYPE_OF_PERSON:
        return check_member(checker, node);
    case HD_TYPE_OF_CHOICE:
        return check_cell(checker, node, base->type.choices);
    case HD_TYPE_OF_ITEM:
        return use_field_of(checker, node, HD_OP_ITEM_FIELD, &base->type.list->fields);
    case HD_TYPE_OF_THREAD:
        if (strcmp(node->name, "element") == 0)
            become(node, HD_OP_THREAD_ELEMENT, HD_A_CHOICE(checker->program->elements));
        else if (strcmp(node->name, "role") == 0)
            become(node, HD_OP_THREAD_ROLE, HD_A_CHOICE(checker->program->roles));
        else if (strcmp(node->name, "group") == 0 && !hd_fields_find(&fields[HD_OWNER_THREAD], "group"))
            become(node, HD_OP_THREAD_GROUP, (HdType){.kind = HD_TYPE_OF_TEXT});
        else
            return use_field_of(checker, node, HD_OP_THREAD_FIELD, &fields[HD_OWNER_THREAD]);
        return TRUE;
    default:
        return hd_checker_fail(checker, node, _("what stands before “.%s” has no parts"), node->name);
    }
}

gboolean hd_checker_index(HdChecker *checker, HdNode *node)
{
    if (is_casters_element(checker, node))
        return hd_checker_fail(checker, node,
                               _("only a table, the threads or a caster can take […], and a caster's element "
                                 "needs a field after it"));
    const HdChoices *table = g_hash_table_lookup(checker->program->choices, node->args[0]->name);
    HdNode *key = node->args[1];
    node->args++;
    node->n_args = 1;
    if (!hd_checker_node(checker, key))
        return FALSE;
    hd_checker_absorb(node, key);
    if (!table) {
        become(node, HD_OP_THREAD, (HdType){.kind = HD_TYPE_OF_THREAD});
        return hd_checker_fits(checker, key, HD_A_CHOICE(checker->program->elements));
    }
    if (table->banded && key->type.kind != HD_TYPE_OF_CHOICE) {
        become(node, HD_OP_BAND, HD_A_CHOICE(table));
        node->choices = table;
        node->size += table->n_options / 2;
        return hd_checker_fits(checker, key, HD_A_NUMBER);
    }
    if (!hd_checker_fits(checker, key, HD_A_CHOICE(table)))
        return FALSE;
    *node = *key;
    node->type.choices = table;
    return TRUE;
}

static gboolean check_set_source(HdChecker *checker, HdNode *node)
{
    HdNode *set = hd_program_new0(checker->program, HdNode, 1);
    *set = *node;
    if (!hd_checker_node(checker, set))
        return FALSE;
    if (set->type.kind != HD_TYPE_OF_SET)
        return hd_checker_fail(
            checker, node,
            _("this is no list; use threads, allies, everyone, a list, a set, some choices "
              "or a range such as 1..5"));
    *node = *hd_program_node(checker->program, HD_OP_OPTIONS, node->line, 1, &set);
    node->choices = set->type.choices;
    node->type = HD_A_CHOICE(node->choices);
    hd_checker_absorb(node, set);
    return TRUE;
}

gboolean hd_checker_source(HdChecker *checker, HdNode *node)
{
    gboolean named = node->op == HD_OP_NAME;
    const HdList *list = named ? g_hash_table_lookup(checker->program->lists, node->name) : NULL;
    node->choices = named ? g_hash_table_lookup(checker->program->choices, node->name) : NULL;
    if (is_name(node, "threads")) {
        become(node, HD_OP_THREADS, (HdType){.kind = HD_TYPE_OF_THREAD});
    } else if (is_name(node, "allies") || is_name(node, "everyone")) {
        become(node, is_name(node, "allies") ? HD_OP_ALLIES : HD_OP_EVERYONE, HD_A_PERSON);
    } else if (list) {
        become(node, HD_OP_ITEMS, (HdType){.kind = HD_TYPE_OF_ITEM, .list = list});
    } else if (node->choices) {
        become(node, HD_OP_OPTIONS, HD_A_CHOICE(node->choices));
    } else if (node->op == HD_OP_RANGE) {
        for (guint i = 0; i < 2; i++) {
            if (!hd_checker_as(checker, node->args[i], HD_A_NUMBER))
                return FALSE;
            hd_checker_absorb(node, node->args[i]);
        }
    } else {
        return check_set_source(checker, node);
    }
    return TRUE;
}

gboolean hd_checker_bind(HdChecker *checker, const HdNode *source, const char *name, guint *slot)
{
    HdScope *scope = &checker->scope;
    if (hd_is_reserved(name))
        return hd_checker_fail(checker, source, _("“%s” is a word of the language; choose another name"),
                               name);
    if (scope->n_locals == HD_MAX_LOCALS)
        return hd_checker_fail(checker, source, _("too many variables are in use at once; the limit is %d"),
                               HD_MAX_LOCALS);
    *slot = scope->n_locals++;
    scope->locals[*slot].name = name;
    scope->locals[*slot].type = source->type;
    return TRUE;
}
