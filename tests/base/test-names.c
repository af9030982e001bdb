#include "import.h"
#include "names.h"
#include "query.h"
#include "support.h"
#include "weave-edits.h"

#define PASTED                                                                                               \
    "<weave name='Fire\u00ADball'/><weave name='Giant’s Grip'/><weave name='E\u0301clair'/><weave "        \
    "name='Ward'/>"

static void test_typed(void)
{
    g_assert_true(hd_name_is("Giant’s Grip", " giant's\u00A0grip"));
    g_assert_true(hd_name_is("Fire\u00ADball", "Fireball"));
    g_assert_true(hd_name_is("E\u0301clair", "\u00C9clair"));
    g_assert_false(hd_name_is("\u00C9clair", "Eclair"));
}

static void test_order(void)
{
    const char *const names[] = {"air", "\u00C9clair", "Fire\u00ADball", "Fireball 2", "Ward 2", "ward 10"};
    for (guint i = 1; i < G_N_ELEMENTS(names); i++)
        g_assert_cmpint(hd_name_compare(names[i - 1], names[i]), <, 0);
}

static void test_search(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", PASTED);
    const char *const searches[] = {"fireball", "GIANT'S", "\u00E9clair", "ard"};
    for (guint i = 0; i < G_N_ELEMENTS(searches); i++) {
        g_auto(HdQuery) query = {0};
        hd_query_set_text(&query, searches[i]);
        for (guint j = 0; j < G_N_ELEMENTS(searches); j++)
            g_assert_cmpint(hd_query_matches(&query, setup->grimoire, hd_grimoire_weave(setup->grimoire, j)),
                            ==, i == j);
    }
}

static void test_clash(void)
{
    g_autoptr(HdSetup) ours = hd_test_setup("one-power", PASTED);
    g_autoptr(HdGrimoire) renamed =
        hd_weave_rename(ours->grimoire, hd_grimoire_weave(ours->grimoire, 3), "\u00C9clair");
    g_assert_cmpstr(hd_grimoire_weave(renamed, 3)->name, ==, "\u00C9clair 2");

    g_autoptr(HdSetup) theirs =
        hd_test_setup("one-power", "<weave name='Fireball'/><weave name='fireball'/>");
    g_auto(GStrv) clashes = hd_import_clashes(ours->grimoire, theirs->grimoire);
    g_assert_cmpstrv(clashes, ((const char *[]){"Fireball", NULL}));
}

static void test_namesakes_in_a_file_keep_their_names(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", PASTED "<weave name='Fireball'/>");
    for (guint i = 0; i < hd_grimoire_n_weaves(setup->grimoire); i++) {
        const HdWeave *weave = hd_grimoire_weave(setup->grimoire, i);
        g_autoptr(HdGrimoire) edited = hd_weave_set_secret(setup->grimoire, weave, "Hush");
        g_assert_cmpuint(hd_grimoire_find_weave(edited, weave->name)->id, ==, weave->id);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/names/typed", test_typed);
    g_test_add_func("/names/order", test_order);
    g_test_add_func("/names/search", test_search);
    g_test_add_func("/names/clash", test_clash);
    g_test_add_func("/names/namesakes-in-a-file-keep-their-names", test_namesakes_in_a_file_keep_their_names);
    return g_test_run();
}
