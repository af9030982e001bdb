/* "Why is this 6?": a figure's formula in words, with this cast's values in it. Text is translated. */
#pragma once

#include "setup.h"

/* Something that can be asked about: a figure or, when `figure` is NULL, a field. */
typedef struct {
    const HdFigure *figure;
    HdFieldRef field;
    int person; /* 0 for the caster; otherwise as a term gave it */
} HdSubject;

typedef struct {
    HdSubject subject;
    char *label;
    char *value;          /* "6", or "2.5 on average" */
    char *mention;        /* how the words name it, "Area 3"; NULL for what was asked about */
    gboolean opens;       /* FALSE for an input, where the trail ends */
    gboolean ruled;       /* a ruling applies */
    gboolean house_rule;  /* it is one, or a table's cell */
    gboolean house_ruled; /* a house rule that this grimoire has changed bears on it */
} HdTerm;

/* One way that the dice can fall. */
typedef struct {
    char *label;
    double chance;
} HdOdds;

typedef struct {
    HdTerm term;
    char *words;              /* "Area 3 + Fire 3 + Air 1 − Air affinity 1"; lines are separated by \n */
    GStrv reasons;            /* the facts that chose the formula's branches: "Overchannel is 0" */
    GStrv workings;           /* the formulas of the functions that it uses */
    GArray *odds;             /* HdOdds; empty unless dice decide among a few results */
    const char *help;         /* may be NULL */
    const GPtrArray *rulings; /* HdRuling, the rulebook's; may be NULL */
    GArray *terms;            /* HdTerm: what the formula uses, each of which opens in turn */
} HdWhy;

HdWhy *hd_why_new(const HdSetup *setup, HdSubject subject, GError **error);
void hd_why_free(HdWhy *why);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdWhy, hd_why_free)

/* Whether the figure depends on a house rule that the grimoire has changed. */
gboolean hd_figure_is_house_ruled(const HdGrimoire *grimoire, const HdFigure *figure);
gboolean hd_field_is_house_ruled(const HdGrimoire *grimoire, const HdField *field);
