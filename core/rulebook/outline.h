/* The language of silhouettes (docs/outlines.md): a form's, a free shape's or a weave's own drawing. An
 * outline is a plain value that owns nothing. */
#pragma once

#include "plane.h"

enum {
    HD_OUTLINE_MAX_STROKES = 16,
    HD_OUTLINE_MAX_POINTS = 64, /* of one stroke */
    HD_OUTLINE_MAX_REPEATS = 8,
    HD_OUTLINE_MAX_BYTES = 16384,
};

/* What the pen draws on. Symmetry is about its centre. */
#define HD_SHEET ((HdDisc){{50, 50}, 56})

typedef struct {
    HdPoint at;
    double half;     /* of the plait's width */
    gboolean curved; /* the path curves toward it; otherwise it is a corner */
} HdVertex;

typedef struct {
    guint n; /* at least 2, or 3 if it is closed */
    gboolean closed;
    gboolean core; /* for the threads of the core, and left out when there are none */
    HdVertex at[HD_OUTLINE_MAX_POINTS];
} HdStroke;

typedef struct {
    guint n;
    guint repeats; /* how often the strokes stand around the centre: 1 or more */
    gboolean mirrored;
    double turn; /* of the whole, in degrees clockwise */
    HdStroke strokes[HD_OUTLINE_MAX_STROKES];
} HdOutline;

/* On success it has a stroke that is not the core's. The error says what is wrong, but not where. `outline`
 * may be NULL, to check the text alone. */
gboolean hd_outline_parse(const char *text, HdOutline *outline, GError **error);
/* NULL for one with no strokes. */
char *hd_outline_print(const HdOutline *outline);

HdStroke hd_stroke_oval(HdPoint centre, HdPoint radii, double half);
/* Of the straight lines between its points. */
double hd_stroke_span(const HdStroke *stroke);

/* The bend that a path makes at one vertex. A straight line joins each bend to the next. */
typedef struct {
    HdDisc from, to;
    HdVertex vertex;
    double weight;
} HdBend;

HdBend hd_bend_new(const HdVertex *vertices, guint n, gboolean closed, guint place);
/* `t` runs from 0 to 1. The radius is half the plait's width there. */
HdDisc hd_bend_at(const HdBend *bend, double t);
