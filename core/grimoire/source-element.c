#include "source-element.h"

#include <glib/gi18n-lib.h>

#include "user-text.h"

HdElement hd_element_open(HdSource *source, xmlNode *node)
{
    return (HdElement){source, node, source->attributes->len, source->children->len, source->known->len};
}

static HdKept *take_kept(HdElement *element)
{
    HdSource *source = element->source;
    guint n_attributes = source->attributes->len - element->attributes;
    guint n_children = source->children->len - element->children;
    HdKept *kept = hd_kept_new(
        n_attributes ? &g_array_index(source->attributes, HdKeptAttribute, element->attributes) : NULL,
        n_attributes, n_children ? &g_array_index(source->children, HdKeptChild, element->children) : NULL,
        n_children);
    g_array_set_size(source->attributes, element->attributes);
    g_array_set_size(source->children, element->children);
    g_ptr_array_set_size(source->known, (int)element->known);
    return kept;
}

static gboolean knows(const HdElement *element, const char *name)
{
    const GPtrArray *known = element->source->known;
    for (guint i = element->known; i < known->len; i++)
        if (strcmp(known->pdata[i], name) == 0)
            return TRUE;
    return FALSE;
}

static void learn(HdElement *element, const char *name)
{
    GPtrArray *known = element->source->known;
    for (guint i = element->known; i < known->len; i++)
        if (known->pdata[i] == name)
            return;
    g_ptr_array_add(known, (gpointer)name);
}

static const char *nearest_known(const HdElement *element, const char *word)
{
    g_autoptr(GPtrArray) names = g_ptr_array_copy(element->source->known, NULL, NULL);
    g_ptr_array_remove_range(names, 0, element->known);
    for (guint i = 0; element->fields && i < element->fields->n; i++)
        g_ptr_array_add(names, (gpointer)element->fields->at[i]->id);
    g_ptr_array_add(names, NULL);
    return hd_near(word, (const char *const *)names->pdata);
}

char *hd_element_name(HdElement *element, const char *attribute)
{
    learn(element, attribute);
    return hd_source_name(element->source, element->node, hd_xml_get(element->node, attribute));
}

char *hd_element_required(HdElement *element, const char *attribute)
{
    char *text = hd_element_name(element, attribute);
    if (!text)
        hd_source_fail(element->source, element->node, HD_ERROR_INVALID, _("<%s> needs %s=\"…\""),
                       element->node->name, attribute);
    return text;
}

char *hd_element_reference(HdElement *element, const char *attribute, HdRecordListKind kind)
{
    char *name = hd_element_name(element, attribute);
    hd_source_refer(element->source, element->node, name, kind);
    return name;
}

guint hd_element_word(HdElement *element, const char *attribute, const char *const *words)
{
    g_autofree char *word = hd_element_name(element, attribute);
    for (guint i = 0; words[i]; i++)
        if (!word || hd_is_same_id(word, words[i]))
            return i;
    g_autofree char *all = g_strjoinv(", ", (char **)words);
    hd_source_fail(element->source, element->node, HD_ERROR_INVALID, _("%s is “%s”, but must be one of %s"),
                   attribute, word, all);
    return 0;
}

char *hd_element_loose_word(HdElement *element, const char *attribute, const char *const *words)
{
    g_autofree char *word = hd_element_name(element, attribute);
    for (guint i = 0; word && words[i]; i++)
        if (hd_is_same_id(word, words[i]))
            return g_strdup(words[i]);
    long line = hd_xml_line(element->node);
    const char *near = word && element->source->room ? hd_near(word, words) : NULL;
    if (word && !near)
        hd_source_warn(element->source, line, _("there is no %s “%s”, so it is kept but unused"), attribute,
                       word);
    else if (word)
        hd_source_warn(element->source, line,
                       _("there is no %s “%s”, so it is kept but unused; the nearest is “%s”"), attribute,
                       word, near);
    return g_steal_pointer(&word);
}

static double parse_value(HdElement *element, const HdField *field, const char *text)
{
    double value = HD_UNSET;
    g_autoptr(GError) error = NULL;
    if (text && !hd_field_parse(field, text, &value, &error))
        hd_source_fail(element->source, element->node, HD_ERROR_INVALID, "%s", error->message);
    return value;
}

double hd_element_value(HdElement *element, const char *attribute, const HdField *field)
{
    learn(element, attribute);
    return parse_value(element, field, hd_xml_get(element->node, attribute));
}

static const HdField *field_of(const HdElement *element, const xmlAttr *attribute)
{
    return element->fields && !attribute->ns ? hd_fields_find(element->fields, (const char *)attribute->name)
                                             : NULL;
}

/* "none" is nobody, as it is nothing in a choice, unless a caster has that name. Any other stranger needs
 * mending, as the field may have held something else when it was saved. */
static char *read_person(HdSource *source, xmlAttr *attribute, const HdField *field)
{
    g_autofree char *name = hd_source_name(source, attribute->parent, hd_xml_value(attribute));
    if (!name || g_hash_table_contains(source->names[HD_CASTERS], name))
        return g_steal_pointer(&name);
    if (!g_str_equal(name, "none")) {
        g_autofree char *message = hd_source_say_unknown(source, name, HD_CASTERS);
        g_autoptr(GError) cause = g_error_new_literal(HD_ERROR, HD_ERROR_INVALID, message);
        attribute->psvi = hd_source_misfit_value(source, attribute, field, cause);
    }
    return NULL;
}

/* One that is not allowed leaves the field unset, and its misfit in `psvi` for when the attributes close. */
static double read_field(HdSource *source, xmlAttr *attribute, const HdField *field)
{
    double value = HD_UNSET;
    g_autoptr(GError) error = NULL;
    if (!hd_field_parse(field, hd_xml_value(attribute), &value, &error))
        attribute->psvi = hd_source_misfit_value(source, attribute, field, error);
    return error ? HD_UNSET : value;
}

void hd_element_fields(HdElement *element, const HdFields *fields, guint index, double *values, char **people)
{
    HdSource *source = element->source;
    element->fields = fields;
    guint64 seen = 0;
    for (xmlAttr *attribute = element->node->properties; attribute && !source->error;
         attribute = attribute->next) {
        const HdField *field = field_of(element, attribute);
        if (!field)
            continue;
        if (seen >> field->slot & 1) {
            attribute->psvi = hd_source_misfit_attribute(source, attribute, fields);
        } else if (field->kind != HD_KIND_PERSON) {
            values[field->slot] = read_field(source, attribute, field);
        } else if (people) {
            people[field->slot] = read_person(source, attribute, field);
        }
        seen |= G_GUINT64_CONSTANT(1) << field->slot;

        if ((field->computed_min || field->computed_max) && values[field->slot] != field->fallback &&
            !attribute->psvi) {
            HdBounded bounded = {hd_xml_line(element->node), source->record.kind, source->record.id,
                                 .ref = {field, index}, values[field->slot]};
            g_array_append_val(source->bounded, bounded);
        }
    }
}

/* Takes `name`. */
static void keep_attribute(HdElement *element, char *name, const char *value)
{
    g_array_append_vals(element->source->attributes, &(HdKeptAttribute){NULL, name, g_strdup(value)}, 1);
}

/* `attribute` is interned. */
static void keep_place(HdElement *element, const char *attribute)
{
    g_array_append_vals(element->source->attributes, &(HdKeptAttribute){attribute}, 1);
}

static void keep_namespace(HdElement *element, GHashTable **declared, const xmlNs *space)
{
    if (!*declared)
        *declared = g_hash_table_new(NULL, NULL);
    if (g_hash_table_add(*declared, (gpointer)space) && !xmlStrEqual(space->href, XML_XML_NAMESPACE))
        keep_attribute(element, g_strjoin(":", "xmlns", space->prefix, NULL),
                       space->href ? (char *)space->href : "");
}

/* The element of text that an attribute was meant to be, or NULL. */
static const char *mistaken_text(const xmlNode *node, const char *attribute)
{
    static const char *const texts[][2] = {{"weave", "description"}, {"weave", "secret"},
                                           {"weave", "tag"},         {"caster", "description"},
                                           {"thread", "when"},       {"thread", "then"}};
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
        if (hd_xml_is(node, texts[i][0]) && g_str_has_prefix(attribute, texts[i][1]))
            return texts[i][1];
    return NULL;
}

static void warn_of_attribute(HdElement *element, const xmlAttr *attribute)
{
    if (!hd_source_has_room_to_warn(element->source))
        return;
    const char *name = (const char *)attribute->name;
    const char *nearest = nearest_known(element, name);
    const char *text = mistaken_text(element->node, name);
    long line = hd_xml_line(element->node);
    if (text)
        hd_source_warn(element->source, line,
                       _("<%s> has no attribute “%s”, so it is kept but unused; write <%s>…</%s> inside it"),
                       element->node->name, name, text, text);
    else if (nearest)
        hd_source_warn(element->source, line,
                       _("<%s> has no attribute “%s”, so it is kept but unused; the nearest is “%s”"),
                       element->node->name, name, nearest);
    else
        hd_source_warn(element->source, line, _("<%s> has no attribute “%s”, so it is kept but unused"),
                       element->node->name, name);
}

/* A prefix is declared again where it is used, so that a record can move to another file. */
static void close_attributes(HdElement *element)
{
    g_autoptr(GHashTable) declared = NULL;
    for (const xmlNs *space = element->node->nsDef; space; space = space->next)
        keep_namespace(element, &declared, space);
    for (const xmlAttr *attribute = element->node->properties; attribute; attribute = attribute->next)
        if (attribute->ns)
            keep_namespace(element, &declared, attribute->ns);

    for (const xmlAttr *attribute = element->node->properties; attribute; attribute = attribute->next) {
        const char *name = (const char *)attribute->name;
        const HdField *field = field_of(element, attribute);
        gboolean is_known = attribute->ns || field || knows(element, name);
        HdMisfit *misfit = is_known ? attribute->psvi
                                    : hd_source_misfit_attribute(element->source, attribute, element->fields);
        if (misfit) {
            HdKeptAttribute kept = {NULL, g_strdup(name), g_strdup(hd_xml_value(attribute)),
                                    hd_misfit_ref(misfit)};
            g_array_append_val(element->source->attributes, kept);
        } else if (attribute->ns) {
            g_autofree char *full = g_strconcat((const char *)attribute->ns->prefix, ":", name, NULL);
            if (knows(element, full))
                keep_place(element, g_intern_string(full));
            else
                keep_attribute(element, g_steal_pointer(&full), hd_xml_value(attribute));
        } else if (is_known) {
            keep_place(element, hd_source_intern(element->source, field ? field->id : name));
        } else {
            warn_of_attribute(element, attribute);
            keep_attribute(element, g_strdup(name), hd_xml_value(attribute));
        }
    }
    g_ptr_array_set_size(element->source->known, (int)element->known);
    element->past_fields = g_steal_pointer(&element->fields);
}

/* By way of a copy, which gains a declaration of each prefix that it uses. */
static char *dump(xmlNode *node)
{
    xmlNode *copy = xmlDocCopyNode(node, node->doc, 1);
    xmlBuffer *buffer = xmlBufferCreate();
    xmlBufferSetAllocationScheme(buffer, XML_BUFFER_ALLOC_DOUBLEIT);
    xmlNodeDump(buffer, node->doc, copy, 0, 0);
    char *xml = g_strdup((const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    xmlFreeNode(copy);
    return xml;
}

static void add_child(HdElement *element, HdKeptChild child)
{
    child.gap = element->gap == HD_GAP_NONE && !child.xml ? HD_GAP_LINE : element->gap;
    g_array_append_val(element->source->children, child);
    element->gap = HD_GAP_NONE;
    element->claimed = TRUE;
}

static void keep_between(HdElement *element, xmlNode *node)
{
    if (node->type != XML_TEXT_NODE) {
        add_child(element, (HdKeptChild){.xml = dump(node)});
    } else if (xmlIsBlankNode(node)) {
        const char *first = strchr((const char *)node->content, '\n');
        element->gap = !first ? HD_GAP_NONE : strchr(first + 1, '\n') ? HD_GAP_BLANK_LINE : HD_GAP_LINE;
    } else {
        hd_source_warn(element->source, hd_xml_line(node),
                       _("<%s> holds loose text, which is kept but unused"), element->node->name);
        element->gap = HD_GAP_LINE;
        add_child(element, (HdKeptChild){.xml = g_strstrip(dump(node))});
        element->gap = HD_GAP_LINE;
    }
}

/* `misfit` may be NULL. */
static void keep_child(HdElement *element, HdMisfit *misfit)
{
    element->gap = element->gap == HD_GAP_NONE ? HD_GAP_LINE : element->gap;
    add_child(element, (HdKeptChild){.xml = dump(element->child), .misfit = hd_misfit_ref(misfit)});
}

void hd_element_keep(HdElement *element)
{
    keep_child(element, NULL);
}

static void warn_of_child(HdElement *element)
{
    if (!hd_source_has_room_to_warn(element->source))
        return;
    const char *name = (const char *)element->child->name;
    const char *nearest = nearest_known(element, name);
    const HdField *field = element->past_fields ? hd_fields_find(element->past_fields, name) : NULL;
    long line = hd_xml_line(element->child);
    if (field)
        hd_source_warn(element->source, line,
                       _("<%s> has no <%s>, so it is kept but unused; write it as an attribute, %s=\"…\""),
                       element->node->name, name, field->id);
    else if (nearest)
        hd_source_warn(element->source, line,
                       _("<%s> has no <%s>, so it is kept but unused; the nearest is <%s>"),
                       element->node->name, name, nearest);
    else
        hd_source_warn(element->source, line, _("<%s> has no <%s>, so it is kept but unused"),
                       element->node->name, name);
}

static gboolean move_on(HdElement *element)
{
    if (element->source->error || (element->claimed && !element->child))
        return FALSE;
    if (!element->child) {
        close_attributes(element);
        element->gap = HD_GAP_NONE;
    } else if (!element->claimed) {
        HdMisfit *misfit = hd_source_misfit_item(element->source, element->child);
        if (!misfit)
            warn_of_child(element);
        keep_child(element, misfit);
    }
    xmlNode *node = element->child ? element->child->next : element->node->children;
    for (; node && node->type != XML_ELEMENT_NODE; node = node->next)
        keep_between(element, node);
    element->child = node;
    element->claimed = !node; /* with no child, this marks the end */
    return node != NULL;
}

gboolean hd_element_next(HdElement *element)
{
    while (move_on(element)) {
        HdMisfit *misfit = hd_source_misfit_child(element->source, element->child);
        if (!misfit)
            return TRUE;
        keep_child(element, misfit);
    }
    return FALSE;
}

gboolean hd_element_at(HdElement *element, const char *name)
{
    learn(element, name);
    return hd_xml_is(element->child, name) && !(element->child->ns && element->child->ns->prefix);
}

void hd_element_claim(HdElement *element, guint number, const char *name, HdKept *kept)
{
    HdKeptKey key = {hd_source_intern(element->source, (const char *)element->child->name), g_strdup(name),
                     number};
    add_child(element, (HdKeptChild){.key = key, .kept = kept});
}

gboolean hd_element_repeats(const HdElement *element)
{
    const GArray *children = element->source->children;
    HdKeptKey key = {(const char *)element->child->name};
    for (guint i = element->children; i < children->len; i++)
        if (hd_kept_key_equal(&g_array_index(children, HdKeptChild, i).key, &key))
            return TRUE;
    return FALSE;
}

void hd_element_drop(HdElement *element, const HdKept *kept)
{
    for (guint i = 0; kept && i < kept->n_children; i++) {
        const char *xml = kept->children[i].xml;
        element->gap = HD_GAP_LINE;
        if (g_str_has_prefix(xml, "<!--"))
            add_child(element, (HdKeptChild){.xml = g_strdup(xml)});
    }
    element->claimed = TRUE;
}

HdKept *hd_element_close(HdElement *element)
{
    while (hd_element_next(element))
        continue;
    return take_kept(element);
}

static gboolean is_secret(const xmlNode *node)
{
    return xmlStrncasecmp(node->name, BAD_CAST "secret", (int)strlen("secret")) == 0;
}

/* Markup inside text is warned of and read for its words. It is kept for as long as the text stays the same,
 * and its comments and secrets for ever. */
static HdKept *keep_markup(HdElement *inner, const char *text)
{
    GString *xml = g_string_new(NULL);
    for (inner->child = inner->node->children; inner->child; inner->child = inner->child->next) {
        g_autofree char *part = dump(inner->child);
        g_string_append(xml, part);
        if (inner->child->type == XML_ELEMENT_NODE)
            hd_source_warn(inner->source, hd_xml_line(inner->child),
                           _("<%s> holds plain text, so <%s> has no effect"), inner->node->name,
                           inner->child->name);
        if (inner->child->type == XML_ELEMENT_NODE ? is_secret(inner->child)
                                                   : inner->child->type != XML_TEXT_NODE)
            add_child(inner, (HdKeptChild){.xml = g_steal_pointer(&part)});
    }
    HdKept *kept = take_kept(inner);
    kept->text = g_strdup(text ? text : "");
    kept->xml = g_string_free(xml, FALSE);
    return kept;
}

/* A <secret>, <Secret> or <secrets> typed inside a description by mistake must not become part of what
 * players read. */
static void gather_text(GString *text, const xmlNode *parent)
{
    for (const xmlNode *node = parent->children; node; node = node->next) {
        if (node->type == XML_TEXT_NODE)
            g_string_append(text, (const char *)node->content);
        else if (node->type == XML_ELEMENT_NODE && !is_secret(node))
            gather_text(text, node);
    }
}

static char *clean_words_of(const xmlNode *node)
{
    g_autoptr(GString) content = g_string_new(NULL);
    gather_text(content, node);
    return hd_clean_text(content->str, G_MAXSIZE);
}

char *hd_element_text(HdElement *element, int most, HdKept **kept)
{
    return hd_element_text_with(element, NULL, most, kept);
}

char *hd_element_text_with(HdElement *element, const char *attribute, int most, HdKept **kept)
{
    xmlNode *node = element->child;
    gboolean marked = node->children && (node->children->next || node->children->type != XML_TEXT_NODE);
    g_autofree char *raw = marked || !node->children
                               ? clean_words_of(node)
                               : hd_clean_text((const char *)node->children->content, G_MAXSIZE);
    gboolean preserved = node->properties && xmlNodeGetSpacePreserve(node) == 1 &&
                         xmlHasNsProp(node, BAD_CAST "space", XML_XML_NAMESPACE);
    char *text = preserved ? g_strdup(raw) : hd_unindent(raw);
    if (hd_is_longer_than(text, (gsize)most))
        hd_source_fail(element->source, node, HD_ERROR_LIMIT,
                       _("<%s> is too long; the limit is %d characters"), node->name, most);

    gboolean laid_out = g_strcmp0(raw, text) != 0;
    *kept = NULL;
    if (!node->properties && !node->nsDef && !marked && !laid_out)
        return text;
    HdElement inner = hd_element_open(element->source, node);
    if (preserved)
        learn(&inner, "xml:space");
    if (attribute)
        learn(&inner, attribute);
    close_attributes(&inner);
    *kept = marked || laid_out ? keep_markup(&inner, text) : take_kept(&inner);
    return text;
}

HdKept *hd_source_outside(HdSource *source, xmlDoc *document)
{
    HdElement outside = hd_element_open(source, NULL);
    for (outside.child = document->children; outside.child; outside.child = outside.child->next) {
        if (outside.child->type == XML_ELEMENT_NODE)
            hd_element_claim(&outside, 0, NULL, NULL);
        else
            hd_element_keep(&outside);
    }
    return take_kept(&outside);
}
