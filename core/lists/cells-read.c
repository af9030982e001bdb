#include <glib/gi18n-lib.h>

#include "cell-text.h"
#include "cells.h"
#include "grimoire-private.h"
#include "outline.h"
#include "shapes.h"
#include "user-text.h"

G_GNUC_PRINTF(2, 3) static gboolean refuse(GError **error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(HD_ERROR, HD_ERROR_INVALID, format, arguments));
    va_end(arguments);
    return FALSE;
}

static gboolean is_one_of(const char *cell, const char *const *words)
{
    while (*words && g_ascii_strcasecmp(cell, *words) != 0)
        words++;
    return *words != NULL;
}

/* What people put in a cell to show that it is empty on purpose. */
static gboolean is_dash(const char *cell)
{
    return is_one_of(cell, (const char *const[]){"-", "–", "—", "−", NULL});
}

/* A spreadsheet writes TRUE and FALSE in its user's language. */
static gboolean is_yes(const char *cell)
{
    return is_one_of(cell, (const char *const[]){"x", "y", "yes", "true", "✓", "✔", "wahr", _("Yes"), NULL});
}

static gboolean is_no(const char *cell)
{
    return is_one_of(cell, (const char *const[]){"0", "n", "no", "false", "none", "falsch", _("No"), NULL});
}

static gboolean parse_set_by_labels(const HdField *field, const char *cell, double *value)
{
    g_auto(GStrv) parts = hd_cell_split(cell);
    *value = 0;
    for (char **part = parts; *part; part++) {
        const HdOption *option = hd_choices_match(field->choices, *part);
        if (!option && !is_no(*part))
            return FALSE;
        if (option)
            *value = hd_set_with(*value, (guint)(option - field->choices->options), TRUE);
    }
    return TRUE;
}

static gboolean parse_value(const HdField *field, const char *cell, double *value, GError **error)
{
    const HdOption *option = field->kind == HD_KIND_CHOICE ? hd_choices_match(field->choices, cell) : NULL;
    char *end = NULL;
    /* A spreadsheet may write "2.00E+00". */
    double number = field->kind == HD_KIND_NUMBER && strpbrk(cell, "eE") && !strpbrk(cell, "xX")
                        ? g_ascii_strtod(cell, &end)
                        : 0;
    g_autofree char *plain = end && !*end && fabs(number) < 1e9 ? hd_field_write(field, number) : NULL;
    if (option)
        *value = option->value;
    else if (field->kind == HD_KIND_FLAG && (is_yes(cell) || is_no(cell)))
        *value = is_yes(cell);
    else if (field->kind != HD_KIND_SET || !parse_set_by_labels(field, cell, value))
        return hd_field_parse(field, plain ? plain : cell, value, error);
    return TRUE;
}

static gboolean read_value(const HdField *field, const char *cell, double *values, GError **error)
{
    double value = HD_UNSET;
    if (!parse_value(field, cell, &value, error))
        return FALSE;
    if (!isnan(values[field->slot]) && values[field->slot] != value)
        return refuse(error, _("%s is given twice; keep one"), field->id);
    values[field->slot] = value;
    return TRUE;
}

static HdThread *find_thread(HdWeave *weave, int element)
{
    int position = hd_weave_find_thread(weave, (guint)element);
    return position < 0 ? NULL : &g_array_index(weave->threads, HdThread, position);
}

/* `strength` may be NULL. */
static gboolean add_thread(const HdRulebook *rulebook, int element, const char *strength, HdWeave *weave,
                           GError **error)
{
    HdThread *thread = find_thread(weave, element);
    thread = thread ? thread : hd_weave_add_thread(weave, (guint)element);
    return !strength || read_value(rulebook->plait.strength, strength, thread->values, error);
}

static gboolean refuse_element(const HdChoices *elements, const char *typed, GError **error)
{
    g_autofree const char **labels = g_new0(const char *, elements->n_options + 1);
    for (guint i = 0; i < elements->n_options; i++)
        labels[i] = hd_tr(elements->options[i].label);
    g_autofree char *shown = hd_clean_name(typed, 60), *all = g_strjoinv(", ", (char **)labels);
    const char *near = shown ? hd_near(shown, labels) : NULL;
    return near ? refuse(error, _("there is no element “%s”; did you mean %s?"), shown, near)
                : refuse(error, _("there is no element “%s”; write threads as “%s 3”, from: %s"),
                         shown ? shown : "", labels[0], all);
}

/* "Fire", "Fire 3", "Fire: 3", "Fire (3)" or "3 Fire". */
static gboolean read_thread(const HdRulebook *rulebook, const char *typed, HdWeave *weave, GError **error)
{
    const char *end = typed + strlen(typed), *digit = strpbrk(typed, "0123456789");
    const HdOption *element = hd_choices_find(rulebook->elements, typed);
    g_autofree char *name = NULL, *strength = NULL;
    if (element || !digit) {
        name = g_strdup(typed);
    } else if (digit == typed) {
        strength = g_strndup(typed, strspn(typed, "0123456789."));
        name = g_strdup(typed + strlen(strength));
    } else {
        const char *start = end;
        while (start > typed && strchr("0123456789.()-", start[-1]))
            start--;
        strength = start < end ? g_strdelimit(g_strdup(start), "()", ' ') : NULL;
        name = g_strdelimit(g_strndup(typed, (gsize)(start - typed)), ":=", ' ');
    }
    element = element ? element : hd_choices_match(rulebook->elements, g_strstrip(name));
    /* A name that ends in a figure of its own. */
    if (!element && (element = hd_choices_match(rulebook->elements, typed)))
        g_clear_pointer(&strength, g_free);
    return element
               ? add_thread(rulebook, (int)(element - rulebook->elements->options), strength, weave, error)
               : refuse_element(rulebook->elements, name, error);
}

static gboolean read_threads(const HdRulebook *rulebook, const char *cell, HdWeave *weave, GError **error)
{
    g_auto(GStrv) parts = g_strsplit_set(cell, ",;/+&|\n", -1);
    for (char **part = parts; *part; part++)
        if (*g_strstrip(*part) && !read_thread(rulebook, *part, weave, error))
            return FALSE;
    return TRUE;
}

static gboolean read_word(const char *what, const char *cell, const char *const *words, guint *position,
                          GError **error)
{
    g_autofree char *key = hd_heading_key(cell);
    for (*position = 0; words[*position]; ++*position)
        if (g_str_equal(key, words[*position]))
            return TRUE;
    g_autofree char *all = g_strjoinv(", ", (char **)words), *shown = hd_clean_name(cell, 60);
    return refuse(error, _("%s is “%s”, but must be one of %s"), what, shown ? shown : "", all);
}

/* A second cell for one text goes after the first. */
static gboolean read_text(const char *cell, gboolean as_markdown, int most, char **text, GError **error)
{
    g_autofree char *before = *text, *read = hd_cell_without_html(cell, as_markdown);
    *text = before ? g_strconcat(before, "\n\n", read, NULL) : g_steal_pointer(&read);
    return !hd_is_longer_than(*text, (gsize)most) ||
           refuse(error, _("this is too long; the limit is %d characters"), most);
}

static gboolean read_thread_part(const HdRulebook *rulebook, const HdColumnUse *use, const char *cell,
                                 HdWeave *weave, GError **error)
{
    HdThread *thread = find_thread(weave, use->element);
    guint role = 0;
    if (!thread)
        return is_no(cell) || is_dash(cell) ||
               refuse(error, _("the weave has no thread of %s; give it a strength"),
                      hd_tr(rulebook->elements->options[use->element].label));
    switch (use->kind) {
    case HD_USE_ROLE:
        if (!read_word("role", cell, hd_role_names, &role, error))
            return FALSE;
        thread->role = role;
        return TRUE;
    case HD_USE_SENSE:
        return read_text(cell, FALSE, HD_MAX_NAME, &thread->sense, error);
    case HD_USE_WHEN:
    case HD_USE_THEN:
        return read_text(cell, FALSE, HD_MAX_TEXT, use->kind == HD_USE_WHEN ? &thread->when : &thread->then,
                         error);
    default:
        return read_value(use->field, cell, thread->values, error);
    }
}

static gboolean read_thread_field(const HdRulebook *rulebook, const HdColumnUse *use, const char *cell,
                                  HdWeave *weave, GError **error)
{
    if (hd_cell_adds_threads(rulebook, use))
        return is_no(cell) || add_thread(rulebook, use->element, is_yes(cell) ? NULL : cell, weave, error);
    if (use->element >= 0)
        return read_thread_part(rulebook, use, cell, weave, error);
    for (guint i = 0; i < weave->threads->len; i++)
        if (!read_value(use->field, cell, g_array_index(weave->threads, HdThread, i).values, error))
            return FALSE;
    return weave->threads->len > 0 || refuse(error, _("the weave has no threads"));
}

/* "value=0.5", or the value alone for the list's first field. */
static gboolean read_item_value(HdItem *item, const char *typed, GError **error)
{
    const HdFields *fields = &item->list->fields;
    g_auto(GStrv) halves = g_strsplit(typed, "=", 2);
    if (halves[1] && item->list->weave_cost && g_str_equal(halves[0], "weave"))
        return read_text(halves[1], FALSE, HD_MAX_NAME, &item->weave, error);
    const HdField *field = halves[1]   ? hd_fields_find(fields, g_strstrip(halves[0]))
                           : fields->n ? fields->at[0]
                                       : NULL;
    return field ? read_value(field, halves[1] ? halves[1] : typed, item->values, error)
                 : refuse(error, _("%s have no “%s”"), hd_tr(item->list->label), halves[0]);
}

/* "Gestures (value=0.5)", "Gestures (0.5)", or the name of one of the list's presets. */
static gboolean read_item(const HdList *list, const char *typed, HdWeave *weave, GError **error)
{
    HdItem *item = hd_items_add(weave->items, list);
    const char *bracket = g_str_has_suffix(typed, ")") ? strrchr(typed, '(') : NULL;
    item->name = bracket ? g_strndup(typed, (gsize)(bracket - typed)) : g_strdup(typed);
    for (guint i = 0; !bracket && i < list->n_presets; i++) {
        if (g_ascii_strcasecmp(typed, list->presets[i].label) == 0 ||
            g_ascii_strcasecmp(typed, hd_tr(list->presets[i].label)) == 0) {
            memcpy(item->values, list->presets[i].values, sizeof item->values);
            return TRUE;
        }
    }
    if (!bracket)
        return list->fields.n == 0 || refuse(error, _("“%s” needs its %s after it, in brackets"), typed,
                                             hd_tr(list->fields.at[0]->label));
    g_autofree char *inside = g_strndup(bracket + 1, strlen(bracket) - 2);
    g_auto(GStrv) values = g_strsplit(inside, ";", -1);
    for (char **value = values; *value; value++)
        if (*g_strstrip(*value) && !read_item_value(item, *value, error))
            return FALSE;
    return TRUE;
}

static gboolean read_items(const HdList *list, const char *cell, HdWeave *weave, GError **error)
{
    g_auto(GStrv) items = hd_cell_split(is_no(cell) ? "" : cell);
    for (char **item = items; *item; item++)
        if (!read_item(list, *item, weave, error))
            return FALSE;
    return TRUE;
}

static gboolean read_tags(const char *cell, HdWeave *weave, GError **error)
{
    g_auto(GStrv) before = weave->tags, added = hd_cell_split(cell);
    g_autoptr(GStrvBuilder) tags = g_strv_builder_new();
    g_strv_builder_addv(tags, (const char **)before);
    g_strv_builder_addv(tags, (const char **)added);
    weave->tags = g_strv_builder_end(tags);
    for (char **tag = added; *tag; tag++)
        if (hd_is_longer_than(*tag, HD_MAX_NAME))
            return refuse(error, _("this is too long; the limit is %d characters"), HD_MAX_NAME);
    return TRUE;
}

static gboolean read_shape(const char *cell, HdWeave *weave, GError **error)
{
    guint shape = 0;
    if (!read_word("shape", cell, hd_shapes_ids(), &shape, error))
        return FALSE;
    g_free(weave->shape);
    weave->shape = g_strdup(hd_shapes_ids()[shape]);
    return TRUE;
}

gboolean hd_cell_adds_threads(const HdRulebook *rulebook, const HdColumnUse *use)
{
    return use->kind == HD_USE_THREADS ||
           (use->kind == HD_USE_THREAD_FIELD && use->element >= 0 && use->field == rulebook->plait.strength);
}

gboolean hd_cell_read(const HdRulebook *rulebook, const HdColumnUse *use, const char *label, const char *cell,
                      HdWeave *weave, GError **error)
{
    static const HdField gm_only = {.id = "gm-only", .kind = HD_KIND_FLAG};
    double flag = 0;
    gboolean is_free_text = use->kind == HD_USE_DETAIL || use->kind == HD_USE_NAME ||
                            use->kind == HD_USE_WHEN || use->kind == HD_USE_THEN ||
                            use->kind == HD_USE_SCENE || use->kind == HD_USE_DESCRIPTION ||
                            use->kind == HD_USE_SECRET;
    if (!is_free_text && is_dash(cell))
        return TRUE;
    switch (use->kind) {
    case HD_USE_NOTHING:
        break;
    case HD_USE_DETAIL:
        return read_text(cell, FALSE, HD_MAX_TEXT, &hd_weave_add_detail(weave, label, NULL)->text, error);
    case HD_USE_NAME:
        return read_text(cell, FALSE, HD_MAX_NAME, &weave->name, error);
    case HD_USE_THREADS:
        return read_threads(rulebook, cell, weave, error);
    case HD_USE_FIELD:
        return read_value(use->field, cell, weave->values, error);
    case HD_USE_THREAD_FIELD:
        return read_thread_field(rulebook, use, cell, weave, error);
    case HD_USE_ROLE:
    case HD_USE_SENSE:
    case HD_USE_WHEN:
    case HD_USE_THEN:
        return read_thread_part(rulebook, use, cell, weave, error);
    case HD_USE_ITEMS:
        return read_items(use->list, cell, weave, error);
    case HD_USE_SHAPE:
        return read_shape(cell, weave, error);
    case HD_USE_OUTLINE:
        return read_text(cell, FALSE, HD_MAX_TEXT, &weave->outline, error) &&
               hd_outline_parse(weave->outline, NULL, error);
    case HD_USE_SCENE:
        return read_text(cell, FALSE, HD_MAX_NAME, &weave->scene, error);
    case HD_USE_TAGS:
        return read_tags(cell, weave, error);
    case HD_USE_DESCRIPTION:
        return read_text(cell, TRUE, HD_MAX_FORMATTED_TEXT, &weave->description, error);
    case HD_USE_SECRET:
        return read_text(cell, TRUE, HD_MAX_FORMATTED_TEXT, &weave->secret, error);
    case HD_USE_GM_ONLY:
        if (!parse_value(&gm_only, cell, &flag, error))
            return FALSE;
        weave->gm_only |= flag != 0;
    }
    return TRUE;
}
