/* Figures: the named formulas and rolls of a rulebook, which owns them. */
#pragma once

#include "field.h"

typedef struct HdText HdText;

/* A choice made where a system's author is silent or inconsistent. */
typedef struct {
    const char *label;
    const char *text;
    const HdFormula *when; /* it bears on a cast only if this holds; may be NULL */
} HdRuling;

/* What a figure says that a weave achieves. Weaves with the same effects are of one kind. */
typedef enum { HD_WORTH_NONE, HD_WORTH_EFFECT, HD_WORTH_EXTENT } HdWorth;

typedef struct {
    const char *id;
    const char *label;
    const char *help; /* may be NULL */
    const char *unit; /* may be NULL */
    gboolean is_public;
    HdWorth worth;
    gboolean is_roll;
    gboolean per_caster; /* each ally has one too */
    gboolean rolled;     /* may depend on dice */
    gboolean aside;      /* a roll that is no part of the cast */
    HdKind kind;
    const HdChoices *choices;
    GPtrArray *rulings; /* HdRuling */

    /* For the evaluator. */
    guint slot;
    HdFormula *formula;
    HdFormula *when; /* a roll is made, or a public figure reported, only if this holds; may be NULL */
    HdText *story;   /* what a narrated cast says of it; may be NULL */
    long line;
} HdFigure;

/* A value of this figure as a person reads it, translated, with its unit. */
char *hd_figure_show(const HdFigure *figure, double value);
