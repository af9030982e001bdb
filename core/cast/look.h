/* What a weave looks like, as plain data for the painter: the rulebook decides, the painter draws. It owns
 * its strings, which are translated, and holds its rulebook for those that are const. */
#pragma once

#include "setup.h"

enum { HD_MAX_RINGS = 3 };

typedef struct {
    guint element;
    guint32 colour;
    const char *texture;
    double thickness; /* 0 to 1 over the range of its strength */
    guint strands;    /* 1 to 5 */
    HdRole role;
    gboolean frayed; /* more than the caster can manage */
    char *name;      /* "Fire" */
    char *detail;    /* "3 · a bonfire" */
    char *trigger;   /* "When …, then …", or NULL */
} HdThreadLook;

typedef struct {
    double size; /* 0 to 1 */
    char *label; /* "Usually 5 m" */
} HdRingLook;

typedef struct {
    HdRulebook *rulebook;
    char *name;
    char *line;                       /* what its threads do together, or NULL */
    const HdCombination *combination; /* whose line that is */
    char *drawing;                    /* the weave's own outline, or NULL */
    char *shape;                      /* a free shape's id, or NULL */
    const char *outline;              /* the form's silhouette, or NULL */
    double size;                      /* 0 to 1 */
    char *area_name;                  /* "Area", or NULL where no field sets the size */
    char *area_detail;                /* "3 · a small group" */
    guint n_rings;                    /* likely sizes, where dice decide the area */
    HdRingLook rings[HD_MAX_RINGS];
    GStrv knots;       /* a name for each */
    gboolean strained; /* overdrawn */
    guint n_threads;
    HdThreadLook *threads;
} HdLook;

HdLook *hd_look_new(const HdSetup *setup);
void hd_look_free(HdLook *look);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdLook, hd_look_free)
/* The silhouette that shows: the drawing, else the free shape's, else the form's. NULL is the ring. */
const char *hd_look_outline(const HdLook *look);
gboolean hd_look_equal(const HdLook *a, const HdLook *b);
