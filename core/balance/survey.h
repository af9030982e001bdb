/* The whole grimoire at a glance: every weave as it is set, and as each of some casters would cast it. */
#pragma once

#include "reading.h"

typedef struct {
    const HdCaster *caster; /* NULL in a grimoire that has none */
    double cost;
    double success;
    const char *odds;    /* the same in words, with any outcome that the rulebook wants beside it */
    double drain;        /* its mean; NAN when blocked */
    const char *blocker; /* the first one's message, or NULL */
} HdSurveyCell;

/* It holds the grimoire, whose weaves are its rows. */
typedef struct {
    HdGrimoire *grimoire;
    guint first_caster;
    guint n_casters;
    HdSurveyCell *cells;
    GStringChunk *messages;
} HdSurvey;

/* Covers at most `most` casters, from position `first_caster` on. Fails when cancelled, and as a reading
 * does. */
HdSurvey *hd_survey_new(const HdGrimoire *grimoire, guint first_caster, guint most, GCancellable *cancellable,
                        GError **error);
void hd_survey_free(HdSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdSurvey, hd_survey_free)

/* Column 0 is the weave with the caster of its own scene. Columns 1 to `n_casters` are the casters. */
const HdSurveyCell *hd_survey_cell(const HdSurvey *survey, guint weave, guint column);
/* How many weaves nothing blocks in this column. */
guint hd_survey_count_castable(const HdSurvey *survey, guint column);

/* A row for each weave and caster. */
GString *hd_survey_csv(const HdSurvey *survey);
