#include "outline-dialog.h"

#include "alert.h"
#include "document.h"
#include "pen.h"

#define EDITED_KEY "hd-edited"

static void on_edited(HdPen *pen, const HdPenEdit *edit, GtkWidget *owner)
{
    GCallback *edited = g_object_get_data(G_OBJECT(pen), EDITED_KEY);
    ((void (*)(GtkWidget *, const char *)) * edited)(owner, edit->outline ? edit->outline : "");
}

void hd_outline_dialog_present(GtkWidget *owner, const char *outline, GCallback edited)
{
    g_type_ensure(HD_TYPE_PEN);
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/org/heddle/Heddle/ui/outline-dialog.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
    HdPen *pen = HD_PEN(gtk_builder_get_object(builder, "pen"));
    g_autoptr(HdLook) look = hd_look_new(hd_document_get_setup(hd_document_of(owner)));
    hd_pen_show(pen, outline);
    hd_pen_show_threads(pen, look);
    g_object_set_data_full(G_OBJECT(pen), EDITED_KEY, g_memdup2(&edited, sizeof edited), g_free);
    g_signal_connect_object(pen, "edited", G_CALLBACK(on_edited), owner, G_CONNECT_DEFAULT);
    g_signal_connect_swapped(pen, "done", G_CALLBACK(gtk_window_close), dialog);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(gtk_widget_get_root(owner)));
    hd_dialog_present(dialog);
    gtk_widget_grab_focus(GTK_WIDGET(pen));
}
