#include "alanna.h"
#include "own-rulebook.h"
#include "reader.h"
#include "shelf.h"
#include "support.h"
#include "survey.h"
#include "writer.h"

static GFile *folder_new(void)
{
    return g_file_new_build_filename(g_get_user_cache_dir(), "campaign", NULL);
}

static void assert_same_figures(const HdGrimoire *a, const HdGrimoire *b)
{
    g_autoptr(HdSurvey) first = hd_survey_of_casters(a, 0, 8, hd_progress(NULL, NULL, NULL), NULL);
    g_autoptr(HdSurvey) second = hd_survey_of_casters(b, 0, 8, hd_progress(NULL, NULL, NULL), NULL);
    g_autoptr(GString) first_csv = hd_survey_csv(first, NULL);
    g_autoptr(GString) second_csv = hd_survey_csv(second, NULL);
    g_assert_cmpstr(first_csv->str, ==, second_csv->str);
}

static void test_copy(gconstpointer system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    g_autoptr(GFile) folder = folder_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(HdGrimoire) moved =
        hd_own_rulebook_start(grimoire, " ../Tom's \"Fire\" & <Ice>\v", folder, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(hd_grimoire_rulebook(moved)->id, ==, "toms-fire-ice");
    g_assert_cmpstr(hd_grimoire_rulebook(moved)->name, ==, "../Tom's \"Fire\" & <Ice>");
    g_assert_true(hd_grimoire_rulebook(moved)->parent == hd_grimoire_rulebook(grimoire));
    g_assert_cmpuint(g_bytes_get_size(hd_grimoire_rulebook(moved)->source), <, 250);

    g_autoptr(GBytes) saved = hd_grimoire_write(moved);
    g_autoptr(HdGrimoire) reopened = hd_grimoire_parse(saved, "saved.heddle", folder, NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(hd_grimoire_rulebook(reopened)->id, ==, "toms-fire-ice");
    assert_same_figures(grimoire, reopened);
}

static void assert_starts_as(const HdGrimoire *grimoire, const char *name, GFile *folder, const char *id)
{
    g_autoptr(HdGrimoire) moved = hd_own_rulebook_start(grimoire, name, folder, NULL);
    g_assert_cmpstr(moved ? hd_grimoire_rulebook(moved)->id : NULL, ==, id);
}

static void test_nothing_is_replaced(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", ALANNA);
    g_autoptr(GFile) folder = folder_new();
    g_autoptr(GFile) own_folder = hd_shelf_user_folder();
    assert_starts_as(grimoire, "Hero", folder, "hero-2");
    assert_starts_as(grimoire, "魔法", folder, "own-system");
    assert_starts_as(grimoire, "Mine", own_folder, "mine");
    assert_starts_as(grimoire, "Mine", folder, "mine-2");
    assert_starts_as(grimoire, " \t", folder, NULL);

    g_autoptr(GFile) notes = g_file_get_child(folder, "notes.xml");
    g_autofree char *kept = NULL;
    g_assert_true(g_file_set_contents(g_file_peek_path(notes), "precious", -1, NULL));
    assert_starts_as(grimoire, "Notes", folder, "notes-2");
    assert_starts_as(grimoire, "Under a file", notes, NULL);
    g_assert_true(g_file_get_contents(g_file_peek_path(notes), &kept, NULL, NULL));
    g_assert_cmpstr(kept, ==, "precious");
}

static void test_house_rules_move_too(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire(
        "colour-form", "<house-rule id='colours' value='2'/><caster name='Ulf' level='3'/>"
                       "<weave name='Two'><thread element='red'/><thread element='blue'/></weave>");
    g_autoptr(GFile) folder = folder_new();
    g_autoptr(HdGrimoire) moved = hd_own_rulebook_start(grimoire, "First", folder, NULL);
    g_autoptr(HdGrimoire) again = hd_own_rulebook_start(moved, "Second", folder, NULL);
    assert_same_figures(grimoire, again);
}

static void test_unsaved_rules_are_not_lost(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", ALANNA);
    g_autoptr(GFile) folder = folder_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(HdGrimoire) own = hd_own_rulebook_start(grimoire, "Mine", folder, NULL);
    static const char text[] = "<rulebook version='1' id='mine' name='Revised' extends='one-power'/>";
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(GPtrArray) errors = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    g_autoptr(HdRulebook) revised =
        hd_rulebook_read(bytes, "mine.xml", hd_grimoire_rulebook(own)->file, errors);
    g_autoptr(HdGrimoire) edited = hd_grimoire_new(revised);
    g_assert_null(hd_own_rulebook_start(edited, "More", folder, &error));
    g_assert_cmpstr(error->message, ==,
                    "“Revised” has changes that are not in its file. Save first, then extend it.");
    assert_starts_as(own, "More", folder, "more");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/own-rulebook/copy/", *system, NULL);
        g_test_add_data_func(path, *system, test_copy);
    }
    g_test_add_func("/own-rulebook/nothing-is-replaced", test_nothing_is_replaced);
    g_test_add_func("/own-rulebook/house-rules-move-too", test_house_rules_move_too);
    g_test_add_func("/own-rulebook/unsaved-rules-are-not-lost", test_unsaved_rules_are_not_lost);
    return g_test_run();
}
