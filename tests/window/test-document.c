#include "beginnings.h"
#include "document.h"
#include "history.h"
#include "shelf.h"
#include "support.h"

static HdDocument *document_new(void)
{
    g_autoptr(HdGrimoire) grimoire =
        hd_test_grimoire("one-power", "<weave name='A'/><weave name='B'/><weave name='C'/>");
    return hd_document_new(grimoire);
}

static const char *selected(HdDocument *document)
{
    return hd_document_get_weave(document)->name;
}

static void choose(HdDocument *document, const char *name)
{
    hd_document_select(document, hd_grimoire_find_weave(hd_document_get_grimoire(document), name)->id);
}

static HdGrimoire *renamed(HdDocument *document, const char *name)
{
    g_autoptr(HdWeave) weave = hd_weave_copy(hd_document_get_weave(document));
    g_free(weave->name);
    weave->name = g_strdup(name);
    return hd_grimoire_put_weave(hd_document_get_grimoire(document), weave);
}

static void test_modified_is_by_content(void)
{
    g_autoptr(HdDocument) document = document_new();
    hd_document_edit(document, renamed(document, "A"), "Nothing");
    g_assert_null(hd_document_get_undo_label(document));
    hd_document_edit(document, renamed(document, "Z"), "There");
    g_assert_true(hd_document_is_modified(document));
    hd_document_edit(document, renamed(document, "A"), "Back");
    g_assert_false(hd_document_is_modified(document));
    g_assert_cmpstr(hd_document_get_undo_label(document), ==, "Back");
}

static void test_undo_returns_to_the_weave(void)
{
    g_autoptr(HdDocument) document = document_new();
    hd_document_edit(document, renamed(document, "Z"), "Rename");
    choose(document, "C");
    hd_document_undo(document);
    g_assert_cmpstr(selected(document), ==, "A");
    choose(document, "B");
    hd_document_redo(document);
    g_assert_cmpstr(selected(document), ==, "Z");
}

static void test_adding_and_removing(void)
{
    g_autoptr(HdDocument) document = document_new();
    g_autoptr(HdWeave) weave = hd_weave_new("D");
    hd_document_edit(document, hd_grimoire_put_weave(hd_document_get_grimoire(document), weave), "Add");
    choose(document, "D");
    hd_document_undo(document);
    hd_document_redo(document);
    g_assert_cmpstr(selected(document), ==, "D");

    choose(document, "B");
    for (const char *left = "CDA"; *left; left++) {
        guint id = hd_document_get_weave(document)->id;
        hd_document_edit(document, hd_grimoire_remove_weave(hd_document_get_grimoire(document), id),
                         "Remove");
        g_assert_cmpint(selected(document)[0], ==, *left);
    }
}

static void test_selecting_ends_a_run(void)
{
    g_autoptr(HdDocument) document = document_new();
    hd_document_edit_again(document, renamed(document, "A1"), "Rename");
    choose(document, "B");
    hd_document_edit_again(document, renamed(document, "B1"), "Rename");
    hd_document_undo(document);
    g_assert_nonnull(hd_grimoire_find_weave(hd_document_get_grimoire(document), "A1"));
    g_assert_cmpstr(selected(document), ==, "B");
}

static void test_reset_keeps_selection_and_history(void)
{
    g_autoptr(HdDocument) document = document_new();
    choose(document, "B");
    hd_document_edit(document, renamed(document, "Z"), "Rename");

    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    g_autoptr(HdRulebook) again =
        hd_rulebook_parse(hd_grimoire_rulebook(grimoire)->source, "again.xml", NULL);
    hd_document_reset(document, hd_grimoire_reread(grimoire, "test", again, NULL, NULL));
    g_assert_cmpstr(selected(document), ==, "Z");
    g_assert_true(hd_document_is_modified(document));
    hd_document_undo(document);
    g_assert_cmpstr(selected(document), ==, "B");
    g_assert_false(hd_document_is_modified(document));
}

static void test_a_first_thread_gives_odds(void)
{
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autoptr(HdRulebook) rulebook = hd_shelf_find(*system, NULL, NULL);
        g_autoptr(HdGrimoire) grimoire = hd_beginning_fresh(rulebook);
        g_assert_cmpuint(hd_grimoire_n_casters(grimoire), ==, 1);
        guint castable = 0;
        for (guint element = 0; element < rulebook->elements->n_options; element++) {
            g_autoptr(HdSetup) setup = hd_setup_new(grimoire, hd_grimoire_weave(grimoire, 0), NULL, NULL);
            hd_setup_set(setup, (HdFieldRef){rulebook->plait.strength, element}, HD_UNSET);
            g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
            castable += reading->n_blockers == 0 && reading->success > 0;
        }
        g_test_message("%s: %u of %u", *system, castable, rulebook->elements->n_options);
        g_assert_cmpuint(castable, >, 0);
    }
}

static void test_reload_of_another_system_is_undone(void)
{
    g_autoptr(HdDocument) document = document_new();
    hd_document_edit(document, renamed(document, "Z"), "Rename");
    hd_document_reload(document, hd_test_grimoire("hero", "<weave name='H'/>"));
    g_assert_cmpstr(selected(document), ==, "H");
    hd_document_undo(document);
    g_assert_cmpstr(selected(document), ==, "Z");
    g_assert_cmpstr(hd_document_get_undo_label(document), ==, "Rename");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/document/modified-is-by-content", test_modified_is_by_content);
    g_test_add_func("/document/undo-returns-to-the-weave", test_undo_returns_to_the_weave);
    g_test_add_func("/document/adding-and-removing", test_adding_and_removing);
    g_test_add_func("/document/selecting-ends-a-run", test_selecting_ends_a_run);
    g_test_add_func("/document/reset-keeps-selection-and-history", test_reset_keeps_selection_and_history);
    g_test_add_func("/document/reload-of-another-system-is-undone", test_reload_of_another_system_is_undone);
    g_test_add_func("/beginnings/a-first-thread-gives-odds", test_a_first_thread_gives_odds);
    return g_test_run();
}
