/* "Why is this 6?": a figure's formula in words, with this cast's values in it. Text is translated. */
#pragma once

#include "setup.h"

/* Something that can be asked about: a figure, a field or a line of a panel. */
typedef struct {
    const HdFigure *figure;
    HdFieldRef field;
    int person;       /* 0 for the caster; otherwise as a term gave it */
    const char *line; /* its question; lent */
} HdSubject;

/* What a panel's question, or a figure's id, is about. FALSE if the rulebook has no such thing. */
gboolean hd_subject_find(const HdRulebook *rulebook, const char *question, HdSubject *subject);

typedef struct {
    HdSubject subject;
    char *label;
    char *value;          /* "6", or "2.5 on average" */
    char *mention;        /* how the words name it, "Area 3"; NULL for what was asked about */
    char *summary;        /* its own formula or, if that is long, its help; may be NULL */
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
    char *words;        /* "Area 3 + Fire 3 + Air 1 − Air affinity 1"; lines are separated by \n */
    GStrv reasons;      /* the facts that chose the formula's branches: "Overchannel is 0" */
    GStrv workings;     /* the formulas of the functions that it uses */
    GArray *odds;       /* HdOdds; empty unless dice decide among a few results */
    const char *help;   /* may be NULL */
    GPtrArray *rulings; /* HdRuling: those that bear on this cast */
    GArray *terms;      /* HdTerm: what the formula uses, each of which opens in turn */
} HdWhy;

HdWhy *hd_why_new(const HdSetup *setup, HdSubject subject, GError **error);
void hd_why_free(HdWhy *why);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdWhy, hd_why_free)

/* Whether the figure depends on a house rule that the grimoire has changed. */
gboolean hd_figure_is_house_ruled(const HdGrimoire *grimoire, const HdFigure *figure);
gboolean hd_field_is_house_ruled(const HdGrimoire *grimoire, const HdField *field);
