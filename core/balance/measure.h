/* One number that can be taken from any reading, and so be plotted, tabled or compared. It is a plain value
 * that borrows from its rulebook. */
#pragma once

#include "reading.h"

typedef enum {
    HD_MEASURE_SUCCESS,
    HD_MEASURE_COST,
    HD_MEASURE_DRAIN,   /* its mean */
    HD_MEASURE_OUTCOME, /* the chance of `option` */
    HD_MEASURE_FIGURE,  /* a number's mean, a flag's chance, or the chance that a choice is `option` */
    HD_MEASURE_FORMULA, /* one that the user typed */
} HdMeasureKind;

typedef struct {
    HdMeasureKind kind;
    const HdFigure *figure;
    const HdOption *option;
    const HdFormula *formula; /* for one that a reading does not hold; else NULL */
    const char *name;         /* of a typed one; interned */
} HdMeasure;

/* Every HdMeasure that a reading holds. The first three are success, cost and drain, each at its kind's
 * index. */
GArray *hd_measures_new(const HdRulebook *rulebook);
/* Those, with the rulebook's worth and then the grimoire's own measures after the first three. One of its own
 * that no longer fits the rulebook is left out. */
GArray *hd_measures_of(const HdGrimoire *grimoire);
/* One of these by its id or its name, or else a formula. Fails with HD_ERROR_USAGE. */
gboolean hd_measure_find(const HdGrimoire *grimoire, const char *text, HdMeasure *measure, GError **error);
/* A formula, under a `name` that may be NULL. Fails with HD_ERROR_USAGE. */
gboolean hd_measure_compile(const HdRulebook *rulebook, const char *name, const char *formula,
                            HdMeasure *measure, GError **error);

/* The id of the rulebook's first effect, else of its first worth, else of success. */
char *hd_measure_usual_worth(const HdGrimoire *grimoire);
/* Translated: an example of a formula in this system, and the names that one is likely to want. */
char *hd_measures_hint(const HdGrimoire *grimoire);

/* "success", "target", "outcome.failed", "condition_after.tired". */
char *hd_measure_id(const HdMeasure *measure);
/* "Range (m)", translated; but not "WP spent (WP)". `unit` may be NULL. */
char *hd_label_with_unit(const char *label, const char *unit);
/* Translated, with its unit. */
char *hd_measure_label(const HdMeasure *measure);
/* The same without "on average", for the middle of a line. */
char *hd_measure_name(const HdMeasure *measure);
gboolean hd_measure_equal(const HdMeasure *a, const HdMeasure *b);
gboolean hd_measure_is_chance(const HdMeasure *measure);
/* Whether it says what a weave achieves: a rulebook's worth, or a formula of the user's. */
gboolean hd_measure_is_worth(const HdMeasure *measure);
/* 1 where more is better, −1 where less is, and 0 where that cannot be told. */
int hd_measure_sense(const HdMeasure *measure);

/* Any measure as a formula. */
const HdFormula *hd_measure_formula(const HdMeasure *measure, const HdRulebook *rulebook);
/* Any measure without a reading; NAN where its formula fails, as by dividing by zero. */
double hd_measure_ask(const HdMeasure *measure, const HdSetup *setup);
/* NAN where the reading does not have it, as when the weave is blocked. */
double hd_measure_of(const HdMeasure *measure, const HdSetup *setup, const HdReading *reading);

/* A number or a chance as a person reads it; a dash for NAN. */
char *hd_amount_show(double value, gboolean chance);
