/* The pen: a sheet to draw a silhouette on, with its tools. An outline's text goes in and comes out; it knows
 * no document, so it serves a rulebook's forms as well as a weave.
 *
 * Signals: "edited" (const HdPenEdit *), once for each gesture; "done", from its Done button or Escape;
 * "starts-wanted", just before Start From opens, for hd_pen_add_start(). */
#pragma once

#include <adwaita.h>

#include "look.h"

typedef struct {
    const char *outline; /* NULL when the sheet is empty */
    const char *label;   /* of the undo step */
    gboolean repeated;   /* by a key or a slider: a quick run of these is one step */
    gboolean afresh;     /* nothing is left of what was there */
} HdPenEdit;

#define HD_TYPE_PEN (hd_pen_get_type())
G_DECLARE_FINAL_TYPE(HdPen, hd_pen, HD, PEN, GtkBox)

/* NULL, or text that is no outline, is an empty sheet. The text that it last gave out changes nothing. */
void hd_pen_show(HdPen *self, const char *outline);
/* The threads to plait with are copied from `look`. Until then, or where it has none, they are grey. */
void hd_pen_show_threads(HdPen *self, const HdLook *look);
/* Offers an outline under Start From, after the free shapes. */
void hd_pen_add_start(HdPen *self, const char *label, const char *outline);
