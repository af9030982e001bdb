#include "library.h"

#include <glib/gi18n-lib.h>

#include "filter-panel.h"
#include "weave-row.h"
#include "widgets.h"

#define WINDOW_KEY "hd-library"

enum { ROWS_ON_A_LAPTOP = 12 };

struct _HdLibrary {
    HdView parent_instance;
    HdWeaveList *list;
    GtkEditable *search;
    GtkStack *pages;
    GtkLabel *count;
    GtkSpinner *spinner;
    GtkWidget *filter_button, *scroller, *view, *no_weaves, *no_matches, *show_all, *bulk;
    GMenuModel *weave_menu;
    GtkWidget *menu; /* made when first wanted */

    guint current;     /* the document's weave, as last seen */
    gboolean scrolled; /* to that weave, since it or the query changed */
    guint scrolls_left;
};

G_DEFINE_FINAL_TYPE(HdLibrary, hd_library, HD_TYPE_VIEW)

static char *describe_count(HdLibrary *self)
{
    guint all = hd_grimoire_n_weaves(hd_weave_list_get_grimoire(self->list));
    guint selected = hd_weave_list_count_selected(self->list);
    if (selected > 1)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u selected", "%u selected", selected),
                               selected);
    if (hd_query_narrows(hd_weave_list_get_query(self->list)))
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u of %u weave", "%u of %u weaves", all),
                               hd_listing_n_weaves(hd_weave_list_get_listing(self->list)), all);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%u weave", "%u weaves", all), all);
}

static void update_foot(HdLibrary *self)
{
    gboolean narrows = hd_query_narrows(hd_weave_list_get_query(self->list));
    gboolean several = hd_weave_list_count_selected(self->list) > 1;
    g_autofree char *count = describe_count(self);
    gtk_label_set_text(self->count, count);
    gtk_widget_set_visible(self->bulk, several);
    gtk_widget_set_visible(self->show_all, narrows && !several);
    hd_widget_set_class(self->filter_button, "narrowing", narrows);
}

/* A new row has no height until it has been laid out, so the list is scrolled again after a frame. */
static gboolean scroll(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    HdLibrary *self = HD_LIBRARY(widget);
    int row = hd_listing_find(hd_weave_list_get_listing(self->list), self->current);
    gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", (guint)MAX(row, 0));
    return --self->scrolls_left > 0;
}

static void scroll_to_current(HdLibrary *self)
{
    if (self->scrolled || hd_weave_list_is_busy(self->list))
        return;
    self->scrolled = TRUE;
    if (self->scrolls_left == 0)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), scroll, NULL, NULL);
    self->scrolls_left = 2;
}

static void on_updated(HdLibrary *self)
{
    gboolean busy = hd_weave_list_is_busy(self->list);
    gboolean any = hd_grimoire_n_weaves(hd_weave_list_get_grimoire(self->list)) > 0;
    gboolean rows = g_list_model_get_n_items(G_LIST_MODEL(self->list)) > 0;
    gtk_stack_set_visible_child(self->pages, rows || busy ? self->scroller
                                             : any        ? self->no_matches
                                                          : self->no_weaves);
    gtk_spinner_set_spinning(self->spinner, busy);
    update_foot(self);
    scroll_to_current(self);
}

/* A filter goes by a caster's name: it follows a rename, and lapses with the caster. */
static gboolean follow_caster(char **name, const HdGrimoire *before, const HdGrimoire *after)
{
    if (!*name || hd_grimoire_find_caster(after, *name))
        return FALSE;
    const HdCaster *old = hd_grimoire_find_caster(before, *name);
    const HdCaster *caster = old ? hd_grimoire_caster_by_id(after, old->id) : NULL;
    g_free(*name);
    *name = caster ? g_strdup(caster->name) : NULL;
    return TRUE;
}

static void follow_document(HdLibrary *self, HdDocument *document)
{
    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    const HdCaster *chosen = hd_document_get_viewpoint(document).caster;
    const HdGrimoire *before = hd_weave_list_get_grimoire(self->list);
    g_auto(HdQuery) query = hd_query_copy(hd_weave_list_get_query(self->list));
    gboolean known = before && follow_caster(&query.known_by, before, grimoire);
    gboolean castable = before && follow_caster(&query.castable_by, before, grimoire);
    gboolean moved = g_strcmp0(query.casting_as, chosen ? chosen->name : NULL) != 0;
    g_free(query.casting_as);
    query.casting_as = g_strdup(chosen ? chosen->name : NULL);
    hd_weave_list_set_grimoire(self->list, grimoire);
    if (known || castable || moved)
        hd_weave_list_set_query(self->list, &query);
}

static void hd_library_refresh(HdView *view, HdDocument *document)
{
    HdLibrary *self = HD_LIBRARY(view);
    const HdWeave *weave = hd_document_get_weave(document);
    guint id = weave ? weave->id : 0;
    self->scrolled = self->scrolled && id == self->current;
    self->current = id;
    follow_document(self, document);
    if (weave && !hd_weave_list_is_selected(self->list, id))
        hd_weave_list_select(self->list, &id, 1);
    update_foot(self);
    scroll_to_current(self);
}

/* The canvas keeps its weave for as long as that is among those selected. */
static void on_picked(HdLibrary *self)
{
    g_autoptr(GArray) ids = hd_weave_list_dup_selected(self->list);
    if (ids->len == 0) {
        hd_weave_list_select(self->list, &self->current, self->current ? 1 : 0);
    } else if (!hd_weave_list_is_selected(self->list, self->current)) {
        self->current = g_array_index(ids, guint, 0);
        hd_document_select(hd_view_get_document(HD_VIEW(self)), self->current);
    }
    update_foot(self);
}

static void on_drawer_shown(HdLibrary *self, GParamSpec *property, GtkScrolledWindow *drawer)
{
    if (gtk_widget_get_visible(GTK_WIDGET(drawer)) && !gtk_scrolled_window_get_child(drawer))
        gtk_scrolled_window_set_child(drawer, hd_filter_panel_new(self->list));
}

static void on_search_changed(HdLibrary *self)
{
    g_auto(HdQuery) query = hd_query_copy(hd_weave_list_get_query(self->list));
    gboolean searched = query.words != NULL;
    hd_query_set_text(&query, gtk_editable_get_text(self->search));
    if (!searched && !query.words)
        return;
    self->scrolled = FALSE;
    hd_weave_list_set_query(self->list, &query);
}

static void on_search_activate(HdLibrary *self)
{
    on_search_changed(self);
    if (g_list_model_get_n_items(G_LIST_MODEL(self->list)) == 0 || hd_weave_list_is_busy(self->list))
        return;
    gtk_selection_model_select_item(GTK_SELECTION_MODEL(self->list), 0, TRUE);
    gtk_widget_child_focus(self->view, GTK_DIR_TAB_FORWARD);
}

static void on_stop_search(HdLibrary *self)
{
    gtk_editable_set_text(self->search, "");
}

static void show_all(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdLibrary *self = HD_LIBRARY(widget);
    g_auto(HdQuery) query = hd_query_copy(hd_weave_list_get_query(self->list));
    hd_query_widen(&query);
    self->scrolled = FALSE;
    hd_weave_list_set_query(self->list, &query);
    gtk_editable_set_text(self->search, "");
}

static void on_set_up_row(HdLibrary *self, GtkListItem *item)
{
    gtk_list_item_set_child(item, hd_weave_row_new(self->list, item));
}

/* A list view keeps some two hundred rows, but once it is laid out it maps only those in view. */
static void prepare_rows(HdLibrary *self, guint most)
{
    for (GtkWidget *item = gtk_widget_get_first_child(self->view); item && most > 0;
         item = gtk_widget_get_next_sibling(item)) {
        GtkWidget *row = gtk_widget_get_first_child(item);
        if (HD_IS_WEAVE_ROW(row) && gtk_widget_get_mapped(row)) {
            hd_weave_row_prepare(HD_WEAVE_ROW(row));
            most--;
        }
    }
}

/* The top rows' pictures are painted while the window is laid out. */
static void hd_library_map(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hd_library_parent_class)->map(widget);
    prepare_rows(HD_LIBRARY(widget), ROWS_ON_A_LAPTOP);
}

/* All before any is drawn, so that their pictures are painted side by side. */
static void hd_library_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    prepare_rows(HD_LIBRARY(widget), G_MAXUINT);
    GTK_WIDGET_CLASS(hd_library_parent_class)->snapshot(widget, snapshot);
}

static void on_row_activated(HdLibrary *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", "weave");
}

/* `x` and `y` are in the coordinates of `over`. */
static void pop_up_menu(HdLibrary *self, GtkWidget *over, double x, double y)
{
    if (!self->menu) {
        self->menu = gtk_popover_menu_new_from_model(self->weave_menu);
        gtk_popover_set_has_arrow(GTK_POPOVER(self->menu), FALSE);
        gtk_widget_set_halign(self->menu, GTK_ALIGN_START);
        gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    }
    gtk_widget_translate_coordinates(over, GTK_WIDGET(self), x, y, &x, &y);
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu), &(GdkRectangle){(int)x, (int)y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void on_menu_click(HdLibrary *self, int presses, double x, double y, GtkGesture *gesture)
{
    GtkWidget *picked = gtk_widget_pick(self->view, x, y, GTK_PICK_DEFAULT);
    GtkWidget *row = picked ? gtk_widget_get_ancestor(picked, HD_TYPE_WEAVE_ROW) : NULL;
    guint id = row ? hd_weave_row_get_id(HD_WEAVE_ROW(row)) : 0;
    if (id && !hd_weave_list_is_selected(self->list, id)) {
        hd_weave_list_select(self->list, &id, 1);
        on_picked(self);
    }
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    pop_up_menu(self, self->view, x, y);
}

static void on_menu_key(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdLibrary *self = HD_LIBRARY(widget);
    GtkWidget *row = gtk_widget_get_focus_child(self->view);
    if (row)
        pop_up_menu(self, row, gtk_widget_get_width(row) / 2.0, gtk_widget_get_height(row));
}

static HdLibrary *library_of(GtkWidget *window)
{
    return g_object_get_data(G_OBJECT(window), WINDOW_KEY);
}

void hd_library_expect_many(GtkWidget *window)
{
    hd_weave_list_add_blank_rows(library_of(window)->list);
}

GArray *hd_library_dup_selection(GtkWidget *window)
{
    HdLibrary *self = library_of(window);
    const HdWeave *weave = hd_document_get_weave(hd_document_of(window));
    if (self && weave && gtk_widget_get_mapped(GTK_WIDGET(self)) &&
        hd_weave_list_is_selected(self->list, weave->id))
        return hd_weave_list_dup_selected(self->list);
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(guint));
    return weave ? g_array_append_val(ids, weave->id) : ids;
}

guint hd_library_neighbour(GtkWidget *window)
{
    HdLibrary *self = library_of(window);
    if (!self || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return 0;
    const HdListing *listing = hd_weave_list_get_listing(self->list);
    int from = hd_listing_find(listing, self->current);
    for (int step = 1; step >= -1; step -= 2)
        for (int row = from + step; row >= 0 && row < (int)hd_listing_n_rows(listing); row += step)
            if (!hd_weave_list_is_selected(self->list, hd_listing_id(listing, (guint)row)))
                return hd_listing_id(listing, (guint)row);
    return 0;
}

void hd_library_reveal(GtkWidget *window, const GArray *ids)
{
    HdLibrary *self = library_of(window);
    HdDocument *document = hd_document_of(window);
    const HdGrimoire *grimoire = hd_document_get_grimoire(document);
    const HdWeave *first = ids->len ? hd_grimoire_weave_by_id(grimoire, g_array_index(ids, guint, 0)) : NULL;
    if (!first)
        return;
    if (self && !hd_query_matches(hd_weave_list_get_query(self->list), grimoire, first))
        show_all(GTK_WIDGET(self), NULL, NULL);
    if (self)
        hd_weave_list_select(self->list, (const guint *)ids->data, ids->len);
    hd_document_select(document, first->id);
    if (self && gtk_widget_get_mapped(GTK_WIDGET(self)))
        update_foot(self);
}

void hd_library_focus_search(GtkWidget *window)
{
    HdLibrary *self = library_of(window);
    if (self)
        gtk_widget_grab_focus(GTK_WIDGET(self->search));
}

static void hd_library_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hd_library_parent_class)->root(widget);
    g_object_set_data(G_OBJECT(gtk_widget_get_root(widget)), WINDOW_KEY, widget);
}

static void hd_library_unroot(GtkWidget *widget)
{
    g_object_set_data(G_OBJECT(gtk_widget_get_root(widget)), WINDOW_KEY, NULL);
    GTK_WIDGET_CLASS(hd_library_parent_class)->unroot(widget);
}

static void hd_library_dispose(GObject *object)
{
    HdLibrary *self = HD_LIBRARY(object);
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    G_OBJECT_CLASS(hd_library_parent_class)->dispose(object);
}

static void hd_library_class_init(HdLibraryClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = hd_library_dispose;
    widget_class->map = hd_library_map;
    widget_class->snapshot = hd_library_snapshot;
    widget_class->root = hd_library_root;
    widget_class->unroot = hd_library_unroot;
    HD_VIEW_CLASS(klass)->refresh = hd_library_refresh;
    gtk_widget_class_install_action(widget_class, "library.show-all", NULL, show_all);
    gtk_widget_class_install_action(widget_class, "library.menu", NULL, on_menu_key);

    g_type_ensure(HD_TYPE_WEAVE_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/library.ui");
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, list);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, search);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, pages);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, count);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, spinner);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, filter_button);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, scroller);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, view);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, no_weaves);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, no_matches);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, show_all);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, bulk);
    gtk_widget_class_bind_template_child(widget_class, HdLibrary, weave_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_updated);
    gtk_widget_class_bind_template_callback(widget_class, on_drawer_shown);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_search_activate);
    gtk_widget_class_bind_template_callback(widget_class, on_stop_search);
    gtk_widget_class_bind_template_callback(widget_class, on_set_up_row);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_menu_click);
}

static void hd_library_init(HdLibrary *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
