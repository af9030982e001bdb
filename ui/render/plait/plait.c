#include "plait.h"

/* The width of a cell on a silhouette's lesser paths. */
#define CELL 0.085

enum { RING_LANES = 8, OUTLINE_LANES = 6, COARSE_LANES = 4, MOST_KNOTS = 12 };
/* Of one ribbon; and of all those of a silhouette: at rest, for a first look or a small picture, and under
 * the pen. */
enum { MOST_CELLS = 3600, CELLS_AT_REST = 16000, CELLS_AT_A_GLANCE = 1500, CELLS_UNDER_THE_PEN = 720 };

typedef struct {
    guint n;
    HdLane at[HD_MAX_ELEMENTS];
} Lanes;

typedef struct {
    const HdLook *look;
    HdPlait *plait;
    gboolean coarse;
    guint cells;
} Loom;

static HdLane lane_of(const Loom *loom, guint thread)
{
    const HdThreadLook *look = &loom->look->threads[thread];
    double fill = hd_lerp(loom->coarse           ? 0.6
                          : loom->plait->is_ring ? 0.42
                                                 : 0.5,
                          0.86, pow(CLAMP(look->thickness, 0, 1), 0.7));
    return (HdLane){(int)thread, fill * (1.03 - 0.03 * CLAMP(look->strands, 1, 5))};
}

/* One lane for each thread in the role. */
static Lanes threads_in(const Loom *loom, HdRole role)
{
    Lanes lanes = {0};
    for (guint i = 0; i < loom->look->n_threads && lanes.n < HD_MAX_ELEMENTS; i++)
        if (loom->look->threads[i].role == role)
            lanes.at[lanes.n++] = lane_of(loom, i);
    return lanes;
}

static Lanes take_turns(const Lanes *threads, guint n, guint first)
{
    Lanes lanes = {.n = MIN(n, HD_MAX_ELEMENTS)};
    for (guint i = 0; i < lanes.n; i++)
        lanes.at[i] = threads->at[(first + i) % threads->n];
    return lanes;
}

/* Each thread's strands, thinned to about `most` in all. */
static guint count_strands(const Loom *loom, const Lanes *threads, guint most, guint *counts)
{
    guint total = 0;
    for (guint i = 0; i < threads->n; i++)
        total += counts[i] = CLAMP(loom->look->threads[threads->at[i].thread].strands, 1, 5);
    /* Fewer than three would only twist. */
    for (guint i = 0; total < 3 && threads->n == 2 && i < 2; i++)
        counts[i] = 2;
    total = threads->n == 1 ? (counts[0] += 2) : total < 3 ? 4 : total;

    for (; total > MAX(most, threads->n); total--) {
        guint largest = 0;
        for (guint i = 1; i < threads->n; i++)
            largest = counts[i] >= counts[largest] ? i : largest;
        counts[largest]--;
    }
    return total;
}

/* Deals the strands out so that each thread's are spread evenly among the others'. */
static Lanes deal(const Loom *loom, const Lanes *threads, guint most)
{
    guint counts[HD_MAX_ELEMENTS] = {0}, dealt[HD_MAX_ELEMENTS] = {0};
    Lanes lanes = {.n = count_strands(loom, threads, loom->coarse ? COARSE_LANES : most, counts)};
    for (guint lane = 0; lane < lanes.n; lane++) {
        guint next = 0;
        double soonest = G_MAXDOUBLE;
        for (guint i = 0; i < threads->n; i++) {
            double due = (dealt[i] + (double)i / threads->n) / counts[i];
            if (dealt[i] < counts[i] && due < soonest) {
                soonest = due;
                next = i;
            }
        }
        dealt[next]++;
        lanes.at[lane] = threads->at[next];
    }
    return lanes;
}

static GArray *weave_spine(Loom *loom, const HdSpine *spine, const Lanes *lanes)
{
    guint cells = MIN(MOST_CELLS, loom->cells / MAX(loom->plait->paths->len, 1));
    loom->plait->is_hasty |= loom->cells < CELLS_AT_REST && hd_ribbon_ideal_cells(spine, lanes->n) > cells;
    GArray *cords = hd_ribbon_weave(spine, lanes->at, lanes->n, cells);
    g_ptr_array_add(loom->plait->ribbons, cords);
    for (guint i = 0; i < cords->len; i++)
        loom->plait->n_steps += g_array_index(cords, HdCord, i).n_steps;
    return cords;
}

static void weave(Loom *loom, const HdPath *path, const Lanes *lanes)
{
    g_autoptr(HdSpine) spine = hd_spine_new(path);
    weave_spine(loom, spine, lanes);
}

static void raise_pieces(const HdCord *cord, const HdPassing *over, gboolean closed, guint number)
{
    for (HdPiece *piece = cord->pieces; piece < cord->pieces + cord->n_pieces; piece++) {
        double past = piece->place - over->from;
        past -= closed ? floor(past) : 0;
        if (past >= 0 && past < over->to - over->from)
            piece->raised = number;
    }
}

/* One of the silhouette's paths, raised wherever it goes over. */
static void weave_path(Loom *loom, guint place, const Lanes *lanes)
{
    HdPlait *plait = loom->plait;
    HdPath *path = &g_array_index(plait->paths, HdPath, place);
    g_autoptr(HdSpine) spine = hd_spine_new(path);
    const GArray *cords = weave_spine(loom, spine, lanes);
    if (!path->laced)
        return;
    hd_spine_shape_path(spine, path);
    plait->n_laced = plait->ribbons->len;
    for (guint i = 0; i < plait->crossings->len; i++) {
        HdCrossing *crossing = &g_array_index(plait->crossings, HdCrossing, i);
        if (crossing->over.path != place)
            continue;
        crossing->cords = cords;
        for (guint j = 0; j < cords->len; j++)
            raise_pieces(&g_array_index(cords, HdCord, j), &crossing->over, path->closed, i + 1);
    }
}

/* A ring whose outer edge is `circle`, and whose inner edge is e^(-2 bend) of that. */
static HdPath ring_path(HdDisc circle, double bend)
{
    circle.radius *= exp(-bend);
    return hd_path_circle(circle, circle.radius * bend);
}

static void weave_ring(Loom *loom, HdDisc circle, double bend, const Lanes *lanes)
{
    g_auto(HdPath) path = ring_path(circle, bend);
    weave(loom, &path, lanes);
}

/* How many lanes a path has room for. */
static guint room_on(const Loom *loom, const HdPath *path)
{
    double cells = 2 * hd_path_widest(path) / (loom->coarse ? 1.5 * CELL : CELL);
    if (path->closed)
        return cells < 2.2 ? 2 : 3;
    return cells < 1.9 ? 1 : 2;
}

static guint most_strands(const Loom *loom, const Lanes *threads)
{
    guint most = 1;
    for (guint i = 0; i < threads->n; i++)
        most = MAX(most, loom->look->threads[threads->at[i].thread].strands);
    return MIN(most, 5);
}

static Lanes lanes_for(const Loom *loom, const HdPath *path, const Lanes *threads, gboolean longest,
                       guint wanting, guint first)
{
    guint n = room_on(loom, path), strands = most_strands(loom, threads);
    /* Fine bands have no room for more strands than there are threads. */
    gboolean fine = hd_path_widest(path) < (loom->coarse && path->laced ? 1.6 : 0.62) * CELL;
    if (longest && path->closed)
        return fine ? take_turns(threads, MAX(threads->n, 2), 0)
                    : deal(loom, threads, MAX(3 + strands / 2, threads->n > 1 ? 4 : 3));
    n += longest ? wanting : 0;
    /* Great skill earns a line one lane more. */
    n += longest && n == 2 && !loom->coarse && !fine && strands >= 4;
    return take_turns(threads, n, first);
}

/* The longest path shows every thread with its strands if it is a loop. Lines and lesser loops take the
 * threads in turn, and the longest makes room for any that would be left out. Copies of a stroke are woven
 * alike. FALSE if the role has no path. */
static gboolean weave_paths(Loom *loom, HdRole role)
{
    Lanes threads = threads_in(loom, role), lanes = {0};
    const HdPath *paths = (const HdPath *)loom->plait->paths->data, *end = paths + loom->plait->paths->len;
    const HdPath *longest = NULL, *last = NULL;
    guint room = 0, dealt = 0;
    for (const HdPath *path = paths; path < end; path++) {
        if (path->core != (role == HD_ROLE_CORE) || (last && hd_path_is_copy(path, last)))
            continue;
        room += room_on(loom, last = path);
        longest = !longest || hd_path_length(path) > hd_path_length(longest) ? path : longest;
    }
    last = NULL;
    for (const HdPath *path = paths; longest && threads.n > 0 && path < end; path++) {
        if (path->core != longest->core)
            continue;
        if (!last || !hd_path_is_copy(path, last)) {
            /* Loops that link are peers, unless one is much the finer. */
            gboolean peer = path->laced && path->closed && longest->closed &&
                            hd_path_widest(path) > 0.8 * hd_path_widest(longest);
            lanes = lanes_for(loom, peer ? longest : path, &threads, peer || path == longest,
                              threads.n - MIN(room, threads.n), dealt);
            dealt += lanes.n;
        }
        weave_path(loom, (guint)((last = path) - paths), &lanes);
    }
    return longest != NULL;
}

static void weave_bosses(Loom *loom)
{
    Lanes threads = threads_in(loom, HD_ROLE_WOVEN);
    if (loom->plait->bosses->len > 0)
        loom->plait->n_laced = loom->plait->ribbons->len;
    for (guint i = 0; threads.n > 0 && i < loom->plait->bosses->len; i++) {
        HdLane lane = {threads.at[0].thread, 0.86};
        weave_ring(loom, g_array_index(loom->plait->bosses, HdDisc, i), 0.66, &(Lanes){2, {lane, lane}});
    }
}

/* FALSE if it has no path for the core. */
static gboolean weave_silhouette(Loom *loom)
{
    HdPlait *plait = loom->plait;
    if (threads_in(loom, HD_ROLE_WOVEN).n > 0) {
        g_array_unref(plait->crossings);
        plait->crossings =
            hd_crossings_find(plait->paths, threads_in(loom, HD_ROLE_CORE).n > 0, plait->bosses);
    }
    weave_paths(loom, HD_ROLE_WOVEN);
    gboolean has_core = weave_paths(loom, HD_ROLE_CORE);
    weave_bosses(loom);
    return has_core;
}

static void weave_core(Loom *loom, double radius)
{
    Lanes threads = threads_in(loom, HD_ROLE_CORE);
    if (threads.n == 0)
        return;
    Lanes lanes = deal(loom, &threads, threads.n == 1 ? 4 : OUTLINE_LANES);
    weave_ring(loom, (HdDisc){{0, 0}, radius}, 0.64, &lanes);
    loom->plait->hollow.radius = 0;
}

static void weave_round_body(Loom *loom)
{
    Lanes threads = threads_in(loom, HD_ROLE_WOVEN);
    Lanes lanes = threads.n > 0 ? deal(loom, &threads, RING_LANES) : threads;
    double bend = MIN(0.215 + 0.022 * lanes.n, 0.4) * (loom->coarse ? 1.3 : 1);
    HdPath path = ring_path((HdDisc){{0, 0}, 1}, bend);
    g_array_append_val(loom->plait->paths, path);
    if (lanes.n > 0)
        weave(loom, &path, &lanes);
    loom->plait->hollow.radius = exp(-2 * bend);
    weave_core(loom, 0.88 * loom->plait->hollow.radius);
}

/* All that there is so far, as HdDisc. */
static GArray *extent(const HdPlait *plait)
{
    GArray *discs = g_array_new(FALSE, FALSE, sizeof(HdDisc));
    for (guint i = 0; i < plait->paths->len; i++) {
        const HdPath *path = &g_array_index(plait->paths, HdPath, i);
        if (!path->core)
            g_array_append_vals(discs, path->discs->data, path->discs->len);
    }
    for (guint i = 0; i < plait->ribbons->len; i++) {
        const GArray *cords = plait->ribbons->pdata[i];
        for (guint j = 0; j < cords->len; j++) {
            const HdCord *cord = &g_array_index(cords, HdCord, j);
            /* A cord reaches farthest where it turns, which is between two pieces. */
            for (guint k = 0; k < cord->n_pieces; k++) {
                const HdPiece *piece = &cord->pieces[k];
                if (piece->to - piece->crossing < 1)
                    continue;
                HdBead bead = hd_cord_at(cord, piece->to);
                HdDisc disc = {bead.at, bead.half * 1.15};
                g_array_append_val(discs, disc);
            }
        }
    }
    return discs;
}

/* The point of all the discs that lies farthest along `way`. */
static HdPoint outermost(const GArray *discs, HdPoint way)
{
    HdPoint found = {0, 0};
    double most = -G_MAXDOUBLE;
    for (guint i = 0; i < discs->len; i++) {
        HdDisc disc = g_array_index(discs, HdDisc, i);
        if (hd_point_dot(disc.centre, way) + disc.radius > most) {
            most = hd_point_dot(disc.centre, way) + disc.radius;
            found = hd_point_along(disc.centre, way, disc.radius);
        }
    }
    return found;
}

/* Around the body as a band of elastic would lie, but bowed out toward a circle. */
static void weave_sheath(Loom *loom)
{
    Lanes threads = threads_in(loom, HD_ROLE_SHEATH);
    if (threads.n == 0)
        return;
    Lanes lanes = take_turns(&threads, MAX(threads.n, 2), 0);
    double half = loom->coarse ? 0.11 : 0.045 + 0.014 * MIN(lanes.n, 6);
    g_autoptr(GArray) body = extent(loom->plait);
    g_auto(HdPath) path = hd_path_circle((HdDisc){{0, 0}, 1.045 + half}, half);
    for (guint i = 0; !loom->plait->is_ring && i < path.discs->len; i++) {
        HdDisc *disc = &g_array_index(path.discs, HdDisc, i);
        HdPoint way = hd_point_unit(disc->centre);
        disc->centre =
            hd_point_lerp(hd_point_along(outermost(body, way), way, 0.05 + half), disc->centre, 0.2);
    }
    weave(loom, &path, &lanes);
}

static HdPoint nearest_of(const GArray *discs, HdPoint to)
{
    HdDisc best = {to, G_MAXDOUBLE};
    for (guint i = 0; i < discs->len; i++) {
        HdPoint centre = g_array_index(discs, HdDisc, i).centre;
        if (hd_point_distance(centre, to) < best.radius)
            best = (HdDisc){centre, hd_point_distance(centre, to)};
    }
    return best.centre;
}

/* A loop on a twisted stem, which is tucked under the rest. */
static void hang(Loom *loom, HdLane lane, HdPoint hook, HdPoint way, double radius)
{
    HdDisc loop = {hd_point_along(hook, way, 0.14 + radius), radius};
    HdDisc ends[] = {{hd_point_along(hook, way, -0.05), 0.05}, {hd_point_along(hook, way, 0.22), 0.05}};
    g_auto(HdPath) stem = {.discs = g_array_new(FALSE, FALSE, sizeof(HdDisc))};
    g_array_append_vals(stem.discs, ends, G_N_ELEMENTS(ends));
    GPtrArray *ribbons = loom->plait->ribbons;
    weave(loom, &stem, &(Lanes){1, {{lane.thread, 0.8}}});
    g_ptr_array_insert(ribbons, 0, g_ptr_array_steal_index(ribbons, ribbons->len - 1));
    loom->plait->n_laced += loom->plait->n_laced > 0;
    weave_ring(loom, loop, 0.36, &(Lanes){2, {lane, lane}});
}

static void weave_triggers(Loom *loom)
{
    Lanes threads = threads_in(loom, HD_ROLE_TRIGGER);
    if (threads.n == 0)
        return;
    g_autoptr(GArray) body = extent(loom->plait);
    double apart = MIN(0.62, 2 * G_PI / threads.n);
    for (guint i = 0; i < threads.n; i++) {
        HdPoint way = hd_point_heading(G_PI - (i - (threads.n - 1) / 2.0) * apart);
        HdPoint hook = nearest_of(body, hd_point_along((HdPoint){0, 0}, way, 1.3));
        hang(loom, threads.at[i], hook, way, MIN(0.25, apart * 0.55));
    }
}

static void tie_knots(Loom *loom)
{
    guint n = loom->look->knots ? MIN(g_strv_length(loom->look->knots), MOST_KNOTS) : 0;
    const HdPath *path = &g_array_index(loom->plait->paths, HdPath, 0);
    if (n == 0)
        return;
    g_autoptr(HdSpine) spine = hd_spine_new(path);
    HdLane lane = {HD_NO_THREAD, 0.86};
    for (guint i = 0; i < n; i++) {
        HdPoint at = hd_spine_map(spine, (i + 0.5) / n, loom->plait->is_ring ? 0.25 : 0.5);
        HdDisc knot = {at, loom->plait->is_ring ? 0.15 : 0.115};
        g_array_append_val(loom->plait->knots, knot);
        weave_ring(loom, knot, 0.66, &(Lanes){2, {lane, lane}});
    }
}

static void fit_discs(GArray *discs, HdDisc around)
{
    for (guint i = 0; i < discs->len; i++) {
        HdDisc *disc = &g_array_index(discs, HdDisc, i);
        *disc = (HdDisc){hd_point_within(disc->centre, around), disc->radius / around.radius};
    }
}

static void fit_cord(HdCord *cord, HdDisc around)
{
    for (guint i = 0; i < cord->n_steps * HD_BEADS_A_STEP; i++) {
        cord->beads[i].at = hd_point_within(cord->beads[i].at, around);
        cord->beads[i].half /= around.radius;
    }
    cord->step /= around.radius;
    cord->half /= around.radius;
}

static void fit(HdPlait *plait)
{
    g_autoptr(GArray) all = extent(plait);
    HdDisc around = hd_discs_enclose(all);
    HdPoint low = hd_point_within(
        (HdPoint){outermost(all, (HdPoint){-1, 0}).x, outermost(all, (HdPoint){0, -1}).y}, around);
    HdPoint high = hd_point_within(
        (HdPoint){outermost(all, (HdPoint){1, 0}).x, outermost(all, (HdPoint){0, 1}).y}, around);
    plait->bounds = (HdBox){low.x, low.y, high.x - low.x, high.y - low.y};
    plait->hollow =
        (HdDisc){hd_point_within(plait->hollow.centre, around), plait->hollow.radius / around.radius};

    for (guint i = 0; i < plait->ribbons->len; i++) {
        GArray *cords = plait->ribbons->pdata[i];
        for (guint j = 0; j < cords->len; j++)
            fit_cord(&g_array_index(cords, HdCord, j), around);
    }
    for (guint i = 0; i < plait->paths->len; i++)
        fit_discs(g_array_index(plait->paths, HdPath, i).discs, around);
    fit_discs(plait->bosses, around);
    fit_discs(plait->knots, around);
    for (guint i = 0; i < plait->crossings->len; i++) {
        HdCrossing *crossing = &g_array_index(plait->crossings, HdCrossing, i);
        crossing->at = hd_point_within(crossing->at, around);
    }
}

/* Takes `paths`; NULL is a ring. */
static HdPlait *start_plait(GArray *paths)
{
    HdPlait *plait = g_atomic_rc_box_new0(HdPlait);
    plait->ribbons = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    plait->crossings = g_array_new(FALSE, FALSE, sizeof(HdCrossing));
    plait->bosses = g_array_new(FALSE, FALSE, sizeof(HdDisc));
    plait->knots = g_array_new(FALSE, FALSE, sizeof(HdDisc));
    plait->is_ring = !paths;
    plait->paths = paths ? paths : hd_paths_new();
    return plait;
}

HdPlait *hd_plait_new_spool(void)
{
    Loom loom = {.plait = start_plait(NULL), .cells = CELLS_AT_REST};
    HdLane lane = {0, 0.86};
    weave_ring(&loom, (HdDisc){{0, 0}, 1}, 0.56, &(Lanes){2, {lane, lane}});
    fit(loom.plait);
    return loom.plait;
}

HdPlait *hd_plait_new_on_sheet(const HdLook *look, gboolean hasty)
{
    HdOutline outline;
    const char *text = hd_look_outline(look);
    gboolean drawn = text && hd_outline_parse(text, &outline, NULL);
    Loom loom = {look, start_plait(drawn ? hd_paths_of(&outline) : hd_paths_new()),
                 .cells = hasty ? CELLS_UNDER_THE_PEN : CELLS_AT_REST};
    hd_paths_fit(loom.plait->paths, HD_SHEET);
    weave_silhouette(&loom);
    loom.plait->bounds = (HdBox){-1, -1, 2, 2};
    return loom.plait;
}

static HdPlait *weave_whole(const HdLook *look, gboolean coarse, gboolean at_a_glance)
{
    HdPlait *plait = start_plait(hd_paths_parse(hd_look_outline(look)));
    Loom loom = {look, plait, coarse, at_a_glance && look->drawing ? CELLS_AT_A_GLANCE : CELLS_AT_REST};
    if (plait->is_ring)
        weave_round_body(&loom);
    else if (!weave_silhouette(&loom))
        weave_core(&loom, plait->crossings->len > 0 ? 0.22 : 0.3);
    weave_sheath(&loom);
    weave_triggers(&loom);
    tie_knots(&loom);
    fit(plait);
    return plait;
}

HdPlait *hd_plait_new(const HdLook *look, gboolean coarse)
{
    return weave_whole(look, coarse, coarse);
}

HdPlait *hd_plait_new_in_haste(const HdLook *look)
{
    return weave_whole(look, FALSE, TRUE);
}

static void clear_plait(gpointer data)
{
    HdPlait *plait = data;
    g_ptr_array_unref(plait->ribbons);
    g_array_unref(plait->paths);
    g_array_unref(plait->crossings);
    g_array_unref(plait->bosses);
    g_array_unref(plait->knots);
}

HdPlait *hd_plait_ref(HdPlait *plait)
{
    return g_atomic_rc_box_acquire(plait);
}

void hd_plait_unref(HdPlait *plait)
{
    g_atomic_rc_box_release_full(plait, clear_plait);
}

HdDisc hd_plait_fit(const HdPlait *plait, HdBox box)
{
    double radius = MIN(box.width / plait->bounds.width, box.height / plait->bounds.height);
    return (HdDisc){hd_point_along(hd_box_middle(box), hd_box_middle(plait->bounds), -radius), radius};
}

/* How far a point is outside a piece; below 0 is inside. */
static double distance_to(const HdCord *cord, const HdPiece *piece, HdPoint point)
{
    double least = G_MAXDOUBLE;
    for (guint i = 0; i <= 8; i++) {
        HdBead bead = hd_cord_at(cord, hd_lerp(piece->from, piece->to, i / 8.0));
        least = MIN(least, hd_point_distance(bead.at, point) - bead.half);
    }
    return least;
}

int hd_plait_thread_at(const HdPlait *plait, HdPoint point, double slack)
{
    int found = HD_NO_THREAD;
    for (guint i = 0; i < plait->ribbons->len; i++) {
        const GArray *cords = plait->ribbons->pdata[i];
        for (guint j = 0; j < cords->len; j++) {
            const HdCord *cord = &g_array_index(cords, HdCord, j);
            for (guint k = 0; cord->thread != HD_NO_THREAD && k < cord->n_pieces; k++) {
                double distance = distance_to(cord, &cord->pieces[k], point);
                /* Of the pieces that hold the point, the highest wins. */
                double height = cord->pieces[k].raised ? plait->n_laced - 0.5 : i;
                double rank = distance > 0 ? distance : -1 - 4 * height - cord->pieces[k].over;
                if (rank < slack) {
                    slack = rank;
                    found = cord->thread;
                }
            }
        }
    }
    return found;
}

int hd_plait_knot_at(const HdPlait *plait, HdPoint point)
{
    int knot = (int)plait->knots->len - 1;
    while (knot >= 0 &&
           hd_point_length(hd_point_within(point, g_array_index(plait->knots, HdDisc, knot))) > 1.1)
        knot--;
    return knot;
}

gboolean hd_plait_nearest(const HdPlait *plait, int thread, HdPoint point, HdPoint *found)
{
    double least = G_MAXDOUBLE;
    for (guint i = 0; i < plait->ribbons->len; i++) {
        const GArray *cords = plait->ribbons->pdata[i];
        for (guint j = 0; j < cords->len; j++) {
            const HdCord *cord = &g_array_index(cords, HdCord, j);
            for (guint k = 0; cord->thread == thread && k < cord->n_pieces; k++) {
                HdPoint at = hd_cord_at(cord, cord->pieces[k].to).at;
                double cost =
                    hd_point_distance(at, point) - (plait->is_ring ? 1.5 : 0.3) * hd_point_length(at);
                if (cost < least) {
                    least = cost;
                    *found = at;
                }
            }
        }
    }
    return least < G_MAXDOUBLE;
}
