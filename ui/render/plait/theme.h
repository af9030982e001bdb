/* The colours that everything is painted in. */
#pragma once

#include <cairo.h>

#include "field.h"

typedef enum {
    HD_THEME_DARK,    /* the canvas, and charts in a dark window */
    HD_THEME_PAPER,   /* white paper, and charts in a light window */
    HD_THEME_LOW_INK, /* greys and outlines, for a laser printer */
} HdTheme;

typedef struct {
    double r, g, b, a;
} HdColour;

HdColour hd_colour_from_rgb(guint32 rgb);
HdColour hd_colour_mix(HdColour from, HdColour to, double share);
HdColour hd_colour_fade(HdColour colour, double alpha);
/* The grey that it prints as, 0 to 1. */
double hd_colour_lightness(HdColour colour);
void hd_colour_use(cairo_t *cr, HdColour colour);

HdColour hd_theme_ground(HdTheme theme);
HdColour hd_theme_ink(HdTheme theme);
HdColour hd_theme_tone(HdTheme theme, HdTone tone);
