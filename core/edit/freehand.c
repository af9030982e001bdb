#include "freehand.h"

#include "outline-edits.h"

/* Lengths are in the sheet's units. */
#define STEP 1.0
#define DOT 3.5
#define OVERSHOOT 16.0
/* A corner turns by this much within CORNER_REACH steps, and little more within twice that. */
#define CORNER_ANGLE 0.9

enum { MOST_SAMPLES = 3000, CORNER_REACH = 4, MOST_CORNERS = 40 };

/* The track at even steps. */
typedef struct {
    int n;
    gboolean closed;
    double step;
    HdPoint at[MOST_SAMPLES + 1];
    gboolean corner[MOST_SAMPLES + 1];
} Trail;

static int wrap(const Trail *trail, int place)
{
    return trail->closed ? (place % trail->n + trail->n) % trail->n : CLAMP(place, 0, trail->n - 1);
}

static HdPoint point_at(const Trail *trail, int place)
{
    return trail->at[wrap(trail, place)];
}

/* Steps are measured straight from the last one, so that a hand that trembles in one place adds nothing. */
static void follow(Trail *trail, const HdPoint *track, guint n)
{
    double length = 0;
    for (guint i = 1; i < n; i++)
        length += hd_point_distance(track[i], track[i - 1]);
    trail->step = MAX(STEP, length / MOST_SAMPLES);
    trail->at[trail->n++] = track[0];
    for (guint i = 1; i < n; i++) {
        while (trail->n <= MOST_SAMPLES &&
               hd_point_distance(track[i], trail->at[trail->n - 1]) >= trail->step) {
            HdPoint last = trail->at[trail->n - 1];
            trail->at[trail->n++] =
                hd_point_along(last, hd_point_unit(hd_point_minus(track[i], last)), trail->step);
        }
    }
}

static HdDisc extent_of(const Trail *trail)
{
    HdDisc disc = {{0, 0}, 0};
    for (int i = 0; i < trail->n; i++)
        disc.centre = hd_point_along(disc.centre, trail->at[i], 1.0 / trail->n);
    for (int i = 0; i < trail->n; i++)
        disc.radius = MAX(disc.radius, hd_point_distance(disc.centre, trail->at[i]));
    return disc;
}

/* A hand that closes a loop stops short or runs on. What ran on is cut off, and the gap is shared out. */
static void close_up(Trail *trail)
{
    int spare = MIN((int)(OVERSHOOT / trail->step), trail->n / 6), first = 0, last = trail->n - 1;
    double near = MIN(HD_CLOSING_DISTANCE, trail->n * trail->step / 7), least = G_MAXDOUBLE;
    for (int i = 0; i <= spare; i++) {
        trail->closed |= hd_point_distance(trail->at[i], trail->at[trail->n - 1]) < near ||
                         hd_point_distance(trail->at[0], trail->at[trail->n - 1 - i]) < near;
        for (int j = trail->n - 1 - spare; j < trail->n; j++) {
            double gap = hd_point_distance(trail->at[i], trail->at[j]) + 0.02 * (i + trail->n - j);
            first = gap < least ? i : first;
            last = gap < least ? j : last;
            least = MIN(least, gap);
        }
    }
    trail->closed &= last - first > 4 * CORNER_REACH;
    if (!trail->closed)
        return;
    HdPoint gap = hd_point_minus(trail->at[first], trail->at[last]);
    trail->n = last - first;
    int reach = MIN(trail->n / 2, 30);
    for (int i = 0; i < trail->n; i++) {
        double ahead = MAX(1 - (double)(trail->n - i) / reach, 0), behind = MAX(1 - (double)i / reach, 0);
        trail->at[i] = hd_point_along(trail->at[first + i], gap, (ahead - behind) / 2);
    }
}

/* Corners and ends stay where they are. */
static void smooth(Trail *trail, guint passes)
{
    for (guint pass = 0; pass < passes; pass++) {
        HdPoint first = trail->at[0], before = point_at(trail, -1);
        for (int i = 0; i < trail->n; i++) {
            HdPoint here = trail->at[i], after = i + 1 < trail->n ? trail->at[i + 1] : first;
            if (!trail->corner[i])
                trail->at[i] = hd_point_lerp(here, hd_point_lerp(before, after, 0.5), 0.5);
            before = here;
        }
    }
}

static double turn_at(const Trail *trail, int place, int reach)
{
    HdPoint in = hd_point_minus(point_at(trail, place), point_at(trail, place - reach));
    HdPoint out = hd_point_minus(point_at(trail, place + reach), point_at(trail, place));
    return fabs(atan2(hd_point_cross(in, out), hd_point_dot(in, out)));
}

static gboolean is_corner(const Trail *trail, int place, double least)
{
    double turn = turn_at(trail, place, CORNER_REACH), wide = turn_at(trail, place, 2 * CORNER_REACH);
    if (turn < least || wide > 1.3 * turn || wide < 0.7 * turn)
        return FALSE;
    for (int i = 1; i <= CORNER_REACH + 1; i++)
        if (turn_at(trail, place - i, CORNER_REACH) >= turn || turn_at(trail, place + i, CORNER_REACH) > turn)
            return FALSE;
    return TRUE;
}

/* The hook that a pen leaves as it lands or lifts is no corner. */
static void find_corners(Trail *trail)
{
    int margin = trail->closed ? 0 : CORNER_REACH + 1, found = G_MAXINT;
    for (guint strictness = 0; found > MOST_CORNERS; strictness++) {
        found = 0;
        for (int i = margin; i < trail->n - margin; i++)
            found += trail->corner[i] = is_corner(trail, i, CORNER_ANGLE + 0.3 * strictness);
    }
}

static gboolean is_straight(const Trail *trail, int from, int to)
{
    HdPoint start = point_at(trail, from), end = point_at(trail, to);
    double slack = MIN(0.8 + 0.03 * hd_point_distance(start, end), 3);
    for (int i = from; i < to; i++)
        if (hd_point_distance(hd_segment_nearest(start, end, point_at(trail, i)), point_at(trail, i)) > slack)
            return FALSE;
    return TRUE;
}

/* How many points one step of a span deserves. Spacing them by the root of the curvature keeps the error
 * even; the rest sees to tight curls and long sweeps. */
static double worth_of(const Trail *trail, int place, int from, int to)
{
    int reach = MIN(CORNER_REACH, MIN(place - from, to - place));
    double turn = reach > 1 ? turn_at(trail, place, reach) / reach : 0;
    return sqrt(turn * trail->step) / 9 + turn / 3.5 + trail->step / 130;
}

/* Adds the point at `from` if it is a corner, and the curves from there to `to`. FALSE if they do not fit. */
static gboolean add_span(HdStroke *stroke, const Trail *trail, int from, int to, double density)
{
    gboolean cornered = trail->corner[wrap(trail, from)];
    double total = 0, so_far = 0;
    for (int i = from; i < to; i++)
        total += worth_of(trail, i, from, to);
    guint n = is_straight(trail, from, to) ? 0 : (guint)MAX(round(total * density), cornered ? 1 : 4);
    if (stroke->n + cornered + n + !trail->closed > HD_OUTLINE_MAX_POINTS)
        return FALSE;
    if (cornered)
        stroke->at[stroke->n++] = (HdVertex){point_at(trail, from)};
    for (int i = from, placed = 0; i < to && placed < (int)n; i++) {
        so_far += worth_of(trail, i, from, to);
        if (so_far >= total * (placed + 0.5) / n) {
            stroke->at[stroke->n++] = (HdVertex){point_at(trail, i), .curved = TRUE};
            placed++;
        }
    }
    return TRUE;
}

static gboolean choose_points(HdStroke *stroke, const Trail *trail, double density)
{
    int first = 0;
    while (first < trail->n && !trail->corner[first])
        first++;
    stroke->n = 0;
    int end = first + trail->n - !trail->closed;
    for (int from = first, to = first + 1; to <= end; to++) {
        if (to < end && !trail->corner[wrap(trail, to)])
            continue;
        if (!add_span(stroke, trail, from, to, density))
            return FALSE;
        from = to;
    }
    if (!trail->closed)
        stroke->at[stroke->n++] = (HdVertex){trail->at[trail->n - 1]};
    return TRUE;
}

HdStroke hd_freehand_stroke(const HdPoint *track, guint n, double width)
{
    g_autofree Trail *trail = g_new0(Trail, 1);
    follow(trail, track, n);
    HdDisc extent = extent_of(trail);
    if (extent.radius < DOT)
        return hd_stroke_oval(extent.centre, (HdPoint){0.6 * width, 0.6 * width}, 0.4 * width);

    close_up(trail);
    trail->corner[0] = trail->corner[trail->n - 1] = !trail->closed;
    smooth(trail, 2);
    find_corners(trail);
    smooth(trail, 14);

    HdStroke stroke = {.closed = trail->closed};
    for (guint thinned = 0; !choose_points(&stroke, trail, pow(0.85, thinned)); thinned++)
        /* With a curve between each two, even the corners are too many. */
        for (int i = 1; thinned == 20 && i < trail->n - !trail->closed; i++)
            trail->corner[i] = FALSE;
    /* There and back again is a line. */
    stroke.closed &= stroke.n > 2;
    if (stroke.n < 2 || hd_stroke_span(&stroke) < DOT)
        return hd_freehand_stroke(&extent.centre, 1, width);

    HdPoint handles[HD_OUTLINE_MAX_POINTS];
    for (guint i = 0; i < stroke.n; i++) {
        stroke.at[i].half = width / 2;
        handles[i] = stroke.at[i].at;
    }
    hd_stroke_pass_through(&stroke, handles);
    return stroke;
}
