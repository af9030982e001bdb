/* The whole grimoire at a glance: every weave in its own scene, as each of some casters would cast it. */
#pragma once

#include "measure.h"
#include "progress.h"

typedef struct {
    const HdCaster *caster; /* NULL in a grimoire that has none */
    double success;
    const char *odds;    /* the same in words, with any outcome that the rulebook wants beside it */
    const char *blocker; /* the first one's message, or why the weave cannot be read; or NULL */
    double *values;      /* one for each measure */
    const char *kind;    /* with HD_SURVEY_WORTH: the effects that it achieves, or else its elements */
    const char *casts;   /* with HD_SURVEY_ENDURANCE, unless it is blocked: "About 4 casts in a row" */
    double n_casts;
} HdSurveyCell;

typedef enum {
    HD_SURVEY_PLAIN = 0,          /* success, cost and drain */
    HD_SURVEY_WORTH = 1 << 0,     /* all of hd_measures_of() */
    HD_SURVEY_ENDURANCE = 1 << 1, /* casts in a row, from how each caster stands */
    HD_SURVEY_RESTED = 1 << 2,
} HdSurveyFlags;

/* Counted. It holds the grimoire, whose weaves are its rows, and the casters, who are its columns. */
typedef struct {
    HdGrimoire *grimoire;
    HdSurveyFlags flags;
    GPtrArray *casters;
    GArray *measures; /* HdMeasure */
    HdSurveyCell *cells;
    double *values;
    GStringChunk *messages;
} HdSurvey;

/* Each of the `n` casters is a viewpoint's, so NULL is whoever usually casts the weave. Fails only when
 * cancelled. */
HdSurvey *hd_survey_new(const HdGrimoire *grimoire, const HdCaster *const *casters, guint n,
                        HdSurveyFlags flags, HdProgress progress, GError **error);
/* By at most `most` of the grimoire's casters, from position `first` on. */
HdSurvey *hd_survey_of_casters(const HdGrimoire *grimoire, guint first, guint most, HdProgress progress,
                               GError **error);
HdSurvey *hd_survey_ref(HdSurvey *survey);
void hd_survey_unref(HdSurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdSurvey, hd_survey_unref)

const HdSurveyCell *hd_survey_cell(const HdSurvey *survey, guint weave, guint column);
/* How many weaves nothing blocks in this column. */
guint hd_survey_count_castable(const HdSurvey *survey, guint column);
/* Those at even odds or better. */
guint hd_survey_count_in_reach(const HdSurvey *survey, guint column);
/* The first column in which the weave can be cast at even odds or better; past the last if there is none. */
guint hd_survey_first_in_reach(const HdSurvey *survey, guint weave);
/* The index of the measure with this id, which may be NULL; else `otherwise`. */
guint hd_survey_find_measure(const HdSurvey *survey, const char *id, guint otherwise);
/* The index of the measure that best says what the weaves achieve. */
guint hd_survey_usual_worth(const HdSurvey *survey);

/* A row for each weave and column. With `titles`, one for each column, a cell names its `step`. */
GString *hd_survey_csv(const HdSurvey *survey, const char *const *titles);
