#include "alert.h"

#include <glib/gi18n-lib.h>

static AdwMessageDialog *dialog_new(GtkWindow *parent, const char *heading, const char *body,
                                    const char *close)
{
    g_autofree char *valid = g_utf8_make_valid(body, -1);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, valid));
    gtk_window_set_title(GTK_WINDOW(dialog), heading);
    adw_message_dialog_add_response(dialog, "close", close);
    adw_message_dialog_set_default_response(dialog, "close");
    return dialog;
}

void hd_dialog_present(gpointer dialog)
{
    GtkWidget *parent = GTK_WIDGET(gtk_window_get_transient_for(dialog));
    if (!gtk_widget_get_visible(dialog)) {
        int width = 0, height = 0;
        gtk_window_get_default_size(dialog, &width, &height);
        if (parent && gtk_widget_get_width(parent) > 0)
            gtk_window_set_default_size(dialog, MIN(width, gtk_widget_get_width(parent)),
                                        MIN(height, gtk_widget_get_height(parent)));
        GtkEventController *keys = gtk_shortcut_controller_new();
        gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                             gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                              gtk_named_action_new("window.close")));
        gtk_widget_add_controller(dialog, keys);
    }
    gtk_window_present(dialog);
}

void hd_alert(GtkWindow *parent, const char *heading, const char *body)
{
    gtk_window_present(GTK_WINDOW(dialog_new(parent, heading, body, _("_Close"))));
}

void hd_alert_with_list(GtkWindow *parent, const char *heading, const GPtrArray *lines)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s%s", i ? "\n" : "", (const char *)lines->pdata[i]);
    g_autofree char *valid = g_utf8_make_valid(text->str, -1);

    /* A text view lays out only what is in sight, and there may be thousands of lines. */
    GtkWidget *view = g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "cursor-visible", FALSE,
                                   "wrap-mode", GTK_WRAP_WORD_CHAR, "pixels-below-lines", 9, "left-margin",
                                   12, "right-margin", 12, "top-margin", 12, NULL);
    gtk_text_buffer_set_text(gtk_text_view_get_buffer(GTK_TEXT_VIEW(view)), valid, -1);
    gtk_accessible_update_property(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_PROPERTY_LABEL, heading, -1);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", view, "has-frame", TRUE, "min-content-height", 220,
                     "min-content-width",
                     CLAMP(parent ? gtk_widget_get_width(GTK_WIDGET(parent)) - 100 : 460, 260, 460), NULL);

    AdwMessageDialog *dialog = dialog_new(parent, heading, "", _("_Close"));
    adw_message_dialog_set_extra_child(dialog, scroller);
    gtk_window_present(GTK_WINDOW(dialog));
}

GObject *hd_ask(GtkWindow *parent, const char *heading, const char *body, const char *destroy,
                const char *proceed, GCallback answered, gpointer object)
{
    AdwMessageDialog *dialog = dialog_new(parent, heading, body, _("_Cancel"));
    if (destroy) {
        adw_message_dialog_add_response(dialog, "destroy", destroy);
        adw_message_dialog_set_response_appearance(dialog, "destroy", ADW_RESPONSE_DESTRUCTIVE);
    }
    if (proceed) {
        adw_message_dialog_add_response(dialog, "proceed", proceed);
        adw_message_dialog_set_response_appearance(dialog, "proceed", ADW_RESPONSE_SUGGESTED);
        adw_message_dialog_set_default_response(dialog, "proceed");
    }
    g_signal_connect_object(dialog, "response", answered, object, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    return G_OBJECT(dialog);
}
