/* Each ribbon is painted in two passes: the pieces that go under, then those that go over. A piece is a stack
 * of opaque bands, each narrower, lighter and nearer the light than the last. On an over piece each band also
 * reaches a little farther than the last, and so hides the seam that the one beneath it leaves. */
#include "cords.h"

#include "beds.h"
#include "strokes.h"
#include "texture.h"

/* In steps: as far as the shortest piece goes. */
#define SHADOW_REACH 0.5

enum { MOST_SEGMENTS = 12, MOST_BLENDS = 7, FIBRES_A_TUFT = 7, FLAT_TINTS = 4 };

static const HdPoint to_light = {-0.55, -0.83};

typedef struct {
    double width; /* as a share of the cord's */
    double shift; /* toward the light, in half-widths */
    double swell; /* how much wider it is where the cord rises, and narrower where it dives */
    double inset; /* taken off each side, in user units */
} Band;

typedef struct {
    cairo_t *cr;
    HdFiller *filler;
    const HdManner *manner;
    const HdCord *cord;
    const HdTexture *texture;
    HdDye dye;
    double pixel;
    double end; /* of what is woven, in steps */
    HdBox visible;
    guint raised; /* which pieces are being painted: see HdPiece */
    gboolean frayed;
    gboolean gradients;
    gboolean backlit; /* as a spool is, which has no silhouette */
} Brush;

HdDetail hd_detail_in_motion(const HdPlait *plait)
{
    return plait->n_steps <= 260 ? HD_DETAIL_SMALL : HD_DETAIL_DRAFT;
}

static gboolean has_thread(guint32 set, int thread)
{
    return thread == HD_NO_THREAD ? set >> 31 : set >> (thread % 32) & 1;
}

HdDye hd_manner_dye(const HdManner *manner, const HdLook *look, int thread)
{
    HdDye dye =
        hd_dye_new(thread == HD_NO_THREAD ? HD_KNOT_COLOUR : look->threads[thread].colour, manner->theme);
    if (thread == HD_NO_THREAD ? manner->dimmed != 0 : has_thread(manner->dimmed, thread))
        dye = hd_dye_wash(dye, hd_theme_ground(manner->theme), 0.62);
    HdColour rim = dye.rim;
    dye = hd_dye_wash(dye, manner->wash, manner->washed);
    dye.rim = hd_colour_mix(rim, dye.rim, 0.4);
    return dye;
}

double hd_manner_woven(const HdManner *manner, int thread)
{
    if (has_thread(manner->hidden, thread))
        return 0;
    return has_thread(manner->unwoven, thread) ? 1 - manner->missing : 1;
}

static gboolean is_whole(const Brush *brush)
{
    return brush->end >= brush->cord->n_steps;
}

/* From -1 at the bottom of a dive to 1 at the top of a rise. */
static double lift_at(const HdPiece *piece, double steps)
{
    double reach = steps < piece->crossing ? piece->crossing - piece->from : piece->to - piece->crossing;
    double away = (steps - piece->crossing) / reach;
    double lift = away * away < 1 ? 1 - away * away : 2 - 2 * fabs(away);
    return piece->over ? lift : -lift;
}

/* A frayed cord has worn thin at about half the places where it rises. */
static gboolean is_worn(const Brush *brush, const HdPiece *piece)
{
    return brush->frayed && piece->over && hd_noise((guint32)piece->crossing, brush->cord->n_steps) < 0.5;
}

static void find_edges(const Brush *brush, const HdPiece *piece, Band band, double steps, HdPoint *left,
                       HdPoint *right)
{
    HdBead bead = hd_cord_at(brush->cord, steps);
    /* The loose ends of a cord that is being woven or has burst come to a point. */
    if (!is_whole(brush))
        bead.half *= sqrt(CLAMP(MIN(brush->end - steps, steps - brush->cord->pieces[0].from), 0, 1));
    if (brush->manner->burst > 0)
        bead.half *= hd_lerp(1, fabs(lift_at(piece, steps)) * 0.8, MIN(brush->manner->burst * 4, 1));

    if (is_worn(brush, piece))
        bead.half *= 1 - 0.42 * pow(MAX(lift_at(piece, steps), 0), 2);

    double half = MAX(bead.half - band.inset, bead.half / 2);
    double width = half * MAX(band.width + band.swell * lift_at(piece, steps), 0);
    double middle = half * band.shift * hd_point_dot(bead.left, to_light);
    *left = hd_point_along(bead.at, bead.left, middle + width);
    *right = hd_point_along(bead.at, bead.left, middle - width);
}

static HdPoint tangent(const HdPoint *points, guint n, guint i)
{
    if (i == 0 || i == n) {
        int way = i == 0 ? 1 : -1;
        const HdPoint *end = &points[i];
        HdPoint near = hd_point_minus(end[way], *end), far = hd_point_minus(end[way + way], *end);
        return (HdPoint){way * (2 * near.x - far.x / 2), way * (2 * near.y - far.y / 2)};
    }
    return hd_point_along((HdPoint){0, 0}, hd_point_minus(points[i + 1], points[i - 1]), 0.5);
}

static void trace_edge(HdFiller *filler, const HdPoint *points, guint n, gboolean curved)
{
    hd_filler_line_to(filler, points[0]);
    for (guint i = 1; i <= n; i++) {
        if (!curved) {
            hd_filler_line_to(filler, points[i]);
            continue;
        }
        HdPoint a = hd_point_along(points[i - 1], tangent(points, n, i - 1), 1.0 / 3);
        HdPoint b = hd_point_along(points[i], tangent(points, n, i), -1.0 / 3);
        hd_filler_curve_to(filler, a, b, points[i]);
    }
}

static void trace_band(const Brush *brush, const HdPiece *piece, Band band, double from, double to)
{
    to = is_whole(brush) ? to : MIN(to, brush->end);
    if (to <= from)
        return;
    /* Straight segments a few pixels long are as good as curves, and cheaper. */
    double pixels = (to - from) * brush->cord->step / brush->pixel;
    gboolean curved = pixels > 14 && brush->manner->detail != HD_DETAIL_DRAFT;
    guint n = (guint)CLAMP(ceil((to - from) * 2.6), curved ? 2 : 1, MOST_SEGMENTS);
    HdPoint left[MOST_SEGMENTS + 1] = {0}, right[MOST_SEGMENTS + 1] = {0};
    for (guint i = 0; i <= n; i++)
        find_edges(brush, piece, band, hd_lerp(from, to, (double)i / n), &left[i], &right[n - i]);
    trace_edge(brush->filler, left, n, curved);
    trace_edge(brush->filler, right, n, curved);
    hd_filler_close(brush->filler);
}

static void fill(const Brush *brush, HdColour colour)
{
    hd_filler_fill(brush->filler, colour, NULL);
}

/* Where the cord above darkens this piece. A PDF would need a soft mask for each gradient, which printers are
 * slow to draw, so it gets a few flat tints. */
static void paint_shadow(const Brush *brush, const HdPiece *piece, double rim)
{
    static const double depths[] = {0, 0.11, 0.37, 0.7, 0.9, 0.9, 0.9, 0.7, 0.37, 0.11, 0};
    const Band band = {.width = 1, .inset = rim / 2};
    const double reach = SHADOW_REACH;
    HdColour colour = hd_colour_fade(brush->dye.shadow, brush->manner->theme == HD_THEME_DARK ? 1 : 0.75);
    if (!brush->gradients) {
        for (guint i = 0; i < FLAT_TINTS; i++) {
            double away = reach * (1 - 0.16 * i);
            trace_band(brush, piece, band, piece->crossing - away, piece->crossing + away);
            fill(brush, hd_colour_fade(colour, 0.1 + 0.07 * i));
        }
        return;
    }
    trace_band(brush, piece, band, piece->crossing - reach, piece->crossing + reach);
    hd_filler_fill(brush->filler, colour,
                   &(HdRamp){hd_cord_at(brush->cord, piece->crossing - reach).at,
                             hd_cord_at(brush->cord, piece->crossing + reach).at, depths,
                             G_N_ELEMENTS(depths)});
}

typedef struct {
    Band band;
    HdColour colour;
} Coat;

/* The coats between a cord's shade and its gloss: the more pixels it has, the more it takes to look round. */
static guint add_blends(Coat *coats, const HdDye *dye, double pixels, double rim)
{
    guint n = (guint)CLAMP(pixels / 3 - 4, 2, MOST_BLENDS);
    for (guint i = 0; i < n; i++) {
        double up = (i + 0.7) / n;
        coats[i] = (Coat){{1 - 0.63 * up, 0.34 * up, 0.21 * up, rim},
                          up < 0.45 ? hd_colour_mix(dye->shade, dye->body, up / 0.45)
                                    : hd_colour_mix(dye->body, dye->light, (up - 0.45) / 0.52)};
    }
    return n;
}

static void paint_piece(const Brush *brush, const HdPiece *piece)
{
    const HdDye *dye = &brush->dye;
    HdDetail detail = brush->manner->detail;
    double half = brush->cord->half, pixels = half / brush->pixel;
    /* A pale rim as wide as a dark one would turn a black cord grey. */
    double rim = hd_dye_is_moonlit(dye) ? MAX(half * 0.09, MIN(brush->pixel * 0.9, half * 0.18))
                                        : MAX(half * 0.12, MIN(brush->pixel, half * 0.24));
    double lap = piece->over || piece->raised ? MIN(0.9 * brush->pixel / brush->cord->step, 0.035) : 0;
    double from = piece->from - lap, to = piece->to + lap;
    gboolean flat = brush->manner->theme == HD_THEME_LOW_INK || detail == HD_DETAIL_DRAFT || pixels < 1.6;
    gboolean rich = !flat && detail == HD_DETAIL_FULL && pixels > 3;

    Coat coats[MOST_BLENDS + 3] = {
        {{1, 0, 0, 0}, dye->rim},
        {{1, 0, 0, rim},
         flat   ? dye->light
         : rich ? dye->shade
                : dye->body},
    };
    guint n = 2 + (rich ? add_blends(&coats[2], dye, pixels, rim) : 0);
    if (!flat && piece->over)
        coats[n++] = (Coat){{0, 0.5, 0.22, rim}, dye->gloss};
    for (guint i = 0; i < n; i++) {
        trace_band(brush, piece, coats[i].band, from, to);
        fill(brush, coats[i].colour);
        from -= lap;
        to += lap;
    }

    gboolean intact =
        brush->manner->burst == 0 && (is_whole(brush) || (piece->from > 1 && to < brush->end - 1));
    if (brush->texture && intact && detail != HD_DETAIL_DRAFT && pixels > 1.2) {
        hd_texture_trace(brush->filler, brush->texture, brush->cord, from, to);
        fill(brush, hd_texture_is_carved(brush->texture) ? dye->groove : dye->mark);
    }
    if (rich && !piece->over && intact && pixels > 5)
        paint_shadow(brush, piece, rim);
}

static gboolean is_visible(const Brush *brush, const HdPiece *piece)
{
    HdPoint at = hd_cord_at(brush->cord, piece->crossing).at;
    return hd_point_distance(at, hd_box_nearest(brush->visible, at)) <
           (brush->manner->burst > 0 ? G_MAXDOUBLE : 4 * brush->cord->step);
}

/* Throws a piece outward, tumbling. */
static void scatter(const Brush *brush, const HdPiece *piece, guint seed)
{
    double burst = brush->manner->burst;
    HdPoint at = hd_cord_at(brush->cord, piece->crossing).at;
    HdPoint to = hd_point_along(at, at, burst * (0.42 * hd_noise(seed, 1) - 0.14));
    to = hd_point_along(to, hd_point_heading(2 * G_PI * hd_noise(seed, 2)), burst * 0.07);
    cairo_translate(brush->cr, to.x, to.y);
    cairo_rotate(brush->cr, burst * (hd_noise(seed, 3) - 0.5) * 2.4);
    cairo_translate(brush->cr, -at.x, -at.y);
}

static void paint_pieces(const Brush *brush, gboolean over)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(brush->cr, &matrix);
    for (guint i = 0; i < brush->cord->n_pieces; i++) {
        const HdPiece *piece = &brush->cord->pieces[i];
        if (piece->over != over || piece->raised != brush->raised || !is_visible(brush, piece))
            continue;
        if (brush->manner->burst > 0)
            scatter(brush, piece, i + (guint)(brush->cord->beads[0].at.y * 1e4 + 1e5));
        paint_piece(brush, piece);
        if (brush->manner->burst > 0)
            cairo_set_matrix(brush->cr, &matrix);
    }
}

/* One loose fibre, which leaves the cord at a slant and curls away. */
static void trace_fibre(const Brush *brush, const HdPiece *piece, guint seed)
{
    double way = seed % 2 ? 1 : -1, side = hd_noise(seed, 1) < 0.5 ? 1 : -1;
    HdBead bead = hd_cord_at(brush->cord, piece->crossing - way * (0.2 + 0.25 * hd_noise(seed, 5)));
    double length = brush->cord->step * (0.7 + 0.8 * hd_noise(seed, 2));
    double thick = MAX(bead.half * 0.12, brush->pixel * 0.7),
           spread = side * length * (0.3 + 0.7 * hd_noise(seed, 3));
    HdPoint ahead = hd_point_along((HdPoint){0, 0}, hd_point_left(bead.left), -way * length);
    HdPoint root = hd_point_along(bead.at, bead.left, side * bead.half * 0.6);
    HdPoint near = hd_point_along(root, ahead, 0.55);
    HdPoint far =
        hd_point_along(hd_point_along(root, ahead, 0.4 + 0.5 * hd_noise(seed, 4)), bead.left, spread * 0.7);
    HdPoint tip =
        hd_point_along(hd_point_along(root, ahead, 1.1 - 0.8 * hd_noise(seed, 4)), bead.left, spread);
    hd_filler_line_to(brush->filler, root);
    hd_filler_curve_to(brush->filler, near, far, tip);
    far = hd_point_along(hd_point_along(far, ahead, -thick / length), bead.left, side * thick / 2);
    near = hd_point_along(near, bead.left, side * thick * 1.6);
    root = hd_point_along(root, bead.left, side * thick);
    hd_filler_curve_to(brush->filler, far, near, root);
    hd_filler_close(brush->filler);
}

static void paint_fraying(const Brush *brush)
{
    gboolean fine = brush->manner->detail == HD_DETAIL_FULL && brush->cord->half > 3 * brush->pixel;
    guint stride = brush->manner->detail >= HD_DETAIL_DRAFT ? 3 : 1;
    for (guint i = 0; i < brush->cord->n_pieces; i += stride) {
        const HdPiece *piece = &brush->cord->pieces[i];
        if (piece->raised != brush->raised || !is_worn(brush, piece) || piece->to > brush->end ||
            !is_visible(brush, piece))
            continue;
        for (guint j = 0; j < (fine ? FIBRES_A_TUFT : 2); j++)
            trace_fibre(brush, piece, i * FIBRES_A_TUFT + j);
        fill(brush, brush->manner->theme == HD_THEME_DARK
                        ? hd_colour_mix(brush->dye.accent, brush->dye.gloss, 0.6)
                        : brush->dye.shadow);
    }
}

/* A dark setting, without which a knot would be lost among the cords that it is tied on. */
static void paint_setting(const Brush *brush, const HdCord *knot)
{
    guint n = knot->n_steps * HD_BEADS_A_STEP;
    HdDisc disc = {0};
    for (guint i = 0; i < n; i++)
        disc.centre = hd_point_along(disc.centre, knot->beads[i].at, 1.0 / n);
    for (guint i = 0; i < n; i++)
        disc.radius = MAX(disc.radius, hd_point_distance(disc.centre, knot->beads[i].at) + 1.7 * knot->half);
    HdColour rim = hd_dye_new(HD_KNOT_COLOUR, brush->manner->theme).rim;
    cairo_arc(brush->cr, disc.centre.x, disc.centre.y, disc.radius, 0, 2 * G_PI);
    cairo_set_antialias(brush->cr, CAIRO_ANTIALIAS_GOOD);
    hd_colour_use(brush->cr, brush->manner->theme == HD_THEME_LOW_INK
                                 ? hd_theme_tone(HD_THEME_LOW_INK, HD_TONE_PLAIN)
                                 : rim);
    cairo_fill(brush->cr);
}

static void paint_ribbon(Brush *brush, const GArray *cords, const HdLook *look)
{
    const HdCord *first = &g_array_index(cords, HdCord, 0);
    if (first->thread == HD_NO_THREAD && brush->manner->burst == 0 &&
        hd_manner_woven(brush->manner, HD_NO_THREAD) > 0.5)
        paint_setting(brush, first);

    enum { UNDER, OVER, FIBRES };
    gboolean stroked = brush->manner->detail == HD_DETAIL_STROKES;
    if (stroked)
        hd_strokes_paint(brush->cr, cords, look, brush->manner, brush->raised);
    for (int pass = stroked ? FIBRES : UNDER; pass <= FIBRES; pass++) {
        for (guint i = 0; i < cords->len && !g_cancellable_is_cancelled(brush->manner->cancellable); i++) {
            const HdCord *cord = brush->cord = &g_array_index(cords, HdCord, i);
            const HdThreadLook *thread = cord->thread == HD_NO_THREAD ? NULL : &look->threads[cord->thread];
            brush->dye = hd_manner_dye(brush->manner, look, cord->thread);
            /* A thin black cord has too little rim to show by, so the moonlight spreads over it. */
            if (!brush->backlit && hd_dye_is_moonlit(&brush->dye) && cord->half < 3 * brush->pixel)
                brush->dye = hd_dye_moonwash(brush->dye);
            brush->texture = thread ? hd_texture_find(thread->texture) : NULL;
            brush->frayed = thread && thread->frayed;
            brush->end = hd_manner_woven(brush->manner, cord->thread) * cord->n_steps;
            if (pass != FIBRES)
                paint_pieces(brush, pass == OVER);
            else if (brush->frayed && brush->manner->burst == 0)
                paint_fraying(brush);
        }
    }
}

static void paint_crossings(Brush *brush, const HdPlait *plait, const HdLook *look)
{
    for (guint i = 0; i < plait->crossings->len; i++) {
        const HdCrossing *crossing = &g_array_index(plait->crossings, HdCrossing, i);
        const HdPath *path = &g_array_index(plait->paths, HdPath, crossing->over.path);
        HdPoint from = hd_path_at(path, crossing->over.from).centre,
                to = hd_path_at(path, crossing->over.to).centre;
        double reach = MAX(hd_point_distance(from, crossing->at), hd_point_distance(to, crossing->at)) +
                       4 * hd_path_at(path, crossing->over.at).radius;
        if (!crossing->cords || g_cancellable_is_cancelled(brush->manner->cancellable) ||
            (brush->manner->burst == 0 &&
             hd_point_distance(crossing->at, hd_box_nearest(brush->visible, crossing->at)) > reach))
            continue;
        brush->raised = i + 1;
        hd_beds_paint_crossing(brush->cr, plait, crossing, brush->manner);
        paint_ribbon(brush, crossing->cords, look);
    }
    brush->raised = 0;
    for (guint i = 0; i < plait->bosses->len; i++)
        hd_beds_paint_disc(brush->cr, g_array_index(plait->bosses, HdDisc, i), brush->manner);
}

void hd_cords_paint(cairo_t *cr, const HdPlait *plait, const HdLook *look, const HdManner *manner)
{
    g_autoptr(HdFiller) filler = hd_filler_new(cr);
    Brush brush = {.cr = cr,
                   .filler = filler,
                   .manner = manner,
                   .pixel = hd_pixel_size(cr),
                   .backlit = plait->paths->len == 0};
    cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));
    brush.gradients = type == CAIRO_SURFACE_TYPE_IMAGE || type == CAIRO_SURFACE_TYPE_SVG;
    HdPoint low, high;
    cairo_clip_extents(cr, &low.x, &low.y, &high.x, &high.y);
    brush.visible = (HdBox){low.x, low.y, high.x - low.x, high.y - low.y};

    cairo_save(cr);
    cairo_new_path(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_WINDING);
    cairo_set_tolerance(cr, 0.2);
    hd_beds_paint(cr, plait, manner);
    for (guint i = 0; i < plait->ribbons->len; i++) {
        paint_ribbon(&brush, plait->ribbons->pdata[i], look);
        if (i + 1 == plait->n_laced)
            paint_crossings(&brush, plait, look);
    }
    cairo_restore(cr);
}
