/* A galley: one column of any length, set as slabs that cannot be divided (a line of text, a chart) and then
 * poured into as many frames as it takes. Nothing that is set can be lost or cut off. */
#pragma once

#include "inks.h"
#include "marks.h"

typedef struct {
    GArray *marks; /* about the slab's top left corner */
    double space;  /* above it, but not at the top of a frame */
    double height;
    gboolean keeps; /* stays in the frame of the next, if the two can share one */
    guint anchor;   /* the owner's own number, or 0 */
} HdSlab;

typedef struct {
    HdInks inks;
    double width;
    double size;   /* of body text */
    double indent; /* of what is set next */
    GArray *slabs; /* HdSlab */
    guint poured;  /* how many of them */
    double space;  /* to go above the next */
} HdGalley;

/* One cell of a row. `x` is from the indent; `label` and `text` may be NULL. */
typedef struct {
    HdTextStyle type;
    const char *label, *text;
    double x, width;
    const char *emphasis; /* of `text`; may be NULL */
} HdCell;

HdGalley *hd_galley_new(HdInks inks, double width, double size);
void hd_galley_free(HdGalley *galley);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdGalley, hd_galley_free)

/* The galley's text colour, at a multiple of its size. */
HdTextStyle hd_galley_type(const HdGalley *galley, HdTypeface face, double scale);
/* What is left of the width after the indent. */
double hd_galley_measure(const HdGalley *galley);

/* At least this much, in multiples of the size, above what comes next. */
void hd_galley_space(HdGalley *galley, double ems);
/* An empty slab, which is good until the next is added. */
HdSlab *hd_galley_add(HdGalley *galley, double height);
HdSlab *hd_galley_slab(const HdGalley *galley, guint position);
/* These return the position of their first slab. A row has at least one, and its slabs keep together. */
guint hd_galley_add_row(HdGalley *galley, const HdCell *cells, guint n_cells);
guint hd_galley_add_text(HdGalley *galley, HdTextStyle type, const char *label, const char *text);
guint hd_galley_add_paragraph(HdGalley *galley, const HdCell *cell);
void hd_galley_add_rule(HdGalley *galley, double weight);
void hd_galley_add_flourish(HdGalley *galley, double share_of_width);
/* Keeps the slabs from `first` on with one another, and with the next to come if `with_next`. */
void hd_galley_keep(HdGalley *galley, guint first, gboolean with_next);

/* Of the slabs from `first` on. */
double hd_galley_height(const HdGalley *galley, guint first);
gboolean hd_galley_is_poured(const HdGalley *galley);
/* Adds to `marks` as much of what is left as fits the frame, and at least one slab. Returns the height used.
 */
double hd_galley_pour(HdGalley *galley, GArray *marks, HdBox frame);
/* All that is left, from a corner down. */
double hd_galley_place(HdGalley *galley, GArray *marks, double x, double y);
