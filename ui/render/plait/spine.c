#include "spine.h"

/* The most that half the ribbon's width may be, as a share of the radius of a bend. */
#define TIGHTEST 0.74
/* How fast the ribbon may widen along its length. */
#define FLARE 0.2
#define NARROWEST 0.55

enum { FEWEST_STATIONS = 24, MOST_STATIONS = 400 };

typedef struct {
    HdPoint at;
    HdPoint left;
    double half;
    double bend;  /* the curvature to the right, times `half` */
    double along; /* in widths from the start */
} Station;

struct HdSpine {
    gboolean closed;
    guint n;
    double step;
    Station stations[MOST_STATIONS + 1]; /* a loop has its first again at the end */
};

static Station *neighbour(HdSpine *spine, guint i, int offset)
{
    int n = (int)spine->n, place = (int)i + offset;
    return &spine->stations[spine->closed ? (place + n) % n : CLAMP(place, 0, n - 1)];
}

static void resample(HdSpine *spine, const HdPath *path)
{
    const HdDisc *discs = (const HdDisc *)path->discs->data;
    guint count = path->discs->len;
    double length = hd_path_length(path);
    spine->n = (guint)CLAMP(length / hd_path_widest(path) * 4, FEWEST_STATIONS, MOST_STATIONS);
    spine->step = length / (spine->closed ? spine->n : spine->n - 1);

    guint from = 0, last = spine->closed ? count - 1 : count - 2;
    double start = 0, leg = hd_point_distance(discs[0].centre, discs[1].centre);
    for (guint i = 0; i < spine->n; i++) {
        while (from < last && start + leg < i * spine->step) {
            start += leg;
            from++;
            leg = hd_point_distance(discs[from].centre, discs[(from + 1) % count].centre);
        }
        HdDisc a = discs[from], b = discs[(from + 1) % count];
        double share = leg > 0 ? (i * spine->step - start) / leg : 0;
        spine->stations[i].at = hd_point_lerp(a.centre, b.centre, share);
        spine->stations[i].half = hd_lerp(a.radius, b.radius, share);
    }
}

/* Blurs one member of every station. An open spine keeps its ends. */
static void blur(HdSpine *spine, gsize member, guint passes)
{
    double blurred[MOST_STATIONS];
    guint first = spine->closed ? 0 : 1, end = spine->n - first;
    for (guint pass = 0; pass < passes; pass++) {
        for (guint i = first; i < end; i++)
            blurred[i] = (G_STRUCT_MEMBER(double, neighbour(spine, i, -1), member) +
                          G_STRUCT_MEMBER(double, &spine->stations[i], member) +
                          G_STRUCT_MEMBER(double, neighbour(spine, i, 1), member)) /
                         3;
        for (guint i = first; i < end; i++)
            G_STRUCT_MEMBER(double, &spine->stations[i], member) = blurred[i];
    }
}

static void find_sides(HdSpine *spine)
{
    for (guint i = 0; i < spine->n; i++) {
        HdPoint ahead = hd_point_minus(neighbour(spine, i, 1)->at, neighbour(spine, i, -1)->at);
        spine->stations[i].left = hd_point_left(hd_point_unit(ahead));
    }
}

/* The radius of the largest circle that touches the spine here and nowhere else, or `most`. */
static double clearance(const HdSpine *spine, const Station *station, double most)
{
    for (guint i = 0; i < spine->n; i += 2) {
        HdPoint to = hd_point_minus(spine->stations[i].at, station->at);
        double squared = hd_point_dot(to, to), aside = 2 * fabs(hd_point_dot(to, station->left));
        if (squared < most * aside)
            most = squared / aside;
    }
    return most;
}

static void narrow(HdSpine *spine)
{
    for (guint i = 0; i < spine->n; i++) {
        Station *station = &spine->stations[i];
        double room = TIGHTEST * clearance(spine, station, station->half / TIGHTEST);
        station->half = MAX(room, NARROWEST * station->half);
    }
    for (guint i = 0; i < 2 * spine->n; i++) {
        guint ahead = i % spine->n, back = spine->n - 1 - ahead;
        double flare = FLARE * spine->step;
        spine->stations[ahead].half =
            MIN(spine->stations[ahead].half, neighbour(spine, ahead, -1)->half + flare);
        spine->stations[back].half = MIN(spine->stations[back].half, neighbour(spine, back, 1)->half + flare);
    }
    blur(spine, G_STRUCT_OFFSET(Station, half), 6);
}

static void measure(HdSpine *spine)
{
    for (guint i = 0; i < spine->n; i++) {
        const Station *before = neighbour(spine, i, -1), *after = neighbour(spine, i, 1);
        double turned = asin(CLAMP(hd_point_cross(before->left, after->left), -1, 1));
        double bend = turned / MAX(hd_point_distance(before->at, after->at), 1e-9) * spine->stations[i].half;
        spine->stations[i].bend = CLAMP(bend, -1, 1);
    }
    blur(spine, G_STRUCT_OFFSET(Station, bend), 4);

    if (spine->closed)
        spine->stations[spine->n++] = spine->stations[0];
    for (guint i = 1; i < spine->n; i++) {
        Station *station = &spine->stations[i], *before = station - 1;
        double leg = MAX(hd_point_distance(before->at, station->at), 1e-9);
        station->along = before->along + leg / (before->half + station->half);
    }
}

HdSpine *hd_spine_new(const HdPath *path)
{
    HdSpine *spine = g_new0(HdSpine, 1);
    spine->closed = path->closed;
    resample(spine, path);
    blur(spine, G_STRUCT_OFFSET(Station, at.x), 2);
    blur(spine, G_STRUCT_OFFSET(Station, at.y), 2);
    find_sides(spine);
    narrow(spine);
    measure(spine);
    return spine;
}

void hd_spine_free(HdSpine *spine)
{
    g_free(spine);
}

gboolean hd_spine_is_closed(const HdSpine *spine)
{
    return spine->closed;
}

double hd_spine_length(const HdSpine *spine)
{
    return spine->stations[spine->n - 1].along;
}

HdPoint hd_spine_map(const HdSpine *spine, double along, double across)
{
    along = (spine->closed ? along - floor(along) : along) * hd_spine_length(spine);
    guint low = 0, high = spine->n - 1;
    while (high - low > 1) {
        guint middle = (low + high) / 2;
        *(spine->stations[middle].along <= along ? &low : &high) = middle;
    }
    const Station *a = &spine->stations[low], *b = &spine->stations[high];
    double share = (along - a->along) / (b->along - a->along);
    double bend = hd_lerp(a->bend, b->bend, share), side = 1 - 2 * across;

    /* (e^x - 1) / x to four terms, which is ample while x stays within 1 and has no trouble at 0. */
    double x = bend * side, growth = 1 + x * (1.0 / 2 + x * (1.0 / 6 + x / 24));
    return hd_point_along(hd_point_lerp(a->at, b->at, share), hd_point_lerp(a->left, b->left, share),
                          hd_lerp(a->half, b->half, share) * side * growth);
}
