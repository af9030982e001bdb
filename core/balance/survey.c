#include "survey.h"

#include <glib/gi18n-lib.h>

#include "csv-cells.h"
#include "misfit.h"
#include "panels.h"
#include "stamina.h"
#include "viewpoint.h"

const HdSurveyCell *hd_survey_cell(const HdSurvey *survey, guint weave, guint column)
{
    return survey->cells + (gsize)weave * survey->casters->len + column;
}

static const HdMeasure *measure_at(const HdSurvey *survey, guint index)
{
    return &g_array_index(survey->measures, HdMeasure, index);
}

static const char *keep(HdSurvey *survey, char *text)
{
    const char *kept = g_string_chunk_insert_const(survey->messages, text);
    g_free(text);
    return kept;
}

static gboolean is_effect(const HdMeasure *measure)
{
    return measure->kind == HD_MEASURE_FIGURE && measure->figure->worth == HD_WORTH_EFFECT;
}

static char *kind_of(const HdSurvey *survey, const HdWeave *weave, const double *values)
{
    const HdChoices *elements = hd_grimoire_rulebook(survey->grimoire)->elements;
    GString *kind = g_string_new(NULL);
    for (guint i = 0; i < survey->measures->len; i++)
        if (is_effect(measure_at(survey, i)) && values[i] > 0)
            g_string_append_printf(kind, "%s%s", kind->len ? ", " : "",
                                   hd_tr(measure_at(survey, i)->figure->label));
    for (guint i = 0, n = kind->len ? 0 : elements->n_options; i < n; i++)
        if (hd_weave_find_thread(weave, i) >= 0)
            g_string_append_printf(kind, "%s%s", kind->len ? ", " : "", hd_tr(elements->options[i].label));
    return g_string_free(kind, FALSE);
}

static void read_cell(HdSurvey *survey, const HdSetup *setup, HdSurveyCell *cell, GCancellable *cancellable)
{
    g_autoptr(GError) error = NULL;
    HdReadFlags flags = survey->flags & HD_SURVEY_WORTH ? HD_READ_ALL : HD_READ_BRIEF;
    gboolean is_mended = hd_setup_check_mended(setup, NULL);
    g_autoptr(HdReading) reading = is_mended ? hd_reading_new(setup, flags, &error) : NULL;
    for (guint i = 0; i < survey->measures->len; i++)
        cell->values[i] = reading ? hd_measure_of(measure_at(survey, i), setup, reading) : NAN;
    cell->success = reading ? reading->success : 0;
    cell->odds = reading ? keep(survey, hd_success_text(reading, 0)) : "";
    if (!reading || reading->n_blockers)
        cell->blocker = keep(survey, g_strdup(reading     ? reading->blockers[0].message
                                              : is_mended ? error->message
                                                          : _("Needs mending")));
    if (survey->flags & HD_SURVEY_WORTH)
        cell->kind = keep(survey, kind_of(survey, setup->weave, cell->values));

    HdEndurance endurance;
    cell->n_casts = NAN;
    if ((survey->flags & HD_SURVEY_ENDURANCE) && !cell->blocker &&
        hd_endurance(setup, HD_USUAL_CASTS, &endurance, cancellable, NULL)) {
        cell->casts = keep(survey, hd_endurance_text(&endurance));
        cell->n_casts = endurance.expected_casts;
    }
}

static void caster_release(gpointer caster)
{
    if (caster)
        hd_caster_unref(caster);
}

HdSurvey *hd_survey_new(const HdGrimoire *grimoire, const HdCaster *const *casters, guint n,
                        HdSurveyFlags flags, HdProgress progress, GError **error)
{
    guint n_cells = hd_grimoire_n_weaves(grimoire) * n;
    g_autoptr(HdSurvey) survey = g_atomic_rc_box_new(HdSurvey);
    *survey = (HdSurvey){.grimoire = hd_grimoire_ref(grimoire),
                         .flags = flags,
                         .casters = g_ptr_array_new_with_free_func(caster_release),
                         .measures = hd_measures_of(grimoire),
                         .cells = g_new0(HdSurveyCell, n_cells),
                         .messages = g_string_chunk_new(1024)};
    if (!(flags & HD_SURVEY_WORTH))
        g_array_set_size(survey->measures, HD_MEASURE_DRAIN + 1);
    survey->values = g_new(double, (gsize)n_cells * survey->measures->len);
    for (guint i = 0; i < n; i++)
        g_ptr_array_add(survey->casters, casters[i] ? hd_caster_ref(casters[i]) : NULL);
    for (guint i = 0; i < n_cells; i++) {
        if (!hd_progress_step(progress, i, n_cells, error))
            return NULL;
        const HdCaster *caster = casters[i % n];
        HdViewpoint viewpoint = {caster, .rested = (flags & HD_SURVEY_RESTED) != 0};
        g_autoptr(HdSetup) setup =
            hd_viewpoint_setup(viewpoint, grimoire, hd_grimoire_weave(grimoire, i / n), NULL);
        survey->cells[i].caster =
            caster ? survey->casters->pdata[i % n] : hd_scene_caster(grimoire, setup->scene);
        survey->cells[i].values = survey->values + (gsize)i * survey->measures->len;
        read_cell(survey, setup, &survey->cells[i], progress.cancellable);
    }
    return g_steal_pointer(&survey);
}

HdSurvey *hd_survey_of_casters(const HdGrimoire *grimoire, guint first, guint most, HdProgress progress,
                               GError **error)
{
    g_autofree const HdCaster **casters = g_new0(const HdCaster *, most);
    guint n = 0;
    for (; n < most && first + n < hd_grimoire_n_casters(grimoire); n++)
        casters[n] = hd_grimoire_caster(grimoire, first + n);
    return hd_survey_new(grimoire, casters, MAX(n, 1), HD_SURVEY_PLAIN, progress, error);
}

HdSurvey *hd_survey_ref(HdSurvey *survey)
{
    return g_atomic_rc_box_acquire(survey);
}

static void survey_clear(gpointer data)
{
    HdSurvey *survey = data;
    g_ptr_array_unref(survey->casters);
    g_array_unref(survey->measures);
    g_string_chunk_free(survey->messages);
    g_free(survey->cells);
    g_free(survey->values);
    hd_grimoire_unref(survey->grimoire);
}

void hd_survey_unref(HdSurvey *survey)
{
    g_atomic_rc_box_release_full(survey, survey_clear);
}

guint hd_survey_count_castable(const HdSurvey *survey, guint column)
{
    guint n = 0;
    for (guint i = 0; i < hd_grimoire_n_weaves(survey->grimoire); i++)
        n += !hd_survey_cell(survey, i, column)->blocker;
    return n;
}

static gboolean is_in_reach(const HdSurveyCell *cell)
{
    return cell->success > 0.5 - 1e-9;
}

guint hd_survey_count_in_reach(const HdSurvey *survey, guint column)
{
    guint n = 0;
    for (guint i = 0; i < hd_grimoire_n_weaves(survey->grimoire); i++)
        n += is_in_reach(hd_survey_cell(survey, i, column));
    return n;
}

guint hd_survey_first_in_reach(const HdSurvey *survey, guint weave)
{
    guint column = 0;
    while (column < survey->casters->len && !is_in_reach(hd_survey_cell(survey, weave, column)))
        column++;
    return column;
}

guint hd_survey_find_measure(const HdSurvey *survey, const char *id, guint otherwise)
{
    for (guint i = 0; id && i < survey->measures->len; i++) {
        g_autofree char *own = hd_measure_id(measure_at(survey, i));
        if (g_str_equal(own, id))
            return i;
    }
    return otherwise;
}

/* An effect that several weaves have, or else the worth that the most have. */
guint hd_survey_usual_worth(const HdSurvey *survey)
{
    enum { SEVERAL = 4 };
    guint best = HD_MEASURE_SUCCESS, n_weaves = hd_grimoire_n_weaves(survey->grimoire), most = 0;
    for (guint i = 0; i < survey->measures->len; i++) {
        guint n = 0;
        for (guint weave = 0; hd_measure_is_worth(measure_at(survey, i)) && weave < n_weaves; weave++)
            n += hd_survey_cell(survey, weave, 0)->values[i] > 0;
        n += n >= SEVERAL && is_effect(measure_at(survey, i)) ? n_weaves : 0;
        best = n > most ? i : best;
        most = MAX(most, n);
    }
    return best;
}

GString *hd_survey_csv(const HdSurvey *survey, const char *const *titles)
{
    GString *csv = g_string_new("weave,caster,cost,success,drain,blocker,");
    g_string_append(csv, titles ? "step," : "");
    g_string_append(csv, survey->flags & HD_SURVEY_ENDURANCE ? "casts," : "");
    for (guint i = HD_MEASURE_DRAIN + 1; i < survey->measures->len; i++) {
        g_autofree char *id = hd_measure_id(measure_at(survey, i));
        hd_csv_text(csv, id);
    }
    hd_csv_end_row(csv);
    for (guint weave = 0; weave < hd_grimoire_n_weaves(survey->grimoire); weave++) {
        for (guint column = 0; column < survey->casters->len; column++) {
            const HdSurveyCell *cell = hd_survey_cell(survey, weave, column);
            hd_csv_text(csv, hd_grimoire_weave(survey->grimoire, weave)->name);
            hd_csv_text(csv, cell->caster ? cell->caster->name : "");
            hd_csv_number(csv, cell->values[HD_MEASURE_COST]);
            hd_csv_number(csv, cell->success);
            hd_csv_number(csv, cell->values[HD_MEASURE_DRAIN]);
            hd_csv_text(csv, cell->blocker ? cell->blocker : "");
            if (titles)
                hd_csv_text(csv, titles[column]);
            if (survey->flags & HD_SURVEY_ENDURANCE)
                hd_csv_number(csv, cell->n_casts);
            for (guint i = HD_MEASURE_DRAIN + 1; i < survey->measures->len; i++)
                hd_csv_number(csv, cell->values[i]);
            hd_csv_end_row(csv);
        }
    }
    return csv;
}
