#include "dye.h"

static const HdColour white = {1, 1, 1, 1};
static const HdColour black = {0, 0, 0, 1};
/* Shadows lean to violet and highlights to cream, as they do by candlelight. */
static const HdColour dusk = {0.06, 0.03, 0.13, 1};
static const HdColour cream = {1, 0.98, 0.9, 1};
static const HdColour moon = {0.8, 0.82, 0.97, 1};

/* Darker and richer, as dyed silk is where it turns from the light. */
static HdColour deepen(HdColour colour, double share)
{
    double top = MAX(MAX(colour.r, colour.g), MAX(colour.b, 0.01));
    HdColour rich = {colour.r * colour.r / top, colour.g * colour.g / top, colour.b * colour.b / top, 1};
    return hd_colour_mix(hd_colour_mix(colour, rich, MIN(2 * share, 1)), dusk, share);
}

/* Brighter without turning pale sooner than it must. */
static HdColour brighten(HdColour colour, double share)
{
    HdColour screen = {colour.r * (2 - colour.r), colour.g * (2 - colour.g), colour.b * (2 - colour.b), 1};
    return hd_colour_mix(hd_colour_mix(colour, screen, MIN(2.5 * share, 1)), cream,
                         share * share + share / 4);
}

static HdDye low_ink(double lightness)
{
    HdColour grey = hd_colour_mix(white, black, 0.26 * (1 - lightness) * (1 - lightness));
    HdColour mark = hd_colour_mix(black, white, 0.15);
    return (HdDye){black, grey, grey, grey, grey, black, mark, mark, black};
}

HdDye hd_dye_new(guint32 rgb, HdTheme theme)
{
    HdColour colour = hd_colour_from_rgb(rgb);
    double lightness = hd_colour_lightness(colour);
    if (theme == HD_THEME_LOW_INK)
        return low_ink(lightness);

    HdDye dye = {
        .rim = deepen(colour, theme == HD_THEME_DARK ? 0.84 : 0.78),
        .shade = deepen(colour, 0.34),
        .body = deepen(colour, 0.1),
        .light = brighten(colour, 0.08),
        .gloss = brighten(colour, 0.42),
        .shadow = deepen(colour, 0.72),
        .mark = lightness > 0.6 ? deepen(colour, 0.36) : brighten(colour, 0.6),
        .groove = deepen(colour, 0.36),
        .accent = colour,
    };
    /* A deep red is bright to most eyes, but nearly black in grey and to some. */
    if (lightness < 0.36)
        dye.light = hd_colour_mix(dye.light, cream, 0.1);
    gboolean sombre = lightness < 0.24 && MAX(MAX(colour.r, colour.g), colour.b) < 0.55;
    if (sombre) {
        dye.light = hd_colour_mix(colour, moon, 0.08);
        dye.gloss = hd_colour_mix(dye.light, moon, 0.16);
        dye.mark = dye.groove = hd_colour_mix(brighten(colour, 0.2), moon, 0.3);
    }
    /* What would be lost in the dark gets an edge of moonlight. */
    if (sombre && theme == HD_THEME_DARK) {
        dye.rim = hd_colour_mix(brighten(colour, 0.2), moon, 0.72);
        dye.accent = hd_colour_mix(brighten(brighten(colour, 0.3), 0.3), moon, 0.6);
    }
    if (lightness > 0.7 && theme == HD_THEME_PAPER)
        dye.accent = dye.shade;
    return dye;
}

gboolean hd_dye_is_moonlit(const HdDye *dye)
{
    return hd_colour_lightness(dye->rim) > hd_colour_lightness(dye->light);
}

HdColour hd_dye_glow(HdColour colour)
{
    double top = MAX(MAX(colour.r, colour.g), MAX(colour.b, 0.01));
    double grey = 0.72 * MIN(MIN(colour.r, colour.g), colour.b), gain = top / (top - grey);
    return (HdColour){(colour.r - grey) * gain, (colour.g - grey) * gain, (colour.b - grey) * gain, 1};
}

HdDye hd_dye_wash(HdDye dye, HdColour toward, double share)
{
    HdColour *shades[] = {&dye.rim,    &dye.shade, &dye.body,   &dye.light, &dye.gloss,
                          &dye.shadow, &dye.mark,  &dye.groove, &dye.accent};
    for (guint i = 0; i < G_N_ELEMENTS(shades); i++)
        *shades[i] = hd_colour_mix(*shades[i], toward, share);
    return dye;
}

HdDye hd_dye_moonwash(HdDye dye)
{
    HdColour rim = hd_colour_mix(dye.rim, moon, 0.6);
    dye = hd_dye_wash(dye, dye.accent, 0.42);
    dye.rim = rim;
    return dye;
}
