/* The pen's geometry: smoothing, symmetry, crossings and the edits of points. */
#include "figures.h"
#include "freehand.h"
#include "outline-edits.h"
#include "picture.h"
#include "plait.h"

static HdPlait *plait_of(const HdOutline *outline)
{
    HdThreadLook threads[] = {{.thickness = 0.5, .strands = 2}, {.thickness = 0.5, .strands = 2}};
    g_autofree char *text = hd_outline_print(outline);
    g_assert_true(hd_outline_parse(text, NULL, NULL));
    return hd_plait_new(&(HdLook){.drawing = text, .n_threads = 2, .threads = threads}, FALSE);
}

static guint count_corners(const HdStroke *stroke)
{
    guint n = 0;
    for (guint i = 0; i < stroke->n; i++)
        n += !stroke->at[i].curved;
    return n;
}

static void test_smoothing(void)
{
    static const struct {
        const char *name;
        gboolean closed;
        guint corners, most;
    } cases[] = {{"Trefoil", TRUE, 0, 18}, {"Shaky trefoil", TRUE, 0, 20}, {"Pentagram", TRUE, 5, 5},
                 {"Zigzag", FALSE, 7, 7},  {"Dash", FALSE, 2, 2},          {"Lumpy circle", TRUE, 0, 10},
                 {"Dot", TRUE, 0, 4},      {"Spiral", FALSE, 2, 22}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        HdOutline outline;
        figures_draw_named(cases[i].name, &outline);
        g_test_message("%s", cases[i].name);
        g_assert_cmpint(outline.strokes[0].closed, ==, cases[i].closed);
        g_assert_cmpuint(count_corners(&outline.strokes[0]), ==, cases[i].corners);
        g_assert_cmpuint(outline.strokes[0].n, <=, cases[i].most);
    }
}

/* The next passing along the same path; `over` says which kind it is. */
static const HdPassing *next_passing(const HdPlait *plait, const HdPassing *from, gboolean *over)
{
    const HdPassing *next = NULL;
    double least = G_MAXDOUBLE;
    for (guint i = 0; i < 2 * plait->crossings->len; i++) {
        const HdCrossing *crossing = &g_array_index(plait->crossings, HdCrossing, i / 2);
        const HdPassing *passing = i % 2 ? &crossing->over : &crossing->under;
        double ahead = passing->at - from->at;
        ahead += ahead <= 0 && g_array_index(plait->paths, HdPath, from->path).closed;
        if (!crossing->grazes && passing->path == from->path && ahead > 0 && ahead < least) {
            least = ahead;
            next = passing;
            *over = i % 2;
        }
    }
    return next;
}

static guint count_raised(const HdPlait *plait, guint number)
{
    guint n = 0;
    for (guint i = 0; i < plait->ribbons->len; i++) {
        const GArray *cords = plait->ribbons->pdata[i];
        for (guint j = 0; j < cords->len; j++)
            for (guint k = 0; k < g_array_index(cords, HdCord, j).n_pieces; k++)
                n += g_array_index(cords, HdCord, j).pieces[k].raised == number;
    }
    return n;
}

static void test_knots_alternate(void)
{
    static const struct {
        const char *name;
        guint paths, crossings;
    } cases[] = {{"Trefoil", 1, 3},         {"Shaky trefoil", 1, 3}, {"Hasty trefoil", 1, 3},
                 {"Figure of eight", 1, 1}, {"Pentagram", 1, 5},     {"Endless knot", 1, 7},
                 {"Three rings", 3, 6},     {"Two triangles", 2, 6}, {"Mirrored heart", 1, 0},
                 {"Triquetra", 2, 9},       {"Four loops", 1, 4},    {"Ring drawn in six", 7, 6}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        HdOutline outline;
        figures_draw_named(cases[i].name, &outline);
        g_autoptr(HdPlait) plait = plait_of(&outline);
        g_test_message("%s", cases[i].name);
        g_assert_cmpuint(plait->paths->len, ==, cases[i].paths);
        g_assert_cmpuint(plait->crossings->len, ==, cases[i].crossings);
        for (guint j = 0; j < plait->crossings->len; j++) {
            const HdCrossing *crossing = &g_array_index(plait->crossings, HdCrossing, j);
            gboolean over = FALSE;
            g_assert_true(!next_passing(plait, &crossing->over, &over) || !over);
            g_assert_true(!next_passing(plait, &crossing->under, &over) || over);
            g_assert_cmpuint(count_raised(plait, j + 1), >, 0);
        }
    }
}

static void test_symmetry(void)
{
    HdOutline outline;
    g_assert_true(hd_outline_parse("width 4; line 54,30 70,10 58,2", &outline, NULL));
    for (outline.repeats = 1; outline.repeats <= HD_OUTLINE_MAX_REPEATS; outline.repeats++) {
        for (outline.mirrored = FALSE; outline.mirrored <= TRUE; outline.mirrored++) {
            g_autoptr(GArray) paths = hd_paths_of(&outline);
            g_assert_cmpuint(paths->len, ==, (gsize)outline.repeats * (1 + outline.mirrored));
        }
    }
    figures_draw_named("Rosette", &outline);
    g_autoptr(HdPlait) plait = plait_of(&outline);
    g_assert_cmpuint(plait->bosses->len, ==, 1);
}

static void test_a_wide_stroke_keeps_its_symmetry(void)
{
    for (int width = 4; width <= 30; width++) {
        g_autofree char *text = g_strdup_printf("repeat 5; width %d; circle 50,30 12 22", width);
        HdOutline outline;
        g_assert_true(hd_outline_parse(text, &outline, NULL));
        g_autoptr(GArray) paths = hd_paths_of(&outline);
        if (paths->len != 1 && paths->len != 5)
            g_test_fail_printf("%s has %u paths", text, paths->len);
    }
}

static void assert_near(HdPoint a, HdPoint b)
{
    g_assert_cmpfloat(hd_point_distance(a, b), <, 0.5);
}

static void test_point_edits(void)
{
    HdOutline outline;
    g_assert_true(hd_outline_parse("circle 50,50 40", &outline, NULL));
    HdStroke *stroke = &outline.strokes[0];
    HdOutlineSpot top = hd_outline_find_point(&outline, (HdPoint){51, 11}, 2);
    g_assert_cmpint(top.stroke, ==, 0);
    hd_stroke_move_point(stroke, top.point, (HdPoint){50, 0});
    assert_near(hd_stroke_handle(stroke, 0), (HdPoint){50, 0});
    assert_near(hd_stroke_handle(stroke, 1), (HdPoint){90, 50});

    HdPoint at = {78, 78};
    HdOutlineSpot band = hd_outline_find_band(&outline, at);
    g_assert_cmpuint(band.point, ==, 1);
    g_assert_cmpint(hd_outline_find_band(&outline, (HdPoint){50, 50}).stroke, ==, -1);
    g_assert_true(hd_stroke_add_point(stroke, band.point, &at));
    assert_near(hd_stroke_handle(stroke, 2), at);
    g_assert_true(hd_stroke_set_curved(stroke, 2, FALSE));
    assert_near(stroke->at[2].at, at);
    g_assert_cmpuint(hd_outline_step(&outline, top, -1).point, ==, 4);

    for (guint left = 4; left >= 2; left--) {
        hd_outline_remove_point(&outline, top);
        g_assert_cmpuint(stroke->n, ==, left);
        g_assert_cmpint(stroke->closed, ==, left > 2);
    }
    hd_outline_remove_point(&outline, top);
    g_assert_null(hd_outline_print(&outline));
}

/* Whatever a hand does, in however many strokes and under any symmetry, can be saved and plaited. */
static void test_any_track(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(15);
    for (guint round = 0; round < 40; round++) {
        HdOutline outline = {.repeats = round % 8 + 1, .mirrored = round % 3 == 0};
        for (guint i = 0; i <= round % 3; i++) {
            guint n = (guint)pow(5000, g_rand_double(dice));
            double stride = pow(60, g_rand_double(dice)) / 2;
            g_autofree HdPoint *track = g_new(HdPoint, n);
            HdPoint at = {g_rand_double_range(dice, 0, 100), g_rand_double_range(dice, 0, 100)};
            for (guint j = 0; j < n; j++) {
                at = hd_point_along(at, hd_point_heading(g_rand_double_range(dice, 0, 2 * G_PI)), stride);
                track[j] = at = hd_box_nearest((HdBox){0, 0, 100, 100}, at);
            }
            HdStroke stroke = hd_freehand_stroke(track, n, g_rand_double_range(dice, 4, 24));
            hd_outline_add_stroke(&outline, &stroke);
        }
        g_autoptr(HdPlait) plait = plait_of(&outline);
        g_assert_true(isfinite(plait->bounds.width) && plait->bounds.width > 0);
        g_assert_cmpuint(plait->n_steps, <, 40000);
    }
}

/* Some of its bands turn straight back at their middle. */
static void test_a_hairpin_is_painted(void)
{
    HdThreadLook thread = {.colour = 0xff0000, .thickness = 0.5, .strands = 2};
    char drawing[] =
        "mirror; repeat 6; width 8.5; line 31,94 31,48 (31,28) 40,16; line 50,94 50,15; "
        "line 69,94 69,48 (69,28) 60,16; loop (50,-19.3) (61.3,-8) (50,3.3) (38.7,-8); width 16; "
        "loop 50,12 (92,12) 92,52 92,100 8,100 8,52 (8,12); width 13.2; "
        "core loop (50,43) (67,60) (50,77) (33,60)";
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    hd_picture_paint(cr, &(HdLook){.drawing = drawing, .size = 0.6, .n_threads = 1, .threads = &thread}, 32,
                     32, HD_THEME_PAPER, HD_PICTURE_SMALL);
    double x = 0, y = 0, width = 0, height = 0;
    cairo_recording_surface_ink_extents(surface, &x, &y, &width, &height);
    g_assert_cmpfloat(width, >, 16);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pen/smoothing", test_smoothing);
    g_test_add_func("/pen/knots-alternate", test_knots_alternate);
    g_test_add_func("/pen/symmetry", test_symmetry);
    g_test_add_func("/pen/a-wide-stroke-keeps-its-symmetry", test_a_wide_stroke_keeps_its_symmetry);
    g_test_add_func("/pen/point-edits", test_point_edits);
    g_test_add_func("/pen/a-hairpin-is-painted", test_a_hairpin_is_painted);
    g_test_add_func("/pen/any-track", test_any_track);
    return g_test_run();
}
