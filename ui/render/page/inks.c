#include "inks.h"

HdInks hd_inks(gboolean low_ink)
{
    HdColour black = hd_colour_from_rgb(0x000000), white = hd_colour_from_rgb(0xffffff);
    if (low_ink)
        return (HdInks){
            HD_THEME_LOW_INK, black, black, black, hd_colour_from_rgb(0x444444), white, white, black};
    return (HdInks){
        .theme = HD_THEME_PAPER,
        .text = hd_colour_from_rgb(0x1f1a17),
        .soft = hd_colour_from_rgb(0x5c5147),
        .accent = hd_colour_from_rgb(0x7a2a1d),
        .ornament = hd_colour_from_rgb(0xb08d4a),
        .cream = hd_colour_from_rgb(0xfdfaf1),
        .tint = hd_colour_from_rgb(0xf5eedc),
        .secret = hd_colour_from_rgb(0x55307a),
    };
}

HdInks hd_inks_for(HdInks inks, const HdLook *look)
{
    const double lightest = 0.3;
    if (inks.theme == HD_THEME_LOW_INK || look->n_threads == 0)
        return inks;
    const HdThreadLook *strongest = &look->threads[0];
    for (guint i = 1; i < look->n_threads; i++)
        if (look->threads[i].thickness > strongest->thickness)
            strongest = &look->threads[i];

    /* Squaring deepens a pale colour, where scaling alone would turn it grey. */
    HdColour c = hd_colour_from_rgb(strongest->colour);
    c = hd_colour_mix(c, (HdColour){c.r * c.r, c.g * c.g, c.b * c.b, 1}, 0.7);
    double luma = 0.3 * c.r + 0.59 * c.g + 0.11 * c.b;
    inks.accent = hd_colour_mix(c, hd_colour_from_rgb(0), luma > lightest ? 1 - lightest / luma : 0);
    return inks;
}
