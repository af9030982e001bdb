/* Loading what formulas can name: figures, rolls and functions, and the engine's outcome, success and
 * blocked. */
#include <glib/gi18n-lib.h>

#include "loader.h"
#include "parse.h"
#include "renames.h"

static HdFigure *add_figure(HdLoader *loader, HdFigure *figure)
{
    if (loader->error)
        return NULL;
    figure->rulings = hd_program_pointers(loader->program);
    HdFigure *added = hd_program_add_figure(loader->program, figure, &loader->error);
    if (added)
        g_ptr_array_add(loader->book->figures, added);
    return added;
}

static HdFormula *parse_body(HdLoader *loader, const xmlNode *node)
{
    hd_loader_need(loader, node, NULL);
    return hd_loader_parse(loader, node, NULL);
}

void hd_load_figure(HdLoader *loader, const xmlNode *node)
{
    gboolean is_roll = hd_xml_is(node, "roll");
    const char *each = hd_loader_get(loader, node, "for");
    hd_loader_allow(
        loader, node,
        is_roll ? "id label help for when aside" : "id label help unit for from public shown worth", "story");
    if (each && strcmp(each, "each caster") != 0)
        hd_loader_fail(loader, node, _("for is “%s”, but here it can only be “each caster”"), each);
    HdFigure figure = {
        .id = hd_loader_id(loader, node, TRUE),
        .label = hd_loader_need(loader, node, "label"),
        .help = hd_loader_get(loader, node, "help"),
        .unit = hd_loader_get(loader, node, "unit"),
        .is_public = hd_loader_flag(loader, node, "public"),
        .worth = (HdWorth)hd_loader_word(loader, node, "worth", "none effect extent"),
        .is_roll = is_roll,
        .per_caster = each != NULL,
        .aside = hd_loader_flag(loader, node, "aside"),
        .choices = hd_loader_choices(loader, node, hd_xml_get(node, "from")),
        .formula = parse_body(loader, node),
        .when = is_roll ? hd_loader_parse(loader, node, "when") : NULL,
        .line = hd_xml_line(node),
    };
    if (figure.per_caster && hd_fields_find(&loader->program->fields[HD_OWNER_CASTER], figure.id))
        hd_loader_fail(loader, node, _("the id “%s” is taken; each must be used once"), figure.id);
    if (hd_loader_claim(loader, node, figure.id))
        add_figure(loader, &figure);
}

/* "x, kind: forms, t: threads" */
void hd_load_parameters(HdLoader *loader, const xmlNode *node, HdScope *scope)
{
    g_auto(GStrv) parameters = g_strsplit(hd_loader_need(loader, node, "of"), ",", -1);
    if (g_strv_length(parameters) > HD_MAX_LOCALS)
        hd_loader_fail(loader, node, _("too many variables are in use at once; the limit is %d"),
                       HD_MAX_LOCALS);
    for (char **parameter = parameters; *parameter && !loader->error; parameter++) {
        char *from = strchr(*parameter, ':');
        if (from)
            *from++ = '\0';
        const char *name = hd_program_string(loader->program, g_strstrip(*parameter));
        if (hd_is_reserved(name))
            hd_loader_fail(loader, node, _("“%s” is a word of the language; choose another name"), name);
        scope->locals[scope->n_locals].name = name;
        if (from && strcmp(g_strstrip(from), "threads") == 0)
            scope->locals[scope->n_locals].type = (HdType){HD_TYPE_OF_THREAD};
        else if (from)
            scope->locals[scope->n_locals].type =
                (HdType){HD_TYPE_OF_CHOICE, hd_loader_choices(loader, node, g_strstrip(from))};
        scope->n_locals++;
    }
}

void hd_load_function(HdLoader *loader, const xmlNode *node)
{
    HdFunction *function = hd_program_new0(loader->program, HdFunction, 1);
    hd_loader_allow(loader, node, "id of label from", "");
    *function = (HdFunction){.id = hd_loader_id(loader, node, TRUE),
                             .label = hd_loader_need(loader, node, "label"),
                             .choices = hd_loader_choices(loader, node, hd_xml_get(node, "from")),
                             .formula = parse_body(loader, node),
                             .line = hd_xml_line(node)};
    hd_load_parameters(loader, node, &function->parameters);
    if (hd_loader_claim(loader, node, function->id))
        g_hash_table_insert(loader->program->functions, (char *)function->id, function);
}

static HdNode *quoted(HdLoader *loader, const xmlNode *node, const char *id)
{
    HdNode *choice = hd_program_node(loader->program, HD_OP_QUOTED, hd_xml_line(node), 0, NULL);
    choice->name = id;
    return choice;
}

/* `outcome` is the first outcome whose condition holds, and `success` whether that one counts as such. */
void hd_load_outcomes(HdLoader *loader, const xmlNode *root)
{
    HdProgram *program = loader->program;
    HdChoices *outcomes = (HdChoices *)loader->book->outcomes;
    HdOption *option = outcomes->options + outcomes->n_options;
    g_autoptr(GString) success = g_string_new(NULL);
    HdNode *chain = NULL;
    hd_load_figure_renames(loader, root);
    for (xmlNode *node = xmlLastElementChild((xmlNode *)root); node; node = xmlPreviousElementSibling(node)) {
        if (!hd_xml_is(node, "outcome") ||
            !hd_loader_allow(loader, node, "id label tone success beside when", ""))
            continue;
        option--;
        option->success = hd_loader_flag(loader, node, "success");
        option->beside = hd_loader_get(loader, node, "beside");
        if (!hd_xml_get(node, "tone"))
            option->tone = option->success ? HD_TONE_GOOD : HD_TONE_DIM;
        if (option->success)
            g_string_append_printf(success, "%soutcome = '%s'", success->len ? " or " : "", option->id);
        HdFormula *when = hd_loader_parse(loader, node, "when");
        if ((when == NULL) != (chain == NULL))
            hd_loader_fail(loader, node,
                           _("every <outcome> needs a “when”, but for the last, which has none"));
        HdNode *choice = quoted(loader, node, option->id);
        chain = when && chain ? hd_program_node(program, HD_OP_IF, choice->line, 3,
                                                (HdNode *[]){when->root, choice, chain})
                              : choice;
    }
    if (!success->len)
        hd_loader_fail(loader, root, _("at least one <outcome> needs success=\"true\""));
    if (loader->error || !chain)
        return;
    outcomes->label = N_("Outcomes");
    loader->book->outcome = add_figure(loader, &(HdFigure){.id = "outcome",
                                                           .label = N_("Outcome"),
                                                           .choices = outcomes,
                                                           .formula = hd_program_formula(program, chain),
                                                           .line = chain->line});
    HdNode *works = loader->error ? NULL : hd_parse(program, success->str, chain->line, &loader->error);
    loader->book->success = add_figure(loader, &(HdFigure){.id = "success",
                                                           .label = N_("Success"),
                                                           .formula = hd_program_formula(program, works),
                                                           .line = chain->line});
}

/* `blocked` is whether any blocker applies, the lack of threads first. */
void hd_load_blocked(HdLoader *loader, const xmlNode *root)
{
    HdProgram *program = loader->program;
    HdNode *any =
        loader->error ? NULL : hd_parse(program, "count(threads) = 0", hd_xml_line(root), &loader->error);
    guint count = 0;
    HD_FOR_CHILDREN (loader, node, root) {
        if (!hd_xml_is(node, "blocker"))
            continue;
        long line = hd_xml_line(node);
        const char *each = hd_xml_get(node, "for");
        if (++count > HD_MAX_NESTING)
            hd_loader_fail(loader, node, _("there are too many <%s> here; the limit is %d"), node->name,
                           HD_MAX_NESTING);
        hd_loader_need(loader, node, "when");
        HdFormula *when = hd_loader_parse(loader, node, "when");
        HdLoop *loop = each && when ? hd_parse_loop(program, each, line, &loader->error) : NULL;
        if (!when)
            continue;
        HdNode *test = when->root;
        if (loop) {
            test = hd_program_node(program, HD_OP_ANY, line, 2, (HdNode *[]){loop->source, test});
            test->name = loop->name;
        }
        any = hd_program_node(program, HD_OP_OR, line, 2, (HdNode *[]){any, test});
    }
    program->blocked = add_figure(loader, &(HdFigure){.id = "blocked",
                                                      .label = N_("Blocked"),
                                                      .formula = hd_program_formula(program, any),
                                                      .line = hd_xml_line(root)});
}

static const HdFigure *need_figure(HdLoader *loader, const xmlNode *root, const char *id, HdAllow allow)
{
    const HdFigure *figure = g_hash_table_lookup(loader->program->figures, id);
    if (!figure || figure->is_roll || figure->kind != HD_KIND_NUMBER)
        hd_loader_fail(loader, root, _("a rulebook needs a <figure id=\"%s\"> that gives a number"), id);
    if (loader->error)
        return NULL;
    hd_check_allowed(loader->program, figure->formula->root, allow, &loader->error);
    return figure;
}

void hd_load_check_definitions(HdLoader *loader, const xmlNode *root)
{
    HdProgram *program = loader->program;
    HdRulebook *book = loader->book;
    for (guint i = 0; i < loader->all_fields->len && !loader->error; i++) {
        hd_check_field(program, loader->all_fields->pdata[i], &loader->error);
        hd_loader_go_on(loader);
    }
    HD_FOR_CHILDREN (loader, node, root)
        if (hd_xml_is(node, "function"))
            hd_check_function(program,
                              g_hash_table_lookup(program->functions, hd_loader_id(loader, node, TRUE)),
                              &loader->error);
    for (guint i = 0; i < book->figures->len && !loader->error; i++) {
        const HdFigure *figure = book->figures->pdata[i];
        if (hd_check_figure(program, figure, &loader->error) &&
            (figure->is_public || figure == book->outcome))
            hd_check_allowed(program, figure->formula->root, HD_ALLOW_DICE, &loader->error);
        hd_loader_go_on(loader);
    }
    book->cost = program->cost = need_figure(loader, root, "cost", HD_ALLOW_PLAIN);
    hd_loader_go_on(loader);
    book->drain = need_figure(loader, root, "drain", HD_ALLOW_DICE);
    hd_loader_go_on(loader);
    /* Blockers are checked again one by one, which gives a fault its own line. */
}

/* A figure's stories and its `shown`, once all that they may name is checked. */
void hd_load_figure_notes(HdLoader *loader, const xmlNode *node)
{
    HdFigure *figure = g_hash_table_lookup(loader->program->figures, hd_loader_id(loader, node, TRUE));
    HdScope scope = {.per_caster = figure->per_caster};
    if (!figure->is_roll)
        figure->when =
            hd_loader_formula(loader, node, "shown", &(HdScope){0}, HD_TYPE_OF_FLAG, HD_ALLOW_PLAIN);
    if (figure->is_public && figure->kind != HD_KIND_NUMBER && figure->kind != HD_KIND_FLAG)
        hd_loader_fail(loader, node, _("a public figure must give a number or a condition"));
    if (figure->worth && figure->kind != HD_KIND_NUMBER)
        hd_loader_fail(loader, node, _("a figure with a worth must give a number"));
    HD_FOR_CHILDREN (loader, child, node)
        if (hd_loader_allow(loader, child, "when", ""))
            hd_loader_chain(loader, child, &scope, HD_ALLOW_DICE, &figure->story);
}
