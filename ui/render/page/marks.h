/* What is on a page, as a list of marks that any surface can be painted from. Lengths are in points. Marks
 * own their text and their groups, and borrow looks and bars from the handout. */
#pragma once

#include "picture.h"
#include "plane.h"
#include "typeface.h"

typedef enum {
    HD_MARK_TEXT,  /* with its baseline starting at the box's corner */
    HD_MARK_FILL,  /* the box, with a bite of radius `notch` out of each corner */
    HD_MARK_FRAME, /* its outline, of `weight` */
    HD_MARK_RULE,  /* from corner to corner, of `weight` */
    HD_MARK_DOTS,  /* likewise, dotted */
    HD_MARK_LOZENGE,
    HD_MARK_BRAID, /* two strands, twisted along the box */
    HD_MARK_PICTURE,
    HD_MARK_SPOOL,
    HD_MARK_HISTOGRAM, /* with text of size `weight` */
    HD_MARK_SHARES,
    HD_MARK_LINK,  /* to `page` */
    HD_MARK_GROUP, /* marks about the box's corner, turned by `angle` */
} HdMarkKind;

typedef struct {
    HdMarkKind kind;
    HdBox box;
    HdColour colour;
    double weight;
    union {
        HdTextLine line;
        double notch;
        struct {
            const HdLook *look;
            HdPictureFlags flags;
        };
        const HdOption *element;
        const GArray *bars;
        guint page;
        struct {
            GArray *group;
            double angle;
        };
    };
} HdMark;

/* An empty GArray of HdMark. */
GArray *hd_marks_new(void);
/* The result is good until the next mark is added. */
HdMark *hd_marks_add(GArray *marks, HdMarkKind kind, HdBox box, HdColour colour, double weight);
void hd_marks_add_line(GArray *marks, const HdTextLine *line, double x, double baseline);
void hd_marks_add_picture(GArray *marks, HdBox box, const HdLook *look, HdPictureFlags flags);
/* Takes a reference to `group`. */
void hd_marks_add_group(GArray *marks, GArray *group, double x, double y, double angle);
/* A short braid between two tapering rules, along the middle of the box. */
void hd_marks_add_flourish(GArray *marks, HdBox box, HdColour colour);
/* Text from the top of the box down, however far that takes it. Returns its height. */
double hd_marks_add_text(GArray *marks, HdBox box, HdTextStyle type, const char *text);

void hd_marks_paint(const GArray *marks, cairo_t *cr, HdTheme theme);

static inline HdBox hd_box_inset(HdBox box, double by)
{
    return (HdBox){box.x + by, box.y + by, box.width - 2 * by, box.height - 2 * by};
}
