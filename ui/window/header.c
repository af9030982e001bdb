#include "header.h"

#include <glib/gi18n-lib.h>

#include "recent.h"
#include "save-controller.h"
#include "widgets.h"

struct _HdHeader {
    HdView parent_instance;
    AdwHeaderBar *bar;
    AdwViewSwitcher *switcher;
    GtkWidget *library, *undo, *redo, *details, *details_icon, *details_label, *sidebar;
    GtkWidget *middle, *title_place, *title_button, *title, *system, *unsaved;
    GtkPopover *title_popover;
    GtkEditable *title_entry;
    GtkLabel *place;
    GtkMenuButton *menu;
    GMenu *recent;
};

G_DEFINE_FINAL_TYPE(HdHeader, hd_header, HD_TYPE_VIEW)

enum { PROP_VIEWS = 1 };

static void hd_header_refresh(HdView *view, HdDocument *document)
{
    HdHeader *self = HD_HEADER(view);
    const char *undo = hd_document_get_undo_label(document);
    const char *redo = hd_document_get_redo_label(document);
    g_autofree char *undo_tip = undo ? g_strdup_printf(_("Undo: %s"), undo) : g_strdup(_("Undo"));
    g_autofree char *redo_tip = redo ? g_strdup_printf(_("Redo: %s"), redo) : g_strdup(_("Redo"));
    hd_widget_set_tooltip(self->undo, undo_tip);
    hd_widget_set_tooltip(self->redo, redo_tip);

    g_autofree char *title = hd_document_display_title(document);
    hd_label_show(self->title, title);
    hd_label_show(self->system, hd_tr(hd_grimoire_rulebook(hd_document_get_grimoire(document))->name));
    gtk_widget_set_visible(self->unsaved, hd_document_is_modified(document));
    gtk_widget_set_can_target(self->title_button, !hd_document_get_lesson(document));
    gtk_widget_set_can_focus(self->title_button, !hd_document_get_lesson(document));
}

static void on_title_shown(HdHeader *self)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    const char *title = hd_grimoire_title(hd_document_get_grimoire(document));
    GFile *file = hd_document_get_file(document);
    g_autofree char *place = file ? g_file_get_parse_name(file) : g_strdup(_("Not saved yet"));
    gtk_editable_set_text(self->title_entry, title ? title : "");
    gtk_label_set_text(self->place, place);
}

static void on_retitled(HdHeader *self)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    const char *title = gtk_editable_get_text(self->title_entry);
    gtk_popover_popdown(self->title_popover);
    hd_document_edit(document, hd_grimoire_set_title(hd_document_get_grimoire(document), title),
                     _("Change Title"));
}

/* Made when it is first asked for, as its many widgets would slow every start. */
static void prepare_menu(GtkMenuButton *button, gpointer data)
{
    HdHeader *self = data;
    g_autoptr(GtkBuilder) builder =
        self->recent ? NULL : gtk_builder_new_from_resource("/org/heddle/Heddle/ui/main-menu.ui");
    if (builder)
        self->recent = g_object_ref(G_MENU(gtk_builder_get_object(builder, "recent")));
    hd_recent_fill_menu(self->recent);
    if (builder)
        gtk_menu_button_set_menu_model(button, G_MENU_MODEL(gtk_builder_get_object(builder, "menu")));
}

void hd_header_show_panes(HdHeader *self, gboolean has_library, gboolean is_weaving)
{
    gtk_widget_set_visible(self->library, has_library);
    gtk_widget_set_visible(self->details, is_weaving);
    gtk_widget_set_visible(self->sidebar, is_weaving && gtk_widget_get_visible(GTK_WIDGET(self->switcher)));
}

/* Of the desktop's window buttons, Close alone, on its usual side. */
static const char *close_alone(HdHeader *self)
{
    g_autofree char *layout = NULL;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(self)), "gtk-decoration-layout", &layout, NULL);
    const char *close = layout ? strstr(layout, "close") : NULL;
    return !close ? ":" : strchr(close, ':') ? "close:" : ":close";
}

void hd_header_fit(HdHeader *self, HdRoom room)
{
    gboolean narrow = room == HD_ROOM_NARROW;
    /* With less room the views' names go under their icons, which leaves room for the title. */
    adw_view_switcher_set_policy(self->switcher, room >= HD_ROOM_AMPLE ? ADW_VIEW_SWITCHER_POLICY_WIDE
                                                                       : ADW_VIEW_SWITCHER_POLICY_NARROW);
    gtk_widget_set_visible(GTK_WIDGET(self->switcher), !narrow);
    gtk_widget_set_visible(self->details_icon, narrow);
    gtk_widget_set_visible(self->details_label, !narrow);
    /* Only the middle of a header bar may take more than half of it. */
    GtkWidget *place = narrow ? self->middle : self->title_place;
    if (gtk_widget_get_parent(self->title_button) != place) {
        g_autoptr(GtkWidget) title = g_object_ref(self->title_button);
        gtk_box_remove(GTK_BOX(gtk_widget_get_parent(title)), title);
        gtk_box_append(GTK_BOX(place), title);
    }
    adw_header_bar_set_decoration_layout(self->bar, narrow ? close_alone(self) : NULL);
}

/* It is rearranged once the window is narrow, so it must not be what keeps the window from getting so. */
static void hd_header_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                              int *natural, int *minimum_baseline, int *natural_baseline)
{
    gtk_widget_measure(GTK_WIDGET(HD_HEADER(widget)->bar), orientation, -1, minimum, natural, NULL, NULL);
    if (orientation == GTK_ORIENTATION_HORIZONTAL &&
        gtk_widget_get_visible(GTK_WIDGET(HD_HEADER(widget)->switcher)))
        *minimum = 0;
}

static void hd_header_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *bar = GTK_WIDGET(HD_HEADER(widget)->bar);
    int least = 0;
    gtk_widget_measure(bar, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    gtk_widget_allocate(bar, MAX(width, least), height, baseline, NULL);
}

static void hd_header_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    adw_view_switcher_set_stack(HD_HEADER(object)->switcher, g_value_get_object(value));
}

static void hd_header_finalize(GObject *object)
{
    g_clear_object(&HD_HEADER(object)->recent);
    G_OBJECT_CLASS(hd_header_parent_class)->finalize(object);
}

static void hd_header_class_init(HdHeaderClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = hd_header_set_property;
    object_class->finalize = hd_header_finalize;
    widget_class->measure = hd_header_measure;
    widget_class->size_allocate = hd_header_size_allocate;
    HD_VIEW_CLASS(klass)->refresh = hd_header_refresh;
    g_object_class_install_property(object_class, PROP_VIEWS,
                                    g_param_spec_object("views", NULL, NULL, ADW_TYPE_VIEW_STACK,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/header.ui");
    gtk_widget_class_bind_template_child(widget_class, HdHeader, switcher);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, library);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, undo);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, redo);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, details);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, middle);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, title_place);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, details_icon);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, details_label);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, bar);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, sidebar);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, title_button);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, title);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, system);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, unsaved);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, title_popover);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, title_entry);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, place);
    gtk_widget_class_bind_template_child(widget_class, HdHeader, menu);
    gtk_widget_class_bind_template_callback(widget_class, on_title_shown);
    gtk_widget_class_bind_template_callback(widget_class, on_retitled);
}

static void hd_header_init(HdHeader *self)
{
    gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_menu_button_set_create_popup_func(self->menu, prepare_menu, self, NULL);
}
