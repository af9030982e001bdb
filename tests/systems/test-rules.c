/* Rules of the built-in systems that a worked example cannot hold: what carries over, and what is said. */
#include <string.h>

#include "format.h"
#include "panels.h"
#include "roll.h"
#include "support.h"

#define ALANNA                                                                                               \
    "<caster name='Alanna' power='7' form='4' mental_endurance='4' draw='3' talents='elementalism'/>"
#define DART "<weave name='Dart'><thread element='fire' strength='3'/></weave>"
#define RHEA "<caster name='Rhea' ego='18'><element id='fire' affinity='5' training='3'/></caster>"

static double value_of(const HdSetup *setup, const char *path)
{
    HdFieldRef ref;
    g_assert_true(hd_field_ref_parse(hd_grimoire_rulebook(setup->grimoire), path, &ref, NULL));
    return hd_setup_get(setup, ref).value;
}

static HdRolled *roll(const HdSetup *setup, const char *dice)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) faces = hd_faces_parse(dice, NULL);
    HdRolled *rolled = hd_roll_typed(setup, (int *)(gpointer)faces->data, faces->len, &error);
    g_assert_no_error(error);
    g_assert_nonnull(rolled->after);
    return rolled;
}

/* The id of the first blocker, or NULL. */
static const char *blocker_of(const char *system, const char *body)
{
    g_autoptr(HdSetup) setup = hd_test_setup(system, body);
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    return reading->n_blockers ? g_intern_string(reading->blockers[0].id) : NULL;
}

/* Every row of a place's panels, as "label: cell cell" on a line each. */
static char *rows_of(const HdSetup *setup, HdPlace place)
{
    g_autoptr(GPtrArray) panels = hd_panels_new(setup, place, NULL);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < panels->len; i++) {
        const GPtrArray *rows = ((HdPanel *)panels->pdata[i])->rows;
        for (guint j = 0; j < rows->len; j++) {
            const HdRow *row = rows->pdata[j];
            g_autofree char *cells = g_strjoinv(" ", row->cells);
            g_string_append_printf(text, "%s: %s\n", row->label ? row->label : "", cells);
        }
    }
    return g_string_free(text, FALSE);
}

static void assert_holds(const char *text, const char *part)
{
    if (!strstr(text, part))
        g_test_fail_printf("“%s” is not in “%s”", part, text);
}

static void test_healing_is_not_free(void)
{
    g_assert_cmpstr(blocker_of("realms", "<caster name='A' fp_left='1'><element id='liquids' level='1'/>"
                                         "<element id='auras' level='1'/></caster>"
                                         "<weave name='Mend' effect='healing'><thread element='liquids'/>"
                                         "<thread element='auras'/></weave>"),
                    ==, "spent");
}

static void test_aura_returns_each_second(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("realms", "<caster name='A' iq='14'><element id='solids' level='1'/>"
                                "</caster><weave name='Latch'><thread element='solids'/></weave>");
    g_autoptr(HdRolled) rolled = roll(setup, "3 3 3");
    g_assert_cmpfloat(rolled->drain, ==, 2);
    g_assert_cmpfloat(value_of(rolled->after, "caster.aura"), ==, 9);
}

static void test_taint_fades(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("realms", "<caster name='A'/><weave name='Pump' machine='modern'>"
                                "<thread element='liquids'/></weave><scene taint='500'/>");
    g_autoptr(HdRolled) rolled = roll(setup, "");
    g_assert_cmpfloat(value_of(rolled->after, "scene.taint"), ==, 500 + 2 - 90);
    hd_setup_rest(setup);
    g_assert_cmpfloat(value_of(setup, "scene.taint"), ==, 0);

    g_autoptr(HdSetup) barren =
        hd_test_setup("realms", "<caster name='A'/><weave name='W'/><scene taint='5000'/>");
    hd_setup_rest(barren);
    g_assert_cmpfloat(value_of(barren, "scene.taint"), ==, 5000);
}

static void test_the_strongest_weave_falls(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("one-power", ALANNA DART
                      "<scene><held name='Light' level='1'/><held name='Bridge' level='6'/></scene>");
    /* Three dice miss 8 with a chance of 0.343, of which 0.019 is a botch. */
    g_autofree char *sidebar = rows_of(setup, HD_PLACE_SUCCESS);
    g_autofree char *card = rows_of(setup, HD_PLACE_HANDOUT);
    assert_holds(sidebar, "A held weave falls: 32.4%");
    assert_holds(card, "A held weave falls: 32.4%");

    g_autoptr(HdRolled) rolled = roll(setup, "2 3 4  1 2 3 9  9 9 9 9 9 9 9");
    g_assert_true(rolled->outcome->success);
    g_assert_true(g_strv_contains((const char *const *)rolled->changes, "Dropped: Bridge"));
    g_autofree char *after = rows_of(rolled->after, HD_PLACE_FIRST);
    assert_holds(after, "This weave 4 + held 2, out of 10");
}

static void test_a_burnout_spares_the_sheet(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("true-source", "<caster name='A' channeling='60'/><weave name='W'>"
                                     "<thread element='fire'/></weave><scene push='true'/>");
    g_autoptr(HdRolled) rolled = roll(setup, "61 62 1");
    g_autoptr(HdReading) reading = hd_reading_new(rolled->after, HD_READ_BRIEF, NULL);
    g_assert_cmpfloat(value_of(rolled->after, "caster.channeling"), ==, 60);
    g_assert_cmpuint(reading->n_blockers, ==, 1);
    g_assert_cmpstr(reading->blockers[0].id, ==, "no_gift");
}

static void test_improved_channeling_is_used_up(void)
{
    g_autoptr(HdSetup) setup =
        hd_test_setup("true-source", "<caster name='A'/><weave name='W'><thread "
                                     "element='fire'/></weave><scene improved='true'/>");
    g_autoptr(HdRolled) rolled = roll(setup, "10 20 5");
    const HdFigure *net_dice = hd_rulebook_figure(hd_grimoire_rulebook(setup->grimoire), "net_dice");
    double before = 0, after = 0;
    hd_setup_figure(setup, net_dice, &before, NULL);
    hd_setup_figure(rolled->after, net_dice, &after, NULL);
    g_assert_cmpfloat(before, ==, 1);
    g_assert_cmpfloat(after, ==, 0);
}

static void test_known_spells_have_their_needs(void)
{
    static const struct {
        const char *spell;
        int arcana, effort;
        const char *blocker;
    } cases[] = {{"mantle", 79, 1, "arcana"}, {"mantle", 80, 3, NULL},    {"protection", 79, 2, "arcana"},
                 {"deadzone", 80, 1, "tier"}, {"deadzone", 80, 3, NULL},  {"improved", 49, 2, "arcana"},
                 {"improved", 50, 2, NULL},   {"improved", 50, 3, "tier"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *body = g_strdup_printf("<caster name='A' arcana='%d'/><weave name='W' spell='%s'>"
                                                "<thread element='empowerment' effort='%d'/></weave>",
                                                cases[i].arcana, cases[i].spell, cases[i].effort);
        g_assert_cmpstr(blocker_of("true-source", body), ==, cases[i].blocker);
    }
}

static void test_a_killing_attack_goes_by_thirds(void)
{
    static const char *const dice[] = {"1 pip", "½d6", "1d6", "1d6+1", "1½d6", "2d6"};
    for (guint i = 0; i < G_N_ELEMENTS(dice); i++) {
        g_autofree char *body = g_strdup_printf(
            RHEA "<weave name='W' effect='killing'><thread element='fire' active='%u'/></weave>",
            5 * (i + 1));
        g_autoptr(HdSetup) setup = hd_test_setup("hero", body);
        g_autofree char *cost = rows_of(setup, HD_PLACE_COST);
        g_autofree char *steps = rows_of(setup, HD_PLACE_FIRST);
        g_autofree char *expected = g_strdup_printf("Killing Attack: %s\n", dice[i]);
        assert_holds(cost, expected);
        g_assert_null(strstr(steps, "0d6"));
    }
}

static void test_the_authors_spells_are_his(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("colour-form", "");
    const HdRulebook *book = hd_grimoire_rulebook(grimoire);
    g_autoptr(GString) his = g_string_new(NULL);
    for (guint i = 0; i < book->combinations->len; i++) {
        const HdCombination *spell = book->combinations->pdata[i];
        if (!spell->suggested)
            g_string_append_printf(his, "%s %s, ",
                                   book->elements->options[g_bit_nth_lsf(spell->elements, -1)].id,
                                   spell->form->id);
    }
    g_assert_cmpstr(his->str, ==,
                    "amber arrow, amber ball, black arrow, black shield, blue disk, night ball, quartz ball, "
                    "red finger, scarlet hand, silver hut, turquoise pole, white shield, ");
}

static char *references_of(const char *system, const char *body)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(system, body);
    const GPtrArray *references = hd_grimoire_rulebook(grimoire)->references;
    GString *all = g_string_new(NULL);
    for (guint i = 0; i < references->len; i++) {
        g_autofree char *text = hd_reference_text(grimoire, references->pdata[i]);
        g_string_append_printf(all, "%s\n", text);
    }
    return g_string_free(all, FALSE);
}

static void test_references_follow_house_rules(void)
{
    static const char *const cases[][5] = {
        {"hero", "points_per_end", "10", "1 END for 5 points", "1 END for 10 points"},
        {"one-power", "conditions.tired.up_to", "40", "at 50% Tired", "at 40% Tired"},
        {"realms", "areas.person.metres", "1", "at most 2, 3, 5", "at most 1, 3, 5"},
        {"true-source", "tiers.expert.divisor", "4", "a fifth", "by 4 for an Expert"},
        {"colour-form", "forms.arrow.range", "60", "Arrow: 80 ft", "Arrow: 60 ft"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *rule = g_strdup_printf("<house-rule id='%s' value='%s'/>", cases[i][1], cases[i][2]);
        g_autofree char *plain = references_of(cases[i][0], "");
        g_autofree char *ruled = references_of(cases[i][0], rule);
        assert_holds(plain, cases[i][3]);
        assert_holds(ruled, cases[i][4]);
        g_assert_null(strstr(ruled, cases[i][3]));
    }
}

/* A table's cells may go unmentioned, but no switch or dial of the rulebook's own may. */
static void test_every_house_rule_is_told(void)
{
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(*system, "");
        g_autofree char *plain = references_of(*system, "");
        const HdFields *fields = &hd_grimoire_rulebook(grimoire)->fields[HD_OWNER_HOUSE];
        for (guint i = 0; i < fields->n; i++) {
            const HdField *field = fields->at[i];
            if (field->table)
                continue;
            g_autofree char *value = hd_field_write(field, field->kind == HD_KIND_FLAG ? field->fallback == 0
                                                                                       : field->fallback + 1);
            g_autofree char *rule = g_strdup_printf("<house-rule id='%s' value='%s'/>", field->id, value);
            g_autofree char *ruled = references_of(*system, rule);
            if (strcmp(plain, ruled) == 0)
                g_test_fail_printf("%s: no reference follows %s", *system, field->id);
        }
    }
}

static void test_a_house_rule_names_its_row(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("hero", "");
    HdFieldRef ref;
    g_assert_true(
        hd_field_ref_parse(hd_grimoire_rulebook(grimoire), "house.effects.blast.points", &ref, NULL));
    g_autofree char *label = hd_field_ref_label(hd_grimoire_rulebook(grimoire), ref);
    g_assert_cmpstr(label, ==, "Blast: Price");
}

static void test_shares_add_up(void)
{
    g_auto(GStrv) halves = hd_format_shares((const double[]){0.9375, 0.0625}, 2, 1);
    const char *even[] = {"93.8%", "6.2%", NULL}, *extreme[] = {"over 99.9%", "under 0.1%", "0%", NULL};
    g_assert_cmpstrv(halves, even);
    g_auto(GStrv) tiny = hd_format_shares((const double[]){0.9999, 0.0001, 0}, 3, 1);
    g_assert_cmpstrv(tiny, extreme);

    g_autoptr(GRand) rand = g_rand_new_with_seed(13);
    for (guint turn = 0; turn < 2000; turn++) {
        double chances[14], total = 0, shown = 0;
        guint n = (guint)g_rand_int_range(rand, 2, G_N_ELEMENTS(chances) + 1);
        for (guint i = 0; i < n; i++)
            total += chances[i] = g_rand_int_range(rand, 1, 7);
        for (guint i = 0; i < n; i++)
            chances[i] /= total;
        g_auto(GStrv) texts = hd_format_shares(chances, n, (int)(turn % 2));
        g_autofree char *first = hd_format_chance(chances[0], (int)(turn % 2));
        for (guint i = 0; i < n; i++) {
            shown += g_ascii_strtod(texts[i], NULL);
            g_assert_cmpfloat_with_epsilon(g_ascii_strtod(texts[i], NULL), 100 * chances[i],
                                           turn % 2 ? 0.1001 : 1.001);
        }
        g_assert_cmpfloat_with_epsilon(shown, 100, 1e-6);
        g_assert_cmpstr(texts[0], ==, first);
    }
}

/* Whatever the control roll and the steps, the table and the chance of nothing make 100%. */
static void test_what_the_roll_delivers_adds_up(void)
{
    g_autoptr(GRegex) percent = g_regex_new("([0-9.]+)%$", G_REGEX_MULTILINE, 0, NULL);
    guint tables = 0;
    for (guint active = 20; active <= 60; active += 5) {
        for (guint training = 0; training <= 5; training++) {
            g_autofree char *body = g_strdup_printf(
                "<caster name='R' ego='18'><element id='fire' affinity='5' training='%u'/></caster>"
                "<weave name='W'><thread element='fire' active='%u'/></weave>",
                training, active);
            g_autoptr(HdSetup) setup = hd_test_setup("hero", body);
            g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
            g_autofree char *rows = rows_of(setup, HD_PLACE_FIRST);
            g_autoptr(GMatchInfo) match = NULL;
            double total = 0;
            for (g_regex_match(percent, rows, 0, &match); g_match_info_matches(match);
                 g_match_info_next(match, NULL)) {
                g_autofree char *shown = g_match_info_fetch(match, 1);
                total += g_ascii_strtod(shown, NULL);
            }
            tables += total > 0;
            if (total > 0)
                g_assert_cmpfloat_with_epsilon(total, round(1000 * reading->success) / 10, 1e-6);
        }
    }
    g_assert_cmpuint(tables, >, 30);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/realms/healing-is-not-free", test_healing_is_not_free);
    g_test_add_func("/rules/realms/aura-returns-each-second", test_aura_returns_each_second);
    g_test_add_func("/rules/realms/taint-fades", test_taint_fades);
    g_test_add_func("/rules/one-power/the-strongest-weave-falls", test_the_strongest_weave_falls);
    g_test_add_func("/rules/true-source/a-burnout-spares-the-sheet", test_a_burnout_spares_the_sheet);
    g_test_add_func("/rules/true-source/improved-channeling-is-used-up", test_improved_channeling_is_used_up);
    g_test_add_func("/rules/true-source/known-spells-have-their-needs", test_known_spells_have_their_needs);
    g_test_add_func("/rules/hero/a-killing-attack-goes-by-thirds", test_a_killing_attack_goes_by_thirds);
    g_test_add_func("/rules/colour-form/the-authors-spells-are-his", test_the_authors_spells_are_his);
    g_test_add_func("/rules/references-follow-house-rules", test_references_follow_house_rules);
    g_test_add_func("/rules/every-house-rule-is-told", test_every_house_rule_is_told);
    g_test_add_func("/rules/a-house-rule-names-its-row", test_a_house_rule_names_its_row);
    g_test_add_func("/rules/shares-add-up", test_shares_add_up);
    g_test_add_func("/rules/hero/what-the-roll-delivers-adds-up", test_what_the_roll_delivers_adds_up);
    return g_test_run();
}
