/* Points and boxes in the plane, with y pointing down. */
#pragma once

#include <glib.h>
#include <math.h>

typedef struct {
    double x, y;
} HdPoint;

typedef struct {
    double x, y, width, height;
} HdBox;

typedef struct {
    HdPoint centre;
    double radius;
} HdDisc;

static inline double hd_lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

static inline HdPoint hd_point_lerp(HdPoint from, HdPoint to, double share)
{
    return (HdPoint){hd_lerp(from.x, to.x, share), hd_lerp(from.y, to.y, share)};
}

static inline HdPoint hd_point_minus(HdPoint a, HdPoint b)
{
    return (HdPoint){a.x - b.x, a.y - b.y};
}

/* `from`, moved by `times` steps. */
static inline HdPoint hd_point_along(HdPoint from, HdPoint step, double times)
{
    return (HdPoint){from.x + step.x * times, from.y + step.y * times};
}

static inline double hd_point_dot(HdPoint a, HdPoint b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double hd_point_cross(HdPoint a, HdPoint b)
{
    return a.x * b.y - a.y * b.x;
}

static inline double hd_point_length(HdPoint a)
{
    return sqrt(hd_point_dot(a, a));
}

static inline double hd_point_distance(HdPoint a, HdPoint b)
{
    return hd_point_length(hd_point_minus(a, b));
}

/* Of length 1, even for no direction at all. */
static inline HdPoint hd_point_unit(HdPoint a)
{
    double length = hd_point_length(a);
    return length > 1e-12 ? (HdPoint){a.x / length, a.y / length} : (HdPoint){1, 0};
}

/* To the left of someone who walks along `a`. */
static inline HdPoint hd_point_left(HdPoint a)
{
    return (HdPoint){a.y, -a.x};
}

/* Clockwise from straight up. */
static inline HdPoint hd_point_heading(double angle)
{
    return (HdPoint){sin(angle), -cos(angle)};
}

/* Clockwise about the origin. */
static inline HdPoint hd_point_turned(HdPoint a, double angle)
{
    return (HdPoint){a.x * cos(angle) - a.y * sin(angle), a.x * sin(angle) + a.y * cos(angle)};
}

/* Where a point is if `unit` is taken for the unit circle. */
static inline HdPoint hd_point_within(HdPoint point, HdDisc unit)
{
    return (HdPoint){(point.x - unit.centre.x) / unit.radius, (point.y - unit.centre.y) / unit.radius};
}

static inline HdPoint hd_segment_nearest(HdPoint from, HdPoint to, HdPoint point)
{
    HdPoint along = hd_point_minus(to, from);
    double share = hd_point_dot(hd_point_minus(point, from), along) / MAX(hd_point_dot(along, along), 1e-18);
    return hd_point_along(from, along, CLAMP(share, 0, 1));
}

static inline HdPoint hd_box_middle(HdBox box)
{
    return (HdPoint){box.x + box.width / 2, box.y + box.height / 2};
}

static inline HdPoint hd_box_nearest(HdBox box, HdPoint to)
{
    return (HdPoint){CLAMP(to.x, box.x, box.x + box.width), CLAMP(to.y, box.y, box.y + box.height)};
}

/* Looks random, 0 to 1, but is always the same, as a weave's picture must be. */
static inline double hd_noise(guint32 a, guint32 b)
{
    guint32 bits = (a + 1) * 0x9e3779b1U ^ (b + 1) * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 13) * 0x297a2d39U;
    return (bits ^ bits >> 16) / 4294967296.0;
}
