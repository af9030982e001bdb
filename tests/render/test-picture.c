/* Finished pictures, judged by their pixels and bytes. */
#include <libxml/parser.h>

#include "filler.h"
#include "picture.h"
#include "samples.h"
#include "strips.h"
#include "support.h"

#define EVERYTHING (HD_PICTURE_GROUND | HD_PICTURE_NAME | HD_PICTURE_LABELS)

enum { SIDE = 240 };

typedef struct {
    guint32 at[SIDE * SIDE];
} Pixels;

static cairo_t *paint_on(Pixels *pixels)
{
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guchar *)pixels->at, CAIRO_FORMAT_ARGB32, SIDE, SIDE, SIDE * 4);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    return cr;
}

static void finish(cairo_t *cr)
{
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
}

static Pixels *picture_of(const HdLook *look, HdTheme theme, HdPictureFlags flags)
{
    Pixels *pixels = g_new0(Pixels, 1);
    cairo_t *cr = paint_on(pixels);
    hd_picture_paint(cr, look, SIDE, SIDE, theme, flags);
    finish(cr);
    return pixels;
}

/* The share of the pixels whose greys are more than `least` apart. */
static double difference(const Pixels *a, const Pixels *b, double least)
{
    guint n = 0;
    for (guint i = 0; i < G_N_ELEMENTS(a->at); i++)
        n += fabs(hd_colour_lightness(hd_colour_from_rgb(a->at[i])) -
                  hd_colour_lightness(hd_colour_from_rgb(b->at[i]))) > least;
    return (double)n / (SIDE * SIDE);
}

static Pixels *spool_of(const HdOption *element, HdTheme theme)
{
    Pixels *pixels = g_new0(Pixels, 1);
    cairo_t *cr = paint_on(pixels);
    hd_colour_use(cr, hd_theme_ground(theme));
    cairo_paint(cr);
    if (element)
        hd_picture_paint_spool(cr, element, SIDE, theme);
    finish(cr);
    return pixels;
}

static void test_elements_show_in_grey(void)
{
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autoptr(HdGrimoire) starter = hd_test_starter(*system);
        const HdChoices *elements = hd_grimoire_rulebook(starter)->elements;
        for (guint i = 0; i < elements->n_options; i++) {
            const HdOption *element = &elements->options[i];
            g_test_message("%s in %s", element->label, *system);
            for (HdTheme theme = HD_THEME_DARK; theme <= HD_THEME_LOW_INK; theme++) {
                g_autofree Pixels *ground = spool_of(NULL, theme), *spool = spool_of(element, theme);
                g_autofree Pixels *plain = spool_of(&(HdOption){.colour = element->colour}, theme);
                g_assert_cmpfloat(difference(spool, ground, 0.25), >, 0.05);
                if (!g_str_equal(element->texture, "plain"))
                    g_assert_cmpfloat(difference(spool, plain, 0.12), >, 0.015);
            }
        }
    }
}

static void test_states_show(void)
{
    g_autoptr(GPtrArray) looks = samples_starters("one-power");
    HdLook *look = looks->pdata[0];
    gboolean *states[] = {&look->threads[0].frayed, &look->strained};
    for (HdTheme theme = HD_THEME_DARK; theme <= HD_THEME_LOW_INK; theme++) {
        g_autofree Pixels *sound = picture_of(look, theme, HD_PICTURE_GROUND);
        for (guint i = 0; i < G_N_ELEMENTS(states); i++) {
            *states[i] = TRUE;
            g_autofree Pixels *changed = picture_of(look, theme, HD_PICTURE_GROUND);
            *states[i] = FALSE;
            g_assert_cmpfloat(difference(sound, changed, 0.1), >, 0.004);
        }
    }
}

static void test_extremes_stay_inside(void)
{
    g_autoptr(GPtrArray) looks = samples_extremes();
    for (guint i = 0; i < looks->len; i++) {
        g_autofree Pixels *pixels =
            picture_of(looks->pdata[i], HD_THEME_PAPER, HD_PICTURE_NAME | HD_PICTURE_LABELS);
        for (gsize j = 0; j < SIDE; j++)
            g_assert_cmphex(pixels->at[j] | pixels->at[j * SIDE] | pixels->at[j * SIDE + SIDE - 1] |
                                pixels->at[G_N_ELEMENTS(pixels->at) - 1 - j],
                            ==, 0);
    }
}

static void test_strips_leave_no_seam(void)
{
    g_autoptr(GPtrArray) looks = samples_extremes();
    for (guint i = 0; i < looks->len; i++) {
        g_autoptr(HdPlait) plait = hd_plait_new(looks->pdata[i], FALSE);
        HdStage stage = {looks->pdata[i], plait, .circle = {{120, 110}, 200}, .named = TRUE, .glows = TRUE};
        hd_stage_make_heading(&stage, (HdBox){0, 0, SIDE, SIDE}, 40);
        g_autofree Pixels *whole = spool_of(NULL, HD_THEME_DARK), *shared = g_new0(Pixels, 1);
        cairo_t *cr = paint_on(whole);
        hd_stage_paint(cr, &stage, &(HdManner){0});
        finish(cr);
        cr = paint_on(shared);
        cairo_surface_t *backdrop = hd_strips_make_backdrop(cr, &stage, &(HdManner){0});
        hd_strips_paint(cr, &stage, &(HdManner){0}, backdrop);
        hd_stage_paint_name(cr, &stage, HD_THEME_DARK);
        cairo_surface_destroy(backdrop);
        finish(cr);
        g_assert_cmpfloat(difference(whole, shared, 0.2), <, 0.0005);
    }
}

static GBytes *export(const char *kind)
{
    g_autofree char *starter =
        g_test_build_filename(G_TEST_DIST, "data", "grimoires", "one-power.heddle", NULL);
    g_autoptr(GFileIOStream) stream = NULL;
    g_autoptr(GFile) file = g_file_new_tmp(NULL, &stream, NULL);
    g_assert_cmpint(hd_test_cli(NULL, NULL, "export", starter, "--weave", "Fireball", "--as", kind, "--size",
                                "300", "-o", g_file_peek_path(file), NULL),
                    ==, 0);
    GBytes *bytes = g_file_load_bytes(file, NULL, NULL, NULL);
    g_assert_true(g_file_delete(file, NULL, NULL));
    return bytes;
}

/* Another process, which has painted nothing before, must give the same bytes as this one. */
static void test_always_the_same(void)
{
    g_autoptr(GPtrArray) looks = samples_starters("one-power");
    g_autoptr(GBytes) png = hd_picture_file(hd_image_file_png, looks->pdata[0], 300, HD_THEME_DARK,
                                            EVERYTHING, NULL),
                      its_png = export("png");
    g_autoptr(GBytes) svg = hd_picture_file(hd_image_file_svg, looks->pdata[0], 300, HD_THEME_DARK,
                                            EVERYTHING, NULL),
                      its_svg = export("svg");
    g_assert_true(g_bytes_equal(png, its_png));
    g_assert_true(g_bytes_equal(svg, its_svg));
    xmlDoc *document =
        xmlReadMemory(g_bytes_get_data(svg, NULL), (int)g_bytes_get_size(svg), NULL, NULL, XML_PARSE_NONET);
    g_assert_nonnull(document);
    xmlFreeDoc(document);
}

/* A star-shaped polygon, so that no edges cross, which may reach past the clip and the image. */
static void fill_any(cairo_t *cr, guint32 seed, gboolean by_cairo)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    cairo_rectangle(cr, seed % 50, seed % 31, 150, 170);
    cairo_clip(cr);
    cairo_translate(cr, g_rand_double_range(random, 0, 200), g_rand_double_range(random, 0, 200));
    cairo_rotate(cr, g_rand_double_range(random, 0, 7));
    cairo_scale(cr, seed % 2 ? 90 : -9, 60);
    HdColour colour = {g_rand_double(random), g_rand_double(random), 1, seed % 3 ? 1 : 0.5};
    g_autoptr(HdFiller) filler = hd_filler_new(cr);
    for (guint i = 0, n = 5 + seed % 9; i < n; i++) {
        HdPoint at = hd_point_along((HdPoint){0, 0}, hd_point_heading(2 * G_PI * i / n),
                                    g_rand_double_range(random, 0.3, 1));
        if (by_cairo)
            cairo_line_to(cr, at.x, at.y);
        else
            hd_filler_line_to(filler, at);
    }
    hd_colour_use(cr, colour);
    cairo_fill(cr);
    hd_filler_fill(filler, colour, NULL);
    finish(cr);
}

static void test_filler_agrees_with_cairo(void)
{
    guint painted = 0;
    for (guint32 seed = 0; seed < 100; seed++) {
        g_autofree Pixels *ours = g_new0(Pixels, 1), *cairos = g_new0(Pixels, 1);
        fill_any(paint_on(ours), seed, FALSE);
        fill_any(paint_on(cairos), seed, TRUE);
        int worst = 0;
        for (gsize i = 0; i < sizeof(Pixels); i++) {
            worst = MAX(worst, ABS(((guchar *)ours)[i] - ((guchar *)cairos)[i]));
            painted += ((guchar *)ours)[i] > 0;
        }
        /* Cairo samples fifteen heights in a pixel. */
        g_assert_cmpint(worst, <=, 20);
    }
    g_assert_cmpuint(painted, >, 100000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/picture/elements-show-in-grey", test_elements_show_in_grey);
    g_test_add_func("/picture/states-show", test_states_show);
    g_test_add_func("/picture/extremes-stay-inside", test_extremes_stay_inside);
    g_test_add_func("/picture/strips-leave-no-seam", test_strips_leave_no_seam);
    g_test_add_func("/picture/filler-agrees-with-cairo", test_filler_agrees_with_cairo);
    g_test_add_func("/picture/always-the-same", test_always_the_same);
    return g_test_run();
}
