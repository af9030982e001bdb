#include "log-button.h"

#include <glib/gi18n-lib.h>

#include "cast-log.h"
#include "widgets.h"

#define LOG_KEY "hd-cast-log"

struct _HdLogButton {
    AdwBin parent_instance;
    GtkMenuButton *button;
    GtkLabel *text;
    GtkWidget *copy;
};

G_DEFINE_FINAL_TYPE(HdLogButton, hd_log_button, ADW_TYPE_BIN)

static void follow(HdDocument *document, HdCastLog *log)
{
    hd_cast_log_follow(log, hd_document_get_grimoire(document));
}

static HdCastLog *log_of(HdDocument *document)
{
    HdCastLog *log = g_object_get_data(G_OBJECT(document), LOG_KEY);
    if (!log) {
        log = hd_cast_log_new();
        g_object_set_data_full(G_OBJECT(document), LOG_KEY, log, (GDestroyNotify)hd_cast_log_free);
        g_signal_connect(document, "changed", G_CALLBACK(follow), log);
    }
    return log;
}

void hd_document_edit_logged(HdDocument *document, HdGrimoire *next, const char *label, const char *line)
{
    hd_cast_log_add(log_of(document), hd_document_get_grimoire(document), next, line);
    hd_document_edit(document, next, label);
}

static void on_shown(HdLogButton *self)
{
    g_autofree char *text = hd_cast_log_text(log_of(hd_document_of(GTK_WIDGET(self))));
    gtk_label_set_text(self->text, *text ? text : _("Each cast that you apply is listed here."));
    gtk_widget_set_sensitive(self->copy, *text != '\0');
    gtk_widget_grab_focus(self->copy);
}

static void on_copy(HdLogButton *self)
{
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), gtk_label_get_text(self->text));
    gtk_menu_button_popdown(self->button);
}

static void hd_log_button_class_init(HdLogButtonClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/log-button.ui");
    gtk_widget_class_bind_template_child(widget_class, HdLogButton, button);
    gtk_widget_class_bind_template_child(widget_class, HdLogButton, text);
    gtk_widget_class_bind_template_child(widget_class, HdLogButton, copy);
    gtk_widget_class_bind_template_callback(widget_class, on_shown);
    gtk_widget_class_bind_template_callback(widget_class, on_copy);
}

static void hd_log_button_init(HdLogButton *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
