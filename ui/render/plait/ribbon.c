#include "ribbon.h"

/* Cells a little longer than they are wide give the turns room. */
#define STRETCH 1.1
#define FULLEST 0.88
#define THINNEST 0.36

typedef struct {
    const HdSpine *spine;
    gboolean closed;
    int rows, columns;
} Grid;

/* Where something that has gone `steps` is, if it bounces between 0 and `size`. */
static double bounce(double steps, int size)
{
    double folded = fmod(steps, 2.0 * size);
    return folded <= size ? folded : 2.0 * size - folded;
}

/* The same, but swinging round short of each wall. */
static double swing(double steps, int size)
{
    double place = bounce(steps, size), gap = MIN(place, size - place);
    if (gap >= 1)
        return place;
    double rounded = 0.46 + gap * gap * (0.62 - 0.08 * gap);
    return place < size / 2.0 ? rounded : size - rounded;
}

static HdBead bead_at(const Grid *grid, int start, double steps, double fill)
{
    double along = (grid->closed ? steps : swing(steps, grid->columns)) / grid->columns;
    double across = swing(start + steps, grid->rows) / grid->rows;
    HdPoint at = hd_spine_map(grid->spine, along, across);

    /* The cell's two sides here give the distance to the next cord. */
    HdPoint u = hd_point_minus(hd_spine_map(grid->spine, along + 0.25 / grid->columns, across), at);
    HdPoint v = hd_point_minus(hd_spine_map(grid->spine, along, across + 0.25 / grid->rows), at);
    double diagonal = sqrt(hd_point_dot(u, u) + hd_point_dot(v, v) + 2 * fabs(hd_point_dot(u, v)));
    double spacing = 8 * fabs(hd_point_cross(u, v)) / MAX(diagonal, 1e-12);
    return (HdBead){.at = at, .half = MAX(spacing * fill / 2, 1e-5)};
}

static void relax(HdBead *beads, guint n, double firmness)
{
    HdBead first = beads[0], before = beads[n - 1];
    for (guint i = 0; i < n; i++) {
        HdBead here = beads[i], after = i + 1 < n ? beads[i + 1] : first;
        beads[i].at = hd_point_lerp(hd_point_lerp(before.at, after.at, 0.5), here.at, firmness);
        beads[i].half = (before.half + here.half + after.half) / 3;
        before = here;
    }
}

static void string_beads(HdCord *cord, const Grid *grid, int start, double fill)
{
    guint n = cord->n_steps * HD_BEADS_A_STEP;
    HdBead *beads = cord->beads = g_new0(HdBead, n);
    for (guint i = 0; i < n; i++) {
        beads[i] = bead_at(grid, start, (double)i / HD_BEADS_A_STEP, fill);
        cord->half += beads[i].half / n;
    }

    /* A cord that followed the size of the cells exactly would swell too much to read as one thickness, and
     * be pinched to a sliver inside a sharp corner. */
    for (guint i = 0; i < n; i++)
        beads[i].half =
            MAX(beads[i].half * MIN(sqrt(cord->half / beads[i].half), FULLEST / fill), THINNEST * cord->half);
    relax(beads, n, 0.5);
    relax(beads, n, 1);
    relax(beads, n, 1);

    for (guint i = 0; i < n; i++) {
        HdPoint ahead = hd_point_minus(beads[(i + 1) % n].at, beads[(i + n - 1) % n].at);
        beads[i].left = hd_point_left(hd_point_unit(ahead));
        cord->step += hd_point_length(ahead) / 2 / cord->n_steps;
    }
    cord->step = MAX(cord->step, 1e-6);
}

static void cut_pieces(HdCord *cord, const Grid *grid, int start)
{
    HdPiece *pieces = cord->pieces = g_new0(HdPiece, cord->n_steps);
    guint n = 0;
    for (int step = 0; step < (int)cord->n_steps; step++) {
        int phase = start + step;
        if (phase % grid->rows == 0 || (!grid->closed && step % grid->columns == 0))
            continue;
        gboolean down = phase / grid->rows % 2 == 0, onward = grid->closed || step / grid->columns % 2 == 0;
        double column = grid->closed ? step % grid->columns : bounce(step, grid->columns);
        pieces[n++] = (HdPiece){.crossing = step,
                                .over = (down == onward) == (phase % 2 == 0),
                                .place = (float)hd_spine_share(grid->spine, column / grid->columns)};
    }
    for (guint i = 0; i < n; i++) {
        double before = i > 0 ? pieces[i - 1].crossing : pieces[n - 1].crossing - cord->n_steps;
        double after = i + 1 < n ? pieces[i + 1].crossing : pieces[0].crossing + cord->n_steps;
        pieces[i].from = (before + pieces[i].crossing) / 2;
        pieces[i].to = (pieces[i].crossing + after) / 2;
    }
    cord->n_pieces = n;
}

/* After how many lanes their threads repeat. */
static guint repeat_of(const HdLane *lanes, guint n)
{
    for (guint repeat = 1; repeat < n; repeat++) {
        gboolean same = n % repeat == 0;
        for (guint i = repeat; same && i < n; i++)
            same = lanes[i].thread == lanes[i - repeat].thread;
        if (same)
            return repeat;
    }
    return n;
}

static int count_rows(const HdSpine *spine, guint n_lanes)
{
    return (int)n_lanes * (hd_spine_is_closed(spine) ? 1 : 2);
}

double hd_ribbon_ideal_cells(const HdSpine *spine, guint n_lanes)
{
    return hd_spine_length(spine) * pow(count_rows(spine, n_lanes), 2) / STRETCH;
}

/* As many as make the cells square, given that every cord must come back to a lane of its own thread. */
static int count_columns(const Grid *grid, const HdLane *lanes, guint n_lanes, guint most_cells)
{
    int repeat = (int)repeat_of(lanes, n_lanes);
    int unit = 2 * (grid->closed || repeat == 1 ? repeat : (int)n_lanes);
    double ideal = MAX(MIN(hd_ribbon_ideal_cells(grid->spine, n_lanes), most_cells) / grid->rows, 4);
    return unit * MAX((int)round(ideal / unit), unit == 2 ? 2 : 1);
}

static void clear_cord(gpointer data)
{
    HdCord *cord = data;
    g_free(cord->beads);
    g_free(cord->pieces);
}

GArray *hd_ribbon_weave(const HdSpine *spine, const HdLane *lanes, guint n_lanes, guint most_cells)
{
    Grid grid = {.spine = spine, .closed = hd_spine_is_closed(spine)};
    grid.rows = count_rows(spine, n_lanes);
    grid.columns = count_columns(&grid, lanes, n_lanes, most_cells);
    int lap = grid.columns * (grid.closed ? 1 : 2);

    GArray *cords = g_array_new(FALSE, FALSE, sizeof(HdCord));
    g_array_set_clear_func(cords, clear_cord);
    g_autofree gboolean *woven = g_new0(gboolean, n_lanes);
    for (guint lane = 0; lane < n_lanes; lane++) {
        if (woven[lane])
            continue;
        /* An open ribbon's cords start in the odd rows, which keeps them out of its corners. */
        int start = 2 * (int)lane + !grid.closed, phase = start;
        HdCord cord = {.thread = lanes[lane].thread};
        do {
            woven[(grid.closed ? phase : (int)bounce(phase, grid.rows)) / 2] = TRUE;
            phase = (phase + lap) % (2 * grid.rows);
            cord.n_steps += lap;
        } while (phase != start);
        string_beads(&cord, &grid, start, lanes[lane].fill);
        cut_pieces(&cord, &grid, start);
        g_array_append_val(cords, cord);
    }
    return cords;
}

HdBead hd_cord_at(const HdCord *cord, double steps)
{
    int n = (int)cord->n_steps * HD_BEADS_A_STEP;
    double place = steps * HD_BEADS_A_STEP;
    while (place < 0)
        place += n;
    int whole = (int)place, i = whole < n ? whole : whole % n;
    double t = place - whole;
    const HdBead *a = &cord->beads[i], *b = &cord->beads[i + 1 < n ? i + 1 : 0];

    /* The straight line between two beads, bowed out to an arc. */
    HdPoint left = hd_point_lerp(a->left, b->left, t);
    double bow =
        hd_point_dot(hd_point_minus(b->at, a->at), hd_point_minus(b->left, a->left)) * t * (1 - t) / 2;
    double mend = 1.5 - hd_point_dot(left, left) / 2;
    return (HdBead){hd_point_along(hd_point_lerp(a->at, b->at, t), left, bow),
                    {left.x * mend, left.y * mend},
                    hd_lerp(a->half, b->half, t)};
}
