/* A handout laid out: pages of marks, the same for the preview, the PDF and the printer. Counted, unchanging
 * once made, and safe to paint from any thread. */
#pragma once

#include "handout.h"
#include "inks.h"
#include "marks.h"

/* Many printers cannot reach the outer half inch of Letter. */
#define HD_PRINT_MARGIN 36.0

typedef struct {
    char *title;
    guint page;
    guint depth; /* 0 at the top; never more than one deeper than the bookmark before */
} HdBookmark;

typedef struct {
    GPtrArray *handouts; /* HdHandout, which the marks borrow from */
    double width, height;
    HdInks inks;
    HdPictureFlags detail; /* HD_PICTURE_LEAN where there are very many pictures */
    GPtrArray *pages;      /* a GArray of HdMark for each */
    GArray *bookmarks;     /* HdBookmark */
    guint depth;           /* of bookmarks being added */
    guint n_cards;         /* continuations and copies included */
    guint n_continued;     /* how many weaves ran on to another card or sheet */
} HdPages;

/* For an order whose layout has pages. */
HdPages *hd_pages_new(const HdOrder *order, HdProgress progress, GError **error);
/* Likewise, for one or more of the HdHandouts gathered from it. */
HdPages *hd_pages_new_for(GPtrArray *handouts, HdProgress progress, GError **error);
HdPages *hd_pages_ref(HdPages *pages);
void hd_pages_unref(HdPages *pages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdPages, hd_pages_unref)

/* In points, from the paper's corner. The paper itself is not painted. */
void hd_pages_paint(const HdPages *pages, guint page, cairo_t *cr);
GBytes *hd_pages_pdf(const HdPages *pages, HdProgress progress, GError **error);

/* For the layouts, each of which appends one handout's pages. */
GArray *hd_pages_add(HdPages *pages);
/* `depth` is below the packet's own bookmark, if it has one. */
void hd_pages_bookmark(HdPages *pages, const char *title, guint page, guint depth);
/* The part of a page inside its margins. */
HdBox hd_pages_body(const HdPages *pages);
/* A running head above the body, and the page number below it unless that is 0. */
void hd_pages_dress(const HdPages *pages, GArray *page, const char *left, const char *right, guint number);
/* The tab that marks the GM's edition, in type of `size`. */
void hd_pages_stamp(HdInks inks, GArray *marks, const char *text, double size, double centre, double top);

gboolean hd_lay_out_cards(HdPages *pages, const HdHandout *handout, HdProgress progress, GError **error);
gboolean hd_lay_out_sheets(HdPages *pages, const HdHandout *handout, HdProgress progress, GError **error);
gboolean hd_lay_out_play_sheets(HdPages *pages, const HdHandout *handout, HdProgress progress,
                                GError **error);
gboolean hd_lay_out_booklet(HdPages *pages, const HdHandout *handout, HdProgress progress, GError **error);
