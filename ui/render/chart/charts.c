#include "charts.h"

#include <glib/gi18n-lib.h>

static const char *caster_name(const HdSetup *setup)
{
    return hd_grimoire_n_casters(setup->grimoire) ? setup->caster->name : NULL;
}

/* "Fireball · Alanna · The circle", and a word if some casters had to be left out. */
static char *describe(const GPtrArray *setups)
{
    const HdSetup *setup = setups->pdata[0];
    guint n_casters = hd_grimoire_n_casters(setup->grimoire);
    GString *text = g_string_new(setup->weave->name);
    if (setups->len == 1 && caster_name(setup))
        g_string_append_printf(text, " · %s", caster_name(setup));
    if (setup->scene->name)
        g_string_append_printf(text, " · %s", setup->scene->name);
    if (setups->len > 1 && setups->len < n_casters) {
        g_string_append(text, " · ");
        g_string_append_printf(text,
                               g_dngettext(GETTEXT_PACKAGE, "%u of %u caster", "%u of %u casters", n_casters),
                               setups->len, n_casters);
    }
    return g_string_free(text, FALSE);
}

static gboolean is_blocked_throughout(const HdChart *chart, guint series)
{
    for (guint i = series * chart->row_length; i < (series + 1) * chart->row_length; i++)
        if (!hd_chart_point(chart, i)->blocker && !hd_chart_point(chart, i)->absent)
            return FALSE;
    return TRUE;
}

/* Their curves would be crosses on top of each other, so the subtitle names them instead. */
static void leave_out_blocked_casters(HdChart *chart)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint series = 1; series < chart->series->len; series++) {
        if (!is_blocked_throughout(chart, series))
            continue;
        const char **label = &g_array_index(chart->series, HdChartSeries, series).label;
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", *label);
        *label = NULL;
        for (guint i = series * chart->row_length; i < (series + 1) * chart->row_length; i++)
            g_array_index(chart->points, HdChartPoint, i).absent = TRUE;
    }
    if (names->len)
        /* Translators: a weave's name, then the casters who cannot cast it */
        chart->subtitle = hd_chart_take(
            chart, g_strdup_printf(_("%s · Cannot be cast by %s"), chart->subtitle, names->str));
}

static void name_measure(HdChart *chart, HdChartAxis *axis, const HdMeasure *measure)
{
    axis->label = hd_chart_take(chart, hd_measure_label(measure));
    axis->chance = hd_measure_is_chance(measure);
}

static void name_axis(HdChart *chart, HdChartAxis *drawn, const HdSweep *sweep, guint index)
{
    const HdAxis *axis = sweep->axes->pdata[index];
    const HdField *field = axis->ref.field;
    const HdSetup *setup = sweep->setups->pdata[0];
    g_autofree char *label = hd_field_ref_label(hd_grimoire_rulebook(setup->grimoire), axis->ref);
    drawn->label = hd_chart_take(chart, hd_label_with_unit(label, field->unit));
    if (chart->kind == HD_CHART_CURVES && field->kind == HD_KIND_NUMBER)
        return;
    if (field->kind == HD_KIND_NUMBER)
        g_array_append_vals(drawn->numbers, axis->values->data, axis->values->len);
    for (guint i = 0; i < axis->values->len; i++)
        g_ptr_array_add(
            drawn->names,
            (gpointer)hd_chart_take(chart, hd_field_show(field, g_array_index(axis->values, double, i))));
}

static void add_sweep_points(HdChart *chart, const HdSweep *sweep, guint measure, guint first_series)
{
    guint last = sweep->axes->len - 1;
    const HdAxis *across = sweep->axes->pdata[last];
    chart->row_length = across->values->len;
    for (guint i = 0; i < sweep->n_points; i++) {
        guint column = hd_sweep_position(sweep, i, last);
        double value = hd_sweep_value(sweep, i, measure);
        HdChartPoint point = {
            .x = chart->x.names->len ? column : g_array_index(across->values, double, column),
            .y = chart->kind == HD_CHART_HEAT ? hd_sweep_position(sweep, i, 0) : value,
            .z = value,
            .series = first_series + hd_sweep_series(sweep, i),
            .tag = i,
            .absent = sweep->points[i].clamped,
            .blocker = hd_chart_keep(chart, sweep->points[i].blocker),
        };
        g_array_append_val(chart->points, point);
    }
}

HdChart *hd_chart_of_sweep(const HdSweep *sweep, guint measure)
{
    gboolean heat = sweep->axes->len == 2;
    HdChart *chart = hd_chart_new(heat ? HD_CHART_HEAT : HD_CHART_CURVES);
    HdChartAxis *measured = heat ? &chart->z : &chart->y;
    name_measure(chart, measured, &g_array_index(sweep->measures, HdMeasure, measure));
    name_axis(chart, &chart->x, sweep, sweep->axes->len - 1);
    if (heat)
        name_axis(chart, &chart->y, sweep, 0);
    for (guint i = 0; !heat && i < sweep->setups->len; i++)
        hd_chart_add_series(chart, sweep->setups->len > 1 ? caster_name(sweep->setups->pdata[i]) : NULL);
    add_sweep_points(chart, sweep, measure, 0);

    chart->present = hd_sweep_present(sweep);
    chart->subtitle = hd_chart_take(chart, describe(sweep->setups));
    leave_out_blocked_casters(chart);
    /* Translators: a chart's title, as in "Chance of success, by Area" */
    chart->title = hd_chart_take(
        chart, heat ? g_strdup_printf(_("%s, by %s and %s"), measured->label, chart->x.label, chart->y.label)
                    : g_strdup_printf(_("%s, by %s"), measured->label, chart->x.label));
    return chart;
}

HdChart *hd_chart_of_overlay(const HdOverlay *overlay)
{
    g_auto(GStrv) names = hd_overlay_names(overlay);
    HdChart *chart = hd_chart_of_sweep(overlay->sweeps->pdata[0], g_array_index(overlay->measures, guint, 0));
    chart->subtitle = _("Each pin under the rules and with the caster that it had");
    g_array_index(chart->series, HdChartSeries, 0).label = hd_chart_keep(chart, names[0]);
    for (guint i = 1; i < overlay->sweeps->len; i++) {
        guint measure = g_array_index(overlay->measures, guint, i);
        if (measure == G_MAXUINT)
            continue;
        add_sweep_points(chart, overlay->sweeps->pdata[i], measure, chart->series->len);
        hd_chart_add_series(chart, names[i]);
    }
    return chart;
}

/* The element of the strongest thread, or 0 if there is none. */
static guint leading_element(const HdRulebook *rulebook, const HdWeave *weave)
{
    const HdField *strength = rulebook->plait.strength;
    guint element = 0;
    double most = -INFINITY;
    for (guint i = 0; i < weave->threads->len; i++) {
        const HdThread *thread = &g_array_index(weave->threads, HdThread, i);
        double value =
            isnan(thread->values[strength->slot]) ? strength->fallback : thread->values[strength->slot];
        if (i == 0 || value > most) {
            most = value;
            element = thread->element;
        }
    }
    return element;
}

static int compare_points(gconstpointer a, gconstpointer b)
{
    const HdChartPoint *first = a;
    const HdChartPoint *second = b;
    return first->x != second->x ? (first->x > second->x) - (first->x < second->x)
                                 : (first->y > second->y) - (first->y < second->y);
}

static void add_weaves(HdChart *chart, const HdSurvey *survey, const HdJudgement *judgement, guint x, guint y)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(survey->grimoire);
    g_autofree gboolean *on_frontier = g_new0(gboolean, hd_grimoire_n_weaves(survey->grimoire));
    for (guint i = 0; i < judgement->frontier->len; i++)
        on_frontier[g_array_index(judgement->frontier, guint, i)] = TRUE;
    for (guint i = 0; i < rulebook->elements->n_options; i++)
        *hd_chart_add_series(chart, NULL) =
            (HdChartSeries){NULL, TRUE, rulebook->elements->options[i].colour};
    for (guint i = 0; i < judgement->judged->len; i++) {
        guint position = g_array_index(judgement->judged, guint, i);
        const HdWeave *weave = hd_grimoire_weave(survey->grimoire, position);
        const HdSurveyCell *cell = hd_survey_cell(survey, position, 0);
        HdChartPoint point = {.x = cell->values[x],
                              .y = cell->values[y],
                              .series = leading_element(rulebook, weave),
                              .tag = weave->id,
                              .on_frontier = on_frontier[position],
                              .label = hd_chart_keep(chart, weave->name)};
        g_array_append_val(chart->points, point);
        /* Only the elements that show are in the legend. */
        g_array_index(chart->series, HdChartSeries, point.series).label =
            hd_chart_keep(chart, hd_tr(rulebook->elements->options[point.series].label));
    }
    g_array_sort(chart->points, compare_points);
    chart->row_length = chart->points->len;
}

HdChart *hd_chart_of_judgement(const HdSurvey *survey, const HdJudgement *judgement, guint x, guint y,
                               guint present)
{
    HdChart *chart = hd_chart_new(HD_CHART_SCATTER);
    const HdCaster *caster = survey->casters->pdata[0];
    name_measure(chart, &chart->x, &g_array_index(survey->measures, HdMeasure, x));
    name_measure(chart, &chart->y, &g_array_index(survey->measures, HdMeasure, y));
    chart->title = hd_chart_take(chart, g_strdup_printf(_("%s, by %s"), chart->y.label, chart->x.label));
    /* Translators: how many weaves a chart shows, how many there are, and who casts them */
    chart->subtitle =
        hd_chart_take(chart, g_strdup_printf(_("%u of %u weaves · %s"), judgement->judged->len,
                                             hd_grimoire_n_weaves(survey->grimoire),
                                             caster ? caster->name : _("Each by whoever usually casts it")));
    add_weaves(chart, survey, judgement, x, y);
    for (guint i = 0; i < chart->points->len; i++)
        if (hd_chart_point(chart, i)->tag == present)
            chart->present = (int)i;
    return chart;
}

/* Once nobody is left standing every curve is flat, and would squeeze the rest into a corner. */
static guint casts_worth_showing(const HdStamina *stamina)
{
    enum { FEWEST = 8 };
    guint last = 0;
    for (guint i = 0; i < stamina->setups->len; i++)
        for (guint k = 0; k < stamina->at[i].casts; k++)
            if (stamina->at[i].standing[k] > 1e-4)
                last = MAX(last, k + 1);
    return MIN(stamina->at[0].casts, MAX(last + 2, FEWEST));
}

HdChart *hd_chart_of_stamina(const HdStamina *stamina, HdStaminaChart which, const char *const *names)
{
    gboolean standing = which == HD_STAMINA_STANDING;
    HdChart *chart = hd_chart_new(HD_CHART_CURVES);
    chart->title = standing ? _("Still able to cast") : _("Successes to expect");
    chart->subtitle =
        names ? _("Cast again and again, without rest") : hd_chart_take(chart, describe(stamina->setups));
    chart->x.label = _("Casts in a row");
    chart->y.label = standing ? _("Chance") : _("Successes");
    chart->y.chance = standing;
    chart->row_length = casts_worth_showing(stamina) + 1;
    for (guint i = 0; i < stamina->setups->len; i++) {
        const char *caster = stamina->setups->len > 1 ? caster_name(stamina->setups->pdata[i]) : NULL;
        const char *blocker = hd_chart_keep(chart, stamina->blockers[i]);
        hd_chart_add_series(chart, names ? names[i] : caster);
        for (guint k = 0; k < chart->row_length; k++) {
            const double *values = standing ? stamina->at[i].standing : stamina->at[i].successes;
            double before_any = standing && !blocker;
            HdChartPoint point = {
                .x = k, .y = k ? values[k - 1] : before_any, .series = i, .blocker = blocker};
            g_array_append_val(chart->points, point);
        }
    }
    if (!names)
        leave_out_blocked_casters(chart);
    return chart;
}
