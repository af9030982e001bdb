#include "judgement.h"

#include <glib/gi18n-lib.h>

#define SAME 1e-9
/* How many standard errors from the line through the other weaves count as far, and the fewest weaves that
 * make a trend. */
#define FAR 2.5
enum { LEAST_FOR_TREND = 6 };
/* By what share a weave must be better to beat another, and against how many of its kind each is held. */
#define CLEAR 0.02
enum { MOST_RIVALS = 500 };

typedef struct {
    const HdSurvey *survey;
    guint measures[2];
    int senses[2];
} Axes;

static double value_of(const Axes *axes, guint weave, guint axis)
{
    return hd_survey_cell(axes->survey, weave, 0)->values[axes->measures[axis]];
}

static const HdMeasure *measure_of(const Axes *axes, guint axis)
{
    return &g_array_index(axes->survey->measures, HdMeasure, axes->measures[axis]);
}

/* Positive where the first weave is the better. */
static int lead(const Axes *axes, guint a, guint b, guint axis)
{
    double more = value_of(axes, a, axis) - value_of(axes, b, axis);
    return fabs(more) < SAME ? 0 : (more > 0 ? 1 : -1) * (axes->senses[axis] < 0 ? -1 : 1);
}

static int best_first(gconstpointer a, gconstpointer b, gpointer axes)
{
    int first = lead(axes, *(const guint *)b, *(const guint *)a, 0);
    return first ? first : lead(axes, *(const guint *)b, *(const guint *)a, 1);
}

static int ascending(gconstpointer a, gconstpointer b, gpointer data)
{
    const Axes *axes = data;
    return lead(axes, *(const guint *)a, *(const guint *)b, 0) * (axes->senses[0] < 0 ? -1 : 1);
}

static gboolean has_both(const Axes *axes, guint weave)
{
    for (guint axis = 0; axis < 2; axis++) {
        double value = value_of(axes, weave, axis);
        if (isnan(value) || (value == 0 && hd_measure_is_worth(measure_of(axes, axis))))
            return FALSE;
    }
    return !hd_survey_cell(axes->survey, weave, 0)->blocker;
}

static void find_frontier(HdJudgement *judgement, const Axes *axes)
{
    GArray *frontier = judgement->frontier;
    for (guint i = 0; i < judgement->judged->len; i++) {
        guint weave = g_array_index(judgement->judged, guint, i);
        guint last = frontier->len ? g_array_index(frontier, guint, frontier->len - 1) : weave;
        if (lead(axes, weave, last, 1) > 0 || best_first(&weave, &last, (gpointer)axes) == 0)
            g_array_append_val(frontier, weave);
    }
}

static const char *name_of(const Axes *axes, guint weave)
{
    return hd_grimoire_weave(axes->survey->grimoire, weave)->name;
}

static char *show(const Axes *axes, guint axis, double value)
{
    return hd_amount_show(value, hd_measure_is_chance(measure_of(axes, axis)));
}

static char *contrast(const Axes *axes, guint weave, guint rival, guint axis)
{
    g_autofree char *label = hd_measure_name(measure_of(axes, axis));
    g_autofree char *own = show(axes, axis, value_of(axes, weave, axis));
    g_autofree char *other = show(axes, axis, value_of(axes, rival, axis));
    if (lead(axes, weave, rival, axis) == 0)
        /* Translators: a measure and its value, as in "Cost 6 in both" */
        return g_strdup_printf(_("%s %s in both"), label, own);
    /* Translators: a measure, one weave's value and another's, as in "Cost 6 against 4" */
    return g_strdup_printf(_("%s %s against %s"), label, own, other);
}

/* The rival is clearly the better by one of the two measures, and the worse by neither, nor by its chance of
 * success or anything that it achieves. */
static gboolean beats(const Axes *axes, guint rival, guint weave)
{
    const double *own = hd_survey_cell(axes->survey, weave, 0)->values;
    const double *other = hd_survey_cell(axes->survey, rival, 0)->values;
    gboolean clearly = FALSE;
    for (guint i = 0; i < axes->survey->measures->len; i++) {
        const HdMeasure *measure = &g_array_index(axes->survey->measures, HdMeasure, i);
        gboolean is_axis = i == axes->measures[0] || i == axes->measures[1];
        double better = hd_measure_sense(measure) * (other[i] - own[i]);
        if (better < -SAME &&
            (is_axis || i == HD_MEASURE_SUCCESS || (measure->figure && measure->figure->worth)))
            return FALSE;
        clearly |= is_axis && better > MAX(CLEAR * fabs(own[i]), SAME);
    }
    return clearly;
}

static void find_beaten(HdJudgement *judgement, const Axes *axes)
{
    g_autoptr(GHashTable) unbeaten =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    for (guint i = 0; i < judgement->judged->len && judgement->findings->len < HD_MOST_FINDINGS; i++) {
        guint weave = g_array_index(judgement->judged, guint, i);
        const HdSurveyCell *cell = hd_survey_cell(axes->survey, weave, 0);
        g_autofree char *key = g_strdup_printf("%u %s", cell->caster ? cell->caster->id : 0, cell->kind);
        GArray *rivals = g_hash_table_lookup(unbeaten, key);
        if (!rivals) {
            rivals = g_array_new(FALSE, FALSE, sizeof(guint));
            g_hash_table_insert(unbeaten, g_steal_pointer(&key), rivals);
        }
        guint n = rivals->len;
        while (n > 0 && !beats(axes, g_array_index(rivals, guint, n - 1), weave))
            n--;
        if (n == 0) {
            if (rivals->len < MOST_RIVALS)
                g_array_append_val(rivals, weave);
            continue;
        }
        HdFinding finding = {HD_FINDING_BEATEN, weave, g_array_index(rivals, guint, n - 1)};
        g_autofree char *first = contrast(axes, weave, finding.rival, 0);
        g_autofree char *second = contrast(axes, weave, finding.rival, 1);
        /* Translators: two weaves, then two contrasts such as "Cost 6 against 4" */
        finding.text = g_strdup_printf(_("%s is beaten outright by %s: %s, and %s."), name_of(axes, weave),
                                       name_of(axes, finding.rival), first, second);
        g_array_append_val(judgement->findings, finding);
    }
}

static void add_outlier(HdJudgement *judgement, const Axes *axes, guint weave, double usual)
{
    double value = value_of(axes, weave, 1);
    g_autofree char *x_label = hd_measure_name(measure_of(axes, 0));
    g_autofree char *y_label = hd_measure_name(measure_of(axes, 1));
    g_autofree char *x = show(axes, 0, value_of(axes, weave, 0));
    g_autofree char *y = show(axes, 1, value);
    g_autofree char *expected =
        show(axes, 1, hd_measure_is_chance(measure_of(axes, 1)) ? CLAMP(usual, 0, 1) : usual);
    HdFinding finding = {value > usual ? HD_FINDING_ABOVE : HD_FINDING_BELOW, weave, weave};
    finding.text = g_strdup_printf(
        /* Translators: as in "Fireball stands far above the trend: Damage 30, where 12 is usual at Cost 6."
         */
        value > usual ? _("%s stands far above the trend: %s %s, where %s is usual at %s %s.")
                      : _("%s stands far below the trend: %s %s, where %s is usual at %s %s."),
        name_of(axes, weave), y_label, y, expected, x_label, x);
    g_array_append_val(judgement->findings, finding);
}

static gboolean is_on_frontier(const HdJudgement *judgement, guint weave)
{
    for (guint i = 0; i < judgement->frontier->len; i++)
        if (g_array_index(judgement->frontier, guint, i) == weave)
            return TRUE;
    return FALSE;
}

/* Each weave is held against the least-squares line through all the others. One that nothing betters is never
 * called poor: the line is then only a guess at weaves that do not exist. */
static void find_outliers(HdJudgement *judgement, const Axes *axes)
{
    const guint *weaves = (const guint *)(gpointer)judgement->judged->data;
    double n = judgement->judged->len, mean[2] = {0}, xx = 0, xy = 0, yy = 0;
    for (guint i = 0; i < n; i++)
        for (guint axis = 0; axis < 2; axis++)
            mean[axis] += value_of(axes, weaves[i], axis) / n;
    for (guint i = 0; i < n; i++) {
        double x = value_of(axes, weaves[i], 0) - mean[0], y = value_of(axes, weaves[i], 1) - mean[1];
        xx += x * x;
        xy += x * y;
        yy += y * y;
    }
    if (n < LEAST_FOR_TREND || xx < SAME || yy < SAME)
        return;
    guint most = judgement->findings->len + HD_MOST_FINDINGS;
    for (guint i = 0; i < n && judgement->findings->len < most; i++) {
        double x = value_of(axes, weaves[i], 0) - mean[0], y = value_of(axes, weaves[i], 1) - mean[1];
        double rest = 1 - 1 / n - x * x / xx, off = y - xy / xx * x;
        double variance = rest > SAME ? (yy - xy * xy / xx - off * off / rest) / (n - 3) : INFINITY;
        gboolean is_far = off * off > SAME * yy && off * off > FAR * FAR * variance * rest;
        if (is_far && !(off * axes->senses[1] < 0 && is_on_frontier(judgement, weaves[i])))
            add_outlier(judgement, axes, weaves[i], value_of(axes, weaves[i], 1) - off / rest);
    }
}

static void finding_clear(gpointer finding)
{
    g_free(((HdFinding *)finding)->text);
}

HdJudgement *hd_judgement_new(const HdSurvey *survey, guint x, guint y)
{
    Axes axes = {survey, {x, y}};
    for (guint axis = 0; axis < 2; axis++)
        axes.senses[axis] = hd_measure_sense(measure_of(&axes, axis));
    HdJudgement *judgement = g_new(HdJudgement, 1);
    *judgement =
        (HdJudgement){g_array_new(FALSE, FALSE, sizeof(guint)), g_array_new(FALSE, FALSE, sizeof(guint)),
                      g_array_new(FALSE, FALSE, sizeof(HdFinding))};
    g_array_set_clear_func(judgement->findings, finding_clear);
    for (guint weave = 0; weave < hd_grimoire_n_weaves(survey->grimoire); weave++)
        if (has_both(&axes, weave))
            g_array_append_val(judgement->judged, weave);
    if (axes.senses[0] && axes.senses[1] && x != y) {
        g_array_sort_with_data(judgement->judged, best_first, &axes);
        find_frontier(judgement, &axes);
        find_beaten(judgement, &axes);
    }
    find_outliers(judgement, &axes);
    g_array_sort_with_data(judgement->judged, ascending, &axes);
    g_array_sort_with_data(judgement->frontier, ascending, &axes);
    return judgement;
}

void hd_judgement_free(HdJudgement *judgement)
{
    g_array_unref(judgement->judged);
    g_array_unref(judgement->frontier);
    g_array_unref(judgement->findings);
    g_free(judgement);
}
