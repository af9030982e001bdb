/* Plain text set with Pango so that it breaks the same way on screen and on paper. Safe on any thread. */
#pragma once

#include <pango/pangocairo.h>

#include "theme.h"

typedef enum {
    HD_FONT_SANS,
    HD_FONT_SANS_BOLD,
    HD_FONT_SERIF,
    HD_FONT_SERIF_BOLD,
    HD_FONT_SERIF_ITALIC,
} HdFont;

/* Unhinted and at 72 dpi, so that lines break alike on screen and on paper. */
PangoContext *hd_text_context_new(void);

/* `size` is in Cairo's user units. The text is never markup. Free with g_object_unref(). */
PangoLayout *hd_text_new(const char *text, HdFont font, double size);
/* Wraps at `width`, and ends in an ellipsis after `max_lines` lines unless that is 0. */
void hd_text_wrap(PangoLayout *text, double width, guint max_lines, PangoAlignment alignment);
/* Of the text itself, which may be less than the width that it wraps at. */
double hd_text_width(PangoLayout *text);
double hd_text_height(PangoLayout *text);
/* With its top at `y`, and at `x` its left edge (`anchor` 0), its middle (0.5) or its right edge (1). */
void hd_text_paint(cairo_t *cr, PangoLayout *text, double x, double y, double anchor, HdColour colour);
