/* Whatever an edit hands over is brought to something that the reader would accept and give back unchanged.
 */
#include <glib/gi18n-lib.h>

#include "grimoire-private.h"
#include "user-text.h"
#include "vocabulary.h"

static void replace(char **text, char *next)
{
    g_free(*text);
    *text = next;
}

static void tidy_line(char **text)
{
    replace(text, hd_clean_name(*text, HD_MAX_NAME));
}

static void tidy_text(char **text)
{
    replace(text, hd_clean_text(*text, HD_MAX_TEXT));
}

static void tidy_formatted_text(char **text)
{
    replace(text, hd_clean_text(*text, HD_MAX_FORMATTED_TEXT));
}

typedef struct {
    const HdRecordList *record_list;
    guint id;
} Claim;

static gboolean is_anothers(const char *name, gconstpointer data)
{
    const Claim *claim = data;
    gconstpointer holder = hd_record_list_by_like_name(claim->record_list, name);
    return holder && holder != hd_record_list_by_id(claim->record_list, claim->id);
}

static void tidy_name(const HdRecordList *record_list, guint id, char **name, const char *fallback)
{
    Claim claim = {record_list, id};
    tidy_line(name);
    if (!*name)
        *name = g_strdup(fallback);
    if (is_anothers(*name, &claim))
        replace(name, hd_free_name(*name, HD_MAX_NAME, is_anothers, &claim));
}

/* Clears a name that no record has, and says whether it stands. */
static gboolean tidy_reference(const HdGrimoire *grimoire, HdRecordListKind kind, char **name)
{
    if (!hd_record_list_by_name(&grimoire->record_lists[kind], *name))
        replace(name, NULL);
    return *name != NULL;
}

/* Drops blanks and repeats and, if `among` is given, names that it lacks. */
static void tidy_names(GStrv *names, const HdRecordList *among)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (char **name = *names; name && *name; name++) {
        char *clean = hd_clean_name(*name, HD_MAX_NAME);
        if (!clean)
            continue;
        replace(name, clean);
        if ((!among || hd_record_list_by_name(among, clean)) && g_hash_table_add(seen, clean))
            g_strv_builder_add(builder, clean);
    }
    g_strfreev(*names);
    *names = g_strv_builder_end(builder);
}

double hd_tidy_value(const HdField *field, double value)
{
    if (isnan(value) || field->kind == HD_KIND_PERSON)
        return HD_UNSET;
    if (field->kind == HD_KIND_FLAG)
        return value != 0;
    if (field->kind == HD_KIND_CHOICE)
        return hd_choices_get(field->choices, value) ? value : HD_UNSET;
    if (field->kind == HD_KIND_TEXT)
        return hd_value_of_text(hd_text_of_value(value));
    if (field->kind == HD_KIND_SET)
        return value >= 0 && value < ldexp(1, (int)field->choices->n_options) ? floor(value) : HD_UNSET;

    double last = floor((field->max - field->min) / field->step + 1e-9);
    double steps = round((value - field->min) / field->step);
    /* By way of its text, so that 0.1 + 0.2 is the 0.3 that a file would give. */
    g_autofree char *text = hd_field_write(field, field->min + CLAMP(steps, 0, last) * field->step);
    return hd_field_parse(field, text, &value, NULL) ? value : HD_UNSET;
}

static void tidy_values(const HdFields *fields, double *values, guint room)
{
    for (guint i = 0; i < room; i++)
        values[i] = fields && i < fields->n ? hd_tidy_value(fields->at[i], values[i]) : HD_UNSET;
}

static void tidy_items(const HdGrimoire *grimoire, GArray *items, HdOwner owner)
{
    for (guint i = items->len; i-- > 0;) {
        HdItem *item = &g_array_index(items, HdItem, i);
        if (!g_ptr_array_find(grimoire->rulebook->lists, item->list, NULL) ||
            !hd_list_is_kept_by(item->list, owner)) {
            g_array_remove_index(items, i);
            continue;
        }
        tidy_line(&item->name);
        if (!item->list->weave_cost)
            replace(&item->weave, NULL);
        tidy_reference(grimoire, HD_WEAVES, &item->weave);
        tidy_values(&item->list->fields, item->values, HD_MAX_SMALL_FIELDS);
    }
}

static void tidy_threads(const HdRulebook *rulebook, HdWeave *weave)
{
    for (guint i = weave->threads->len; i-- > 0;) {
        HdThread *thread = &g_array_index(weave->threads, HdThread, i);
        if (thread->element >= rulebook->elements->n_options ||
            hd_weave_find_thread(weave, thread->element) != (int)i) {
            g_array_remove_index(weave->threads, i);
            continue;
        }
        tidy_values(&rulebook->fields[HD_OWNER_THREAD], thread->values, HD_MAX_SMALL_FIELDS);
        tidy_line(&thread->sense);
        tidy_text(&thread->when);
        tidy_text(&thread->then);
    }
}

static void tidy_details(GArray *details)
{
    for (guint i = details->len; i-- > 0;) {
        HdWeaveDetail *detail = &g_array_index(details, HdWeaveDetail, i);
        tidy_line(&detail->label);
        tidy_text(&detail->text);
        if (!detail->label && !detail->text)
            g_array_remove_index(details, i);
        else if (!detail->label)
            detail->label = g_strdup(_("Detail"));
    }
}

void hd_tidy_weave(const HdGrimoire *grimoire, HdWeave *weave)
{
    tidy_name(&grimoire->record_lists[HD_WEAVES], weave->id, &weave->name, _("Unnamed Weave"));
    tidy_reference(grimoire, HD_SCENES, &weave->scene);
    tidy_line(&weave->shape);
    tidy_text(&weave->outline);
    tidy_formatted_text(&weave->description);
    tidy_formatted_text(&weave->secret);
    tidy_details(weave->details);
    tidy_names(&weave->tags, NULL);
    tidy_values(&grimoire->rulebook->fields[HD_OWNER_WEAVE], weave->values, HD_MAX_FIELDS);
    tidy_threads(grimoire->rulebook, weave);
    tidy_items(grimoire, weave->items, HD_OWNER_WEAVE);
}

static gboolean is_no_weave(gpointer name, gpointer value, gpointer grimoire)
{
    return !hd_grimoire_find_weave(grimoire, name);
}

void hd_tidy_caster(const HdGrimoire *grimoire, HdCaster *caster)
{
    const HdRulebook *rulebook = grimoire->rulebook;
    tidy_name(&grimoire->record_lists[HD_CASTERS], caster->id, &caster->name, _("Unnamed Caster"));
    tidy_formatted_text(&caster->description);
    g_hash_table_foreach_remove(caster->knows, is_no_weave, (gpointer)grimoire);
    tidy_values(&rulebook->fields[HD_OWNER_CASTER], caster->values, HD_MAX_FIELDS);
    const HdFields *scene_fields = &rulebook->fields[HD_OWNER_SCENE];
    for (guint i = 0; i < HD_MAX_FIELDS; i++)
        caster->condition[i] = i < scene_fields->n && scene_fields->at[i]->condition
                                   ? hd_tidy_value(scene_fields->at[i], caster->condition[i])
                                   : HD_UNSET;
    tidy_items(grimoire, caster->items, HD_OWNER_CASTER);
    for (guint i = 0; i < HD_MAX_ELEMENTS; i++)
        tidy_values(i < rulebook->elements->n_options ? &rulebook->fields[HD_OWNER_ELEMENT] : NULL,
                    caster->elements[i], HD_MAX_SMALL_FIELDS);
}

static void tidy_allies(const HdGrimoire *grimoire, GArray *allies)
{
    guint room = grimoire->rulebook->allies_label ? HD_MAX_CIRCLE - 1 : 0;
    for (guint i = 0; i < allies->len;) {
        HdAlly *ally = &g_array_index(allies, HdAlly, i);
        ally->count = MIN(ally->count, room);
        if (ally->count > 0 && tidy_reference(grimoire, HD_CASTERS, &ally->caster)) {
            room -= ally->count;
            i++;
        } else {
            g_array_remove_index(allies, i);
        }
    }
}

void hd_tidy_scene(const HdGrimoire *grimoire, HdScene *scene)
{
    const HdFields *fields = &grimoire->rulebook->fields[HD_OWNER_SCENE];
    tidy_name(&grimoire->record_lists[HD_SCENES], scene->id, &scene->name, NULL);
    tidy_reference(grimoire, HD_CASTERS, &scene->caster);
    tidy_values(fields, scene->values, HD_MAX_FIELDS);
    for (guint i = 0; i < HD_MAX_FIELDS; i++) {
        if (i >= fields->n || fields->at[i]->kind != HD_KIND_PERSON)
            replace(&scene->people[i], NULL);
        tidy_reference(grimoire, HD_CASTERS, &scene->people[i]);
    }
    tidy_allies(grimoire, scene->allies);
    tidy_items(grimoire, scene->items, HD_OWNER_SCENE);
}

static gboolean is_no_option(gpointer name, gpointer value, gpointer data)
{
    const HdSetOption *option = hd_set_option_find(name);
    return !option || !value || hd_set_option_parse(option, value) < 0;
}

void hd_tidy_handout_set(const HdGrimoire *grimoire, HdHandoutSet *set)
{
    tidy_name(&grimoire->record_lists[HD_HANDOUT_SETS], set->id, &set->name, _("Unnamed Handout"));
    tidy_reference(grimoire, HD_CASTERS, &set->caster);
    tidy_names(&set->weaves, &grimoire->record_lists[HD_WEAVES]);
    g_hash_table_foreach_remove(set->options, is_no_option, NULL);
}

void hd_tidy_sequence(const HdGrimoire *grimoire, HdSequence *sequence)
{
    tidy_name(&grimoire->record_lists[HD_SEQUENCES], sequence->id, &sequence->name, _("Unnamed Sequence"));
    for (guint i = sequence->steps->len; i-- > 0;)
        if (!tidy_reference(grimoire, HD_WEAVES, &g_array_index(sequence->steps, HdSequenceStep, i).weave))
            g_array_remove_index(sequence->steps, i);
    g_array_set_size(sequence->steps, MIN(sequence->steps->len, HD_MAX_SEQUENCE));
}
