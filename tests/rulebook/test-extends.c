/* A rulebook that holds only its differences from a parent. */
#include "books.h"
#include "carrying.h"
#include "examples.h"
#include "history.h"
#include "shelf.h"
#include "writer.h"

#define GREEN "<element id='green' label='Green' colour='#4c9a2a' texture='scales'>Growth.</element>"
#define CONE                                                                                                 \
    "<amend part='table' id='forms'><row id='cone' label='Cone' before='arrow' diameter='5' range='10' "     \
    "speed='0' minutes='0' rounds='1' fixed_rounds='0'/></amend>"

static HdRulebook *extend(const char *id, const char *parent, const char *parts)
{
    g_autoptr(GError) error = NULL;
    HdRulebook *book = hd_test_extension(id, parent, parts, &error);
    g_assert_no_error(error);
    return book;
}

static void assert_refused(const char *id, const char *parent, const char *parts, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(hd_test_extension(id, parent, parts, &error));
    g_test_message("%s", error->message);
    g_assert_true(g_pattern_match_simple(pattern, error->message));
}

static void assert_true_to_examples(HdRulebook *book)
{
    g_autoptr(GPtrArray) faults = hd_examples_run(book, NULL);
    g_assert_cmpstr(faults->len ? faults->pdata[0] : NULL, ==, NULL);
}

static void test_nothing_changed(gconstpointer system)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autoptr(HdRulebook) book = extend("mine", system, "");
    g_autoptr(HdGrimoire) moved = hd_grimoire_reread(starter, "", book, NULL, NULL);
    g_autofree char *before = hd_test_figures(starter);
    g_autofree char *after = hd_test_figures(moved);
    g_assert_cmpstr(after, ==, before);
    g_assert_cmpstr(book->credit, ==, book->parent->credit);
    assert_true_to_examples(book);
}

static void test_added_replaced_amended(void)
{
    hd_test_write_windlore(NULL);
    g_autoptr(HdRulebook) book = extend(
        "mine", "windlore",
        GREEN
        "<figure id='cost' label='Knots'>10 + weave.reach</figure>"
        "<outcome id='gust' label='Gust' when='whistle = 5'/>"
        "<fields of='caster'><amend part='number' id='lore' max='9'/><flag id='old' label='Old'/></fields>");
    g_assert_cmpstr(book->elements->options[3].id, ==, "green");
    g_assert_cmpstr(book->outcomes->options[3].id, ==, "gust");
    g_assert_cmpuint(book->fields[HD_OWNER_CASTER].n, ==, 3);
    g_assert_cmpfloat(book->fields[HD_OWNER_CASTER].at[0]->max, ==, 9);
    g_autoptr(GFile) file = hd_test_file(
        "g.heddle", "<grimoire system='mine'><weave name='W'><thread element='green'/></weave></grimoire>");
    g_autoptr(HdGrimoire) grimoire = hd_test_open(file);
    g_autofree char *figures = hd_test_figures(grimoire);
    g_assert_cmpstr(figures, ==, "10 0.000; ");
}

static void test_removed(void)
{
    g_autoptr(HdRulebook) book = extend("mine", "colour-form", "<remove part='element' id='amber'/>");
    g_assert_null(hd_choices_find(book->elements, "amber"));
    g_assert_cmpuint(book->combinations->len, ==, book->parent->combinations->len - 10);
    assert_true_to_examples(book);
}

/* Whichever it is, what the parent's formulas ask about it is settled, and what they say of it goes. */
static void test_any_element_can_go(gconstpointer system)
{
    g_autoptr(HdRulebook) parent = hd_shelf_find(system, NULL, NULL);
    const HdChoices *elements = parent->elements;
    const HdChoices *forms = g_str_equal(system, "colour-form") ? parent->plait.form->choices : NULL;
    for (guint i = 0; i < elements->n_options + (forms ? forms->n_options : 0); i++) {
        g_autofree char *parts =
            i < elements->n_options
                ? g_strdup_printf("<remove part='element' id='%s'/>", elements->options[i].id)
                : g_strdup_printf("<amend part='table' id='%s'><remove part='row' id='%s'/></amend>",
                                  forms->id, forms->options[i - elements->n_options].id);
        g_autoptr(HdRulebook) book = extend("mine", system, parts);
        g_assert_cmpuint(book->combinations->len, <=, parent->combinations->len);
    }
}

static void test_errors_name_their_file(void)
{
    hd_test_write_windlore(NULL);
    assert_refused("mine", "windlore", "<figure id='x' label='X'>lung</figure>", "*/mine.xml:2: *“lungs”");
    assert_refused("mine", "windlore", "<remove part='element' id='mits'/>", "*/mine.xml:2: *“mist”");
    assert_refused("mine", "windlore", "<remove part='figure' id='lungs'/>",
                   "*/windlore.xml:*: “lungs” is not known here");
    assert_refused("mine", "windlore", GREEN GREEN, "*/mine.xml:2: the id “green” is taken*");
    assert_refused("mine", "nowhere", "", "*/mine.xml:1: there is no rulebook “nowhere”*");
}

static void test_cycles(void)
{
    assert_refused("a", "a", "", "*a → a");
    assert_refused("a", "b", "", "*no rulebook “b”*");
    assert_refused("b", "a", "", "*b → a → b");
}

static void test_closed_grimoire_follows(void)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter("colour-form");
    g_autoptr(HdRulebook) first = extend("mine", "colour-form", "");
    g_autoptr(HdGrimoire) moved = hd_grimoire_reread(starter, "", first, NULL, NULL);
    g_autoptr(GFile) file = hd_test_file("g.heddle", "");
    g_assert_true(hd_grimoire_save(moved, file, NULL, NULL));

    g_autoptr(HdRulebook) second =
        extend("mine", "colour-form",
               GREEN CONE "<renamed part='element' from='scarlet' to='crimson'/>"
                          "<renamed part='element' from='crimson' to='blood'/>"
                          "<renamed part='row' of='forms' from='hut' to='cabin'/>"
                          "<renamed part='option' of='attributes' from='int' to='wit'/>"
                          "<renamed part='field' of='thread' from='wp' to='points'/>"
                          "<renamed part='field' of='caster' from='level' to='rank'/>");
    g_autoptr(HdGrimoire) reopened = hd_test_open(file);
    g_autofree char *before = hd_test_figures(starter);
    g_autofree char *after = hd_test_figures(reopened);
    g_assert_cmpstr(after, ==, before);
    assert_true_to_examples(second);
    g_assert_cmpstr(hd_fields_find(&second->fields[HD_OWNER_HOUSE], "forms.hut.range")->id, ==,
                    "forms.cabin.range");

    g_assert_true(hd_grimoire_save(reopened, file, NULL, NULL));
    g_autofree char *text = hd_test_text_of(file);
    g_assert_nonnull(strstr(text, "element=\"blood\""));
    g_assert_null(strstr(text, " level="));
    assert_refused("mine", "colour-form", GREEN "<renamed part='element' from='green' to='red'/>",
                   "*“green” is in use again*");
}

static void test_every_file_is_carried(void)
{
    hd_test_write_windlore(NULL);
    g_autoptr(HdRulebook) book = extend("mine", "windlore", GREEN);
    g_autoptr(GFile) elsewhere = hd_test_file("elsewhere/notes", "");
    g_autoptr(GFile) folder = g_file_get_parent(elsewhere);
    g_assert_true(hd_rulebook_carry(book, folder, HD_CARRY_MISSING, NULL, NULL));
    g_autoptr(HdRulebook) copy = hd_shelf_find("mine", folder, NULL);
    g_assert_true(hd_rulebook_equal(copy, book));
    g_assert_true(g_file_has_parent(copy->parent->file, folder));

    g_autoptr(GFile) other = hd_test_file("elsewhere/windlore.xml", "precious");
    g_assert_false(hd_rulebook_carry(book, folder, HD_CARRY_ALL, NULL, NULL));
    g_autofree char *text = hd_test_text_of(other);
    g_assert_cmpstr(text, ==, "precious");

    g_assert_true(hd_rulebook_keep(book, folder, NULL));
    g_autoptr(HdRulebook) restored = hd_rulebook_restore(folder, book->file, NULL);
    g_assert_true(hd_rulebook_equal(restored, book));
    g_assert_true(g_file_equal(restored->parent->file, book->parent->file));
}

static void test_a_change_of_rulebook_is_a_step(void)
{
    g_autoptr(HdGrimoire) starter = hd_test_starter("colour-form");
    g_autoptr(HdRulebook) book = extend("mine", "colour-form", GREEN);
    g_autoptr(HdGrimoire) moved = hd_grimoire_reread(starter, "", book, NULL, NULL);
    g_autoptr(HdHistory) history = hd_history_new(starter);
    const char *weave = NULL;
    hd_history_push(history, moved, "Extend", NULL);
    g_assert_true(hd_history_undo(history, &weave, NULL));
    g_assert_true(hd_history_present(history) == starter);
    g_assert_true(hd_history_redo(history, &weave, NULL));
    g_assert_true(hd_grimoire_rulebook(hd_history_present(history)) == book);
}

static void test_a_revision_is_saved_only_over_what_was_read(void)
{
    static const char text[] = "<rulebook version='1' id='mine' name='Ours' extends='hero'/>";
    g_autoptr(HdRulebook) book = extend("mine", "hero", "");
    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(HdRulebook) revised = hd_rulebook_revise(book, bytes, NULL);
    g_assert_true(hd_rulebook_save(revised, revised->stored, NULL));
    g_autofree char *saved = hd_test_text_of(book->file);
    g_assert_cmpstr(saved, ==, text);
    g_object_unref(hd_test_file("mine.xml", "from outside"));
    g_assert_false(hd_rulebook_save(revised, revised->stored, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/extends/nothing-changed/", *system, NULL);
        g_test_add_data_func(path, *system, test_nothing_changed);
    }
    g_test_add_func("/extends/added-replaced-amended", test_added_replaced_amended);
    g_test_add_func("/extends/removed", test_removed);
    g_test_add_func("/extends/errors-name-their-file", test_errors_name_their_file);
    g_test_add_data_func("/extends/any-colour-or-form-can-go", "colour-form", test_any_element_can_go);
    g_test_add_data_func("/extends/any-element-can-go", "one-power", test_any_element_can_go);
    g_test_add_func("/extends/cycles", test_cycles);
    g_test_add_func("/extends/closed-grimoire-follows", test_closed_grimoire_follows);
    g_test_add_func("/extends/every-file-is-carried", test_every_file_is_carried);
    g_test_add_func("/extends/a-step", test_a_change_of_rulebook_is_a_step);
    g_test_add_func("/extends/saving-a-revision", test_a_revision_is_saved_only_over_what_was_read);
    return g_test_run();
}
