#include "rulebook-source.h"

#include <glib/gi18n-lib.h>

#include "program.h"
#include "source-text.h"

#define ONE_OF_A_KIND "about allies plait sentence bands"

struct HdRulebookSource {
    HdRulebook *rulebook;
    const HdRulebook *parent; /* may be NULL */
    HdSourceText own;
    char *first_text;
    xmlDoc *merged; /* NULL without a parent. A part has the line of the own node that gives or amends it */
};

static xmlNode *root_of(const HdRulebookSource *source)
{
    return xmlDocGetRootElement(source->merged ? source->merged : source->own.tree);
}

gboolean hd_part_is_inherited(const xmlNode *part)
{
    return hd_line_file(hd_xml_line(part), NULL) != NULL;
}

/* The part itself or its <amend> in the rulebook's own file, or NULL. */
static xmlNode *own_of(const HdRulebookSource *source, const xmlNode *part)
{
    return hd_part_is_inherited(part) ? NULL : source->own.nodes->pdata[hd_xml_line(part) - 1];
}

static gboolean is_wholly_own(const HdRulebookSource *source, const xmlNode *part)
{
    return own_of(source, part) && !hd_xml_is(own_of(source, part), "amend");
}

static void rewrite_texts(xmlNode *user, const char *attribute, xmlNode *first, HdPartName name,
                          const char *to)
{
    for (xmlNode *text = first; text; text = text->next) {
        g_autofree char *changed =
            text->type == XML_TEXT_NODE && text->content
                ? hd_mentions_rewrite(user, attribute, (const char *)text->content, name, to)
                : NULL;
        if (changed)
            xmlNodeSetContent(text, BAD_CAST changed);
    }
}

/* Inherited formulas still have former ids, which work but would puzzle a reader. */
static void show_renames(xmlNode *root)
{
    HD_EACH_CHILD(renamed, root)
    {
        const char *part = hd_xml_is(renamed, "renamed") ? hd_xml_get(renamed, "part") : NULL;
        if (!part || !hd_xml_get(renamed, "to"))
            continue;
        HdPartName name = {g_str_equal(part, "element")   ? "elements"
                           : g_str_equal(part, "outcome") ? "outcomes"
                                                          : hd_xml_get(renamed, "of"),
                           hd_xml_get(renamed, "from"), hd_words_have("element outcome option row", part)};
        for (xmlNode *user = root; user; user = hd_xml_next(user, root)) {
            rewrite_texts(user, NULL, user->children, name, hd_xml_get(renamed, "to"));
            for (xmlAttr *attribute = user->properties; attribute; attribute = attribute->next)
                rewrite_texts(user, (const char *)attribute->name, attribute->children, name,
                              hd_xml_get(renamed, "to"));
        }
    }
}

static gboolean read_again(HdRulebookSource *source, GError **error)
{
    const char *name = source->rulebook->program->file;
    g_clear_pointer(&source->merged, xmlFreeDoc);
    if (!hd_source_text_read(&source->own, name, error))
        return FALSE;
    if (source->parent) {
        g_autoptr(GPtrArray) errors = hd_errors_new();
        source->merged = hd_extension_merge(source->parent, source->own.tree, name, errors);
        show_renames(root_of(source));
    }
    return TRUE;
}

HdRulebookSource *hd_rulebook_source_new(HdRulebook *rulebook)
{
    HdRulebookSource *source = g_new0(HdRulebookSource, 1);
    g_autofree char *extension = g_markup_printf_escaped(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<rulebook version=\"%d\" id=\"own-%s\" name=\"%s\" extends=\"%s\">\n</rulebook>\n",
        HD_RULEBOOK_VERSION, rulebook->id, rulebook->name, rulebook->id);
    g_autoptr(GBytes) bytes = g_bytes_new(extension, strlen(extension));
    source->rulebook = hd_rulebook_ref(rulebook);
    source->parent = rulebook->file ? rulebook->parent : rulebook;
    hd_source_text_init(&source->own, rulebook->file ? rulebook->source : bytes);
    source->first_text = g_strdup(source->own.text->str);
    read_again(source, NULL);
    return source;
}

void hd_rulebook_source_free(HdRulebookSource *source)
{
    g_clear_pointer(&source->merged, xmlFreeDoc);
    hd_source_text_clear(&source->own);
    hd_rulebook_unref(source->rulebook);
    g_free(source->first_text);
    g_free(source);
}

gboolean hd_rulebook_source_is_changed(const HdRulebookSource *source)
{
    return !g_str_equal(source->own.text->str, source->first_text);
}

HdRulebook *hd_rulebook_source_rulebook(const HdRulebookSource *source)
{
    return source->rulebook;
}

HdRulebook *hd_rulebook_source_load(const HdRulebookSource *source, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(source->own.text->str, source->own.text->len);
    g_autoptr(GPtrArray) errors = hd_errors_new();
    g_autoptr(HdRulebook) revised = hd_rulebook_revise(source->rulebook, bytes, errors);
    if (!revised)
        g_propagate_error(error, g_ptr_array_steal_index(errors, 0));
    else if (source->rulebook->file && !g_str_equal(revised->id, source->rulebook->id))
        g_set_error(error, HD_ERROR, HD_ERROR_INVALID,
                    _("Its id must stay “%s”, as the grimoire names it so."), source->rulebook->id);
    else
        return g_steal_pointer(&revised);
    return NULL;
}

/* Reading */

xmlNode *hd_rulebook_source_part(const HdRulebookSource *source, HdPartPlace place)
{
    xmlNode *node = root_of(source);
    for (guint level = 0; node && level < place.depth; level++) {
        node = xmlFirstElementChild(node);
        for (guint i = 0; node && i < place.at[level]; i++)
            node = xmlNextElementSibling(node);
    }
    return node;
}

char *hd_part_markup(const xmlNode *part)
{
    xmlBuffer *buffer = xmlBufferCreate();
    xmlNodeDump(buffer, part->doc, (xmlNode *)part, 0, 0);
    g_autoptr(GString) markup = g_string_new((const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    g_string_replace(markup, " &gt;", " >", 0);
    const char *last_line = strrchr(markup->str, '\n');
    return hd_lines_outdent(markup->str, last_line ? strspn(last_line + 1, " \t") : 0);
}

void hd_markup_append_attribute(GString *markup, const char *name, const char *value)
{
    g_autofree char *escaped = hd_xml_escape(value, TRUE);
    g_string_append_printf(markup, " %s=\"%s\"", name, escaped);
}

char *hd_rulebook_source_get(const HdRulebookSource *source, const xmlNode *part, const char *attribute)
{
    if (g_str_equal(attribute, HD_MARKUP) && part == root_of(source))
        return g_strdup(source->own.text->str);
    if (g_str_equal(attribute, HD_MARKUP))
        return is_wholly_own(source, part) ? hd_source_text_markup(&source->own, own_of(source, part))
                                           : hd_part_markup(part);
    if (!g_str_equal(attribute, HD_CONTENT))
        return g_strdup(hd_xml_get(part, attribute) ? hd_xml_get(part, attribute) : "");
    g_autoptr(GString) text = g_string_new(NULL);
    for (const xmlNode *child = part->children; child; child = child->next)
        if (child->type == XML_TEXT_NODE && child->content)
            g_string_append(text, (const char *)child->content);
    return hd_lines_outdent(g_strstrip(text->str), G_MAXSIZE);
}

/* From an inherited part to the rulebook's own */

static HdPartPlace above(HdPartPlace place)
{
    place.depth--;
    return place;
}

static gboolean can_be_amended(const xmlNode *part)
{
    return hd_xml_get(part, "id") || hd_part_is(part, ONE_OF_A_KIND);
}

/* Whether an extension can tell it from its siblings. */
static gboolean can_be_named(const xmlNode *part)
{
    return can_be_amended(part) || hd_part_is(part, "meaning preset") || hd_xml_is(part->parent, "rulebook");
}

/* An <amend> or a <remove> of the part. */
static char *order_for(const char *order, const xmlNode *part)
{
    GString *markup = g_string_new(NULL);
    g_string_printf(markup, "<%s part=\"%s\"", order, part->name);
    for (const xmlAttr *attribute = part->properties; attribute; attribute = attribute->next)
        if (hd_words_have(can_be_amended(part) ? "id" : "field place of form element value sense label",
                          (const char *)attribute->name))
            hd_markup_append_attribute(markup, (const char *)attribute->name, hd_xml_value(attribute));
    return g_string_free(g_string_append(markup, "/>"), FALSE);
}

static xmlNode *holder_at(HdRulebookSource *source, HdPartPlace place);

/* What is made here from a tree is well formed, so it reads. */
static xmlNode *append_to(HdRulebookSource *source, HdPartPlace parent, const char *markup)
{
    gsize offset = hd_source_text_append(&source->own, holder_at(source, parent), markup);
    read_again(source, NULL);
    return hd_source_text_node_at(&source->own, offset);
}

/* Copies the part into the rulebook's own file, or the nearest around it that can be named. */
static xmlNode *take_over(HdRulebookSource *source, HdPartPlace place)
{
    const xmlNode *part = hd_rulebook_source_part(source, place);
    g_autofree char *markup = is_wholly_own(source, part) ? NULL : hd_part_markup(part);
    if (markup && !can_be_named(part)) {
        take_over(source, above(place));
    } else if (markup && own_of(source, part)) {
        hd_source_text_replace(&source->own, own_of(source, part), markup);
        read_again(source, NULL);
    } else if (markup) {
        return append_to(source, above(place), markup);
    }
    return own_of(source, hd_rulebook_source_part(source, place));
}

static char *heading_of(const xmlNode *fields)
{
    static const char *const attributes[] = {"of", "label", "rare"};
    GString *markup = g_string_new("<fields");
    for (guint i = 0; i < G_N_ELEMENTS(attributes); i++)
        if (hd_xml_get(fields, attributes[i]))
            hd_markup_append_attribute(markup, attributes[i], hd_xml_get(fields, attributes[i]));
    return g_string_free(g_string_append(markup, "/>"), FALSE);
}

/* The own node that takes the part's changed attributes and new children. It is made if need be. */
static xmlNode *holder_at(HdRulebookSource *source, HdPartPlace place)
{
    const xmlNode *part = hd_rulebook_source_part(source, place);
    if (own_of(source, part))
        return own_of(source, part);
    gboolean fields = hd_xml_is(part, "fields");
    if (!fields && !can_be_amended(part))
        return take_over(source, place);
    g_autofree char *markup = fields ? heading_of(part) : order_for("amend", part);
    HD_EACH_CHILD(own, fields ? xmlDocGetRootElement(source->own.tree) : NULL)
    {
        g_autofree char *heading = hd_xml_is(own, "fields") ? heading_of(own) : NULL;
        if (g_strcmp0(heading, markup) == 0)
            return own;
    }
    return append_to(source, above(place), markup);
}

/* An inherited part comes back when the own one that replaced it goes, or is called something else. */
static void keep_removed(HdRulebookSource *source, HdPartPlace parent, const char *key)
{
    HD_EACH_CHILD(part, key ? hd_rulebook_source_part(source, parent) : NULL)
    {
        g_autofree char *other =
            hd_part_is_inherited(part) ? hd_part_key((const char *)part->name, part) : NULL;
        if (g_strcmp0(other, key) == 0) {
            g_autofree char *order = order_for("remove", part);
            append_to(source, parent, order);
            return;
        }
    }
}

static char *key_of(const xmlNode *part)
{
    return can_be_named(part) ? hd_part_key((const char *)part->name, part) : NULL;
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID, message);
    return FALSE;
}

static gboolean follow(const HdRulebookSource *source, gsize offset, HdPartPlace *place, GError **error)
{
    const xmlNode *own = hd_source_text_node_at(&source->own, offset);
    for (xmlNode *root = root_of(source), *part = root; own && part; part = hd_xml_next(part, root)) {
        if (hd_xml_line(part) == hd_xml_line(own)) {
            *place = hd_part_place(part);
            return TRUE;
        }
    }
    return refuse(error, _("This is not a part that the rulebook can hold"));
}

/* Edits */

static gboolean set_markup(HdRulebookSource *source, HdPartPlace place, const char *markup, GError **error)
{
    if (place.depth > 0)
        hd_source_text_replace(&source->own, take_over(source, place), markup);
    else
        g_string_assign(source->own.text, markup);
    return read_again(source, error);
}

gboolean hd_rulebook_source_set(HdRulebookSource *source, HdPartPlace *place, const char *attribute,
                                const char *value, GError **error)
{
    gboolean markup = g_str_equal(attribute, HD_MARKUP), content = g_str_equal(attribute, HD_CONTENT);
    const xmlNode *part = hd_rulebook_source_part(source, *place);
    g_autofree char *old = hd_rulebook_source_get(source, part, attribute);
    if (g_str_equal(old, value))
        return TRUE;
    if (markup && place->depth == 0)
        return set_markup(source, *place, value, error);

    gulong siblings = xmlChildElementCount(part->parent);
    g_autofree char *key = place->depth ? key_of(part) : NULL;
    /* An <amend> can take away neither a text nor children. */
    const xmlNode *own =
        markup || (content && !*value) ? take_over(source, *place) : holder_at(source, *place);
    gsize offset = hd_source_text_span(&source->own, own)->whole.start;
    gboolean overrides = hd_xml_is(own, "amend") || (place->depth == 0 && source->parent);
    if (markup)
        hd_source_text_replace(&source->own, own, value);
    else if (content)
        hd_source_text_set_content(&source->own, own, value);
    else
        hd_source_text_set_attribute(&source->own, own, attribute, *value || overrides ? value : NULL);
    if (!read_again(source, error) || !follow(source, offset, place, error))
        return FALSE;
    if (!key || !source->parent)
        return TRUE;
    keep_removed(source, above(*place), key);
    if (!follow(source, offset, place, error))
        return FALSE;
    return xmlChildElementCount(hd_rulebook_source_part(source, above(*place))) >= siblings ||
           refuse(error, _("The rulebook has such a part already"));
}

gboolean hd_rulebook_source_add(HdRulebookSource *source, HdPartPlace *place, const char *markup,
                                gboolean before_last, GError **error)
{
    g_autofree char *kind = g_strndup(markup + 1, strcspn(markup + 1, " />"));
    /* Their order matters, and nothing tells them apart. */
    const xmlNode *holder =
        hd_words_have("say story stop", kind) ? take_over(source, *place) : holder_at(source, *place);
    const xmlNode *last = NULL;
    HD_EACH_CHILD(child, holder)
    last = hd_xml_is(child, kind) ? child : last;
    gsize offset = last && !hd_words_have("clause stop", kind)
                       ? hd_source_text_add_beside(&source->own, last, markup,
                                                   before_last && !hd_xml_is(holder, "amend") &&
                                                       !(place->depth == 0 && source->parent))
                       : hd_source_text_append(&source->own, holder, markup);
    return read_again(source, error) && follow(source, offset, place, error);
}

/* The lines of the rulebook's own parts that would be left if `part` went, with what depends on it. */
static GHashTable *survivors_of(const HdRulebookSource *source, const xmlNode *part)
{
    g_autoptr(xmlDoc) copy = xmlCopyDoc(part->doc, 1);
    xmlNode *root = root_of(source), *top = xmlDocGetRootElement(copy), *going = NULL;
    for (xmlNode *from = root, *to = top; to; from = hd_xml_next(from, root), to = hd_xml_next(to, top)) {
        hd_xml_set_line(to, hd_xml_line(from));
        going = from == part ? to : going;
    }
    hd_tree_remove_dependents(top, going);
    xmlUnlinkNode(going);
    xmlFreeNode(going);
    GHashTable *lines = g_hash_table_new(NULL, NULL);
    for (xmlNode *node = top; node; node = hd_xml_next(node, top))
        g_hash_table_add(lines, GSIZE_TO_POINTER(hd_xml_line(node)));
    return lines;
}

static gboolean goes(GHashTable *survivors, const xmlNode *part)
{
    return !g_hash_table_contains(survivors, GSIZE_TO_POINTER(hd_xml_line(part)));
}

/* Whether `renamed` leads to the name, at once or by way of later renames. */
static gboolean leads_to(const xmlNode *renamed, HdPartName name)
{
    const char *id = hd_xml_get(renamed, "to"), *of = hd_xml_get(renamed, "of");
    for (xmlNode *later = (xmlNode *)renamed; (later = xmlNextElementSibling(later));) {
        if (!hd_xml_is(later, "renamed"))
            continue;
        if (g_strcmp0(hd_xml_get(later, "from"), id) == 0 && g_strcmp0(hd_xml_get(later, "of"), of) == 0)
            id = hd_xml_get(later, "to");
        else if (g_strcmp0(hd_xml_get(later, "from"), of) == 0 && !hd_xml_get(later, "of"))
            of = hd_xml_get(later, "to");
    }
    if (!name.holder && g_strcmp0(of, name.id) == 0)
        return TRUE;
    if (!of && hd_words_have("element outcome", hd_xml_get(renamed, "part")))
        of = g_str_equal(hd_xml_get(renamed, "part"), "element") ? "elements" : "outcomes";
    return g_strcmp0(id, name.id) == 0 && g_strcmp0(of, name.holder) == 0;
}

static int compare_lines(gconstpointer a, gconstpointer b)
{
    return (int)(hd_xml_line(*(xmlNode *const *)a) - hd_xml_line(*(xmlNode *const *)b));
}

gboolean hd_rulebook_source_remove(HdRulebookSource *source, HdPartPlace place, GError **error)
{
    if (!can_be_named(hd_rulebook_source_part(source, place)))
        take_over(source, place);
    xmlNode *part = hd_rulebook_source_part(source, place), *root = root_of(source);
    g_autofree char *key = key_of(part);
    g_autoptr(GHashTable) survivors = survivors_of(source, part);
    g_autoptr(GPtrArray) going = g_ptr_array_new();
    HdPartName name = hd_part_name(part);
    gboolean holder_is_own = place.depth > 1 && is_wholly_own(source, part->parent);
    /* A rename of an inherited part stays, as the <remove> names it by its new id. */
    for (xmlNode *node = hd_xml_next(root, root); node; node = hd_xml_next(node, root))
        if (own_of(source, node) &&
            ((goes(survivors, node) && !(goes(survivors, node->parent) && own_of(source, node->parent))) ||
             (hd_xml_is(node, "renamed") && name.id && is_wholly_own(source, part) && leads_to(node, name))))
            g_ptr_array_add(going, own_of(source, node));
    g_ptr_array_sort(going, compare_lines);
    for (guint i = going->len; i > 0; i--)
        hd_source_text_replace(&source->own, going->pdata[i - 1], "");
    if (!read_again(source, error))
        return FALSE;
    if (source->parent && !holder_is_own)
        keep_removed(source, above(place), key);
    return TRUE;
}

static gboolean set_before(HdRulebookSource *source, const xmlNode *part, const xmlNode *next, GError **error)
{
    hd_source_text_set_attribute(&source->own, own_of(source, part), "before",
                                 next ? hd_xml_get(next, "id") : NULL);
    return read_again(source, error);
}

gboolean hd_rulebook_source_swap(HdRulebookSource *source, HdPartPlace first, HdPartPlace second,
                                 GError **error)
{
    if (first.depth > 1 && !hd_xml_is(hd_rulebook_source_part(source, above(first)), "fields"))
        take_over(source, above(first));
    const xmlNode *a = hd_rulebook_source_part(source, first), *b = hd_rulebook_source_part(source, second);
    g_autofree char *moved = hd_part_markup(b);
    gboolean done = FALSE;
    if (is_wholly_own(source, a) && is_wholly_own(source, b)) {
        g_autofree char *upper = hd_source_text_markup(&source->own, own_of(source, a));
        g_autofree char *lower = hd_source_text_markup(&source->own, own_of(source, b));
        gboolean in_order = hd_xml_line(a) < hd_xml_line(b);
        hd_source_text_replace(&source->own, own_of(source, in_order ? b : a), in_order ? upper : lower);
        hd_source_text_replace(&source->own, own_of(source, in_order ? a : b), in_order ? lower : upper);
        done = read_again(source, NULL);
    } else if (is_wholly_own(source, b)) {
        done = set_before(source, b, a, NULL);
    } else if (is_wholly_own(source, a)) {
        const xmlNode *next = xmlNextElementSibling((xmlNode *)b);
        done = set_before(source, a, hd_part_is(next, (const char *)a->name) ? next : NULL, NULL);
    }
    g_autofree char *there = done ? hd_part_markup(hd_rulebook_source_part(source, first)) : NULL;
    return g_strcmp0(there, moved) == 0 || refuse(error, _("Inherited parts keep their order"));
}

/* Renaming */

typedef struct {
    HdStretch stretch;
    char *text;
} Splice;

static void add_splice(GArray *splices, HdStretch stretch, char *text)
{
    if (text)
        g_array_append_val(splices, ((Splice){stretch, text}));
}

static int compare_splices(gconstpointer a, gconstpointer b)
{
    return ((const Splice *)a)->stretch.start < ((const Splice *)b)->stretch.start ? 1 : -1;
}

/* Whether `user` has an attribute named for `part`, as a row has for each column. */
static gboolean has_cell_for(const xmlNode *user, const xmlNode *part)
{
    return (user->parent == part->parent && hd_part_is(user, hd_xml_is(part, "column") ? "row" : "preset") &&
            !hd_part_name(part).quoted) ||
           (hd_xml_is(user, "say") && hd_xml_is(part, "choice") &&
            g_strcmp0(hd_part_owner(part), "weave") == 0);
}

static void splice_mentions(const HdRulebookSource *source, const xmlNode *user, const xmlNode *part,
                            const char *id, GArray *splices)
{
    const HdElementSpan *span = hd_source_text_span(&source->own, own_of(source, user));
    HdPartName name = hd_part_name(part);
    for (guint i = 0; i < span->attributes->len; i++) {
        const HdAttributeSpan *at = &g_array_index(span->attributes, HdAttributeSpan, i);
        g_autofree char *attribute = hd_source_text_copy(&source->own, at->name);
        g_autofree char *value = hd_source_text_copy(&source->own, at->value);
        if (g_str_equal(attribute, name.id) && has_cell_for(user, part))
            add_splice(splices, at->name, g_strdup(id));
        add_splice(splices, at->value,
                   user == part && g_str_equal(attribute, "id")
                       ? g_strdup(id)
                       : hd_mentions_rewrite(user, attribute, value, name, id));
    }
    for (guint i = 0; i < span->texts->len; i++) {
        HdStretch run = g_array_index(span->texts, HdStretch, i);
        g_autofree char *text = hd_source_text_copy(&source->own, run);
        add_splice(splices, run, hd_mentions_rewrite(user, NULL, text, name, id));
    }
}

gboolean hd_rulebook_source_rename(HdRulebookSource *source, HdPartPlace place, const char *id,
                                   GError **error)
{
    xmlNode *part = hd_rulebook_source_part(source, place), *root = root_of(source);
    HdPartName name = hd_part_name(part);
    g_autoptr(GString) renamed = g_string_new("<renamed");
    hd_markup_append_attribute(renamed, "part", hd_part_owner(part) ? "field" : (const char *)part->name);
    if (name.holder && part->parent != root)
        hd_markup_append_attribute(renamed, "of", name.holder);
    hd_markup_append_attribute(renamed, "from", name.id);
    hd_markup_append_attribute(renamed, "to", id);
    g_string_append(renamed, "/>");

    g_autoptr(GArray) splices = g_array_new(FALSE, FALSE, sizeof(Splice));
    for (xmlNode *user = hd_xml_next(root, root); user; user = hd_xml_next(user, root))
        if (own_of(source, user))
            splice_mentions(source, user, part, id, splices);
    g_array_sort(splices, compare_splices);
    for (guint i = 0; i < splices->len; i++) {
        g_autofree char *text = g_array_index(splices, Splice, i).text;
        hd_source_text_splice(&source->own, g_array_index(splices, Splice, i).stretch, text);
    }
    return read_again(source, error) && append_to(source, (HdPartPlace){0}, renamed->str);
}
