#include "walker.h"

#include "application.h"
#include "opening.h"
#include "settings.h"
#include "stage.h"
#include "support.h"
#include "writer.h"

/* These end the walk, or reach outside the program. */
static const char *const avoided[] = {
    "win.print", "win.edit-rulebook", "win.show-rulebook",       "app.quit", "window.close",
    "app.about", "window.minimize",   "window.toggle-maximized", NULL};

static const char *const texts[] = {"",
                                    "3",
                                    "-1",
                                    "99999999999",
                                    "2d6+1",
                                    "fire",
                                    "Ward & <b>\"Wall\"</b>",
                                    "שלום 火 🔥",
                                    "**bold**\n- item",
                                    "%s {x} \\",
                                    "  "};

static const guint keys[] = {GDK_KEY_Up,     GDK_KEY_Down,   GDK_KEY_Left,   GDK_KEY_Right, GDK_KEY_Page_Up,
                             GDK_KEY_Delete, GDK_KEY_Escape, GDK_KEY_Return, GDK_KEY_space, GDK_KEY_r,
                             GDK_KEY_n,      GDK_KEY_a,      GDK_KEY_m};

#define ANY(random, n) ((guint)g_rand_int_range(random, 0, (gint32)(n)))

/* A menu's items do not say which action is theirs, so the actions themselves are made to do nothing. */
static void disarm(gpointer map, const char *prefix)
{
    for (const char *const *name = avoided; *name; name++) {
        g_autoptr(GSimpleAction) idle =
            g_str_has_prefix(*name, prefix) ? g_simple_action_new(*name + strlen(prefix), NULL) : NULL;
        if (idle && !g_object_get_data(map, *name) &&
            g_action_map_lookup_action(map, *name + strlen(prefix))) {
            g_action_map_add_action(map, G_ACTION(idle));
            g_object_set_data(map, *name, map);
        }
    }
}

static void cancel(gpointer dialog)
{
    g_signal_emit_by_name(dialog, "response", GTK_RESPONSE_CANCEL);
}

/* In place of GTK's. A file dialog is not Heddle's to test, and would lead out of the walk's folder. */
void gtk_native_dialog_show(GtkNativeDialog *self)
{
    g_idle_add_once(cancel, self);
}

void walker_start(gboolean animated)
{
    g_settings_set_boolean(hd_settings(), "first-lesson-offered", TRUE);
    g_application_hold(stage_start());
    disarm(g_application_get_default(), "app.");
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", animated, "gtk-cursor-blink", FALSE,
                 NULL);
}

GtkWindow *walker_open(const char *system)
{
    GtkApplication *application = GTK_APPLICATION(g_application_get_default());
    g_autoptr(HdGrimoire) starter = hd_test_starter(system);
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "walks", system, NULL);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "walk.heddle", NULL);
    g_mkdir_with_parents(folder, 0700);
    g_assert_true(hd_grimoire_save(starter, file, NULL, NULL));
    hd_open_file(application, file, NULL);
    for (;; g_main_context_iteration(NULL, TRUE))
        for (GList *link = gtk_application_get_windows(application); link; link = link->next)
            if (hd_document_of(link->data) && gtk_widget_get_mapped(link->data))
                return link->data;
}

GList *walker_list_others(GtkWindow *window)
{
    GListModel *all = gtk_window_get_toplevels();
    GList *others = NULL;
    for (guint i = g_list_model_get_n_items(all); i-- > 0;) {
        g_autoptr(GtkWindow) other = g_list_model_get_item(all, i);
        if (other != window && gtk_widget_get_visible(GTK_WIDGET(other)))
            others = g_list_prepend(others, other);
    }
    return others;
}

void walker_dismiss(GtkWindow *window)
{
    if (GTK_IS_APPLICATION_WINDOW(window))
        gtk_window_destroy(window);
    else
        gtk_window_close(window);
}

void walker_close_all_but(GtkWindow *window)
{
    for (GList *open; (open = walker_list_others(window)); g_list_free(open))
        walker_dismiss(g_list_last(open)->data);
}

GStrv walker_list_views(GtkWindow *window)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autoptr(GtkSelectionModel) pages = adw_view_stack_get_pages(find(window, ADW_TYPE_VIEW_STACK));
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(pages)); i++) {
        g_autoptr(AdwViewStackPage) page = g_list_model_get_item(G_LIST_MODEL(pages), i);
        g_strv_builder_add(names, adw_view_stack_page_get_name(page));
    }
    return g_strv_builder_end(names);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void add_actions(GStrvBuilder *found, GActionGroup *group, const char *prefix)
{
    g_auto(GStrv) names = g_action_group_list_actions(group);
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    for (char **name = names; *name; name++) {
        g_autofree char *full = g_strconcat(prefix, *name, NULL);
        if (g_action_group_get_action_enabled(group, *name) &&
            !g_action_group_get_action_parameter_type(group, *name) && !g_strv_contains(avoided, full))
            g_strv_builder_add(found, full);
    }
}

GStrv walker_list_actions(GtkWindow *window)
{
    g_autoptr(GStrvBuilder) found = g_strv_builder_new();
    add_actions(found, G_ACTION_GROUP(window), "win.");
    add_actions(found, G_ACTION_GROUP(g_application_get_default()), "app.");
    return g_strv_builder_end(found);
}

/* GTK's own widgets would want a real event. */
static GtkEventController *key_controller_of(GtkWidget *widget)
{
    if (!g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "Hd") || GTK_IS_WINDOW(widget))
        return NULL;
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_EVENT_CONTROLLER_KEY(controller) && !GTK_IS_BUTTON(widget) && !GTK_IS_POPOVER(widget))
            return controller;
    }
    return NULL;
}

/* A menu's items are no GtkButtons. */
static gboolean is_clickable(GtkWidget *widget)
{
    return g_signal_lookup("clicked", G_OBJECT_TYPE(widget)) != 0;
}

static GtkSelectionModel *model_of(GtkWidget *widget)
{
    return GTK_IS_LIST_VIEW(widget)   ? gtk_list_view_get_model(GTK_LIST_VIEW(widget))
           : GTK_IS_GRID_VIEW(widget) ? gtk_grid_view_get_model(GTK_GRID_VIEW(widget))
                                      : NULL;
}

static gboolean is_whole_control(GtkWidget *widget)
{
    return GTK_IS_SPIN_BUTTON(widget) || GTK_IS_DROP_DOWN(widget) || ADW_IS_COMBO_ROW(widget) ||
           GTK_IS_SCALE(widget) || GTK_IS_SWITCH(widget) || GTK_IS_CHECK_BUTTON(widget) ||
           (GTK_IS_TEXT(widget) && gtk_editable_get_editable(GTK_EDITABLE(widget))) ||
           (GTK_IS_TEXT_VIEW(widget) && gtk_text_view_get_editable(GTK_TEXT_VIEW(widget)));
}

static gboolean is_off_limits(GtkWidget *widget)
{
    const char *action =
        GTK_IS_ACTIONABLE(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    /* Nobody can reach a toast's buttons within a frame of its appearing: see toasts.h. */
    return g_str_equal(gtk_widget_get_css_name(widget), "toast") || GTK_IS_LINK_BUTTON(widget) ||
           (!gtk_widget_get_can_target(widget) && !gtk_widget_get_can_focus(widget)) ||
           (action && g_strv_contains(avoided, action));
}

/* Laid out at least once, and not slid or scrolled out of its window. */
static gboolean is_in_reach(GtkWidget *widget)
{
    GtkWidget *top = GTK_WIDGET(gtk_widget_get_native(widget));
    graphene_point_t at;
    return gtk_widget_get_allocated_width(widget) > 0 &&
           gtk_widget_compute_point(widget, top, &GRAPHENE_POINT_INIT(1, 1), &at) &&
           gtk_widget_contains(top, at.x, at.y);
}

static GtkAdjustment *scrolling_of(GtkWidget *widget)
{
    GtkAdjustment *adjustment = GTK_IS_SCROLLED_WINDOW(widget)
                                    ? gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(widget))
                                    : NULL;
    return adjustment && gtk_adjustment_get_upper(adjustment) > gtk_adjustment_get_page_size(adjustment)
               ? adjustment
               : NULL;
}

static gboolean is_control(GtkWidget *widget)
{
    return is_whole_control(widget) || is_clickable(widget) || model_of(widget) || scrolling_of(widget) ||
           GTK_IS_EXPANDER(widget) || GTK_IS_FLOW_BOX_CHILD(widget) ||
           (GTK_IS_LIST_BOX_ROW(widget) && gtk_list_box_row_get_activatable(GTK_LIST_BOX_ROW(widget))) ||
           key_controller_of(widget);
}

/* Returns TRUE once it has met an open popover, which takes all input. */
static gboolean gather_controls(GtkWidget *widget, GPtrArray *found)
{
    if (!gtk_widget_get_mapped(widget) || !gtk_widget_is_sensitive(widget) || is_off_limits(widget))
        return FALSE;
    /* A pane that has begun to slide is no longer where it was laid out, and may be off the screen. */
    if (ADW_IS_LEAFLET(widget) && adw_leaflet_get_child_transition_running(ADW_LEAFLET(widget)))
        return FALSE;
    gboolean grabs = GTK_IS_POPOVER(widget) && gtk_popover_get_autohide(GTK_POPOVER(widget));
    if (grabs)
        g_ptr_array_set_size(found, 0);
    if (grabs || (is_control(widget) && is_in_reach(widget)))
        g_ptr_array_add(found, g_object_ref(widget));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !is_whole_control(widget);
         child = gtk_widget_get_next_sibling(child))
        if (gather_controls(child, found))
            return TRUE;
    return grabs;
}

GPtrArray *walker_list_controls(GtkWidget *top)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_object_unref);
    for (GList *link = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default())); link;
         link = link->next)
        disarm(link->data, "win.");
    gather_controls(top, found);
    return found;
}

/* Mostly a few steps, as people do, and now and then to an end. */
static double next_value(GtkAdjustment *adjustment, GRand *random)
{
    if (ANY(random, 8) == 0)
        return g_rand_boolean(random) ? gtk_adjustment_get_lower(adjustment)
                                      : gtk_adjustment_get_upper(adjustment);
    return gtk_adjustment_get_value(adjustment) +
           g_rand_int_range(random, -2, 4) * gtk_adjustment_get_step_increment(adjustment);
}

static void choose(GtkWidget *control, GRand *random)
{
    g_autoptr(GListModel) model = NULL;
    g_object_get(control, "model", &model, NULL);
    guint n = model ? g_list_model_get_n_items(model) : 0;
    if (n == 0)
        return;
    if (!model_of(control))
        g_object_set(control, "selected", ANY(random, n), NULL);
    else if (ANY(random, 4) == 0)
        gtk_widget_activate_action(control, "list.activate-item", "u", ANY(random, n));
    else
        gtk_widget_activate_action(control, "list.select-item", "(ubb)", ANY(random, n), ANY(random, 6) == 0,
                                   FALSE);
}

static void type_in(GtkWidget *control, GRand *random)
{
    const char *text = texts[ANY(random, G_N_ELEMENTS(texts))];
    if (GTK_IS_TEXT_VIEW(control)) {
        gtk_text_buffer_insert_interactive_at_cursor(gtk_text_view_get_buffer(GTK_TEXT_VIEW(control)), text,
                                                     -1, TRUE);
        return;
    }
    gtk_editable_set_text(GTK_EDITABLE(control), text);
    if (g_rand_boolean(random) && gtk_widget_get_mapped(control))
        g_signal_emit_by_name(control, "activate");
}

void walker_use(GtkWidget *control, GRand *random)
{
    gboolean handled = FALSE;
    if (GTK_IS_POPOVER(control)) {
        gtk_popover_popdown(GTK_POPOVER(control));
        return;
    }
    if (gtk_widget_get_focusable(control))
        gtk_widget_grab_focus(control);
    /* Nobody can scroll a list that has not been laid out since it changed. */
    if (scrolling_of(control) && gtk_widget_get_mapped(control))
        await_frame(GTK_WINDOW(gtk_widget_get_root(control)));
    /* Leaving an entry is an edit, which may have taken the control away. */
    if (!gtk_widget_get_mapped(control))
        return;
    if (scrolling_of(control))
        gtk_adjustment_set_value(scrolling_of(control),
                                 g_rand_double(random) * gtk_adjustment_get_upper(scrolling_of(control)));
    else if (GTK_IS_SPIN_BUTTON(control))
        gtk_spin_button_set_value(
            GTK_SPIN_BUTTON(control),
            next_value(gtk_spin_button_get_adjustment(GTK_SPIN_BUTTON(control)), random));
    else if (GTK_IS_SCALE(control))
        g_signal_emit_by_name(control, "change-value", GTK_SCROLL_JUMP,
                              next_value(gtk_range_get_adjustment(GTK_RANGE(control)), random), &handled);
    else if (GTK_IS_DROP_DOWN(control) || ADW_IS_COMBO_ROW(control) || model_of(control))
        choose(control, random);
    else if (GTK_IS_TEXT(control) || GTK_IS_TEXT_VIEW(control))
        type_in(control, random);
    else if (is_clickable(control))
        g_signal_emit_by_name(control, "clicked");
    else if (key_controller_of(control))
        g_signal_emit_by_name(key_controller_of(control), "key-pressed",
                              keys[ANY(random, G_N_ELEMENTS(keys))], 0, ANY(random, 4) ? 0 : GDK_CONTROL_MASK,
                              &handled);
    else
        gtk_widget_activate(control);
}
