/* Formulas are read here as words, not checked, so that one that is half typed can be completed. A mention
 * that this misses still works after a rename, as a part answers to its former ids. */
#include "mentions.h"

#include "dice.h"
#include "parse.h"

#define STANDING_ALONE "figure roll function wording choices table list"

enum { MOST_LINKS = 8 };

typedef struct {
    const xmlNode *user, *root;
    const char *text;
    guint links; /* followed so far, as a variable may be bound to itself */
} Reader;

gboolean hd_is_name_character(char c)
{
    return g_ascii_isalnum(c) || c == '_';
}

HdPartName hd_part_name(const xmlNode *part)
{
    const char *id = hd_xml_get(part, "id");
    if (hd_part_is(part, "element outcome"))
        return (HdPartName){hd_xml_is(part, "element") ? "elements" : "outcomes", id, TRUE};
    if (hd_part_is(part, "option row column"))
        return (HdPartName){hd_xml_get(part->parent, "id"), id, !hd_xml_is(part, "column")};
    return (HdPartName){hd_part_owner(part), hd_part_is(part, STANDING_ALONE " " HD_FIELD_KINDS) ? id : NULL};
}

char *hd_part_written(const xmlNode *part)
{
    HdPartName name = hd_part_name(part);
    if (!name.id || !name.holder)
        return name.id ? g_strconcat(name.id, hd_part_is(part, "function wording") ? "(…)" : "", NULL) : NULL;
    if (name.quoted)
        return g_strdup_printf("'%s'", name.id);
    if (!hd_xml_is(part->parent, "fields"))
        return g_strdup_printf(hd_xml_is(part, "column") ? "%s[…].%s" : "x in %s: x.%s", name.holder,
                               name.id);
    return g_strjoin(".",
                     g_str_equal(name.holder, "thread")    ? "t"
                     : g_str_equal(name.holder, "element") ? "caster[t.element]"
                                                           : name.holder,
                     name.id, NULL);
}

/* Variables */

/* The formula, and then each `for` and list of parameters around it, innermost first. */
static char *bindings_of(const xmlNode *user, const char *text, gsize length)
{
    GString *all = g_string_new(NULL);
    for (const xmlNode *node = user; node->type == XML_ELEMENT_NODE; node = node->parent) {
        g_auto(GStrv) parameters = g_strsplit(
            hd_part_is(node, "function wording") && hd_xml_get(node, "of") ? hd_xml_get(node, "of") : "", ",",
            -1);
        for (char **parameter = parameters; *parameter; parameter++) {
            g_auto(GStrv) halves = g_strsplit(*parameter, ":", 2);
            g_autofree char *binding = g_strdup_printf("%s in %s;", halves[0] ? halves[0] : "",
                                                       halves[0] && halves[1] ? halves[1] : "0");
            g_string_prepend(all, binding);
        }
        if (hd_xml_get(node, "for"))
            g_string_prepend(g_string_prepend_c(all, ';'), hd_xml_get(node, "for"));
        if (hd_part_is(node, "plait name") || (hd_xml_is(node, "clause") && hd_xml_get(node, "threads")))
            g_string_prepend(all, "t in threads;");
    }
    return g_string_free(g_string_append_len(all, text, (gssize)length), FALSE);
}

static GMatchInfo *match_bindings(const char *bindings)
{
    static GRegex *binding;
    if (g_once_init_enter(&binding))
        g_once_init_leave(&binding, g_regex_new("(\\w+)\\s+in\\s+([\\w.]*)", G_REGEX_RAW, 0, NULL));
    GMatchInfo *match = NULL;
    g_regex_match(binding, bindings, 0, &match);
    return match;
}

GPtrArray *hd_variables_of(const xmlNode *user, const char *text)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *bindings = bindings_of(user, text, strlen(text));
    g_autoptr(GMatchInfo) match = match_bindings(bindings);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL))
        g_ptr_array_add(names, g_match_info_fetch(match, 1));
    return names;
}

/* What the variable runs over, by its last binding before `at`; or NULL. */
static char *source_of(const Reader *reader, const char *name, gsize at)
{
    char *source = NULL;
    g_autofree char *bindings = bindings_of(reader->user, reader->text, at);
    g_autoptr(GMatchInfo) match = match_bindings(bindings);
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *bound = g_match_info_fetch(match, 1);
        if (g_str_equal(bound, name)) {
            g_free(source);
            source = g_match_info_fetch(match, 2);
        }
    }
    return source;
}

/* Holders */

static gsize skip_back(const char *text, gsize at, const char *characters)
{
    while (at > 0 && strchr(characters, text[at - 1]))
        at--;
    return at;
}

static gsize opening_of(const char *text, gsize end)
{
    int depth = 0;
    do {
        end--;
        depth += (strchr(")]", text[end]) != NULL) - (strchr("([", text[end]) != NULL);
    } while (end > 0 && depth > 0);
    return end;
}

static gboolean follows_dot(const char *text, gsize at)
{
    return at > 0 && text[at - 1] == '.' && (at < 2 || text[at - 2] != '.');
}

static const char *held_by(const xmlNode *part)
{
    if (hd_part_is(part, "roll person"))
        return hd_xml_is(part, "roll") ? "dice" : "caster";
    return part ? hd_xml_get(part, hd_part_is(part, "choices table list") ? "id" : "from") : NULL;
}

static const char *holder_of(Reader reader, gsize end);

static const char *holder_of_name(Reader reader, const char *name, gsize at)
{
    static const char *const fixed[][2] = {{"caster me ally allies everyone", "caster"},
                                           {"weave", "weave"},
                                           {"scene", "scene"},
                                           {"house", "house"},
                                           {"threads", "thread"},
                                           {"elements", "elements"},
                                           {"outcome outcomes", "outcomes"}};
    g_autofree char *source = source_of(&reader, name, at);
    if (source) {
        reader.text = source;
        return holder_of(reader, strlen(source));
    }
    for (guint i = 0; i < G_N_ELEMENTS(fixed); i++)
        if (hd_words_have(fixed[i][0], name))
            return fixed[i][1];
    return held_by(hd_part_child(reader.root, STANDING_ALONE, name));
}

/* Of the value that ends at `end`. */
static const char *holder_of(Reader reader, gsize end)
{
    const char *text = reader.text;
    if (end == 0 || ++reader.links > MOST_LINKS)
        return NULL;
    if (strchr(")]", text[end - 1])) {
        const char *base = holder_of(reader, opening_of(text, end));
        return text[end - 1] == ']' && g_strcmp0(base, "caster") == 0 ? "element" : base;
    }
    gsize start = end;
    while (start > 0 && hd_is_name_character(text[start - 1]))
        start--;
    g_autofree char *name = g_strndup(text + start, end - start);
    if (!follows_dot(text, start))
        return *name ? holder_of_name(reader, name, start) : NULL;
    const char *base = holder_of(reader, start - 1);
    if (g_strcmp0(base, "thread") == 0 && hd_words_have("element role", name))
        return g_str_equal(name, "role") ? "roles" : "elements";
    const xmlNode *field = base ? hd_part_field(reader.root, base, name) : NULL;
    return held_by(field || g_strcmp0(base, "caster") != 0 ? field
                                                           : hd_part_child(reader.root, "figure", name));
}

/* A quoted choice is of the list of what it is compared with, looked up in or sought in. */
static const char *holder_of_quote(Reader reader, gsize at)
{
    gsize before = skip_back(reader.text, at, " \t\r\n");
    gsize end = skip_back(reader.text, before, "=!<>≠[,");
    if (end == before)
        return hd_part_is(reader.user, "figure function") ? hd_xml_get(reader.user, "from") : NULL;
    gsize start = skip_back(reader.text, end, G_CSET_a_2_z G_CSET_DIGITS "_. ");
    if (reader.text[before - 1] == ',' && (start < 4 || !g_str_has_prefix(reader.text + start - 4, "has(")))
        return NULL;
    const char *holder = holder_of(reader, skip_back(reader.text, end, " \t\r\n"));
    return hd_words_have("thread caster", holder) ? "elements" : holder;
}

const char *hd_holder_at(const xmlNode *user, const char *text, gsize at)
{
    Reader reader = {user, hd_part_root(user), text};
    return text[at] == '.' ? holder_of(reader, at) : holder_of_quote(reader, at);
}

/* Mentions */

static gboolean is_called_so_elsewhere(const xmlNode *root, HdPartName name)
{
    for (const xmlNode *node = root; node; node = hd_xml_next(node, root))
        if (g_strcmp0(hd_xml_get(node, "id"), name.id) == 0 && hd_part_name(node).quoted &&
            g_strcmp0(hd_part_name(node).holder, name.holder) != 0)
            return TRUE;
    HD_EACH_CHILD(renamed, root)
    if (hd_xml_is(renamed, "renamed") && g_strcmp0(hd_xml_get(renamed, "from"), name.id) == 0 &&
        hd_xml_get(renamed, "of") && g_strcmp0(hd_xml_get(renamed, "of"), name.holder) != 0)
        return TRUE;
    return FALSE;
}

/* As "keep" and "highest" are in "…, keep highest 3". */
static gboolean is_in_modifier(const char *text, gsize start)
{
    gsize comma = skip_back(text, start, G_CSET_a_2_z " \t\r\n");
    if (comma == 0 || text[comma - 1] != ',')
        return FALSE;
    comma += strspn(text + comma, " \t\r\n");
    for (HdDiceOp op = 0; op < HD_N_DICE_OPS; op++) {
        const char *phrase = hd_dice_rules[op].phrase;
        if (phrase && g_str_has_prefix(text + comma, phrase) && start < comma + strlen(phrase))
            return TRUE;
    }
    return FALSE;
}

static gboolean means(Reader reader, gsize start, HdPartName name)
{
    const char *text = reader.text;
    if (name.quoted != (start > 0 && text[start - 1] == '\''))
        return FALSE;
    if (name.quoted) {
        const char *holder = holder_of_quote(reader, start - 1);
        return g_strcmp0(holder, name.holder) == 0 || (!holder && !is_called_so_elsewhere(reader.root, name));
    }
    if (follows_dot(text, start)) {
        const xmlNode *figure = name.holder ? NULL : hd_part_child(reader.root, "figure roll", name.id);
        const char *wanted = figure && hd_xml_get(figure, "for") ? "caster" : name.holder;
        return wanted && g_strcmp0(holder_of(reader, start - 1), wanted) == 0;
    }
    gsize end = start + strlen(name.id);
    g_autofree char *source = source_of(&reader, name.id, MIN(end + strlen(" in "), strlen(text)));
    gboolean shadowed = source && g_strcmp0(source, name.id) != 0;
    return !name.holder && !shadowed && !(hd_xml_is(reader.user, "roll") && is_in_modifier(text, start));
}

typedef enum { SYNTAX_NONE, SYNTAX_FORMULA, SYNTAX_HOLES, SYNTAX_WORDS } Syntax;

/* The holder of the ids that the attribute lists, or NULL. */
static const char *words_holder(const xmlNode *user, const char *attribute)
{
    static const char *const fixed[][3] = {{"plait", "strength skill", "thread"},
                                           {"plait", "area form", "weave"},
                                           {"panel", "house-rule", "house"},
                                           {"combination", "of", "elements"},
                                           {"meaning say thread", "element", "elements"}};
    const xmlNode *root = hd_part_root(user);
    for (guint i = 0; i < G_N_ELEMENTS(fixed); i++)
        if (hd_part_is(user, fixed[i][0]) && hd_words_have(fixed[i][1], attribute))
            return fixed[i][2];
    if (g_str_equal(attribute, "before"))
        return hd_part_name(user).holder;
    if (hd_xml_is(user, "combination") && g_str_equal(attribute, "form"))
        return hd_part_forms(root);
    if (hd_xml_is(user, "list") && g_str_equal(attribute, "weave-cost"))
        return hd_xml_get(user, "id");
    if (hd_part_is(user, "choice set") && g_str_equal(attribute, "default"))
        return hd_xml_get(user, "from");
    const xmlNode *field = hd_part_is(user, "say weave") ? hd_part_field(root, "weave", attribute) : NULL;
    return hd_part_is(field, "choice") ? hd_xml_get(field, "from") : NULL;
}

static Syntax syntax_of(const xmlNode *user, const char *attribute, const char *text)
{
    if (!attribute)
        return hd_part_is(user, "figure roll function required carry rest hold drop goal expect")
                   ? SYNTAX_FORMULA
               : hd_part_is(user, "say story blocker advice headline cell hint") ? SYNTAX_HOLES
                                                                                 : SYNTAX_NONE;
    if (words_holder(user, attribute) && !strpbrk(text, "'.("))
        return SYNTAX_WORDS;
    if (hd_part_is(user, "row preset text renamed weave thread caster scene element") ||
        (hd_part_is(user, "figure roll") && g_str_equal(attribute, "for")))
        return SYNTAX_NONE;
    if (g_str_equal(attribute, "label"))
        return hd_part_is(user->parent, "panel") ? SYNTAX_HOLES : SYNTAX_NONE;
    return hd_words_have(
               "when shown default at-least at-most snap have most share for from why on field rings "
               "knots thickness strands frayed size strained most-threads",
               attribute) ||
                   (g_str_equal(attribute, "of") &&
                    hd_part_is(user, "clause function wording chart answer")) ||
                   (g_str_equal(attribute, "tone") &&
                    !hd_words_have("plain dim great good fair poor bad grave", text))
               ? SYNTAX_FORMULA
               : SYNTAX_NONE;
}

/* The length of a text in quotes, an entity or a word at `at`, else 1. */
static gsize token_length(const char *at, gboolean hyphens)
{
    const char *quote = *at == '"' ? "\"" : g_str_has_prefix(at, "&quot;") ? "&quot;" : NULL;
    const char *end = quote ? strstr(at + 1, quote) : *at == '&' ? strchr(at, ';') : NULL;
    gsize length = end ? (gsize)(end - at) + (quote ? strlen(quote) : 1) : 0;
    while (!end && (hd_is_name_character(at[length]) || (hyphens && at[length] == '-')))
        length++;
    return MAX(length, 1);
}

static char *rewrite(Reader reader, Syntax syntax, HdPartName name, const char *to)
{
    const char *text = reader.text;
    g_autoptr(GString) out = g_string_new(NULL);
    gboolean found = FALSE, in_formula = syntax != SYNTAX_HOLES;
    for (gsize at = 0, length = 0; text[at]; at += length) {
        if (syntax == SYNTAX_HOLES && strchr("{|}", text[at]))
            in_formula = text[at] == '{';
        length =
            in_formula ? token_length(text + at, syntax == SYNTAX_WORDS || (at && text[at - 1] == '\'')) : 1;
        gboolean meant = in_formula && length == strlen(name.id) &&
                         strncmp(text + at, name.id, length) == 0 &&
                         (syntax == SYNTAX_WORDS || means(reader, at, name));
        g_string_append_len(out, meant ? to : text + at, meant ? -1 : (gssize)length);
        found |= meant;
    }
    return found ? g_string_free(g_steal_pointer(&out), FALSE) : NULL;
}

char *hd_mentions_rewrite(const xmlNode *user, const char *attribute, const char *text, HdPartName name,
                          const char *to)
{
    Syntax syntax = name.id && strstr(text, name.id) ? syntax_of(user, attribute, text) : SYNTAX_NONE;
    if (syntax == SYNTAX_NONE ||
        (syntax == SYNTAX_WORDS && g_strcmp0(words_holder(user, attribute), name.holder) != 0))
        return NULL;
    return rewrite((Reader){user, hd_part_root(user), text}, syntax, name, to);
}

char *hd_mentions_rewrite_formula(const xmlNode *root, const char *text, HdPartName name, const char *to)
{
    return rewrite((Reader){root, root, text}, SYNTAX_FORMULA, name, to);
}

gboolean hd_mentions_any(const xmlNode *user, HdPartName name)
{
    g_autofree char *found = NULL;
    for (const xmlAttr *attribute = user->properties; attribute && !found; attribute = attribute->next)
        found = hd_mentions_rewrite(user, (const char *)attribute->name, hd_xml_value(attribute), name, "");
    for (const xmlNode *child = user->children; child && !found; child = child->next)
        if (child->type == XML_TEXT_NODE && child->content)
            found = hd_mentions_rewrite(user, NULL, (const char *)child->content, name, "");
    return found != NULL;
}
