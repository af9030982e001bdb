/* Setups, endurance, rolled casts and charts, on the toy rulebook where the answers can be worked by hand. */
#include "endurance.h"
#include "format.h"
#include "histogram.h"
#include "roll.h"
#include "toy.h"

#define ALLIES_PAY "<carry field='ally.mana'>me.mana - help.hits</carry>"

static HdFieldRef field(const HdSetup *setup, const char *path)
{
    HdFieldRef ref;
    g_assert_true(hd_field_ref_parse(hd_grimoire_rulebook(setup->grimoire), path, &ref, NULL));
    return ref;
}

static HdSetup *toy(const char *parts)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) book = hd_toy_rulebook(parts, &error);
    g_assert_no_error(error);
    return hd_toy_setup(book);
}

static void test_setup(void)
{
    g_autoptr(HdSetup) setup = toy("");
    g_autoptr(HdSetup) before = hd_setup_copy(setup);
    hd_setup_set(setup, field(setup, "caster.mana"), 19);
    HdFieldState mana = hd_setup_get(setup, field(setup, "Caster.Mana"));
    g_assert_true(mana.typed && mana.value == 6 && mana.max == 6);
    hd_setup_set(setup, field(setup, "thread.green.level"), 4);
    g_assert_cmpuint(setup->weave->threads->len, ==, 3);
    g_assert_cmpuint(before->weave->threads->len, ==, 2);

    g_autoptr(HdGrimoire) after = hd_setup_commit(setup);
    g_assert_true(hd_weave_equal(hd_grimoire_weave(after, 0), setup->weave));
    g_autoptr(HdGrimoire) bare = hd_grimoire_new(hd_grimoire_rulebook(after));
    g_autoptr(HdSetup) stand_ins = hd_setup_new(bare, NULL, NULL, NULL);
    g_autoptr(HdGrimoire) still_bare = hd_setup_commit(stand_ins);
    g_assert_true(hd_grimoire_equal(bare, still_bare));

    g_autoptr(HdReading) empty = hd_reading_new(stand_ins, HD_READ_ALL, NULL);
    g_assert_true(empty->cost == 0 && empty->success == 0 && empty->n_blockers == 1);
    g_assert_cmpstr(empty->blockers[0].id, ==, "empty");
}

/* From 6 mana, each cast costs 1 with chance 1/3 and otherwise 3. */
static void test_endurance(void)
{
    static const double standing[] = {1, 5.0 / 9, 7.0 / 27, 1.0 / 81, 1.0 / 243, 0, 0};
    g_autoptr(HdSetup) setup = toy("");
    HdEndurance endurance;
    g_assert_true(hd_endurance(setup, G_N_ELEMENTS(standing), &endurance, NULL, NULL));
    for (guint k = 0; k < G_N_ELEMENTS(standing); k++)
        g_assert_cmpfloat_with_epsilon(endurance.standing[k], standing[k], 1e-14);
    g_assert_cmpfloat_with_epsilon(endurance.successes[2], (2 + 5.0 / 9) / 3, 1e-14);
    g_autofree char *text = hd_endurance_text(&endurance);
    g_assert_cmpstr(text, ==, "About 3 casts in a row");

    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_false(hd_endurance(setup, 5, &endurance, cancellable, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_typed_dice(void)
{
    static const int faces[] = {2, 1, 4, 6, 5, 5, 3};
    g_autoptr(HdSetup) setup = toy(ALLIES_PAY);
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRolled) begun = hd_roll_typed(setup, faces, 2, &error);
    g_assert_no_error(error);
    g_assert_true(begun->steps->len == 1 && begun->n_wanted == 2 && !begun->after);
    g_assert_cmpstr(begun->wanted->ask, ==, "3d6, each at 4 or more");

    g_autoptr(HdRolled) rolled = hd_roll_typed(setup, faces, 6, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(rolled->outcome->id, ==, "lost");
    g_assert_cmpstr(((HdStep *)rolled->steps->pdata[3])->who, ==, "Ben 2");
    g_assert_cmpstrv(rolled->changes, ((const char *[]){"Mana 6 → 3", "Ben · Mana 2 → 1", NULL}));
    hd_setup_rest(rolled->after);
    g_autoptr(HdGrimoire) rested = hd_setup_commit(rolled->after);
    g_assert_true(hd_grimoire_equal(rested, setup->grimoire));

    g_assert_null(hd_roll_typed(setup, faces, 7, &error));
    g_assert_nonnull(strstr(error->message, "1 die to spare"));
    g_clear_error(&error);
    g_assert_null(hd_roll_typed(setup, (int[]){7}, 1, &error));
    g_assert_cmpstr(error->message, ==, "a d6 has no face 7");
}

static void test_histogram(void)
{
    HdChance chances[100];
    for (guint i = 0; i < G_N_ELEMENTS(chances); i++)
        chances[i] = (HdChance){2.0 * i, 0.01};
    for (guint n = 2; n <= G_N_ELEMENTS(chances); n++) {
        g_autoptr(GArray) bars = hd_bars_of_spread(&(HdFigure){0}, &(HdSpread){n, chances});
        double total = 0;
        for (guint i = 0; i < bars->len; i++)
            total += g_array_index(bars, HdBar, i).chance;
        g_assert_cmpuint(bars->len, <=, 14);
        g_assert_cmpfloat_with_epsilon(total, 0.01 * n, 1e-12);
    }
}

/* One failure in 6 to the 30th is lost in a sum of doubles, but must not be lost to the reader. */
static void test_never_quite_certain(void)
{
    g_autoptr(HdSetup) setup = toy("<roll id='many' label='Many'>pool(30, 6, 2)</roll>"
                                   "<outcome id='sure' label='Sure' success='true' when='many.hits > 0'/>");
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    g_autofree char *chance = hd_format_chance(reading->success, 1);
    g_assert_cmpstr(chance, ==, "over 99.9%");
    g_autofree char *thousandth = hd_format_chance(nextafter(0.001, 0), 1);
    g_assert_cmpstr(thousandth, ==, "0.1%");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cast/setup", test_setup);
    g_test_add_func("/cast/endurance", test_endurance);
    g_test_add_func("/cast/typed-dice", test_typed_dice);
    g_test_add_func("/cast/histogram", test_histogram);
    g_test_add_func("/cast/never-quite-certain", test_never_quite_certain);
    return g_test_run();
}
