#include "figures.h"

#include "freehand.h"
#include "outline-edits.h"

enum { MOST_TRACKS = 4 };

typedef enum { NONE, WHEEL, LISSAJOUS, SPIRAL, CORNERS, CURVE, SCRIBBLE } Kind;

/* WHEEL: centre, then the radius and the speed of each of two circles. LISSAJOUS: radii, then speeds and
 * phase. SPIRAL: centre, radii and turns. CORNERS and CURVE: points. SCRIBBLE: a seed and a length. */
typedef struct {
    Kind kind;
    guint n;
    double with[24];
} Track;

typedef struct {
    const char *name;
    double tremor; /* in the sheet's units */
    Track tracks[MOST_TRACKS];
    guint repeats;
    gboolean mirrored;
    guint events; /* of the pointer, in each track; 0 for a usual number */
    gboolean last_is_core;
} Figure;

/* clang-format off */
#define TREFOIL {WHEEL, 0, {50, 50, 17, 1, 31, -2}}
#define RING(x, y, r) {WHEEL, 0, {x, y, r, 1, 0, 0}}

static const Figure figures[] = {
    {"Trefoil", 0, {TREFOIL}},
    {"Shaky trefoil", 2.2, {TREFOIL}},
    {"Hasty trefoil", 0.6, {TREFOIL}, .events = 30},
    {"Figure of eight", 0.8, {{LISSAJOUS, 0, {46, 24, 1, 2, 0}}}},
    {"Cinquefoil", 0.5, {{WHEEL, 0, {50, 50, 21, 2, 30, -3}}}},
    {"Pentagram", 1, {{CORNERS, 6, {50, 0, 79, 90, 2, 35, 98, 35, 21, 90, 50, 0}}}},
    {"Endless knot", 0.4, {{LISSAJOUS, 0, {46, 40, 3, 2, 0}}}},
    {"Three rings", 1, {RING(50, 33, 28), RING(33, 63, 28), RING(67, 63, 28)}},
    {"Two triangles", 1, {{CORNERS, 4, {50, 0, 93, 75, 7, 75, 50, 0}}, {CORNERS, 4, {50, 100, 7, 25, 93, 25, 50, 100}}}},
    {"Sun cross", 0.8, {RING(50, 50, 32), {CORNERS, 2, {50, 0, 50, 100}}, {CORNERS, 2, {0, 50, 100, 50}}}},
    {"Dot", 0, {{CORNERS, 2, {50, 50, 50, 50}}}},
    {"Dash", 0.4, {{CORNERS, 2, {42, 52, 58, 48}}}},
    {"Zigzag", 1, {{CORNERS, 7, {2, 80, 18, 20, 34, 80, 50, 20, 66, 80, 82, 20, 98, 80}}}},
    {"Tight zigzag", 0.6, {{CORNERS, 12, {10, 10, 90, 17, 10, 24, 90, 31, 10, 38, 90, 45, 10, 52, 90, 59, 10, 66, 90, 73,
                                          10, 80, 90, 87}}}},
    {"Five thousand points", 0.8, {{WHEEL, 0, {50, 50, 30, 3, 19, -4}}}, .events = 5000},
    {"Scribble", 0.5, {{SCRIBBLE, 0, {3, 1.6}}}},
    {"Long scribble", 0.5, {{SCRIBBLE, 0, {8, 5}}}, .events = 5000},
    {"Lumpy circle", 3.5, {RING(50, 50, 42)}},
    {"Spiral", 0.8, {{SPIRAL, 0, {50, 50, 5, 50, 2.6}}}},
    {"Ribbon", 0.6, {{CURVE, 9, {-4, 88, 30, 70, 64, 44, 68, 16, 50, 6, 32, 16, 36, 44, 70, 70, 104, 88}}}},
    {"Rune", 1.2, {{CORNERS, 2, {40, 0, 40, 100}}, {CORNERS, 4, {14, 24, 76, 66, 42, 98, 42, 98}},
                   {CORNERS, 3, {14, 76, 76, 32, 42, 2}}}},
    {"Mirrored heart", 0.6, {{CURVE, 6, {51, 30, 68, 8, 94, 18, 92, 50, 70, 76, 49, 98}}}, .mirrored = TRUE},
    {"Moth", 0.7, {{CURVE, 9, {30, 2, 56, 40, 84, 76, 66, 92, 58, 62, 78, 18, 100, 26, 84, 50, 50, 62}}}, .mirrored = TRUE},
    {"Triquetra", 0.3, {{CURVE, 5, {5, 76, 21, 48, 50, 37, 79, 48, 95, 76}}, RING(50, 50, 34)}, 3},
    {"Triskele", 0.5, {{SPIRAL, 0, {50, 22, 4, 27, 1.5}}}, 3},
    {"Four loops", 0.6, {{CURVE, 7, {31, 31, 54, 27, 66, 8, 50, -4, 34, 8, 46, 27, 69, 31}}}, 4},
    {"Rosette", 0.8, {RING(50, 26, 24)}, 6},
    {"Seal from a scribble", 0.5, {{CURVE, 5, {36, 34, 68, 22, 66, 0, 44, 4, 60, 26}}}, 7},
    {"Snowflake", 0.8, {{CORNERS, 2, {50, 50, 50, -2}}, {CORNERS, 2, {50, 24, 64, 4}}}, 6, TRUE},
    {"Eightfold seal", 0.5, {{CURVE, 4, {50, 30, 66, 22, 62, 8, 50, -2}}, RING(50, 50, 11)}, 8, TRUE, .last_is_core = TRUE},
    {"Ring drawn in six", 1.5, {RING(51, 49, 35), {CORNERS, 2, {50, 34, 66, -6}}}, 6},
    {"Core through a ring", 0.8, {RING(50, 50, 33), {LISSAJOUS, 0, {52, 20, 1, 2, 0}}}, .last_is_core = TRUE},
};
/* clang-format on */

static HdPoint listed(const Track *track, int place)
{
    gsize i = (gsize)CLAMP(place, 0, (int)track->n - 1);
    return (HdPoint){track->with[2 * i], track->with[2 * i + 1]};
}

static HdPoint along_points(const Track *track, double share)
{
    int place = (int)(share * (track->n - 1));
    double t = share * (track->n - 1) - place;
    HdPoint from = listed(track, place), to = listed(track, place + 1), at = hd_point_lerp(from, to, t);
    if (track->kind == CORNERS)
        return at;
    HdPoint chord = hd_point_minus(to, from);
    at = hd_point_along(at, hd_point_along(hd_point_minus(to, listed(track, place - 1)), chord, -2),
                        t * (1 - t) * (1 - t) / 2);
    return hd_point_along(at, hd_point_along(hd_point_minus(listed(track, place + 2), from), chord, -2),
                          -t * t * (1 - t) / 2);
}

/* Smooth, and between -1 and 1. */
static double wander(guint seed, double time)
{
    double sum = 0;
    for (guint i = 0; i < 3; i++)
        sum += sin(time * (1 + i + 0.9 * hd_noise(seed, i)) + 7 * hd_noise(seed, i + 3));
    return sum / 3;
}

static HdPoint aim(const Track *track, double share)
{
    const double *with = track->with;
    double angle = 2 * G_PI * share;
    switch (track->kind) {
    case WHEEL:
        return hd_point_along(
            hd_point_along((HdPoint){with[0], with[1]}, hd_point_heading(with[3] * angle), with[2]),
            hd_point_heading(with[5] * angle), with[4]);
    case LISSAJOUS:
        return (HdPoint){50 + with[0] * sin(with[2] * (angle + 1)),
                         50 + with[1] * sin(with[3] * (angle + 1) + with[4])};
    case SPIRAL:
        return hd_point_along((HdPoint){with[0], with[1]}, hd_point_heading(with[4] * angle),
                              hd_lerp(with[2], with[3], share));
    case SCRIBBLE:
        return (HdPoint){50 + 60 * wander((guint)with[0], with[1] * angle),
                         50 + 60 * wander((guint)with[0] + 1, with[1] * angle)};
    default:
        return along_points(track, share);
    }
}

guint figures_count(void)
{
    return G_N_ELEMENTS(figures);
}

const char *figures_name(guint figure)
{
    return figures[figure].name;
}

void figures_draw(guint figure, HdOutline *outline)
{
    const Figure *drawn = &figures[figure];
    guint n = drawn->events ? drawn->events : 240;
    g_autofree HdPoint *points = g_new(HdPoint, n);
    *outline = (HdOutline){.repeats = MAX(drawn->repeats, 1), .mirrored = drawn->mirrored};
    for (guint i = 0; i < MOST_TRACKS && drawn->tracks[i].kind != NONE; i++) {
        for (guint j = 0; j < n; j++) {
            double share = (double)j / (n - 1);
            HdPoint slip = {wander(figure + i, 14 * share) + 0.5 * (hd_noise(j, 1) - 0.5),
                            wander(figure + i + 99, 14 * share) + 0.5 * (hd_noise(j, 2) - 0.5)};
            points[j] = hd_point_along(aim(&drawn->tracks[i], share), slip, drawn->tremor);
        }
        HdStroke stroke = hd_freehand_stroke(points, n, 11);
        hd_outline_add_stroke(outline, &stroke);
    }
    outline->strokes[outline->n - 1].core = drawn->last_is_core;
}

void figures_draw_named(const char *name, HdOutline *outline)
{
    guint figure = 0;
    while (figure + 1 < figures_count() && !g_str_equal(figures[figure].name, name))
        figure++;
    g_assert_cmpstr(figures[figure].name, ==, name);
    figures_draw(figure, outline);
}
