#include "extension.h"

#include <glib/gi18n-lib.h>

#include "program.h"

typedef struct {
    xmlNode *root;
    const char *name;
    GPtrArray *errors;
} Merge;

/* An inherited part and its children, while an extension's are merged into them. */
typedef struct {
    xmlNode *node;
    GHashTable *parts; /* those that it inherits, by key */
} Holder;

static void merge_children(Merge *merge, xmlNode *into, xmlNode *own);

G_GNUC_PRINTF(3, 4) static void fail(Merge *merge, const xmlNode *node, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    GError *error = NULL;
    hd_fail_at(&error, HD_ERROR_INVALID, merge->name, hd_xml_line(node), "%s", message);
    g_ptr_array_add(merge->errors, error);
}

/* Fields are one list for each owner, whatever headings they stand under. */
static void index_parts(GHashTable *parts, xmlNode *holder)
{
    for (xmlNode *node = xmlFirstElementChild(holder); node; node = xmlNextElementSibling(node)) {
        char *key = hd_xml_is(node, "fields") ? NULL : hd_part_key((const char *)node->name, node);
        if (key && !node->psvi)
            g_hash_table_insert(parts, g_steal_pointer(&key), node);
        else if (hd_xml_is(node, "fields"))
            index_parts(parts, node);
        g_free(key);
    }
}

static xmlNode *find(const Holder *holder, const char *kind, const xmlNode *like)
{
    g_autofree char *key = hd_part_key(kind, like);
    return key ? g_hash_table_lookup(holder->parts, key) : NULL;
}

static void forget(Holder *holder, const xmlNode *part)
{
    g_autofree char *key = hd_part_key((const char *)part->name, part);
    g_hash_table_remove(holder->parts, key);
}

/* `psvi` marks it as the extension's own, which another of its parts cannot replace. */
static xmlNode *adopt(const Merge *merge, xmlNode *part, gboolean whole)
{
    xmlNode *copy = xmlDocCopyNode(part, merge->root->doc, whole ? 1 : 2);
    for (xmlNode *from = part, *to = copy; to; from = hd_xml_next(from, part), to = hd_xml_next(to, copy))
        hd_xml_set_line(to, hd_xml_line(from));
    copy->psvi = copy;
    xmlUnsetProp(copy, BAD_CAST "before");
    return copy;
}

/* The inherited part that a <remove> or an <amend> means. */
static xmlNode *find_meant(Merge *merge, const Holder *holder, const xmlNode *order)
{
    const char *kind = hd_xml_get(order, "part");
    const char *id = hd_xml_get(order, "id");
    xmlNode *part = kind ? find(holder, kind, order) : NULL;
    if (part)
        return part;
    g_autoptr(GPtrArray) ids = g_ptr_array_new();
    g_autoptr(GList) parts = g_hash_table_get_values(holder->parts);
    for (const GList *at = parts; at; at = at->next)
        if (kind && hd_xml_is(at->data, kind) && hd_xml_get(at->data, "id"))
            g_ptr_array_add(ids, (gpointer)hd_xml_get(at->data, "id"));
    g_ptr_array_add(ids, NULL);
    const char *near = id ? hd_near(id, (const char *const *)ids->pdata) : NULL;
    if (!kind)
        fail(merge, order, _("<%s> needs the attribute “%s”"), order->name, "part");
    else if (near)
        fail(merge, order, _("no <%s> “%s” is inherited here; the nearest is “%s”"), kind, id, near);
    else if (id)
        fail(merge, order, _("no <%s> “%s” is inherited here"), kind, id);
    else
        fail(merge, order, _("no such <%s> is inherited here"), kind);
    return NULL;
}

static void remove_part(Merge *merge, Holder *holder, const xmlNode *order)
{
    xmlNode *part = find_meant(merge, holder, order);
    if (!part)
        return;
    forget(holder, part);
    /* Others' indexes must stay good, so it waits for what depends on it until all is merged. */
    part->psvi = merge;
}

static void carry_out_removals(Merge *merge)
{
    for (xmlNode *node = merge->root; node; node = hd_xml_next(node, merge->root)) {
        if (node->psvi != merge)
            continue;
        hd_tree_remove_dependents(merge->root, node);
        hd_tree_answer_for_absent(merge->root, node);
        xmlNode *before = xmlPreviousElementSibling(node);
        xmlNode *parent = node->parent;
        xmlUnlinkNode(node);
        xmlFreeNode(node);
        node = before ? before : parent;
    }
}

/* An empty value takes the attribute away. */
static void take_attributes(xmlNode *part, const xmlNode *own, const char *but)
{
    for (const xmlAttr *attribute = own->properties; attribute; attribute = attribute->next) {
        if (attribute->ns || hd_words_have(but, (const char *)attribute->name))
            continue;
        if (*hd_xml_value(attribute))
            xmlSetProp(part, attribute->name, BAD_CAST hd_xml_value(attribute));
        else
            xmlUnsetProp(part, attribute->name);
    }
    hd_xml_set_line(part, hd_xml_line(own));
}

static void take_text(xmlNode *part, const xmlNode *own)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const xmlNode *child = own->children; child; child = child->next)
        if (child->type == XML_TEXT_NODE)
            g_string_append(text, (const char *)child->content);
    if (strspn(text->str, " \t\r\n") == text->len)
        return;
    for (xmlNode *child = part->children; child; child = child->next)
        if (child->type == XML_TEXT_NODE)
            xmlNodeSetContent(child, BAD_CAST "");
    xmlAddChild(part, xmlNewDocText(part->doc, BAD_CAST text->str));
}

static void amend_part(Merge *merge, const Holder *holder, xmlNode *order)
{
    xmlNode *part = find_meant(merge, holder, order);
    if (!part)
        return;
    take_attributes(part, order, "part");
    take_text(part, order);
    merge_children(merge, part, order);
}

/* The last outcome and the last band take all that is left, so what is added must come before them. */
static gboolean must_precede(const xmlNode *part, const xmlNode *sibling)
{
    const char *own = hd_xml_get(part, "up_to");
    const char *other = hd_xml_get(sibling, "up_to");
    if (!hd_xml_is(sibling, (const char *)part->name))
        return FALSE;
    if (own)
        return !other || g_ascii_strtod(own, NULL) < g_ascii_strtod(other, NULL);
    return hd_xml_is(part, "outcome") && hd_xml_get(part, "when") && !hd_xml_get(sibling, "when");
}

static void insert(Merge *merge, xmlNode *into, xmlNode *part)
{
    const char *before = hd_xml_get(part, "before");
    gboolean placed = before || hd_xml_get(part, "up_to") || hd_xml_is(part, "outcome");
    xmlNode *next = placed ? xmlFirstElementChild(into) : NULL;
    while (next && !(before ? hd_xml_is(next, (const char *)part->name) &&
                                  g_strcmp0(hd_xml_get(next, "id"), before) == 0
                            : must_precede(part, next)))
        next = xmlNextElementSibling(next);
    if (before && !next)
        fail(merge, part, _("no <%s> “%s” is inherited here"), part->name, before);
    if (next)
        xmlAddPrevSibling(next, adopt(merge, part, TRUE));
    else
        xmlAddChild(into, adopt(merge, part, TRUE));
}

/* FALSE, and does nothing, for a part that is new. */
static gboolean change_inherited(Merge *merge, Holder *holder, xmlNode *part)
{
    if (hd_xml_is(part, "remove") || hd_xml_is(part, "amend")) {
        if (hd_xml_is(part, "remove"))
            remove_part(merge, holder, part);
        else
            amend_part(merge, holder, part);
        return TRUE;
    }
    xmlNode *old = hd_xml_is(part, "renamed") ? NULL : find(holder, (const char *)part->name, part);
    if (old) {
        forget(holder, old);
        xmlReplaceNode(old, adopt(merge, part, TRUE));
        xmlFreeNode(old);
    }
    return old != NULL;
}

static gboolean same_heading(const xmlNode *a, const xmlNode *b)
{
    static const char *const attributes[] = {"of", "label", "rare"};
    gboolean same = hd_xml_is(a, "fields");
    for (guint i = 0; i < G_N_ELEMENTS(attributes); i++)
        same = same && g_strcmp0(hd_xml_get(a, attributes[i]), hd_xml_get(b, attributes[i])) == 0;
    return same;
}

/* New fields join the inherited ones that stand under the same heading. */
static void merge_fields(Merge *merge, Holder *holder, xmlNode *own)
{
    xmlNode *group = xmlFirstElementChild(holder->node);
    while (group && !same_heading(group, own))
        group = xmlNextElementSibling(group);
    if (!group)
        group = xmlAddChild(holder->node, adopt(merge, own, FALSE));
    for (xmlNode *field = xmlFirstElementChild(own); field; field = xmlNextElementSibling(field))
        if (!change_inherited(merge, holder, field))
            insert(merge, group, field);
}

static void merge_children(Merge *merge, xmlNode *into, xmlNode *own)
{
    g_autoptr(GHashTable) parts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Holder holder = {into, parts};
    index_parts(parts, into);
    for (xmlNode *part = xmlFirstElementChild(own); part; part = xmlNextElementSibling(part)) {
        if (hd_xml_is(part, "fields"))
            merge_fields(merge, &holder, part);
        else if (!change_inherited(merge, &holder, part))
            insert(merge, into, part);
    }
}

/* At most: a line may end in both. */
static long count_lines(GBytes *source)
{
    gsize size = 0;
    const char *text = g_bytes_get_data(source, &size);
    long lines = 1;
    for (gsize i = 0; i < size; i++)
        lines += text[i] == '\n' || text[i] == '\r';
    return lines;
}

/* It has been loaded, so nothing in it fails. */
static xmlDoc *inherited_tree(const HdRulebook *book)
{
    const char *name = book->program->file;
    g_autoptr(xmlDoc) own = hd_xml_parse(book->source, name, HD_MAX_RULEBOOK_MIB, NULL);
    xmlNode *root = xmlDocGetRootElement(own);
    long first = hd_lines_in(name, count_lines(book->source));
    for (xmlNode *node = root; node; node = hd_xml_next(node, root))
        hd_xml_set_line(node, first + hd_xml_line(node));
    g_autoptr(GPtrArray) none = hd_errors_new();
    xmlDoc *tree = book->parent ? hd_extension_merge(book->parent, own, name, none) : g_steal_pointer(&own);
    root = xmlDocGetRootElement(tree);
    for (xmlNode *node = root; node; node = hd_xml_next(node, root))
        node->psvi = NULL;
    return tree;
}

/* What hd_tree_rename() leaves: the parts that only formulas and `from` mention, and the attributes that rows
 * and presets have for a column or a field. */
static void rename_declared(xmlNode *root, const xmlNode *renamed)
{
    const char *kind = hd_xml_get(renamed, "part"), *of = hd_xml_get(renamed, "of");
    const char *from = hd_xml_get(renamed, "from"), *to = hd_xml_get(renamed, "to");
    for (xmlNode *node = hd_xml_next(root, root); node && kind && from && to;
         node = hd_xml_next(node, root)) {
        gboolean inside = of ? g_strcmp0(hd_xml_get(node->parent, "id"), of) == 0 : node->parent == root;
        xmlAttr *cell = inside && hd_xml_is(node, g_str_equal(kind, "column") ? "row" : "preset")
                            ? xmlHasProp(node, BAD_CAST from)
                            : NULL;
        if (cell)
            xmlNodeSetName((xmlNode *)cell, BAD_CAST to);
        if (inside && hd_xml_is(node, kind) && g_strcmp0(hd_xml_get(node, "id"), from) == 0)
            xmlSetProp(node, BAD_CAST "id", BAD_CAST to);
        if (hd_words_have("choices table", kind) && !hd_xml_is(node, "renamed") &&
            g_strcmp0(hd_xml_get(node, "from"), from) == 0)
            xmlSetProp(node, BAD_CAST "from", BAD_CAST to);
    }
}

xmlDoc *hd_extension_merge(const HdRulebook *parent, xmlDoc *own, const char *name, GPtrArray *errors)
{
    xmlDoc *tree = inherited_tree(parent);
    xmlNode *own_root = xmlDocGetRootElement(own);
    Merge merge = {xmlDocGetRootElement(tree), name, errors};
    xmlUnsetProp(merge.root, BAD_CAST "version");
    xmlUnsetProp(merge.root, BAD_CAST "id");
    xmlUnsetProp(merge.root, BAD_CAST "name");
    take_attributes(merge.root, own_root, "extends");
    for (xmlNode *part = xmlFirstElementChild(own_root); part; part = xmlNextElementSibling(part)) {
        if (hd_xml_is(part, "renamed")) {
            hd_tree_rename(merge.root, part);
            rename_declared(merge.root, part);
        }
    }
    merge_children(&merge, merge.root, own_root);
    carry_out_removals(&merge);
    return tree;
}
