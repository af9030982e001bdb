#include "part-edits.h"

#include <glib/gi18n-lib.h>

#include "check.h"
#include "format.h"
#include "source-text.h"
#include "textures.h"

const char *const hd_element_colours[] = {"#e8552b", "#3d8ff5", "#4cae4f", "#f2c230", "#a970e0",
                                          "#22c7b3", "#ee6fae", "#a9744a", "#bcc8d8", "#c2123f",
                                          "#4a4fc4", "#a5d246", NULL};

guint32 hd_colour_value(const char *colour)
{
    return (guint32)g_ascii_strtoull(strchr(colour, '#') + 1, NULL, 16);
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID, message);
    return FALSE;
}

static gboolean set_about(HdRulebookSource *source, const char *about, GError **error)
{
    HdPartPlace place = {0};
    const xmlNode *part = hd_part_child(hd_rulebook_source_part(source, place), "about", NULL);
    if (part)
        place = hd_part_place(part);
    if (!*about)
        return !part || hd_rulebook_source_remove(source, place, error);
    return (part || hd_rulebook_source_add(source, &place, "<about/>", FALSE, error)) &&
           hd_rulebook_source_set(source, &place, HD_CONTENT, about, error);
}

gboolean hd_part_set(HdRulebookSource *source, HdPartPlace *place, const HdSetting *setting,
                     const char *value, GError **error)
{
    gboolean is_whole_file = setting->kind == HD_SETTING_MARKUP && place->depth == 0;
    g_autofree char *tidy = is_whole_file ? g_strdup(value) : g_strstrip(g_strdup(value));
    if (!*tidy && (setting->flags & HD_SETTING_NEEDED))
        return refuse(error, _("This cannot be empty"));
    if (setting->kind == HD_SETTING_NUMBER && *tidy) {
        HdField like = {.id = _(setting->label), .min = -1e12, .max = 1e12, .step = 1e-6};
        double number = 0;
        if (!hd_field_parse(&like, tidy, &number, NULL))
            return refuse(error, _("This must be a number, such as 3 or 0.25"));
        g_free(tidy);
        tidy = hd_format_plain(number);
    }
    if (g_str_equal(setting->attribute, HD_ABOUT))
        return set_about(source, tidy, error);
    /* A default belongs to the list that it was chosen from. */
    if (g_str_equal(setting->attribute, "from") &&
        hd_part_is(hd_rulebook_source_part(source, *place), "choice set") &&
        !hd_rulebook_source_set(source, place, "default", "", error))
        return FALSE;
    return hd_rulebook_source_set(source, place, setting->attribute, tidy, error);
}

/* Ids */

static gboolean shares_ids(const xmlNode *other, const xmlNode *parent, const char *kind)
{
    static const char *const alone = "figure roll function wording choices table list";
    if (hd_words_have(alone, kind))
        return hd_part_is(other, alone) || g_strcmp0(hd_part_owner(other), "caster") == 0;
    if (hd_words_have(HD_FIELD_KINDS, kind) && hd_xml_is(parent, "fields"))
        return g_strcmp0(hd_part_owner(other), hd_xml_get(parent, "of")) == 0 ||
               (hd_part_is(other, "figure roll") && hd_xml_get(other, "for"));
    return other->parent == parent &&
           hd_part_is(other, hd_words_have(HD_FIELD_KINDS, kind) ? HD_FIELD_KINDS : kind);
}

static gboolean is_taken(const xmlNode *parent, const char *kind, const char *id, const xmlNode *self)
{
    xmlNode *root = hd_part_root(parent);
    if (!hd_words_have("element option row outcome blocker advice clause", kind) &&
        (hd_is_reserved(id) ||
         hd_words_have(
             "outcome outcomes success blocked elements tones name id element count shape role player "
             "label tone outline up_to group",
             id)))
        return TRUE;
    for (xmlNode *node = root; node; node = hd_xml_next(node, root)) {
        if (node != self && g_strcmp0(hd_xml_get(node, "id"), id) == 0 && shares_ids(node, parent, kind))
            return TRUE;
        if (hd_xml_is(node, "renamed") && g_strcmp0(hd_xml_get(node, "from"), id) == 0 &&
            !(self && g_strcmp0(hd_xml_get(node, "to"), hd_xml_get(self, "id")) == 0))
            return TRUE;
    }
    return FALSE;
}

char *hd_part_free_id(const xmlNode *parent, const char *kind, const char *name, const xmlNode *self)
{
    g_autofree char *stem = hd_id_from_name(name, kind);
    for (guint n = 1;; n++) {
        g_autofree char *id = n == 1 ? g_strdup(stem) : g_strdup_printf("%s_%u", stem, n);
        if (!is_taken(parent, kind, id, self))
            return g_steal_pointer(&id);
    }
}

gboolean hd_part_id_can_change(const xmlNode *part)
{
    HdPartName name = hd_part_name(part);
    return name.id && (name.holder || !hd_words_have("cost drain", name.id));
}

gboolean hd_part_rename(HdRulebookSource *source, HdPartPlace place, const char *label, const char *id,
                        GError **error)
{
    const xmlNode *part = hd_rulebook_source_part(source, place);
    if (g_strcmp0(hd_xml_get(part, "id"), id) != 0) {
        if (!g_ascii_islower(*id) || id[strspn(id, G_CSET_a_2_z G_CSET_DIGITS "_")])
            return refuse(error, _("Use lower-case letters, digits and _, with a letter first"));
        if (is_taken(part->parent, (const char *)part->name, id, part))
            return refuse(error, _("Something else has that name, or had it once"));
        if (!hd_rulebook_source_rename(source, place, id, error))
            return FALSE;
    }
    return !label ||
           hd_part_set(source, &place, &(HdSetting){"label", .flags = HD_SETTING_NEEDED}, label, error);
}

/* What a new part starts with */

static gboolean any_has(const xmlNode *parent, const char *kind, const char *attribute, const char *value)
{
    HD_EACH_CHILD(child, parent)
    if (hd_xml_is(child, kind) && g_strcmp0(hd_xml_get(child, attribute), value) == 0)
        return TRUE;
    return FALSE;
}

static const char *unused(const xmlNode *root, const char *attribute, const char *const *values)
{
    for (const char *const *value = values; *value; value++)
        if (!any_has(root, "element", attribute, *value))
            return *value;
    return values[0];
}

/* One more than the highest, or `first`. */
static char *next_number(const xmlNode *parent, const char *attribute, const char *first)
{
    double next = NAN;
    HD_EACH_CHILD(child, parent)
    if (hd_xml_get(child, attribute))
        next = fmax(next, g_ascii_strtod(hd_xml_get(child, attribute), NULL) + 1);
    return isnan(next) ? g_strdup(first ? first : "1") : hd_format_plain(next);
}

static char *fresh_cells(const xmlNode *table)
{
    GString *cells = g_string_new(NULL);
    HD_EACH_CHILD(column, table)
    {
        const char *min = hd_xml_get(column, "min");
        g_autofree char *up_to = hd_xml_is(column, "bands") ? next_number(table, "up_to", min) : NULL;
        if (up_to)
            hd_markup_append_attribute(cells, "up_to", up_to);
        else if (hd_xml_is(column, "column") && g_strcmp0(hd_xml_get(column, "kind"), "text") != 0)
            hd_markup_append_attribute(cells, hd_xml_get(column, "id"), min && *min != '-' ? min : "0");
    }
    return g_string_free(cells, FALSE);
}

/* A gauge if one is free, as those are what casting changes. */
static char *fresh_field(const xmlNode *root, const char *kind)
{
    char *found = NULL;
    for (guint scene = 0; scene < 2 && !found; scene++) {
        const char *owner = scene ? "scene" : "caster";
        g_autoptr(GPtrArray) fields = hd_part_children(root, "number flag choice set", owner);
        for (guint i = 0; i < fields->len; i++) {
            g_autofree char *path = g_strjoin(".", owner, hd_xml_get(fields->pdata[i], "id"), NULL);
            if (!any_has(root, kind, "field", path) && (!found || hd_xml_get(fields->pdata[i], "gauge"))) {
                g_free(found);
                found = g_steal_pointer(&path);
            }
        }
    }
    return found;
}

/* The first two, or else the first of any number, that have no combination. */
static char *fresh_elements(const HdRulebook *book)
{
    guint n = book->elements->n_options;
    guint32 set = 0;
    for (guint i = 0; i < n * n && !set; i++)
        if (i / n < i % n && !hd_rulebook_combination(book, 1U << i / n | 1U << i % n, NULL))
            set = 1U << i / n | 1U << i % n;
    for (guint32 any = 1; !set && any < (guint64)1 << n; any++)
        set = hd_rulebook_combination(book, any, NULL) ? 0 : any;
    return set ? hd_field_write(&(HdField){.kind = HD_KIND_SET, .choices = book->elements}, set) : NULL;
}

static char *fresh_item(const xmlNode *root, const char *id)
{
    GString *item = g_string_new(NULL);
    for (const char *c = id; *c; c++)
        if (g_ascii_islower(*c))
            g_string_append_c(item, *c);
    while (any_has(root, "list", "item", item->str) ||
           hd_words_have("thread tag description secret ally detail outline", item->str))
        g_string_append_c(item, 's');
    return g_string_free(item, FALSE);
}

static char *id_of_first(const xmlNode *root, const char *kinds, const char *of, const char *otherwise)
{
    HD_EACH_CHILD(part, root)
    if (hd_part_is(part, kinds) && g_strcmp0(hd_xml_get(part, "of"), of) == 0)
        return g_strdup(hd_xml_get(part, "id"));
    return g_strdup(otherwise);
}

/* What stands for "@word" in the XML of a new part. NULL if the rulebook has nothing to offer. */
static char *fill_in(const HdRulebookSource *source, const xmlNode *parent, const char *kind,
                     const char *name, const char *word)
{
    const xmlNode *root = hd_part_root(parent);
    g_autofree char *id = hd_words_have("id item", word) ? hd_part_free_id(parent, kind, name, NULL) : NULL;
    if (id)
        return g_str_equal(word, "id") ? g_strdup(id) : fresh_item(root, id);
    if (hd_words_have("name first amount", word))
        return hd_xml_escape(*word == 'n' ? name : *word == 'f' ? _("First") : _("Amount"), TRUE);
    if (hd_words_have("colour texture", word))
        return g_strdup(unused(root, word, *word == 'c' ? hd_element_colours : hd_texture_ids + 1));
    if (g_str_equal(word, "value"))
        return next_number(parent, "value", hd_xml_get(parent, "min"));
    if (g_str_equal(word, "cells"))
        return fresh_cells(parent);
    if (g_str_equal(word, "field"))
        return fresh_field(root, kind);
    if (g_str_equal(word, "elements"))
        return fresh_elements(hd_rulebook_source_rulebook(source));
    HD_EACH_CHILD(figure, g_str_equal(word, "figure") ? root : NULL)
    if (hd_xml_is(figure, "figure") && !any_has(root, "answer", "of", hd_xml_get(figure, "id")))
        return g_strdup(hd_xml_get(figure, "id"));
    if (g_str_equal(word, "list"))
        return id_of_first(root, "list", "scene", NULL);
    return id_of_first(root, g_str_equal(word, "choices") ? "choices table" : "element", NULL, "elements");
}

static char *fresh_markup(const HdRulebookSource *source, const xmlNode *parent, const HdPartKind *kind,
                          const char *name)
{
    g_autofree char *tag = g_strndup(kind->name, strcspn(kind->name, ":"));
    g_autoptr(GString) markup = g_string_new(NULL);
    for (const char *at = kind->fresh; *at; at++) {
        g_autofree char *word = *at == '@' ? g_strndup(at + 1, strspn(at + 1, G_CSET_a_2_z)) : NULL;
        g_autofree char *filled =
            word ? fill_in(source, parent, tag, name ? name : "", word) : g_strndup(at, 1);
        if (!filled)
            return NULL;
        g_string_append(markup, filled);
        at += word ? strlen(word) : 0;
    }
    return g_string_free(g_steal_pointer(&markup), FALSE);
}

gboolean hd_kind_asks_name(const HdPartKind *kind)
{
    return strstr(kind->fresh, "@name") || strstr(kind->fresh, "@id");
}

/* What says as much as no sentence does, for a first clause to be added to. */
static const char plain_sentence[] =
    "<sentence>\n"
    "  <clause id=\"shape\" of=\"weave.shape\"><say>{meaning(weave.shape)}</say></clause>\n"
    "  <clause id=\"woven\" threads=\"woven\" opening=\"of\"><say>{t}</say></clause>\n"
    "  <clause id=\"core\" threads=\"core\" opening=\", around a core of\"><say>{t}</say></clause>\n"
    "  <clause id=\"sheath\" threads=\"sheath\" opening=\", sheathed in\"><say>{t}</say></clause>\n"
    "</sentence>";

/* Moves `place` to what holds the group's parts. */
static gboolean enter_group(HdRulebookSource *source, HdPartPlace *place, const HdPartGroup *group,
                            GError **error)
{
    const xmlNode *root = hd_rulebook_source_part(source, *place);
    const xmlNode *holder = group->within ? hd_part_child(root, group->within, NULL) : NULL;
    HD_EACH_CHILD(fields, group->owner ? root : NULL)
    if (!holder && hd_xml_is(fields, "fields") && g_strcmp0(hd_xml_get(fields, "of"), group->owner) == 0 &&
        !hd_xml_get(fields, "rare"))
        holder = fields;
    if (holder)
        *place = hd_part_place(holder);
    if (holder || !(group->within || group->owner))
        return TRUE;
    g_autofree char *markup =
        group->owner ? g_strdup_printf("<fields of=\"%s\"/>", group->owner) : g_strdup(plain_sentence);
    return hd_rulebook_source_add(source, place, markup, FALSE, error);
}

/* Sets an attribute of each of a part's children of one kind. */
static gboolean set_in_each(HdRulebookSource *source, HdPartPlace parent, const char *kind,
                            const char *attribute, const char *value, GError **error)
{
    HdPartPlace place = parent;
    const xmlNode *child = NULL;
    for (place.at[place.depth++] = 0; (child = hd_rulebook_source_part(source, place));
         place.at[parent.depth]++)
        if (hd_xml_is(child, kind) && !hd_rulebook_source_set(source, &place, attribute, value, error))
            return FALSE;
    return TRUE;
}

/* The last outcome, the last band and a phrase with no condition take all that is left. */
static gboolean goes_before_last(const xmlNode *parent, const HdPartKind *kind)
{
    const xmlNode *last = xmlLastElementChild((xmlNode *)parent);
    return g_str_equal(kind->name, "outcome") ||
           (g_str_equal(kind->name, "row") && hd_part_child(parent, "bands", NULL)) ||
           (hd_part_is(last, "say story") && !last->properties && !hd_part_is(parent, "reference answer"));
}

gboolean hd_part_add(HdRulebookSource *source, HdPartPlace *place, const HdPartGroup *group,
                     const HdPartKind *kind, const char *name, GError **error)
{
    if (!enter_group(source, place, group, error))
        return FALSE;
    HdPartPlace holder = *place;
    const xmlNode *parent = hd_rulebook_source_part(source, holder);
    g_autofree char *markup = fresh_markup(source, parent, kind, name);
    if (!markup)
        return refuse(error, _("The rulebook has nothing left that this could be about"));
    if (!hd_rulebook_source_add(source, place, markup, goes_before_last(parent, kind), error))
        return FALSE;
    g_autofree char *id = g_strdup(hd_xml_get(hd_rulebook_source_part(source, *place), "id"));
    return !g_str_equal(kind->name, "column") || set_in_each(source, holder, "row", id, "0", error);
}

/* Deleting and moving */

static xmlNode *sibling_like(const xmlNode *part, gboolean later)
{
    const char *kinds = hd_part_owner(part)               ? HD_FIELD_KINDS
                        : hd_part_is(part, "clause stop") ? "clause stop"
                                                          : (const char *)part->name;
    xmlNode *sibling = (xmlNode *)part;
    do
        sibling = later ? xmlNextElementSibling(sibling) : xmlPreviousElementSibling(sibling);
    while (sibling && !hd_part_is(sibling, kinds));
    return sibling;
}

/* The attribute that all of its kind but the last have, or NULL. */
static const char *bound_of(const xmlNode *part)
{
    if (hd_xml_is(part, "row"))
        return hd_part_child(part->parent, "bands", NULL) ? "up_to" : NULL;
    return hd_xml_is(part, "outcome") ? "when" : NULL;
}

gboolean hd_part_delete(HdRulebookSource *source, HdPartPlace place, GError **error)
{
    const xmlNode *part = hd_rulebook_source_part(source, place);
    const xmlNode *previous = bound_of(part) && !sibling_like(part, TRUE) ? sibling_like(part, FALSE) : NULL;
    HdPartPlace parent = hd_part_place(part->parent), before = previous ? hd_part_place(previous) : place;
    gboolean empties_sentence =
        hd_xml_is(part->parent, "sentence") && xmlChildElementCount(part->parent) == 1;
    const char *cells = hd_xml_is(part, "column") ? "row" : hd_part_owner(part) ? "preset" : NULL;
    g_autofree char *id = g_strdup(hd_xml_get(part, "id"));
    if (previous && !hd_rulebook_source_set(source, &before, bound_of(part), "", error))
        return FALSE;
    if (cells && !set_in_each(source, parent, cells, id, "", error))
        return FALSE;
    return hd_rulebook_source_remove(source, empties_sentence ? parent : place, error);
}

xmlNode *hd_part_neighbour(const xmlNode *part, gboolean later)
{
    xmlNode *neighbour = sibling_like(part, later);
    const char *bound = bound_of(part);
    gboolean fixed = !neighbour || (hd_part_is_inherited(part) && hd_part_is_inherited(neighbour) &&
                                    hd_part_is(part->parent, "rulebook fields"));
    if (!fixed && bound)
        fixed = hd_xml_is(part, "row") || !hd_xml_get(part, bound) || !hd_xml_get(neighbour, bound);
    return fixed ? NULL : neighbour;
}

gboolean hd_part_move(HdRulebookSource *source, HdPartPlace *place, gboolean later, GError **error)
{
    HdPartPlace from = *place;
    *place = hd_part_place(hd_part_neighbour(hd_rulebook_source_part(source, from), later));
    return hd_rulebook_source_swap(source, later ? from : *place, later ? *place : from, error);
}
