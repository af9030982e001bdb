#include "defaults.h"

#include "grimoire-private.h"
#include "misfit.h"

/* In place of the default of a field that a formula gives, or that has gone. */
#define NO_DEFAULT "*"

/* An element of a grimoire that has fields. */
typedef struct {
    const char *element;
    const HdFields *fields;
} Holder;

typedef struct {
    Holder holder;
    const HdField *field;
    const char *value;
} Pin;

struct HdDefaults {
    const xmlNode *node;
    const HdChoices *elements;
    GArray *pins;
};

static GArray *holders_of(const HdRulebook *rulebook)
{
    static const char *const elements[HD_OWNER_ITEM] = {NULL,    "caster", "element",
                                                        "weave", "thread", "scene"};
    GArray *holders = g_array_new(FALSE, FALSE, sizeof(Holder));
    for (guint owner = HD_OWNER_CASTER; owner < HD_OWNER_ITEM; owner++)
        g_array_append_vals(holders, &(Holder){elements[owner], &rulebook->fields[owner]}, 1);
    for (guint i = 0; i < rulebook->lists->len; i++) {
        const HdList *list = rulebook->lists->pdata[i];
        g_array_append_vals(holders, &(Holder){list->item, &list->fields}, 1);
    }
    return holders;
}

static const xmlNode *child_called(const xmlNode *parent, const char *name)
{
    xmlNode *child = xmlFirstElementChild((xmlNode *)parent);
    while (child && !hd_xml_is(child, name))
        child = xmlNextElementSibling(child);
    return child;
}

HdDefaults *hd_defaults_read(const xmlNode *node, const HdRulebook *rulebook)
{
    HdDefaults *defaults = g_new(HdDefaults, 1);
    *defaults = (HdDefaults){node, rulebook->elements, g_array_new(FALSE, FALSE, sizeof(Pin))};
    g_autoptr(GArray) holders = holders_of(rulebook);
    for (guint i = 0; i < holders->len; i++) {
        Holder holder = g_array_index(holders, Holder, i);
        const xmlNode *old = child_called(node, holder.element);
        for (const xmlAttr *attribute = old ? old->properties : NULL; attribute;
             attribute = attribute->next) {
            Pin pin = {holder, hd_fields_find(holder.fields, (const char *)attribute->name),
                       hd_xml_value(attribute)};
            double value = 0;
            if (pin.field && pin.field->kind != HD_KIND_PERSON && !g_str_equal(pin.value, NO_DEFAULT) &&
                !(hd_field_parse(pin.field, pin.value, &value, NULL) && value == pin.field->fallback))
                g_array_append_val(defaults->pins, pin);
        }
    }
    return defaults;
}

void hd_defaults_free(HdDefaults *defaults)
{
    g_array_unref(defaults->pins);
    g_free(defaults);
}

static gboolean has_pins(const HdDefaults *defaults, const char *element)
{
    for (guint i = 0; defaults && i < defaults->pins->len; i++)
        if (g_str_equal(g_array_index(defaults->pins, Pin, i).holder.element, element))
            return TRUE;
    return FALSE;
}

gboolean hd_defaults_moved(const HdDefaults *defaults, const char *element)
{
    return has_pins(defaults, element) || (g_str_equal(element, "caster") && has_pins(defaults, "element"));
}

static void pin_in(const Pin *pin, xmlNode *node)
{
    if (!hd_xml_is(node, pin->holder.element))
        return;
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (!attribute->ns && hd_fields_find(pin->holder.fields, (const char *)attribute->name) == pin->field)
            return;
    xmlSetProp(node, BAD_CAST pin->field->id, BAD_CAST pin->value);
}

/* A caster has values for every element, though the file lists only those that were typed. */
static void add_missing_elements(const HdChoices *elements, xmlNode *caster)
{
    guint32 listed = 0;
    for (xmlNode *child = xmlFirstElementChild(caster); child; child = xmlNextElementSibling(child)) {
        const char *id = hd_xml_is(child, "element") ? hd_xml_get(child, "id") : NULL;
        double set = 0;
        if (id &&
            hd_field_parse(&(HdField){.id = "id", .kind = HD_KIND_SET, .choices = elements}, id, &set, NULL))
            listed |= (guint32)set;
    }
    for (guint i = 0; i < elements->n_options; i++)
        if (!(listed >> i & 1))
            xmlSetProp(xmlNewChild(caster, NULL, BAD_CAST "element", NULL), BAD_CAST "id",
                       BAD_CAST elements->options[i].id);
}

void hd_defaults_pin(const HdDefaults *defaults, xmlNode *record)
{
    if (hd_xml_is(record, "caster") && has_pins(defaults, "element"))
        add_missing_elements(defaults->elements, record);
    for (guint i = 0; defaults && i < defaults->pins->len; i++)
        for (xmlNode *node = record; node; node = hd_xml_next(node, record))
            pin_in(&g_array_index(defaults->pins, Pin, i), node);
}

gboolean hd_defaults_had(const HdDefaults *defaults, const char *element, const char *attribute)
{
    const xmlNode *old = defaults ? child_called(defaults->node, element) : NULL;
    return old && (!attribute || hd_xml_get(old, attribute));
}

/* Writing */

static char *default_of(const HdField *field)
{
    return isnan(field->fallback) || field->kind == HD_KIND_PERSON ? g_strdup(NO_DEFAULT)
                                                                   : hd_field_write(field, field->fallback);
}

/* What has gone is remembered for as long as a record needs mending of it. */
static void fill_holder(HdOutgoing *outgoing, gconstpointer data, guint position)
{
    g_autoptr(GArray) holders = holders_of(outgoing->rulebook);
    Holder holder = g_array_index(holders, Holder, position);
    for (guint i = 0; i < holder.fields->n; i++) {
        g_autofree char *value = default_of(holder.fields->at[i]);
        hd_outgoing_set(outgoing, holder.fields->at[i]->id, value);
    }
    g_autoptr(GArray) misfits = hd_grimoire_misfits(data);
    g_autoptr(GHashTable) gone = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < misfits->len; i++) {
        const HdMisfit *misfit = g_array_index(misfits, HdMisfitPlace, i).misfit;
        if (misfit->kind == HD_MISFIT_FIELD && !misfit->field &&
            g_str_equal(misfit->element, holder.element) && !hd_fields_find(holder.fields, misfit->name) &&
            g_hash_table_add(gone, misfit->name))
            hd_outgoing_set(outgoing, misfit->name, NO_DEFAULT);
    }
}

static void fill_nothing(HdOutgoing *outgoing, gconstpointer data, guint number)
{
}

static void fill_defaults(HdOutgoing *outgoing, gconstpointer grimoire, guint number)
{
    g_autoptr(GArray) holders = holders_of(outgoing->rulebook);
    for (guint i = 0; i < holders->len; i++) {
        Holder holder = g_array_index(holders, Holder, i);
        gboolean is_list = i >= HD_OWNER_ITEM - HD_OWNER_CASTER;
        if (holder.fields->n > 0 || is_list || ((const HdGrimoire *)grimoire)->had_misfits)
            hd_outgoing_add(outgoing,
                            (HdOutgoingChild){holder.element, i, .fill = fill_holder, .data = grimoire});
    }
    g_autoptr(GArray) misfits = hd_grimoire_misfits(grimoire);
    g_autoptr(GHashTable) gone = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < misfits->len; i++) {
        const HdMisfit *misfit = g_array_index(misfits, HdMisfitPlace, i).misfit;
        if (misfit->kind == HD_MISFIT_ITEM && g_hash_table_add(gone, misfit->element))
            hd_outgoing_add(outgoing, (HdOutgoingChild){misfit->element, .fill = fill_nothing});
    }
}

void hd_defaults_write(HdOutgoing *root, const HdGrimoire *grimoire)
{
    hd_outgoing_add(root, (HdOutgoingChild){"defaults", .fill = fill_defaults, .data = grimoire});
}

static char *describe(const HdRulebook *rulebook)
{
    GString *text = g_string_new(NULL);
    g_autoptr(GArray) holders = holders_of(rulebook);
    for (guint i = 0; i < holders->len; i++) {
        Holder holder = g_array_index(holders, Holder, i);
        for (guint j = 0; j < holder.fields->n; j++) {
            g_autofree char *value = default_of(holder.fields->at[j]);
            g_string_append_printf(text, "%s.%s=%s\n", holder.element, holder.fields->at[j]->id, value);
        }
    }
    return g_string_free(text, FALSE);
}

gboolean hd_defaults_differ(const HdRulebook *a, const HdRulebook *b)
{
    g_autofree char *first = describe(a);
    g_autofree char *second = describe(b);
    return !g_str_equal(first, second);
}
