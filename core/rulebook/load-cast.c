/* Loading what surrounds the cast: blockers, advice, requirements, what carries over, and the plait. */
#include <glib/gi18n-lib.h>

#include "loader.h"

void hd_load_note(HdLoader *loader, const xmlNode *node)
{
    gboolean blocker = hd_xml_is(node, "blocker");
    HdAllow allow = blocker ? HD_ALLOW_PLAIN : HD_ALLOW_QUESTIONS;
    HdScope scope = {0};
    hd_loader_allow(loader, node, "id for when", "");
    hd_loader_need(loader, node, NULL);
    HdNoteRule note = {.id = hd_loader_id(loader, node, FALSE),
                       .loop = hd_loader_loop(loader, node, &scope, allow)};
    note.text = hd_loader_text(loader, node, &scope, allow);
    g_array_append_val(blocker ? loader->rules->blockers : loader->rules->advice, note);
}

static HdFormula *need_number(HdLoader *loader, const xmlNode *node, const char *attribute,
                              const HdScope *scope)
{
    hd_loader_need(loader, node, attribute);
    return hd_loader_formula(loader, node, attribute, scope, HD_TYPE_OF_NUMBER, HD_ALLOW_PLAIN);
}

void hd_load_required(HdLoader *loader, const xmlNode *node)
{
    HdScope scope = {0};
    HdRequiredRule rule = {.loop = hd_loader_loop(loader, node, &scope, HD_ALLOW_PLAIN)};
    hd_loader_allow(loader, node, rule.loop ? "for have most" : "id label have most", "");
    if (rule.loop && rule.loop->source->op != HD_OP_THREADS)
        hd_loader_fail(loader, node, _("<required> can run over the threads only"));
    if (!rule.loop) {
        rule.id = hd_loader_id(loader, node, TRUE);
        rule.label = hd_loader_need(loader, node, "label");
    }
    rule.need = need_number(loader, node, NULL, &scope);
    rule.have = need_number(loader, node, "have", &scope);
    rule.most = need_number(loader, node, "most", &scope);
    g_array_append_val(loader->rules->required, rule);
}

void hd_load_carry(HdLoader *loader, const xmlNode *node)
{
    gboolean cast = hd_xml_is(node, "carry"), rest = hd_xml_is(node, "rest");
    hd_loader_allow(loader, node, "field", "");
    g_auto(GStrv) path = g_strsplit(hd_loader_need(loader, node, "field"), ".", 2);
    if (loader->error)
        return;
    HdCarry carry = {.for_allies = cast && strcmp(path[0], "ally") == 0};
    gboolean scene = strcmp(path[0], "scene") == 0;
    if (path[1] && (scene || carry.for_allies || strcmp(path[0], "caster") == 0))
        carry.field =
            hd_fields_find(&loader->book->fields[scene ? HD_OWNER_SCENE : HD_OWNER_CASTER], path[1]);
    if (!carry.field || carry.field->kind == HD_KIND_PERSON) {
        hd_loader_fail(loader, node,
                       !cast ? _("field must name a field as caster.NAME or scene.NAME")
                             : _("field must name a field as caster.NAME, ally.NAME or scene.NAME"));
        return;
    }

    HdScope scope = {.per_caster = carry.for_allies || (rest && !scene)};
    HdType want = hd_field_type(carry.field);
    HdFormula *formula = hd_loader_parse(loader, node, NULL);
    if (formula && hd_check(loader->program, formula->root, &scope, &want,
                            cast ? HD_ALLOW_DICE : HD_ALLOW_PLAIN, &loader->error)) {
        HdFigure figure = {.per_caster = scope.per_caster,
                           .rolled = (formula->root->traits & HD_TRAIT_ROLLED) != 0,
                           .formula = formula,
                           .line = hd_xml_line(node)};
        carry.figure = hd_program_add_figure(loader->program, &figure, &loader->error);
    }
    g_array_append_val(cast   ? loader->rules->carries
                       : rest ? loader->rules->rests
                              : loader->rules->holds,
                       carry);
}

void hd_load_drop(HdLoader *loader, const xmlNode *node)
{
    HdScope scope = {0};
    hd_loader_allow(loader, node, "for when", "");
    hd_loader_need(loader, node, "for");
    hd_loader_need(loader, node, "when");
    HdFormula *when = hd_loader_formula(loader, node, "when", &scope, HD_TYPE_OF_FLAG, HD_ALLOW_DICE);
    HdDropRule drop = {.loop = hd_loader_loop(loader, node, &scope, HD_ALLOW_PLAIN)};
    if (!when || !drop.loop)
        return;
    if (drop.loop->source->op != HD_OP_ITEMS || drop.loop->source->type.list->owner != HD_OWNER_SCENE)
        hd_loader_fail(loader, node, _("<drop> can run over one of a scene's lists only"));
    drop.rank = need_number(loader, node, NULL, &scope);
    HdFigure figure = {.kind = HD_KIND_FLAG,
                       .rolled = (when->root->traits & HD_TRAIT_ROLLED) != 0,
                       .formula = when,
                       .line = hd_xml_line(node)};
    if (!loader->error)
        drop.when = hd_program_add_figure(loader->program, &figure, &loader->error);
    g_array_append_val(loader->rules->drops, drop);
}

static const HdField *plait_field(HdLoader *loader, const xmlNode *node, const char *attribute, HdOwner owner,
                                  HdKind kind)
{
    const char *id = hd_xml_get(node, attribute);
    const HdField *field = id ? hd_fields_find(&loader->book->fields[owner], id) : NULL;
    if (id && (!field || field->kind != kind))
        hd_loader_fail(loader, node,
                       owner == HD_OWNER_THREAD ? _("%s must be the id of one of a thread's numbers")
                       : kind == HD_KIND_NUMBER ? _("%s must be the id of one of a weave's numbers")
                                                : _("%s must be the id of one of a weave's choices"),
                       attribute);
    return field;
}

/* Where threads have no strength, they all have the same. It takes a slot that no record fills. */
static const HdField *stand_in_strength(HdLoader *loader, const xmlNode *node)
{
    guint slot = loader->book->fields[HD_OWNER_THREAD].n;
    if (slot == HD_MAX_SMALL_FIELDS)
        hd_loader_fail(loader, node, _("with no strength, a thread can have at most %u fields"), --slot);
    HdField *field = hd_program_new0(loader->program, HdField, 1);
    *field = (HdField){.id = "strength",
                       .label = N_("Strength"),
                       .stand_in = TRUE,
                       .owner = HD_OWNER_THREAD,
                       .slot = slot,
                       .min = 1,
                       .max = 1,
                       .step = 1,
                       .fallback = 1};
    return field;
}

void hd_load_plait(HdLoader *loader, const xmlNode *node)
{
    HdRules *rules = loader->rules;
    const HdScope weave = {0};
    const HdScope thread = {.n_locals = 1, .locals = {{"t", {HD_TYPE_OF_THREAD}}}};
    const char *knots = hd_xml_get(node, "knots");
    hd_loader_allow(
        loader, node,
        "strength skill area form knots rings thickness strands frayed size strained most-threads", "say");
    HdPlaitRules plait = {
        .strength = plait_field(loader, node, "strength", HD_OWNER_THREAD, HD_KIND_NUMBER),
        .skill = plait_field(loader, node, "skill", HD_OWNER_THREAD, HD_KIND_NUMBER),
        .area = plait_field(loader, node, "area", HD_OWNER_WEAVE, HD_KIND_NUMBER),
        .form = plait_field(loader, node, "form", HD_OWNER_WEAVE, HD_KIND_CHOICE),
        .knots = knots ? g_hash_table_lookup(loader->program->lists, knots) : NULL,
        .rings = hd_loader_figure(loader, node, hd_xml_get(node, "rings")),
    };
    if (!plait.strength)
        plait.strength = stand_in_strength(loader, node);
    if (knots && (!plait.knots || plait.knots->owner != HD_OWNER_WEAVE))
        hd_loader_fail(loader, node, _("knots must be the id of one of a weave's lists"));
    if (plait.rings && !plait.rings->is_public)
        hd_loader_fail(loader, node, _("rings must be the id of a public figure"));
    loader->book->plait = plait;
    loader->program->strength = plait.strength;

    rules->thickness =
        hd_loader_formula(loader, node, "thickness", &thread, HD_TYPE_OF_NUMBER, HD_ALLOW_PLAIN);
    rules->strands = hd_loader_formula(loader, node, "strands", &thread, HD_TYPE_OF_NUMBER, HD_ALLOW_PLAIN);
    rules->frayed = hd_loader_formula(loader, node, "frayed", &thread, HD_TYPE_OF_FLAG, HD_ALLOW_PLAIN);
    rules->size = hd_loader_formula(loader, node, "size", &weave, HD_TYPE_OF_NUMBER, HD_ALLOW_PLAIN);
    rules->strained = hd_loader_formula(loader, node, "strained", &weave, HD_TYPE_OF_FLAG, HD_ALLOW_PLAIN);
    rules->max_threads =
        hd_loader_formula(loader, node, "most-threads", &weave, HD_TYPE_OF_NUMBER, HD_ALLOW_PLAIN);
    HD_FOR_CHILDREN (loader, child, node)
        if (hd_loader_allow(loader, child, "when", ""))
            hd_loader_chain(loader, child, &thread, HD_ALLOW_PLAIN, &rules->detail);
}

static GPtrArray *figures_of(HdLoader *loader, const HdFigure *first, const HdFigure *second)
{
    GPtrArray *figures = hd_program_pointers(loader->program);
    g_ptr_array_add(figures, (gpointer)first);
    if (second)
        g_ptr_array_add(figures, (gpointer)second);
    return figures;
}

static void plan(HdLoader *loader, HdCastQuery *query, HdWanted wanted)
{
    query->wanted = wanted;
    if (!loader->error)
        query->plan = hd_plan_new(loader->program, &wanted, &loader->error);
}

void hd_load_queries(HdLoader *loader)
{
    const HdRulebook *book = loader->book;
    HdRules *rules = loader->rules;
    plan(loader, &rules->brief, (HdWanted){.tallied = figures_of(loader, book->outcome, book->drain)});

    GPtrArray *all = figures_of(loader, book->outcome, book->drain);
    for (guint i = 0; i < book->figures->len; i++) {
        HdFigure *figure = book->figures->pdata[i];
        if (figure->is_public && figure != book->cost && figure != book->drain)
            g_ptr_array_add(all, figure);
    }
    plan(loader, &rules->full,
         (HdWanted){.tallied = all, .ally_tallied = book->drain->per_caster ? book->drain : NULL});

    GPtrArray *carried = figures_of(loader, book->success, NULL);
    for (guint i = 0; i < rules->carries->len; i++) {
        const HdCarry *carry = &g_array_index(rules->carries, HdCarry, i);
        if (carry->figure && !carry->for_allies)
            g_ptr_array_add(carried, (gpointer)carry->figure);
    }
    if (rules->carries->len + rules->holds->len > HD_MAX_FIELDS && !loader->error)
        hd_fail_at(&loader->error, HD_ERROR_LIMIT, loader->program->file, 0,
                   _("there are too many <%s> here; the limit is %d"), "carry", HD_MAX_FIELDS);
    for (guint i = 0; i < rules->drops->len; i++)
        g_ptr_array_add(carried, (gpointer)g_array_index(rules->drops, HdDropRule, i).when);
    plan(loader, &rules->carried, (HdWanted){.joint = carried});
    if (book->plait.rings)
        plan(loader, &rules->rings, (HdWanted){.tallied = figures_of(loader, book->plait.rings, NULL)});
}
