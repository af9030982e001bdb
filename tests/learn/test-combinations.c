#include "combinations.h"
#include "shelf.h"
#include "support.h"

static guint32 bit(const HdRulebook *rulebook, const char *element)
{
    return 1U << (hd_choices_find(rulebook->elements, element) - rulebook->elements->options);
}

static void assert_name(const HdRulebook *rulebook, HdCombination combination, const char *expected)
{
    g_autofree char *name = hd_combination_name(rulebook, &combination);
    g_assert_cmpstr(name, ==, expected);
}

static void test_names(void)
{
    g_autoptr(HdRulebook) powers = hd_shelf_find("one-power", NULL, NULL);
    g_autoptr(HdRulebook) colours = hd_shelf_find("colour-form", NULL, NULL);
    guint32 air = bit(powers, "air"), fire = bit(powers, "fire"), water = bit(powers, "water");
    assert_name(powers, (HdCombination){fire}, "Fire");
    assert_name(powers, (HdCombination){air | fire}, "Air and Fire");
    assert_name(powers, (HdCombination){air | fire | water}, "Air, Fire and Water");
    assert_name(
        colours,
        (HdCombination){bit(colours, "black"), hd_choices_find(colours->plait.form->choices, "arrow")},
        "Black Arrow");
}

static void test_weaves_use_just_these(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(
        "one-power", "<weave name='Flame'><thread element='fire'/></weave>"
                     "<weave name='Ball'><thread element='fire'/><thread element='air'/></weave>"
                     "<weave name='Storm'><thread element='fire'/><thread element='air'/><thread "
                     "element='water'/></weave>");
    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    HdCombination pair = hd_combination_of(rulebook, bit(rulebook, "air") | bit(rulebook, "fire"), NULL);
    g_autoptr(GPtrArray) weaves = hd_combination_weaves(grimoire, &pair);
    g_assert_nonnull(pair.line);
    g_assert_cmpuint(weaves->len, ==, 1);
    g_assert_cmpstr(((HdWeave *)weaves->pdata[0])->name, ==, "Ball");
}

static void test_weave_this(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(system, "");
    g_autoptr(HdSetup) beside = hd_setup_new(grimoire, NULL, NULL, NULL);
    const GPtrArray *combinations = hd_grimoire_rulebook(grimoire)->combinations;
    g_assert_cmpuint(combinations->len, >=, 10);
    for (guint i = 0; i < combinations->len; i++) {
        const HdCombination *combination = combinations->pdata[i];
        g_autoptr(HdSetup) setup = hd_combination_setup(beside, combination);
        g_autoptr(HdGrimoire) woven = hd_grimoire_put_weave(grimoire, setup->weave);
        for (guint other = 0; other < combinations->len; other++) {
            const HdCombination *asked = combinations->pdata[other];
            g_autoptr(GPtrArray) weaves = hd_combination_weaves(woven, asked);
            if (!asked->form == !combination->form)
                g_assert_cmpuint(weaves->len, ==, other == i);
        }
    }
}

static void test_known_and_next(void)
{
    g_autoptr(HdGrimoire) grimoire =
        hd_test_grimoire("colour-form", "<weave name='Bolt' form='arrow'><thread element='black'/></weave>"
                                        "<weave name='Glow'><thread element='white'/></weave>"
                                        "<weave name='Unknown' form='hut'><thread element='red'/></weave>");
    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    const HdChoices *forms = rulebook->plait.form->choices;
    g_autoptr(HdCaster) caster = hd_caster_new("Aelfric");
    g_hash_table_add(caster->knows, g_strdup("Bolt"));
    g_hash_table_add(caster->knows, g_strdup("Glow"));
    g_hash_table_add(caster->knows, g_strdup("No such weave"));
    g_autoptr(GArray) cells = hd_acquaintances_new(grimoire, caster);
    g_assert_cmpuint(cells->len, ==, 100);
    for (guint i = 0; i < cells->len; i++) {
        const char *colour = rulebook->elements->options[i / 10].id, *form = forms->options[i % 10].id;
        gboolean black = g_str_equal(colour, "black"), white = g_str_equal(colour, "white");
        gboolean arrow = g_str_equal(form, "arrow"), ball = g_str_equal(form, "ball");
        HdAcquaintance expected = (black && arrow) || (white && ball) ? HD_ACQUAINTANCE_KNOWN
                                  : black || white || arrow || ball   ? HD_ACQUAINTANCE_NEXT
                                                                      : HD_ACQUAINTANCE_NONE;
        g_assert_cmpint(g_array_index(cells, HdAcquaintance, i), ==, expected);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/combinations/names", test_names);
    g_test_add_func("/combinations/weaves-use-just-these", test_weaves_use_just_these);
    g_test_add_func("/combinations/known-and-next", test_known_and_next);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/combinations/weave-this/", *system, NULL);
        g_test_add_data_func(path, *system, test_weave_this);
    }
    return g_test_run();
}
