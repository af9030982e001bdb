#include "bars.h"

#include "format.h"
#include "text.h"

/* However unlikely a thing is, it gets this much room, so that it cannot be taken for impossible. */
static const double LEAST_HEIGHT = 1.5;
static const double LEAST_SHARE = 0.018;
static const double WIDEST_COLUMN = 56;

static const HdBar *bar_at(const GArray *bars, guint position)
{
    return &g_array_index(bars, HdBar, position);
}

static void trace_rounded(cairo_t *cr, double x, double y, double width, double height, double top,
                          double bottom)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + top, y + top, top, G_PI, 1.5 * G_PI);
    cairo_arc(cr, x + width - top, y + top, top, 1.5 * G_PI, 2 * G_PI);
    cairo_arc(cr, x + width - bottom, y + height - bottom, bottom, 0, 0.5 * G_PI);
    cairo_arc(cr, x + bottom, y + height - bottom, bottom, 0.5 * G_PI, G_PI);
    cairo_close_path(cr);
}

static double measure(PangoLayout *layout, const char *text)
{
    int width = 0;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_size(layout, &width, NULL);
    return (double)width / PANGO_SCALE;
}

/* Centres text on `x`, unless it would run into what ends at `*taken`. */
static void put_text(cairo_t *cr, PangoLayout *layout, const char *text, double x, double y, double width,
                     double *taken)
{
    double size = measure(layout, text);
    double left = CLAMP(x - size / 2, 0, MAX(0, width - size));
    if (left < *taken)
        return;
    cairo_move_to(cr, left, y);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    *taken = left + size + 3;
}

static void paint_column(cairo_t *cr, const HdBar *bar, double x, double base, double width, double height,
                         HdTheme theme)
{
    trace_rounded(cr, x, base - height, width, height, MIN(2.5, MIN(width, height) / 2), 0);
    if (theme != HD_THEME_LOW_INK) {
        hd_colour_use(cr, hd_theme_tone(theme, bar->tone));
        cairo_fill(cr);
        return;
    }
    hd_colour_use(cr, hd_theme_ink(theme));
    cairo_set_line_width(cr, 0.6);
    cairo_stroke(cr);
}

/* There is no room for "under 1%" above a column. */
static char *short_chance(double chance, const char *shown)
{
    if (chance >= 0.01 && (chance <= 0.99 || chance == 1))
        return g_strdup(shown);
    g_autofree char *bound = hd_format_chance(chance < 0.5 ? 0.01 : 0.99, 0);
    return g_strconcat(chance < 0.5 ? "<" : ">", bound, NULL);
}

void hd_histogram_paint(cairo_t *cr, const GArray *bars, double width, double height, HdTheme theme,
                        const PangoFontDescription *font)
{
    if (!bars->len)
        return;
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cr);
    pango_layout_set_font_description(layout, font);
    int line_units = 0;
    pango_layout_get_size(layout, NULL, &line_units);
    double line = (double)line_units / PANGO_SCALE;
    double pitch = MIN(width / bars->len, WIDEST_COLUMN);
    double left = (width - pitch * bars->len) / 2;
    double gap = MIN(3, 0.15 * pitch);
    double base = height - line - 1;
    double tallest = DBL_MIN;
    for (guint i = 0; i < bars->len; i++)
        tallest = MAX(tallest, bar_at(bars, i)->chance);

    g_auto(GStrv) chances = hd_bars_chances(bars, 0);
    double above = 0, below = 0;
    cairo_save(cr);
    for (guint i = 0; i < bars->len; i++) {
        const HdBar *bar = bar_at(bars, i);
        double x = left + i * pitch;
        double rise = bar->chance > 0 ? MAX(LEAST_HEIGHT, (base - line) * bar->chance / tallest) : 0;
        g_autofree char *chance = short_chance(bar->chance, chances[i]);
        if (rise > 0)
            paint_column(cr, bar, x + gap / 2, base, pitch - gap, rise, theme);
        hd_colour_use(cr, hd_colour_fade(hd_theme_ink(theme), 0.8));
        /* The tallest column's chance is always said; the others' only where it fits. */
        if (rise > 0 && (measure(layout, chance) <= pitch + 2 || bar->chance == tallest)) {
            above = 0;
            put_text(cr, layout, chance, x + pitch / 2, base - rise - line, width, &above);
        }
        put_text(cr, layout, bar->label, x + pitch / 2, base + 1, width, &below);
    }
    cairo_restore(cr);
}

/* Outcomes of one tone are told apart by shade. */
static HdColour outcome_colour(const GArray *bars, guint position, HdTheme theme)
{
    HdTone tone = bar_at(bars, position)->tone;
    double kept = 1;
    for (guint i = 0; i < position; i++)
        if (bar_at(bars, i)->tone == tone)
            kept *= 0.62;
    return hd_colour_mix(hd_theme_ink(theme), hd_theme_tone(theme, tone), kept);
}

/* In low ink, by hatching that grows denser along the bar. */
static void hatch(cairo_t *cr, guint position, double height)
{
    double left = 0, right = 0, top = 0, bottom = 0;
    double pitch = MAX(0.9, height / (1.0 + position));
    double lean = position % 2 ? height : -height;
    cairo_clip_extents(cr, &left, &top, &right, &bottom);
    for (int i = 0; position > 0 && i * pitch < right - left + 2 * height; i++) {
        cairo_move_to(cr, left - height + i * pitch, height);
        cairo_rel_line_to(cr, lean, -height);
    }
    cairo_set_line_width(cr, 0.5);
    cairo_stroke(cr);
}

/* Fills the current path. */
static void fill_outcome(cairo_t *cr, const GArray *bars, guint position, double height, HdTheme theme)
{
    if (theme != HD_THEME_LOW_INK) {
        hd_colour_use(cr, outcome_colour(bars, position, theme));
        cairo_fill(cr);
        return;
    }
    cairo_save(cr);
    hd_colour_use(cr, hd_theme_ink(theme));
    cairo_clip_preserve(cr);
    cairo_set_line_width(cr, 1.2);
    cairo_stroke(cr);
    hatch(cr, position, height);
    cairo_restore(cr);
}

void hd_outcome_bar_paint(cairo_t *cr, const GArray *bars, double width, double height, HdTheme theme)
{
    double total = 0;
    for (guint i = 0; i < bars->len; i++)
        total += MAX(bar_at(bars, i)->chance, LEAST_SHARE);
    double gap = MIN(1.5, 0.005 * width);
    double room = width - gap * (bars->len - 1.0);
    double x = 0;

    cairo_save(cr);
    trace_rounded(cr, 0, 0, width, height, height / 2, height / 2);
    if (theme == HD_THEME_LOW_INK) {
        hd_colour_use(cr, hd_theme_ink(theme));
        cairo_set_line_width(cr, 0.6);
        cairo_stroke_preserve(cr);
    }
    cairo_clip(cr);
    for (guint i = 0; i < bars->len; i++) {
        double part = room * MAX(bar_at(bars, i)->chance, LEAST_SHARE) / total;
        cairo_rectangle(cr, x, 0, part, height);
        fill_outcome(cr, bars, i, height, theme);
        x += part + gap;
    }
    cairo_restore(cr);
}

void hd_outcome_swatch_paint(cairo_t *cr, const GArray *bars, guint position, double size, HdTheme theme)
{
    cairo_save(cr);
    cairo_new_path(cr);
    cairo_arc(cr, size / 2, size / 2, size / 2, 0, 2 * G_PI);
    fill_outcome(cr, bars, position, size, theme);
    cairo_restore(cr);
}
