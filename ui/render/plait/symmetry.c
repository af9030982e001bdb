/* From strokes to paths. A hand is never exact, so ends that nearly meet are joined, and a stroke that
 * symmetry lays nearly on itself becomes one path that is truly symmetric. */
#include "paths.h"

enum { BEND_STEPS = 12, LIKENESS_SAMPLES = 48, MOST_COPIES = 2 * HD_OUTLINE_MAX_REPEATS };

/* A stroke that may have any number of vertices. */
typedef struct {
    GArray *vertices;
    gboolean closed, core;
    guint stroke;
} Chain;

typedef struct {
    double angle;
    gboolean flipped;
} Motion;

static HdPoint move(HdPoint point, Motion motion)
{
    HdPoint from = hd_point_minus(point, HD_SHEET.centre);
    from.x = motion.flipped ? -from.x : from.x;
    return hd_point_along(HD_SHEET.centre, hd_point_turned(from, motion.angle), 1);
}

static HdPath round_off(const HdVertex *vertices, guint n, gboolean closed)
{
    HdPath path = {.discs = g_array_new(FALSE, FALSE, sizeof(HdDisc)), .closed = closed};
    /* A loop starts in the middle of its first bend, so that a symmetric shape gets a symmetric plait. */
    for (guint i = 0; i < n + closed; i++) {
        HdBend bend = hd_bend_new(vertices, n, closed, i % n);
        for (guint step = closed && i == 0 ? BEND_STEPS / 2 : 0;
             step < (i == n ? BEND_STEPS / 2 : BEND_STEPS + 1); step++) {
            HdDisc disc = hd_bend_at(&bend, (double)step / BEND_STEPS);
            g_array_append_val(path.discs, disc);
        }
    }
    return path;
}

static HdPoint nearest_on(const HdPath *path, HdPoint to)
{
    const HdDisc *discs = (const HdDisc *)path->discs->data;
    HdPoint found = discs[0].centre;
    double least = G_MAXDOUBLE;
    for (guint i = !path->closed, n = path->discs->len; i < n; i++) {
        HdPoint at = hd_segment_nearest(discs[(i + n - 1) % n].centre, discs[i].centre, to);
        HdPoint off = hd_point_minus(at, to);
        if (hd_point_dot(off, off) < least) {
            least = hd_point_dot(off, off);
            found = at;
        }
    }
    return found;
}

/* Whether the path, moved in two ways, would lie so nearly in one place that two plaits would be a muddle. */
static gboolean lies_alike(const HdPath *path, Motion one, Motion other)
{
    Motion back = {other.flipped ? other.angle : -other.angle, other.flipped};
    double slack = 2.4 * hd_path_widest(path), total = 0;
    for (guint i = 0; i < path->discs->len; i++) {
        HdPoint at = move(move(g_array_index(path->discs, HdDisc, i).centre, one), back);
        double off = hd_point_distance(at, nearest_on(path, at));
        if (off > slack)
            return FALSE;
        total += off;
    }
    return total / path->discs->len < slack / 2;
}

/* The mean of the path and of itself under each of the motions that leave it nearly where it is. */
static GArray *even_out(const HdPath *path, const Motion *motions, guint n)
{
    GArray *vertices = g_array_new(FALSE, FALSE, sizeof(HdVertex));
    for (guint i = 0; i < path->discs->len; i++) {
        HdDisc disc = g_array_index(path->discs, HdDisc, i);
        HdVertex vertex = {.half = disc.radius, .curved = TRUE};
        for (guint j = 0; j < n; j++) {
            Motion back = {motions[j].flipped ? motions[j].angle : -motions[j].angle, motions[j].flipped};
            vertex.at = hd_point_along(vertex.at, move(nearest_on(path, move(disc.centre, back)), motions[j]),
                                       1.0 / n);
        }
        g_array_append_val(vertices, vertex);
    }
    return vertices;
}

static Motion motion_of(const HdOutline *outline, guint copy)
{
    return (Motion){2 * G_PI * (copy % outline->repeats) / outline->repeats, copy >= outline->repeats};
}

static void add_copies(GArray *chains, const HdOutline *outline, guint place)
{
    const HdStroke *stroke = &outline->strokes[place];
    g_auto(HdPath) path = round_off(stroke->at, stroke->n, stroke->closed);
    hd_path_space(&path, MAX(LIKENESS_SAMPLES, 3 * stroke->n));
    Motion kept[MOST_COPIES] = {{0}}, alike[MOST_COPIES] = {{0}};
    guint n_kept = 1, n_alike = 1;
    guint n_copies = outline->repeats * (outline->mirrored ? 2 : 1);
    for (guint i = 1; i < n_copies; i++) {
        Motion motion = motion_of(outline, i);
        guint like = 0;
        while (like < n_kept && !lies_alike(&path, motion, kept[like]))
            like++;
        if (like == 0)
            alike[n_alike++] = motion;
        else if (like == n_kept)
            kept[n_kept++] = motion;
    }

    /* A wide stroke can be like its neighbours and unlike theirs. Dropping those would break the symmetry. */
    if (n_alike * n_kept != n_copies) {
        n_alike = 1;
        for (n_kept = 0; n_kept < n_copies; n_kept++)
            kept[n_kept] = motion_of(outline, n_kept);
    }

    /* Evening out would shrink a small loop to nothing. */
    gboolean evened = n_alike > 1 && hd_path_length(&path) > 14 * hd_path_widest(&path);
    g_autoptr(GArray) vertices =
        evened ? even_out(&path, alike, n_alike)
               : g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(HdVertex)), stroke->at, stroke->n);
    for (guint i = 0; i < n_kept; i++) {
        Chain chain = {g_array_copy(vertices), stroke->closed, stroke->core, place};
        kept[i].angle += outline->turn * G_PI / 180;
        for (guint j = 0; j < vertices->len; j++)
            g_array_index(chain.vertices, HdVertex, j).at =
                move(g_array_index(vertices, HdVertex, j).at, kept[i]);
        g_array_append_val(chains, chain);
    }
}

static HdVertex *end_of(const Chain *chain, gboolean last, guint inward)
{
    return &g_array_index(chain->vertices, HdVertex, last ? chain->vertices->len - 1 - inward : inward);
}

static void reverse(Chain *chain)
{
    for (guint i = 0; i < chain->vertices->len / 2; i++) {
        HdVertex first = *end_of(chain, FALSE, i);
        *end_of(chain, FALSE, i) = *end_of(chain, TRUE, i);
        *end_of(chain, TRUE, i) = first;
    }
}

/* Ends are numbered two to a chain. This is the one other end that meets `end`; -1 if none or several do. */
static int partner_of(const GArray *chains, guint end, double slack)
{
    const Chain *own = &g_array_index(chains, Chain, end / 2);
    const HdVertex *from = end_of(own, end % 2, 0);
    int found = -1;
    for (guint i = 0; !own->closed && i < 2 * chains->len; i++) {
        const Chain *chain = &g_array_index(chains, Chain, i / 2);
        const HdVertex *to = end_of(chain, i % 2, 0);
        if (i == end || chain->closed || chain->core != own->core || fabs(to->half / from->half - 1) > 0.05 ||
            (chain == own && own->vertices->len < 4) ||
            hd_point_distance(from->at, to->at) > slack * from->half)
            continue;
        if (found >= 0)
            return -1;
        found = (int)i;
    }
    return found;
}

/* Joins the last vertex of `chain` to the first of `next`, which may be the same chain. */
static void join(Chain *chain, Chain *next)
{
    HdVertex *last = end_of(chain, TRUE, 0), *first = end_of(next, FALSE, 0);
    HdPoint in = hd_point_unit(hd_point_minus(last->at, end_of(chain, TRUE, 1)->at));
    HdPoint out = hd_point_unit(hd_point_minus(end_of(next, FALSE, 1)->at, first->at));
    *first = (HdVertex){hd_point_lerp(last->at, first->at, 0.5), first->half, hd_point_dot(in, out) > 0.8};
    g_array_set_size(chain->vertices, chain->vertices->len - 1);
    if (chain == next)
        chain->closed = TRUE;
    else
        g_array_append_vals(chain->vertices, next->vertices->data, next->vertices->len);
}

static void join_ends(GArray *chains, double slack)
{
    for (guint end = 0; end < 2 * chains->len; end++) {
        int other = partner_of(chains, end, slack);
        if (other < (int)end || partner_of(chains, (guint)other, slack) != (int)end)
            continue;
        Chain *chain = &g_array_index(chains, Chain, end / 2),
              *next = &g_array_index(chains, Chain, other / 2);
        if (chain != next && end % 2 == 0)
            reverse(chain);
        if (chain != next && other % 2 == 1)
            reverse(next);
        join(chain, next);
        if (chain != next)
            g_array_remove_index(chains, other / 2);
        /* The longer chain's ends are looked at again. */
        end = end / 2 * 2 - 1;
    }
}

static void clear_chain(gpointer chain)
{
    g_array_unref(((Chain *)chain)->vertices);
}

GArray *hd_paths_of(const HdOutline *outline)
{
    g_autoptr(GArray) chains = g_array_new(FALSE, FALSE, sizeof(Chain));
    g_array_set_clear_func(chains, clear_chain);
    for (guint i = 0; i < outline->n; i++)
        add_copies(chains, outline, i);
    join_ends(chains, outline->mirrored || outline->repeats > 1 ? 2.6 : 1.5);

    GArray *paths = hd_paths_new();
    for (guint i = 0; i < chains->len; i++) {
        const Chain *chain = &g_array_index(chains, Chain, i);
        HdPath path = round_off((const HdVertex *)chain->vertices->data, chain->vertices->len, chain->closed);
        path.core = chain->core;
        path.stroke = chain->stroke;
        g_array_append_val(paths, path);
    }
    return paths;
}
