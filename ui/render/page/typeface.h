/* Breaking text into lines and drawing them, the same on every surface and from any thread. Lengths are in
 * points. A line is plain data, so that pages can be laid out on one thread and painted on another. */
#pragma once

#include <pango/pangocairo.h>

#include "theme.h"

typedef enum { HD_FACE_ROMAN, HD_FACE_ITALIC, HD_FACE_CAPS } HdTypeface;

/* Text's emphasis is a string as long as it is, with HD_EMPHASIS_NONE and any of these in each byte. */
typedef enum {
    HD_EMPHASIS_BOLD = 1 << 0,
    HD_EMPHASIS_ITALIC = 1 << 1, /* which is upright among italics */
    HD_EMPHASIS_CODE = 1 << 2,
    HD_EMPHASIS_UNDERLINE = 1 << 3,
    HD_EMPHASIS_NONE = 1 << 6,
} HdEmphasis;

#define HD_ALIGN_START 0.0
#define HD_ALIGN_CENTRE 0.5
#define HD_ALIGN_END 1.0

typedef struct {
    HdTypeface face;
    double size;
    HdColour colour;
    double align;
    HdColour label_colour; /* of a run-in label, which is set in small capitals */
    double hang;           /* how far a paragraph's later lines are indented */
} HdTextStyle;

typedef struct {
    HdTextStyle type;
    char *text;
    char *emphasis;     /* may be NULL */
    guint label_length; /* how many of its bytes are the label's */
    gboolean right_to_left;
    double x, width;        /* within the measure */
    double ascent, descent; /* together, the room that it takes */
} HdTextLine;

/* HdTextLines that hold all of the text, however long. `label` and `text` may each be NULL. */
GArray *hd_text_style_break(HdTextStyle type, const char *label, const char *text, double measure);
/* Likewise. `emphasis` is that of `text`, and may be NULL. */
GArray *hd_text_style_break_emphasised(HdTextStyle type, const char *label, const char *text,
                                       const char *emphasis, double measure);
/* On one line. */
double hd_text_style_width(HdTextStyle type, const char *text);
double hd_text_style_width_emphasised(HdTextStyle type, const char *text, int length, const char *emphasis);
/* Made smaller, but no smaller than `least`, so that the text fits one line. */
HdTextStyle hd_text_style_fit(HdTextStyle type, const char *text, double measure, double least);

/* With its baseline starting at the origin. */
void hd_text_line_paint(const HdTextLine *line, cairo_t *cr);

/* For painters that set their own text. */
PangoFontDescription *hd_text_style_font(HdTypeface face, double size);
