/* A reading: the exact answer for one setup. It owns what it points to, but for the rulebook's own parts. */
#pragma once

#include "setup.h"
#include "spread.h"

typedef enum {
    HD_READ_ALL = 0,
    HD_READ_BRIEF = 1 << 0,        /* leaves out `figures` and `allies` */
    HD_READ_UNTRANSLATED = 1 << 1, /* messages as the rulebook wrote them, in no locale */
    HD_READ_PARTIAL = 1 << 2,      /* where the odds take too much work, gives `no_odds` and does not fail */
} HdReadFlags;

/* A blocker or a piece of advice. */
typedef struct {
    const char *id;
    char *message;
} HdNote;

typedef struct {
    const char *id;
    const char *label; /* untranslated */
    int element;       /* or -1 */
    double need, have;
    double most; /* the top of the scale */
} HdRequirement;

typedef struct {
    const HdFigure *figure;
    HdSpread spread;
} HdFigureReading;

typedef struct {
    HdRulebook *rulebook;
    double cost;
    double success; /* 0 when blocked; 1 only if nothing else can happen */
    guint n_blockers;
    HdNote *blockers;
    guint n_required;
    HdRequirement *required;

    char *no_odds; /* why `success` is NaN and the rest is empty; NULL unless the reading is partial */

    /* The rest is empty when blocked. */
    HdSpread outcomes; /* over the values of the rulebook's outcomes, which ascend in no useful order */
    HdSpread drain;
    guint n_figures;
    HdFigureReading *figures; /* the public ones, but for cost and drain */
    guint n_allies;
    HdSpread *allies; /* the drain of each of the scene's allies; none where allies bear no drain */
} HdReading;

/* Fails only by the rulebook's fault: a division by zero, too many dice, too much work. */
HdReading *hd_reading_new(const HdSetup *setup, HdReadFlags flags, GError **error);
void hd_reading_free(HdReading *reading);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdReading, hd_reading_free)

/* NULL if the reading does not have it. */
const HdSpread *hd_reading_figure(const HdReading *reading, const HdFigure *figure);

/* One that holds nothing but the blockers of a machine that is blocked. */
HdReading *hd_reading_of_blockers(HdMachine *machine, const HdGrimoire *grimoire);
