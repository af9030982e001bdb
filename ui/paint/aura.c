#include "aura.h"

/* The glow is worked out on a small grid and stretched, as it has no detail. */
#define REACH 1.32
enum { GRID = 66, CRACKS = 22 };

typedef struct {
    float r, g, b, a;
} Light;

static void shed(Light *grid, const HdCord *cord, HdColour colour, double woven)
{
    double scale = GRID / (2 * REACH);
    float amount = (float)(cord->step * cord->half * scale * scale);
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

void hd_aura_paint_glow(cairo_t *cr, const HdPlait *plait, const HdLook *look, const HdManner *manner,
                        double strength)
{
    g_autofree Light *grid = g_new0(Light, (gsize)GRID * GRID);
    g_autofree Light *turned = g_new0(Light, (gsize)GRID * GRID);
    for (guint i = 0; i < plait->ribbons->len; i++) {
        const GArray *cords = plait->ribbons->pdata[i];
        for (guint j = 0; j < cords->len; j++) {
            const HdCord *cord = &g_array_index(cords, HdCord, j);
            HdColour colour = hd_manner_dye(manner, look, cord->thread).accent;
            if (look->strained)
                colour = hd_colour_mix(colour, hd_theme_tone(manner->theme, HD_TONE_BAD), 0.7);
            shed(grid, cord, colour, hd_manner_woven(manner, cord->thread));
        }
    }
    blur_across(grid, turned);
    blur_across(turned, grid);

    cairo_surface_t *image = develop(grid, strength * (manner->theme == HD_THEME_DARK ? 0.62 : 0.3));
    cairo_save(cr);
    cairo_translate(cr, -REACH, -REACH);
    cairo_scale(cr, 2 * REACH / GRID, 2 * REACH / GRID);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
    cairo_paint(cr);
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

/* A jagged sliver that narrows from `root` to a point. */
static void trace_crack(cairo_t *cr, HdPoint root, HdPoint way, double length, guint seed)
{
    enum { JAGS = 5 };
    HdPoint across = hd_point_left(way);
    cairo_new_sub_path(cr);
    for (int i = -JAGS; i <= JAGS; i++) {
        guint jag = JAGS - ABS(i);
        double share = (double)jag / JAGS;
        double aside = (jag % 2 ? 1 : -1) * length * (0.03 + 0.1 * hd_noise(seed, jag));
        double thick = (i < 0 ? -1 : 1) * length * 0.05 * sin(share * G_PI);
        HdPoint at = hd_point_along(hd_point_along(root, way, length * share), across, aside + thick);
        cairo_line_to(cr, at.x, at.y);
    }
    cairo_close_path(cr);
}

void hd_aura_paint_strain(cairo_t *cr, const HdPlait *plait, HdTheme theme)
{
    g_autoptr(HdSpine) spine = hd_spine_new(&g_array_index(plait->paths, HdPath, 0));
    for (guint i = 0; i < CRACKS; i++) {
        double along = (i + 0.7 * hd_noise(i, 9)) / CRACKS;
        HdPoint edge = hd_spine_map(spine, along, 0), middle = hd_spine_map(spine, along, 0.5);
        HdPoint way = hd_point_unit(hd_point_minus(edge, middle));
        double length = 0.13 + 0.13 * hd_noise(i, 8);
        trace_crack(cr, hd_point_along(edge, way, 0.065 - length), way, length, i);
    }
    cairo_save(cr);
    cairo_set_line_width(cr, 0.012);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    hd_colour_use(cr, hd_theme_tone(theme, HD_TONE_BAD));
    cairo_stroke_preserve(cr);
    hd_colour_use(cr, hd_colour_from_rgb(theme == HD_THEME_LOW_INK ? 0xffffff : 0xfff3c9));
    cairo_fill(cr);
    cairo_restore(cr);
}
