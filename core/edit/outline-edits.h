/* What the pen does to an outline. Each edit changes the value that it is given, and one that returns FALSE
 * leaves it as it was. A point is handled where the path passes it, which for a curve is not its vertex. */
#pragma once

#include "outline.h"

/* One point of one stroke. `stroke` is -1 for none. */
typedef struct {
    int stroke;
    guint point;
} HdOutlineSpot;

#define HD_NO_SPOT ((HdOutlineSpot){-1, 0})

HdPoint hd_stroke_handle(const HdStroke *stroke, guint point);
/* Moves its curves' vertices until it passes through these, one for each point. */
void hd_stroke_pass_through(HdStroke *stroke, const HdPoint *handles);
/* Of its widest place. */
double hd_stroke_width(const HdStroke *stroke);

/* The nearest handle within `slack`. */
HdOutlineSpot hd_outline_find_point(const HdOutline *outline, HdPoint at, double slack);
/* The stroke whose band lies there, with the point before that place. */
HdOutlineSpot hd_outline_find_band(const HdOutline *outline, HdPoint at);
/* The point `by` places on, through all the strokes and round again. */
HdOutlineSpot hd_outline_step(const HdOutline *outline, HdOutlineSpot from, int by);
/* Whether it could be saved: it is empty, or has a stroke that is not the core's and none of no length. */
gboolean hd_outline_is_sound(const HdOutline *outline);

/* Brings one that is turned, or in other units than the pen's, onto HD_SHEET. It looks the same. */
void hd_outline_lay_on_sheet(HdOutline *outline);

/* FALSE if there is no room for another. */
gboolean hd_outline_add_stroke(HdOutline *outline, const HdStroke *stroke);
void hd_outline_remove_stroke(HdOutline *outline, guint stroke);
/* A loop of three opens, and a line of two goes. Returns the point that is left nearest to it. */
HdOutlineSpot hd_outline_remove_point(HdOutline *outline, HdOutlineSpot spot);

void hd_stroke_move(HdStroke *stroke, HdPoint by);
void hd_stroke_move_point(HdStroke *stroke, guint point, HdPoint to);
/* A curve that follows `point`: at `at` or, if that is NULL, halfway to the next or beyond the end. FALSE if
 * there is no room for another. */
gboolean hd_stroke_add_point(HdStroke *stroke, guint point, const HdPoint *at);
/* FALSE for the end of a line, which is neither. */
gboolean hd_stroke_set_curved(HdStroke *stroke, guint point, gboolean curved);
/* FALSE if it has too few points to close. */
gboolean hd_stroke_set_closed(HdStroke *stroke, gboolean closed);
/* Keeps its tapers. */
void hd_stroke_set_width(HdStroke *stroke, double width);
