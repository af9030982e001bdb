#include "roster.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "pane-tabs.h"
#include "toasts.h"
#include "widgets.h"

enum { WIDTH = 960, HEIGHT = 680 };

struct _HdRoster {
    HdView parent_instance;
    GtkMenuButton *add_menu;
    GtkWidget *add, *duplicate, *delete;
    AdwToastOverlay *toasts;
    GtkListBox *list;
    AdwBin *holder;

    const HdRosterKind *kind;
    GtkWidget *editor;
    GSimpleActionGroup *actions; /* the window's, as far as they make sense here */
    HdRulebook *offered;         /* whose ready-made records the menu has */
    GWeakRef toast;              /* it offers to undo a deletion, while that is the last change */
    guint id, position;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(HdRoster, hd_roster, HD_TYPE_VIEW)

static HdDocument *document_of(HdRoster *self)
{
    return hd_view_get_document(HD_VIEW(self));
}

static GtkListBoxRow *add_row(HdRoster *self)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
    for (int i = 0; i < 2; i++) {
        GtkWidget *label =
            g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
        hd_widget_set_class(label, "meaning", i == 1);
        gtk_box_append(GTK_BOX(box), label);
    }
    gtk_list_box_append(self->list, box);
    return GTK_LIST_BOX_ROW(gtk_widget_get_parent(box));
}

/* The selection follows its record, and stays where it was if that has gone. */
static void show_list(HdRoster *self, const HdGrimoire *grimoire)
{
    guint n = self->kind->count(grimoire);
    for (guint i = 0; i < n; i++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)i);
        row = row ? row : add_row(self);
        GtkWidget *box = gtk_list_box_row_get_child(row);
        g_autofree char *line = self->kind->line_at(grimoire, i);
        hd_label_show(gtk_widget_get_first_child(box), self->kind->name_at(grimoire, i));
        hd_label_show(gtk_widget_get_last_child(box), line);
        hd_widget_set_label(row, self->kind->name_at(grimoire, i));
        if (self->kind->id_at(grimoire, i) == self->id)
            self->position = i;
    }
    hd_list_box_trim(self->list, n);
    self->position = MIN(self->position, MAX(n, 1) - 1);
    self->id = n ? self->kind->id_at(grimoire, self->position) : 0;
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int)self->position));
}

static void show_offers(HdRoster *self, HdRulebook *rulebook)
{
    if (!self->kind->offers || rulebook == self->offered)
        return;
    g_auto(GStrv) offers = self->kind->offers(rulebook);
    g_autoptr(GMenu) menu = g_menu_new();
    g_autoptr(GMenu) ready = g_menu_new();
    g_menu_append(menu, _("_Blank"), "roster.add(uint32 0)");
    for (guint i = 0; offers[i]; i++) {
        g_autoptr(GString) label = g_string_new(offers[i]);
        g_autofree char *action = g_strdup_printf("roster.add(uint32 %u)", i + 1);
        g_string_replace(label, "_", "__", 0);
        g_menu_append(ready, label->str, action);
    }
    g_menu_append_section(menu, _("Ready-Made"), G_MENU_MODEL(ready));
    gtk_menu_button_set_menu_model(self->add_menu, G_MENU_MODEL(menu));
    g_clear_pointer(&self->offered, hd_rulebook_unref);
    self->offered = hd_rulebook_ref(rulebook);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdRoster *self = HD_ROSTER(view);
    const HdSetup *present = hd_document_get_setup(document);
    g_autoptr(AdwToast) toast = g_weak_ref_get(&self->toast);
    g_weak_ref_set(&self->toast, NULL);
    if (toast)
        hd_toast_withdraw(toast);
    self->showing = TRUE;
    show_list(self, present->grimoire);
    self->showing = FALSE;
    show_offers(self, hd_grimoire_rulebook(present->grimoire));

    g_autoptr(HdSetup) setup = self->kind->setup_for(present, self->position);
    hd_editor_show(self->editor, setup);
    gtk_widget_set_sensitive(self->duplicate, self->id != 0);
    gtk_widget_set_sensitive(self->delete,
                             self->id != 0 && self->kind->may_remove(present->grimoire, self->position));
    /* "Why?" is answered for the window's own cast, and would mislead about any other. */
    g_simple_action_set_enabled(
        G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), "why")),
        self->kind->id_in(present) == self->id);
}

static void on_selected(HdRoster *self, GtkListBoxRow *row)
{
    if (self->showing || !row || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    self->id = self->kind->id_at(hd_document_get_grimoire(document_of(self)),
                                 (guint)gtk_list_box_row_get_index(row));
    refresh(HD_VIEW(self), document_of(self));
}

/* Takes `next`, whose last record is new unless the grimoire is full. */
static void append(HdRoster *self, HdGrimoire *next, const char *label)
{
    guint n = self->kind->count(next);
    g_autoptr(AdwToast) full = adw_toast_new(_("The grimoire has room for no more"));
    if (n == self->kind->count(hd_document_get_grimoire(document_of(self))))
        hd_toast_show(self->toasts, full, 0);
    else
        self->id = self->kind->id_at(next, n - 1);
    hd_document_edit(document_of(self), next, _(label));
    gtk_widget_grab_focus(self->editor);
}

static void add(HdRoster *self, guint offer)
{
    append(self, self->kind->add(hd_document_get_setup(document_of(self)), offer), self->kind->add_label);
}

static void on_add(HdRoster *self)
{
    add(self, 0);
}

static void on_add_offer(GtkWidget *widget, const char *action, GVariant *offer)
{
    add(HD_ROSTER(widget), g_variant_get_uint32(offer));
}

static void on_duplicate(HdRoster *self)
{
    append(self, self->kind->duplicate(hd_editor_get_setup(self->editor)), self->kind->duplicate_label);
}

static void on_delete(HdRoster *self)
{
    const HdGrimoire *grimoire = hd_document_get_grimoire(document_of(self));
    g_autofree char *markup =
        g_markup_printf_escaped(_("Deleted “%s”"), self->kind->name_at(grimoire, self->position));
    hd_document_edit(document_of(self), self->kind->remove(grimoire, self->id), _(self->kind->delete_label));
    g_autoptr(AdwToast) toast = adw_toast_new(markup);
    adw_toast_set_button_label(toast, _("_Undo"));
    adw_toast_set_action_name(toast, "win.undo");
    g_weak_ref_set(&self->toast, toast);
    hd_toast_show(self->toasts, toast, 0);
}

static void forward(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    GtkWindow *window = gtk_window_get_transient_for(GTK_WINDOW(gtk_widget_get_root(data)));
    g_action_group_activate_action(G_ACTION_GROUP(window), g_action_get_name(G_ACTION(action)), parameter);
}

/* For what shows in the window, which the dialog would cover. */
static void forward_and_close(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    forward(action, parameter, data);
    gtk_window_close(GTK_WINDOW(gtk_widget_get_root(data)));
}

static void hd_roster_finalize(GObject *object)
{
    HdRoster *self = HD_ROSTER(object);
    g_clear_object(&self->actions);
    g_clear_pointer(&self->offered, hd_rulebook_unref);
    g_weak_ref_clear(&self->toast);
    G_OBJECT_CLASS(hd_roster_parent_class)->finalize(object);
}

static void hd_roster_class_init(HdRosterClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_roster_finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, "roster.add", "u", on_add_offer);
    g_type_ensure(HD_TYPE_PANE_TABS);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/roster.ui");
    gtk_widget_class_bind_template_child(widget_class, HdRoster, add_menu);
    gtk_widget_class_bind_template_child(widget_class, HdRoster, add);
    gtk_widget_class_bind_template_child(widget_class, HdRoster, duplicate);
    gtk_widget_class_bind_template_child(widget_class, HdRoster, delete);
    gtk_widget_class_bind_template_child(widget_class, HdRoster, toasts);
    gtk_widget_class_bind_template_child(widget_class, HdRoster, list);
    gtk_widget_class_bind_template_child(widget_class, HdRoster, holder);
    gtk_widget_class_bind_template_callback(widget_class, on_add);
    gtk_widget_class_bind_template_callback(widget_class, on_duplicate);
    gtk_widget_class_bind_template_callback(widget_class, on_delete);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
}

static void hd_roster_init(HdRoster *self)
{
    static const GActionEntry entries[] = {{"undo", forward},
                                           {"redo", forward},
                                           {"save", forward},
                                           {"why", forward, "s"},
                                           {"house-rule", forward_and_close, "s"}};
    g_weak_ref_init(&self->toast, NULL);
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), entries, G_N_ELEMENTS(entries), self);
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void name_button(GtkWidget *button, const char *label)
{
    hd_widget_set_label(button, _(label));
    hd_widget_set_tooltip(button, _(label));
}

static HdRoster *roster_new(const HdRosterKind *kind)
{
    HdRoster *self = g_object_new(HD_TYPE_ROSTER, NULL);
    self->kind = kind;
    self->editor = g_object_new(kind->editor_type(), NULL);
    adw_bin_set_child(self->holder, self->editor);
    gtk_widget_set_visible(GTK_WIDGET(self->add_menu), kind->offers != NULL);
    gtk_widget_set_visible(self->add, kind->offers == NULL);
    name_button(gtk_widget_get_first_child(GTK_WIDGET(self->add_menu)), kind->add_label);
    name_button(self->add, kind->add_label);
    name_button(self->duplicate, kind->duplicate_label);
    name_button(self->delete, kind->delete_label);
    hd_widget_set_label(self->list, _(kind->title));
    return self;
}

static void add_shortcuts(GtkWidget *dialog)
{
    static const char *const keys[][2] = {{"Escape|<Control>w", "window.close"},
                                          {"<Control>z", "win.undo"},
                                          {"<Control><Shift>z|<Control>y", "win.redo"},
                                          {"<Control>s", "win.save"}};
    GtkEventController *controller = gtk_shortcut_controller_new();
    for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(controller),
                                             gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i][0]),
                                                              gtk_named_action_new(keys[i][1])));
    /* Before entries, which would take Undo for themselves. */
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(dialog, controller);
}

static void put_in_dialog(GtkWindow *window, HdRoster *roster)
{
    GtkWidget *dialog = g_object_new(ADW_TYPE_WINDOW, "title", _(roster->kind->title), "transient-for",
                                     window, "destroy-with-parent", TRUE, "default-width", WIDTH,
                                     "default-height", HEIGHT, "content", roster, NULL);
    gtk_widget_insert_action_group(dialog, "win", G_ACTION_GROUP(roster->actions));
    add_shortcuts(dialog);
}

static HdRoster *find_open(GtkWindow *window, const HdRosterKind *kind)
{
    g_autoptr(GList) dialogs = gtk_window_list_toplevels();
    for (GList *link = dialogs; link; link = link->next) {
        GtkWidget *content = ADW_IS_WINDOW(link->data) ? adw_window_get_content(link->data) : NULL;
        if (HD_IS_ROSTER(content) && HD_ROSTER(content)->kind == kind &&
            gtk_window_get_transient_for(link->data) == window)
            return HD_ROSTER(content);
    }
    return NULL;
}

void hd_roster_present(GtkWindow *window, const HdRosterKind *kind)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(window));
    HdRoster *self = find_open(window, kind);
    if (!self) {
        self = roster_new(kind);
        put_in_dialog(window, self);
    }
    self->id = kind->id_in(hd_document_get_setup(document));
    refresh(HD_VIEW(self), document);
    GtkWindow *dialog = GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self)));
    gtk_window_set_focus(dialog, GTK_WIDGET(gtk_list_box_get_selected_row(self->list)));
    hd_dialog_present(dialog);
}
