#include "mending.h"

#include <glib/gi18n-lib.h>

#include "reader.h"
#include "writer.h"
#include "xml.h"

enum { MOST_NAMED = 3 };

/* What makes two misfits one question. */
static char *key_of(HdMisfitKind kind, const char *element, const char *name, const char *value)
{
    if (kind == HD_MISFIT_ELEMENT)
        return g_strdup_printf("%u %s", kind, value);
    if (kind == HD_MISFIT_ITEM)
        return g_strdup_printf("%u %s", kind, element);
    return g_strdup_printf("%u %s %s %s", kind, element, name, kind == HD_MISFIT_FIELD ? "" : value);
}

static char *key_of_misfit(const HdMisfit *misfit)
{
    return key_of(misfit->kind, misfit->element, misfit->name, misfit->value);
}

/* Remedies */

static void remedy_clear(gpointer data)
{
    HdRemedy *remedy = data;
    g_free(remedy->label);
    g_free(remedy->to);
}

/* Takes both strings. */
static void offer(HdMend *mend, char *label, char *to, gboolean plainly_meant)
{
    if (plainly_meant)
        mend->chosen = (int)mend->remedies->len;
    g_array_append_vals(mend->remedies, &(HdRemedy){label, to}, 1);
}

/* Each option, after `others`. */
static void offer_options(HdMend *mend, const HdChoices *choices, const char *word, const char *others)
{
    g_autofree const char **ids = g_new0(const char *, choices->n_options + 1);
    for (guint i = 0; i < choices->n_options; i++)
        ids[i] = choices->options[i].id;
    const char *near = hd_near(word, ids);
    mend->title = g_strdup_printf(_("“%s” is now…"), word);
    for (guint i = 0; i < choices->n_options; i++)
        offer(mend, g_strdup(hd_tr(choices->options[i].label)), g_strconcat(others, ids[i], NULL),
              ids[i] == near);
}

static void offer_members(HdMend *mend, const HdField *field, const char *value)
{
    g_auto(GStrv) words = g_strsplit_set(value, " ,", -1);
    g_autoptr(GString) others = g_string_new(NULL);
    const char *lost = NULL;
    for (char **word = words; *word; word++) {
        if (!lost && **word && !hd_choices_find(field->choices, *word))
            lost = *word;
        else if (**word)
            g_string_append_printf(others, "%s ", *word);
    }
    offer_options(mend, field->choices, lost ? lost : value, others->str);
    offer(mend, g_strdup(_("Remove it")), g_strdup(others->str), FALSE);
}

static void offer_number(HdMend *mend, const HdField *field, const char *label, double value)
{
    double highest = field->min + floor((field->max - field->min) / field->step + 1e-9) * field->step;
    double nearest =
        CLAMP(field->min + round((value - field->min) / field->step) * field->step, field->min, highest);
    g_autofree char *typed = hd_field_show(field, value);
    g_autofree char *allowed = hd_field_show(field, nearest);
    mend->title = value > highest      ? g_strdup_printf(_("%s %s is above %s"), label, typed, allowed)
                  : value < field->min ? g_strdup_printf(_("%s %s is below %s"), label, typed, allowed)
                                       : g_strdup_printf(_("%s cannot be %s"), label, typed);
    offer(mend, g_strdup_printf(nearest < value ? _("Lower it to %s") : _("Raise it to %s"), allowed),
          hd_field_write(field, nearest), TRUE);
}

static void offer_values(HdMend *mend, const HdField *field, const char *value)
{
    g_autofree char *label = field->table
                                 ? g_strdup_printf("%s: %s", hd_tr(field->group), hd_tr(field->label))
                                 : g_strdup(hd_tr(field->label));
    char *end = NULL;
    double number = g_ascii_strtod(value, &end);
    if (field->kind == HD_KIND_SET) {
        offer_members(mend, field, value);
        return;
    }
    if (field->kind == HD_KIND_CHOICE) {
        offer_options(mend, field->choices, value, "");
    } else if (field->kind == HD_KIND_NUMBER && end > value && !*end && isfinite(number)) {
        offer_number(mend, field, label, number);
    } else {
        mend->title = g_strdup_printf(_("%s cannot be “%s”"), label, value);
        for (guint flag = 0; field->kind == HD_KIND_FLAG && flag < 2; flag++)
            offer(mend, hd_field_show(field, flag), hd_field_write(field, flag), FALSE);
    }
    offer(mend, g_strdup(_("Use the default")), NULL, FALSE);
}

static void offer_casters(HdMend *mend, const HdGrimoire *grimoire, const char *value)
{
    mend->title = g_strdup_printf(_("“%s” is now…"), value);
    for (guint i = 0; i < hd_grimoire_n_casters(grimoire); i++) {
        const char *name = hd_grimoire_caster(grimoire, i)->name;
        offer(mend, g_strdup(name), g_strdup(name), FALSE);
    }
    offer(mend, g_strdup(_("Remove it")), NULL, FALSE);
}

static void offer_remedies(HdMend *mend, const HdGrimoire *grimoire)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    const HdMisfit *misfit = mend->misfit;
    if (misfit->kind == HD_MISFIT_VALUE && misfit->field->kind == HD_KIND_PERSON) {
        offer_casters(mend, grimoire, misfit->value);
        return;
    }
    if (misfit->kind == HD_MISFIT_VALUE || misfit->kind == HD_MISFIT_HOUSE_RULE) {
        offer_values(mend, misfit->field, misfit->value);
        return;
    }
    if (misfit->kind == HD_MISFIT_ELEMENT) {
        offer_options(mend, rulebook->elements, misfit->value, "");
    } else if (misfit->kind == HD_MISFIT_FIELD) {
        mend->title = g_strdup_printf(_("The field “%s” is now…"), misfit->name);
        for (guint i = 0; i < misfit->fields->n; i++) {
            const HdField *field = misfit->fields->at[i];
            if (field->kind != HD_KIND_PERSON || field == misfit->field)
                offer(mend, g_strdup(hd_tr(field->label)), g_strdup(field->id), field == misfit->field);
        }
    } else {
        mend->title = g_strdup_printf(_("“%s” is now…"), misfit->element);
        for (guint i = 0; i < rulebook->lists->len; i++) {
            const HdList *list = rulebook->lists->pdata[i];
            offer(mend, g_strdup(hd_tr(list->item_label)), g_strdup(list->item), FALSE);
        }
    }
    offer(mend, g_strdup(_("Remove it")), NULL, FALSE);
}

/* Gathering */

typedef struct {
    HdMend mend;
    guint n_records, last_record;
    GString *names;
} Gathered;

static void gathered_free(gpointer data)
{
    Gathered *gathered = data;
    hd_misfit_unref(gathered->mend.misfit);
    g_free(gathered->mend.title);
    g_free(gathered->mend.records);
    g_array_unref(gathered->mend.remedies);
    g_string_free(gathered->names, TRUE);
    g_free(gathered);
}

static Gathered *gathered_new(const HdMisfit *misfit, const HdGrimoire *grimoire)
{
    Gathered *gathered = g_new0(Gathered, 1);
    gathered->names = g_string_new(NULL);
    gathered->mend = (HdMend){hd_misfit_ref((HdMisfit *)misfit),
                              .remedies = g_array_new(FALSE, FALSE, sizeof(HdRemedy)), .chosen = -1};
    g_array_set_clear_func(gathered->mend.remedies, remedy_clear);
    offer_remedies(&gathered->mend, grimoire);
    return gathered;
}

static void count_record(Gathered *gathered, const HdMisfitPlace *place)
{
    if (gathered->n_records > 0 && gathered->last_record == place->record)
        return;
    gathered->last_record = place->record;
    if (++gathered->n_records <= MOST_NAMED)
        g_string_append_printf(gathered->names, "%s%s", gathered->names->len ? ", " : "",
                               place->name     ? place->name
                               : place->record ? _("Scene")
                                               : _("House Rules"));
}

GPtrArray *hd_mends_new(const HdGrimoire *grimoire)
{
    GPtrArray *mends = g_ptr_array_new_with_free_func(gathered_free);
    g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) places = hd_grimoire_misfits(grimoire);
    for (guint i = 0; i < places->len; i++) {
        const HdMisfitPlace *place = &g_array_index(places, HdMisfitPlace, i);
        g_autofree char *key = key_of_misfit(place->misfit);
        Gathered *gathered = g_hash_table_lookup(by_key, key);
        if (!gathered) {
            gathered = gathered_new(place->misfit, grimoire);
            g_ptr_array_add(mends, gathered);
            g_hash_table_insert(by_key, g_steal_pointer(&key), gathered);
        }
        count_record(gathered, place);
    }
    for (guint i = 0; i < mends->len; i++) {
        Gathered *gathered = mends->pdata[i];
        guint more = gathered->n_records - MIN(gathered->n_records, MOST_NAMED);
        gathered->mend.records = more ? g_strdup_printf(_("%s and %u more"), gathered->names->str, more)
                                      : g_strdup(gathered->names->str);
    }
    return mends;
}

guint hd_grimoire_count_unmended(const HdGrimoire *grimoire)
{
    g_autoptr(GArray) places = hd_grimoire_misfits(grimoire);
    const HdMisfitPlace *place = (const HdMisfitPlace *)(gpointer)places->data;
    guint n = 0;
    for (guint i = 0; i < places->len; i++)
        n += i == 0 || place[i].record != place[i - 1].record;
    return n;
}

/* Mending. What does not fit exists only as it was written, so it is the written grimoire that is mended. */

static const HdRemedy *remedy_for(GHashTable *remedies, HdMisfitKind kind, const xmlNode *node,
                                  const char *name, const char *value)
{
    g_autofree char *key = key_of(kind, (const char *)node->name, name, value);
    return g_hash_table_lookup(remedies, key);
}

static void mend_attributes(GHashTable *remedies, xmlNode *node)
{
    for (xmlAttr *attribute = node->properties, *next = NULL; attribute; attribute = next) {
        const char *name = (const char *)attribute->name;
        const HdRemedy *value = remedy_for(remedies, HD_MISFIT_VALUE, node, name, hd_xml_value(attribute));
        const HdRemedy *remedy = value ? value : remedy_for(remedies, HD_MISFIT_FIELD, node, name, NULL);
        next = attribute->next;
        if (!remedy || attribute->ns)
            continue;
        if (!remedy->to)
            xmlRemoveProp(attribute);
        else if (value)
            xmlSetProp(node, attribute->name, BAD_CAST remedy->to);
        else if (!hd_xml_get(node, remedy->to))
            xmlNodeSetName((xmlNode *)attribute, BAD_CAST remedy->to);
    }
}

static gboolean sibling_has(const xmlNode *node, const char *attribute, const char *value)
{
    for (xmlNode *other = xmlFirstElementChild(node->parent); other; other = xmlNextElementSibling(other))
        if (hd_xml_is(other, (const char *)node->name) && g_strcmp0(hd_xml_get(other, attribute), value) == 0)
            return TRUE;
    return FALSE;
}

/* An element that has left the rulebook may have taken the thread's meaning along. */
static void drop_lost_meaning(const HdRulebook *rulebook, xmlNode *thread)
{
    const HdFields *fields = &rulebook->fields[HD_OWNER_THREAD];
    const char *sense = hd_xml_get(thread, "meaning");
    for (guint i = 0; sense && i < fields->n; i++)
        if (hd_field_has_sense(fields->at[i], sense))
            return;
    xmlUnsetProp(thread, BAD_CAST "meaning");
}

/* FALSE if it is to go. */
static gboolean mend_element(GHashTable *remedies, const HdRulebook *rulebook, xmlNode *node)
{
    gboolean is_rule = hd_xml_is(node, "house-rule");
    const char *attribute = is_rule                      ? "value"
                            : hd_xml_is(node, "thread")  ? "element"
                            : hd_xml_is(node, "element") ? "id"
                                                         : NULL;
    const char *value = attribute ? hd_xml_get(node, attribute) : NULL;
    const char *id = hd_xml_get(node, "id");
    const HdRemedy *remedy = value ? remedy_for(remedies, is_rule ? HD_MISFIT_HOUSE_RULE : HD_MISFIT_ELEMENT,
                                                node, id ? id : "", value)
                                   : remedy_for(remedies, HD_MISFIT_ITEM, node, NULL, NULL);
    if (remedy && remedy->to && !value)
        xmlNodeSetName(node, BAD_CAST remedy->to);
    else if (remedy && remedy->to && (is_rule || !sibling_has(node, attribute, remedy->to)))
        xmlSetProp(node, BAD_CAST attribute, BAD_CAST remedy->to);
    if (remedy && hd_xml_is(node, "thread"))
        drop_lost_meaning(rulebook, node);
    return !remedy || remedy->to;
}

static void remove_with_its_line(xmlNode *node)
{
    xmlNode *const going[] = {xmlIsBlankNode(node->prev) ? node->prev : NULL, node};
    for (guint i = 0; i < G_N_ELEMENTS(going); i++) {
        xmlUnlinkNode(going[i]);
        xmlFreeNode(going[i]);
    }
}

static void mend_children(GHashTable *remedies, const HdRulebook *rulebook, xmlNode *parent)
{
    for (xmlNode *node = xmlFirstElementChild(parent), *next = NULL; node; node = next) {
        next = xmlNextElementSibling(node);
        if (hd_xml_is(node, "defaults"))
            continue;
        if (mend_element(remedies, rulebook, node)) {
            mend_attributes(remedies, node);
            mend_children(remedies, rulebook, node);
        } else {
            remove_with_its_line(node);
        }
    }
}

HdGrimoire *hd_grimoire_mend(const HdGrimoire *grimoire, const GPtrArray *mends, GError **error)
{
    g_autoptr(GHashTable) remedies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < mends->len; i++) {
        const HdMend *mend = mends->pdata[i];
        if (mend->chosen >= 0)
            g_hash_table_insert(remedies, key_of_misfit(mend->misfit),
                                &g_array_index(mend->remedies, HdRemedy, mend->chosen));
    }
    g_autoptr(GBytes) written = hd_grimoire_write(grimoire);
    g_autoptr(xmlDoc) document = hd_xml_parse(written, _("Grimoire"), HD_MAX_GRIMOIRE_MIB, error);
    if (!document)
        return NULL;
    mend_children(remedies, hd_grimoire_rulebook(grimoire), xmlDocGetRootElement(document));
    xmlChar *text = NULL;
    int size = 0;
    xmlDocDumpMemoryEnc(document, &text, &size, "UTF-8");
    g_autoptr(GBytes) mended = g_bytes_new_with_free_func(text, (gsize)size, xmlFree, text);
    return hd_grimoire_parse_unmended(mended, _("Grimoire"), hd_grimoire_rulebook(grimoire), NULL, error);
}
