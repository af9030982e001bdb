/* Loading <fields> and <list>. Their formulas are only parsed here, as they may name what comes later. */
#include <glib/gi18n-lib.h>

#include "loader.h"

#define OWNERS "house caster element weave thread scene"
#define KINDS "number flag choice text set person"
#define COMMON "id label help default shown lever condition"

enum { MAX_HOUSE_RULES = 2000, MAX_LISTS = 8 };

/* What a grimoire's own attributes and elements are called. */
static const char *const reserved_attributes[] = {"name",  "id",    "element", "caster",  "scene",  "count",
                                                  "weave", "shape", "role",    "meaning", "player", NULL};
static const char *const reserved_elements[] = {"thread", "tag", "description", "secret", "ally", NULL};

void hd_load_add_field(HdLoader *loader, const xmlNode *node, HdField *field, GPtrArray *fields)
{
    static const guint limits[] = {MAX_HOUSE_RULES,     HD_MAX_FIELDS, HD_MAX_SMALL_FIELDS, HD_MAX_FIELDS,
                                   HD_MAX_SMALL_FIELDS, HD_MAX_FIELDS, HD_MAX_SMALL_FIELDS};
    HdFields so_far = {fields->len, (HdField **)fields->pdata};
    field->slot = fields->len;
    field->line = hd_xml_line(node);
    if (fields->len >= limits[field->owner])
        hd_loader_fail(loader, node, _("there are too many fields here; the limit is %u"),
                       limits[field->owner]);
    else if (hd_fields_find(&so_far, field->id))
        hd_loader_fail(loader, node, _("the id “%s” is taken; each must be used once"), field->id);
    else if (g_strv_contains(reserved_attributes, field->id))
        hd_loader_fail(loader, node, _("grimoires keep the name “%s” for themselves; choose another"),
                       field->id);
    else if (field->kind == HD_KIND_NUMBER && !(field->min <= field->max && field->step >= 1e-6))
        hd_loader_fail(loader, node, _("min must be at most max, and step above 0"));
    else if (field->kind == HD_KIND_NUMBER && (field->fallback < field->min || field->fallback > field->max))
        hd_loader_fail(loader, node, _("the value of “%s” must be within its min and max"), field->id);
    g_ptr_array_add(fields, field);
    g_ptr_array_add(loader->all_fields, field);
}

static void load_meanings(HdLoader *loader, const xmlNode *node, HdField *field)
{
    const HdChoices *elements = loader->book->elements;
    field->meanings = hd_program_new0(loader->program, HdMeaning, xmlChildElementCount((xmlNode *)node));
    HD_FOR_CHILDREN (loader, child, node) {
        const char *id = hd_xml_get(child, "element");
        const HdOption *element = id ? hd_choices_find(elements, id) : NULL;
        hd_loader_allow(loader, child, "value element sense", "");
        if (id && !element)
            hd_loader_fail(loader, child, _("there is no element “%s”"), id);
        field->meanings[field->n_meanings++] = (HdMeaning){
            .value = hd_loader_number(loader, child, "value", NAN),
            .element = element ? (int)(element - elements->options) : -1,
            .sense = hd_loader_get(loader, child, "sense"),
            .text = hd_loader_need(loader, child, NULL),
        };
    }
}

static void load_number(HdLoader *loader, const xmlNode *node, HdField *field)
{
    hd_loader_allow(loader, node, COMMON " unit min max step at-least at-most soft-max snap gauge",
                    "meaning");
    field->unit = hd_loader_get(loader, node, "unit");
    field->gauge = hd_loader_flag(loader, node, "gauge");
    field->min = field->fallback = hd_loader_number(loader, node, "min", NAN);
    field->max = hd_loader_number(loader, node, "max", NAN);
    field->step = hd_loader_number(loader, node, "step", 1);
    field->computed_min = hd_loader_parse(loader, node, "at-least");
    field->computed_max = hd_loader_parse(loader, node, "at-most");
    field->computed_step = hd_loader_parse(loader, node, "snap");
    field->soft_max = hd_loader_flag(loader, node, "soft-max");
    if (field->soft_max && !field->computed_max)
        hd_loader_fail(loader, node, _("soft-max needs at-most, a formula for the true limit"));
    load_meanings(loader, node, field);
}

static void load_from(HdLoader *loader, const xmlNode *node, HdField *field)
{
    hd_loader_allow(loader, node, COMMON " from", "");
    field->choices = hd_loader_choices(loader, node, hd_loader_need(loader, node, "from"));
    if (!field->choices)
        return;
    if (field->kind == HD_KIND_CHOICE)
        field->fallback = field->choices->options[0].value;
    else if (field->choices->n_options > HD_MAX_SET_OPTIONS)
        hd_loader_fail(loader, node, _("a set may be of at most %d options"), HD_MAX_SET_OPTIONS);
}

/* A default is a value as a grimoire would write it, or else a formula. */
static void load_default(HdLoader *loader, const xmlNode *node, HdField *field)
{
    const char *text = hd_xml_get(node, "default");
    double number = 0;
    g_autoptr(GError) error = NULL;
    if (!text || loader->error || hd_field_parse(field, text, &field->fallback, &error))
        return;
    if (field->owner == HD_OWNER_HOUSE || field->kind == HD_KIND_TEXT || hd_loader_is_number(text, &number)) {
        hd_loader_fail(loader, node, "%s", error->message);
        return;
    }
    field->fallback = HD_UNSET;
    field->computed_default = hd_loader_parse(loader, node, "default");
}

/* `like` says whose it is, and where it is shown. */
static void load_field(HdLoader *loader, const xmlNode *node, const HdField *like, GPtrArray *fields)
{
    HdField *field = hd_program_new0(loader->program, HdField, 1);
    *field = *like;
    field->id = hd_loader_id(loader, node, TRUE);
    field->label = hd_loader_need(loader, node, "label");
    field->help = hd_loader_get(loader, node, "help");
    field->lever = hd_loader_word(loader, node, "lever", "none lower raise either");
    field->shown = hd_loader_parse(loader, node, "shown");
    field->condition = hd_loader_flag(loader, node, "condition");
    if (field->condition && field->owner != HD_OWNER_CASTER && field->owner != HD_OWNER_SCENE)
        hd_loader_fail(loader, node, _("only a field of a caster or a scene can be a condition"));
    field->max = field->step = 1;
    if (hd_xml_is(node, "number")) {
        load_number(loader, node, field);
    } else if (hd_xml_is(node, "flag")) {
        field->kind = HD_KIND_FLAG;
        hd_loader_allow(loader, node, field->owner == HD_OWNER_SCENE ? COMMON " retry" : COMMON, "");
        if (hd_xml_get(node, "retry")) {
            if (loader->rules->retry)
                hd_loader_fail(loader, node, _("only one flag can have retry"));
            loader->rules->retry = field;
            loader->rules->retry_label = hd_loader_get(loader, node, "retry");
        }
    } else if (hd_xml_is(node, "text")) {
        field->kind = HD_KIND_TEXT;
        hd_loader_allow(loader, node, "id label help shown default", "");
    } else if (hd_xml_is(node, "person")) {
        field->kind = HD_KIND_PERSON;
        field->fallback = -1;
        hd_loader_allow(loader, node, "id label help shown", "");
        if (field->owner != HD_OWNER_SCENE)
            hd_loader_fail(loader, node, _("only a scene can have a <person>"));
    } else {
        field->kind = hd_xml_is(node, "set") ? HD_KIND_SET : HD_KIND_CHOICE;
        load_from(loader, node, field);
    }
    if (field->owner == HD_OWNER_HOUSE && (field->computed_min || field->computed_max))
        hd_loader_fail(loader, node, _("a house rule's range cannot be a formula"));
    load_default(loader, node, field);
    hd_load_add_field(loader, node, field, fields);
}

void hd_load_fields(HdLoader *loader, const xmlNode *node)
{
    hd_loader_allow(loader, node, "of label rare", KINDS);
    hd_loader_need(loader, node, "of");
    HdField like = {.owner = hd_loader_word(loader, node, "of", OWNERS),
                    .group = hd_loader_get(loader, node, "label"),
                    .rare = hd_loader_flag(loader, node, "rare")};
    HD_FOR_CHILDREN (loader, child, node)
        load_field(loader, child, &like, loader->fields[like.owner]);
}

static void load_preset(HdLoader *loader, const xmlNode *node, const HdList *list, HdPreset *preset)
{
    g_autoptr(GString) attributes = g_string_new("label");
    preset->label = hd_loader_need(loader, node, "label");
    preset->meaning = hd_loader_content(loader, node);
    for (guint i = 0; i < HD_MAX_SMALL_FIELDS; i++) {
        const HdField *field = i < list->fields.n ? list->fields.at[i] : NULL;
        const char *text = field ? hd_xml_get(node, field->id) : NULL;
        g_autoptr(GError) error = NULL;
        preset->values[i] = HD_UNSET;
        if (text && !hd_field_parse(field, text, &preset->values[i], &error))
            hd_loader_fail(loader, node, "%s", error->message);
        if (field)
            g_string_append_printf(attributes, " %s", field->id);
    }
    hd_loader_allow(loader, node, attributes->str, "");
}

static void check_item_name(HdLoader *loader, const xmlNode *node, const HdList *list)
{
    gboolean taken = g_strv_contains(reserved_elements, list->item);
    for (guint i = 0; i < loader->book->lists->len; i++)
        taken |= strcmp(((HdList *)loader->book->lists->pdata[i])->item, list->item) == 0;
    if (taken || list->item[strspn(list->item, "abcdefghijklmnopqrstuvwxyz")])
        hd_loader_fail(loader, node,
                       _("item is “%s”, but must be a word in lower case that grimoires do not use yet"),
                       list->item);
    if (loader->book->lists->len == MAX_LISTS)
        hd_loader_fail(loader, node, _("there are too many <%s> here; the limit is %d"), node->name,
                       MAX_LISTS);
}

void hd_load_list(HdLoader *loader, const xmlNode *node)
{
    HdList *list = hd_program_new0(loader->program, HdList, 1);
    hd_loader_allow(loader, node, "id of item label item-label help weave-cost condition",
                    "number flag choice text set preset");
    hd_loader_need(loader, node, "of");
    *list = (HdList){
        .id = hd_loader_id(loader, node, TRUE),
        .item = hd_loader_need(loader, node, "item"),
        .label = hd_loader_need(loader, node, "label"),
        .item_label = hd_loader_need(loader, node, "item-label"),
        .help = hd_loader_get(loader, node, "help"),
        .owner = hd_loader_word(loader, node, "of", "weave scene") ? HD_OWNER_SCENE : HD_OWNER_WEAVE,
        .presets = hd_program_new0(loader->program, HdPreset, xmlChildElementCount((xmlNode *)node))};
    hd_loader_claim(loader, node, list->id);
    check_item_name(loader, node, list);

    GPtrArray *fields = hd_program_pointers(loader->program);
    HD_FOR_CHILDREN (loader, child, node)
        if (!hd_xml_is(child, "preset"))
            load_field(loader, child, &(HdField){.owner = HD_OWNER_ITEM, .list = list}, fields);
    list->fields = (HdFields){fields->len, (HdField **)fields->pdata};
    HD_FOR_CHILDREN (loader, child, node)
        if (hd_xml_is(child, "preset"))
            load_preset(loader, child, list, &list->presets[list->n_presets++]);

    const char *cost = hd_xml_get(node, "weave-cost");
    list->weave_cost = cost ? hd_fields_find(&list->fields, cost) : NULL;
    if (cost &&
        (!list->weave_cost || list->weave_cost->kind != HD_KIND_NUMBER || list->owner != HD_OWNER_SCENE))
        hd_loader_fail(loader, node, _("weave-cost must name one of the numbers of a scene's list"));
    list->condition =
        hd_xml_get(node, "condition") ? hd_loader_flag(loader, node, "condition") : cost != NULL;
    if (list->condition && list->owner != HD_OWNER_SCENE)
        hd_loader_fail(loader, node, _("only a scene's list can be a condition"));
    g_hash_table_insert(loader->program->lists, (char *)list->id, list);
    g_ptr_array_add(loader->book->lists, list);
}
