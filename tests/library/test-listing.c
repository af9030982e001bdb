/* Searching, filtering, sorting and grouping, and keeping up with edits. */
#include "listing.h"
#include "texts.h"
#include "weave-edits.h"

static const char campaign[] =
    "<caster name='Ann' form='2' power='7'><knows weave='Ward 9'/><knows weave='Éclair'/></caster>"
    "<caster name='Ben' form='6' power='9' talents='healing'><element id='air' skill='5'/></caster>"
    "<weave name='Ward 10' area='2'><thread element='air' skill='4'/><tag>Siege</tag><tag>lost</tag>"
    "<secret>dragon</secret></weave>"
    "<weave name='Éclair' talent='healing' area='3'><thread element='fire' strength='2'/><thread "
    "element='air'/>"
    "<description>Søren’s STRAẞE of light</description></weave>"
    "<weave name='Ward 9' area='1'><thread element='fire'/><tag>Siege</tag></weave>"
    "<weave name='anvil' talent='warding' area='2'><thread element='earth' strength='2'/></weave>";

static char *rows_of(const HdListing *listing, const HdGrimoire *grimoire)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < hd_listing_n_rows(listing); i++) {
        g_string_append(text, i ? ", " : "");
        if (hd_listing_heading(listing, i))
            g_string_append_printf(text, "%s: ", hd_listing_heading(listing, i));
        g_string_append(text, hd_grimoire_weave_by_id(grimoire, hd_listing_id(listing, i))->name);
    }
    return g_string_free(text, FALSE);
}

static void assert_lists(const HdQuery *query, const char *expected)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", campaign);
    g_autoptr(HdListing) listing = hd_listing_new(grimoire, query, NULL);
    g_autofree char *rows = rows_of(listing, grimoire);
    g_assert_cmpstr(rows, ==, expected);
}

static void test_search(void)
{
    static const char *const cases[][2] = {
        {"  ", "Ward 10, Éclair, Ward 9, anvil"},
        {"eclair", "Éclair"},
        {"E\u0301CLAIR", "Éclair"},
        {"ánvil", "anvil"},
        {"strasse", "Éclair"},
        {"soren's", "Éclair"},
        {"siege", "Ward 10, Ward 9"},
        {"lost  ward", "Ward 10"},
        {"dragon", ""},
        {"<b>&.*", ""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(HdQuery) query = {0};
        hd_query_set_text(&query, cases[i][0]);
        assert_lists(&query, cases[i][1]);
    }
}

static void test_filters(void)
{
    enum { AIR = 1 << 0, FIRE = 1 << 2 };
    assert_lists(&(HdQuery){.elements = FIRE}, "Éclair, Ward 9");
    assert_lists(&(HdQuery){.elements = FIRE | AIR}, "Éclair");
    assert_lists(&(HdQuery){.tag = (char *)"lost"}, "Ward 10");
    assert_lists(&(HdQuery){.known_by = (char *)"Ann"}, "Éclair, Ward 9");
    assert_lists(&(HdQuery){.known_by = (char *)"Ben"}, "");
    assert_lists(&(HdQuery){.castable_by = (char *)"Ann"}, "Ward 9");
    assert_lists(&(HdQuery){.castable_by = (char *)"Ben"}, "Ward 10, Éclair, Ward 9");
    assert_lists(&(HdQuery){.castable_by = (char *)"Ben", .known_by = (char *)"Ann", .elements = AIR},
                 "Éclair");
}

static void test_order(void)
{
    assert_lists(&(HdQuery){.sort = HD_SORT_NAME}, "anvil, Éclair, Ward 9, Ward 10");
    assert_lists(&(HdQuery){.sort = HD_SORT_COST}, "Ward 9, Ward 10, anvil, Éclair");
    assert_lists(&(HdQuery){.sort = HD_SORT_ODDS}, "Ward 9, Ward 10, Éclair, anvil");
    assert_lists(&(HdQuery){.by_tag = TRUE, .sort = HD_SORT_NAME},
                 "lost: Ward 10, Siege: Ward 9, Ward 10, No Tag: anvil, Éclair");
    assert_lists(&(HdQuery){.by_field = (char *)"talent"},
                 "Elementalism: Ward 10, Ward 9, Healing: Éclair, Warding: anvil");
}

static void count_rows(guint position, guint removed, guint added, gpointer data)
{
    guint *rows = data;
    g_assert_cmpuint(position + removed, <=, *rows);
    *rows += added - removed;
}

static HdGrimoire *any_edit(GRand *rand, const HdGrimoire *grimoire)
{
    const HdWeave *weave =
        hd_grimoire_weave(grimoire, (guint)g_rand_int_range(rand, 0, (int)hd_grimoire_n_weaves(grimoire)));
    g_autoptr(GArray) ids = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), weave->id);
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, weave, NULL, NULL);
    switch (g_rand_int_range(rand, 0, 5)) {
    case 0:
        return hd_weaves_duplicate(grimoire, ids, made, NULL);
    case 1:
        return hd_grimoire_remove_weave(grimoire, weave->id);
    case 2:
        return hd_weaves_tag(grimoire, ids, "new", g_rand_boolean(rand));
    case 3:
        return hd_weaves_teach(grimoire, ids, hd_grimoire_caster(grimoire, 0), g_rand_boolean(rand));
    default:
        hd_setup_set(setup, (HdFieldRef){hd_grimoire_rulebook(grimoire)->plait.area},
                     g_rand_int_range(rand, 1, 8));
        return hd_setup_commit(setup);
    }
}

/* Following an edit, or its undoing, gives what making the listing anew would. */
static void check_following(const HdQuery *query)
{
    enum { STEPS = 100 };
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    g_autoptr(HdGrimoire) grimoire = hd_test_starter("one-power");
    g_autoptr(HdGrimoire) previous = hd_grimoire_ref(grimoire);
    g_autoptr(HdListing) listing = hd_listing_new(grimoire, query, NULL);
    guint followed = 0;
    for (guint step = 0; step < STEPS; step++) {
        HdGrimoire *next = step % 5 == 4 ? hd_grimoire_ref(previous) : any_edit(rand, grimoire);
        hd_grimoire_take(&previous, grimoire);
        grimoire = next;
        g_autoptr(HdListing) fresh = hd_listing_new(grimoire, query, NULL);
        guint rows = hd_listing_n_rows(listing);
        if (!hd_listing_follow(listing, grimoire, count_rows, &rows)) {
            hd_listing_free(listing);
            listing = g_steal_pointer(&fresh);
            continue;
        }
        followed++;
        g_autofree char *listed = rows_of(listing, grimoire);
        g_autofree char *expected = rows_of(fresh, grimoire);
        g_assert_cmpstr(listed, ==, expected);
        g_assert_cmpuint(rows, ==, hd_listing_n_rows(fresh));
        g_assert_cmpuint(hd_listing_n_weaves(listing), ==, hd_listing_n_weaves(fresh));
    }
    g_assert_cmpuint(followed, >, STEPS / 3);
}

static void test_following(void)
{
    check_following(&(HdQuery){0});
    check_following(&(HdQuery){.sort = HD_SORT_NAME, .by_tag = TRUE});
    check_following(&(HdQuery){.sort = HD_SORT_COST, .by_field = (char *)"talent"});
    check_following(&(HdQuery){.sort = HD_SORT_ODDS, .castable_by = (char *)"Oriane"});
    check_following(&(HdQuery){.known_by = (char *)"Alanna"});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/listing/search", test_search);
    g_test_add_func("/listing/filters", test_filters);
    g_test_add_func("/listing/order", test_order);
    g_test_add_func("/listing/following", test_following);
    return g_test_run();
}
