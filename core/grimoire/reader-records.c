/* What each kind of record looks like in a file. writer.c is its mirror. */
#include <glib/gi18n-lib.h>

#include "markdown-escape.h"
#include "outline.h"
#include "shapes.h"
#include "source-element.h"
#include "vocabulary.h"

static const HdFields *fields_of(const HdSource *source, HdOwner owner)
{
    return &source->grimoire->rulebook->fields[owner];
}

static void begin(HdSource *source, HdRecordListKind kind, guint id)
{
    source->record = (HdBounded){.kind = kind, .id = id};
}

/* Stores even a record with an error in it, for the grimoire to free. */
static guint finish(HdSource *source, gpointer record)
{
    hd_grimoire_store(source->grimoire, source->record.kind, record);
    return source->record.id;
}

static void read_text_of_at_most(HdElement *parent, char **text, int most)
{
    HdKept *kept = NULL;
    char *read = hd_element_text(parent, most, &kept);
    if (hd_element_repeats(parent))
        hd_source_fail(parent->source, parent->child, HD_ERROR_INVALID, _("<%s> has a second <%s>; keep one"),
                       parent->node->name, parent->child->name);
    g_free(*text);
    *text = read;
    hd_element_claim(parent, 0, NULL, kept);
}

static void read_text(HdElement *parent, char **text)
{
    read_text_of_at_most(parent, text, HD_MAX_TEXT);
}

/* In version 1 it was plain, so whatever would now be taken for a mark is escaped. */
static void read_formatted_text(HdElement *parent, char **text)
{
    gboolean is_plain = parent->source->version == 1;
    read_text_of_at_most(parent, text, is_plain ? HD_MAX_TEXT : HD_MAX_FORMATTED_TEXT);
    if (is_plain && *text) {
        g_autofree char *plain = *text;
        *text = hd_markdown_escape(plain);
    }
}

static void read_detail(HdElement *parent, HdWeave *weave)
{
    HdWeaveDetail *detail = hd_weave_add_detail(weave, NULL, NULL);
    detail->label = hd_source_name(parent->source, parent->child, hd_xml_get(parent->child, "label"));
    if (!detail->label)
        detail->label = g_strdup(_("Detail"));
    detail->text = hd_element_text_with(parent, "label", HD_MAX_TEXT, &detail->kept);
    hd_element_claim(parent, weave->details->len - 1, NULL, NULL);
}

static void read_gm_only(HdElement *parent, HdWeave *weave)
{
    HdElement element = hd_element_open(parent->source, parent->child);
    g_autoptr(HdKept) kept = hd_element_close(&element);
    if (weave->gm_only)
        hd_element_drop(parent, kept);
    else
        hd_element_claim(parent, 0, NULL, g_steal_pointer(&kept));
    weave->gm_only = TRUE;
}

/* The index of the rulebook's element that `attribute` names. */
static guint read_element(HdElement *element, const char *attribute)
{
    const HdChoices *elements = element->source->grimoire->rulebook->elements;
    g_free(hd_element_required(element, attribute));
    HdField field = {.id = attribute, .kind = HD_KIND_CHOICE, .choices = elements};
    const HdOption *option = hd_choices_get(elements, hd_element_value(element, attribute, &field));
    return option ? (guint)(option - elements->options) : 0;
}

static void fail_repeated(HdElement *element, guint index)
{
    hd_source_fail(element->source, element->node, HD_ERROR_INVALID,
                   _("<%s> for %s is repeated; a <%s> has at most one for each element"), element->node->name,
                   element->source->grimoire->rulebook->elements->options[index].id,
                   element->node->parent->name);
}

static void read_thread(HdElement *parent, HdWeave *weave)
{
    HdElement element = hd_element_open(parent->source, parent->child);
    guint index = read_element(&element, "element");
    if (hd_weave_find_thread(weave, index) >= 0)
        fail_repeated(&element, index);
    HdThread *thread = hd_weave_add_thread(weave, index);
    thread->role = hd_element_word(&element, "role", hd_role_names);
    thread->sense =
        hd_element_loose_word(&element, "meaning", (const char *const *)parent->source->senses->pdata);
    hd_element_fields(&element, fields_of(parent->source, HD_OWNER_THREAD), index, thread->values, NULL);
    while (hd_element_next(&element)) {
        if (hd_element_at(&element, "when"))
            read_text(&element, &thread->when);
        else if (hd_element_at(&element, "then"))
            read_text(&element, &thread->then);
    }
    thread->kept = hd_element_close(&element);
    hd_element_claim(parent, index, NULL, NULL);
}

/* FALSE, with the child unclaimed, if it belongs to none of the lists of `owner`. */
static gboolean read_item(HdElement *parent, HdOwner owner, GArray *items)
{
    const GPtrArray *lists = parent->source->grimoire->rulebook->lists;
    for (guint i = 0; i < lists->len; i++) {
        const HdList *list = lists->pdata[i];
        if (!hd_list_is_kept_by(list, owner) || !hd_element_at(parent, list->item))
            continue;
        HdElement element = hd_element_open(parent->source, parent->child);
        HdItem *item = hd_items_add(items, list);
        item->name = hd_element_name(&element, "name");
        item->weave = list->weave_cost ? hd_element_reference(&element, "weave", HD_WEAVES) : NULL;
        hd_element_fields(&element, &list->fields, items->len - 1, item->values, NULL);
        item->kept = hd_element_close(&element);
        hd_element_claim(parent, items->len - 1, NULL, NULL);
        return TRUE;
    }
    return FALSE;
}

/* Names in the order that they came, without repeats. */
typedef struct {
    GHashTable *seen;
    GStrvBuilder *builder;
} Names;

static Names names_new(void)
{
    return (Names){g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), g_strv_builder_new()};
}

/* Takes `name`, which may be NULL. */
static void names_add(Names *names, char *name)
{
    if (name && g_hash_table_add(names->seen, name))
        g_strv_builder_add(names->builder, name);
}

static void names_end(Names *names, GStrv *into)
{
    g_strfreev(*into);
    *into = g_strv_builder_end(names->builder);
    g_strv_builder_unref(names->builder);
    g_hash_table_unref(names->seen);
}

static char *read_tag(HdElement *parent, GHashTable *seen)
{
    g_autoptr(HdKept) kept = NULL;
    g_autofree char *text = hd_element_text(parent, HD_MAX_TEXT, &kept);
    char *tag = hd_source_name(parent->source, parent->child, text);
    if (tag && !g_hash_table_contains(seen, tag))
        hd_element_claim(parent, 0, tag, g_steal_pointer(&kept));
    else
        hd_element_drop(parent, kept);
    return tag;
}

static void read_outline(HdElement *parent, char **outline)
{
    HdSource *source = parent->source;
    xmlChar *content = xmlNodeGetContent(parent->child);
    g_autofree char *text = g_strdup((const char *)content);
    xmlFree(content);
    g_autoptr(GError) error = NULL;
    if (!*g_strstrip(text) || hd_outline_parse(text, NULL, &error))
        read_text_of_at_most(parent, outline, HD_OUTLINE_MAX_BYTES);
    else if (source->version == 1) /* It was somebody's own note then, and is kept as an unknown part. */
        xmlNodeSetName(parent->child, (const xmlChar *)"outline-note");
    else
        hd_source_fail(source, parent->child, HD_ERROR_INVALID, "%s", error->message);
}

guint hd_source_weave(HdSource *source, xmlNode *node)
{
    HdElement element = hd_element_open(source, node);
    HdWeave *weave = hd_weave_new(NULL);
    begin(source, HD_WEAVES, weave->id);
    weave->name = hd_element_required(&element, "name");
    weave->scene = hd_element_reference(&element, "scene", HD_SCENES);
    weave->shape = hd_element_loose_word(&element, "shape", hd_shapes_ids());
    hd_element_fields(&element, fields_of(source, HD_OWNER_WEAVE), 0, weave->values, NULL);

    Names tags = names_new();
    while (hd_element_next(&element)) {
        if (hd_element_at(&element, "thread"))
            read_thread(&element, weave);
        else if (hd_element_at(&element, "tag"))
            names_add(&tags, read_tag(&element, tags.seen));
        else if (hd_element_at(&element, "description"))
            read_formatted_text(&element, &weave->description);
        else if (hd_element_at(&element, "secret"))
            read_formatted_text(&element, &weave->secret);
        else if (read_item(&element, HD_OWNER_WEAVE, weave->items))
            continue; /* first, as a rulebook's list may have had one of these names before the format did */
        else if (hd_element_at(&element, "outline"))
            read_outline(&element, &weave->outline);
        else if (hd_element_at(&element, "detail"))
            read_detail(&element, weave);
        else if (hd_element_at(&element, "gm-only"))
            read_gm_only(&element, weave);
    }
    names_end(&tags, &weave->tags);
    weave->kept = hd_element_close(&element);
    return finish(source, weave);
}

/* No figure hangs on these, so one whose weave was deleted by hand is no reason to refuse the file. */
static char *read_mention(HdElement *parent, GHashTable *seen)
{
    HdSource *source = parent->source;
    HdElement element = hd_element_open(source, parent->child);
    g_autofree char *name = hd_element_required(&element, "weave");
    g_autoptr(HdKept) kept = hd_element_close(&element);
    if (name && g_hash_table_contains(seen, name)) {
        hd_element_drop(parent, kept);
        return NULL;
    }
    if (name && g_hash_table_contains(source->names[HD_WEAVES], name)) {
        hd_element_claim(parent, 0, name, g_steal_pointer(&kept));
        return g_steal_pointer(&name);
    }
    if (name)
        hd_source_warn(source, hd_xml_line(parent->child),
                       _("there is no weave named “%s”, so this <%s> is kept but unused"), name,
                       parent->child->name);
    hd_element_keep(parent);
    return NULL;
}

static void read_caster_element(HdElement *parent, HdCaster *caster, guint32 *seen)
{
    HdElement element = hd_element_open(parent->source, parent->child);
    guint index = read_element(&element, "id");
    if (*seen >> index & 1)
        fail_repeated(&element, index);
    *seen |= 1U << index;
    hd_element_fields(&element, fields_of(parent->source, HD_OWNER_ELEMENT), index, caster->elements[index],
                      NULL);
    hd_element_claim(parent, index, NULL, hd_element_close(&element));
}

static void read_condition(HdElement *parent, HdCaster *caster)
{
    const HdFields *all = fields_of(parent->source, HD_OWNER_SCENE);
    HdField *carried[HD_MAX_FIELDS];
    HdFields fields = {0, carried};
    for (guint i = 0; i < all->n; i++)
        if (all->at[i]->condition)
            carried[fields.n++] = all->at[i];
    if (hd_element_repeats(parent))
        hd_source_fail(parent->source, parent->child, HD_ERROR_INVALID, _("<%s> has a second <%s>; keep one"),
                       parent->node->name, parent->child->name);

    HdElement element = hd_element_open(parent->source, parent->child);
    hd_element_fields(&element, &fields, 0, caster->condition, NULL);
    while (hd_element_next(&element))
        read_item(&element, HD_OWNER_CASTER, caster->items);
    hd_element_claim(parent, 0, NULL, hd_element_close(&element));
}

guint hd_source_caster(HdSource *source, xmlNode *node)
{
    static const HdField player = {.id = "player", .kind = HD_KIND_FLAG};
    HdElement element = hd_element_open(source, node);
    HdCaster *caster = hd_caster_new(NULL);
    begin(source, HD_CASTERS, caster->id);
    caster->name = hd_element_required(&element, "name");
    caster->player = hd_element_value(&element, "player", &player) == 1;
    hd_element_fields(&element, fields_of(source, HD_OWNER_CASTER), 0, caster->values, NULL);

    guint32 seen = 0;
    while (hd_element_next(&element)) {
        if (hd_element_at(&element, "element")) {
            read_caster_element(&element, caster, &seen);
        } else if (hd_element_at(&element, "condition")) {
            read_condition(&element, caster);
        } else if (hd_element_at(&element, "description")) {
            read_formatted_text(&element, &caster->description);
        } else if (hd_element_at(&element, "knows")) {
            char *name = read_mention(&element, caster->knows);
            if (name)
                g_hash_table_add(caster->knows, name);
        }
    }
    caster->kept = hd_element_close(&element);
    return finish(source, caster);
}

static void read_ally(HdElement *parent, HdScene *scene, guint *circle)
{
    static const HdField counted = {.id = "count", .min = 1, .max = HD_MAX_CIRCLE - 1, .step = 1};
    HdSource *source = parent->source;
    HdElement element = hd_element_open(source, parent->child);
    g_free(hd_element_required(&element, "caster"));
    g_autofree char *caster = hd_element_reference(&element, "caster", HD_CASTERS);

    /* Read first with no ceiling, so that too many is refused by the limit's name. */
    HdField unlimited = counted;
    unlimited.max = G_MAXDOUBLE;
    const char *text = hd_xml_get(element.node, "count");
    double count = 1;
    if ((!text || hd_field_parse(&unlimited, text, &count, NULL)) && *circle + count > HD_MAX_CIRCLE)
        hd_source_fail(source, element.node, HD_ERROR_LIMIT,
                       _("the circle is too large; the limit is %d, counting the caster"), HD_MAX_CIRCLE);
    count = hd_element_value(&element, "count", &counted);

    HdAlly *ally = hd_scene_add_ally(scene, caster, isnan(count) ? 1 : (guint)count);
    *circle += ally->count;
    ally->kept = hd_element_close(&element);
    hd_element_claim(parent, scene->allies->len - 1, NULL, NULL);
}

guint hd_source_scene(HdSource *source, xmlNode *node)
{
    HdElement element = hd_element_open(source, node);
    HdScene *scene = hd_scene_new(NULL);
    begin(source, HD_SCENES, scene->id);
    scene->name = hd_element_name(&element, "name");
    scene->caster = hd_element_reference(&element, "caster", HD_CASTERS);
    hd_element_fields(&element, fields_of(source, HD_OWNER_SCENE), 0, scene->values, scene->people);

    guint circle = 1;
    while (hd_element_next(&element)) {
        if (source->grimoire->rulebook->allies_label && hd_element_at(&element, "ally"))
            read_ally(&element, scene, &circle);
        else
            read_item(&element, HD_OWNER_SCENE, scene->items);
    }
    scene->kept = hd_element_close(&element);
    return finish(source, scene);
}

/* A mistake is an error, as one in `player` would put the GM's secrets on a player's cards. */
static void read_set_option(HdElement *element, const HdSetOption *option, HdHandoutSet *set)
{
    if (option->most > 0) {
        const HdField count = {
            .id = option->name, .kind = HD_KIND_NUMBER, .min = 1, .max = option->most, .step = 1};
        double value = hd_element_value(element, option->name, &count);
        if (!isnan(value))
            g_hash_table_insert(set->options, g_strdup(option->name), g_strdup_printf("%ld", lround(value)));
        return;
    }
    const HdField flag = {.id = option->name, .kind = HD_KIND_FLAG};
    guint position = g_str_equal(option->values[0], "false")
                         ? hd_element_value(element, option->name, &flag) == 1
                         : hd_element_word(element, option->name, option->values);
    if (hd_xml_get(element->node, option->name))
        g_hash_table_insert(set->options, g_strdup(option->name), g_strdup(option->values[position]));
}

guint hd_source_handout_set(HdSource *source, xmlNode *node)
{
    HdElement element = hd_element_open(source, node);
    HdHandoutSet *set = hd_handout_set_new(NULL);
    begin(source, HD_HANDOUT_SETS, set->id);
    set->name = hd_element_required(&element, "name");
    set->caster = hd_element_reference(&element, "caster", HD_CASTERS);
    for (const HdSetOption *option = hd_set_options; option->name; option++)
        read_set_option(&element, option, set);
    /* In version 1 a set was the GM's unless it said otherwise. */
    if (source->version == 1 && !g_hash_table_contains(set->options, "player") &&
        g_strcmp0(g_hash_table_lookup(set->options, "packets"), "true") != 0)
        g_hash_table_insert(set->options, g_strdup("player"), g_strdup("false"));

    Names weaves = names_new();
    while (hd_element_next(&element))
        if (hd_element_at(&element, "include"))
            names_add(&weaves, read_mention(&element, weaves.seen));
    names_end(&weaves, &set->weaves);
    set->kept = hd_element_close(&element);
    return finish(source, set);
}

static void read_step(HdElement *parent, HdSequence *sequence)
{
    HdElement element = hd_element_open(parent->source, parent->child);
    if (sequence->steps->len >= HD_MAX_SEQUENCE)
        hd_source_fail(parent->source, element.node, HD_ERROR_LIMIT,
                       _("there are too many <%s> here; the limit is %d"), "cast", HD_MAX_SEQUENCE);
    HdSequenceStep *step = hd_sequence_insert(sequence, G_MAXUINT, NULL);
    g_free(hd_element_required(&element, "weave"));
    step->weave = hd_element_reference(&element, "weave", HD_WEAVES);
    step->hold = hd_element_value(&element, "hold", &(HdField){.id = "hold", .kind = HD_KIND_FLAG}) == 1;
    step->kept = hd_element_close(&element);
    hd_element_claim(parent, sequence->steps->len - 1, NULL, NULL);
}

guint hd_source_sequence(HdSource *source, xmlNode *node)
{
    HdElement element = hd_element_open(source, node);
    HdSequence *sequence = hd_sequence_new(NULL);
    begin(source, HD_SEQUENCES, sequence->id);
    sequence->name = hd_element_required(&element, "name");
    while (hd_element_next(&element))
        if (hd_element_at(&element, "cast"))
            read_step(&element, sequence);
    sequence->kept = hd_element_close(&element);
    return finish(source, sequence);
}

guint hd_source_measure(HdSource *source, xmlNode *node)
{
    HdElement element = hd_element_open(source, node);
    HdOwnMeasure *measure = hd_own_measure_new(NULL, NULL);
    begin(source, HD_MEASURES, measure->id);
    measure->name = hd_element_required(&element, "name");
    measure->formula = hd_element_required(&element, "formula");
    measure->kept = hd_element_close(&element);
    return finish(source, measure);
}
