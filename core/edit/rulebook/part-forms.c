#include "part-forms.h"

#include <glib/gi18n-lib.h>

#include "program.h"

static const char *label_of(const xmlNode *part)
{
    return part ? hd_tr(hd_xml_get(part, "label")) : NULL;
}

static char *in_one_line(const char *text)
{
    g_auto(GStrv) words = g_strsplit_set(text ? text : "", " \t\r\n", -1);
    GString *line = g_string_new(NULL);
    for (char **word = words; *word; word++)
        if (**word)
            g_string_append_printf(line, "%s%s", line->len ? " " : "", *word);
    return g_string_free(line, FALSE);
}

/* Settings */

static gboolean is_last_of_its_kind(const xmlNode *part)
{
    xmlNode *next = (xmlNode *)part;
    while ((next = xmlNextElementSibling(next)) && !hd_xml_is(next, (const char *)part->name))
        ;
    return next == NULL;
}

static gboolean tells_of_threads(const xmlNode *holder)
{
    const char *of = hd_xml_is(holder, "wording") ? hd_xml_get(holder, "of") : NULL;
    return hd_xml_is(holder, "name") || hd_xml_get(holder, "threads") || (of && strstr(of, "threads"));
}

static gboolean bears_on(const HdSetting *setting, const xmlNode *part)
{
    if (hd_xml_is(part, "outcome") && g_str_equal(setting->attribute, "when"))
        return !is_last_of_its_kind(part);
    if (g_strcmp0(setting->values, "forms") == 0)
        return hd_part_forms(hd_part_root(part)) != NULL;
    if (g_strcmp0(setting->only, "threads") == 0)
        return tells_of_threads(part->parent);
    return !setting->only || hd_part_is(part->parent, setting->only) ||
           (hd_xml_is(part->parent, "fields") && hd_words_have(setting->only, hd_part_owner(part)));
}

/* The setting by which a row, a preset or a phrase gives the value of a column or a field. */
static HdSetting cell_for(const xmlNode *part, const xmlNode *column)
{
    HdSetting cell = {hd_xml_is(column, "bands") ? "up_to" : hd_xml_get(column, "id"),
                      HD_SETTING_LINE,
                      0,
                      label_of(column),
                      hd_xml_get(column, "unit"),
                      "cell"};
    if (hd_xml_is(part, "say") || hd_part_is(column, "choice set"))
        cell.kind =
            hd_xml_is(part, "preset") && hd_xml_is(column, "choice") ? HD_SETTING_PICK : HD_SETTING_SEVERAL;
    else if (hd_xml_is(column, "flag"))
        cell = (HdSetting){cell.attribute, HD_SETTING_FLAG, 0, cell.label};
    else if (!hd_xml_is(column, "text") && g_strcmp0(hd_xml_get(column, "kind"), "text") != 0)
        cell.kind = HD_SETTING_NUMBER;
    if (hd_xml_is(column, "bands"))
        cell.help = N_("This row is for numbers up to this one.");
    if (hd_xml_is(part, "row") && cell.kind == HD_SETTING_NUMBER)
        cell.flags = HD_SETTING_NEEDED;
    return cell;
}

static GPtrArray *columns_of(const xmlNode *part)
{
    if (hd_xml_is(part, "say") && hd_part_is(part->parent, "clause wording name"))
        return hd_part_children(hd_part_root(part), "choice", "weave");
    if (hd_xml_is(part, "row"))
        return hd_part_children(part->parent, is_last_of_its_kind(part) ? "column" : "bands column", NULL);
    return hd_part_children(hd_xml_is(part, "preset") ? part->parent : NULL, HD_FIELD_KINDS, NULL);
}

GArray *hd_part_settings(const xmlNode *part, const HdSetting *settings)
{
    GArray *shown = g_array_new(FALSE, FALSE, sizeof(HdSetting));
    g_autoptr(GPtrArray) columns = columns_of(part);
    for (const HdSetting *setting = settings; setting && setting->attribute; setting++)
        if (bears_on(setting, part))
            g_array_append_val(shown, *setting);
    for (guint i = 0; i < columns->len; i++) {
        HdSetting cell = cell_for(part, columns->pdata[i]);
        g_array_append_val(shown, cell);
    }
    return shown;
}

char *hd_setting_value(const HdRulebookSource *source, const xmlNode *part, const HdSetting *setting)
{
    gboolean about = g_str_equal(setting->attribute, HD_ABOUT);
    part = about ? hd_part_child(part, "about", NULL) : part;
    g_autofree char *value =
        part ? hd_rulebook_source_get(source, part, about ? HD_CONTENT : setting->attribute) : g_strdup("");
    gboolean has_lines = setting->kind == HD_SETTING_MARKUP ||
                         (g_str_equal(setting->attribute, HD_CONTENT) &&
                          (setting->kind == HD_SETTING_FORMULA || setting->kind == HD_SETTING_DICE));
    return has_lines ? g_steal_pointer(&value) : in_one_line(value);
}

/* Offers */

static const struct {
    const char *offers, *value, *label;
} words[] = {
    {"tones", "plain", N_("Plain")},
    {"tones", "dim", N_("Dim")},
    {"tones", "great", N_("Great")},
    {"tones", "good", N_("Good")},
    {"tones", "fair", N_("Fair")},
    {"tones", "poor", N_("Poor")},
    {"tones", "bad", N_("Bad")},
    {"tones", "grave", N_("Grave")},
    {"levers", "", N_("Leave it alone")},
    {"levers", "lower", N_("Lower it")},
    {"levers", "raise", N_("Raise it")},
    {"levers", "either", N_("Move it either way")},
    {"switch", "true", N_("On")},
    {"switch", "false", N_("Off")},
    {"worths", "", N_("Nothing")},
    {"worths", "effect", N_("An effect, such as damage")},
    {"worths", "extent", N_("An extent, such as range")},
    {"holders", "weave", N_("A weave")},
    {"holders", "scene", N_("A scene")},
    {"loops", "", N_("The whole weave")},
    {"loops", "t in threads", N_("Each thread, as t")},
    {"loops", "a in allies", N_("Each ally, as a")},
    {"clause threads", "lead", N_("The leading thread")},
    {"clause threads", "woven", N_("Woven threads")},
    {"clause threads", "core", N_("The core")},
    {"clause threads", "sheath", N_("The sheath")},
    {"clause threads", "trigger", N_("The trigger")},
    {"choices", "elements", N_("Elements")},
    {"answered", "success", N_("Success")},
    {"answered", "outcome", N_("Outcome")},
};

/* Parts of the rulebook, each offered as its id after `prefix`. */
static const struct {
    const char *offers, *kinds, *owner, *prefix, *label;
} references[] = {
    {"elements", "element"},
    {"choices", "choices table"},
    {"figures", "figure roll"},
    {"answered", "figure roll"},
    {"thread numbers", "number", "thread"},
    {"weave numbers", "number", "weave"},
    {"weave choices", "choice", "weave"},
    {"weave lists", "list"},
    {"scene lists", "list", NULL, "x in "},
    {"carried rested", "number flag choice set", "caster", "caster.", N_("The caster’s %s")},
    {"carried", "number flag choice set", "caster", "ally.", N_("Each ally’s %s")},
    {"carried rested", "number flag choice set", "scene", "scene.", N_("The scene’s %s")},
};

static void offer(HdOffers *offers, const char *prefix, const char *value, const char *label)
{
    g_ptr_array_add(offers->values, g_strconcat(prefix ? prefix : "", value, NULL));
    g_ptr_array_add(offers->labels, g_strdup(label));
}

static void offer_references(HdOffers *offers, const xmlNode *root, const char *name)
{
    for (guint i = 0; i < G_N_ELEMENTS(references); i++) {
        if (!g_str_equal(references[i].offers, name) &&
            !(references[i].label && strstr(references[i].offers, name)))
            continue;
        g_autoptr(GPtrArray) parts = hd_part_children(root, references[i].kinds, references[i].owner);
        for (guint j = 0; j < parts->len; j++) {
            const xmlNode *part = parts->pdata[j];
            g_autoptr(GString) label = g_string_new(references[i].label ? _(references[i].label) : "%s");
            g_string_replace(label, "%s", label_of(part), 1);
            if (!hd_xml_is(part, "list") || g_str_has_prefix(name, hd_xml_get(part, "of")))
                offer(offers, references[i].prefix, hd_xml_get(part, "id"), label->str);
        }
    }
}

/* The parts to offer that depend on `part` itself. */
static GPtrArray *related_parts(const xmlNode *part, const HdSetting *setting)
{
    const xmlNode *root = hd_part_root(part);
    if (g_str_equal(setting->values, "cell"))
        part = hd_part_field(root, hd_xml_is(part, "say") ? "weave" : hd_xml_get(part->parent, "id"),
                             setting->attribute);
    if (g_str_equal(setting->values, "own numbers"))
        return hd_part_children(part, "number", NULL);
    return hd_part_options(root, g_str_equal(setting->values, "forms")            ? hd_part_forms(root)
                                 : hd_words_have("options cell", setting->values) ? hd_xml_get(part, "from")
                                                                                  : NULL);
}

static gboolean is_offered(const HdOffers *offers, const char *value)
{
    return g_ptr_array_find_with_equal_func(offers->values, value, g_str_equal, NULL);
}

HdOffers hd_setting_offers(const HdRulebookSource *source, const xmlNode *part, const HdSetting *setting)
{
    HdOffers offers = {g_ptr_array_new_null_terminated(8, g_free, TRUE),
                       g_ptr_array_new_null_terminated(8, g_free, TRUE)};
    const HdProgram *program = hd_rulebook_source_rulebook(source)->program;
    const HdChoices *fixed = g_str_equal(setting->values, "roles")    ? program->roles
                             : g_str_equal(setting->values, "shapes") ? program->shapes
                                                                      : NULL;
    g_autoptr(GPtrArray) related = related_parts(part, setting);
    g_autofree char *present = hd_setting_value(source, part, setting);
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        if (g_str_equal(words[i].offers, setting->values))
            offer(&offers, NULL, words[i].value, _(words[i].label));
    for (guint i = 0; fixed && i < fixed->n_options; i++)
        offer(&offers, NULL, fixed->options[i].id, hd_tr(fixed->options[i].label));
    for (guint i = 0; i < related->len; i++)
        offer(&offers, NULL, hd_xml_get(related->pdata[i], "id"), label_of(related->pdata[i]));
    offer_references(&offers, hd_part_root(part), setting->values);
    if (setting->kind != HD_SETTING_PICK)
        return offers;
    if (!(setting->flags & HD_SETTING_NEEDED) && !is_offered(&offers, "")) {
        g_ptr_array_insert(offers.values, 0, g_strdup(""));
        g_ptr_array_insert(offers.labels, 0, g_strdup(_("Not set")));
    }
    if (!is_offered(&offers, present))
        offer(&offers, NULL, present, present);
    return offers;
}

void hd_offers_clear(HdOffers *offers)
{
    g_clear_pointer(&offers->values, g_ptr_array_unref);
    g_clear_pointer(&offers->labels, g_ptr_array_unref);
}

/* Groups */

static const xmlNode *holder_of(const xmlNode *part, const HdPartGroup *group)
{
    return group->within ? hd_part_child(part, group->within, NULL) : part;
}

GPtrArray *hd_group_parts(const xmlNode *part, const HdPartGroup *group)
{
    return hd_part_children(holder_of(part, group), group->kinds, group->owner);
}

GPtrArray *hd_group_kinds(const xmlNode *part, const HdPartGroup *group)
{
    GPtrArray *kinds = g_ptr_array_new();
    g_auto(GStrv) names = g_strsplit(group->kinds, " ", -1);
    for (char **name = names; *name; name++) {
        const HdPartKind *kind = hd_part_kind_named(*name);
        if (kind->fresh && !(hd_words_have("allies casters name", *name) &&
                             hd_part_child(holder_of(part, group), *name, NULL)))
            g_ptr_array_add(kinds, (gpointer)kind);
    }
    return kinds;
}

/* Words */

static char *content_of(const xmlNode *part)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const xmlNode *child = part ? part->children : NULL; child; child = child->next)
        if (child->type == XML_TEXT_NODE && child->content)
            g_string_append(text, (const char *)child->content);
    g_autofree char *line = in_one_line(text->str);
    return g_strdup(*line ? hd_tr(line) : "");
}

static char *combination_title(const xmlNode *part)
{
    const xmlNode *root = hd_part_root(part);
    GString *title = g_string_new(NULL);
    HD_EACH_CHILD(element, root)
    if (hd_xml_is(element, "element") && hd_words_have(hd_xml_get(part, "of"), hd_xml_get(element, "id")))
        g_string_append_printf(title, "%s%s", title->len ? " + " : "", label_of(element));
    const char *form = hd_xml_get(part, "form");
    const char *label =
        form ? label_of(hd_part_child(hd_part_child(root, "choices table", hd_part_forms(root)), "option row",
                                      form))
             : NULL;
    if (label)
        g_string_append_printf(title, " · %s", label);
    return g_string_free(title, FALSE);
}

static const char *carried_label(const xmlNode *part)
{
    const char *path = hd_xml_get(part, "field");
    const char *dot = strchr(path, '.');
    const char *label =
        dot ? label_of(hd_part_field(hd_part_root(part), g_str_has_prefix(path, "scene") ? "scene" : "caster",
                                     dot + 1))
            : NULL;
    return label && !g_str_has_prefix(path, "ally") ? label : path;
}

char *hd_part_title(const xmlNode *part)
{
    const HdPartKind *kind = hd_part_kind(part);
    if (label_of(part))
        return g_strdup(label_of(part));
    if (hd_xml_is(part, "combination"))
        return combination_title(part);
    if (hd_xml_is(part, "answer")) {
        const char *of = hd_xml_get(part, "of"),
                   *label = label_of(hd_part_child(part->parent, "figure roll", of));
        return g_strdup(label ? label : g_str_equal(of, "success") ? _("Success") : of);
    }
    if (hd_part_is(part, "carry rest hold"))
        return g_strdup(carried_label(part));
    if (hd_part_is(part, "meaning say story blocker advice expect"))
        return content_of(part);
    if (hd_xml_get(part, "id") || hd_xml_get(part, "place"))
        return g_strdup(hd_xml_get(part, hd_xml_get(part, "id") ? "id" : "place"));
    return g_strdup(kind ? _(kind->noun) : (const char *)part->name);
}

/* Those of its attributes that are not among `but`: "element fire · up_to 2". */
static char *attributes_of(const xmlNode *part, const char *but)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (const xmlAttr *attribute = part->properties; attribute; attribute = attribute->next)
        if (!hd_words_have(but, (const char *)attribute->name))
            g_string_append_printf(line, "%s%s%s", line->len ? " · " : "",
                                   xmlStrEqual(attribute->name, BAD_CAST "up_to") ? "≤ " : "",
                                   hd_xml_value(attribute));
    return in_one_line(line->str);
}

char *hd_part_summary(const xmlNode *part)
{
    g_autofree char *content = content_of(part);
    if (hd_xml_is(part, "number"))
        return g_strdup_printf(_("%s to %s"), hd_xml_get(part, "min"), hd_xml_get(part, "max"));
    if (hd_part_is(part, HD_FIELD_KINDS " list"))
        return g_strdup(_(hd_part_kind(part)->noun));
    if (hd_part_is(part, "meaning say story expect") || (hd_xml_is(part, "row") && !*content))
        return attributes_of(part, "id label outline tone within");
    if (hd_part_is(part, "outcome blocker advice"))
        return in_one_line(hd_xml_get(part, "when")     ? hd_xml_get(part, "when")
                           : hd_xml_is(part, "outcome") ? _("Otherwise")
                                                        : "");
    if (hd_xml_is(part, "combination"))
        return g_strdup(hd_tr(hd_xml_get(part, "line")));
    if (hd_part_is(part, "carry rest hold") && !*content)
        return g_strdup(_("Back to its default"));
    if (!hd_part_is(part, "choices table clause wording name answer"))
        return g_steal_pointer(&content);
    GString *children = g_string_new(hd_tr(hd_xml_get(part, "opening")));
    const char *gap = children->len ? " " : "";
    HD_EACH_CHILD(child, part)
    {
        g_autofree char *title = hd_part_is(child, "option row say") ? hd_part_title(child) : NULL;
        if (title && children->len < 200)
            g_string_append_printf(children, "%s%s", gap, title);
        gap = title ? " · " : gap;
    }
    return g_string_free(children, FALSE);
}

/* Where a part is listed */

xmlNode *hd_part_holder(const xmlNode *part)
{
    return part->parent->type == XML_ELEMENT_NODE && hd_part_kind(part->parent) ? part->parent : NULL;
}

static const HdPartGroup *group_of(const HdRulebookSection *section, const xmlNode *part)
{
    while (hd_part_holder(part))
        part = part->parent;
    for (const HdPartGroup *group = section->groups; group && group->title; group++)
        if (hd_part_is(part, group->kinds) && g_strcmp0(group->owner, hd_part_owner(part)) == 0)
            return group;
    return NULL;
}

const HdRulebookSection *hd_part_section(const xmlNode *part)
{
    for (const HdRulebookSection *section = hd_rulebook_sections; section->id; section++)
        if (group_of(section, part) || hd_part_is(part, section->part) ||
            hd_part_is(part->parent, section->part))
            return section;
    return hd_rulebook_sections;
}

const char *hd_part_heading(const xmlNode *part)
{
    const HdPartGroup *group = group_of(hd_part_section(part), part);
    return group && *group->title ? group->title : hd_part_section(part)->title;
}

/* Users */

/* The part that a reader would know a node by: a phrase's clause, or a cell's panel. */
static xmlNode *known_by(const xmlNode *node)
{
    while (node->parent != hd_part_root(node) && !hd_part_is(node->parent, "fields list sentence"))
        node = node->parent;
    return (xmlNode *)node;
}

GPtrArray *hd_part_users(const xmlNode *part)
{
    GPtrArray *users = g_ptr_array_new();
    HdPartName name = hd_part_name(part);
    xmlNode *root = hd_part_root(part);
    for (xmlNode *node = hd_xml_next(root, root); name.id && node; node = hd_xml_next(node, root)) {
        xmlNode *user = hd_mentions_any(node, name) ? known_by(node) : NULL;
        if (user && user != part && hd_part_kind(user) &&
            (!users->len || users->pdata[users->len - 1] != user))
            g_ptr_array_add(users, user);
    }
    return users;
}
