#include "window.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "balance-view.h"
#include "details.h"
#include "figure-strip.h"
#include "handout-view.h"
#include "header.h"
#include "learn-view.h"
#include "lesson-bar.h"
#include "library.h"
#include "list-dialog.h"
#include "manual.h"
#include "opening.h"
#include "pane.h"
#include "rulebook-view.h"
#include "rulebook-watch.h"
#include "save-controller.h"
#include "settings.h"
#include "sidebar.h"
#include "toasts.h"
#include "weave-view.h"
#include "widgets.h"

struct _HdWindow {
    AdwApplicationWindow parent_instance;
    HdNotice *file_notice, *rulebook_notice, *warning_notice;
    AdwToastOverlay *toasts;
    AdwViewStack *views;
    AdwFlap *library_flap, *sidebar_flap, *details_flap;
    HdHeader *header;
    HdSidebar *sidebar;
    GtkWidget *library_pane, *details_pane, *sidebar_pane, *canvas_pane, *weave_page;
    GtkWidget *strip, *strip_button, *foot_switcher;
    HdRoom room;
    int height;

    HdDocument *document;
    HdSaveController *save_controller;
    HdRulebookWatch *rulebook_watch;
    GPtrArray *warnings;
};

G_DEFINE_FINAL_TYPE(HdWindow, hd_window, ADW_TYPE_APPLICATION_WINDOW)

enum { HEADER_HEIGHT = 57 };

/* Views */

static const struct {
    const char *name;
    GType (*get_type)(void); /* of what is made when it is first shown */
    gboolean has_library;
} views[] = {
    {"weave", NULL, TRUE},
    {"learn", hd_learn_view_get_type, FALSE},
    {"balance", hd_balance_view_get_type, TRUE},
    {"handouts", hd_handout_view_get_type, FALSE},
    {"rulebook", hd_rulebook_view_get_type, FALSE},
};

static GSimpleAction *action_named(HdWindow *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self), name));
}

static gboolean is_weaving(HdWindow *self)
{
    return adw_view_stack_get_visible_child(self->views) == self->weave_page;
}

/* Room */

static void set_pane_width(GtkWidget *pane, int width)
{
    g_object_set(pane, "natural-width", width, NULL);
    gtk_widget_queue_resize(pane);
}

/* Details takes its room from the library and then from the reading, before it would cover the weave. */
static void share_out_width(HdWindow *self)
{
    gboolean vast = self->room == HD_ROOM_VAST;
    int reading = vast ? 420 : 328, details = vast ? 400 : 310;
    int canvas = 440 + (adw_flap_get_reveal_flap(self->details_flap) ? details : 0);
    set_pane_width(self->library_pane, vast ? 310 : 254);
    set_pane_width(self->sidebar_pane, reading);
    set_pane_width(self->details_pane, details);
    set_pane_width(self->canvas_pane, canvas);
    set_pane_width(self->weave_page, MAX(890, canvas + reading));
}

static void show_figures(HdWindow *self)
{
    if (!self->views)
        return;
    gboolean is_beside =
        adw_flap_get_reveal_flap(self->sidebar_flap) && !adw_flap_get_folded(self->sidebar_flap);
    gtk_widget_set_visible(self->strip, is_weaving(self) && !is_beside);
    hd_sidebar_fit(self->sidebar, self->height - HEADER_HEIGHT, !is_beside);
    hd_header_show_panes(self->header, gtk_widget_get_visible(self->library_pane), is_weaving(self));
}

static void fit(HdWindow *self, int width, int height)
{
    double usual = width / hd_text_scale(GTK_WIDGET(self));
    HdRoom room = usual < 760    ? HD_ROOM_NARROW
                  : usual < 1300 ? HD_ROOM_MODEST
                  : usual < 1800 ? HD_ROOM_AMPLE
                                 : HD_ROOM_VAST;
    gboolean is_new = room != self->room || self->height == 0;
    self->room = room;
    self->height = height;
    if (is_new) {
        hd_header_fit(self->header, room);
        hd_widget_set_class(self, "narrow", room == HD_ROOM_NARROW);
        gtk_widget_set_visible(self->foot_switcher, room == HD_ROOM_NARROW);
        gtk_widget_set_visible(self->strip_button, room == HD_ROOM_NARROW);
        share_out_width(self);
    }
    show_figures(self);
}

static void fit_surface(HdWindow *self)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
    if (self->views && surface)
        fit(self, gdk_surface_get_width(surface), gdk_surface_get_height(surface));
}

static void on_realized(HdWindow *self)
{
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(self));
    hd_widget_follow(self, surface, "notify::width", G_CALLBACK(fit_surface));
    hd_widget_follow(self, surface, "notify::height", G_CALLBACK(fit_surface));
}

/* Changing view */

static void on_library_revealed(HdWindow *self)
{
    g_simple_action_set_state(action_named(self, "library"),
                              g_variant_new_boolean(adw_flap_get_reveal_flap(self->library_flap)));
}

static void on_view_shown(HdWindow *self)
{
    const char *name = adw_view_stack_get_visible_child_name(self->views);
    GtkWidget *page = adw_view_stack_get_visible_child(self->views);
    for (guint i = 0; i < G_N_ELEMENTS(views); i++) {
        if (g_strcmp0(name, views[i].name) != 0)
            continue;
        if (!gtk_widget_get_first_child(page))
            gtk_widget_set_parent(g_object_new(views[i].get_type(), NULL), page);
        gtk_widget_set_visible(self->library_pane, views[i].has_library);
        if (adw_flap_get_folded(self->library_flap))
            adw_flap_set_reveal_flap(self->library_flap, FALSE);
        on_library_revealed(self);
        g_simple_action_set_state(action_named(self, "view"), g_variant_new_string(name));
        show_figures(self);
    }
}

static void change_view(GSimpleAction *action, GVariant *state, gpointer self)
{
    GtkWidget *page =
        adw_view_stack_get_child_by_name(HD_WINDOW(self)->views, g_variant_get_string(state, NULL));
    if (page)
        adw_view_stack_set_visible_child(HD_WINDOW(self)->views, page);
}

static void activate_help(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hd_manual_present(self, adw_view_stack_get_visible_child_name(HD_WINDOW(self)->views));
}

/* Panes */

static void change_details(GSimpleAction *action, GVariant *state, gpointer data)
{
    HdWindow *self = data;
    gboolean shown = g_variant_get_boolean(state);
    if (shown)
        adw_view_stack_set_visible_child_name(self->views, "weave");
    if (shown && !gtk_widget_get_first_child(self->details_pane))
        gtk_widget_set_parent(g_object_new(HD_TYPE_DETAILS, NULL), self->details_pane);
    adw_flap_set_reveal_flap(self->details_flap, shown);
}

static void on_details_revealed(HdWindow *self)
{
    g_simple_action_set_state(action_named(self, "details"),
                              g_variant_new_boolean(adw_flap_get_reveal_flap(self->details_flap)));
    share_out_width(self);
}

static void slide_library(HdWindow *self)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(G_ACTION_GROUP(self), "library");
    /* libadwaita 1.2 divides by the width of a flap that slides, and a hidden one has had none. */
    if (self->views && adw_swipeable_get_distance(ADW_SWIPEABLE(self->library_flap)) > 0)
        adw_flap_set_reveal_flap(self->library_flap, g_variant_get_boolean(state));
    else if (self->views && gtk_widget_get_visible(self->library_pane))
        hd_widget_after_frame(self, G_CALLBACK(slide_library));
}

/* In a view that has none, it leads to the library in the Weave view. */
static void change_library(GSimpleAction *action, GVariant *state, gpointer data)
{
    HdWindow *self = data;
    gboolean is_elsewhere = !gtk_widget_get_visible(self->library_pane);
    if (is_elsewhere)
        adw_view_stack_set_visible_child_name(self->views, "weave");
    g_simple_action_set_state(action, is_elsewhere ? g_variant_new_boolean(TRUE) : state);
    slide_library(self);
}

static void activate_find(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    g_action_group_change_action_state(data, "library", g_variant_new_boolean(TRUE));
    g_action_group_activate_action(data, "search", NULL);
}

/* The document */

static void activate_undo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hd_document_undo(HD_WINDOW(self)->document);
}

static void activate_redo(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    hd_document_redo(HD_WINDOW(self)->document);
}

static void change_hide_numbers(GSimpleAction *action, GVariant *state, gpointer self)
{
    HdDocument *document = HD_WINDOW(self)->document;
    gboolean hides = g_variant_get_boolean(state);
    hd_document_edit(document, hd_grimoire_set_hides_numbers(hd_document_get_grimoire(document), hides),
                     hides ? _("Hide Numbers") : _("Show Numbers"));
}

static void on_document_changed(HdWindow *self)
{
    const HdGrimoire *grimoire = hd_document_get_grimoire(self->document);
    g_simple_action_set_enabled(action_named(self, "undo"),
                                hd_document_get_undo_label(self->document) != NULL);
    g_simple_action_set_enabled(action_named(self, "redo"),
                                hd_document_get_redo_label(self->document) != NULL);
    g_simple_action_set_state(action_named(self, "hide-numbers"),
                              g_variant_new_boolean(hd_grimoire_hides_numbers(grimoire)));

    g_autofree char *name = hd_document_display_title(self->document);
    g_autofree char *title = g_strconcat(hd_document_is_modified(self->document) ? "• " : "", name, NULL);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void on_toast(HdWindow *self, AdwToast *toast)
{
    hd_toast_show(self->toasts, toast, hd_weave_view_get_tools_height(GTK_WINDOW(self)));
}

static void on_open(HdWindow *self, HdDocument *other)
{
    gtk_window_present(GTK_WINDOW(hd_window_new(gtk_window_get_application(GTK_WINDOW(self)), other, NULL)));
}

/* Files */

static void activate_show_warnings(GSimpleAction *action, GVariant *parameter, gpointer self)
{
    if (HD_WINDOW(self)->warnings)
        hd_alert_with_list(self, _("Warnings"), HD_WINDOW(self)->warnings);
}

void hd_window_show_warnings(HdWindow *self, GPtrArray *warnings)
{
    if (warnings->len == 0)
        return;
    g_clear_pointer(&self->warnings, g_ptr_array_unref);
    self->warnings = g_ptr_array_ref(warnings);
    g_autofree char *title =
        g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "The file was opened with %u warning",
                                    "The file was opened with %u warnings", warnings->len),
                        warnings->len);
    hd_notice_show(self->warning_notice, title, warnings->pdata[0], warnings->len > 1 ? _("Show All") : NULL,
                   "win.show-warnings", NULL);
}

void hd_window_warn(HdWindow *self, const char *title, const char *detail)
{
    hd_notice_show(self->warning_notice, title, detail, NULL);
}

void hd_window_resume_draft(HdWindow *self, HdDraft *draft)
{
    hd_save_controller_resume_draft(self->save_controller, draft);
}

static gboolean on_drop(HdWindow *self, const GValue *value)
{
    for (const GSList *link = g_value_get_boxed(value); link; link = link->next) {
        if (self->document && hd_list_dialog_takes(link->data))
            hd_list_dialog_present_file(GTK_WIDGET(self), link->data);
        else
            hd_open_file(gtk_window_get_application(GTK_WINDOW(self)), link->data, GTK_WINDOW(self));
    }
    return TRUE;
}

static void on_active_changed(HdWindow *self)
{
    if (self->save_controller && gtk_window_is_active(GTK_WINDOW(self))) {
        hd_save_controller_look(self->save_controller);
        hd_rulebook_watch_look(self->rulebook_watch);
    }
}

/* Life */

static gboolean hd_window_close_request(GtkWindow *window)
{
    if (!hd_save_controller_request_close(HD_WINDOW(window)->save_controller))
        return GDK_EVENT_STOP;
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(hd_settings(), "window-width", "i", CLAMP(width, 360, 16384));
    g_settings_set(hd_settings(), "window-height", "i", CLAMP(height, 300, 16384));
    g_settings_set_boolean(hd_settings(), "window-maximized", gtk_window_is_maximized(window));
    /* A dialog whose answer closes the window still points at it until that answer has been handled. */
    g_idle_add_once(g_object_unref, g_object_ref(window));
    return GTK_WINDOW_CLASS(hd_window_parent_class)->close_request(window);
}

static void hd_window_dispose(GObject *object)
{
    HdWindow *self = HD_WINDOW(object);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    if (self->views) {
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->views), self);
        g_signal_handlers_disconnect_by_data(self->details_flap, self);
        g_signal_handlers_disconnect_by_data(self->library_flap, self);
        /* GTK's tooltip holds the actions of the window that the pointer was last in, and this one holds the
         * panes, and so the grimoire. */
        g_action_map_remove_action(G_ACTION_MAP(self), "sidebar");
    }
    g_clear_object(&self->save_controller);
    g_clear_object(&self->rulebook_watch);
    g_clear_object(&self->document);
    g_clear_pointer(&self->warnings, g_ptr_array_unref);
    G_OBJECT_CLASS(hd_window_parent_class)->dispose(object);
}

static void hd_window_class_init(HdWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = hd_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = hd_window_close_request;

    const GType placed[] = {HD_TYPE_HEADER,     HD_TYPE_NOTICE,     HD_TYPE_PANE,    HD_TYPE_LIBRARY,
                            HD_TYPE_LESSON_BAR, HD_TYPE_WEAVE_VIEW, HD_TYPE_SIDEBAR, HD_TYPE_FIGURE_STRIP};
    for (guint i = 0; i < G_N_ELEMENTS(placed); i++)
        g_type_ensure(placed[i]);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/window.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWindow, file_notice);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, rulebook_notice);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, warning_notice);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, views);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, library_flap);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, sidebar_flap);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, details_flap);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, library_pane);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, details_pane);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, header);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, sidebar_pane);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, canvas_pane);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, weave_page);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, strip);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, strip_button);
    gtk_widget_class_bind_template_child(widget_class, HdWindow, foot_switcher);
}

static void hd_window_init(HdWindow *self)
{
    static const GActionEntry entries[] = {
        {"undo", activate_undo},
        {"redo", activate_redo},
        {"help", activate_help},
        {"find", activate_find},
        {"show-warnings", activate_show_warnings},
        {"view", NULL, "s", "'weave'", change_view},
        {"details", NULL, NULL, "false", change_details},
        {"library", NULL, NULL, "true", change_library},
        {"hide-numbers", NULL, NULL, "false", change_hide_numbers},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_init_template(GTK_WIDGET(self));
    g_autoptr(GPropertyAction) sidebar = g_property_action_new("sidebar", self->sidebar_flap, "reveal-flap");
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(sidebar));
    g_signal_connect_swapped(self->library_flap, "notify::reveal-flap", G_CALLBACK(on_library_revealed),
                             self);
    hd_widget_follow(self, self->sidebar_flap, "notify::reveal-flap", G_CALLBACK(show_figures));
    hd_widget_follow(self, self->sidebar_flap, "notify::folded", G_CALLBACK(show_figures));
    g_signal_connect(self, "realize", G_CALLBACK(on_realized), NULL);
    g_signal_connect_swapped(self->views, "notify::visible-child", G_CALLBACK(on_view_shown), self);
    g_signal_connect_swapped(self->details_flap, "notify::reveal-flap", G_CALLBACK(on_details_revealed),
                             self);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_active_changed), NULL);

    GtkDropTarget *target = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(target));

    int width = g_settings_get_int(hd_settings(), "window-width");
    int height = g_settings_get_int(hd_settings(), "window-height");
    gtk_window_set_default_size(GTK_WINDOW(self), width, height);
    fit(self, width, height);
    if (g_settings_get_boolean(hd_settings(), "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));

    /* So that one grimoire's dialog does not block another's window. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
}

HdWindow *hd_window_new_blank(void)
{
    return g_object_new(HD_TYPE_WINDOW, NULL);
}

void hd_window_fill(HdWindow *self, GtkApplication *application, HdDocument *document, const char *etag)
{
    gtk_window_set_application(GTK_WINDOW(self), application);
    GtkApplicationWindow *window = GTK_APPLICATION_WINDOW(self);
    self->document = g_object_ref(document);
    hd_document_attach(document, GTK_WINDOW(self));
    self->save_controller = hd_save_controller_new(window, self->file_notice, etag);
    self->rulebook_watch = hd_rulebook_watch_new(document, self->rulebook_notice);

    hd_library_add_actions(window);
    hd_weave_view_add_actions(window);
    hd_sidebar_add_actions(window);
    hd_learn_add_actions(window);
    hd_balance_add_actions(window);
    hd_handouts_add_actions(window);

    g_signal_connect_swapped(document, "changed", G_CALLBACK(on_document_changed), self);
    g_signal_connect_swapped(document, "toast", G_CALLBACK(on_toast), self);
    g_signal_connect_swapped(document, "open", G_CALLBACK(on_open), self);
    on_document_changed(self);
}

HdWindow *hd_window_new(GtkApplication *application, HdDocument *document, const char *etag)
{
    HdWindow *self = hd_window_new_blank();
    hd_window_fill(self, application, document, etag);
    return self;
}
