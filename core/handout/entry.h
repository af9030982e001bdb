/* All that a handout may say of one weave. What the edition must not show is never gathered, so that no
 * layout can leak it. It owns its members. */
#pragma once

#include "look.h"
#include "order.h"
#include "passage.h"

/* Follows a figure that a house rule has changed. */
#define HD_HOUSE_MARK "†"

typedef struct {
    guint id;             /* the weave's */
    HdLook *look;         /* with its name and line */
    HdWeave *weave;       /* as much of it as the edition allows */
    HdPassage *details;   /* the weave's own labelled lines, if any */
    char *sentence;       /* what it does */
    HdProse *description; /* the weave's own if `is_described`, else the sentence; may be NULL */
    gboolean is_described;
    HdProse *secret; /* may be NULL */
    GStrv tags;
    guint caster_id; /* 0 in a grimoire that has no caster */
    char *caster;    /* NULL if there is none to name */
    char *assumes;   /* "For Ada, rested and alone.", and what the house mark means if it is used */
    char *blocked;   /* why the caster cannot try it, or NULL */

    GPtrArray *stats; /* HdPassage with a headline: cost, drain and success, or the words that veil them */
    HdPassage *threads;
    HdPassage *required; /* NULL when numbers are hidden */
    GPtrArray *rolls;    /* HdPassage: what to roll */
    GPtrArray *more;     /* HdPassage: what a whole page has room for */
    HdReading *reading;  /* NULL when numbers are hidden */
} HdEntry;

typedef enum {
    HD_DEPTH_STATS, /* the look and the stats */
    HD_DEPTH_CARD,  /* all but `more` and the stats' lines */
    HD_DEPTH_PAGE,
} HdDepth;

/* `weave` is one of those of an order that hd_order_split() gave. */
HdEntry *hd_entry_new(const HdOrder *order, const HdWeave *weave, HdDepth depth, GError **error);
/* Only what a card has of figures, at `setup`, and what `rested`, from which that was made, assumes. It has
 * no look, threads, required skill or words of the weave's own. */
HdEntry *hd_entry_new_figures(const HdOrder *order, const HdSetup *rested, const HdSetup *setup,
                              GError **error);
void hd_entry_free(HdEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdEntry, hd_entry_free)

/* Whether it has details, a description or a secret. */
gboolean hd_entry_has_prose(const HdEntry *entry);
/* Its stats, lent, but for one that only repeats another's number and unit. */
GPtrArray *hd_entry_distinct_stats(const HdEntry *entry);
/* Every HdPassage that has something to add to the stats' headlines, in the order for one column. */
GPtrArray *hd_entry_passages(const HdEntry *entry);

/* The text, with the house mark if a changed house rule bears on `figure`, which may be NULL. */
char *hd_entry_mark(const HdGrimoire *grimoire, const char *text, const HdFigure *figure);
/* The figure that a panel's headline stands for, or NULL. */
const HdFigure *hd_entry_figure_of(const HdGrimoire *grimoire, const HdPanel *panel);
/* Appends a passage for each of a place's panels. */
gboolean hd_entry_add_panels(GPtrArray *passages, const HdSetup *setup, HdPlace place, GError **error);
