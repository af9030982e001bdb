/* A plait in its setting: the area's rings, the lines to its captions and its name. The canvas and every
 * exported picture are this, and differ only in how they show the captions. It borrows all that it points to.
 */
#pragma once

#include "captions.h"
#include "cords.h"

typedef struct {
    const HdLook *look;
    const HdPlait *plait;
    const GArray *captions; /* placed; NULL for a plait with no rings either */
    HdDisc circle;          /* what the largest area would fill */
    HdBox heading;          /* where the name goes if the plait has no hollow for it */
    gboolean named;
    gboolean glows;
    gboolean backed; /* its glow has been painted already */
} HdStage;

/* Takes the heading off the top of `room`, if the name needs one, and returns the rest. */
HdBox hd_stage_make_heading(HdStage *stage, HdBox room, double height);
/* The radius of the ring for an area of `size`, 0 to 1; and the reverse, which may fall outside that range.
 */
double hd_stage_ring_radius(const HdStage *stage, double size);
double hd_stage_ring_size(const HdStage *stage, double radius);
/* Where the plait's unit circle lies. */
HdDisc hd_stage_plait_disc(const HdStage *stage);
/* The room that the name and the line under it are set in. */
HdBox hd_stage_name_box(const HdStage *stage);
/* Where a thread's cords come nearest to its caption. */
HdPoint hd_stage_anchor(const HdStage *stage, guint thread);

void hd_stage_paint(cairo_t *cr, const HdStage *stage, const HdManner *manner);
/* The first part of that alone, and the last, which returns where the line under the name stands. */
void hd_stage_paint_glow(cairo_t *cr, const HdStage *stage, const HdManner *manner);
HdBox hd_stage_paint_name(cairo_t *cr, const HdStage *stage, HdTheme theme);
