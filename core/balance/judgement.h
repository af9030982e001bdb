/* What two measures of a survey say of its weaves: the frontier, those beaten outright, and those far from
 * the trend. */
#pragma once

#include "survey.h"

typedef enum { HD_FINDING_BEATEN, HD_FINDING_ABOVE, HD_FINDING_BELOW } HdFindingKind;

typedef struct {
    HdFindingKind kind;
    guint weave; /* its position */
    guint rival; /* that of the weave which beats it */
    char *text;  /* translated */
} HdFinding;

typedef struct {
    GArray *judged;   /* guint: the positions of the weaves that have both measures, ascending in the first */
    GArray *frontier; /* guint: those of them that no other betters in both; empty if neither way is better */
    GArray *findings; /* HdFinding; at most HD_MOST_FINDINGS of those beaten, and as many others */
} HdJudgement;

enum { HD_MOST_FINDINGS = 20 };

/* `x` and `y` are indexes into the survey's measures, and its first column is judged. A weave that achieves
 * none of a worth does not have that measure. */
HdJudgement *hd_judgement_new(const HdSurvey *survey, guint x, guint y);
void hd_judgement_free(HdJudgement *judgement);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdJudgement, hd_judgement_free)
