/* Who casts: sheet, condition, scene and viewpoint stay apart, and every view gives one answer. */
#include <json-glib/json-glib.h>

#include "cast-log.h"
#include "document.h"
#include "handout.h"
#include "play-edits.h"
#include "privacy.h"
#include "query.h"
#include "reader.h"
#include "scene-edits.h"
#include "support.h"
#include "sweep.h"
#include "writer.h"

enum { TRIES = 12 };

static HdSetup *look(const HdGrimoire *grimoire, const char *weave, const char *caster)
{
    return hd_viewpoint_setup((HdViewpoint){hd_grimoire_find_caster(grimoire, caster)}, grimoire,
                              hd_grimoire_find_weave(grimoire, weave), NULL);
}

static HdFieldRef ref_of(const HdGrimoire *grimoire, const char *path)
{
    HdFieldRef ref;
    g_assert_true(hd_field_ref_parse(hd_grimoire_rulebook(grimoire), path, &ref, NULL));
    return ref;
}

static void assert_field(const HdGrimoire *grimoire, const char *weave, const char *caster, const char *path,
                         const char *expected)
{
    g_autoptr(HdSetup) setup = look(grimoire, weave, caster);
    HdFieldRef ref = ref_of(grimoire, path);
    g_autofree char *value = hd_field_write(ref.field, hd_setup_get(setup, ref).value);
    g_assert_cmpstr(value, ==, expected);
}

static void assert_circumstances(const HdGrimoire *grimoire, const char *weave, const char *caster,
                                 const char *expected)
{
    g_autoptr(HdSetup) setup = look(grimoire, weave, caster);
    g_autofree char *text = hd_circumstances_text(setup, (HdNaming){0});
    g_assert_cmpstr(text, ==, expected);
}

static void reopen(HdGrimoire **grimoire)
{
    g_autoptr(GBytes) bytes = hd_grimoire_write(*grimoire);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    hd_grimoire_take(grimoire, hd_grimoire_parse(bytes, "saved", NULL, warnings, NULL));
    g_assert_nonnull(*grimoire);
    g_assert_cmpuint(warnings->len, ==, 0);
}

/* The first cast, counting seeds from 0, that ends as asked. */
static HdRolled *roll_until(const HdSetup *setup, gboolean success, guint32 *seed)
{
    for (*seed = 0;; ++*seed) {
        g_autoptr(HdRolled) rolled = hd_roll_seeded(setup, *seed, NULL);
        if (!rolled->outcome->success == !success)
            return g_steal_pointer(&rolled);
    }
}

static void play(HdGrimoire **grimoire, const char *weave, const char *caster, gboolean holds)
{
    guint32 seed = 0;
    g_autoptr(HdSetup) setup = look(*grimoire, weave, caster);
    g_autoptr(HdRolled) rolled = roll_until(setup, TRUE, &seed);
    g_assert_true(!holds || hd_play_can_hold(rolled));
    hd_grimoire_take(grimoire, hd_play_apply(rolled, NULL, holds));
    reopen(grimoire);
}

static void test_an_ally_changes_places(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter("one-power");
    const char *as_alanna = "With Oriane · With Tamsin · With A sister × 4";
    assert_circumstances(grimoire, "Break the Drought", "Alanna", as_alanna);
    g_autoptr(HdSetup) usual = look(grimoire, "Break the Drought", NULL);
    g_autoptr(HdGrimoire) hers = hd_scenes_cast_by(usual, 0);
    assert_circumstances(hers, "Break the Drought", NULL, as_alanna);

    g_autoptr(HdSetup) guest = look(grimoire, "Fireball", "Tamsin");
    g_autoptr(HdGrimoire) joined = hd_scenes_add_ally(guest);
    assert_circumstances(joined, "Fireball", "Tamsin", "With Alanna");
    assert_circumstances(joined, "Fireball", NULL, "With Tamsin");
}

static void test_the_last_attribute_is_ones_own(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter("colour-form");
    play(&grimoire, "Turquoise Hand", "Eadgyth", FALSE);
    assert_field(grimoire, "Turquoise Hand", "Wynn", "scene.last_attribute", "none");
    play(&grimoire, "Turquoise Hand", "Wynn", FALSE);
    assert_field(grimoire, "Black Arrow", "Eadgyth", "scene.last_attribute", "int");
    g_autoptr(HdSetup) setup = look(grimoire, "Black Arrow", NULL);
    g_autoptr(HdGrimoire) rested = hd_play_rest_everyone(setup);
    g_autoptr(HdGrimoire) fresh = hd_test_starter("colour-form");
    g_autoptr(GBytes) now = hd_grimoire_write(rested), before = hd_grimoire_write(fresh);
    g_assert_true(g_bytes_equal(now, before));
}

static void test_held_weaves_are_ones_own(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter("one-power");
    assert_circumstances(grimoire, "Covering Fire", NULL, "Held weave: Bridge of Air");
    assert_circumstances(grimoire, "Covering Fire", "Tamsin", NULL);
    play(&grimoire, "Bridge of Air", "Alanna", TRUE);
    assert_circumstances(grimoire, "Fireball", "Alanna", "Held weave: Bridge of Air");
    assert_circumstances(grimoire, "Covering Fire", "Alanna", "Held weave: Bridge of Air");
    assert_circumstances(grimoire, "Fireball", "Tamsin", NULL);
    hd_grimoire_take(
        &grimoire, hd_grimoire_remove_weave(grimoire, hd_grimoire_find_weave(grimoire, "Bridge of Air")->id));
    assert_circumstances(grimoire, "Fireball", "Alanna", NULL);
}

#define WILDERS                                                                                              \
    "<caster name='A' channeling='50'/><caster name='B'/>"                                                   \
    "<weave name='Fog' concentration='true'><thread element='water'/></weave>"                               \
    "<weave name='Spark'><thread element='fire'/></weave>"

static void test_the_rulebook_says_what_holding_is(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("true-source", WILDERS);
    g_autoptr(HdSetup) spark = look(grimoire, "Spark", NULL);
    g_assert_false(hd_setup_hold(spark));
    play(&grimoire, "Fog", "A", TRUE);
    assert_field(grimoire, "Spark", "A", "scene.maintained", "1");
    assert_field(grimoire, "Spark", "B", "scene.maintained", "0");
}

static void test_a_supposed_bonus_is_used_up(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("true-source", WILDERS "<scene improved='true'/>");
    assert_field(grimoire, "Spark", "B", "scene.improved", "false");
    play(&grimoire, "Spark", "A", FALSE);
    assert_field(grimoire, "Spark", "A", "scene.improved", "false");
    g_assert_cmpuint(hd_grimoire_n_scenes(grimoire), ==, 1);
}

static void test_a_push_keeps_the_failure(void)
{
    guint32 seed = 0;
    g_autoptr(HdSetup) setup = hd_test_setup("true-source", WILDERS);
    g_autoptr(HdRolled) failed = roll_until(setup, FALSE, &seed);
    const HdField *push = hd_retry_field(setup);
    g_autoptr(HdSetup) pushing = hd_setup_copy(setup);
    hd_setup_set(pushing, (HdFieldRef){push, 0}, TRUE);
    g_assert_null(hd_retry_field(pushing));
    g_autoptr(HdRolled) pushed = hd_roll_seeded(pushing, seed, NULL);
    g_assert_cmpstr(((HdStep *)pushed->steps->pdata[0])->result, ==,
                    ((HdStep *)failed->steps->pdata[0])->result);
    g_assert_cmpstr(((HdStep *)pushed->steps->pdata[1])->label, ==, "Pushed roll");
    g_assert_cmpuint(hd_retry_faces_kept(setup, pushing, (const int[]){90, 1}, 2), ==, 1);

    g_autoptr(HdGrimoire) after = hd_play_apply(pushed, push, FALSE);
    assert_field(after, "Fog", NULL, "scene.push", "false");
    assert_field(after, "Fog", NULL, "caster.channeling", "50");
    g_assert_cmpuint(hd_grimoire_n_scenes(after), ==, 0);
}

static void test_a_scene_edit_reaches_one_weave(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter("realms");
    HdFieldRef dance = ref_of(grimoire, "scene.dance");
    g_autoptr(HdSetup) setup = look(grimoire, "Glacier’s Kiss", NULL);
    hd_setup_set(setup, dance, TRUE);
    g_autoptr(HdGrimoire) own = hd_setup_commit(setup);
    assert_field(own, "Glacier’s Kiss", NULL, "scene.dance", "true");
    assert_field(own, "Ember Lance", NULL, "scene.dance", "false");

    g_autoptr(HdSetup) there = look(own, "Glacier’s Kiss", NULL);
    g_autoptr(HdGrimoire) back = hd_scenes_clear(there, 0, 1);
    g_assert_true(hd_grimoire_equal(back, grimoire));

    setup->reach = HD_REACH_SHARED;
    g_autoptr(HdGrimoire) shared = hd_setup_commit(setup);
    assert_field(shared, "Ember Lance", NULL, "scene.dance", "true");
}

static void test_the_log_follows_undo(void)
{
    g_autoptr(HdGrimoire) first = hd_test_grimoire("hero", "");
    g_autoptr(HdGrimoire) second = hd_grimoire_set_title(first, "2");
    g_autoptr(HdCastLog) log = hd_cast_log_new();
    hd_cast_log_add(log, first, second, "one");
    hd_cast_log_add(log, second, second, "two");
    hd_cast_log_follow(log, first);
    g_assert_cmpuint(hd_cast_log_length(log), ==, 0);
    hd_cast_log_follow(log, second);
    g_autofree char *text = hd_cast_log_text(log);
    g_assert_cmpstr(text, ==, "1. one\n2. two");
}

static HdEntry *entry_for(const HdOrder *order)
{
    g_autoptr(GPtrArray) orders = hd_order_split(order, NULL);
    const HdOrder *screened = orders->pdata[0];
    return hd_entry_new(screened, screened->weaves->pdata[0], HD_DEPTH_CARD, NULL);
}

static void test_a_page_states_its_scene(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter("realms");
    g_autoptr(HdOrder) order = hd_order_new(grimoire);
    hd_order_pick(order, hd_grimoire_find_weave(grimoire, "Knit Bone"));
    g_autoptr(HdEntry) card = entry_for(order);
    g_assert_cmpstr(card->assumes, ==, "For Kestrel, rested (Extra time: 4 s).");
    order->options.packets = TRUE;
    g_autoptr(HdEntry) packet = entry_for(order);
    g_assert_cmpstr(packet->assumes, ==, "For Kestrel, rested and alone.");
    g_assert_cmpfloat_with_epsilon(packet->reading->success, 0.625, 1e-12);
}

static void test_print_ignores_play(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter("one-power");
    play(&grimoire, "Bridge of Air", "Alanna", TRUE);
    g_autoptr(HdSetup) setup = look(grimoire, "Fireball", "Alanna");
    hd_setup_set(setup, ref_of(grimoire, "caster.shielded"), TRUE);
    hd_grimoire_take(&grimoire, hd_setup_commit(setup));

    g_autoptr(HdOrder) order = hd_order_new(grimoire);
    hd_order_pick(order, setup->weave);
    g_autoptr(HdEntry) card = entry_for(order);
    g_assert_cmpfloat_with_epsilon(card->reading->success, 0.9375, 1e-12);
    g_autoptr(HdGrimoire) copy = hd_privacy_players_copy(grimoire, setup->caster, FALSE);
    g_autoptr(HdSetup) hers = look(copy, "Fireball", NULL);
    g_autoptr(HdReading) reading = hd_reading_new(hers, HD_READ_BRIEF, NULL);
    g_assert_cmpfloat_with_epsilon(reading->drain.mean, card->reading->drain.mean, 1e-12);
    g_assert_cmpfloat_with_epsilon(reading->success, 0.9375, 1e-12);
}

static void test_starters_open_castable(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        g_autoptr(HdSetup) setup = look(grimoire, hd_grimoire_weave(grimoire, i)->name, NULL);
        g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
        g_assert_cmpuint(reading->n_blockers, ==, 0);
    }
    const HdFields *fields = &hd_grimoire_rulebook(grimoire)->fields[HD_OWNER_CASTER];
    for (guint i = 0; i < hd_grimoire_n_casters(grimoire); i++)
        for (guint slot = 0; slot < fields->n; slot++)
            g_assert_true(!fields->at[slot]->computed_default ||
                          isnan(hd_grimoire_caster(grimoire, i)->values[slot]));
}

/* Agreement */

#define ANY(rand, grimoire, kind)                                                                            \
    hd_grimoire_##kind(grimoire, (guint)g_rand_int_range(rand, 0, (int)hd_grimoire_n_##kind##s(grimoire)))

static void play_at_random(HdGrimoire **grimoire, GRand *rand)
{
    g_autoptr(HdSetup) setup = look(*grimoire, ANY(rand, *grimoire, weave)->name, NULL);
    g_autoptr(HdRolled) rolled = hd_roll(setup, rand, NULL);
    if (rolled)
        hd_grimoire_take(grimoire, hd_play_apply(rolled, NULL, g_rand_boolean(rand)));
}

static void assert_reads(const HdSetup *setup, const HdReading *expected)
{
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    g_assert_cmpuint(reading->n_blockers, ==, expected->n_blockers);
    g_assert_cmpfloat(reading->cost, ==, expected->cost);
    g_assert_cmpfloat_with_epsilon(reading->success, expected->success, 1e-12);
    g_assert_cmpfloat_with_epsilon(reading->drain.mean, expected->drain.mean, 1e-12);
}

/* `grimoire` is as it was before the weave was given the scene, which the command line is told by name. */
static void assert_commands_agree(const HdGrimoire *grimoire, const HdSetup *window,
                                  const HdReading *expected)
{
    g_autoptr(GBytes) bytes = hd_grimoire_write(grimoire);
    g_autofree char *path = g_build_filename(g_get_user_cache_dir(), "table.heddle", NULL);
    g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
    const char *weave = window->weave->name, *caster = window->caster->name, *scene = window->scene->name;

    g_autofree char *json = NULL;
    g_assert_cmpint(hd_test_cli(&json, NULL, "odds", path, "--json", "--weave", weave, "--caster", caster,
                                "--scene", scene, NULL),
                    ==, 0);
    g_autoptr(JsonNode) root = json_from_string(json, NULL);
    JsonObject *odds = json_array_get_object_element(json_node_get_array(root), 0);
    g_assert_cmpuint(json_array_get_length(json_object_get_array_member(odds, "blockers")), ==,
                     expected->n_blockers);
    g_assert_cmpfloat_with_epsilon(json_object_get_double_member_with_default(odds, "success", 0),
                                   expected->success, 1e-9);

    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    HdFieldRef ref = {rulebook->plait.strength, g_array_index(window->weave->threads, HdThread, 0).element};
    g_autofree char *field = hd_field_ref_path(rulebook, ref);
    g_autofree char *value = hd_field_write(ref.field, hd_setup_get(window, ref).value);
    g_autofree char *vary = g_strjoin("=", field, value, NULL);
    g_autofree char *csv = NULL;
    g_assert_cmpint(hd_test_cli(&csv, NULL, "sweep", path, "--vary", vary, "--weave", weave, "--caster",
                                caster, "--scene", scene, NULL),
                    ==, 0);
    g_auto(GStrv) cells = g_strsplit(strchr(csv, '\n') + 1, ",", -1);
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(cells[2], NULL), expected->success, 1e-5);
}

static HdDocument *open_at(const HdGrimoire *grimoire, const char *weave, const char *caster, guint scene)
{
    g_autoptr(HdSetup) setup = look(grimoire, weave, NULL);
    g_autoptr(HdGrimoire) moved = hd_scenes_choose(setup, scene);
    HdDocument *document = hd_document_new(moved);
    hd_document_cast_as(document, hd_grimoire_find_caster(moved, caster));
    hd_document_select(document, setup->weave->id);
    g_assert_false(hd_document_is_modified(document));
    return document;
}

static void test_all_agree(gconstpointer system)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(14);
    g_autoptr(HdGrimoire) fresh = hd_test_starter(system);
    g_autoptr(HdSetup) usual = look(fresh, NULL, NULL);
    hd_grimoire_take(&fresh, hd_scenes_rename(usual, "The usual"));
    g_autoptr(HdGrimoire) played = hd_grimoire_ref(fresh);
    for (guint i = 0; i < TRIES; i++) {
        play_at_random(&played, rand);
        const char *weave = ANY(rand, fresh, weave)->name;
        const char *caster = g_rand_boolean(rand) ? ANY(rand, fresh, caster)->name : NULL;
        guint scene = (guint)g_rand_int_range(rand, 0, (int)hd_grimoire_n_scenes(fresh));
        g_autoptr(HdDocument) document = open_at(played, weave, caster, scene);
        const HdSetup *window = hd_document_get_setup(document);
        g_autoptr(HdReading) expected = hd_reading_new(window, HD_READ_BRIEF, NULL);

        assert_commands_agree(played, window, expected);
        g_autoptr(HdSetup) row =
            hd_query_setup(&(HdQuery){.casting_as = (char *)caster}, window->grimoire, window->weave);
        assert_reads(row, expected);
        g_autoptr(HdSetup) by_usual = look(window->grimoire, weave, NULL);
        g_autoptr(GPtrArray) series = hd_setups_for_casters(by_usual, G_MAXUINT);
        for (guint j = 0; j < series->len; j++)
            if (((HdSetup *)series->pdata[j])->caster == window->caster)
                assert_reads(series->pdata[j], expected);

        /* A handout is of the same cast, but before play has done anything to anyone. */
        g_autoptr(HdOrder) order = hd_order_new(window->grimoire);
        order->options.player = FALSE;
        order->caster = caster ? hd_caster_ref(window->caster) : NULL;
        hd_order_pick(order, window->weave);
        g_autoptr(HdEntry) entry = entry_for(order);
        g_autoptr(HdSetup) unplayed = hd_viewpoint_setup(
            (HdViewpoint){hd_grimoire_find_caster(fresh, caster)}, fresh, window->weave, window->scene);
        assert_reads(unplayed, entry->reading);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/viewpoint/changes-places", test_an_ally_changes_places);
    g_test_add_func("/condition/last-attribute", test_the_last_attribute_is_ones_own);
    g_test_add_func("/condition/held-weaves", test_held_weaves_are_ones_own);
    g_test_add_func("/condition/holding", test_the_rulebook_says_what_holding_is);
    g_test_add_func("/condition/supposed-bonus", test_a_supposed_bonus_is_used_up);
    g_test_add_func("/play/push", test_a_push_keeps_the_failure);
    g_test_add_func("/play/log", test_the_log_follows_undo);
    g_test_add_func("/scene/reach", test_a_scene_edit_reaches_one_weave);
    g_test_add_func("/condition/not-printed", test_print_ignores_play);
    g_test_add_func("/scene/stated", test_a_page_states_its_scene);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *castable = g_strconcat("/starters/", *system, NULL);
        g_autofree char *agree = g_strconcat("/agreement/", *system, NULL);
        g_test_add_data_func(castable, *system, test_starters_open_castable);
        g_test_add_data_func(agree, *system, test_all_agree);
    }
    return g_test_run();
}
