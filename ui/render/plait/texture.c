#include "texture.h"

#include "textures.h"

enum { MOST_CORNERS = 16 };

/* A polygon, in half-widths of the cord: x along it from the middle of a tile, and y across it. */
typedef struct {
    guint n;
    HdPoint at[MOST_CORNERS];
} Mark;

struct HdTexture {
    double period;
    Mark mark;
    gboolean carved;
};

/* clang-format off */
static const HdTexture textures[HD_N_TEXTURES] = {
    [HD_TEXTURE_DASHES] =
        {3, {14, {{-1.05, 0}, {-.9, -.14}, {-.5, -.18}, {0, -.19}, {.5, -.18}, {.9, -.14}, {1.03, -.06},
                  {1.05, 0}, {.9, .14}, {.5, .18}, {0, .19}, {-.5, .18}, {-.9, .14}, {-1.03, .06}}}},
    [HD_TEXTURE_DOTS] =
        {1.3, {12, {{.28, 0}, {.24, .14}, {.14, .24}, {0, .28}, {-.14, .24}, {-.24, .14}, {-.28, 0},
                  {-.24, -.14}, {-.14, -.24}, {0, -.28}, {.14, -.24}, {.24, -.14}}}},
    [HD_TEXTURE_BARS] =
        {1.1, {6, {{-.07, -.86}, {.07, -.86}, {.12, 0}, {.07, .86}, {-.07, .86}, {-.12, 0}}}, TRUE},
    [HD_TEXTURE_WAVES] =
        {2.8, {16, {{-1.4, .12}, {-1, .34}, {-.7, .39}, {-.35, .32}, {.4, -.11}, {.7, -.18}, {1, -.11},
                  {1.4, .12}, {1.4, -.12}, {1, -.34}, {.7, -.39}, {.35, -.32}, {-.4, .11}, {-.7, .18},
                  {-1, .11}, {-1.4, -.12}}}},
    [HD_TEXTURE_CHEVRONS] =
        {1.5, {6, {{.6, 0}, {-.25, .72}, {-.55, .66}, {.1, 0}, {-.55, -.66}, {-.25, -.72}}}},
    [HD_TEXTURE_TWIST] =
        {1.25, {6, {{-.85, -.8}, {-.2, -.45}, {.4, .15}, {.85, .8}, {.2, .45}, {-.4, -.15}}}, TRUE},
    [HD_TEXTURE_STRIPE] =
        {2, {10, {{-1, -.17}, {-.5, -.17}, {0, -.17}, {.5, -.17}, {1, -.17}, {1, .17}, {.5, .17}, {0, .17},
                  {-.5, .17}, {-1, .17}}}},
    [HD_TEXTURE_DIAMONDS] =
        {2.1, {4, {{-.9, 0}, {0, -.58}, {.9, 0}, {0, .58}}}},
    [HD_TEXTURE_SPARKS] =
        {2.9, {8, {{-.95, 0}, {-.17, -.15}, {0, -.72}, {.17, -.15}, {.95, 0}, {.17, .15}, {0, .72},
                  {-.17, .15}}}},
    [HD_TEXTURE_SCALES] =
        {1.2, {12, {{-.4, -.78}, {.05, -.68}, {.36, -.38}, {.47, 0}, {.36, .38}, {.05, .68}, {-.4, .78},
                  {-.08, .55}, {.1, .28}, {.15, 0}, {.1, -.28}, {-.08, -.55}}}, TRUE},
    [HD_TEXTURE_CROSSES] =
        {2.1, {12, {{0, -.2}, {.42, -.62}, {.62, -.42}, {.2, 0}, {.62, .42}, {.42, .62}, {0, .2},
                  {-.42, .62}, {-.62, .42}, {-.2, 0}, {-.62, -.42}, {-.42, -.62}}}},
};
/* clang-format on */

const HdTexture *hd_texture_find(const char *id)
{
    HdTextureKind kind = hd_texture_kind(id);
    return kind == HD_TEXTURE_PLAIN ? NULL : &textures[kind];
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

static void trace_polygon(HdFiller *filler, const HdCord *cord, const HdPoint *corners, guint n)
{
    for (guint i = 0; i < n; i++) {
        HdBead bead = hd_cord_at(cord, corners[i].x);
        hd_filler_line_to(filler, hd_point_along(bead.at, bead.left, bead.half * corners[i].y));
    }
    hd_filler_close(filler);
}

void hd_texture_trace(HdFiller *filler, const HdTexture *texture, const HdCord *cord, double from, double to)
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
            trace_polygon(filler, cord, within, n);
    }
}
