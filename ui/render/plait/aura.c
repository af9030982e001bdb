#include "aura.h"

/* The glow is worked out on a small grid and stretched, as it has no detail. */
#define REACH 1.4
enum { GRID = 66, MOTES = 46, JAGS = 12, MOST_ARCS = 12 };

typedef struct {
    float r, g, b, a;
} Light;

static void shed(Light *grid, const HdCord *cord, HdColour colour, double woven, double brightness)
{
    double scale = GRID / (2 * REACH);
    float amount = (float)(brightness * cord->step * cord->half * scale * scale);
    for (guint i = 0; i < 2 * cord->n_steps * woven; i++) {
        HdPoint at = cord->beads[i * HD_BEADS_A_STEP / 2].at;
        int x = (int)((at.x + REACH) * scale), y = (int)((at.y + REACH) * scale);
        Light *cell = &grid[CLAMP(y, 0, GRID - 1) * GRID + CLAMP(x, 0, GRID - 1)];
        *cell = (Light){cell->r + amount * (float)colour.r, cell->g + amount * (float)colour.g,
                        cell->b + amount * (float)colour.b, cell->a + amount};
    }
}

/* Blurs along the rows and writes them as columns, so that twice over blurs both ways. */
static void blur_across(const Light *from, Light *to)
{
    static const float weights[] = {.008F, .018F, .04F,  .075F, .118F, .155F, .172F,
                                    .155F, .118F, .075F, .04F,  .018F, .008F};
    const int reach = G_N_ELEMENTS(weights) / 2;
    for (int y = 0; y < GRID; y++) {
        for (int x = 0; x < GRID; x++) {
            Light sum = {0};
            for (int i = MAX(x - reach, 0); i <= MIN(x + reach, GRID - 1); i++) {
                Light cell = from[y * GRID + i];
                float weight = weights[i - x + reach];
                sum = (Light){sum.r + cell.r * weight, sum.g + cell.g * weight, sum.b + cell.b * weight,
                              sum.a + cell.a * weight};
            }
            to[x * GRID + y] = sum;
        }
    }
}

/* A pool of blue night, which the plait floats in. */
static void add_night(Light *grid)
{
    for (int i = 0; i < GRID * GRID; i++) {
        int column = i % GRID, row = i / GRID;
        float x = (2.0F * (float)column + 1) / GRID - 1, y = (2.0F * (float)row + 1) / GRID - 1;
        float near = MAX(1 - x * x - y * y, 0), amount = 0.3F * near * near;
        grid[i] = (Light){grid[i].r + 0.24F * amount, grid[i].g + 0.26F * amount, grid[i].b + 0.8F * amount,
                          grid[i].a + amount};
    }
}

static cairo_surface_t *develop(const Light *grid, double strength)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, GRID, GRID);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(image);
    for (guint i = 0; pixels && i < GRID * GRID; i++) {
        Light cell = grid[i];
        double gain = 255 * strength / (1 + (strength + 1) * cell.a);
        pixels[i] = (guint32)(cell.a * gain) << 24 | (guint32)(cell.r * gain) << 16 |
                    (guint32)(cell.g * gain) << 8 | (guint32)(cell.b * gain);
    }
    cairo_surface_mark_dirty(image);
    return image;
}

/* The image as overlapping soft discs, for a drawing that is to hold no bitmap. */
static void paint_as_discs(cairo_t *cr, cairo_surface_t *image)
{
    const int spacing = 3;
    const double radius = 1.75 * spacing, overlap = G_PI * radius * radius / 3 / (spacing * spacing);
    const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(image);
    for (int y = 1; pixels && y < GRID; y += spacing) {
        for (int x = 1; x < GRID; x += spacing) {
            guint32 pixel = pixels[y * GRID + x];
            double alpha = pixel >> 24;
            if (alpha < 4)
                continue;
            cairo_pattern_t *disc =
                cairo_pattern_create_radial(x + 0.5, y + 0.5, 0, x + 0.5, y + 0.5, radius);
            for (int edge = 0; edge <= 1; edge++)
                cairo_pattern_add_color_stop_rgba(disc, edge, (pixel >> 16 & 255) / alpha,
                                                  (pixel >> 8 & 255) / alpha, (pixel & 255) / alpha,
                                                  edge ? 0 : alpha / 255 / overlap);
            cairo_set_source(cr, disc);
            cairo_rectangle(cr, x + 0.5 - radius, y + 0.5 - radius, 2 * radius, 2 * radius);
            cairo_fill(cr);
            cairo_pattern_destroy(disc);
        }
    }
}

void hd_aura_paint_glow(cairo_t *cr, const HdPlait *plait, const HdLook *look, const HdManner *manner,
                        double strength)
{
    g_autofree Light *grid = g_new0(Light, (gsize)GRID * GRID);
    g_autofree Light *turned = g_new0(Light, (gsize)GRID * GRID);
    for (guint i = 0; i < plait->ribbons->len; i++) {
        const GArray *cords = plait->ribbons->pdata[i];
        for (guint j = 0; j < cords->len; j++) {
            const HdCord *cord = &g_array_index(cords, HdCord, j);
            HdDye dye = hd_manner_dye(manner, look, cord->thread);
            HdColour colour = dye.accent;
            if (look->strained)
                colour = hd_colour_mix(colour, hd_theme_tone(manner->theme, HD_TONE_BAD), 0.85);
            /* A bright glow would drown the pale rim that a black cord shows by. */
            shed(grid, cord, hd_dye_glow(colour), hd_manner_woven(manner, cord->thread),
                 hd_dye_is_moonlit(&dye) ? 0.45 : 1);
        }
    }
    blur_across(grid, turned);
    blur_across(turned, grid);
    if (manner->theme == HD_THEME_DARK)
        add_night(grid);

    cairo_surface_t *image = develop(grid, strength * (manner->theme == HD_THEME_DARK ? 0.7 : 0.3));
    cairo_save(cr);
    cairo_translate(cr, -REACH, -REACH);
    cairo_scale(cr, 2 * REACH / GRID, 2 * REACH / GRID);
    if (cairo_surface_get_type(cairo_get_target(cr)) == CAIRO_SURFACE_TYPE_SVG) {
        paint_as_discs(cr, image);
    } else {
        cairo_set_source_surface(cr, image, 0, 0);
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
        cairo_paint(cr);
    }
    cairo_restore(cr);
    cairo_surface_destroy(image);
}

void hd_aura_paint_ghost(cairo_t *cr, const HdPlait *plait, HdTheme theme)
{
    double width = MAX(0.012, 1.3 * hd_pixel_size(cr));
    cairo_save(cr);
    for (guint i = 0; i < plait->paths->len; i++) {
        const HdPath *path = &g_array_index(plait->paths, HdPath, i);
        if (!path->core)
            hd_path_trace(cr, path);
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 0.13);
    hd_colour_use(cr, hd_colour_fade(hd_theme_ink(theme), 0.05));
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, width);
    cairo_set_dash(cr, (double[]){0, width * 3}, 2, 0);
    hd_colour_use(cr, hd_colour_fade(hd_theme_ink(theme), 0.5));
    cairo_stroke(cr);
    cairo_restore(cr);
}

void hd_aura_paint_veil(cairo_t *cr, const HdPlait *plait, HdColour colour)
{
    for (guint i = 0; i < plait->paths->len; i++) {
        const HdPath *path = &g_array_index(plait->paths, HdPath, i);
        if (path->core || !path->closed)
            continue;
        hd_path_trace(cr, path);
        hd_colour_use(cr, hd_colour_fade(colour, 0.11));
        cairo_fill(cr);
    }
}

void hd_aura_trace_star(cairo_t *cr, HdPoint at, double radius)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < 8; i++) {
        HdPoint corner = hd_point_along(at, hd_point_heading(i * G_PI / 4), i % 2 ? radius / 4 : radius);
        cairo_line_to(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
}

void hd_aura_paint_motes(cairo_t *cr, const HdPlait *plait, const HdLook *look, const HdManner *manner)
{
    for (guint i = 0; plait->ribbons->len > 0 && i < MOTES; i++) {
        const GArray *cords = plait->ribbons->pdata[i % plait->ribbons->len];
        const HdCord *cord = &g_array_index(cords, HdCord, (guint)(hd_noise(i, 1) * cords->len));
        HdPoint at = hd_cord_at(cord, cord->n_steps * (i + hd_noise(i, 2)) / MOTES).at;
        double out = MIN(hd_point_length(at) + 0.1 + 0.2 * hd_noise(i, 3), 1.02 + 0.05 * hd_noise(i, 6));
        double size = pow(hd_noise(i, 4), 3);
        HdDye dye = hd_manner_dye(manner, look, cord->thread);
        at = hd_point_along((HdPoint){0, 0}, hd_point_unit(at), out);
        /* A name may stand above the plait, and the picture may end beside it. */
        if (hd_point_distance(at, hd_box_nearest(plait->bounds, at)) > 0)
            continue;
        hd_aura_trace_star(cr, at, 0.007 + 0.022 * size);
        hd_colour_use(cr, hd_colour_fade(hd_colour_mix(dye.accent, dye.gloss, 0.7),
                                         (0.45 + 0.5 * size) * hd_manner_woven(manner, cord->thread)));
        cairo_fill(cr);
    }
}

/* A spark that leaps from the ribbon's edge at `along` and falls back on it. */
static void trace_arc(cairo_t *cr, const HdSpine *spine, double along, double span, double side, guint seed)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i <= JAGS; i++) {
        double share = (double)i / JAGS,
               place = along + span * (share + (hd_noise(seed, i + JAGS) - 0.5) / JAGS);
        HdPoint edge = hd_spine_map(spine, place, side), middle = hd_spine_map(spine, place, 0.5);
        double height = sin(share * G_PI) * (0.065 + (i % 2 ? 0.04 : -0.04) * hd_noise(seed, i)) - 0.035;
        HdPoint at = hd_point_along(edge, hd_point_unit(hd_point_minus(edge, middle)), height);
        cairo_line_to(cr, at.x, at.y);
    }
}

void hd_aura_paint_strain(cairo_t *cr, const HdPlait *plait, HdTheme theme)
{
    HdColour hot = hd_theme_tone(theme, HD_TONE_BAD);
    const struct {
        double width;
        HdColour colour;
    } strokes[] = {{0.022, hd_colour_fade(hd_dye_glow(hot), 0.4)},
                   {0.007, theme == HD_THEME_DARK ? hd_colour_from_rgb(0xfff0d8) : hot}};
    guint painted = 0;
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_miter_limit(cr, 3);
    for (guint i = 0; i < plait->paths->len && painted < MOST_ARCS; i++) {
        const HdPath *path = &g_array_index(plait->paths, HdPath, i);
        guint n = path->core ? 0 : MIN((guint)(hd_path_length(path) / 0.62), MOST_ARCS);
        g_autoptr(HdSpine) spine = n > 0 ? hd_spine_new(path) : NULL;
        for (guint j = 0; j < n; j++, painted++) {
            trace_arc(cr, spine, (j + 0.1 + 0.25 * hd_noise(j, i)) / n, 0.6 / n, path->closed ? 0 : j % 2,
                      painted);
            for (guint k = 0; k < G_N_ELEMENTS(strokes); k++) {
                cairo_set_line_width(cr, MAX(strokes[k].width, 0.7 * hd_pixel_size(cr)));
                hd_colour_use(cr, strokes[k].colour);
                cairo_stroke_preserve(cr);
            }
            cairo_new_path(cr);
        }
    }
    cairo_restore(cr);
}
