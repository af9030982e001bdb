/* Telling, as a grimoire is read, what its rulebook cannot make sense of. */
#include <glib/gi18n-lib.h>

#include "defaults.h"
#include "source-element.h"

static HdMisfit *found(HdSource *source, const xmlNode *node, HdMisfit like)
{
    like.element = (char *)node->name;
    like.line = hd_xml_line(node);
    HdMisfit *misfit = hd_misfit_new(like);
    g_ptr_array_add(source->misfits, misfit);
    return misfit;
}

static const HdField *near_field(const HdFields *fields, const char *name)
{
    const char *ids[HD_MAX_FIELDS + 1] = {NULL};
    for (guint i = 0; i < fields->n; i++)
        ids[i] = fields->at[i]->id;
    const char *near = hd_near(name, ids);
    return near ? hd_fields_find(fields, near) : NULL;
}

static gboolean sets(const xmlNode *node, const HdFields *fields, const HdField *field)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (!attribute->ns && hd_fields_find(fields, (const char *)attribute->name) == field)
            return TRUE;
    return FALSE;
}

HdMisfit *hd_source_misfit_value(HdSource *source, const xmlAttr *attribute, const HdField *field,
                                 const GError *cause)
{
    return found(source, attribute->parent,
                 (HdMisfit){HD_MISFIT_VALUE, .name = (char *)attribute->name,
                            .value = (char *)hd_xml_value(attribute), field,
                            .message = g_strdup(cause->message)});
}

HdMisfit *hd_source_misfit_attribute(HdSource *source, const xmlAttr *attribute, const HdFields *fields)
{
    const xmlNode *node = attribute->parent;
    const char *name = (const char *)attribute->name;
    HdMisfit like = {HD_MISFIT_FIELD, .name = (char *)name, .value = (char *)hd_xml_value(attribute),
                     .fields = fields};
    const HdField *near = fields ? near_field(fields, name) : NULL;
    if (fields && hd_fields_find(fields, name)) {
        like.message = g_strdup_printf(_("%s is given twice; keep one"), hd_fields_find(fields, name)->id);
    } else if (near && !sets(node, fields, near)) {
        like.field = near;
        like.message =
            g_strdup_printf(_("<%s> has no field “%s”; did you mean “%s”?"), node->name, name, near->id);
    } else if (fields && hd_defaults_had(source->defaults, (const char *)node->name, name)) {
        like.message = g_strdup_printf(_("<%s> no longer has the field “%s”"), node->name, name);
    }
    return like.message ? found(source, node, like) : NULL;
}

static HdMisfit *misfit_unless_allowed(HdSource *source, const xmlNode *node, HdMisfit like,
                                       const HdField *field)
{
    g_autoptr(GError) cause = NULL;
    double value = 0;
    if (!like.value || hd_field_parse(field, like.value, &value, &cause))
        return NULL;
    like.message = g_strdup(cause->message);
    return found(source, node, like);
}

/* One that names none is a plain mistake, and is left for the reader to refuse. */
static HdMisfit *misfit_element(HdSource *source, const xmlNode *node, const char *attribute)
{
    const char *id = hd_xml_get(node, attribute);
    const HdChoices *elements = source->grimoire->rulebook->elements;
    if (!id || !id[strspn(id, " ")] || hd_choices_find(elements, id))
        return NULL;
    return misfit_unless_allowed(
        source, node, (HdMisfit){HD_MISFIT_ELEMENT, .name = (char *)attribute, .value = (char *)id},
        &(HdField){.id = attribute, .kind = HD_KIND_CHOICE, .choices = elements});
}

HdMisfit *hd_source_misfit_child(HdSource *source, const xmlNode *node)
{
    if (node->ns && node->ns->prefix)
        return NULL;
    if (hd_xml_is(node, "thread") && hd_xml_is(node->parent, "weave"))
        return misfit_element(source, node, "element");
    if (hd_xml_is(node, "element") && hd_xml_is(node->parent, "caster"))
        return misfit_element(source, node, "id");
    const char *id =
        hd_xml_is(node, "house-rule") && hd_xml_is(node->parent, "grimoire") ? hd_xml_get(node, "id") : NULL;
    const HdField *rule = id ? hd_fields_find(&source->grimoire->rulebook->fields[HD_OWNER_HOUSE], id) : NULL;
    HdMisfit like = {HD_MISFIT_HOUSE_RULE, .name = (char *)id, .field = rule};
    like.value = rule ? (char *)hd_xml_get(node, "value") : NULL;
    return misfit_unless_allowed(source, node, like, rule);
}

HdMisfit *hd_source_misfit_item(HdSource *source, const xmlNode *node)
{
    static const char *const formats[] = {"caster", "element", "weave", "thread", "scene", NULL};
    const char *name = (const char *)node->name;
    if (g_strv_contains(formats, name) || hd_xml_is(node->parent, "grimoire") ||
        !hd_defaults_had(source->defaults, name, NULL))
        return NULL;
    return found(source, node,
                 (HdMisfit){HD_MISFIT_ITEM, .message = g_strdup_printf(_("<%s> can no longer hold a <%s>"),
                                                                       node->parent->name, name)});
}
