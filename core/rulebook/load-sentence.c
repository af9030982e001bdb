/* Loading the words for a weave: wordings, the sentence and its name, and the shapes and roles that they and
 * any formula may ask about. */
#include <glib/gi18n-lib.h>

#include "loader.h"
#include "parse.h"
#include "renames.h"

enum { MAX_SAYS = 500 };

typedef struct {
    const char *id, *label, *meaning;
} Word;

static const Word shapes[] = {
    {"ring", N_("Ring"), N_("a ring")},       {"bolt", N_("Bolt"), N_("a bolt")},
    {"blade", N_("Blade"), N_("a blade")},    {"dome", N_("Dome"), N_("a dome")},
    {"wall", N_("Wall"), N_("a wall")},       {"cage", N_("Cage"), N_("a cage")},
    {"star", N_("Star"), N_("a starburst")},  {"spiral", N_("Spiral"), N_("a spiral")},
    {"wave", N_("Wave"), N_("a wave")},       {"gate", N_("Gate"), N_("an arch")},
    {"eye", N_("Eye"), N_("an eye")},         {"drop", N_("Drop"), N_("a drop")},
    {"shield", N_("Shield"), N_("a shield")}, {"flame", N_("Plume"), N_("a plume")},
    {"heart", N_("Heart"), N_("a heart")},    {"drawn", N_("Sigil"), N_("a sigil")},
};

/* In the order of HdRole. */
static const Word roles[] = {
    {"woven", N_("Woven"), N_("part of the body")},
    {"core", N_("Core"), N_("carried at the heart")},
    {"sheath", N_("Sheath"), N_("wrapped around the rest")},
    {"trigger", N_("Trigger"), N_("makes the weave wait")},
};

static const HdChoices *add_choices(HdProgram *program, const char *id, const Word *words, guint n)
{
    HdChoices *choices = hd_program_new0(program, HdChoices, 1);
    *choices =
        (HdChoices){.id = id, .label = id, .n_options = n, .options = hd_program_new0(program, HdOption, n)};
    for (guint i = 0; i < n; i++)
        choices->options[i] = (HdOption){.id = words[i].id,
                                         .label = words[i].label,
                                         .meaning = words[i].meaning,
                                         .value = hd_program_symbol(program, words[i].id)};
    if (!g_hash_table_contains(program->choices, id) && !g_hash_table_contains(program->figures, id) &&
        !g_hash_table_contains(program->lists, id))
        g_hash_table_insert(program->choices, (char *)id, choices);
    return choices;
}

void hd_load_shapes_and_roles(HdLoader *loader)
{
    loader->program->shapes = add_choices(loader->program, "shapes", shapes, G_N_ELEMENTS(shapes));
    loader->program->roles = add_choices(loader->program, "roles", roles, G_N_ELEMENTS(roles));
}

/* What the attributes of a <say> are about. Either may be NULL. */
typedef struct {
    const HdScope *scope;
    const char *thread; /* the variable that is a thread */
    const char *number; /* a formula for what `up_to` bounds */
} Topic;

/* Adds that `owner`.`name` is one of the ids in `wanted`. */
static void require_one_of(GString *condition, const char *owner, const char *name, const char *wanted)
{
    g_auto(GStrv) ids = g_strsplit(wanted ? wanted : "", " ", -1);
    g_string_append(condition, " and (false");
    for (char **id = ids; *id; id++)
        g_string_append_printf(condition, " or %s.%s = '%s'", owner, name, *id);
    g_string_append_c(condition, ')');
}

static void require(HdLoader *loader, const xmlNode *node, const Topic *topic, const char *name,
                    GString *condition)
{
    const char *value = hd_loader_get(loader, node, name);
    const HdField *field = hd_fields_find(&loader->book->fields[HD_OWNER_WEAVE], name);
    if (g_str_equal(name, "when")) {
        g_string_append_printf(condition, " and (%s)", hd_loader_need(loader, node, name));
    } else if (g_str_equal(name, "up_to") && topic->number) {
        hd_loader_number(loader, node, name, NAN);
        g_string_append_printf(condition, " and (%s) <= %s", topic->number, value ? value : "");
    } else if (topic->thread && (g_str_equal(name, "element") || g_str_equal(name, "role"))) {
        require_one_of(condition, topic->thread, name, value);
    } else if (g_str_equal(name, "shape") || (field && field->kind == HD_KIND_CHOICE)) {
        require_one_of(condition, "weave", name, value);
    } else if (!topic->thread || !g_str_equal(name, "sense")) {
        hd_loader_fail(loader, node, _("<%s> has no attribute “%s”; it takes %s"), node->name, name,
                       topic->thread ? _("element, role, sense, up_to, shape, when and the weave’s choices")
                       : topic->number ? _("up_to, shape, when and the weave’s choices")
                                       : _("shape, when and the weave’s choices"));
    }
}

/* Its attributes are short ways to write parts of one condition. */
static HdText *load_say(HdLoader *loader, const xmlNode *node, const Topic *topic)
{
    HdProgram *program = loader->program;
    g_autoptr(GString) condition = g_string_new("true");
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (!attribute->ns)
            require(loader, node, topic, (const char *)attribute->name, condition);
    const char *sense = hd_loader_get(loader, node, "sense");
    if (sense && !hd_field_has_sense(program->strength, sense))
        hd_loader_fail(loader, node, _("“%s” is not known here"), sense);
    const char *source = hd_loader_need(loader, node, NULL);
    if (!hd_loader_allow(loader, node, NULL, ""))
        return NULL;

    long line = hd_xml_line(node);
    HdNode *when = hd_parse(program, condition->str, line, &loader->error);
    if (!when ||
        !hd_check(program, when, topic->scope, &(HdType){HD_TYPE_OF_FLAG}, HD_ALLOW_PLAIN, &loader->error))
        return NULL;
    HdText *text = hd_text_compile(program, source, line, topic->scope, HD_ALLOW_PLAIN, &loader->error);
    if (text) {
        text->when = hd_program_formula(program, when);
        text->sense = sense;
    }
    return text;
}

/* The chain of a node's <say>. If `number` is NULL, `up_to` bounds the strength of a thread in local 0. */
static HdText *load_says(HdLoader *loader, const xmlNode *node, const HdScope *scope, const char *number)
{
    const char *thread =
        scope->n_locals && scope->locals[0].type.kind == HD_TYPE_OF_THREAD ? scope->locals[0].name : NULL;
    g_autofree char *strength = thread ? g_strjoin(".", thread, loader->program->strength->id, NULL) : NULL;
    Topic topic = {scope, thread, thread ? strength : number};
    HdText *first = NULL, **next = &first;
    if (!xmlFirstElementChild((xmlNode *)node))
        hd_loader_fail(loader, node, _("<%s> needs at least one <%s>"), node->name, "say");
    if (xmlChildElementCount((xmlNode *)node) > MAX_SAYS)
        hd_loader_fail(loader, node, _("there are too many <%s> here; the limit is %d"), "say", MAX_SAYS);
    HD_FOR_CHILDREN (loader, child, node)
        if ((*next = load_say(loader, child, &topic)))
            next = &(*next)->next;
    return first;
}

/* It can use only the wordings above it, so none leads back to itself. */
void hd_load_wording(HdLoader *loader, const xmlNode *node)
{
    GPtrArray *wordings = loader->program->wordings;
    HdWording *wording = hd_program_new0(loader->program, HdWording, 1);
    HdScope *scope = &wording->parameter;
    hd_loader_allow(loader, node, "id of", "say");
    wording->id = hd_loader_id(loader, node, TRUE);
    hd_loader_claim(loader, node, wording->id);
    for (guint i = 0; i < wordings->len; i++)
        if (strcmp(((HdWording *)wordings->pdata[i])->id, wording->id) == 0)
            hd_loader_fail(loader, node, _("the id “%s” is taken; each must be used once"), wording->id);
    if (wordings->len == HD_MAX_NESTING)
        hd_loader_fail(loader, node, _("there are too many <%s> here; the limit is %d"), node->name,
                       HD_MAX_NESTING);
    hd_load_parameters(loader, node, scope);
    if (scope->n_locals != 1)
        hd_loader_fail(loader, node, _("a <wording> is of one value"));
    if (loader->error) {
        hd_faults_lose(loader->faults, wording->id);
        return;
    }
    wording->text = load_says(loader, node, scope,
                              scope->locals[0].type.kind == HD_TYPE_OF_NUMBER ? scope->locals[0].name : NULL);
    g_ptr_array_add(wordings, wording);
    hd_load_wording_renames(loader, node->parent);
}

static const HdScope thread_scope = {.n_locals = 1, .locals = {{"t", {HD_TYPE_OF_THREAD}}}};

static HdClauseRule load_clause(HdLoader *loader, const xmlNode *node)
{
    const char *of = hd_loader_get(loader, node, "of");
    gboolean threads = hd_xml_get(node, "threads") != NULL;
    HdClauseRule clause = {.kind = threads ? HD_CLAUSE_RULE_THREADS : HD_CLAUSE_RULE_WEAVE};
    hd_loader_allow(loader, node, threads ? "id threads opening" : "id of", "say");
    if (threads) {
        guint which = hd_loader_word(loader, node, "threads", "woven core sheath trigger lead");
        clause.kind = which == G_N_ELEMENTS(roles) ? HD_CLAUSE_RULE_LEAD : HD_CLAUSE_RULE_THREADS;
        clause.role = which;
        clause.opening = hd_loader_get(loader, node, "opening");
    }
    HdFormula *subject = of ? hd_loader_parse(loader, node, "of") : NULL;
    if (subject &&
        hd_check(loader->program, subject->root, &(HdScope){0}, NULL, HD_ALLOW_PLAIN, &loader->error))
        clause.subject = subject->root;
    gboolean numeric = clause.subject && clause.subject->type.kind == HD_TYPE_OF_NUMBER;
    clause.text = load_says(loader, node, threads ? &thread_scope : &(HdScope){0}, numeric ? of : NULL);
    return clause;
}

void hd_load_sentence(HdLoader *loader, const xmlNode *node)
{
    HdRules *rules = loader->rules;
    if (rules->clauses)
        hd_loader_fail(loader, node, _("there are too many <%s> here; the limit is %d"), node->name, 1);
    rules->clauses = hd_program_array(loader->program, sizeof(HdClauseRule));
    hd_loader_allow(loader, node, "", "clause stop name");
    if (xmlChildElementCount((xmlNode *)node) > HD_MAX_NESTING)
        hd_loader_fail(loader, node, _("there are too many <%s> here; the limit is %d"), "clause",
                       HD_MAX_NESTING);
    HD_FOR_CHILDREN (loader, child, node) {
        HdClauseRule clause = {HD_CLAUSE_RULE_STOP};
        if (hd_xml_is(child, "clause"))
            clause = load_clause(loader, child);
        else if (hd_loader_allow(loader, child, "", hd_xml_is(child, "name") ? "say" : "") &&
                 hd_xml_is(child, "name"))
            rules->name = load_says(loader, child, &thread_scope, NULL);
        if (!hd_xml_is(child, "name"))
            g_array_append_val(rules->clauses, clause);
    }
}
