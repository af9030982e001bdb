#include "crossings.h"

/* The most of the figure's circle that its bands may cover. */
#define MOST_INK 0.52
/* The least that crowding may leave of a band's width. */
#define NARROWEST 0.62

enum { MOST_SAMPLES = 2400, MOST_CROSSINGS = 1200 };

typedef struct {
    guint path, place;
    HdPoint from, to;
    double left, right;
} Segment;

/* One of a crossing's two passings, in order along the paths. */
typedef struct {
    HdPassing *passing;
    guint crossing;
    gboolean second;
} Visit;

/* Two visits that follow each other, and so should differ. */
typedef struct {
    const Visit *from, *to;
    double gap; /* as a share of the path */
    double length;
} Link;

typedef struct {
    GArray *paths;
    double *lengths; /* 0 for a path that takes no part */
    GArray *segments;
    GArray *crossings;
} Lace;

static HdPath *path_of(const Lace *lace, guint path)
{
    return &g_array_index(lace->paths, HdPath, path);
}

static guint count_segments(const HdPath *path)
{
    return path->discs->len - !path->closed;
}

static int by_left(gconstpointer a, gconstpointer b)
{
    const Segment *one = a, *other = b;
    return (one->left > other->left) - (one->left < other->left);
}

/* A dot or a small core is an ornament, which lies on top of the rest. */
static void cut_segments(Lace *lace, gboolean with_core)
{
    double total = 0;
    for (guint i = 0; i < lace->paths->len; i++) {
        const HdPath *path = path_of(lace, i);
        double length = hd_path_length(path), least = path->core ? 16 : path->closed ? 10 : 4;
        if ((with_core || !path->core) && length > least * hd_path_widest(path))
            total += lace->lengths[i] = length;
    }
    for (guint i = 0; i < lace->paths->len; i++) {
        HdPath *path = path_of(lace, i);
        if (lace->lengths[i] == 0)
            continue;
        double step = MAX(hd_path_widest(path) / 3, total / MOST_SAMPLES);
        hd_path_space(path, (guint)MAX(lace->lengths[i] / step, 12));
        const HdDisc *discs = (const HdDisc *)path->discs->data;
        for (guint j = 0; j < count_segments(path); j++) {
            HdPoint from = discs[j].centre, to = discs[(j + 1) % path->discs->len].centre;
            Segment segment = {i, j, from, to, MIN(from.x, to.x), MAX(from.x, to.x)};
            g_array_append_val(lace->segments, segment);
        }
    }
    g_array_sort(lace->segments, by_left);
}

static double share_on(const Lace *lace, const Segment *segment, double t)
{
    return (segment->place + t) / count_segments(path_of(lace, segment->path));
}

/* The length of path between two shares of it, the shorter way round. */
static double apart(const Lace *lace, guint path, double one, double other)
{
    double gap = fabs(one - other);
    return lace->lengths[path] * (path_of(lace, path)->closed ? MIN(gap, 1 - gap) : gap);
}

static double half_at(const Lace *lace, const HdPassing *passing)
{
    return hd_path_at(path_of(lace, passing->path), passing->at).radius;
}

/* A line that ends on another is tucked into it, and does not cross it. */
static gboolean is_at_end(const Lace *lace, const HdPassing *passing, const HdPassing *other)
{
    return !path_of(lace, passing->path)->closed &&
           MIN(passing->at, 1 - passing->at) * lace->lengths[passing->path] < 1.7 * half_at(lace, other);
}

static gboolean is_same_place(const Lace *lace, const HdPassing *a, const HdPassing *b)
{
    return a->path == b->path && apart(lace, a->path, a->at, b->at) < 1e-5;
}

static void try_crossing(Lace *lace, const Segment *a, const Segment *b)
{
    HdPoint along_a = hd_point_minus(a->to, a->from), along_b = hd_point_minus(b->to, b->from);
    HdPoint between = hd_point_minus(b->from, a->from);
    double cross = hd_point_cross(along_a, along_b);
    if (fabs(cross) < 1e-12)
        return;
    /* Symmetric figures cross exactly where segments meet, so both ends count and repeats are left out. */
    double s = hd_point_cross(between, along_b) / cross, t = hd_point_cross(between, along_a) / cross;
    if (fabs(s - 0.5) > 0.5 + 1e-7 || fabs(t - 0.5) > 0.5 + 1e-7)
        return;
    HdPassing one = {a->path, CLAMP(share_on(lace, a, s), 0, 1)};
    HdPassing other = {b->path, CLAMP(share_on(lace, b, t), 0, 1)};
    if (is_same_place(lace, &one, &other) || is_at_end(lace, &one, &other) || is_at_end(lace, &other, &one))
        return;
    gboolean later = one.path != other.path ? one.path > other.path : one.at > other.at;
    HdCrossing crossing = {hd_point_lerp(a->from, a->to, s), later ? one : other, later ? other : one};
    for (guint i = 0; i < lace->crossings->len; i++) {
        const HdCrossing *known = &g_array_index(lace->crossings, HdCrossing, i);
        if (fabs(known->at.x - crossing.at.x) < 1e-5 &&
            ((is_same_place(lace, &known->over, &one) && is_same_place(lace, &known->under, &other)) ||
             (is_same_place(lace, &known->over, &other) && is_same_place(lace, &known->under, &one))))
            return;
    }
    g_array_append_val(lace->crossings, crossing);
}

static void find_crossings(Lace *lace)
{
    const Segment *all = (const Segment *)lace->segments->data, *end = all + lace->segments->len;
    for (const Segment *a = all; a < end && lace->crossings->len < MOST_CROSSINGS; a++)
        for (const Segment *b = a + 1; b < end && b->left <= a->right + 1e-9; b++)
            if (MAX(a->from.y, a->to.y) + 1e-9 >= MIN(b->from.y, b->to.y) &&
                MIN(a->from.y, a->to.y) - 1e-9 <= MAX(b->from.y, b->to.y))
                try_crossing(lace, a, b);
    for (guint i = 0; i < lace->crossings->len; i++) {
        const HdCrossing *crossing = &g_array_index(lace->crossings, HdCrossing, i);
        path_of(lace, crossing->over.path)->laced = path_of(lace, crossing->under.path)->laced = TRUE;
    }
}

static int by_place(gconstpointer a, gconstpointer b)
{
    const HdPassing *one = ((const Visit *)a)->passing, *other = ((const Visit *)b)->passing;
    if (one->path != other->path)
        return one->path > other->path ? 1 : -1;
    return (one->at > other->at) - (one->at < other->at);
}

/* Visit, in order along the paths. */
static GArray *list_visits(const Lace *lace, gboolean with_grazes)
{
    GArray *visits = g_array_new(FALSE, FALSE, sizeof(Visit));
    for (guint i = 0; i < lace->crossings->len; i++) {
        HdCrossing *crossing = &g_array_index(lace->crossings, HdCrossing, i);
        if (with_grazes || !crossing->grazes)
            g_array_append_vals(visits, (Visit[]){{&crossing->over, i, FALSE}, {&crossing->under, i, TRUE}},
                                2);
    }
    g_array_sort(visits, by_place);
    return visits;
}

static GArray *list_links(const Lace *lace, const GArray *visits)
{
    GArray *links = g_array_new(FALSE, FALSE, sizeof(Link));
    const Visit *first = (const Visit *)visits->data;
    for (guint i = 0; i < visits->len; i++) {
        const Visit *visit = &g_array_index(visits, Visit, i);
        guint path = visit->passing->path;
        gboolean last = i + 1 == visits->len || visit[1].passing->path != path;
        Link link = {visit, last ? first : visit + 1};
        link.gap = link.to->passing->at - visit->passing->at + last;
        link.length = link.gap * lace->lengths[path];
        if (!last || path_of(lace, path)->closed)
            g_array_append_val(links, link);
        first = last ? visit + 1 : first;
    }
    return links;
}

static HdCrossing *crossing_of(const Lace *lace, const Visit *visit)
{
    return &g_array_index(lace->crossings, HdCrossing, visit->crossing);
}

static const HdPassing *across_from(const Lace *lace, const Visit *visit)
{
    return visit->second ? &crossing_of(lace, visit)->over : &crossing_of(lace, visit)->under;
}

static HdPoint middle_of(const Lace *lace, const Link *link)
{
    return hd_path_at(path_of(lace, link->from->passing->path), link->from->passing->at + link->gap / 2)
        .centre;
}

/* Two bands that cross and cross back without ever parting only overlap. */
static void mark_grazes(const Lace *lace, const GArray *links)
{
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        HdCrossing *from = crossing_of(lace, link->from), *to = crossing_of(lace, link->to);
        for (guint j = 0; j < i && from != to && !from->grazes && !to->grazes; j++) {
            const Link *other = &g_array_index(links, Link, j);
            const HdPassing *one = across_from(lace, link->from), *two = across_from(lace, link->to);
            if (((other->from->passing == one && other->to->passing == two) ||
                 (other->from->passing == two && other->to->passing == one)) &&
                hd_point_distance(middle_of(lace, link), middle_of(lace, other)) < 0.9 * half_at(lace, one))
                from->grazes = to->grazes = TRUE;
        }
    }
}

/* Crossings so close that no band shows between them, as at the heart of a rosette, are covered over. */
static void place_bosses(const Lace *lace, GArray *bosses)
{
    if (lace->crossings->len == 0)
        return;
    HdCrossing *all = (HdCrossing *)lace->crossings->data, *end = all + lace->crossings->len;
    for (const HdCrossing *seed = all; seed < end; seed++) {
        double half = half_at(lace, &seed->over);
        HdPoint sum = {0, 0};
        guint n = 0;
        for (const HdCrossing *other = all; !seed->grazes && other < end; other++) {
            if (!other->grazes && hd_point_distance(other->at, seed->at) < 0.9 * half) {
                sum = hd_point_along(sum, other->at, 1);
                n++;
            }
        }
        if (n < 3)
            continue;
        HdDisc boss = {{sum.x / n, sum.y / n}, half * MIN(1.3 + 0.3 * sqrt(n), 2.8)};
        /* The middle of a symmetric figure must stay in the middle, whichever crossing was met first. */
        if (hd_point_length(boss.centre) < 0.9 * half)
            boss.centre = (HdPoint){0, 0};
        g_array_append_val(bosses, boss);
        for (HdCrossing *other = all; other < end; other++)
            other->grazes |= hd_point_distance(other->at, boss.centre) < boss.radius;
    }
}

/* So are the ends of three or more copies of a line that meet in the middle, as spokes do. */
static void place_hub(const Lace *lace, GArray *bosses)
{
    const HdPath *first = NULL;
    HdDisc hub = {{0, 0}, 0};
    guint n = 0;
    for (guint i = 0; i < 2 * lace->paths->len; i++) {
        const HdPath *path = path_of(lace, i / 2);
        HdDisc end = hd_path_at(path, i % 2);
        if (path->closed || lace->lengths[i / 2] == 0 || hd_point_length(end.centre) > 2 * end.radius ||
            (first && !hd_path_is_copy(first, path)))
            continue;
        first = path;
        n++;
        hub.radius = MAX(hub.radius, hd_point_length(end.centre) + end.radius * MIN(1.1 + 0.2 * n, 2.6));
    }
    for (guint i = 0; i < bosses->len; i++)
        n = hd_point_length(g_array_index(bosses, HdDisc, i).centre) < hub.radius ? 0 : n;
    if (n >= 3)
        g_array_append_val(bosses, hub);
}

static int by_length(gconstpointer a, gconstpointer b)
{
    const Link *one = a, *other = b;
    return (one->length > other->length) - (one->length < other->length);
}

/* Crossings are gathered into groups that flip together, by the shortest links first. */
static void alternate(const Lace *lace)
{
    g_autoptr(GArray) visits = list_visits(lace, FALSE);
    g_autoptr(GArray) links = list_links(lace, visits);
    guint n = lace->crossings->len;
    g_autofree guint *groups = g_new(guint, n);
    g_autofree gboolean *flipped = g_new0(gboolean, n);
    for (guint i = 0; i < n; i++)
        groups[i] = i;
    g_array_sort(links, by_length);
    for (guint i = 0; i < links->len; i++) {
        const Visit *from = g_array_index(links, Link, i).from, *to = g_array_index(links, Link, i).to;
        guint kept = groups[from->crossing], merged = groups[to->crossing];
        gboolean flip = (from->second != flipped[from->crossing]) == (to->second != flipped[to->crossing]);
        for (guint j = 0; kept != merged && j < n; j++) {
            flipped[j] ^= flip && groups[j] == merged;
            groups[j] = groups[j] == merged ? kept : groups[j];
        }
    }

    /* Each group's first visit goes over, so that a knot does not turn into its mirror image as it is edited.
     */
    g_autofree int *whole = g_new0(int, n);
    for (guint i = 0; i < visits->len; i++) {
        const Visit *visit = &g_array_index(visits, Visit, i);
        if (whole[groups[visit->crossing]] == 0)
            whole[groups[visit->crossing]] = visit->second != flipped[visit->crossing] ? -1 : 1;
    }
    for (guint i = 0; i < n; i++) {
        HdCrossing *crossing = &g_array_index(lace->crossings, HdCrossing, i);
        if (flipped[i] != (whole[groups[i]] < 0))
            *crossing = (HdCrossing){crossing->at, crossing->under, crossing->over};
    }
}

static void scale_widths(const HdPath *path, double factor)
{
    for (guint i = 0; i < path->discs->len; i++) {
        HdDisc *disc = &g_array_index(path->discs, HdDisc, i);
        disc->radius = MAX(disc->radius * factor, MIN(disc->radius, 0.018));
    }
}

/* A dense figure is woven finer all over, which looks meant, as bands that swell and pinch do not. */
static void spare_ink(const Lace *lace)
{
    double ink = 0;
    for (guint i = 0; i < lace->paths->len; i++)
        ink += path_of(lace, i)->laced ? 2 * lace->lengths[i] * hd_path_widest(path_of(lace, i)) / G_PI : 0;
    for (guint i = 0; ink > MOST_INK && i < lace->paths->len; i++)
        if (path_of(lace, i)->laced)
            scale_widths(path_of(lace, i), MOST_INK / ink);
}

/* Between two crossings a band should show clear of both. The crowded quarter of the gaps sets the width. */
static void make_room(const Lace *lace)
{
    g_autoptr(GArray) visits = list_visits(lace, FALSE);
    g_autoptr(GArray) links = list_links(lace, visits);
    for (guint i = 0; i < links->len; i++) {
        Link *link = &g_array_index(links, Link, i);
        link->length /=
            half_at(lace, across_from(lace, link->from)) + half_at(lace, across_from(lace, link->to));
    }
    g_array_sort(links, by_length);
    double room = links->len > 0 ? g_array_index(links, Link, links->len / 4).length / 1.7 : 1;
    for (guint i = 0; room < 1 && i < lace->paths->len; i++)
        if (path_of(lace, i)->laced)
            scale_widths(path_of(lace, i), MAX(room, NARROWEST));
}

static HdPoint heading_at(const Lace *lace, const HdPassing *passing)
{
    const HdPath *path = path_of(lace, passing->path);
    double step = 1.0 / path->discs->len;
    return hd_point_unit(hd_point_minus(hd_path_at(path, passing->at + step).centre,
                                        hd_path_at(path, passing->at - step).centre));
}

static void find_stretches(const Lace *lace)
{
    g_autoptr(GArray) visits = list_visits(lace, TRUE);
    for (guint i = 0; i < visits->len; i++) {
        const Visit *visit = &g_array_index(visits, Visit, i);
        HdPassing *own = visit->passing;
        const HdPassing *other = across_from(lace, visit);
        double sine = fabs(hd_point_cross(heading_at(lace, own), heading_at(lace, other)));
        double half = half_at(lace, own), slant = sqrt(MAX(1 - sine * sine, 0));
        double reach = ((1.3 * half_at(lace, other) + half * slant) / MAX(sine, 0.2) + 2.2 * half) /
                       lace->lengths[own->path];
        own->from = own->at - reach;
        own->to = own->at + reach;
    }
    g_autoptr(GArray) links = list_links(lace, visits);
    for (guint i = 0; i < links->len; i++) {
        const Link *link = &g_array_index(links, Link, i);
        HdPassing *from = link->from->passing, *to = link->to->passing;
        double ahead = from->to - from->at, behind = to->at - to->from;
        double spared = MIN(link->gap / (ahead + behind), 1);
        from->to = from->at + ahead * spared;
        to->from = to->at - behind * spared;
    }
}

GArray *hd_crossings_find(GArray *paths, gboolean with_core, GArray *bosses)
{
    g_autofree double *lengths = g_new0(double, paths->len);
    g_autoptr(GArray) segments = g_array_new(FALSE, FALSE, sizeof(Segment));
    Lace lace = {paths, lengths, segments, g_array_new(FALSE, FALSE, sizeof(HdCrossing))};
    cut_segments(&lace, with_core);
    find_crossings(&lace);
    spare_ink(&lace);
    place_bosses(&lace, bosses);
    place_hub(&lace, bosses);
    if (lace.crossings->len == 0)
        return lace.crossings;

    g_autoptr(GArray) visits = list_visits(&lace, TRUE);
    g_autoptr(GArray) links = list_links(&lace, visits);
    mark_grazes(&lace, links);
    make_room(&lace);
    alternate(&lace);
    find_stretches(&lace);
    return lace.crossings;
}
