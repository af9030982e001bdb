#include "axis.h"

#include <glib/gi18n-lib.h>

#define TOLERANCE 1e-9

static HdAxis *axis_new(HdFieldRef ref, char *path)
{
    HdAxis *axis = g_new(HdAxis, 1);
    *axis = (HdAxis){ref, path, g_array_new(FALSE, FALSE, sizeof(double))};
    return axis;
}

void hd_axis_free(HdAxis *axis)
{
    g_free(axis->path);
    g_array_unref(axis->values);
    g_free(axis);
}

gboolean hd_sweep_check_size(double points, GError **error)
{
    if (points <= HD_MAX_SWEEP_POINTS)
        return TRUE;
    g_set_error(error, HD_ERROR, HD_ERROR_USAGE,
                _("this sweep has %.0f points, and the limit is 250,000; narrow a range or give a step"),
                points);
    return FALSE;
}

/* Options and a flag's two states are ranged over by position, as numbers are by value. */
static double position_of(const HdField *field, double value)
{
    if (field->kind != HD_KIND_CHOICE)
        return value;
    return (double)(hd_choices_get(field->choices, value) - field->choices->options);
}

static void add(HdAxis *axis, double position)
{
    const HdField *field = axis->ref.field;
    double value = field->kind == HD_KIND_CHOICE ? field->choices->options[(guint)position].value
                                                 : round(position * 1e6) / 1e6;
    g_array_append_val(axis->values, value);
}

static gboolean add_range(HdAxis *axis, double from, double to, double step, GError **error)
{
    double n = floor(fabs(to - from) / step + TOLERANCE) + 1;
    if (!hd_sweep_check_size(n, error))
        return FALSE;
    for (guint i = 0; i < (guint)n; i++)
        add(axis, from + copysign(i * step, to - from));
    return TRUE;
}

static gboolean add_all(HdAxis *axis, GError **error)
{
    const HdField *field = axis->ref.field;
    if (field->kind == HD_KIND_NUMBER)
        return add_range(axis, field->min, field->max, field->step, error);
    return add_range(axis, 0, field->kind == HD_KIND_FLAG ? 1 : field->choices->n_options - 1, 1, error);
}

static gboolean parse_range(HdAxis *axis, const char *first, const char *rest, GError **error)
{
    const HdField *field = axis->ref.field;
    double unit = field->kind == HD_KIND_NUMBER ? field->step : 1;
    const HdField steps = {.id = _("the step"), .min = unit, .max = 1e9 * unit, .step = unit};
    g_auto(GStrv) parts = g_strsplit(rest, ":", 2);
    double from = 0;
    double to = 0;
    double step = unit;
    return hd_field_parse(field, first, &from, error) &&
           hd_field_parse(field, *rest ? parts[0] : "", &to, error) &&
           (!*rest || !parts[1] || hd_field_parse(&steps, parts[1], &step, error)) &&
           add_range(axis, position_of(field, from), position_of(field, to), step, error);
}

static gboolean parse_list(HdAxis *axis, const char *text, GError **error)
{
    g_auto(GStrv) words = g_strsplit(*text ? text : " ", ",", -1);
    for (char **word = words; *word; word++) {
        double value = 0;
        if (!hd_field_parse(axis->ref.field, *word, &value, error))
            return FALSE;
        g_array_append_val(axis->values, value);
    }
    return TRUE;
}

static gboolean parse_values(HdAxis *axis, const char *text, GError **error)
{
    HdKind kind = axis->ref.field->kind;
    g_auto(GStrv) ends = g_strsplit(text ? text : "", "..", 2);
    gboolean range = g_strv_length(ends) == 2;
    if (kind == HD_KIND_PERSON) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_USAGE,
                            _("a field that names a caster cannot be varied"));
        return FALSE;
    }
    if (kind == HD_KIND_TEXT) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_USAGE, _("a text cannot be varied"));
        return FALSE;
    }
    if (kind == HD_KIND_SET && (range || !text)) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_USAGE,
                            _("a set has no range; list the sets to try, with commas between them"));
        return FALSE;
    }
    if (!text)
        return add_all(axis, error);
    return range ? parse_range(axis, ends[0], ends[1], error) : parse_list(axis, text, error);
}

HdAxis *hd_axis_parse(const HdRulebook *rulebook, const char *text, GError **error)
{
    const char *equals = strchr(text, '=');
    g_autoptr(HdAxis) axis = axis_new((HdFieldRef){0}, g_strstrip(g_strndup(text, strcspn(text, "="))));
    g_autoptr(GError) problem = NULL;
    if (hd_field_ref_parse(rulebook, axis->path, &axis->ref, &problem) &&
        parse_values(axis, equals ? equals + 1 : NULL, &problem))
        return g_steal_pointer(&axis);
    g_set_error(error, HD_ERROR, HD_ERROR_USAGE, "%s: %s", text, problem->message);
    return NULL;
}

double hd_round_step(double rough)
{
    double power = pow(10, floor(log10(rough)));
    double lead = rough / power - TOLERANCE;
    return power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
}

/* The nearest value that the field can have. */
static double snap(const HdField *field, double value)
{
    return CLAMP(field->min + round((value - field->min) / field->step) * field->step, field->min,
                 field->max);
}

static void add_if_further(HdAxis *axis, double value)
{
    GArray *values = axis->values;
    if (!values->len || value > g_array_index(values, double, values->len - 1) + TOLERANCE)
        add(axis, value);
}

HdAxis *hd_axis_new(const HdSetup *setup, HdFieldRef ref, double from, double to, guint most)
{
    const HdField *field = ref.field;
    HdAxis *axis = axis_new(ref, hd_field_ref_path(hd_grimoire_rulebook(setup->grimoire), ref));
    if (field->kind != HD_KIND_NUMBER) {
        add_all(axis, NULL);
        return axis;
    }
    double low = snap(field, MIN(from, to));
    double high = snap(field, MAX(from, to));
    double own = hd_setup_get(setup, ref).value;
    double stride = field->step * hd_round_step(MAX(1, (high - low) / field->step / most));
    double first = floor(low / stride);
    for (guint i = 0; i <= most + 2; i++) {
        double value = CLAMP(snap(field, (first + i) * stride), low, high);
        if (own >= low && own < value)
            add_if_further(axis, own);
        add_if_further(axis, value);
    }
    return axis;
}

gboolean hd_field_ref_equal(HdFieldRef a, HdFieldRef b)
{
    return a.field == b.field && a.index == b.index;
}

static void add_fields(GArray *refs, const HdSetup *setup, const HdFields *fields, guint index)
{
    for (guint i = 0; i < fields->n; i++) {
        HdFieldRef ref = {fields->at[i], index};
        HdKind kind = ref.field->kind;
        if (kind != HD_KIND_TEXT && kind != HD_KIND_SET && kind != HD_KIND_PERSON && !ref.field->table &&
            hd_setup_get(setup, ref).shown)
            g_array_append_val(refs, ref);
    }
}

static void add_for_threads(GArray *refs, const HdSetup *setup, const HdFields *fields)
{
    for (guint i = 0; i < setup->weave->threads->len; i++)
        add_fields(refs, setup, fields, g_array_index(setup->weave->threads, HdThread, i).element);
}

static void add_for_items(GArray *refs, const HdSetup *setup, HdOwner owner)
{
    g_autoptr(GPtrArray) items = hd_setup_items(setup, owner);
    for (guint i = 0; i < items->len; i++) {
        const HdItem *item = items->pdata[i];
        if (!item->weave)
            add_fields(refs, setup, &item->list->fields, i);
    }
}

GArray *hd_axis_fields(const HdSetup *setup)
{
    const HdFields *fields = hd_grimoire_rulebook(setup->grimoire)->fields;
    GArray *refs = g_array_new(FALSE, FALSE, sizeof(HdFieldRef));
    add_for_threads(refs, setup, &fields[HD_OWNER_THREAD]);
    add_fields(refs, setup, &fields[HD_OWNER_WEAVE], 0);
    add_for_items(refs, setup, HD_OWNER_WEAVE);
    add_fields(refs, setup, &fields[HD_OWNER_CASTER], 0);
    add_for_threads(refs, setup, &fields[HD_OWNER_ELEMENT]);
    add_fields(refs, setup, &fields[HD_OWNER_SCENE], 0);
    add_for_items(refs, setup, HD_OWNER_SCENE);
    add_fields(refs, setup, &fields[HD_OWNER_HOUSE], 0);
    return refs;
}
