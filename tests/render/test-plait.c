/* The geometry of plaits, over every sample weave. */
#include "samples.h"
#include "shapes.h"
#include "stage.h"
#include "support.h"
#include "texture.h"
#include "textures.h"

static GPtrArray *looks;

static void check_alternates(const HdCord *cord)
{
    g_assert_cmpuint(cord->n_pieces, >=, 2);
    for (guint i = 0; i < cord->n_pieces; i++) {
        const HdPiece *piece = &cord->pieces[i], *next = &cord->pieces[(i + 1) % cord->n_pieces];
        g_assert_cmpint(piece->over, !=, next->over);
        g_assert_cmpfloat(fmod(piece->to - next->from, cord->n_steps), ==, 0);
    }
}

/* No cord ends, leaves the unit circle or is pinched to a sliver. */
static void check_whole(const HdCord *cord)
{
    guint n = cord->n_steps * HD_BEADS_A_STEP;
    for (guint i = 0; i < n; i++) {
        const HdBead *bead = &cord->beads[i];
        g_assert_cmpfloat(hd_point_distance(bead->at, cord->beads[(i + 1) % n].at), <, cord->step);
        g_assert_cmpfloat(hd_point_length(bead->at), <, 1.01);
        g_assert_cmpfloat(bead->half, >, 0.25 * cord->half);
    }
}

/* The piece that goes under nearest to a point must be right there. */
static void check_crosses(const GArray *cords, HdPoint at, double slack)
{
    double least = G_MAXDOUBLE;
    for (guint i = 0; i < cords->len; i++) {
        const HdCord *cord = &g_array_index(cords, HdCord, i);
        for (guint j = 0; j < cord->n_pieces; j++)
            if (!cord->pieces[j].over)
                least = MIN(least, hd_point_distance(at, hd_cord_at(cord, cord->pieces[j].crossing).at));
    }
    g_assert_cmpfloat(least, <, slack);
}

static void check_plait(const HdLook *look, gboolean coarse)
{
    g_autoptr(HdPlait) plait = hd_plait_new(look, coarse);
    guint32 shown = 0;
    g_test_message("%s", look->name);
    for (guint i = 0; i < plait->ribbons->len; i++) {
        const GArray *cords = plait->ribbons->pdata[i];
        for (guint j = 0; j < cords->len; j++) {
            const HdCord *cord = &g_array_index(cords, HdCord, j);
            shown |= cord->thread == HD_NO_THREAD ? 0 : 1U << cord->thread;
            check_alternates(cord);
            check_whole(cord);
            for (guint k = 0; k < cord->n_pieces; k += 3)
                if (cord->pieces[k].over)
                    check_crosses(cords, hd_cord_at(cord, cord->pieces[k].crossing).at, 0.25 * cord->step);
        }
    }
    g_assert_cmphex(shown, ==, ((guint64)1 << look->n_threads) - 1);
}

static void test_samples(void)
{
    for (guint i = 0; i < looks->len; i++) {
        check_plait(looks->pdata[i], FALSE);
        check_plait(looks->pdata[i], TRUE);
    }
}

static void test_random_weaves(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    guint n_shapes = 0;
    const HdShape *shapes = hd_shapes(&n_shapes);
    for (guint i = 0; i < 150; i++) {
        HdThreadLook threads[HD_MAX_ELEMENTS] = {0};
        HdLook look = {.name = (char *)shapes[i % n_shapes].id,
                       .shape = (char *)shapes[i % n_shapes].id,
                       .n_threads = g_rand_int_range(dice, 1, HD_MAX_ELEMENTS + 1),
                       .threads = threads};
        for (guint j = 0; j < look.n_threads; j++)
            threads[j] =
                (HdThreadLook){.thickness = g_rand_double(dice),
                               .strands = g_rand_int_range(dice, 1, 6),
                               .role = g_rand_boolean(dice) ? HD_ROLE_WOVEN
                                                            : g_rand_int_range(dice, 0, HD_ROLE_TRIGGER + 1)};
        check_plait(&look, FALSE);
    }
}

static HdCord first_cord(double thickness, guint strands)
{
    HdThreadLook threads[] = {{.thickness = thickness, .strands = strands}, {.thickness = 0.5, .strands = 2}};
    g_autoptr(HdPlait) plait = hd_plait_new(&(HdLook){.n_threads = 2, .threads = threads}, FALSE);
    HdCord cord = g_array_index((GArray *)plait->ribbons->pdata[0], HdCord, 0);
    g_assert_cmpint(cord.thread, ==, 0);
    return (HdCord){.half = cord.half, .n_steps = plait->n_steps};
}

static void test_strength_and_skill(void)
{
    g_assert_cmpfloat(first_cord(1, 1).half, >, 1.7 * first_cord(0, 1).half);
    g_assert_cmpfloat(first_cord(0.5, 5).half, <, 0.8 * first_cord(0.5, 1).half);
    g_assert_cmpuint(first_cord(0.5, 5).n_steps, >, first_cord(0.5, 1).n_steps);
}

static void test_finds_threads(void)
{
    g_autoptr(HdPlait) plait = hd_plait_new(looks->pdata[0], FALSE);
    const GArray *cords = plait->ribbons->pdata[0];
    for (guint i = 0; i < cords->len; i++) {
        const HdCord *cord = &g_array_index(cords, HdCord, i);
        for (guint j = 0; j < cord->n_pieces; j++)
            if (cord->pieces[j].over)
                g_assert_cmpint(hd_plait_thread_at(plait, hd_cord_at(cord, cord->pieces[j].crossing).at, 0),
                                ==, cord->thread);
    }
    g_assert_cmpint(hd_plait_thread_at(plait, (HdPoint){0, 0}, 0.05), ==, HD_NO_THREAD);
}

static gboolean overlap(HdBox a, HdBox b)
{
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

static void test_captions_stand_clear(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    for (guint i = 0; i < looks->len; i++) {
        g_autoptr(GArray) captions = hd_captions_new(looks->pdata[i]);
        HdCaption *all = (HdCaption *)captions->data;
        for (guint j = 0; j < captions->len; j++)
            all[j].box = (HdBox){0, 0, g_rand_int_range(dice, 60, 200), g_rand_int_range(dice, 30, 80)};
        HdDisc circle;
        HdBox room = {0, 0, g_rand_int_range(dice, 300, 1200), g_rand_int_range(dice, 300, 900)};
        hd_captions_arrange(captions, room, 8, &circle);
        for (guint j = 0; j < captions->len; j++) {
            g_assert_cmpfloat(hd_point_distance(hd_box_nearest(all[j].box, circle.centre), circle.centre), >,
                              circle.radius);
            for (guint k = 0; k < j; k++)
                g_assert_false(overlap(all[j].box, all[k].box));
        }
    }
}

static void check_outline(const char *outline, GHashTable *seen)
{
    g_autoptr(GArray) paths = hd_paths_parse(outline);
    g_assert_nonnull(paths);
    g_assert_true(g_hash_table_add(seen, (gpointer)outline));
}

static void test_outlines(void)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    guint n = 0;
    const HdShape *shapes = hd_shapes(&n);
    for (guint i = 1; i < n; i++)
        check_outline(shapes[i].outline, seen);
    g_autoptr(HdGrimoire) starter = hd_test_starter("colour-form");
    const HdChoices *forms = hd_grimoire_rulebook(starter)->plait.form->choices;
    for (guint i = 0; i < forms->n_options; i++)
        check_outline(forms->options[i].outline, seen);
    for (guint i = 0; i < looks->len; i++) {
        const char *shape = ((HdLook *)looks->pdata[i])->shape;
        if (shape)
            g_assert_cmpstr(hd_shape_find(shape)->id, ==, shape);
    }
}

static void test_elements_differ(void)
{
    for (HdTextureKind kind = HD_TEXTURE_PLAIN + 1; kind < HD_N_TEXTURES; kind++)
        g_assert_nonnull(hd_texture_find(hd_texture_ids[kind]));
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autoptr(HdGrimoire) starter = hd_test_starter(*system);
        const HdChoices *elements = hd_grimoire_rulebook(starter)->elements;
        for (guint i = 0; i < elements->n_options; i++) {
            for (guint j = 0; j < i; j++) {
                g_assert_cmphex(elements->options[i].colour, !=, elements->options[j].colour);
                g_assert_cmpstr(elements->options[i].texture, !=, elements->options[j].texture);
            }
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    looks = samples_all();
    g_test_add_func("/plait/samples", test_samples);
    g_test_add_func("/plait/random-weaves", test_random_weaves);
    g_test_add_func("/plait/strength-and-skill", test_strength_and_skill);
    g_test_add_func("/plait/finds-threads", test_finds_threads);
    g_test_add_func("/plait/captions-stand-clear", test_captions_stand_clear);
    g_test_add_func("/plait/outlines", test_outlines);
    g_test_add_func("/plait/elements-differ", test_elements_differ);
    int status = g_test_run();
    g_ptr_array_unref(looks);
    return status;
}
