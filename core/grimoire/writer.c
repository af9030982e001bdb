/* What each kind of record looks like in a file. reader-records.c is its mirror. */
#include "writer.h"

#include "defaults.h"
#include "grimoire-private.h"
#include "outgoing.h"

static const HdFields *fields_of(const HdOutgoing *outgoing, HdOwner owner)
{
    return &outgoing->rulebook->fields[owner];
}

static void fill_text(HdOutgoing *outgoing, gconstpointer text, guint number)
{
    outgoing->text = text ? text : "";
}

static void add_text(HdOutgoing *outgoing, const char *element, const char *text)
{
    hd_outgoing_add(outgoing, (HdOutgoingChild){element, .fill = fill_text, .data = text, .unordered = TRUE,
                                                .empty = !text});
}

static void fill_tag(HdOutgoing *outgoing, gconstpointer tag, guint number)
{
    outgoing->text = tag;
}

static void fill_mention(HdOutgoing *outgoing, gconstpointer weave, guint number)
{
    hd_outgoing_set(outgoing, "weave", weave);
}

static void fill_thread(HdOutgoing *outgoing, gconstpointer data, guint element)
{
    const HdThread *thread = data;
    outgoing->kept = thread->kept;
    hd_outgoing_set(outgoing, "element", outgoing->rulebook->elements->options[element].id);
    hd_outgoing_set_fields(outgoing, fields_of(outgoing, HD_OWNER_THREAD), thread->values, NULL);
    hd_outgoing_set(outgoing, "role", thread->role == HD_ROLE_WOVEN ? NULL : hd_role_names[thread->role]);
    hd_outgoing_set(outgoing, "meaning", thread->sense);
    add_text(outgoing, "when", thread->when);
    add_text(outgoing, "then", thread->then);
}

static void fill_item(HdOutgoing *outgoing, gconstpointer data, guint number)
{
    const HdItem *item = data;
    outgoing->kept = item->kept;
    hd_outgoing_set(outgoing, "name", item->name);
    hd_outgoing_set(outgoing, "weave", item->weave);
    hd_outgoing_set_fields(outgoing, &item->list->fields, item->values, NULL);
}

static void add_items(HdOutgoing *outgoing, const GArray *items)
{
    for (guint i = 0; i < items->len; i++) {
        const HdItem *item = &g_array_index(items, HdItem, i);
        hd_outgoing_add(outgoing, (HdOutgoingChild){item->list->item, i, .fill = fill_item, .data = item});
    }
}

static void fill_detail(HdOutgoing *outgoing, gconstpointer data, guint number)
{
    const HdWeaveDetail *detail = data;
    outgoing->kept = detail->kept;
    hd_outgoing_set(outgoing, "label", detail->label);
    outgoing->text = detail->text ? detail->text : "";
}

static void fill_nothing(HdOutgoing *outgoing, gconstpointer data, guint number)
{
}

static void fill_weave(HdOutgoing *outgoing, gconstpointer data, guint id)
{
    const HdWeave *weave = data;
    outgoing->kept = weave->kept;
    hd_outgoing_set(outgoing, "name", weave->name);
    hd_outgoing_set_fields(outgoing, fields_of(outgoing, HD_OWNER_WEAVE), weave->values, NULL);
    hd_outgoing_set(outgoing, "shape", weave->shape);
    hd_outgoing_set(outgoing, "scene", weave->scene);
    for (guint i = 0; i < weave->threads->len; i++) {
        const HdThread *thread = &g_array_index(weave->threads, HdThread, i);
        hd_outgoing_add(outgoing,
                        (HdOutgoingChild){"thread", thread->element, .fill = fill_thread, .data = thread});
    }
    add_text(outgoing, "outline", weave->outline);
    add_items(outgoing, weave->items);
    for (char **tag = weave->tags; *tag; tag++)
        hd_outgoing_add(outgoing, (HdOutgoingChild){"tag", .name = *tag, .fill = fill_tag, .data = *tag});
    for (guint i = 0; i < weave->details->len; i++)
        hd_outgoing_add(outgoing,
                        (HdOutgoingChild){"detail", i, .fill = fill_detail,
                                          .data = &g_array_index(weave->details, HdWeaveDetail, i)});
    add_text(outgoing, "description", weave->description);
    add_text(outgoing, "secret", weave->secret);
    if (weave->gm_only)
        hd_outgoing_add(outgoing, (HdOutgoingChild){"gm-only", .fill = fill_nothing, .unordered = TRUE});
}

static void fill_caster_element(HdOutgoing *outgoing, gconstpointer values, guint element)
{
    hd_outgoing_set(outgoing, "id", outgoing->rulebook->elements->options[element].id);
    hd_outgoing_set_fields(outgoing, fields_of(outgoing, HD_OWNER_ELEMENT), values, NULL);
}

static gboolean none_typed(const double *values, guint n)
{
    while (n > 0 && isnan(values[n - 1]))
        n--;
    return n == 0;
}

static GList *sorted_keys(GHashTable *table)
{
    return g_list_sort(g_hash_table_get_keys(table), (GCompareFunc)strcmp);
}

static void fill_condition(HdOutgoing *outgoing, gconstpointer data, guint number)
{
    const HdCaster *caster = data;
    hd_outgoing_set_fields(outgoing, fields_of(outgoing, HD_OWNER_SCENE), caster->condition, NULL);
    add_items(outgoing, caster->items);
}

static void fill_caster(HdOutgoing *outgoing, gconstpointer data, guint id)
{
    const HdCaster *caster = data;
    outgoing->kept = caster->kept;
    hd_outgoing_set(outgoing, "name", caster->name);
    hd_outgoing_set(outgoing, "player", caster->player ? "true" : NULL);
    hd_outgoing_set_fields(outgoing, fields_of(outgoing, HD_OWNER_CASTER), caster->values, NULL);
    for (guint i = 0; i < outgoing->rulebook->elements->n_options; i++)
        hd_outgoing_add(outgoing,
                        (HdOutgoingChild){"element", i, .fill = fill_caster_element,
                                          .data = caster->elements[i], .unordered = TRUE,
                                          .empty = none_typed(caster->elements[i], HD_MAX_SMALL_FIELDS)});
    hd_outgoing_add(outgoing,
                    (HdOutgoingChild){"condition", .fill = fill_condition, .data = caster, .unordered = TRUE,
                                      .empty = !hd_caster_carries_scene_state(caster)});
    g_autoptr(GList) known = sorted_keys(caster->knows);
    for (GList *name = known; name; name = name->next)
        hd_outgoing_add(outgoing, (HdOutgoingChild){"knows", .name = name->data, .fill = fill_mention,
                                                    .data = name->data, .unordered = TRUE});
    add_text(outgoing, "description", caster->description);
}

static void fill_ally(HdOutgoing *outgoing, gconstpointer data, guint number)
{
    const HdAlly *ally = data;
    g_autofree char *count = ally->count == 1 ? NULL : g_strdup_printf("%u", ally->count);
    outgoing->kept = ally->kept;
    hd_outgoing_set(outgoing, "caster", ally->caster);
    hd_outgoing_set(outgoing, "count", count);
}

static void fill_scene(HdOutgoing *outgoing, gconstpointer data, guint id)
{
    const HdScene *scene = data;
    outgoing->kept = scene->kept;
    hd_outgoing_set(outgoing, "name", scene->name);
    hd_outgoing_set(outgoing, "caster", scene->caster);
    hd_outgoing_set_fields(outgoing, fields_of(outgoing, HD_OWNER_SCENE), scene->values, scene->people);
    add_items(outgoing, scene->items);
    for (guint i = 0; i < scene->allies->len; i++)
        hd_outgoing_add(outgoing, (HdOutgoingChild){"ally", i, .fill = fill_ally,
                                                    .data = &g_array_index(scene->allies, HdAlly, i)});
}

static void fill_handout_set(HdOutgoing *outgoing, gconstpointer data, guint id)
{
    const HdHandoutSet *set = data;
    outgoing->kept = set->kept;
    hd_outgoing_set(outgoing, "name", set->name);
    hd_outgoing_set(outgoing, "caster", set->caster);
    g_autoptr(GList) options = sorted_keys(set->options);
    for (GList *name = options; name; name = name->next)
        hd_outgoing_set(outgoing, name->data, g_hash_table_lookup(set->options, name->data));
    for (char **name = set->weaves; *name; name++)
        hd_outgoing_add(outgoing,
                        (HdOutgoingChild){"include", .name = *name, .fill = fill_mention, .data = *name});
}

static void fill_step(HdOutgoing *outgoing, gconstpointer data, guint number)
{
    const HdSequenceStep *step = data;
    outgoing->kept = step->kept;
    hd_outgoing_set(outgoing, "weave", step->weave);
    hd_outgoing_set(outgoing, "hold", step->hold ? "true" : NULL);
}

static void fill_sequence(HdOutgoing *outgoing, gconstpointer data, guint id)
{
    const HdSequence *sequence = data;
    outgoing->kept = sequence->kept;
    hd_outgoing_set(outgoing, "name", sequence->name);
    for (guint i = 0; i < sequence->steps->len; i++)
        hd_outgoing_add(outgoing,
                        (HdOutgoingChild){"cast", i, .fill = fill_step,
                                          .data = &g_array_index(sequence->steps, HdSequenceStep, i)});
}

static void fill_measure(HdOutgoing *outgoing, gconstpointer data, guint id)
{
    const HdOwnMeasure *measure = data;
    outgoing->kept = measure->kept;
    hd_outgoing_set(outgoing, "name", measure->name);
    hd_outgoing_set(outgoing, "formula", measure->formula);
}

static void fill_house_rule(HdOutgoing *outgoing, gconstpointer data, guint slot)
{
    const HdField *field = fields_of(outgoing, HD_OWNER_HOUSE)->at[slot];
    g_autofree char *value = hd_field_write(field, *(const double *)data);
    hd_outgoing_set(outgoing, "id", field->id);
    hd_outgoing_set(outgoing, "value", value);
}

static void fill_root(HdOutgoing *outgoing, gconstpointer data, guint number)
{
    static const HdOutgoingFill fills[HD_N_RECORD_LISTS] = {fill_caster,      fill_weave,    fill_scene,
                                                            fill_handout_set, fill_sequence, fill_measure};
    const HdGrimoire *grimoire = data;
    g_autofree char *version = g_strdup_printf("%d", HD_GRIMOIRE_VERSION);
    outgoing->kept = grimoire->kept;
    hd_outgoing_set(outgoing, "version", version);
    hd_outgoing_set(outgoing, "system", grimoire->rulebook->id);
    hd_outgoing_set(outgoing, "title", grimoire->title);
    hd_outgoing_set(outgoing, "numbers", grimoire->hides_numbers ? "hidden" : NULL);

    if (grimoire->rulebook->file)
        hd_defaults_write(outgoing, grimoire);
    const double *rules = hd_grimoire_house_rules(grimoire);
    for (guint i = 0; i < fields_of(outgoing, HD_OWNER_HOUSE)->n; i++)
        if (!isnan(rules[i]))
            hd_outgoing_add(outgoing, (HdOutgoingChild){"house-rule", i, .fill = fill_house_rule,
                                                        .data = &rules[i], .unordered = TRUE});
    for (guint kind = 0; kind < HD_N_RECORD_LISTS; kind++) {
        for (guint i = 0; i < hd_record_list_size(&grimoire->record_lists[kind]); i++) {
            const guint *id =
                hd_record_list_at(&grimoire->record_lists[kind], i); /* every record begins with its id */
            hd_outgoing_add(outgoing, (HdOutgoingChild){hd_record_list_elements[kind], *id,
                                                        .fill = fills[kind], .data = id});
        }
    }
}

static void fill_root_with_defaults(HdOutgoing *outgoing, gconstpointer grimoire, guint number)
{
    if (!outgoing->rulebook->file)
        hd_defaults_write(outgoing, grimoire);
    fill_root(outgoing, grimoire, number);
}

static GBytes *write_root(const HdGrimoire *grimoire, HdOutgoingFill fill)
{
    return hd_outgoing_write(grimoire->rulebook, grimoire->outside,
                             (HdOutgoingChild){"grimoire", .fill = fill, .data = grimoire});
}

GBytes *hd_grimoire_write(const HdGrimoire *grimoire)
{
    return write_root(grimoire, fill_root);
}

GBytes *hd_grimoire_write_with_defaults(const HdGrimoire *grimoire)
{
    return write_root(grimoire, fill_root_with_defaults);
}
