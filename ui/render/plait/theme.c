#include "theme.h"

HdColour hd_colour_from_rgb(guint32 rgb)
{
    return (HdColour){(rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0, 1};
}

HdColour hd_colour_mix(HdColour from, HdColour to, double share)
{
    return (HdColour){from.r + (to.r - from.r) * share, from.g + (to.g - from.g) * share,
                      from.b + (to.b - from.b) * share, from.a + (to.a - from.a) * share};
}

HdColour hd_colour_fade(HdColour colour, double alpha)
{
    colour.a *= alpha;
    return colour;
}

double hd_colour_lightness(HdColour colour)
{
    return 0.3 * colour.r + 0.59 * colour.g + 0.11 * colour.b;
}

void hd_colour_use(cairo_t *cr, HdColour colour)
{
    cairo_set_source_rgba(cr, colour.r, colour.g, colour.b, colour.a);
}

HdColour hd_theme_ground(HdTheme theme)
{
    return hd_colour_from_rgb(theme == HD_THEME_DARK ? 0x11131f : 0xffffff);
}

HdColour hd_theme_ink(HdTheme theme)
{
    static const guint32 inks[] = {
        [HD_THEME_DARK] = 0xf4eee0, [HD_THEME_PAPER] = 0x23202b, [HD_THEME_LOW_INK] = 0x000000};
    return hd_colour_from_rgb(inks[theme]);
}

HdColour hd_theme_tone(HdTheme theme, HdTone tone)
{
    /* Dark, paper, low ink. */
    static const guint32 tones[][3] = {
        [HD_TONE_PLAIN] = {0x62a0ea, 0x3584e4, 0x8c8c8c}, [HD_TONE_DIM] = {0x85848f, 0xa9a8ad, 0xd9d9d9},
        [HD_TONE_GREAT] = {0x4fd6c4, 0x0f8478, 0x404040}, [HD_TONE_GOOD] = {0x4cc88a, 0x26a269, 0x666666},
        [HD_TONE_FAIR] = {0xf2c94c, 0xdb9c08, 0xa6a6a6},  [HD_TONE_POOR] = {0xff9a48, 0xe66100, 0xbfbfbf},
        [HD_TONE_BAD] = {0xf6655a, 0xc9242f, 0x4d4d4d},   [HD_TONE_GRAVE] = {0xc77ad8, 0x7a2f8f, 0x1a1a1a},
    };
    return hd_colour_from_rgb(tones[tone][theme]);
}
