#include "measure.h"

#include <glib/gi18n-lib.h>

#include "balance-records.h"
#include "format.h"
#include "names.h"
#include "typed.h"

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

gboolean hd_measure_compile(const HdRulebook *rulebook, const char *name, const char *formula,
                            HdMeasure *measure, GError **error)
{
    const HdFormula *compiled = hd_typed_formula(rulebook->program, formula, error);
    if (compiled)
        *measure = (HdMeasure){HD_MEASURE_FORMULA, .formula = compiled,
                               .name = g_intern_string(name ? name : formula)};
    return compiled != NULL;
}

GArray *hd_measures_of(const HdGrimoire *grimoire)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    GArray *measures = hd_measures_new(rulebook);
    guint place = HD_MEASURE_DRAIN + 1;
    for (guint i = measures->len; i-- > place;)
        if (hd_measure_is_worth(&g_array_index(measures, HdMeasure, i)))
            g_array_remove_index(measures, i);
    for (guint i = 0; i < rulebook->figures->len; i++) {
        HdMeasure measure = {HD_MEASURE_FIGURE, rulebook->figures->pdata[i]};
        if (!measure.figure->worth)
            continue;
        measure.formula = measure.figure->is_public ? NULL : hd_measure_formula(&measure, rulebook);
        g_array_insert_val(measures, place++, measure);
    }
    const HdOwnMeasure *own;
    for (guint i = 0; (own = hd_grimoire_measure(grimoire, i)); i++) {
        HdMeasure measure;
        if (hd_measure_compile(rulebook, own->name, own->formula, &measure, NULL))
            g_array_insert_val(measures, place++, measure);
    }
    return measures;
}

gboolean hd_measure_find(const HdGrimoire *grimoire, const char *text, HdMeasure *measure, GError **error)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    g_autoptr(GArray) measures = hd_measures_of(grimoire);
    g_autoptr(GString) known = g_string_new(NULL);
    for (guint i = 0; i < measures->len; i++) {
        g_autofree char *id = hd_measure_id(&g_array_index(measures, HdMeasure, i));
        if (hd_name_is(id, text)) {
            *measure = g_array_index(measures, HdMeasure, i);
            return TRUE;
        }
        g_string_append_printf(known, "%s%s", i ? ", " : "", id);
    }
    const HdOwnMeasure *own = NULL;
    for (guint i = 0; (own = hd_grimoire_measure(grimoire, i)) && !hd_name_is(own->name, text);)
        i++;
    g_autoptr(GError) fault = NULL;
    if (hd_measure_compile(rulebook, NULL, own ? own->formula : text, measure, &fault))
        return TRUE;
    if (own || strpbrk(text, " ()+-*/×÷"))
        g_set_error(error, HD_ERROR, HD_ERROR_USAGE, _("%s: %s"), text, fault->message);
    else
        g_set_error(error, HD_ERROR, HD_ERROR_USAGE, _("there is no figure “%s”; the figures are %s"), text,
                    known->str);
    return FALSE;
}

char *hd_measure_usual_worth(const HdGrimoire *grimoire)
{
    const GPtrArray *figures = hd_grimoire_rulebook(grimoire)->figures;
    for (HdWorth worth = HD_WORTH_EFFECT; worth <= HD_WORTH_EXTENT; worth++)
        for (guint i = 0; i < figures->len; i++)
            if (((const HdFigure *)figures->pdata[i])->worth == worth)
                return g_strdup(((const HdFigure *)figures->pdata[i])->id);
    return hd_measure_id(&(HdMeasure){HD_MEASURE_SUCCESS});
}

char *hd_measures_hint(const HdGrimoire *grimoire)
{
    g_autoptr(GArray) measures = hd_measures_of(grimoire);
    g_autoptr(GString) names = g_string_new("success");
    const HdFigure *first = NULL;
    for (guint i = 0; i < measures->len; i++) {
        const HdMeasure *measure = &g_array_index(measures, HdMeasure, i);
        if (!measure->figure || measure->option)
            continue;
        g_string_append_printf(names, ", %s", measure->figure->id);
        first = !first && measure->figure->worth && measure->figure->rolled ? measure->figure : first;
    }
    g_autofree char *example =
        first ? g_strdup_printf("mean(%s) / cost", first->id) : g_strdup("chance(success) / cost");
    /* Translators: a formula, and a list of names */
    return g_strdup_printf(_("For example: %s\nFigures: %s"), example, names->str);
}

char *hd_measure_id(const HdMeasure *measure)
{
    if (measure->kind == HD_MEASURE_FORMULA)
        return g_strdup(measure->name);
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

char *hd_measure_name(const HdMeasure *measure)
{
    if (measure->kind == HD_MEASURE_FORMULA)
        return g_strdup(measure->name);
    if (measure->kind == HD_MEASURE_SUCCESS)
        return g_strdup(_("Chance of success"));
    const HdFigure *figure = measure->figure;
    const char *label = measure->kind == HD_MEASURE_OUTCOME ? _("Outcome") : hd_tr(figure->label);
    if (measure->option)
        /* Translators: a figure and one of its values, as in "Outcome: Failed" */
        return g_strdup_printf(_("%s: %s"), label, hd_tr(measure->option->label));
    return hd_label_with_unit(figure->label, figure->unit);
}

char *hd_measure_label(const HdMeasure *measure)
{
    const HdFigure *figure = measure->figure;
    g_autofree char *named = hd_measure_name(measure);
    if (figure && figure->rolled && figure->kind == HD_KIND_NUMBER)
        /* Translators: a figure that dice decide, as in "Drain, on average" */
        return g_strdup_printf(_("%s, on average"), named);
    return g_steal_pointer(&named);
}

gboolean hd_measure_equal(const HdMeasure *a, const HdMeasure *b)
{
    return a->kind == b->kind && a->figure == b->figure && a->option == b->option && a->name == b->name;
}

gboolean hd_measure_is_chance(const HdMeasure *measure)
{
    return measure->kind == HD_MEASURE_SUCCESS || measure->option ||
           (measure->figure ? measure->figure->kind == HD_KIND_FLAG
                            : measure->formula->root->op == HD_OP_CHANCE);
}

gboolean hd_measure_is_worth(const HdMeasure *measure)
{
    return measure->kind == HD_MEASURE_FORMULA ||
           (measure->kind == HD_MEASURE_FIGURE && measure->figure->worth);
}

int hd_measure_sense(const HdMeasure *measure)
{
    if (measure->kind == HD_MEASURE_COST || measure->kind == HD_MEASURE_DRAIN)
        return -1;
    if (measure->kind == HD_MEASURE_OUTCOME)
        return measure->option->success ? 1 : -1;
    return measure->kind == HD_MEASURE_SUCCESS || hd_measure_is_worth(measure);
}

const HdFormula *hd_measure_formula(const HdMeasure *measure, const HdRulebook *rulebook)
{
    if (measure->formula)
        return measure->formula;
    const HdFigure *figure = measure->figure ? measure->figure : rulebook->success;
    const char *question = !figure->rolled ? "" : hd_measure_is_chance(measure) ? "chance" : "mean";
    g_autofree char *text = measure->option
                                ? g_strdup_printf("%s(%s = '%s')", question, figure->id, measure->option->id)
                                : g_strdup_printf("%s(%s)", question, figure->id);
    return hd_typed_formula(rulebook->program, text, NULL);
}

double hd_measure_ask(const HdMeasure *measure, const HdSetup *setup)
{
    double value;
    const HdFormula *formula = hd_measure_formula(measure, hd_grimoire_rulebook(setup->grimoire));
    return formula && hd_setup_ask(setup, formula, &value, NULL) ? value : NAN;
}

static const HdSpread *spread_of(const HdMeasure *measure, const HdReading *reading)
{
    if (measure->kind == HD_MEASURE_DRAIN)
        return &reading->drain;
    return measure->kind == HD_MEASURE_OUTCOME ? &reading->outcomes
                                               : hd_reading_figure(reading, measure->figure);
}

double hd_measure_of(const HdMeasure *measure, const HdSetup *setup, const HdReading *reading)
{
    if (measure->formula)
        return reading->n_blockers ? NAN : hd_measure_ask(measure, setup);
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
