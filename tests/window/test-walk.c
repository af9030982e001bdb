/* A seeded random walk through every view of every system, with animations on. Any warning is fatal.
 *
 * `--verbose` prints each step, and HEDDLE_WALK_SEED takes another walk. */
#include "reader.h"
#include "stage.h"
#include "support.h"
#include "walker.h"
#include "writer.h"

/* For each of the five systems. One walk must stay within the history's 500 steps. */
enum { STEPS = 400, STEPS_IN_A_VIEW = 40, STEPS_BETWEEN_SAVES = 50, STEPS_IN_A_DIALOG = 10 };

enum { MOST_FRAMES_TO_SAVE = 1200, FRAMES_BETWEEN_SAVES = 60 };

typedef struct {
    GtkWindow *window;
    GRand *random;
    guint edits;
} Walk;

static guint any(Walk *walk, guint n)
{
    return (guint)g_rand_int_range(walk->random, 0, (gint32)n);
}

static void use_a_control(Walk *walk, GtkWindow *window)
{
    g_autoptr(GPtrArray) controls = walker_list_controls(GTK_WIDGET(window));
    if (controls->len == 0)
        return;
    GtkWidget *control = controls->pdata[any(walk, controls->len)];
    g_autoptr(GString) place = g_string_new(G_OBJECT_TYPE_NAME(control));
    for (GtkWidget *above = control; (above = gtk_widget_get_parent(above));)
        if (g_str_has_prefix(G_OBJECT_TYPE_NAME(above), "Hd"))
            g_string_append_printf(place, " in %s", G_OBJECT_TYPE_NAME(above));
    const char *tip = gtk_widget_get_tooltip_text(control);
    g_test_message("%s %s", place->str, tip ? tip : "");
    walker_use(control, walk->random);
}

static void use_an_action(Walk *walk)
{
    g_auto(GStrv) actions = walker_list_actions(walk->window);
    const char *action = actions[any(walk, g_strv_length(actions))];
    g_test_message("%s", action);
    gtk_widget_activate_action(GTK_WIDGET(walk->window), action, NULL);
}

static void resize(Walk *walk)
{
    static const int sizes[][2] = {{360, 640}, {720, 540}, {1024, 600}, {1200, 640}};
    const int *size = sizes[any(walk, G_N_ELEMENTS(sizes))];
    g_test_message("%d by %d", size[0], size[1]);
    gtk_window_set_default_size(walk->window, size[0], size[1]);
}

static void take_a_step(Walk *walk)
{
    g_autoptr(GList) others = walker_list_others(walk->window);
    GtkWindow *front = others ? g_list_last(others)->data : NULL;
    guint choice = any(walk, 100);
    if (front && any(walk, STEPS_IN_A_DIALOG) == 0) {
        g_test_message("close %s", gtk_window_get_title(front));
        walker_dismiss(front);
    } else if (front || choice >= 16) {
        use_a_control(walk, front ? front : walk->window);
    } else if (choice >= 2) {
        use_an_action(walk);
    } else {
        resize(walk);
    }
}

/* As a save would write it, but for the blank lines that part its records. */
static char *text_of(const HdGrimoire *grimoire)
{
    g_autoptr(GFile) file = g_file_new_build_filename(g_get_user_data_dir(), "walks", "copy.heddle", NULL);
    g_autofree char *text = NULL;
    g_assert_true(hd_grimoire_save(grimoire, file, NULL, NULL));
    g_assert_true(g_file_load_contents(file, NULL, &text, NULL, NULL, NULL));
    GString *packed = g_string_new(text);
    g_string_replace(packed, ">\n\n  <", ">\n  <", 0);
    return g_string_free(packed, FALSE);
}

static void save_and_reopen(Walk *walk)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(walk->window));
    g_test_message("save");
    /* What is being typed becomes an edit when the focus leaves. */
    gtk_window_set_focus(walk->window, NULL);
    await_frame(walk->window);
    /* A switch makes its edit when it has slid across, which may be after a save. */
    for (guint i = 0; i == 0 || (i < MOST_FRAMES_TO_SAVE && hd_document_is_modified(document)); i++) {
        if (i % FRAMES_BETWEEN_SAVES == 0)
            gtk_widget_activate_action(GTK_WIDGET(walk->window), "win.save", NULL);
        await_frame(walk->window);
    }
    g_autoptr(GList) others = walker_list_others(walk->window);
    for (GList *link = others; link; link = link->next)
        if (ADW_IS_MESSAGE_DIALOG(link->data))
            g_test_message("alert: %s", adw_message_dialog_get_body(link->data));
    g_assert_false(hd_document_is_modified(document));

    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(HdGrimoire) reopened = hd_grimoire_load(hd_document_get_file(document), NULL, warnings, &error);
    g_assert_no_error(error);
    g_assert_cmpstr(warnings->len ? warnings->pdata[0] : "", ==, "");
    g_autofree char *shown = text_of(hd_document_get_grimoire(document));
    g_autofree char *read = text_of(reopened);
    g_assert_cmpstr(read, ==, shown);
}

static void undo_to(Walk *walk, const char *start)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(walk->window));
    /* Its views would redraw at each step. */
    gtk_widget_hide(GTK_WIDGET(walk->window));
    for (; hd_document_get_undo_label(document); walk->edits++)
        hd_document_undo(document);
    g_autofree char *end = text_of(hd_document_get_grimoire(document));
    g_assert_cmpstr(end, ==, start);
    gtk_window_present(walk->window);
    await_frame(walk->window);
}

static void test_walk(gconstpointer system)
{
    const char *seed = g_getenv("HEDDLE_WALK_SEED");
    g_autoptr(GRand) random = g_rand_new_with_seed(g_str_hash(system) + g_str_hash(seed ? seed : ""));
    Walk walk = {walker_open(system), random};
    g_autofree char *start = text_of(hd_document_get_grimoire(hd_document_of(GTK_WIDGET(walk.window))));
    g_auto(GStrv) views = walker_list_views(walk.window);
    resize(&walk);
    for (guint step = 0; step < STEPS; step++) {
        if (step % STEPS_IN_A_VIEW == 0) {
            const char *view = views[step / STEPS_IN_A_VIEW % g_strv_length(views)];
            walker_close_all_but(walk.window);
            g_test_message("view %s", view);
            gtk_widget_activate_action(GTK_WIDGET(walk.window), "win.view", "s", view);
        }
        take_a_step(&walk);
        /* Some steps come before the last has been drawn, as a quick user's do. */
        if (any(&walk, 2))
            await_frame(walk.window);
        if ((step + 1) % STEPS_BETWEEN_SAVES == 0) {
            walker_close_all_but(walk.window);
            save_and_reopen(&walk);
        }
    }
    walker_close_all_but(walk.window);
    undo_to(&walk, start);
    g_test_message("undid %u edits", walk.edits);
    g_assert_cmpuint(walk.edits, >, 0);
    walker_close_all_but(NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    walker_start(TRUE);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *path = g_strconcat("/walk/", *system, NULL);
        g_test_add_data_func(path, *system, test_walk);
    }
    return g_test_run();
}
