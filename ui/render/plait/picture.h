/* A weave as a picture, on any Cairo surface and from any thread. The same look gives the same picture. */
#pragma once

#include "image-file.h"
#include "look.h"
#include "theme.h"

typedef enum {
    HD_PICTURE_PLAIN = 0,       /* the plait alone, filling the box */
    HD_PICTURE_GROUND = 1 << 0, /* on the theme's ground */
    HD_PICTURE_NAME = 1 << 1,   /* with its name and line */
    HD_PICTURE_LABELS = 1 << 2, /* with a label for each thread and for the area */
    HD_PICTURE_SMALL = 1 << 3,  /* less detail, for a thumbnail */
    HD_PICTURE_LEAN = 1 << 4,   /* few bytes, for one of hundreds in a PDF or a web page */
} HdPictureFlags;

void hd_picture_paint(cairo_t *cr, const HdLook *look, double width, double height, HdTheme theme,
                      HdPictureFlags flags);
/* An element's spool: a small knot in its colour and texture. */
void hd_picture_paint_spool(cairo_t *cr, const HdOption *element, double size, HdTheme theme);

enum { HD_PICTURE_MAX_SIZE = 8192 };

/* Square, with `size` held to the limit. */
GBytes *hd_picture_file(HdImageFormat format, const HdLook *look, int size, HdTheme theme,
                        HdPictureFlags flags, GError **error);

typedef enum { HD_ENDING_BLAZE, HD_ENDING_FIZZLE, HD_ENDING_SNAP } HdEnding;

/* The plait alone, with no ground, as a cast ends. At `progress` 0 it is whole; 1 is a picture to rest on. */
void hd_picture_paint_ending(cairo_t *cr, const HdLook *look, double width, double height, HdTheme theme,
                             HdEnding ending, double progress);
