#include "text-field.h"

#include <glib/gi18n-lib.h>

#include "document.h"
#include "records.h"
#include "widgets.h"

struct _HdTextField {
    AdwBin parent_instance;
    guint record;
    char *text; /* the document's */
    gboolean showing, reporting;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE(HdTextField, hd_text_field, ADW_TYPE_BIN)

static GObject *holder(HdTextField *self)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(self));
    return GTK_IS_TEXT_VIEW(child) ? G_OBJECT(gtk_text_view_get_buffer(GTK_TEXT_VIEW(child)))
                                   : G_OBJECT(child);
}

static char *typed(HdTextField *self)
{
    char *text = NULL;
    g_object_get(holder(self), "text", &text, NULL);
    return text;
}

static void put_text(HdTextField *self)
{
    g_autofree char *text = typed(self);
    self->showing = TRUE;
    if (self->text && !g_str_equal(text, self->text))
        g_object_set(holder(self), "text", self->text, NULL);
    self->showing = FALSE;
}

static void on_changed(HdTextField *self)
{
    if (self->showing)
        return;
    g_autofree char *text = typed(self);
    self->reporting = TRUE;
    g_signal_emit(self, edited_signal, 0, text);
    self->reporting = FALSE;
}

static void on_insert(GtkTextBuffer *buffer, GtkTextIter *at, const char *text, int length, HdTextField *self)
{
    if (self->showing || gtk_text_buffer_get_char_count(buffer) + g_utf8_strlen(text, length) <= HD_MAX_TEXT)
        return;
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    g_autofree char *message =
        g_strdup_printf(_("That would be too long; the limit is %d characters"), HD_MAX_TEXT);
    if (document)
        hd_document_toast(document, message);
    g_signal_stop_emission_by_name(buffer, "insert-text");
}

static void on_child(HdTextField *self)
{
    if (!adw_bin_get_child(ADW_BIN(self)))
        return;
    GObject *object = holder(self);
    g_signal_connect_object(object, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    if (GTK_IS_TEXT_BUFFER(object)) {
        g_signal_connect_object(object, "insert-text", G_CALLBACK(on_insert), self, G_CONNECT_DEFAULT);
        hd_text_view_fit_lines(adw_bin_get_child(ADW_BIN(self)));
    } else {
        g_object_set(object, "max-length", HD_MAX_NAME, NULL);
    }
    /* The document's history is the only one. */
    g_object_set(object, "enable-undo", FALSE, NULL);
}

static void on_leave(HdTextField *self)
{
    if (adw_bin_get_child(ADW_BIN(self)) && !self->reporting)
        put_text(self);
}

static void hd_text_field_finalize(GObject *object)
{
    g_free(HD_TEXT_FIELD(object)->text);
    G_OBJECT_CLASS(hd_text_field_parent_class)->finalize(object);
}

static void hd_text_field_class_init(HdTextFieldClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_text_field_finalize;
    edited_signal = g_signal_new("edited", HD_TYPE_TEXT_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hd_text_field_init(HdTextField *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    g_signal_connect(self, "notify::child", G_CALLBACK(on_child), NULL);
}

void hd_text_field_show(HdTextField *self, guint record, const char *text)
{
    if (record == self->record && g_strcmp0(self->text, text ? text : "") == 0)
        return;
    self->record = record;
    g_free(self->text);
    self->text = g_strdup(text ? text : "");
    if (!self->reporting)
        put_text(self);
}

gboolean hd_text_is_blank(const char *text)
{
    while (*text && g_unichar_isspace(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return *text == '\0';
}

void hd_text_replace(char **member, const char *text)
{
    g_free(*member);
    *member = hd_text_is_blank(text) ? NULL : g_strdup(text);
}
