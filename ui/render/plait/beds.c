#include "beds.h"

/* As a share of the band's width. It keeps within the scallops of the band's edge. */
#define BED 0.8

static HdColour bed_colour(HdTheme theme)
{
    return theme == HD_THEME_LOW_INK ? hd_theme_ground(theme)
                                     : hd_colour_from_rgb(theme == HD_THEME_DARK ? 0x08070f : 0x241c2e);
}

/* A stretch of a band, `width` times as wide as it is. */
static void trace_band(cairo_t *cr, const HdPath *path, double from, double to, double width)
{
    from = path->closed ? from : MAX(from, 0);
    to = path->closed ? to : MIN(to, 1);
    double step = 1.0 / path->discs->len;
    guint n = (guint)MAX((to - from) / step / 2, 2);
    cairo_new_sub_path(cr);
    for (guint i = 0; to > from && i <= 2 * n + 1; i++) {
        double share = hd_lerp(from, to, (double)(i <= n ? i : 2 * n + 1 - i) / n);
        HdDisc disc = hd_path_at(path, share);
        HdPoint ahead =
            hd_point_minus(hd_path_at(path, share + step).centre, hd_path_at(path, share - step).centre);
        HdPoint at = hd_point_along(disc.centre, hd_point_left(hd_point_unit(ahead)),
                                    disc.radius * (i <= n ? width : -width));
        cairo_line_to(cr, at.x, at.y);
    }
    cairo_close_path(cr);
}

/* Its discs are evenly spaced, so one step tells, unless it is the one in which a band turns back. */
static double length_of(const HdPath *path)
{
    const HdDisc *middle = &g_array_index(path->discs, HdDisc, path->discs->len / 2);
    double step = MAX(hd_point_distance(middle[-1].centre, middle[0].centre),
                      hd_point_distance(middle[0].centre, middle[1].centre));
    return MAX(step, 1e-9) * path->discs->len;
}

/* Loose cords, on their way in or flying apart, have no bed. */
static double solidity(const HdManner *manner)
{
    return manner->burst > 0 || manner->hidden ? 0 : pow(1 - (manner->unwoven ? manner->missing : 0), 4);
}

static void fill(cairo_t *cr, HdColour colour, double alpha)
{
    hd_colour_use(cr, hd_colour_fade(colour, alpha));
    cairo_fill(cr);
}

void hd_beds_paint(cairo_t *cr, const HdPlait *plait, const HdManner *manner)
{
    cairo_set_antialias(cr, manner->detail == HD_DETAIL_DRAFT ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_FAST);
    for (guint i = 0; solidity(manner) > 0 && i < plait->paths->len; i++) {
        const HdPath *path = &g_array_index(plait->paths, HdPath, i);
        if (!path->laced || manner->theme == HD_THEME_LOW_INK)
            continue;
        double inset = path->closed ? 0 : 0.7 * hd_path_widest(path) / hd_path_length(path);
        trace_band(cr, path, inset, 1 - inset, BED);
        fill(cr, bed_colour(manner->theme), solidity(manner));
    }
}

void hd_beds_paint_crossing(cairo_t *cr, const HdPlait *plait, const HdCrossing *crossing,
                            const HdManner *manner)
{
    const HdPath *over = &g_array_index(plait->paths, HdPath, crossing->over.path);
    const HdPath *under = &g_array_index(plait->paths, HdPath, crossing->under.path);
    if (solidity(manner) == 0)
        return;
    /* The cords before and after reach into the stretch, and must not be covered. */
    double inset = MIN(1.1 * hd_path_at(over, crossing->over.at).radius / length_of(over), 1);
    double from = MIN(crossing->over.from + inset, crossing->over.at - inset / 2);
    double to = MAX(crossing->over.to - inset, crossing->over.at + inset / 2);
    HdColour colour = bed_colour(manner->theme);
    /* A shadow of a pixel or two need not be shaded. */
    gboolean is_slight = hd_path_at(over, crossing->over.at).radius < 2 * hd_pixel_size(cr) &&
                         cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE;
    if (manner->detail == HD_DETAIL_DRAFT || is_slight) {
        cairo_set_antialias(cr, is_slight ? CAIRO_ANTIALIAS_FAST : CAIRO_ANTIALIAS_NONE);
        trace_band(cr, over, from, to, 1.3);
        fill(cr, colour, 0.8 * solidity(manner));
        return;
    }
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    trace_band(cr, under, crossing->under.from, crossing->under.to,
               manner->theme == HD_THEME_LOW_INK ? 1.1 : 0.98);
    cairo_clip(cr);
    guint n = manner->theme == HD_THEME_LOW_INK ? 0 : manner->detail == HD_DETAIL_FULL ? 6 : 2;
    for (guint i = 0; i < n; i++) {
        trace_band(cr, over, from, to, 1.1 + 0.9 * (i + 0.5) / n);
        fill(cr, colour, solidity(manner) * (1 - pow(0.22, 1.0 / n)));
    }
    trace_band(cr, over, from, to, n == 0 ? 1.5 : 1.12);
    fill(cr, colour, solidity(manner));
    cairo_restore(cr);
}

void hd_beds_paint_disc(cairo_t *cr, HdDisc disc, const HdManner *manner)
{
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_GOOD);
    cairo_arc(cr, disc.centre.x, disc.centre.y, 0.92 * disc.radius, 0, 2 * G_PI);
    fill(cr, bed_colour(manner->theme), solidity(manner));
}
