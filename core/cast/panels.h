/* A setup in the game's own words: the rulebook's panels, filled in and translated. The sidebar, the command
 * line and the handouts all show these, and none of them works anything out. All text is plain. */
#pragma once

#include "place.h"
#include "reading.h"

typedef enum {
    HD_ROW_TEXT,    /* `cells`, after a label if there is one; with no label and one cell, a sentence */
    HD_ROW_HEADING, /* the same, heading the rows below */
    HD_ROW_METER,   /* `share` of a bar, with `cells` beside it */
    HD_ROW_CHART,   /* a histogram of `bars` */
} HdRowKind;

typedef struct {
    double value; /* the least that the bar stands for */
    char *label;
    double chance;
    HdTone tone;
} HdBar;

typedef struct {
    HdRowKind kind;
    char *label; /* may be NULL */
    GStrv cells; /* may be empty; neighbouring rows with several line up as a table */
    HdTone tone;
    const HdFigure *figure; /* the one that the rulebook names for it; may be NULL */
    GPtrArray *rulings;     /* HdRuling: those of the figure that bear on this cast; may be NULL */
    char *question;         /* what "why?" opens, for hd_subject_find(); NULL if it shows no number */
    double share;
    GArray *bars;          /* HdBar, at most 14: a wide spread is gathered into ranges */
    const GArray *sources; /* what the rulebook made `cells` from */
} HdRow;

typedef struct {
    HdPlace place;
    char *label;
    char *headline; /* may be NULL */
    HdTone tone;
    const HdFigure *figure; /* as for a row */
    GPtrArray *rulings;
    char *question;
    const HdField *house_rule; /* one that it speaks of, to lead the reader to; may be NULL */
    GPtrArray *rows;           /* HdRow */
} HdPanel;

/* The HdPanels for one place: exactly one for each of the four cards, otherwise any number. What needs dice
 * is left out while the weave is blocked. The four cards take the rest from the reading: the requirements and
 * blockers, and the bar of outcomes. The drain's histogram is a row, there when dice decide it. */
GPtrArray *hd_panels_new(const HdSetup *setup, HdPlace place, GError **error);

/* Whether a changed house rule can bear on the row's figure or on anything in its cells. */
gboolean hd_row_is_house_ruled(const HdGrimoire *grimoire, const HdRow *row);

/* The HdNotes of advice that applies. */
GPtrArray *hd_advice_new(const HdSetup *setup, GError **error);

/* A passage of the rules as it stands under the grimoire's house rules; NULL if they leave nothing of it. */
char *hd_reference_text(const HdGrimoire *grimoire, const HdReference *reference);

/* The cost in the game's words: "Power 6". */
char *hd_cost_text(const HdSetup *setup);
/* The chance of success, with that of any outcome that the rulebook wants beside it. */
char *hd_success_text(const HdReading *reading, int decimals);
/* What follows the chance of success there: "in full 9.3%". */
GStrv hd_beside_texts(const HdReading *reading, int decimals);
/* One line for a list: "Power 6 · 94%", or the first blocker. */
char *hd_summary_text(const HdSetup *setup, const HdReading *reading);
/* The chance of each HdBar as it is shown, so that they add up. */
GStrv hd_bars_chances(const GArray *bars, int decimals);
/* HdBars for the outcomes that can happen, successes first. */
GArray *hd_outcome_bars(const HdReading *reading);
