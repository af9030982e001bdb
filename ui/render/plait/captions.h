/* The labels around a plait: what they say, and where they can stand clear of it and of each other. */
#pragma once

#include "look.h"
#include "plane.h"

typedef enum { HD_CAPTION_THREAD, HD_CAPTION_KNOTS, HD_CAPTION_AREA } HdCaptionKind;

typedef struct {
    HdCaptionKind kind;
    char *title;  /* "Fire", "Fire · core" */
    char *detail; /* may be empty, or several lines */
    HdBox box;    /* whoever shows the caption measures it, and hd_captions_arrange() places it */
} HdCaption;

/* HdCaption, which it frees: one for each thread in order, then the knots' and the area's where there are
 * any. */
GArray *hd_captions_new(const HdLook *look);
/* Finds the largest circle in the middle of `room` that leaves space for the captions, and places them around
 * it, clockwise from the top left. FALSE if they do not all fit in the room around a circle of a fair size,
 * though they still stand clear. */
gboolean hd_captions_arrange(GArray *captions, HdBox room, double gap, HdDisc *circle);

/* The same around a circle of a given radius. */
gboolean hd_captions_place(GArray *captions, HdBox room, double radius, double gap);

const char *hd_role_label(HdRole role);
