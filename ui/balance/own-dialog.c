#include "own-dialog.h"

#include <glib/gi18n-lib.h>

#include "document.h"
#include "own-rulebook.h"
#include "shelf.h"

#define HD_TYPE_OWN_DIALOG (hd_own_dialog_get_type())
G_DECLARE_FINAL_TYPE(HdOwnDialog, hd_own_dialog, HD, OWN_DIALOG, AdwMessageDialog)

struct _HdOwnDialog {
    AdwMessageDialog parent_instance;
    GtkEditable *name;
    GtkCheckButton *beside;
    GtkLabel *place;
    GtkWindow *window; /* which it does not outlive */
};

G_DEFINE_FINAL_TYPE(HdOwnDialog, hd_own_dialog, ADW_TYPE_MESSAGE_DIALOG)

static HdDocument *document_of(GtkWindow *window)
{
    return hd_document_of(GTK_WIDGET(window));
}

static GFile *chosen_folder(HdOwnDialog *self)
{
    GFile *file = hd_document_get_file(document_of(self->window));
    return file && gtk_check_button_get_active(self->beside) ? g_file_get_parent(file)
                                                             : hd_shelf_user_folder();
}

static void on_changed(HdOwnDialog *self)
{
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    g_autoptr(GFile) folder = chosen_folder(self);
    g_autoptr(GFile) file = hd_own_rulebook_file(name, folder);
    g_autofree char *path = g_file_get_parse_name(file);
    gtk_label_set_text(self->place, path);
    adw_message_dialog_set_response_enabled(ADW_MESSAGE_DIALOG(self), "start", *name != '\0');
}

static void on_start(HdOwnDialog *self)
{
    HdDocument *document = document_of(self->window);
    g_autoptr(GFile) folder = chosen_folder(self);
    g_autoptr(GError) error = NULL;
    HdGrimoire *moved = hd_own_rulebook_start(hd_document_get_grimoire(document),
                                              gtk_editable_get_text(self->name), folder, &error);
    if (!moved) {
        g_autofree char *text = g_strdup_printf(_("The rulebook was not extended: %s"), error->message);
        hd_document_toast(document, text);
        return;
    }
    hd_document_edit(document, moved, _("Extend the Rulebook"));
    g_autoptr(AdwToast) toast = adw_toast_new(_("The grimoire now uses your own rulebook"));
    adw_toast_set_button_label(toast, _("Open in Editor"));
    adw_toast_set_action_name(toast, "win.edit-rulebook");
    g_signal_emit_by_name(document, "toast", toast);
}

static void hd_own_dialog_class_init(HdOwnDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/own-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, HdOwnDialog, name);
    gtk_widget_class_bind_template_child(widget_class, HdOwnDialog, beside);
    gtk_widget_class_bind_template_child(widget_class, HdOwnDialog, place);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_start);
}

static void hd_own_dialog_init(HdOwnDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void hd_own_dialog_present(GtkWindow *window)
{
    HdDocument *document = document_of(window);
    HdOwnDialog *self = g_object_new(HD_TYPE_OWN_DIALOG, "transient-for", window, NULL);
    self->window = window;
    g_autofree char *name =
        g_strdup_printf(_("My %s"), hd_tr(hd_grimoire_rulebook(hd_document_get_grimoire(document))->name));
    gtk_editable_set_text(self->name, name);
    gtk_widget_set_visible(GTK_WIDGET(self->beside), hd_document_get_file(document) != NULL);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->name));
}

/* By a type that is given, as the desktop would hand an XML file to a web browser. */
static void open_as(GtkWindow *window, GFile *file, const char *type)
{
    g_autoptr(GAppInfo) program = g_app_info_get_default_for_type(type, FALSE);
    g_autoptr(GdkAppLaunchContext) context =
        gdk_display_get_app_launch_context(gtk_widget_get_display(GTK_WIDGET(window)));
    if (program && g_app_info_launch(program, &(GList){file}, G_APP_LAUNCH_CONTEXT(context), NULL))
        return;
    g_autofree char *path = g_file_get_parse_name(file);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), path);
    hd_document_toast(document_of(window), _("No program could open it, so its path was copied instead"));
}

static GFile *rulebook_file(GtkWindow *window)
{
    return hd_grimoire_rulebook(hd_document_get_grimoire(document_of(window)))->file;
}

void hd_own_rulebook_edit(GtkWindow *window)
{
    if (rulebook_file(window))
        open_as(window, rulebook_file(window), "text/plain");
}

void hd_own_rulebook_show_folder(GtkWindow *window)
{
    g_autoptr(GFile) folder = rulebook_file(window) ? g_file_get_parent(rulebook_file(window)) : NULL;
    if (folder)
        open_as(window, folder, "inode/directory");
}
