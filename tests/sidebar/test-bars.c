#include "bars.h"

enum { WIDTH = 280, HEIGHT = 80, BAR_HEIGHT = 10 };

static GArray *bars_new(const HdBar *bars, guint n)
{
    return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(HdBar)), bars, n);
}

static cairo_t *canvas_new(void)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

static guint32 pixel(cairo_t *cr, int x, int y)
{
    cairo_surface_t *surface = cairo_get_target(cr);
    cairo_surface_flush(surface);
    return ((const guint32 *)cairo_image_surface_get_data(surface))[y * WIDTH + x];
}

static gboolean has_colour(guint32 value, HdColour colour)
{
    HdColour seen = hd_colour_from_rgb(value & 0xffffff);
    return value >> 24 == 0xff &&
           fabs(seen.r - colour.r) + fabs(seen.g - colour.g) + fabs(seen.b - colour.b) < 0.02;
}

/* Of the pixels on a line from (x, y), `n` steps of (dx, dy) long. */
static int count_along(cairo_t *cr, HdColour colour, int x, int y, int dx, int dy, int n)
{
    int count = 0;
    for (int i = 0; i < n; i++)
        count += has_colour(pixel(cr, x + i * dx, y + i * dy), colour);
    return count;
}

static void test_outcome_bar(gconstpointer data)
{
    HdTheme theme = GPOINTER_TO_INT(data);
    const HdBar parts[] = {{.chance = 0.75, .tone = HD_TONE_GOOD},
                           {.chance = 0.25, .tone = HD_TONE_DIM},
                           {.chance = 1e-9, .tone = HD_TONE_GRAVE}};
    g_autoptr(GArray) bars = bars_new(parts, G_N_ELEMENTS(parts));
    cairo_t *cr = canvas_new();
    hd_outcome_bar_paint(cr, bars, WIDTH, BAR_HEIGHT, theme);
    int good = count_along(cr, hd_theme_tone(theme, HD_TONE_GOOD), 0, BAR_HEIGHT / 2, 1, 0, WIDTH);
    int grave = count_along(cr, hd_theme_tone(theme, HD_TONE_GRAVE), 0, BAR_HEIGHT / 2, 1, 0, WIDTH);
    g_assert_cmpfloat_with_epsilon(good, 0.75 * WIDTH, 0.03 * WIDTH);
    g_assert_cmpint(grave, >=, 3);
    cairo_destroy(cr);
}

static void test_one_tone_twice(void)
{
    const HdBar parts[] = {{.chance = 0.5, .tone = HD_TONE_BAD}, {.chance = 0.5, .tone = HD_TONE_BAD}};
    g_autoptr(GArray) bars = bars_new(parts, G_N_ELEMENTS(parts));
    cairo_t *cr = canvas_new();
    hd_outcome_bar_paint(cr, bars, WIDTH, BAR_HEIGHT, HD_THEME_PAPER);
    guint32 second = pixel(cr, 3 * WIDTH / 4, BAR_HEIGHT / 2);
    g_assert_cmphex(pixel(cr, WIDTH / 4, BAR_HEIGHT / 2), !=, second);
    cairo_translate(cr, 0, 40);
    hd_outcome_swatch_paint(cr, bars, 1, 10, HD_THEME_PAPER);
    g_assert_cmphex(pixel(cr, 5, 45), ==, second);
    cairo_destroy(cr);
}

static cairo_t *histogram_new(HdTheme theme)
{
    char label[] = "1";
    const HdBar columns[] = {{0, label, 0.6, HD_TONE_GOOD},
                             {1, label, 0.3, HD_TONE_GOOD},
                             {2, label, 0.1, HD_TONE_GOOD},
                             {3, label, 0, HD_TONE_GOOD},
                             {4, label, 1e-9, HD_TONE_GOOD}};
    g_autoptr(GArray) bars = bars_new(columns, G_N_ELEMENTS(columns));
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 8");
    cairo_t *cr = canvas_new();
    hd_histogram_paint(cr, bars, WIDTH, HEIGHT, theme, font);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    return cr;
}

static void test_histogram(void)
{
    cairo_t *cr = histogram_new(HD_THEME_PAPER);
    int heights[5];
    for (int i = 0; i < 5; i++)
        heights[i] = count_along(cr, hd_theme_tone(HD_THEME_PAPER, HD_TONE_GOOD), (2 * i + 1) * WIDTH / 10, 0,
                                 0, 1, HEIGHT);
    g_assert_cmpint(heights[0], >, HEIGHT / 2);
    g_assert_cmpfloat_with_epsilon(heights[1], heights[0] / 2.0, 1.6);
    g_assert_cmpfloat_with_epsilon(heights[2], heights[0] / 6.0, 1.6);
    g_assert_cmpint(heights[3], ==, 0);
    g_assert_cmpint(heights[4], >=, 1);
    cairo_destroy(cr);
}

static void test_low_ink(void)
{
    cairo_t *cr = histogram_new(HD_THEME_LOW_INK);
    double ink = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        ink += (pixel(cr, i % WIDTH, i / WIDTH) >> 24) / 255.0;
    g_assert_cmpfloat(ink, >, 200);
    g_assert_cmpfloat(ink, <, 0.06 * WIDTH * HEIGHT);
    cairo_destroy(cr);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/bars/outcomes/paper", GINT_TO_POINTER(HD_THEME_PAPER), test_outcome_bar);
    g_test_add_data_func("/bars/outcomes/dark", GINT_TO_POINTER(HD_THEME_DARK), test_outcome_bar);
    g_test_add_func("/bars/outcomes/one-tone-twice", test_one_tone_twice);
    g_test_add_func("/bars/histogram", test_histogram);
    g_test_add_func("/bars/low-ink", test_low_ink);
    return g_test_run();
}
