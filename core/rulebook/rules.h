/* The compiled parts of a rulebook that only the engine needs. The rulebook's program owns them all. */
#pragma once

#include "phrase.h"
#include "place.h"
#include "rulebook.h"
#include "stages.h"

/* A blocker or a piece of advice. */
typedef struct {
    const char *id;
    HdLoop *loop;
    HdText *text; /* with its condition */
} HdNoteRule;

typedef struct {
    const char *id, *label; /* NULL for one that is for each thread */
    HdLoop *loop;
    HdFormula *need, *have, *most;
} HdRequiredRule;

/* What a cast, a rest or holding a weave makes of a field. */
typedef struct {
    const HdField *field;
    gboolean for_allies;
    const HdFigure *figure; /* NULL to reset it */
} HdCarry;

/* A cast for which `when` holds takes one item off a scene's list: the first with the highest `rank`. */
typedef struct {
    const HdFigure *when;
    HdLoop *loop;
    HdFormula *rank;
} HdDropRule;

typedef struct {
    HdLoop *loop;
    HdText *text;
} HdCellRule;

/* What "Why?" opens with. Each of its `says` that holds is said. */
typedef struct {
    const HdFigure *figure;
    GArray *says; /* HdCellRule */
} HdAnswerRule;

typedef enum { HD_RULE_SAY, HD_RULE_HEADING, HD_RULE_METER, HD_RULE_CHART } HdRowRuleKind;

typedef struct {
    HdRowRuleKind kind;
    HdLoop *loop;
    HdFormula *when, *tone, *share;
    HdText *label;
    GArray *cells; /* HdCellRule */
    const HdFigure *why;
    guint traits;
    HdWanted wanted; /* a chart's one figure; its tone has the bar's value in local 0 */
    HdPlan *plan;
} HdRowRule;

typedef struct {
    HdPlace place;
    const char *label;
    HdFormula *when;
    HdText *headline;
    const HdFigure *why;
    const HdField *house_rule;
    GArray *rows; /* HdRowRule */
} HdPanelRule;

typedef struct {
    const char *source;
    HdFormula *formula;
    double value, within;
} HdExpectation;

typedef struct {
    const char *label;
    const char *grimoire;
    const char *dice;     /* faces to replay, or NULL */
    GArray *expectations; /* HdExpectation */
    long line;
} HdExample;

/* The records in a lesson or in <casters>, as a grimoire whose lines count on from `line`. */
typedef struct {
    const char *label;
    const char *text;
    long line;
} HdInnerGrimoire;

typedef enum {
    HD_CLAUSE_RULE_STOP,
    HD_CLAUSE_RULE_WEAVE,
    HD_CLAUSE_RULE_LEAD,
    HD_CLAUSE_RULE_THREADS
} HdClauseRuleKind;

/* A part of the sentence. The texts of one for threads have the thread in local 0. */
typedef struct {
    HdClauseRuleKind kind;
    guint role;            /* of the threads */
    const char *opening;   /* before a list of them; may be NULL */
    const HdNode *subject; /* what one for the weave tells of; may be NULL */
    HdText *text;
} HdClauseRule;

/* A question that the engine puts to every cast, and its plan. */
typedef struct {
    HdWanted wanted;
    HdPlan *plan;
} HdCastQuery;

/* The first two figures that a reading's query tallies. */
enum { HD_TALLY_OUTCOME, HD_TALLY_DRAIN, HD_TALLY_FIGURES };

/* A fault that changes no figure. `check` refuses it, but it keeps nobody from their grimoires. */
typedef struct {
    long line;
    const char *text;
} HdFlaw;

struct HdRules {
    GArray *blockers, *advice;       /* HdNoteRule */
    GArray *required;                /* HdRequiredRule */
    GArray *carries, *rests, *holds; /* HdCarry */
    GArray *drops;                   /* HdDropRule */
    GArray *panels;                  /* HdPanelRule */
    GArray *answers;                 /* HdAnswerRule */
    GArray *examples;                /* HdExample */
    GArray *inner;                   /* HdInnerGrimoire */
    GArray *flaws;                   /* HdFlaw; NULL if there are none */
    const HdField *retry;            /* a scene's flag that may be turned on after a failure, or NULL */
    const char *retry_label;
    HdFormula *max_threads;

    /* The plait. Those for a thread have it in local 0. Any may be NULL. */
    HdFormula *thickness, *strands, *frayed, *size, *strained;
    HdText *detail;

    GArray *clauses; /* HdClauseRule; NULL without a <sentence> */
    HdText *name;    /* with the leading thread in local 0; may be NULL */

    HdCastQuery brief, full, rings, carried;
};
