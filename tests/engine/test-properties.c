/* What holds of any cast, tried on starter weaves with fields set at random. */
#include "endurance.h"
#include "look.h"
#include "panels.h"
#include "roll.h"
#include "support.h"
#include "why.h"

static void scramble(HdSetup *setup, GRand *rand)
{
    const HdRulebook *book = hd_grimoire_rulebook(setup->grimoire);
    const HdFields *fields = &book->fields[g_rand_int_range(rand, HD_OWNER_HOUSE, HD_OWNER_ITEM)];
    const HdField *field = fields->n ? fields->at[g_rand_int_range(rand, 0, (int)fields->n)] : NULL;
    if (!field || field->kind > HD_KIND_CHOICE)
        return;
    gboolean by_element = field->owner == HD_OWNER_THREAD || field->owner == HD_OWNER_ELEMENT;
    int element = by_element ? g_rand_int_range(rand, 0, (int)book->elements->n_options) : 0;
    double value = 0;
    if (field->kind == HD_KIND_CHOICE) {
        value = field->choices->options[g_rand_int_range(rand, 0, (int)field->choices->n_options)].value;
    } else {
        double steps = round((field->max - field->min) / field->step);
        double share = g_rand_int_range(rand, 0, 4) ? g_rand_double(rand) : g_rand_int_range(rand, 0, 2);
        value = field->min + field->step * round(share * steps);
    }
    hd_setup_set(setup, (HdFieldRef){field, (guint)element}, value);
}

static void assert_whole(const HdSpread *spread)
{
    double total = 0;
    for (guint i = 0; i < spread->n; i++) {
        g_assert_true(i == 0 || spread->at[i].value > spread->at[i - 1].value);
        total += spread->at[i].chance;
    }
    g_assert_cmpfloat_with_epsilon(total, 1, 1e-9);
}

static void assert_castable(const HdSetup *setup, const HdReading *reading, GRand *rand)
{
    g_autoptr(GError) error = NULL;
    assert_whole(&reading->outcomes);
    assert_whole(&reading->drain);
    for (guint i = 0; i < reading->n_figures; i++)
        assert_whole(&reading->figures[i].spread);
    for (guint i = 0; i < reading->n_allies; i++)
        assert_whole(&reading->allies[i]);

    g_autoptr(HdRolled) rolled = hd_roll(setup, rand, &error);
    g_assert_no_error(error);
    g_assert_cmpfloat(hd_spread_chance(&reading->outcomes, rolled->outcome->value), >, 0);
    g_assert_cmpfloat(hd_spread_chance(&reading->drain, rolled->drain), >, 0);

    HdEndurance endurance;
    hd_endurance(setup, 2, &endurance, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpfloat_with_epsilon(endurance.successes[0], reading->success, 1e-9);
    g_assert_cmpfloat(endurance.standing[1], <=, endurance.standing[0]);
}

static void assert_told(const HdSetup *setup, GRand *rand)
{
    const GPtrArray *figures = hd_grimoire_rulebook(setup->grimoire)->figures;
    g_autoptr(GError) error = NULL;
    for (HdPlace place = HD_PLACE_COST; place <= HD_PLACE_VEILED; place++) {
        g_autoptr(GPtrArray) panels = hd_panels_new(setup, place, &error);
        g_assert_no_error(error);
        g_assert_true(place > HD_PLACE_SUCCESS || panels->len == 1);
    }
    g_autoptr(HdLook) look = hd_look_new(setup);
    g_assert_cmpuint(look->n_threads, ==, setup->weave->threads->len);
    g_autoptr(HdWhy) why =
        hd_why_new(setup, (HdSubject){figures->pdata[g_rand_int_range(rand, 0, (int)figures->len)]}, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(why->words, !=, "");
}

static void test_any_cast(gconstpointer system)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    guint castable = 0;
    for (guint i = 0; i < (g_test_thorough() ? 20000 : 300); i++) {
        g_autoptr(HdSetup) setup =
            hd_setup_new(starter, hd_grimoire_weave(starter, i % hd_grimoire_n_weaves(starter)),
                         hd_grimoire_caster(starter, (guint)g_rand_int_range(rand, 0, 3)), NULL);
        for (int n = g_rand_int_range(rand, 0, 12); n > 0; n--)
            scramble(setup, rand);
        g_autoptr(GError) error = NULL;
        g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, &error);
        g_assert_no_error(error);
        g_autoptr(HdReading) brief = hd_reading_new(setup, HD_READ_BRIEF, NULL);
        g_assert_cmpfloat_with_epsilon(brief->success, reading->success, 1e-12);
        if (!reading->n_blockers)
            assert_castable(setup, reading, rand);
        assert_told(setup, rand);
        castable += !reading->n_blockers;
    }
    g_assert_cmpuint(castable, >, 30);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/properties/", *system, NULL);
        g_test_add_data_func(path, *system, test_any_cast);
    }
    return g_test_run();
}
