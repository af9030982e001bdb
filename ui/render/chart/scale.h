/* An axis as it is drawn: a range of values laid along a length, with ticks at round values. */
#pragma once

#include "chart.h"

enum { HD_MOST_TICKS = 64 };

typedef struct {
    const HdChartAxis *axis;
    double min, max;
    double first, step; /* of the ticks */
    guint n_ticks;
    guint named[HD_MOST_TICKS]; /* on an axis of names, those that have a tick */
    double from, to;            /* where `min` and `max` lie */
} HdScale;

typedef struct {
    double least, most;
    gboolean whole; /* every value is a whole number, so no tick falls between two */
} HdExtent;

/* Of the values in one member of a chart's points, given by its offset. */
HdExtent hd_extent_of(const HdChart *chart, gsize member);

/* Takes in zero and ends on ticks, of which there are about `ticks`: for what is measured. */
HdScale hd_scale_new_round(const HdChartAxis *axis, HdExtent extent, double ticks);
/* The same, but it starts under the least value: for marks, whose height is not read as a length. */
HdScale hd_scale_new_close(const HdChartAxis *axis, HdExtent extent, double ticks);
/* Ends where the values do: for what is varied. An axis of names has a band for each. */
HdScale hd_scale_new_tight(const HdChartAxis *axis, HdExtent extent, double ticks);

double hd_scale_place(const HdScale *scale, double value);
double hd_scale_tick(const HdScale *scale, guint tick);
char *hd_scale_tick_label(const HdScale *scale, guint tick);
