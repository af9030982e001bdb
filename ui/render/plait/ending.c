/* How a cast ends, as a picture. */
#include "aura.h"
#include "picture.h"

enum { RAYS = 28, MOTES = 44 };

static HdColour accent_of(const HdLook *look, guint nth, HdTheme theme)
{
    return hd_dye_new(look->threads[nth % look->n_threads].colour, theme).accent;
}

static void paint_rays(cairo_t *cr, const HdLook *look, HdTheme theme, double reach)
{
    for (guint i = 0; i < RAYS; i++) {
        HdPoint way = hd_point_heading(2 * G_PI * i / RAYS), origin = {0, 0};
        double tip = hd_lerp(0.7, i % 2 ? 1.14 : 1.28, reach);
        HdPoint corners[] = {hd_point_along(origin, way, 0.62),
                             hd_point_along(hd_point_along(origin, way, 0.85), hd_point_left(way), 0.028),
                             hd_point_along(origin, way, tip),
                             hd_point_along(hd_point_along(origin, way, 0.85), hd_point_left(way), -0.028)};
        for (guint j = 0; j < G_N_ELEMENTS(corners); j++)
            cairo_line_to(cr, corners[j].x, corners[j].y);
        hd_colour_use(cr, hd_colour_fade(accent_of(look, i / 2, theme), 0.5 * reach));
        cairo_fill(cr);
    }
}

static void paint_sparks(cairo_t *cr, const HdLook *look, HdTheme theme, double flown, double alpha)
{
    for (guint i = 0; i < MOTES; i++) {
        HdPoint way = hd_point_heading(2 * G_PI * (i + hd_noise(i, 1)) / MOTES);
        hd_aura_trace_star(cr,
                           hd_point_along((HdPoint){0, 0}, way, 0.7 + flown * (0.15 + 0.36 * hd_noise(i, 2))),
                           0.018 + 0.04 * hd_noise(i, 3));
        hd_colour_use(cr, hd_colour_fade(hd_colour_mix(accent_of(look, i, theme), hd_theme_ink(theme),
                                                       theme == HD_THEME_DARK ? 0.6 : 0),
                                         alpha));
        cairo_fill(cr);
    }
}

static void paint_smoke(cairo_t *cr, HdTheme theme, double progress)
{
    for (guint i = 0; i < MOTES; i++) {
        HdPoint at = hd_point_along((HdPoint){0, 0}, hd_point_heading(2 * G_PI * i / MOTES), 0.75);
        at.x += 0.06 * sin(progress * 5 + i);
        at.y -= progress * 0.45 * hd_noise(i, 1);
        cairo_arc(cr, at.x, at.y, 0.008 + 0.03 * progress * hd_noise(i, 2), 0, 2 * G_PI);
        hd_colour_use(cr, hd_colour_fade(hd_theme_ink(theme), 0.3 * sin(progress * G_PI * 0.85)));
        cairo_fill(cr);
    }
}

static void blaze(cairo_t *cr, const HdPlait *plait, const HdLook *look, HdManner manner, double progress)
{
    double eased = 1 - pow(1 - progress, 3), flash = sin(progress * G_PI);
    manner.wash = hd_colour_from_rgb(0xfffbe6);
    manner.washed = 0.45 * flash + 0.08 * eased;
    if (manner.theme != HD_THEME_LOW_INK)
        hd_aura_paint_glow(cr, plait, look, &manner, 3 * eased + 4 * flash);
    paint_rays(cr, look, manner.theme, eased);
    hd_cords_paint(cr, plait, look, &manner);
    paint_sparks(cr, look, manner.theme, eased, eased);
}

static void fizzle(cairo_t *cr, const HdPlait *plait, const HdLook *look, HdManner manner, double progress)
{
    manner.wash = hd_colour_mix(hd_theme_ground(manner.theme), hd_theme_ink(manner.theme), 0.28);
    manner.washed = 0.85 * MIN(progress * 1.5, 1);
    manner.unwoven = G_MAXUINT32;
    manner.missing = 0.3 * progress * progress;
    hd_cords_paint(cr, plait, look, &manner);
    paint_smoke(cr, manner.theme, progress);
}

/* It draws tight and reddens, and then flies apart. */
static void snap(cairo_t *cr, const HdPlait *plait, const HdLook *look, HdManner manner, double progress)
{
    double strain = MIN(progress / 0.3, 1), after = MAX(progress - 0.3, 0) / 0.7;
    manner.burst = 1 - pow(1 - after, 3);
    manner.wash = hd_theme_tone(manner.theme, HD_TONE_BAD);
    manner.washed = 0.55 * strain - 0.3 * manner.burst;
    double tight = 1 - 0.06 * strain * (1 - manner.burst);
    cairo_scale(cr, tight, tight);
    hd_cords_paint(cr, plait, look, &manner);
    if (strain > 0.5 && after < 0.25)
        hd_aura_paint_strain(cr, plait, manner.theme);
    if (after > 0)
        paint_sparks(cr, look, manner.theme, manner.burst, 1 - after);
}

void hd_picture_paint_ending(cairo_t *cr, const HdLook *look, double width, double height, HdTheme theme,
                             HdEnding ending, double progress)
{
    double radius = MIN(width, height) / 2 / 1.36;
    if (!(radius > 0) || look->n_threads == 0)
        return;
    g_autoptr(HdPlait) plait = hd_plait_new(look, FALSE);
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_translate(cr, width / 2, height / 2);
    cairo_scale(cr, radius, radius);
    (ending == HD_ENDING_BLAZE    ? blaze
     : ending == HD_ENDING_FIZZLE ? fizzle
                                  : snap)(cr, plait, look, (HdManner){.theme = theme}, CLAMP(progress, 0, 1));
    cairo_restore(cr);
}
