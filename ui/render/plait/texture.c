#include "texture.h"

enum { MOST_CORNERS = 16 };

/* A polygon, in half-widths of the cord: x along it from the middle of a tile, and y across it. */
typedef struct {
    guint n;
    HdPoint at[MOST_CORNERS];
} Mark;

struct HdTexture {
    const char *id;
    double period;
    Mark mark;
    gboolean carved;
};

/* clang-format off */
static const HdTexture textures[] = {
    {"dashes", 3, {14, {{-1.05, 0}, {-.9, -.14}, {-.5, -.18}, {0, -.19}, {.5, -.18}, {.9, -.14}, {1.03, -.06},
                        {1.05, 0}, {.9, .14}, {.5, .18}, {0, .19}, {-.5, .18}, {-.9, .14}, {-1.03, .06}}}},
    {"dots", 1.3, {12, {{.28, 0}, {.24, .14}, {.14, .24}, {0, .28}, {-.14, .24}, {-.24, .14}, {-.28, 0},
                        {-.24, -.14}, {-.14, -.24}, {0, -.28}, {.14, -.24}, {.24, -.14}}}},
    {"bars", 1.1, {6, {{-.07, -.86}, {.07, -.86}, {.12, 0}, {.07, .86}, {-.07, .86}, {-.12, 0}}}, TRUE},
    {"waves", 2.8, {16, {{-1.4, .12}, {-1, .34}, {-.7, .39}, {-.35, .32}, {.4, -.11}, {.7, -.18}, {1, -.11},
                         {1.4, .12}, {1.4, -.12}, {1, -.34}, {.7, -.39}, {.35, -.32}, {-.4, .11}, {-.7, .18},
                         {-1, .11}, {-1.4, -.12}}}},
    {"chevrons", 1.5, {6, {{.6, 0}, {-.25, .72}, {-.55, .66}, {.1, 0}, {-.55, -.66}, {-.25, -.72}}}},
    {"twist", 1.25, {6, {{-.85, -.8}, {-.2, -.45}, {.4, .15}, {.85, .8}, {.2, .45}, {-.4, -.15}}}, TRUE},
    {"stripe", 2, {10, {{-1, -.17}, {-.5, -.17}, {0, -.17}, {.5, -.17}, {1, -.17}, {1, .17}, {.5, .17}, {0, .17},
                        {-.5, .17}, {-1, .17}}}},
    {"diamonds", 2.1, {4, {{-.9, 0}, {0, -.58}, {.9, 0}, {0, .58}}}},
    {"sparks", 2.9, {8, {{-.95, 0}, {-.17, -.15}, {0, -.72}, {.17, -.15}, {.95, 0}, {.17, .15}, {0, .72},
                         {-.17, .15}}}},
    {"scales", 1.2, {12, {{-.4, -.78}, {.05, -.68}, {.36, -.38}, {.47, 0}, {.36, .38}, {.05, .68}, {-.4, .78},
                          {-.08, .55}, {.1, .28}, {.15, 0}, {.1, -.28}, {-.08, -.55}}}, TRUE},
    {"crosses", 2.1, {12, {{0, -.2}, {.42, -.62}, {.62, -.42}, {.2, 0}, {.62, .42}, {.42, .62}, {0, .2},
                           {-.42, .62}, {-.62, .42}, {-.2, 0}, {-.62, -.42}, {-.42, -.62}}}},
};
/* clang-format on */

GStrv hd_texture_ids(void)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    g_strv_builder_add(ids, "plain");
    for (guint i = 0; i < G_N_ELEMENTS(textures); i++)
        g_strv_builder_add(ids, textures[i].id);
    return g_strv_builder_end(ids);
}

const HdTexture *hd_texture_find(const char *id)
{
    for (guint i = 0; i < G_N_ELEMENTS(textures); i++)
        if (g_strcmp0(textures[i].id, id) == 0)
            return &textures[i];
    return NULL;
}

gboolean hd_texture_is_carved(const HdTexture *texture)
{
    return texture->carved;
}

/* Keeps the part of a polygon that lies on one `side` of x = `edge`. `kept` needs room for twice the corners.
 */
static guint cut(const HdPoint *corners, guint n, double edge, double side, HdPoint *kept)
{
    guint count = 0;
    for (guint i = 0; i < n; i++) {
        HdPoint a = corners[i], b = corners[i + 1 < n ? i + 1 : 0];
        gboolean inside = (a.x - edge) * side >= 0;
        if (inside)
            kept[count++] = a;
        if (inside != ((b.x - edge) * side >= 0))
            kept[count++] = hd_point_lerp(a, b, (edge - a.x) / (b.x - a.x));
    }
    return count;
}

static void trace_polygon(cairo_t *cr, const HdCord *cord, const HdPoint *corners, guint n)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < n; i++) {
        HdBead bead = hd_cord_at(cord, corners[i].x);
        HdPoint at = hd_point_along(bead.at, bead.left, bead.half * corners[i].y);
        cairo_line_to(cr, at.x, at.y);
    }
    cairo_close_path(cr);
}

void hd_texture_trace(cairo_t *cr, const HdTexture *texture, const HdCord *cord, double from, double to)
{
    /* A whole number of tiles, so that the pattern meets itself around the cord. */
    double tiles = round(cord->n_steps * cord->step / (texture->period * cord->half));
    double tile = cord->n_steps / CLAMP(tiles, 1, 6.0 * cord->n_steps), unit = tile / texture->period;
    for (int i = (int)ceil(from / tile - 0.7); i <= (int)floor(to / tile + 0.7); i++) {
        HdPoint whole[MOST_CORNERS], after[2 * MOST_CORNERS], within[4 * MOST_CORNERS];
        for (guint j = 0; j < texture->mark.n; j++)
            whole[j] = (HdPoint){i * tile + texture->mark.at[j].x * unit, texture->mark.at[j].y};
        guint n = cut(after, cut(whole, texture->mark.n, from, 1, after), to, -1, within);
        if (n >= 3)
            trace_polygon(cr, cord, within, n);
    }
}
