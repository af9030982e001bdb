#include "field.h"

#include <glib/gi18n-lib.h>

#include "errors.h"
#include "figure.h"
#include "format.h"

const char *hd_tr(const char *text)
{
    return text && *text ? g_dgettext(GETTEXT_PACKAGE, text) : text;
}

/* Reading a large file asks this a million times, and the first two tests mostly settle it. */
gboolean hd_is_same_id(const char *a, const char *b)
{
    return (*a | 0x20) == (*b | 0x20) && (strcmp(a, b) == 0 || g_ascii_strcasecmp(a, b) == 0);
}

static gboolean was_called(const HdFormerId *former, const char *id)
{
    while (former && !hd_is_same_id(former->id, id))
        former = former->next;
    return former != NULL;
}

const HdField *hd_fields_find(const HdFields *fields, const char *id)
{
    for (guint i = 0; i < fields->n; i++)
        if (hd_is_same_id(fields->at[i]->id, id) || was_called(fields->at[i]->former, id))
            return fields->at[i];
    return NULL;
}

const HdOption *hd_choices_find(const HdChoices *choices, const char *id)
{
    for (guint i = 0; i < choices->n_options; i++)
        if (hd_is_same_id(choices->options[i].id, id) || was_called(choices->options[i].former, id))
            return &choices->options[i];
    return NULL;
}

const HdOption *hd_choices_get(const HdChoices *choices, double value)
{
    for (guint i = 0; i < choices->n_options; i++)
        if (choices->options[i].value == value)
            return &choices->options[i];
    return NULL;
}

gboolean hd_set_has(double set, guint option)
{
    return (gboolean)(((guint64)set >> option) & 1);
}

double hd_set_with(double set, guint option, gboolean member)
{
    guint64 bit = G_GUINT64_CONSTANT(1) << option;
    return (double)(member ? (guint64)set | bit : (guint64)set & ~bit);
}

static char *join_set(const HdChoices *choices, double set, gboolean labels)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < choices->n_options; i++) {
        if (!hd_set_has(set, i))
            continue;
        if (text->len)
            g_string_append(text, labels ? ", " : " ");
        g_string_append(text, labels ? hd_tr(choices->options[i].label) : choices->options[i].id);
    }
    return g_string_free(text, FALSE);
}

double hd_value_of_text(const char *text)
{
    return *text ? g_quark_from_string(text) : 0;
}

const char *hd_text_of_value(double value)
{
    const char *text = value > 0 && value < G_MAXUINT32 ? g_quark_to_string((GQuark)value) : NULL;
    return text ? text : "";
}

/* One line, with a space for whatever XML or a label cannot hold. */
static gboolean parse_text(const char *text, double *value)
{
    g_autoptr(GString) line = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        g_string_append_unichar(line, g_unichar_iscntrl(c) || c == 0xfffe || c == 0xffff ? ' ' : c);
    }
    if (g_utf8_strlen(g_strstrip(line->str), -1) > HD_MAX_FIELD_TEXT)
        return FALSE;
    *value = hd_value_of_text(line->str);
    return TRUE;
}

static char *describe_allowed(const HdField *field)
{
    if (field->kind == HD_KIND_TEXT)
        return g_strdup_printf(_("a text of at most %d characters"), HD_MAX_FIELD_TEXT);
    if (field->kind == HD_KIND_FLAG)
        return g_strdup(_("true or false"));
    if (field->choices) {
        g_autoptr(GString) ids = g_string_new(NULL);
        for (guint i = 0; i < field->choices->n_options; i++)
            g_string_append_printf(ids, "%s%s", i ? ", " : "", field->choices->options[i].id);
        return g_strdup_printf(field->kind == HD_KIND_SET ? _("any of %s") : _("one of %s"), ids->str);
    }
    g_autofree char *min = hd_format_plain(field->min);
    g_autofree char *max = hd_format_plain(field->max);
    g_autofree char *step = hd_format_plain(field->step);
    if (field->step == 1)
        return g_strdup_printf(_("a whole number from %s to %s"), min, max);
    return g_strdup_printf(_("a number from %s to %s, in steps of %s"), min, max, step);
}

static gboolean parse_flag(const char *text, double *value)
{
    static const char *const words[] = {"false", "true", "0", "1", "no", "yes"};
    for (guint i = 0; i < G_N_ELEMENTS(words); i++) {
        if (g_ascii_strcasecmp(text, words[i]) == 0) {
            *value = i % 2;
            return TRUE;
        }
    }
    return FALSE;
}

/* An option by its id, which may be typed with spaces for its hyphens or underscores. */
static const HdOption *parse_option(const HdChoices *choices, const char *text)
{
    const HdOption *option = hd_choices_find(choices, text);
    if (option)
        return option;
    g_autofree char *hyphens = g_strdelimit(g_strdup(text), " _", '-');
    g_autofree char *underscores = g_strdelimit(g_strdup(text), " -", '_');
    option = hd_choices_find(choices, hyphens);
    return option ? option : hd_choices_find(choices, underscores);
}

/* Adds each part between `separators` that is an option, and looks for words in the others. */
static gboolean add_options(const HdChoices *choices, const char *text, const char *separators, double *set)
{
    g_auto(GStrv) parts = g_strsplit_set(text, separators, -1);
    for (char **part = parts; *part; part++) {
        const HdOption *option = parse_option(choices, g_strstrip(*part));
        if (option)
            *set = hd_set_with(*set, (guint)(option - choices->options), TRUE);
        else if (**part && (!strchr(*part, ' ') || !add_options(choices, *part, " ", set)))
            return FALSE;
    }
    return TRUE;
}

/* Digits with an optional sign and one decimal point or comma. `grouped` is set when three digits follow that
 * mark, as they would a thousands separator. */
static gboolean parse_decimal(char *text, double *value, gboolean *grouped)
{
    static const char digits[] = "0123456789";
    gboolean minus = g_str_has_prefix(text, "−");
    char *number = text + (minus ? strlen("−") : (gsize)(*text == '+' || *text == '-'));
    gsize whole = strspn(number, digits);
    gsize fraction = 0;
    char *end = number + whole;
    if (*end == '.' || *end == ',') {
        *end++ = '.';
        fraction = strspn(end, digits);
        end += fraction;
    }
    *grouped = fraction == 3 && whole >= 1 && whole <= 3 && *number != '0';
    double size = fraction == 0 && whole <= DBL_DIG ? (double)g_ascii_strtoull(number, NULL, 10)
                                                    : g_ascii_strtod(number, NULL);
    *value = (minus || *text == '-' ? -1 : 1) * size + 0.0;
    if (whole + fraction > DBL_DIG) { /* keep no more than a save would */
        g_autofree char *written = hd_format_plain(*value);
        *value = g_ascii_strtod(written, NULL) + 0.0;
    }
    return whole + fraction > 0 && *end == '\0';
}

static gboolean in_range(const HdField *field, double value)
{
    double steps = (value - field->min) / field->step;
    return value >= field->min && (value <= field->max || field->soft_max) &&
           fabs(steps - round(steps)) < 1e-9;
}

gboolean hd_field_parse(const HdField *field, const char *text, double *value, GError **error)
{
    g_autofree char *word =
        g_str_is_ascii(text) ? g_strdup(text) : g_utf8_normalize(text, -1, G_NORMALIZE_ALL);
    gboolean valid = FALSE;
    gboolean grouped = FALSE;
    double parsed = 0;
    if (word)
        g_strstrip(word);

    if (word && field->kind == HD_KIND_FLAG) {
        valid = parse_flag(word, &parsed);
    } else if (word && field->kind == HD_KIND_TEXT) {
        valid = parse_text(text, &parsed);
    } else if (word && field->kind == HD_KIND_SET) {
        valid = add_options(field->choices, word, ",;\t\r\n", &parsed);
    } else if (word && field->kind == HD_KIND_CHOICE) {
        const HdOption *option = parse_option(field->choices, word);
        valid = option != NULL;
        parsed = option ? option->value : 0;
    } else if (word) {
        valid = parse_decimal(word, &parsed, &grouped) && in_range(field, parsed);
        grouped = grouped && (field->step >= 1 || field->max >= 1000);
    }
    if (valid && !grouped) {
        *value = parsed;
        return TRUE;
    }

    g_autofree char *allowed = describe_allowed(field);
    g_autofree char *shown = g_utf8_make_valid(text, (gssize)strnlen(text, 60));
    g_set_error(error, HD_ERROR, HD_ERROR_INVALID,
                grouped ? _("%s is “%s”, but must be %s, written without a thousands separator")
                        : _("%s is “%s”, but must be %s"),
                field->id, shown, allowed);
    return FALSE;
}

char *hd_field_write(const HdField *field, double value)
{
    switch (field->kind) {
    case HD_KIND_FLAG:
        return g_strdup(value != 0 ? "true" : "false");
    case HD_KIND_CHOICE:
        return g_strdup(hd_choices_get(field->choices, value)->id);
    case HD_KIND_TEXT:
        return g_strdup(hd_text_of_value(value));
    case HD_KIND_SET:
        return join_set(field->choices, value, FALSE);
    default:
        return hd_format_plain(value);
    }
}

static char *show(HdKind kind, const HdChoices *choices, double value)
{
    const HdOption *option = kind == HD_KIND_CHOICE && choices ? hd_choices_get(choices, value) : NULL;
    if (option)
        return g_strdup(hd_tr(option->label));
    if (kind == HD_KIND_FLAG)
        return g_strdup(value != 0 ? _("Yes") : _("No"));
    if (kind == HD_KIND_TEXT)
        return g_strdup(hd_text_of_value(value));
    if (kind == HD_KIND_SET && value != 0)
        return join_set(choices, value, TRUE);
    return kind == HD_KIND_NUMBER ? hd_format_number(value, 2) : g_strdup(_("None"));
}

char *hd_field_show(const HdField *field, double value)
{
    return show(field->kind, field->choices, value);
}

char *hd_figure_show(const HdFigure *figure, double value)
{
    g_autofree char *text = show(figure->kind, figure->choices, value);
    return g_strconcat(text, figure->unit ? " " : NULL, hd_tr(figure->unit), NULL);
}

GPtrArray *hd_field_meanings(const HdField *field, double value, int element)
{
    GPtrArray *found = g_ptr_array_new();
    double nearest = -INFINITY;
    for (guint i = 0; i < field->n_meanings; i++) {
        HdMeaning *meaning = &field->meanings[i];
        if (meaning->value > value || meaning->value < nearest ||
            (meaning->element >= 0 && meaning->element != element))
            continue;
        if (meaning->value > nearest)
            g_ptr_array_set_size(found, 0);
        nearest = meaning->value;
        g_ptr_array_add(found, meaning);
    }
    return found;
}

gboolean hd_field_has_sense(const HdField *field, const char *sense)
{
    for (guint i = 0; i < field->n_meanings; i++)
        if (g_strcmp0(field->meanings[i].sense, sense) == 0)
            return TRUE;
    return FALSE;
}

const char *hd_field_meaning(const HdField *field, double value, int element, const char *sense)
{
    if (field->kind == HD_KIND_CHOICE) {
        const HdOption *option = hd_choices_get(field->choices, value);
        return option ? hd_tr(option->meaning) : NULL;
    }
    g_autoptr(GPtrArray) meanings = hd_field_meanings(field, value, element);
    for (guint i = 0; sense && i < meanings->len; i++) {
        const HdMeaning *meaning = meanings->pdata[i];
        if (g_strcmp0(meaning->sense, sense) == 0)
            return hd_tr(meaning->text);
    }
    return meanings->len ? hd_tr(((HdMeaning *)meanings->pdata[0])->text) : NULL;
}
