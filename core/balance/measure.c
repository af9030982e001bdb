#include "measure.h"

#include <glib/gi18n-lib.h>

#include "format.h"

static void add(GArray *measures, HdMeasureKind kind, const HdFigure *figure, const HdOption *option)
{
    HdMeasure measure = {kind, figure, option};
    g_array_append_val(measures, measure);
}

static void add_options(GArray *measures, HdMeasureKind kind, const HdFigure *figure,
                        const HdChoices *choices)
{
    for (guint i = 0; i < choices->n_options; i++)
        add(measures, kind, figure, &choices->options[i]);
}

GArray *hd_measures_new(const HdRulebook *rulebook)
{
    GArray *measures = g_array_new(FALSE, FALSE, sizeof(HdMeasure));
    add(measures, HD_MEASURE_SUCCESS, NULL, NULL);
    add(measures, HD_MEASURE_COST, rulebook->cost, NULL);
    add(measures, HD_MEASURE_DRAIN, rulebook->drain, NULL);
    add_options(measures, HD_MEASURE_OUTCOME, rulebook->outcome, rulebook->outcomes);
    for (guint i = 0; i < rulebook->figures->len; i++) {
        const HdFigure *figure = rulebook->figures->pdata[i];
        if (!figure->is_public || figure == rulebook->cost || figure == rulebook->drain ||
            figure == rulebook->outcome || figure == rulebook->success)
            continue;
        if (figure->kind == HD_KIND_NUMBER || figure->kind == HD_KIND_FLAG)
            add(measures, HD_MEASURE_FIGURE, figure, NULL);
        else if (figure->kind == HD_KIND_CHOICE && figure->choices)
            add_options(measures, HD_MEASURE_FIGURE, figure, figure->choices);
    }
    return measures;
}

gboolean hd_measure_parse(const HdRulebook *rulebook, const char *id, HdMeasure *measure, GError **error)
{
    g_autoptr(GArray) measures = hd_measures_new(rulebook);
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < measures->len; i++) {
        g_autofree char *own = hd_measure_id(&g_array_index(measures, HdMeasure, i));
        if (g_ascii_strcasecmp(own, id) == 0) {
            *measure = g_array_index(measures, HdMeasure, i);
            return TRUE;
        }
        g_string_append_printf(known, "%s%s", i ? ", " : "", own);
    }
    g_set_error(error, HD_ERROR, HD_ERROR_USAGE, _("there is no figure “%s”; the figures are %s"), id,
                known->str);
    return FALSE;
}

char *hd_measure_id(const HdMeasure *measure)
{
    static const char *const ids[] = {"success", "cost", "drain", "outcome"};
    return g_strconcat(measure->kind == HD_MEASURE_FIGURE ? measure->figure->id : ids[measure->kind],
                       measure->option ? "." : NULL, measure->option ? measure->option->id : NULL, NULL);
}

char *hd_label_with_unit(const char *label, const char *unit)
{
    g_auto(GStrv) words = g_strsplit(hd_tr(label), " ", -1);
    if (!unit || g_strv_contains((const char *const *)words, hd_tr(unit)))
        return g_strdup(hd_tr(label));
    return g_strdup_printf("%s (%s)", hd_tr(label), hd_tr(unit));
}

char *hd_measure_label(const HdMeasure *measure)
{
    if (measure->kind == HD_MEASURE_SUCCESS)
        return g_strdup(_("Chance of success"));
    const HdFigure *figure = measure->figure;
    const char *label = measure->kind == HD_MEASURE_OUTCOME ? _("Outcome") : hd_tr(figure->label);
    if (measure->option)
        /* Translators: a figure and one of its values, as in "Outcome: Failed" */
        return g_strdup_printf(_("%s: %s"), label, hd_tr(measure->option->label));

    g_autofree char *named = hd_label_with_unit(figure->label, figure->unit);
    if (figure->rolled && figure->kind == HD_KIND_NUMBER)
        /* Translators: a figure that dice decide, as in "Drain, on average" */
        return g_strdup_printf(_("%s, on average"), named);
    return g_steal_pointer(&named);
}

gboolean hd_measure_equal(const HdMeasure *a, const HdMeasure *b)
{
    return a->kind == b->kind && a->figure == b->figure && a->option == b->option;
}

gboolean hd_measure_is_chance(const HdMeasure *measure)
{
    return measure->kind == HD_MEASURE_SUCCESS || measure->option || measure->figure->kind == HD_KIND_FLAG;
}

static const HdSpread *spread_of(const HdMeasure *measure, const HdReading *reading)
{
    if (measure->kind == HD_MEASURE_DRAIN)
        return &reading->drain;
    return measure->kind == HD_MEASURE_OUTCOME ? &reading->outcomes
                                               : hd_reading_figure(reading, measure->figure);
}

double hd_measure_of(const HdMeasure *measure, const HdReading *reading)
{
    if (measure->kind == HD_MEASURE_SUCCESS)
        return reading->success;
    if (measure->kind == HD_MEASURE_COST)
        return reading->cost;
    const HdSpread *spread = reading->n_blockers ? NULL : spread_of(measure, reading);
    if (!spread)
        return NAN;
    if (measure->option)
        return hd_spread_chance(spread, measure->option->value);
    return measure->figure->kind == HD_KIND_FLAG ? hd_spread_chance(spread, 1) : spread->mean;
}

char *hd_amount_show(double value, gboolean chance)
{
    if (isnan(value))
        return g_strdup("–");
    return chance ? hd_format_chance(value, 1) : hd_format_number(value, 2);
}
