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
} HdMeasureKind;

typedef struct {
    HdMeasureKind kind;
    const HdFigure *figure;
    const HdOption *option;
} HdMeasure;

/* Every HdMeasure of a rulebook. The first three are success, cost and drain, each at its kind's index. */
GArray *hd_measures_new(const HdRulebook *rulebook);
/* By its id. Fails with HD_ERROR_USAGE. */
gboolean hd_measure_parse(const HdRulebook *rulebook, const char *id, HdMeasure *measure, GError **error);

/* "success", "target", "outcome.failed", "condition_after.tired". */
char *hd_measure_id(const HdMeasure *measure);
/* "Range (m)", translated; but not "WP spent (WP)". `unit` may be NULL. */
char *hd_label_with_unit(const char *label, const char *unit);
/* Translated, with its unit. */
char *hd_measure_label(const HdMeasure *measure);
gboolean hd_measure_equal(const HdMeasure *a, const HdMeasure *b);
gboolean hd_measure_is_chance(const HdMeasure *measure);

/* NAN where the reading does not have it, as when the weave is blocked. */
double hd_measure_of(const HdMeasure *measure, const HdReading *reading);

/* A number or a chance as a person reads it; a dash for NAN. */
char *hd_amount_show(double value, gboolean chance);
