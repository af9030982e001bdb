/* Every view, each of its pages and every dialog that an action opens must do with 360 pixels.
 *
 * With HEDDLE_PICTURES naming a folder, it leaves a picture of each there. */
#include "locale-setup.h"
#include "settings.h"
#include "stage.h"
#include "support.h"
#include "view.h"
#include "walker.h"

enum { NARROWEST = 360, HEIGHT = 640, LEAST_COLUMN = 90, FRAMES_TO_SETTLE = 4 };

static int least_width(GtkWidget *widget)
{
    int least = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return least;
}

static void name_the_wide(GtkWidget *widget, int depth)
{
    if (!gtk_widget_get_visible(widget) || least_width(widget) < NARROWEST / 3)
        return;
    const char *id = gtk_buildable_get_buildable_id(GTK_BUILDABLE(widget));
    if ((id && *id != '_') || g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Hd") ||
        least_width(widget) <= NARROWEST - 40)
        g_test_message("%*s%s %s: %d", depth, "", G_OBJECT_TYPE_NAME(widget), id ? id : "",
                       least_width(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && least_width(widget) > NARROWEST - 40;
         child = gtk_widget_get_next_sibling(child))
        name_the_wide(child, depth + 1);
}

/* A label that may wrap anywhere fits any width, as a column of syllables. */
static void check_labels(GtkWindow *window, const char *name)
{
    g_autoptr(GPtrArray) labels = find_all(window, GTK_TYPE_LABEL);
    for (guint i = 0; i < labels->len; i++) {
        GtkLabel *label = labels->pdata[i];
        const char *text = gtk_label_get_text(label);
        /* GTK 4.8 warns of a wrapped text that is narrower than the ellipsis that could replace it. */
        if (gtk_label_get_wrap(label) && gtk_label_get_ellipsize(label) != PANGO_ELLIPSIZE_NONE &&
            gtk_label_get_width_chars(label) < 3)
            g_test_fail_printf("%s: “%s” wraps and is cut short, but has no least width", name, text);
        if (!gtk_widget_get_mapped(GTK_WIDGET(label)) || !gtk_label_get_wrap(label))
            continue;
        int lines = pango_layout_get_line_count(gtk_label_get_layout(label));
        if (lines > 2 && gtk_widget_get_width(GTK_WIDGET(label)) < LEAST_COLUMN) {
            g_test_message("%s: “%s” is crushed into %d pixels", name, text,
                           gtk_widget_get_width(GTK_WIDGET(label)));
            g_test_fail();
        }
    }
}

static void take_picture(GtkWindow *window, const char *folder, const char *name)
{
    GtkWidget *widget = GTK_WIDGET(window);
    g_autoptr(GdkPaintable) paintable = gtk_widget_paintable_new(widget);
    g_autofree char *path = g_strdup_printf("%s/%s.png", folder, name);
    for (guint i = 0; i < 4; i++)
        await_frame(window);
    GtkSnapshot *snapshot = gtk_snapshot_new();
    gdk_paintable_snapshot(paintable, snapshot, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
    g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
    g_autoptr(GdkTexture) texture =
        node ? gsk_renderer_render_texture(gtk_native_get_renderer(GTK_NATIVE(window)), node, NULL) : NULL;
    if (texture)
        gdk_texture_save_to_png(texture, path);
}

static void check(GtkWindow *window, const char *name)
{
    await_frame(window);
    gtk_window_set_default_size(window, NARROWEST, HEIGHT);
    for (guint i = 0; i < FRAMES_TO_SETTLE; i++)
        await_frame(window);
    GtkWidget *content = GTK_WIDGET(window);
    if (g_getenv("HEDDLE_PICTURES"))
        take_picture(window, g_getenv("HEDDLE_PICTURES"), name);
    check_labels(window, name);
    if (least_width(content) <= NARROWEST)
        return;
    g_test_message("%s needs %d pixels", name, least_width(content));
    name_the_wide(content, 0);
    g_test_fail();
}

static gboolean is_page(GtkWidget *stack, GtkWidget *child)
{
    return GTK_IS_STACK(stack)
               ? gtk_stack_page_get_title(gtk_stack_get_page(GTK_STACK(stack), child)) != NULL
               : adw_leaflet_page_get_name(adw_leaflet_get_page(ADW_LEAFLET(stack), child)) != NULL;
}

/* Turns to each titled page of each stack, and to each named pane. */
static void check_pages(GtkWindow *window, GtkWidget *widget, const char *name)
{
    gboolean turns = GTK_IS_STACK(widget) || ADW_IS_LEAFLET(widget);
    g_autoptr(GtkSelectionModel) pages = NULL;
    if (!gtk_widget_get_mapped(widget))
        return;
    if (turns)
        g_object_get(widget, "pages", &pages, NULL);
    for (guint i = 0; turns && i < g_list_model_get_n_items(G_LIST_MODEL(pages)); i++) {
        g_autoptr(GObject) page = g_list_model_get_item(G_LIST_MODEL(pages), i);
        g_autoptr(GtkWidget) child = NULL;
        g_autofree char *longer = g_strdup_printf("%s-%u", name, i + 1);
        g_object_get(page, "child", &child, NULL);
        if (gtk_widget_get_visible(child) && is_page(widget, child)) {
            g_object_set(widget, "visible-child", child, NULL);
            check(window, longer);
            check_pages(window, child, longer);
        } else {
            check_pages(window, child, name);
        }
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !turns;
         child = gtk_widget_get_next_sibling(child))
        check_pages(window, child, name);
}

/* A side list may make its pages only when they are chosen. */
static void check_side_lists(GtkWindow *window, const char *name)
{
    g_autoptr(GPtrArray) lists = find_all(window, GTK_TYPE_LIST_BOX);
    for (guint i = 0; i < lists->len; i++) {
        GtkWidget *view = gtk_widget_get_ancestor(lists->pdata[i], HD_TYPE_VIEW);
        if (!gtk_widget_has_css_class(lists->pdata[i], "navigation-sidebar") || !view ||
            !gtk_widget_get_mapped(view))
            continue;
        GtkListBoxRow *row = NULL;
        for (int position = 0; (row = gtk_list_box_get_row_at_index(lists->pdata[i], position)); position++) {
            g_autofree char *longer = g_strdup_printf("%s-row-%d", name, position + 1);
            gtk_list_box_select_row(lists->pdata[i], row);
            gtk_widget_activate(GTK_WIDGET(row));
            check(window, longer);
        }
    }
}

static void check_all(GtkWindow *window, const char *system, const char *part)
{
    g_autofree char *name = g_strjoin("-", system, part, NULL);
    check(window, name);
    check_pages(window, GTK_WIDGET(window), name);
    check_side_lists(window, name);
}

static void test_views(gconstpointer system)
{
    GtkWindow *window = walker_open(system);
    g_auto(GStrv) views = walker_list_views(window);
    for (char **view = views; *view; view++) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", *view);
        check_all(window, system, *view);
    }
    walker_close_all_but(NULL);
}

static void test_actions(gconstpointer system)
{
    GtkWindow *window = walker_open(system);
    HdDocument *document = hd_document_of(GTK_WIDGET(window));
    g_auto(GStrv) actions = walker_list_actions(window);
    for (char **action = actions; *action; action++) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.view", "s", "weave");
        gtk_widget_activate_action(GTK_WIDGET(window), *action, NULL);
        GVariant *state = g_action_group_get_action_state(G_ACTION_GROUP(window), strchr(*action, '.') + 1);
        g_autoptr(GList) others = walker_list_others(window);
        if (others) {
            await_frame(others->data);
            if (gtk_window_get_transient_for(others->data) == window &&
                gtk_widget_get_width(others->data) > NARROWEST)
                g_test_fail_printf("%s opens wider than its window", *action);
            check_all(others->data, system, *action);
        } else if (state || g_str_equal(*action, "win.pen")) {
            check_all(window, system, *action);
        }
        walker_close_all_but(window);
        /* What it switched on would hide the next. */
        if (state || g_str_equal(*action, "win.pen"))
            gtk_widget_activate_action(GTK_WIDGET(window), *action, NULL);
        g_clear_pointer(&state, g_variant_unref);
        while (hd_document_get_undo_label(document))
            hd_document_undo(document);
        hd_document_select(document, hd_grimoire_weave(hd_document_get_grimoire(document), 0)->id);
    }
    walker_close_all_but(NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_settings_set_int(hd_settings(), "window-width", NARROWEST);
    g_settings_set_int(hd_settings(), "window-height", HEIGHT);
    hd_locale_setup();
    if (g_strcmp0(g_getenv("LANGUAGE"), "de") == 0)
        g_assert_cmpstr(g_dgettext(GETTEXT_PACKAGE, "Undo"), ==, "Rückgängig");
    walker_start(FALSE);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autofree char *views = g_strdup_printf("/fits/%s/views", *system);
        g_autofree char *actions = g_strdup_printf("/fits/%s/actions", *system);
        g_test_add_data_func(views, *system, test_views);
        g_test_add_data_func(actions, *system, test_actions);
    }
    return g_test_run();
}
