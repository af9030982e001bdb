/* What the parts of a rulebook's tree are called, and which of them mention another. */
#include "extension.h"

#define FIELD_KINDS "number flag choice text set person"

static GStrv split_words(const char *words)
{
    return g_strsplit_set(words ? words : "", " ,\t\n", -1);
}

gboolean hd_words_have(const char *words, const char *word)
{
    gsize length = word ? strlen(word) : 0;
    for (const char *at = words; length && at && *at; at += strspn(at, " ,\t\n")) {
        gsize here = strcspn(at, " ,\t\n");
        if (here == length && g_ascii_strncasecmp(at, word, length) == 0)
            return TRUE;
        at += here;
    }
    return FALSE;
}

/* Kinds that share their ids, so that a roll can take a figure's place. */
static const char *family_of(const char *kind)
{
    static const char *const families[] = {"figure roll function", "choices table", "option row",
                                           FIELD_KINDS};
    for (guint i = 0; i < G_N_ELEMENTS(families); i++)
        if (hd_words_have(families[i], kind))
            return families[i];
    return kind;
}

static int compare_words(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* In order, as "air fire" and "Fire, Air" are one combination. */
static void append_set(GString *key, const char *set)
{
    g_autofree char *lower = g_ascii_strdown(set, -1);
    g_auto(GStrv) words = split_words(lower);
    qsort(words, g_strv_length(words), sizeof *words, compare_words);
    for (char **word = words; *word; word++)
        if (**word)
            g_string_append_printf(key, " %s", *word);
}

char *hd_part_key(const char *kind, const xmlNode *node)
{
    static const char *const naming[] = {"field",   "place", "of",    "form",
                                         "element", "value", "sense", "label"};
    const char *id = hd_xml_get(node, "id");
    const char *owner = hd_xml_is(node->parent, "fields") ? hd_xml_get(node->parent, "of") : NULL;
    if (id)
        return g_strjoin("|", family_of(kind), id, owner, NULL);
    if (hd_words_have("allies plait bands task hint rule start solution", kind))
        return g_strjoin("|", kind, hd_xml_get(node, "when"), NULL);

    g_autoptr(GString) key = g_string_new(kind);
    gboolean card = hd_words_have("cost required drain success", hd_xml_get(node, "place"));
    for (guint i = 0; i < G_N_ELEMENTS(naming); i++) {
        const char *value = card && g_str_equal(naming[i], "label") ? NULL : hd_xml_get(node, naming[i]);
        if (value && g_str_equal(naming[i], "of"))
            append_set(key, value);
        else if (value)
            g_string_append_printf(key, "|%s=%s", naming[i], value);
    }
    gboolean named = key->len > strlen(kind) || hd_xml_is(node->parent, "rulebook");
    return named ? g_strdup(key->str) : NULL;
}

static gboolean has(const xmlNode *node, const char *attribute, const char *value)
{
    const char *own = hd_xml_get(node, attribute);
    return own && value && g_ascii_strcasecmp(own, value) == 0;
}

/* The attribute by which `node` names an element, if it is of a kind that does. */
static const char *element_attribute(const xmlNode *node)
{
    return hd_xml_is(node, "combination") ? "of" : hd_xml_is(node, "element") ? "id" : "element";
}

static void replace_word(xmlNode *node, const char *attribute, const char *from, const char *to)
{
    if (!hd_words_have(hd_xml_get(node, attribute), from))
        return;
    g_auto(GStrv) words = split_words(hd_xml_get(node, attribute));
    g_autoptr(GString) changed = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (**word)
            g_string_append_printf(changed, "%s%s", changed->len ? " " : "",
                                   g_ascii_strcasecmp(*word, from) == 0 ? to : *word);
    xmlSetProp(node, BAD_CAST attribute, BAD_CAST changed->str);
}

/* Whether `field` is a choice from the list with that id. */
static gboolean chooses_from(const xmlNode *field, const char *choices)
{
    return hd_xml_is(field, "choice") && has(field, "from", choices);
}

static gboolean are_the_forms(xmlNode *root, const char *choices)
{
    const char *form = NULL;
    for (xmlNode *node = xmlFirstElementChild(root); node; node = xmlNextElementSibling(node))
        form = hd_xml_is(node, "plait") ? hd_xml_get(node, "form") : form;
    for (xmlNode *node = root; form && node; node = hd_xml_next(node, root))
        if (chooses_from(node, choices) && has(node, "id", form))
            return TRUE;
    return FALSE;
}

void hd_tree_rename(xmlNode *root, const xmlNode *renamed)
{
    const char *part = hd_xml_get(renamed, "part");
    const char *of = hd_xml_get(renamed, "of");
    const char *from = hd_xml_get(renamed, "from");
    const char *to = hd_xml_get(renamed, "to");
    if (!part || !from || !to)
        return;
    gboolean option = hd_words_have("option row", part);
    gboolean form = option && are_the_forms(root, of);
    g_autofree char *old_path = g_strjoin(".", of ? of : "", from, NULL);
    g_autofree char *new_path = g_strjoin(".", of ? of : "", to, NULL);
    for (xmlNode *node = hd_xml_next(root, root); node; node = hd_xml_next(node, root)) {
        const char *kind = (const char *)node->name;
        gboolean inside = has(node->parent, hd_xml_is(node->parent, "fields") ? "of" : "id", of);
        if (g_str_equal(part, "element"))
            replace_word(node, element_attribute(node), from, to);
        else if (inside && hd_words_have(option ? "option row" : FIELD_KINDS, kind))
            replace_word(node, "id", from, to);
        else if (form && hd_xml_is(node, "combination"))
            replace_word(node, "form", from, to);
        else if (!option)
            replace_word(node, "field", old_path, new_path);
    }
}

/* The ids of the fields that choose from a list. */
static char *choosers_of(xmlNode *root, const char *choices)
{
    GString *ids = g_string_new(are_the_forms(root, choices) ? "form" : "");
    for (xmlNode *node = root; node; node = hd_xml_next(node, root))
        if (chooses_from(node, choices) && hd_xml_get(node, "id"))
            g_string_append_printf(ids, " %s", hd_xml_get(node, "id"));
    return g_string_free(ids, FALSE);
}

static gboolean chooses(const xmlNode *node, const char *choosers, const char *id)
{
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        if (hd_words_have(choosers, (const char *)attribute->name) &&
            has(node, (const char *)attribute->name, id))
            return TRUE;
    return FALSE;
}

/* A weave cannot lose a thread or its form and still prove its example's point, so the whole of that goes. */
static xmlNode *what_goes_with(xmlNode *node, const xmlNode *root)
{
    xmlNode *top = node;
    while (top->parent != root)
        top = top->parent;
    gboolean whole = hd_words_have("example lesson", (const char *)top->name) && !hd_xml_is(node, "element");
    return whole ? top : node;
}

void hd_tree_remove_dependents(xmlNode *root, const xmlNode *part)
{
    const char *id = hd_xml_get(part, "id");
    gboolean element = hd_xml_is(part, "element") && part->parent == root;
    if (!element && !hd_words_have("option row", (const char *)part->name))
        return;
    g_autofree char *choosers = element ? NULL : choosers_of(root, hd_xml_get(part->parent, "id"));
    for (xmlNode *node = hd_xml_next(root, root); node;) {
        gboolean goes = node != part && node != part->parent &&
                        (element ? hd_words_have(hd_xml_get(node, element_attribute(node)), id)
                                 : !hd_xml_is(node, "plait") && chooses(node, choosers, id));
        xmlNode *going = goes ? what_goes_with(node, root) : NULL;
        if (going)
            hd_xml_empty(going);
        node = hd_xml_next(going ? going : node, root);
        xmlUnlinkNode(going);
        xmlFreeNode(going);
    }
}
