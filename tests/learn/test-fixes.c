#include "fixes.h"
#include "reader.h"
#include "support.h"
#include "writer.h"

#define ALANNA(more)                                                                                         \
    "<caster name='Alanna' power='7' form='4' mental_endurance='4' discipline='5' draw='3' "                 \
    "talents='elementalism' " more "><element id='air' skill='3' affinity='true'/></caster>"
#define FIREBALL                                                                                             \
    "<weave name='Fireball' area='3'><thread element='fire' strength='3'/>"                                  \
    "<thread element='air' skill='3'/></weave>"

static HdFixes *search(const HdSetup *setup, double chance)
{
    g_autoptr(GError) error = NULL;
    HdFixes *fixes = hd_fixes_search(setup, chance, NULL, &error);
    g_assert_no_error(error);
    return fixes;
}

static HdFixes *search_in(const char *system, const char *body, double chance)
{
    g_autoptr(HdSetup) setup = hd_test_setup(system, body);
    return search(setup, chance);
}

/* `words` are a fix's instructions, joined by "; ". */
static const HdFix *offered(const HdFixes *fixes, const char *words)
{
    for (guint i = 0; i < fixes->fixes->len; i++) {
        const HdFix *fix = fixes->fixes->pdata[i];
        g_autofree char *text = g_strjoinv("; ", fix->words);
        g_test_message("%s", text);
        if (g_pattern_match_simple(words, text))
            return fix;
    }
    g_error("Not offered: %s", words);
}

static gboolean reaches(const HdSetup *setup, double chance)
{
    g_autoptr(HdReading) reading = setup ? hd_reading_new(setup, HD_READ_BRIEF, NULL) : NULL;
    return reading && !reading->n_blockers && reading->success > 0 && reading->success >= chance - 1e-9;
}

/* The weave as a player would find it after applying the fix, saving and opening the file again. */
static HdSetup *apply_and_reopen(const HdFix *fix)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(HdGrimoire) applied = hd_setup_commit(fix->setup);
    g_autoptr(GBytes) bytes = hd_grimoire_write(applied);
    g_autoptr(HdGrimoire) reopened = hd_grimoire_parse(bytes, "fixed", NULL, warnings, &error);
    g_assert_no_error(error);
    return hd_setup_new(reopened, hd_grimoire_find_weave(reopened, fix->setup->weave->name), NULL, NULL);
}

static void check_words(const HdFix *fix, guint i, const HdSetup *before, const HdSetup *after)
{
    const HdMove *move = &fix->moves[i];
    if (move->kind != HD_MOVE_CHOICE &&
        (move->kind != HD_MOVE_NUMBER || move->ref.field->kind == HD_KIND_FLAG))
        return;
    g_autofree char *from = hd_field_show(move->ref.field, hd_setup_get(before, move->ref).value);
    g_autofree char *to = hd_field_show(move->ref.field, hd_setup_get(after, move->ref).value);
    g_autofree char *ending = g_strdup_printf(" from %s to %s", from, to);
    g_assert_cmpstr(from, !=, to);
    g_assert_true(g_str_has_suffix(fix->words[i], ending));
}

static void check_is_smallest(const HdFix *fix, guint i, const HdSetup *before, double chance)
{
    HdMove moves[] = {fix->moves[0], fix->moves[1]};
    moves[i].steps--;
    g_autoptr(HdSetup) less = moves[i].steps ? hd_moves_make(before, moves, fix->n_moves)
                                             : hd_moves_make(before, &moves[1 - i], fix->n_moves - 1);
    g_assert_false(reaches(less, chance));
}

static guint check_fixes(const HdSetup *setup, double chance)
{
    g_autoptr(HdReading) before = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    g_autoptr(HdFixes) fixes = search(setup, chance);
    g_assert_cmpint(fixes->verdict == HD_FIXES_NEEDLESS, ==, reaches(setup, chance));
    g_assert_cmpuint(fixes->fixes->len, <=, HD_MAX_FIXES);
    for (guint i = 0; i < fixes->fixes->len; i++) {
        const HdFix *fix = fixes->fixes->pdata[i];
        g_autoptr(HdSetup) after = apply_and_reopen(fix);
        g_autoptr(HdReading) reading = hd_reading_new(after, HD_READ_BRIEF, NULL);
        g_test_message("%s at %g: %s; %s", setup->weave->name, chance, fix->words[0],
                       fix->words[1] ? fix->words[1] : "");
        g_assert_cmpfloat_with_epsilon(reading->success, fix->reading->success, 1e-12);
        g_assert_cmpfloat(reading->cost, ==, fix->reading->cost);
        g_assert_cmpuint(reading->n_blockers, ==, fix->reading->n_blockers);
        g_assert_cmpint(reaches(after, chance), ==, fixes->verdict == HD_FIXES_REACH);
        g_assert_true(before->n_blockers || reading->success > before->success);
        for (guint m = 0; m < fix->n_moves; m++) {
            check_words(fix, m, setup, after);
            if (fixes->verdict == HD_FIXES_REACH)
                check_is_smallest(fix, m, setup, chance);
        }
    }
    return fixes->fixes->len;
}

/* A starter weave with one thread at any strength, cast by a caster whose gauges are anywhere. */
static HdSetup *trouble_new(const HdGrimoire *starter, GRand *rand)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(starter);
    const HdWeave *weave =
        hd_grimoire_weave(starter, (guint)g_rand_int_range(rand, 0, (int)hd_grimoire_n_weaves(starter)));
    g_autoptr(HdSetup) setup = hd_setup_new(starter, weave, NULL, NULL);
    g_autoptr(GArray) refs = g_array_new(FALSE, FALSE, sizeof(HdFieldRef));
    g_array_append_vals(
        refs, &(HdFieldRef){rulebook->plait.strength, g_array_index(weave->threads, HdThread, 0).element}, 1);
    for (guint i = 0; i < rulebook->fields[HD_OWNER_CASTER].n; i++)
        if (rulebook->fields[HD_OWNER_CASTER].at[i]->gauge)
            g_array_append_vals(refs, &(HdFieldRef){rulebook->fields[HD_OWNER_CASTER].at[i], 0}, 1);
    for (guint i = 0; i < refs->len; i++) {
        HdFieldRef ref = g_array_index(refs, HdFieldRef, i);
        HdFieldState state = hd_setup_get(setup, ref);
        if (g_rand_boolean(rand))
            hd_setup_set(setup, ref, g_rand_int_range(rand, (int)state.min, (int)state.max + 1));
    }
    g_autoptr(HdGrimoire) troubled = hd_setup_commit(setup);
    return hd_setup_new(troubled, hd_grimoire_weave_by_id(troubled, weave->id), NULL, NULL);
}

static void test_each_does_what_it_says(gconstpointer system)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    guint checked = 0;
    for (guint i = 0; i < 4 * G_N_ELEMENTS(hd_fix_aims); i++) {
        g_autoptr(HdSetup) setup = trouble_new(starter, rand);
        checked += check_fixes(setup, hd_fix_aims[i % G_N_ELEMENTS(hd_fix_aims)]);
    }
    g_assert_cmpuint(checked, >=, 20);
}

static void test_weave_scene_and_caster(void)
{
    g_autoptr(HdFixes) fixes = search_in("one-power", ALANNA("pool='7'") FIREBALL, 0.9);
    g_assert_cmpint(fixes->verdict, ==, HD_FIXES_REACH);
    g_assert_cmpfloat_with_epsilon(offered(fixes, "Rest first")->reading->success, 0.9375, 1e-12);
    g_assert_cmpint(offered(fixes, "Lower Area from 3 to 2")->sides, ==, HD_SIDE_WEAVE);
    g_assert_cmpint(offered(fixes, "*Alanna’s*")->sides, ==, HD_SIDE_CASTER);
}

static void test_keeps_the_strongest_thread(void)
{
    g_autoptr(HdFixes) fixes = search_in("one-power", ALANNA("") FIREBALL, 0.95);
    offered(fixes, "Raise Alanna’s Form from 4 to 5");
    for (guint i = 0; i < fixes->fixes->len; i++)
        g_assert_cmpuint(((HdFix *)fixes->fixes->pdata[i])->setup->weave->threads->len, ==, 2);
}

static void test_two_blockers_take_two_moves(void)
{
    g_autoptr(HdFixes) fixes = search_in("one-power",
                                         ALANNA("") "<weave name='Mend' area='2' talent='healing'><thread "
                                                    "element='water' strength='3' skill='2'/></weave>",
                                         0);
    g_assert_cmpint(fixes->verdict, ==, HD_FIXES_REACH);
    offered(fixes, "Add Healing to Alanna’s Talents; Raise Alanna’s * in Water from 1 to 2");
    for (guint i = 0; i < fixes->fixes->len; i++)
        g_assert_cmpuint(((HdFix *)fixes->fixes->pdata[i])->n_moves, ==, 2);
}

static void test_held_weaves_and_allies(void)
{
    g_autoptr(HdFixes) fixes = search_in("one-power",
                                         ALANNA("") "<caster name='Verin' draw='6'/>" FIREBALL
                                                    "<scene><held name='A ward' level='5'/></scene>",
                                         0.9);
    g_assert_cmpuint(offered(fixes, "Let go of A ward")->setup->scene->items->len, ==, 0);
    g_assert_cmpuint(offered(fixes, "Bring in Verin as an ally")->setup->scene->allies->len, ==, 1);
}

static void test_an_ally_in_the_way(void)
{
    g_autoptr(HdFixes) fixes = search_in(
        "one-power",
        ALANNA("") "<caster name='Logain' sex='male'/>" FIREBALL "<scene><ally caster='Logain'/></scene>", 0);
    g_assert_cmpuint(offered(fixes, "Do without Logain")->setup->scene->allies->len, ==, 0);
}

static void test_wide_range_is_exact(void)
{
    g_autoptr(HdFixes) fixes =
        search_in("hero",
                  "<caster name='Rhea'><element id='fire' affinity='3' training='5'/></caster>"
                  "<weave name='Blast'><thread element='fire' active='97'/></weave>",
                  0);
    offered(fixes, "Lower * from 97 to 30");
}

static void test_steps_nearer_arrive(void)
{
    g_autoptr(HdSetup) setup = hd_test_setup(
        "one-power",
        ALANNA("") "<weave name='Beyond her' talent='healing'><thread element='water' skill='4'/>"
                   "<thread element='spirit' skill='4'/><thread element='earth' skill='4'/>"
                   "<thread element='fire' skill='4'/></weave>");
    guint rounds = 0;
    for (; !reaches(setup, 0); rounds++) {
        g_autoptr(HdFixes) fixes = search(setup, 0);
        g_assert_cmpuint(rounds, <, 4);
        g_assert_true(rounds > 0 || fixes->verdict == HD_FIXES_NEARER);
        hd_setup_free(setup);
        setup = apply_and_reopen(fixes->fixes->pdata[0]);
    }
    g_assert_cmpuint(rounds, >=, 2);
}

static void test_empty_weave_gets_a_thread(void)
{
    g_autoptr(HdFixes) fixes = search_in("one-power", ALANNA("") "<weave name='Nothing'/>", 0);
    g_assert_cmpuint(offered(fixes, "Add a thread of *")->setup->weave->threads->len, ==, 1);
}

static void test_restores_no_more_than_rest(void)
{
    g_autoptr(HdFixes) fixes = search_in(
        "colour-form",
        "<caster name='Wynn' wis='1'/><weave name='Hut'><thread element='silver' wp='3'/></weave>", 0);
    offered(fixes, "Lower * from 3 to 2");
    for (guint i = 0; i < fixes->fixes->len; i++)
        g_assert_false(g_str_has_prefix(((HdFix *)fixes->fixes->pdata[i])->words[0], "Restore"));
}

static void test_first_aim(void)
{
    g_assert_cmpuint(hd_fix_first_aim(&(HdReading){.n_blockers = 1}), ==, 0);
    g_assert_cmpfloat(hd_fix_aims[hd_fix_first_aim(&(HdReading){.success = 0.5})], ==, 0.75);
    g_assert_cmpfloat(hd_fix_aims[hd_fix_first_aim(&(HdReading){.success = 0.9375})], ==, 0.95);
    g_assert_cmpfloat(hd_fix_aims[hd_fix_first_aim(&(HdReading){.success = 1})], ==, 0.99);
}

static void test_cancelling(gconstpointer cancels)
{
    g_autoptr(HdSetup) setup = hd_test_setup("one-power", ALANNA("pool='7'") FIREBALL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    if (cancels)
        g_cancellable_cancel(cancellable);
    g_autoptr(HdFixes) fixes = hd_fixes_search(setup, 0.9, cancellable, &error);
    if (cancels)
        g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    else
        offered(fixes, "Rest first");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/fixes/each-does-what-it-says/", *system, NULL);
        g_test_add_data_func(path, *system, test_each_does_what_it_says);
    }
    g_test_add_func("/fixes/weave-scene-and-caster", test_weave_scene_and_caster);
    g_test_add_func("/fixes/keeps-the-strongest-thread", test_keeps_the_strongest_thread);
    g_test_add_func("/fixes/two-blockers-take-two-moves", test_two_blockers_take_two_moves);
    g_test_add_func("/fixes/held-weaves-and-allies", test_held_weaves_and_allies);
    g_test_add_func("/fixes/an-ally-in-the-way", test_an_ally_in_the_way);
    g_test_add_func("/fixes/wide-range-is-exact", test_wide_range_is_exact);
    g_test_add_func("/fixes/steps-nearer-arrive", test_steps_nearer_arrive);
    g_test_add_func("/fixes/empty-weave-gets-a-thread", test_empty_weave_gets_a_thread);
    g_test_add_func("/fixes/restores-no-more-than-rest", test_restores_no_more_than_rest);
    g_test_add_func("/fixes/first-aim", test_first_aim);
    g_test_add_data_func("/fixes/not-cancelled", NULL, test_cancelling);
    g_test_add_data_func("/fixes/cancelled", "cancels", test_cancelling);
    return g_test_run();
}
