/* Two setups of one rulebook, figure by figure: two weaves, or one weave before and after a change. */
#pragma once

#include "setup.h"

typedef enum {
    HD_COMPARE_READINGS = 0,
    HD_COMPARE_FIELDS = 1 << 0,    /* what the weaves are made of, too, under one rulebook */
    HD_COMPARE_ENDURANCE = 1 << 1, /* the casts and successes to expect in a row, too */
    HD_COMPARE_CHANGES = 1 << 2,   /* only what differs */
    HD_COMPARE_PANELS = 1 << 3,    /* with that, and if no figure does: what the panels say differently */
    HD_COMPARE_WORTH = 1 << 4,     /* the rulebook's worth and the grimoire's own measures, among the first */
} HdCompareFlags;

typedef enum { HD_PART_MAIN, HD_PART_FIELDS, HD_PART_OUTCOMES, HD_PART_FIGURES, HD_N_PARTS } HdPart;

/* Its texts are translated. */
typedef struct {
    HdPart part;
    char *label;
    char *before;
    char *after;
    char *change;  /* "+2", "−6.3 points"; NULL unless both are numbers that differ */
    HdTone tone;   /* GOOD or BAD for the caster, where that can be told */
    double weight; /* 0 for no difference, up to 1 for the greatest */
} HdDifference;

/* HdDifferences in the order of their parts. Fails when cancelled, and as a reading does. */
GPtrArray *hd_compare(const HdSetup *before, const HdSetup *after, HdCompareFlags flags,
                      GCancellable *cancellable, GError **error);
