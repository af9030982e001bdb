/* Inherited formulas may ask about an element or an option that an extension has removed. It can never be
 * there, so most such questions have a known answer, which is put in their place. */
#include "errors.h"
#include "extension.h"

typedef struct {
    char *quoted;       /* its id, as a formula writes it */
    GPtrArray *regexes; /* for each of the questions */
} Absent;

/* @ stands for the quoted id, and % for the id of any flag. */
static const char *const questions[][2] = {
    {"\\bhas\\(\\s*[\\w.]+\\s*,\\s*@\\s*\\)|\\bpresent\\(threads\\[@\\]\\)", "false"},
    {"\\b(threads|caster|me)\\[@\\]\\.(%)\\b", "false"},
    {"\\b(threads|caster|me)\\[@\\]\\.(?!role|element)\\w+", "0"},
    {"(?<![\\w.\\]])[\\w.]+\\s*(≠|!=|<>)\\s*@", "true"},
    {"(?<![\\w.\\]])[\\w.]+\\s*==?\\s*@", "false"},
};

static gboolean is_called(const xmlNode *node, const char *kinds, const char *id)
{
    return g_strcmp0(hd_xml_get(node, "id"), id) == 0 && hd_words_have(kinds, (const char *)node->name);
}

/* Formulas compare ids across lists, so one that another list has too is still worth asking about. */
static gboolean is_only_one_called(xmlNode *root, const xmlNode *part, const char *id)
{
    for (xmlNode *node = root; node; node = hd_xml_next(node, root))
        if (node != part && is_called(node, "element option row outcome", id) &&
            !hd_xml_is(node->parent, "caster"))
            return FALSE;
    return TRUE;
}

static GPtrArray *compile_questions(xmlNode *root, const char *quoted)
{
    g_autoptr(GString) flags = g_string_new("true");
    for (xmlNode *node = root; node; node = hd_xml_next(node, root)) {
        const char *id = hd_xml_is(node, "flag") ? hd_xml_get(node, "id") : NULL;
        g_autofree char *escaped = id ? g_regex_escape_string(id, -1) : NULL;
        if (escaped && hd_words_have("thread element", hd_xml_get(node->parent, "of")))
            g_string_append_printf(flags, "|%s", escaped);
    }
    GPtrArray *regexes = g_ptr_array_new_with_free_func((GDestroyNotify)g_regex_unref);
    for (guint i = 0; i < G_N_ELEMENTS(questions); i++) {
        g_autoptr(GString) pattern = g_string_new(questions[i][0]);
        g_string_replace(pattern, "@", quoted, 0);
        g_string_replace(pattern, "%", flags->str, 0);
        g_ptr_array_add(regexes, g_regex_new(pattern->str, 0, 0, NULL));
    }
    return regexes;
}

/* Whether any of these texts still names it afterwards. */
static gboolean answer_in(const Absent *absent, xmlNode *first)
{
    gboolean named = FALSE;
    for (xmlNode *text = first; text; text = text->next) {
        if (text->type != XML_TEXT_NODE || !text->content)
            continue;
        for (guint i = 0; i < absent->regexes->len && strstr((const char *)text->content, absent->quoted);
             i++) {
            g_autofree char *answered = g_regex_replace_literal(
                absent->regexes->pdata[i], (const char *)text->content, -1, 0, questions[i][1], 0, NULL);
            xmlNodeSetContent(text, BAD_CAST answered);
        }
        named = named || strstr((const char *)text->content, absent->quoted);
    }
    return named;
}

/* TRUE for words that cannot be said without it. A rule that needs it stays, and is an error. */
static gboolean answer(const Absent *absent, xmlNode *node)
{
    gboolean named = answer_in(absent, node->children);
    for (const xmlAttr *attribute = node->properties; attribute; attribute = attribute->next)
        named = answer_in(absent, attribute->children) || named;
    return named &&
           hd_words_have("say story headline cell columns meter advice expect", (const char *)node->name);
}

/* A field whose default it was takes the first that is left. */
static void forget_default(xmlNode *field, const xmlNode *part)
{
    if (hd_xml_is(field, "choice") && is_called(part, "option row", hd_xml_get(field, "default")) &&
        g_strcmp0(hd_xml_get(field, "from"), hd_xml_get(part->parent, "id")) == 0)
        xmlUnsetProp(field, BAD_CAST "default");
}

void hd_tree_answer_for_absent(xmlNode *root, const xmlNode *part)
{
    const char *id = hd_xml_get(part, "id");
    if (!id || id[strspn(id, G_CSET_a_2_z G_CSET_DIGITS "-_")] || !is_called(part, "element option row", id))
        return;
    gboolean unique = is_only_one_called(root, part, id);
    g_autofree char *quoted = g_strdup_printf("'%s'", id);
    g_autoptr(GPtrArray) regexes = compile_questions(root, quoted);
    const Absent absent = {quoted, regexes};
    for (xmlNode *node = hd_xml_next(root, root); node;) {
        gboolean inherited = hd_line_file(hd_xml_line(node), NULL) != NULL;
        forget_default(node, part);
        xmlNode *going = unique && inherited && answer(&absent, node) ? node : NULL;
        if (going)
            hd_xml_empty(going);
        node = hd_xml_next(node, root);
        xmlUnlinkNode(going);
        xmlFreeNode(going);
    }
}
