#include "spine.h"

/* The most that half the ribbon's width may be, as a share of the radius of a bend. */
#define TIGHTEST 0.74
/* How fast the ribbon may widen along its length. */
#define FLARE 0.2
#define NARROWEST 0.55

enum { FEWEST_STATIONS = 24, MOST_STATIONS = 1600, NEAR_STATIONS = 12, FAR_SAMPLES = 200 };

typedef struct {
    HdPoint at;
    HdPoint left;
    double half;
    double bend;  /* the curvature to the right, times `half` */
    double along; /* in widths from the start */
    guint guide;  /* the station before the share of the length that this one's place is of their number */
} Station;

struct HdSpine {
    gboolean closed;
    guint n;
    double step;
    Station stations[]; /* a loop has its first again at the end */
};

static Station *neighbour(HdSpine *spine, guint i, int offset)
{
    int n = (int)spine->n, place = (int)i + offset;
    return &spine->stations[spine->closed ? (place + n) % n : CLAMP(place, 0, n - 1)];
}

static HdSpine *resample(const HdPath *path)
{
    double length = hd_path_length(path);
    guint n = (guint)CLAMP(length / hd_path_widest(path) * 4, FEWEST_STATIONS, MOST_STATIONS);
    HdSpine *spine = g_malloc0(sizeof(HdSpine) + (n + 1) * sizeof(Station));
    *spine = (HdSpine){path->closed, n, length / (n - !path->closed)};
    g_auto(HdPath) even = {g_array_ref(path->discs), path->closed};
    hd_path_space(&even, n);
    for (guint i = 0; i < n; i++) {
        HdDisc disc = g_array_index(even.discs, HdDisc, i);
        spine->stations[i] = (Station){.at = disc.centre, .half = disc.radius};
    }
    return spine;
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

/* The radius of the largest circle that touches the spine at `station` and does not hold `other`, or `most`.
 */
static double clearance(const Station *station, const Station *other, double most)
{
    HdPoint to = hd_point_minus(other->at, station->at);
    double squared = hd_point_dot(to, to), aside = 2 * fabs(hd_point_dot(to, station->left));
    return squared < most * aside ? squared / aside : most;
}

/* A path that is meant to cross itself gives way only to its own bends. */
static void narrow(HdSpine *spine, gboolean laced)
{
    guint stride = MAX(spine->n / FAR_SAMPLES, 2);
    for (guint i = 0; i < spine->n; i++) {
        Station *station = &spine->stations[i];
        double room = station->half / TIGHTEST;
        for (int offset = -NEAR_STATIONS; offset <= NEAR_STATIONS; offset += 2)
            room = clearance(station, neighbour(spine, i, offset), room);
        for (guint j = 0; !laced && j < spine->n; j += stride)
            room = clearance(station, &spine->stations[j], room);
        station->half = MAX(TIGHTEST * room, NARROWEST * station->half);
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
    for (guint i = 0, before = 0; i < spine->n; i++) {
        while (before + 2 < spine->n &&
               spine->stations[before + 1].along <= hd_spine_length(spine) * i / spine->n)
            before++;
        spine->stations[i].guide = before;
    }
}

HdSpine *hd_spine_new(const HdPath *path)
{
    HdSpine *spine = resample(path);
    blur(spine, G_STRUCT_OFFSET(Station, at.x), 2);
    blur(spine, G_STRUCT_OFFSET(Station, at.y), 2);
    find_sides(spine);
    narrow(spine, path->laced);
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

/* The station before `along`, and how far it is from there to the next. */
static const Station *locate(const HdSpine *spine, double along, double *share)
{
    along = spine->closed ? along - floor(along) : along;
    const Station *station =
        &spine->stations[spine->stations[CLAMP((int)(along * spine->n), 0, (int)spine->n - 1)].guide];
    along *= hd_spine_length(spine);
    while (station + 2 < spine->stations + spine->n && station[1].along <= along)
        station++;
    *share = (along - station->along) / (station[1].along - station->along);
    return station;
}

double hd_spine_share(const HdSpine *spine, double along)
{
    double share = 0;
    const Station *station = locate(spine, along, &share);
    return ((double)(station - spine->stations) + share) / (spine->n - 1);
}

void hd_spine_shape_path(const HdSpine *spine, HdPath *path)
{
    g_array_set_size(path->discs, spine->n - spine->closed);
    for (guint i = 0; i < path->discs->len; i++) {
        const Station *station = &spine->stations[i];
        g_array_index(path->discs, HdDisc, i) = (HdDisc){
            hd_point_along(station->at, station->left, station->half * station->bend / 2), station->half};
    }
}

HdPoint hd_spine_map(const HdSpine *spine, double along, double across)
{
    double share = 0;
    const Station *a = locate(spine, along, &share), *b = a + 1;
    double bend = hd_lerp(a->bend, b->bend, share), side = 1 - 2 * across;

    /* (e^x - 1) / x to four terms, which is ample while x stays within 1 and has no trouble at 0. */
    double x = bend * side, growth = 1 + x * (1.0 / 2 + x * (1.0 / 6 + x / 24));
    return hd_point_along(hd_point_lerp(a->at, b->at, share), hd_point_lerp(a->left, b->left, share),
                          hd_lerp(a->half, b->half, share) * side * growth);
}
