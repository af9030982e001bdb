/* A rulebook changes under a grimoire: no weave changes silently, and it always opens. */
#include "books.h"
#include "carrying.h"
#include "handout.h"
#include "history.h"
#include "mending.h"
#include "reader.h"
#include "revision.h"
#include "survey.h"
#include "writer.h"

#define CHANGES(...) ((const char *[]){__VA_ARGS__, NULL})
#define WITCH "<caster name='Witch' lore='3'/>"
#define FOG "<weave name='Fog' reach='1'><thread element='gale'/><thread element='mist' force='2'/></weave>"
#define PUFF "<weave name='Puff'><thread element='gale'/></weave>"
#define FIGURES "4 0.722; 1 0.972; "
/* A table whose first row is the default, and adds to the cost. */
#define SPANS(rows)                                                                                          \
    "<plait ",                                                                                               \
        ("<table id='spans' label='S'><column id='add' label='A'/>" rows "</table>"                          \
         "<fields of='weave'><choice id='span' label='Span' from='spans'/></fields><plait "),                \
        "weave.reach + sum", "weave.span.add + weave.reach + sum"
#define BRIEF "<row id='brief' label='Brief' add='0'/>"
#define AGES "<row id='ages' label='Ages' add='15'/>"

/* A grimoire that Heddle saved under Windlore as it then was. */
static GFile *saved_under(const char *const *changes, const char *body)
{
    hd_test_write_windlore(changes);
    g_autofree char *text = g_strdup_printf("<grimoire system='windlore'>%s</grimoire>", body);
    GFile *file = hd_test_file("g.heddle", text);
    g_autoptr(HdGrimoire) grimoire = hd_test_open(file);
    g_assert_true(hd_grimoire_save(grimoire, file, NULL, NULL));
    return file;
}

static void assert_figures(const HdGrimoire *grimoire, const char *expected)
{
    g_autofree char *figures = hd_test_figures(grimoire);
    g_assert_cmpstr(figures, ==, expected);
}

/* Twice, with a save between. */
static void assert_opens_with(GFile *file, const char *expected)
{
    for (guint i = 0; i < 2; i++) {
        g_autoptr(HdGrimoire) grimoire = hd_test_open(file);
        assert_figures(grimoire, expected);
        g_assert_true(hd_grimoire_save(grimoire, file, NULL, NULL));
    }
}

static void test_defaults_move(void)
{
    g_autoptr(GFile) file = saved_under(NULL, WITCH FOG PUFF);
    hd_test_write_windlore(CHANGES("label=\"Force\"", "label=\"Force\" default=\"2\"", "id=\"at_sea\"",
                                   "id=\"at_sea\" default=\"true\""));
    assert_opens_with(file, FIGURES);
}

static void test_row_inserted(void)
{
    g_autoptr(GFile) file = saved_under(CHANGES(SPANS(BRIEF)), WITCH FOG PUFF);
    g_autoptr(HdGrimoire) open = hd_test_open(file);
    hd_test_write_windlore(CHANGES(SPANS(AGES BRIEF)));
    assert_opens_with(file, FIGURES);
    g_autoptr(HdRulebook) reloaded = hd_rulebook_load(hd_grimoire_rulebook(open)->file, NULL);
    g_autoptr(HdGrimoire) moved = hd_grimoire_reread(open, "", reloaded, NULL, NULL);
    assert_figures(moved, FIGURES);

    hd_test_write_windlore(CHANGES(SPANS(AGES)));
    assert_opens_with(file, "mend; mend; ");
}

/* Chooses the remedy with this label for the only mend that there is. */
static void assert_mends(GFile *file, const char *title, const char *records, const char *remedy,
                         const char *expected)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_open(file);
    g_autoptr(GPtrArray) mends = hd_mends_new(grimoire);
    g_assert_cmpuint(mends->len, ==, 1);
    HdMend *mend = mends->pdata[0];
    g_assert_cmpstr(mend->title, ==, title);
    g_assert_cmpstr(mend->records, ==, records);
    for (guint i = 0; i < mend->remedies->len; i++)
        if (g_str_equal(g_array_index(mend->remedies, HdRemedy, i).label, remedy))
            mend->chosen = (int)i;
    g_autoptr(HdGrimoire) mended = hd_grimoire_mend(grimoire, mends, NULL);
    g_assert_cmpuint(hd_grimoire_count_unmended(mended), ==, 0);
    assert_figures(mended, expected);
}

static void test_element_gone(void)
{
    g_autoptr(GFile) file = saved_under(NULL, WITCH FOG PUFF);
    g_autofree char *before = hd_test_text_of(file);
    hd_test_write_windlore(CHANGES("mist", "fog", "Mist", "Fog"));
    assert_opens_with(file, "mend; 1 0.972; ");
    g_autofree char *after = hd_test_text_of(file);
    g_assert_cmpstr(strstr(after, "</defaults>"), ==, strstr(before, "</defaults>"));
    g_assert_cmpint(hd_test_cli(NULL, NULL, "odds", g_file_peek_path(file), NULL), ==, 1);
    assert_mends(file, "“mist” is now…", "Fog", "Fog", FIGURES);
    assert_mends(file, "“mist” is now…", "Fog", "Remove it", "2 0.917; 1 0.972; ");
}

static char *meaning_once_mended(GFile *file)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_open(file);
    g_autoptr(GPtrArray) mends = hd_mends_new(grimoire);
    ((HdMend *)mends->pdata[0])->chosen = 1;
    g_autoptr(HdGrimoire) mended = hd_grimoire_mend(grimoire, mends, NULL);
    g_assert_cmpuint(hd_grimoire_count_unmended(mended), ==, 0);
    return g_strdup(g_array_index(hd_grimoire_weave(mended, 0)->threads, HdThread, 0).sense);
}

static void test_meaning_goes_with_its_element(void)
{
    const char *call = "<meaning value=\"2\">",
               *hush = "<meaning element='mist' value='2' sense='hush'>a hush</meaning><meaning value='2'>";
    g_autoptr(GFile) file = saved_under(
        CHANGES(call, hush), "<weave name='Hush'><thread element='mist' force='2' meaning='hush'/></weave>");
    hd_test_write_windlore(CHANGES(call, hush, "mist", "fog"));
    g_autofree char *kept = meaning_once_mended(file);
    g_assert_cmpstr(kept, ==, "hush");
    hd_test_write_windlore(CHANGES("mist", "fog"));
    g_assert_null(meaning_once_mended(file));
}

static void test_field_gone(void)
{
    g_autoptr(GFile) file = saved_under(NULL, WITCH FOG PUFF);
    hd_test_write_windlore(CHANGES("reach", "distance"));
    assert_opens_with(file, "mend; 1 0.972; ");
    assert_mends(file, "The field “reach” is now…", "Fog", "Reach", FIGURES);
}

static void test_range_narrowed(void)
{
    g_autoptr(GFile) file = saved_under(NULL, WITCH PUFF);
    hd_test_write_windlore(CHANGES("min=\"1\" max=\"5\"", "min=\"1\" max=\"2\""));
    assert_opens_with(file, "mend; ");
    assert_mends(file, "Lore 3 is above 2", "Witch", "Lower it to 2", "1 0.917; ");

    g_autoptr(HdGrimoire) grimoire = hd_test_open(file);
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, NULL, NULL, NULL);
    hd_setup_set(setup, (HdFieldRef){hd_grimoire_rulebook(grimoire)->fields[HD_OWNER_CASTER].at[0], 0}, 2);
    g_autoptr(HdGrimoire) typed = hd_setup_commit(setup);
    assert_figures(typed, "1 0.917; ");
    g_assert_true(hd_grimoire_save(typed, file, NULL, NULL));
    assert_opens_with(file, "1 0.917; ");
}

static void test_house_rule_out_of_range(void)
{
    g_autoptr(GFile) file = saved_under(NULL, "<house-rule id='base' value='9'/>" WITCH PUFF);
    hd_test_write_windlore(CHANGES("max=\"10\"", "max=\"6\""));
    assert_opens_with(file, "mend; ");
    assert_mends(file, "Base difficulty 9 is above 6", "House Rules", "Use the default", "1 0.972; ");
}

static void test_the_rest_works(void)
{
    g_autoptr(GFile) file = saved_under(NULL, WITCH FOG PUFF);
    hd_test_write_windlore(CHANGES("mist", "fog"));
    g_autoptr(HdGrimoire) grimoire = hd_test_open(file);
    g_autoptr(HdSurvey) survey = hd_survey_of_casters(grimoire, 0, 8, hd_progress(NULL, NULL, NULL), NULL);
    g_assert_cmpstr(hd_survey_cell(survey, 0, 0)->blocker, ==, "Needs mending");
    g_assert_cmpfloat(hd_survey_cell(survey, 1, 0)->values[HD_MEASURE_COST], ==, 1);

    g_autoptr(GError) error = NULL;
    g_autoptr(HdOrder) order = hd_order_new(grimoire);
    hd_order_add(order, hd_grimoire_weave(grimoire, 1));
    g_autoptr(GPtrArray) sound = hd_handouts_gather(order, (HdProgress){0}, &error);
    g_assert_cmpuint(sound->len, ==, 1);
    hd_order_add(order, hd_grimoire_weave(grimoire, 0));
    g_assert_null(hd_handouts_gather(order, (HdProgress){0}, &error));
    g_assert_error(error, HD_ERROR, HD_ERROR_NEEDS_MENDING);
}

static void test_broken_rulebook(void)
{
    g_autoptr(GFile) file = saved_under(NULL, WITCH FOG PUFF);
    g_autoptr(HdGrimoire) first = hd_test_open(file);
    hd_rulebook_remember_as_good(hd_grimoire_rulebook(first));
    hd_test_write_windlore(CHANGES("id=\"mist\"", "id=\"fog\""));
    assert_opens_with(file, FIGURES);
    g_assert_cmpint(hd_test_cli(NULL, NULL, "odds", g_file_peek_path(file), NULL), ==, 1);
}

static void test_symbolic_link(void)
{
    g_object_unref(saved_under(NULL, WITCH FOG PUFF));
    g_autoptr(GFile) link = hd_test_file("desktop/link.heddle", "");
    g_assert_true(g_file_delete(link, NULL, NULL));
    g_assert_true(g_file_make_symbolic_link(link, "../g.heddle", NULL, NULL));
    assert_opens_with(link, FIGURES);
    g_assert_cmpint(hd_test_cli(NULL, NULL, "odds", g_file_peek_path(link), NULL), ==, 0);
}

static void test_what_a_reload_changed(void)
{
    g_autoptr(GFile) file = saved_under(NULL, WITCH FOG PUFF);
    g_autoptr(HdGrimoire) before = hd_test_open(file);
    hd_test_write_windlore(CHANGES("t.force)</figure>", "t.force × t.force)</figure>"));
    g_autoptr(HdGrimoire) after = hd_test_open(file);
    g_autoptr(HdRevision) revision = hd_revision_new(before, after, NULL, NULL);
    g_autofree char *summary = hd_revision_summary(revision);
    g_assert_cmpstr(summary, ==, "1 weave of 2 changes. 2 checks in the worked examples now fail.");
    const HdDifference *success =
        g_array_index(revision->impact->weaves, HdWeaveImpact, 0).differences->pdata[0];
    g_assert_cmpstr(success->change, ==, "−30.6 pts");
}

static void test_tier_raised(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter("true-source");
    const HdRulebook *book = hd_grimoire_rulebook(grimoire);
    const HdField *dice = hd_fields_find(&book->fields[HD_OWNER_WEAVE], "dice");
    guint i = 0;
    while (!(hd_grimoire_weave(grimoire, i)->values[dice->slot] > 0))
        i++;
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, i), NULL, NULL);
    HdFieldRef points = {book->plait.strength, g_array_index(setup->weave->threads, HdThread, 0).element};
    hd_setup_set(setup, points, points.field->max);
    double shown = hd_setup_get(setup, (HdFieldRef){dice, 0}).value;
    g_assert_cmpfloat(shown, >, setup->weave->values[dice->slot]);

    g_autoptr(HdGrimoire) raised = hd_setup_commit(setup);
    g_autoptr(GFile) file = hd_test_file("g.heddle", "");
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_assert_true(hd_grimoire_save(raised, file, NULL, NULL));
    g_autoptr(HdGrimoire) reopened = hd_grimoire_load(file, NULL, warnings, NULL);
    g_assert_cmpuint(warnings->len, ==, 0);
    g_assert_cmpfloat(hd_grimoire_weave(reopened, i)->values[dice->slot], ==, shown);
}

static void set_to_an_end(HdSetup *setup)
{
    const HdRulebook *book = hd_grimoire_rulebook(setup->grimoire);
    HdOwner owner = (HdOwner)g_test_rand_int_range(HD_OWNER_HOUSE, HD_OWNER_ITEM);
    const HdFields *fields = &book->fields[owner];
    const HdField *field = fields->n ? fields->at[g_test_rand_int_range(0, (int)fields->n)] : NULL;
    gboolean for_each = owner == HD_OWNER_ELEMENT || owner == HD_OWNER_THREAD;
    HdFieldRef ref = {field, for_each ? (guint)g_test_rand_int_range(0, (int)book->elements->n_options) : 0};
    if (field && field->kind == HD_KIND_NUMBER && !field->table)
        hd_setup_set(setup, ref, g_test_rand_bit() ? field->min : field->max);
}

/* Such as a True Source weave whose tier is raised past its dice, or a pool above a lowered maximum. */
static void test_own_save_has_no_warning(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(GFile) file = hd_test_file("g.heddle", "");
    for (guint i = 0; i < 200; i++) {
        const HdWeave *weave = hd_grimoire_weave(grimoire, i % hd_grimoire_n_weaves(grimoire));
        g_autoptr(HdSetup) setup = hd_setup_new(grimoire, weave, NULL, NULL);
        set_to_an_end(setup);
        hd_grimoire_take(&grimoire, hd_setup_commit(setup));
        if (i % 20 < 19)
            continue;
        g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
        g_assert_true(hd_grimoire_save(grimoire, file, NULL, NULL));
        g_autoptr(HdGrimoire) reopened = hd_grimoire_load(file, NULL, warnings, NULL);
        g_assert_cmpstr(warnings->len ? warnings->pdata[0] : NULL, ==, NULL);
        g_assert_cmpuint(hd_grimoire_count_unmended(reopened), ==, 0);
    }
}

static void test_field_becomes_a_person(void)
{
    g_autoptr(GFile) file = saved_under(
        CHANGES("<plait ",
                "<fields of='scene'><number id='foe' label='Foe' min='0' max='5'/></fields><plait "),
        WITCH PUFF "<scene foe='3'/>");
    hd_test_write_windlore(
        CHANGES("<plait ", "<fields of='scene'><person id='foe' label='Foe'/></fields><plait "));
    g_autoptr(GError) error = NULL;
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_load(file, NULL, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GPtrArray) mends = hd_mends_new(grimoire);
    g_assert_cmpuint(mends->len, ==, 1);
    ((HdMend *)mends->pdata[0])->chosen = 0;
    g_autoptr(HdGrimoire) mended = hd_grimoire_mend(grimoire, mends, &error);
    g_assert_true(hd_grimoire_check_mended(mended, NULL));
    const HdField *foe = hd_fields_find(&hd_grimoire_rulebook(mended)->fields[HD_OWNER_SCENE], "foe");
    g_assert_cmpstr(hd_grimoire_scene(mended, 0)->people[foe->slot], ==, "Witch");
}

static void test_broken_and_never_seen(void)
{
    hd_test_write_windlore(CHANGES("weave.reach + sum", "weave.rech + sum"));
    g_autoptr(GFile) file = hd_test_file("g.heddle", "<grimoire system='windlore'/>");
    g_autoptr(GError) error = NULL;
    g_assert_null(hd_grimoire_load(file, NULL, NULL, &error));
    g_assert_true(
        g_pattern_match_simple("*unharmed*Correct *windlore.xml in a text editor*rech*", error->message));
}

static void test_first_format_under_a_newer_rulebook(void)
{
    hd_test_write_windlore(CHANGES(NULL));
    g_autoptr(GFile) file =
        hd_test_file("g.heddle", "<grimoire version='1' system='windlore'>" PUFF "</grimoire>");
    for (guint is_older = 0; is_older < 2; is_older++) {
        g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(HdGrimoire) grimoire = hd_grimoire_load(file, NULL, warnings, NULL);
        g_assert_nonnull(grimoire);
        g_assert_cmpuint(warnings->len, ==, is_older);
        g_file_set_attribute_uint64(file, G_FILE_ATTRIBUTE_TIME_MODIFIED, 1000000, G_FILE_QUERY_INFO_NONE,
                                    NULL, NULL);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/changes/defaults-move", test_defaults_move);
    g_test_add_func("/changes/row-inserted", test_row_inserted);
    g_test_add_func("/changes/element-gone", test_element_gone);
    g_test_add_func("/changes/meaning-goes-with-its-element", test_meaning_goes_with_its_element);
    g_test_add_func("/changes/field-gone", test_field_gone);
    g_test_add_func("/changes/range-narrowed", test_range_narrowed);
    g_test_add_func("/changes/house-rule-out-of-range", test_house_rule_out_of_range);
    g_test_add_func("/changes/the-rest-works", test_the_rest_works);
    g_test_add_func("/changes/tier-raised", test_tier_raised);
    g_test_add_func("/changes/broken-rulebook", test_broken_rulebook);
    g_test_add_func("/changes/symbolic-link", test_symbolic_link);
    g_test_add_func("/changes/what-a-reload-changed", test_what_a_reload_changed);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/changes/own-save/", *system, NULL);
        g_test_add_data_func(path, *system, test_own_save_has_no_warning);
    }
    g_test_add_func("/changes/field-becomes-a-person", test_field_becomes_a_person);
    g_test_add_func("/changes/broken-and-never-seen", test_broken_and_never_seen);
    g_test_add_func("/changes/first-format", test_first_format_under_a_newer_rulebook);
    return g_test_run();
}
