#include "survey.h"

#include <glib/gi18n-lib.h>

#include "csv-cells.h"
#include "misfit.h"
#include "panels.h"
#include "viewpoint.h"

static HdSurveyCell *row_of(const HdSurvey *survey, guint weave)
{
    return survey->cells + (gsize)weave * (survey->n_casters + 1);
}

const HdSurveyCell *hd_survey_cell(const HdSurvey *survey, guint weave, guint column)
{
    return row_of(survey, weave) + column;
}

static gboolean read_cell(HdSurvey *survey, const HdWeave *weave, const HdCaster *caster, HdSurveyCell *cell,
                          GError **error)
{
    g_autoptr(HdSetup) setup = hd_viewpoint_setup((HdViewpoint){caster}, survey->grimoire, weave, NULL);
    const HdCaster *shown = hd_grimoire_n_casters(survey->grimoire) ? setup->caster : NULL;
    if (!hd_setup_check_mended(setup, NULL)) {
        *cell = (HdSurveyCell){shown, NAN, 0, "–", NAN, _("Needs mending")};
        return TRUE;
    }
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, error);
    if (!reading) {
        g_prefix_error(error, "%s: ", weave->name);
        return FALSE;
    }
    gboolean blocked = reading->n_blockers > 0;
    g_autofree char *odds = hd_success_text(reading, 0);
    *cell = (HdSurveyCell){
        .caster = shown,
        .cost = reading->cost,
        .success = reading->success,
        .odds = g_string_chunk_insert_const(survey->messages, odds),
        .drain = blocked ? NAN : reading->drain.mean,
        .blocker =
            blocked ? g_string_chunk_insert_const(survey->messages, reading->blockers[0].message) : NULL,
    };
    return TRUE;
}

static gboolean read_row(HdSurvey *survey, guint position, GError **error)
{
    const HdWeave *weave = hd_grimoire_weave(survey->grimoire, position);
    HdSurveyCell *row = row_of(survey, position);
    if (!read_cell(survey, weave, NULL, row, error))
        return FALSE;
    for (guint i = 0; i < survey->n_casters; i++) {
        const HdCaster *caster = hd_grimoire_caster(survey->grimoire, survey->first_caster + i);
        if (caster == row->caster)
            row[i + 1] = *row;
        else if (!read_cell(survey, weave, caster, &row[i + 1], error))
            return FALSE;
    }
    return TRUE;
}

HdSurvey *hd_survey_new(const HdGrimoire *grimoire, guint first_caster, guint most, GCancellable *cancellable,
                        GError **error)
{
    guint n_weaves = hd_grimoire_n_weaves(grimoire);
    g_autoptr(HdSurvey) survey = g_new0(HdSurvey, 1);
    survey->grimoire = hd_grimoire_ref(grimoire);
    survey->first_caster = MIN(first_caster, hd_grimoire_n_casters(grimoire));
    survey->n_casters = MIN(most, hd_grimoire_n_casters(grimoire) - survey->first_caster);
    survey->cells = g_new0(HdSurveyCell, (gsize)n_weaves * (survey->n_casters + 1));
    survey->messages = g_string_chunk_new(1024);
    for (guint i = 0; i < n_weaves; i++)
        if (g_cancellable_set_error_if_cancelled(cancellable, error) || !read_row(survey, i, error))
            return NULL;
    return g_steal_pointer(&survey);
}

void hd_survey_free(HdSurvey *survey)
{
    hd_grimoire_unref(survey->grimoire);
    g_string_chunk_free(survey->messages);
    g_free(survey->cells);
    g_free(survey);
}

guint hd_survey_count_castable(const HdSurvey *survey, guint column)
{
    guint n = 0;
    for (guint i = 0; i < hd_grimoire_n_weaves(survey->grimoire); i++)
        n += !hd_survey_cell(survey, i, column)->blocker;
    return n;
}

GString *hd_survey_csv(const HdSurvey *survey)
{
    GString *csv = g_string_new("weave,caster,cost,success,drain,blocker\n");
    for (guint i = 0; i < hd_grimoire_n_weaves(survey->grimoire); i++) {
        for (guint column = MIN(1, survey->n_casters); column <= survey->n_casters; column++) {
            const HdSurveyCell *cell = hd_survey_cell(survey, i, column);
            hd_csv_text(csv, hd_grimoire_weave(survey->grimoire, i)->name);
            hd_csv_text(csv, cell->caster ? cell->caster->name : "");
            hd_csv_number(csv, cell->cost);
            hd_csv_number(csv, cell->success);
            hd_csv_number(csv, cell->drain);
            hd_csv_text(csv, cell->blocker ? cell->blocker : "");
            hd_csv_end_row(csv);
        }
    }
    return csv;
}
