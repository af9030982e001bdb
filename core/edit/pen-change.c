#include "pen-change.h"

#include <glib/gi18n-lib.h>

#include "freehand.h"

/* Either may be NULL. */
typedef struct {
    const char *label, *refusal;
} Result;

static Result made_if(gboolean made, const char *label, const char *refusal)
{
    return made ? (Result){label, NULL} : (Result){NULL, refusal};
}

static Result add_stroke(const HdPenChange *change, HdOutline *outline, HdOutlineSpot *spot)
{
    /* Each new line stands a little aside from the last, and off the centre that symmetry turns about. */
    HdPoint start = {42 + 4.0 * (outline->n % 4), 20 + 4.0 * outline->n};
    HdStroke stroke = {.n = 2,
                       .at = {{start, change->value / 2}, {{start.x + 24, start.y}, change->value / 2}}};
    if (change->kind == HD_PEN_DRAW)
        stroke = hd_freehand_stroke((const HdPoint *)change->track->data, change->track->len, change->value);
    *spot = change->kind == HD_PEN_DRAW ? HD_NO_SPOT : (HdOutlineSpot){(int)outline->n, 1};
    return made_if(hd_outline_add_stroke(outline, &stroke), _("Draw a Stroke"),
                   _("There is no room for another stroke"));
}

static Result set_widths(HdOutline *outline, HdOutlineSpot spot, double width)
{
    double widest = 0;
    for (guint i = 0; i < outline->n; i++)
        widest = MAX(widest, hd_stroke_width(&outline->strokes[i]));
    /* Strokes that change together keep their proportions. */
    for (guint i = 0; i < outline->n; i++) {
        HdStroke *stroke = &outline->strokes[i];
        if (spot.stroke < 0 || spot.stroke == (int)i)
            hd_stroke_set_width(stroke, spot.stroke < 0 ? width * hd_stroke_width(stroke) / widest : width);
    }
    return (Result){_("Change Width")};
}

static Result change_stroke(const HdPenChange *change, HdOutline *outline, HdOutlineSpot *spot)
{
    HdStroke *stroke = &outline->strokes[spot->stroke];
    switch (change->kind) {
    case HD_PEN_MOVE_POINT:
        hd_stroke_move_point(stroke, spot->point,
                             hd_point_along(hd_stroke_handle(stroke, spot->point), change->at, 1));
        return (Result){_("Move Point")};
    case HD_PEN_MOVE_STROKE:
        hd_stroke_move(stroke, change->at);
        return (Result){_("Move Stroke")};
    case HD_PEN_ADD_POINT:
    case HD_PEN_ADD_POINT_AT:
        return made_if(
            hd_stroke_add_point(stroke, spot->point++, change->kind == HD_PEN_ADD_POINT ? NULL : &change->at),
            _("Add Point"), _("This stroke has no room for another point"));
    case HD_PEN_REMOVE_POINT:
        *spot = hd_outline_remove_point(outline, *spot);
        return (Result){_("Remove Point")};
    case HD_PEN_REMOVE_STROKE:
        hd_outline_remove_stroke(outline, (guint)spot->stroke);
        *spot = HD_NO_SPOT;
        return (Result){_("Remove Stroke")};
    case HD_PEN_CORNER:
        return made_if(hd_stroke_set_curved(stroke, spot->point, !stroke->at[spot->point].curved),
                       _("Switch Corner and Curve"), _("The end of a line is neither a corner nor a curve"));
    case HD_PEN_LOOP:
        return made_if(hd_stroke_set_closed(stroke, !stroke->closed), _("Open or Close Stroke"),
                       _("A loop needs three points"));
    default:
        stroke->core = !stroke->core;
        return made_if(hd_outline_is_sound(outline), _("Change the Core’s Strokes"),
                       _("The core needs another stroke to lie in"));
    }
}

static Result apply(const HdPenChange *change, HdOutline *outline, HdOutlineSpot *spot)
{
    switch (change->kind) {
    case HD_PEN_DRAW:
    case HD_PEN_NEW_LINE:
        return add_stroke(change, outline, spot);
    case HD_PEN_WIDTH:
        return set_widths(outline, *spot, CLAMP(change->value, HD_PEN_FINEST, HD_PEN_BROADEST));
    case HD_PEN_MIRROR:
        outline->mirrored = !outline->mirrored;
        return (Result){_("Switch Mirror")};
    case HD_PEN_REPEAT:
        outline->repeats = (guint)CLAMP(change->value, 1, HD_OUTLINE_MAX_REPEATS);
        return (Result){_("Change Rotation")};
    case HD_PEN_CLEAR:
        outline->n = 0;
        outline->turn = 0;
        *spot = HD_NO_SPOT;
        return (Result){_("Clear Drawing")};
    default:
        return spot->stroke < 0 ? (Result){NULL, _("Select a point first")}
                                : change_stroke(change, outline, spot);
    }
}

const char *hd_pen_change_apply(const HdPenChange *change, HdOutline *outline, HdOutlineSpot *spot,
                                const char **refusal)
{
    HdOutline next = *outline;
    HdOutlineSpot next_spot = *spot;
    Result result = apply(change, &next, &next_spot);
    if (result.label && !hd_outline_is_sound(&next))
        result = (Result){NULL, _("That would leave a stroke with no length, or too many points in all")};
    *refusal = result.refusal;
    if (result.label) {
        *outline = next;
        *spot = next_spot;
    }
    return result.label;
}
