#include "part-tree.h"

enum { LONGEST_ID = 40 };

HdPartPlace hd_part_place(const xmlNode *part)
{
    if (part->parent->type != XML_ELEMENT_NODE)
        return (HdPartPlace){0};
    HdPartPlace place = hd_part_place(part->parent);
    if (place.depth == HD_MAX_PART_DEPTH)
        return place;
    for (xmlNode *node = (xmlNode *)part; (node = xmlPreviousElementSibling(node));)
        place.at[place.depth]++;
    place.depth++;
    return place;
}

xmlNode *hd_part_root(const xmlNode *part)
{
    return xmlDocGetRootElement(part->doc);
}

gboolean hd_part_is(const xmlNode *part, const char *kinds)
{
    return part && part->type == XML_ELEMENT_NODE && hd_words_have(kinds, (const char *)part->name);
}

xmlNode *hd_part_child(const xmlNode *parent, const char *kinds, const char *id)
{
    HD_EACH_CHILD(child, parent)
    if ((!id || g_strcmp0(hd_xml_get(child, "id"), id) == 0) && hd_part_is(child, kinds))
        return child;
    return NULL;
}

const char *hd_part_owner(const xmlNode *part)
{
    return hd_part_is(part, HD_FIELD_KINDS)
               ? hd_xml_get(part->parent, hd_xml_is(part->parent, "fields") ? "of" : "id")
               : NULL;
}

GPtrArray *hd_part_children(const xmlNode *parent, const char *kinds, const char *owner)
{
    GPtrArray *found = g_ptr_array_new();
    HD_EACH_CHILD(child, parent)
    {
        if (!owner && hd_part_is(child, kinds))
            g_ptr_array_add(found, child);
        else if (owner && hd_part_is(child, "fields list") &&
                 g_strcmp0(hd_xml_get(child, hd_xml_is(child, "list") ? "id" : "of"), owner) == 0)
            g_ptr_array_extend_and_steal(found, hd_part_children(child, kinds, NULL));
    }
    return found;
}

xmlNode *hd_part_field(const xmlNode *root, const char *owner, const char *id)
{
    g_autoptr(GPtrArray) fields = hd_part_children(root, HD_FIELD_KINDS, owner);
    for (guint i = 0; i < fields->len; i++)
        if (g_strcmp0(hd_xml_get(fields->pdata[i], "id"), id) == 0)
            return fields->pdata[i];
    return NULL;
}

GPtrArray *hd_part_options(const xmlNode *root, const char *choices)
{
    if (hd_words_have("elements outcomes", choices))
        return hd_part_children(root, g_str_equal(choices, "elements") ? "element" : "outcome", NULL);
    return hd_part_children(choices ? hd_part_child(root, "choices table", choices) : NULL, "option row",
                            NULL);
}

const char *hd_part_forms(const xmlNode *root)
{
    const xmlNode *plait = hd_part_child(root, "plait", NULL);
    const xmlNode *field = plait ? hd_part_field(root, "weave", hd_xml_get(plait, "form")) : NULL;
    return field ? hd_xml_get(field, "from") : NULL;
}

char *hd_id_from_name(const char *name, const char *otherwise)
{
    g_autofree char *ascii = g_str_to_ascii(name, "C");
    g_autoptr(GString) id = g_string_new(NULL);
    gboolean gap = FALSE;
    for (const char *c = ascii; *c && id->len < LONGEST_ID; c++) {
        if (id->len ? g_ascii_isalnum(*c) : g_ascii_isalpha(*c))
            g_string_append_printf(id, "%s%c", gap && id->len ? "_" : "", g_ascii_tolower(*c));
        gap = !g_ascii_isalnum(*c) && *c != '\'';
    }
    return g_strdup(id->len ? id->str : otherwise);
}
