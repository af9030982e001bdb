/* Every cord is stroked whole, and then again wherever it goes over. */
#include "strokes.h"

#include "texture.h"

/* In the surface's units. Corners on a grid are written in fewer digits. */
#define GRID 0.125
#define MOST_STRAY 0.13

enum { MOST_BEADS_A_LINE = 12 };

static void add_corner(cairo_t *cr, HdPoint at)
{
    cairo_user_to_device(cr, &at.x, &at.y);
    at = (HdPoint){round(at.x / GRID) * GRID, round(at.y / GRID) * GRID};
    cairo_device_to_user(cr, &at.x, &at.y);
    cairo_line_to(cr, at.x, at.y);
}

static gboolean is_straight(const HdPoint *points, guint last, double slack)
{
    HdPoint chord = hd_point_minus(points[last], points[0]);
    for (guint i = 1; i < last; i++)
        if (fabs(hd_point_dot(hd_point_left(chord), hd_point_minus(points[i], points[0]))) >
            slack * hd_point_length(chord))
            return FALSE;
    return TRUE;
}

/* The middle of a stretch of the cord, in as few lines as pass for its curve. */
static void trace_stretch(cairo_t *cr, const HdCord *cord, double from, double to, double pixel)
{
    guint n = MAX(2, (guint)round((to - from) * HD_BEADS_A_STEP)), last = 0;
    HdPoint line[MOST_BEADS_A_LINE + 1] = {hd_cord_at(cord, from).at};
    cairo_new_sub_path(cr);
    add_corner(cr, line[0]);
    for (guint i = 1; i <= n; i++) {
        line[++last] = hd_cord_at(cord, hd_lerp(from, to, (double)i / n)).at;
        if (last < MOST_BEADS_A_LINE && is_straight(line, last, MOST_STRAY * pixel))
            continue;
        add_corner(cr, line[last - 1]);
        line[0] = line[last - 1];
        line[1] = line[last];
        last = 1;
    }
    add_corner(cr, line[last]);
}

/* Which of a cord's pieces to paint. */
typedef struct {
    gboolean over;
    guint raised;
} Pass;

/* `trim` is taken off each end of each piece. */
static void trace_cord(cairo_t *cr, const HdCord *cord, Pass pass, double trim, double pixel)
{
    if (!pass.over && !pass.raised) {
        trace_stretch(cr, cord, 0, cord->n_steps, pixel);
        cairo_close_path(cr);
        return;
    }
    for (guint i = 0; i < cord->n_pieces; i++)
        if (cord->pieces[i].over == pass.over && cord->pieces[i].raised == pass.raised)
            trace_stretch(cr, cord, cord->pieces[i].from + trim, cord->pieces[i].to - trim, pixel);
}

static void stroke(cairo_t *cr, HdColour colour, double half)
{
    hd_colour_use(cr, colour);
    cairo_set_line_width(cr, 2 * half);
    cairo_stroke_preserve(cr);
}

static void paint_cord(cairo_t *cr, const HdCord *cord, HdDye dye, gboolean flat, Pass pass, double pixel)
{
    double rim = MAX(cord->half * 0.11, MIN(pixel * 0.8, cord->half * 0.22));
    /* The body reaches past the rim, to hide the seam at its ends. */
    trace_cord(cr, cord, pass, MIN(0.25 * pixel / cord->step, 0.06), pixel);
    stroke(cr, dye.rim, cord->half);
    if (pass.over || pass.raised) {
        cairo_new_path(cr);
        trace_cord(cr, cord, pass, pass.raised ? -0.06 : 0, pixel);
    }
    stroke(cr, flat ? dye.light : dye.body, cord->half - rim);
    cairo_new_path(cr);
}

/* Marks take as many bytes as the cords, so a thin cord has them on every second rise. */
static void paint_texture(cairo_t *cr, const HdCord *cord, const HdTexture *texture, HdColour colour,
                          gboolean thin, guint raised)
{
    g_autoptr(HdFiller) filler = hd_filler_new(cr);
    for (guint i = 0; i < cord->n_pieces; i++)
        if (cord->pieces[i].over && cord->pieces[i].raised == raised && !(thin && i / 2 % 2))
            hd_texture_trace(filler, texture, cord, cord->pieces[i].from, cord->pieces[i].to);
    hd_filler_fill(filler, colour, NULL);
}

void hd_strokes_paint(cairo_t *cr, const GArray *cords, const HdLook *look, const HdManner *manner,
                      guint raised)
{
    double pixel = hd_pixel_size(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_MITER);
    cairo_set_miter_limit(cr, 2);
    for (int over = FALSE; over <= TRUE; over++) {
        for (guint i = 0; i < cords->len; i++) {
            const HdCord *cord = &g_array_index(cords, HdCord, i);
            HdDye dye = hd_manner_dye(manner, look, cord->thread);
            const HdTexture *texture =
                cord->thread == HD_NO_THREAD ? NULL : hd_texture_find(look->threads[cord->thread].texture);
            paint_cord(cr, cord, dye, manner->theme == HD_THEME_LOW_INK || cord->half < 1.6 * pixel,
                       (Pass){over, raised}, pixel);
            if (over && texture && cord->half > 1.6 * pixel)
                paint_texture(cr, cord, texture, dye.mark, cord->half < 3 * pixel, raised);
        }
    }
}
