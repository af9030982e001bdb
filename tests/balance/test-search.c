/* The search for the best weave, against reading every weave of a small system. */
#include "reader.h"
#include "search.h"
#include "support.h"

/* `pitch` bears on the blockers alone, `gusts` only on a weave that is wild, and its range on the reach. */
#define PARTS                                                                                                \
    "<fields of='thread'><number id='pitch' label='Pitch' min='1' max='2'/></fields>"                        \
    "<fields of='weave'><number id='gusts' label='Gusts' min='1' max='3' at-most='1 + weave.reach' "         \
    "shown='weave.wild'/><flag id='wild' label='Wild'/></fields>"                                            \
    "<blocker id='flat' for='t in threads' when='t.force = 2 and t.pitch = 1'>Flat</blocker>"                \
    "<figure id='blow' label='Blow' worth='effect'>if success then weave.reach * threads['gale'].force + "   \
    "threads['frost'].force / 2 + (if weave.wild then weave.gusts - 2 * has(threads, 'mist') else 0) "       \
    "else 0</figure></rulebook>"

static HdSetup *small_setup(void)
{
    g_autofree char *text = NULL;
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "docs", "examples", "windlore.xml", NULL), &text, NULL, NULL));
    GString *changed = g_string_new(text);
    g_string_replace(changed, "</rulebook>", PARTS, 1);
    g_autoptr(GBytes) source = g_string_free_to_bytes(changed);
    g_autoptr(GError) error = NULL;
    g_autoptr(HdRulebook) rulebook = hd_rulebook_parse(source, "windlore.xml", &error);
    g_assert_no_error(error);
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_new(rulebook);
    HdSetup *setup = hd_setup_new(grimoire, NULL, NULL, NULL);
    hd_setup_set(setup, (HdFieldRef){hd_fields_find(&rulebook->fields[HD_OWNER_CASTER], "lore")}, 3);
    return setup;
}

static HdSearchQuery query_of(const HdSetup *setup, const char *const *words)
{
    HdSearchQuery query = {.most_finds = 100, .most_candidates = HD_USUAL_CANDIDATES};
    g_assert_true(hd_measure_find(setup->grimoire, words[0], &query.goal, NULL));
    for (; words[query.n_limits + 1]; query.n_limits++)
        g_assert_true(hd_search_limit_parse(setup->grimoire, words[query.n_limits + 1],
                                            &query.limits[query.n_limits], NULL));
    return query;
}

/* NAN for a weave that is blocked or breaks a limit. */
static double score_of(const HdSetup *setup, const HdSearchQuery *query)
{
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_ALL, NULL);
    for (guint i = 0; i < query->n_limits; i++) {
        double over = hd_measure_of(&query->limits[i].measure, setup, reading) - query->limits[i].value;
        if (!(query->limits[i].at_most ? over < 1e-9 : over > -1e-9))
            return NAN;
    }
    double value = reading->n_blockers ? NAN : hd_measure_of(&query->goal, setup, reading);
    return hd_measure_sense(&query->goal) < 0 ? -value : value;
}

static void set_next(HdSetup *setup, const char *path, guint *code, guint n, guint least)
{
    HdFieldRef ref;
    g_assert_true(hd_field_ref_parse(hd_grimoire_rulebook(setup->grimoire), path, &ref, NULL));
    hd_setup_set(setup, ref, least + *code % n);
    *code /= n;
}

/* The best score for each set of elements. A pitch of 2 is never the worse, and a force of 3 needs Lore 5. */
static void enumerate(const HdSetup *empty, const HdSearchQuery *query, double best[8])
{
    static const char *const paths[][2] = {{"thread.gale.force", "thread.gale.pitch"},
                                           {"thread.mist.force", "thread.mist.pitch"},
                                           {"thread.frost.force", "thread.frost.pitch"}};
    for (guint set = 0; set < 8; set++)
        best[set] = NAN;
    for (guint number = 0; number < 4 * 4 * 4 * 4 * 2 * 3; number++) {
        g_autoptr(HdSetup) setup = hd_setup_copy(empty);
        guint code = number, set = 0;
        for (guint element = 0; element < 3; element++, code /= 4) {
            if (code % 4 == 0)
                continue;
            set |= 1 << element;
            set_next(setup, paths[element][0], &(guint){code}, 4, 0);
            set_next(setup, paths[element][1], &(guint){0}, 1, 2);
        }
        set_next(setup, "weave.reach", &code, 4, 0);
        set_next(setup, "weave.wild", &code, 2, 0);
        set_next(setup, "weave.gusts", &code, 3, 1);
        best[set] = fmax(best[set], score_of(setup, query));
    }
}

static guint set_of(const HdWeave *weave)
{
    guint set = 0;
    for (guint i = 0; i < weave->threads->len; i++)
        set |= 1 << g_array_index(weave->threads, HdThread, i).element;
    return set;
}

static void test_against_enumeration(gconstpointer words)
{
    g_autoptr(HdSetup) setup = small_setup();
    HdSearchQuery query = query_of(setup, words);
    g_autoptr(HdSearch) search = hd_search_new(setup, &query, hd_progress(NULL, NULL, NULL), NULL);
    double best[8], overall = NAN, before = INFINITY;
    enumerate(setup, &query, best);
    for (guint set = 1; set < 8; set++)
        overall = fmax(overall, best[set]);

    g_assert_true(hd_search_is_exhaustive(search));
    g_assert_cmpint(search->finds->len == 0, ==, !!isnan(overall));
    for (guint i = 0; i < search->finds->len; i++) {
        const HdSearchFind *find = &g_array_index(search->finds, HdSearchFind, i);
        double score = score_of(find->setup, &query);
        g_assert_cmpfloat_with_epsilon(score, i ? best[set_of(find->setup->weave)] : overall, 1e-9);
        g_assert_cmpfloat_with_epsilon(fabs(score), fabs(find->value), 1e-9);
        g_assert_cmpfloat(score, <=, before + 1e-9);
        before = score;
    }
}

static void test_too_many_to_try(void)
{
    g_autoptr(HdSetup) setup = small_setup();
    HdSearchQuery query = query_of(setup, (const char *[]){"blow", NULL});
    g_autoptr(HdSearch) whole = hd_search_new(setup, &query, hd_progress(NULL, NULL, NULL), NULL);
    query.most_candidates = 300;
    g_autoptr(HdSearch) part = hd_search_new(setup, &query, hd_progress(NULL, NULL, NULL), NULL);
    g_autofree char *extent = hd_search_extent(part);
    g_assert_false(hd_search_is_exhaustive(part));
    g_assert_true(g_str_has_prefix(extent, "Not exhaustive"));
    g_assert_true(g_str_has_suffix(extent, "every weave of 1 thread."));
    g_assert_cmpuint(part->n_candidates, <, whole->n_candidates);
    g_assert_cmpfloat_with_epsilon(g_array_index(part->finds, HdSearchFind, 0).value,
                                   g_array_index(whole->finds, HdSearchFind, 0).value, 1e-9);
}

static void test_lists(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("hero", "<caster name='Al'><element id='fire' affinity='2'/></caster>"
                              "<weave name='Any'/>");
    HdSearchQuery query = query_of(setup, (const char *[]){"harm", NULL});
    query.most_candidates = 10000;
    g_autoptr(HdSearch) search = hd_search_new(setup, &query, hd_progress(NULL, NULL, NULL), NULL);
    g_autofree char *extent = hd_search_extent(search);
    g_assert_true(g_str_has_suffix(extent, "Left out: Limitations."));
    g_assert_cmpuint(search->finds->len, ==, 1);

    const HdList *limitations = hd_grimoire_rulebook(setup->grimoire)->lists->pdata[0];
    hd_setup_add_item(setup, limitations)->values[0] = 1;
    g_autoptr(HdSearch) limited = hd_search_new(setup, &query, hd_progress(NULL, NULL, NULL), NULL);
    g_autofree char *with = hd_search_extent(limited);
    const HdSearchFind *find = &g_array_index(limited->finds, HdSearchFind, 0);
    g_assert_true(g_str_has_suffix(with, "Limitations: as in “Any”."));
    g_assert_cmpuint(find->setup->weave->items->len, ==, 1);
    g_assert_cmpfloat(find->value, >, g_array_index(search->finds, HdSearchFind, 0).value);
}

static void test_cancelled(void)
{
    g_autoptr(HdSetup) setup = small_setup();
    HdSearchQuery query = query_of(setup, (const char *[]){"blow", NULL});
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_null(hd_search_new(setup, &query, hd_progress(cancellable, NULL, NULL), &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_command(void)
{
    const char *file = g_test_get_filename(G_TEST_DIST, "data", "grimoires", "colour-form.heddle", NULL);
    g_autofree char *out = NULL;
    g_autofree char *err = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "search", file, "--best", "damage", "--limit", "success>=75%",
                                "--limit", "cost <= 2", "--top", "1", "--json", NULL),
                    ==, 0);
    /* 1d6 + 1 on 5 casts in 6, and the flat die gives that for 1 WP. */
    g_assert_nonnull(strstr(out, "\"exhaustive\":true"));
    g_assert_nonnull(strstr(out, "\"value\":3.75,\"set\":{\"thread.amber.wp\":\"1\""));
    g_assert_cmpint(hd_test_cli(NULL, &err, "search", file, "--best", "damage", "--limit", "cost 6", NULL),
                    ==, 2);
    g_assert_nonnull(strstr(err, "cost<=6"));
}

int main(int argc, char **argv)
{
    static const char *const queries[][4] = {
        {"blow"},
        {"blow", "success>=70%", "cost<=4"},
        {"mean(blow) / cost", "drain<=1.5"},
        {"drain", "blow>=2"},
        {"outcome.fair", "target>=9"},
        {"success", "cost>=30"},
    };
    g_test_init(&argc, &argv, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(queries); i++) {
        g_autofree char *name = g_strdup_printf("/enumeration/%u", i);
        g_test_add_data_func(name, queries[i], test_against_enumeration);
    }
    g_test_add_func("/too-many-to-try", test_too_many_to_try);
    g_test_add_func("/lists", test_lists);
    g_test_add_func("/cancelled", test_cancelled);
    g_test_add_func("/command", test_command);
    return g_test_run();
}
