/* A handout's content, gathered and worded but not laid out. It owns its members, never changes, and may be
 * read from any thread. */
#pragma once

#include "play-sheet.h"

/* How many weaves a handout may hold, with those of every packet and every copy of a card. */
enum { HD_HANDOUT_MOST_WEAVES = 10000 };

/* One thing to know when reading a plait, with two pictures that show it. */
typedef struct {
    const char *title;
    char *text;
    HdLook *looks[2];
} HdPlaitHint;

typedef struct {
    HdRulebook *rulebook;
    HdOrder *order; /* screened: it holds only what the edition allows */
    HdHandoutOptions options;
    char *title;
    char *system;           /* "One Power, for The Riddle of Steel" */
    char *about;            /* the system in a line; may be NULL */
    char *edition;          /* "GM’s edition" */
    gboolean is_gms;        /* then every page, card and note must show `edition` */
    char *owner;            /* whose packet it is, or NULL */
    GPtrArray *entries;     /* HdEntry, at least one */
    gboolean is_cut;        /* the order's `most` left out weaves that would follow these */
    HdLook *emblem;         /* for backs that are all alike, or NULL */
    GPtrArray *play_sheets; /* HdPlaySheet; NULL in any other layout */

    /* These are NULL for cards, sheets and play sheets. */
    GPtrArray *casters;  /* HdPassage */
    HdPassage *elements; /* a line for each */
    GPtrArray *hints;    /* HdPlaitHint */
    GPtrArray *rules;    /* HdPassage: the summary, then the house rules */
} HdHandout;

/* An HdHandout for each packet, or just one. */
GPtrArray *hd_handouts_gather(const HdOrder *order, HdProgress progress, GError **error);
/* The grimoire's title, or else its system's name. */
const char *hd_handout_title(const HdGrimoire *grimoire);
