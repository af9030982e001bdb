#include "code-box.h"

#include <gtksourceview/gtksource.h>

#include "completer.h"
#include "completion.h"
#include "errors.h"
#include "widgets.h"

struct _HdCodeBox {
    AdwBin parent_instance;
    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkTextTag *fault;
    gboolean fills, showing;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE(HdCodeBox, hd_code_box, ADW_TYPE_BIN)

static GtkSourceLanguage *language_for(HdSettingKind kind)
{
    static GtkSourceLanguageManager *languages;
    if (!languages) {
        languages = gtk_source_language_manager_new();
        gtk_source_language_manager_prepend_search_path(languages,
                                                        "resource:///org/heddle/Heddle/languages/");
    }
    return gtk_source_language_manager_get_language(languages, kind == HD_SETTING_MARKUP ? "xml"
                                                               : kind == HD_SETTING_PHRASE
                                                                   ? "heddle-phrase"
                                                                   : "heddle-formula");
}

static void follow_style(HdCodeBox *self)
{
    const char *id = adw_style_manager_get_dark(adw_style_manager_get_default()) ? "Adwaita-dark" : "Adwaita";
    gtk_source_buffer_set_style_scheme(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(), id));
}

static void report(HdCodeBox *self)
{
    g_signal_emit(self, edited_signal, 0);
}

/* Typing over a selection is two changes, and only the second is meant. This still comes before the next key.
 */
static void on_changed(HdCodeBox *self)
{
    if (!self->showing)
        hd_widget_later(self, G_CALLBACK(report));
}

char *hd_code_box_dup_text(HdCodeBox *self)
{
    char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    return text;
}

void hd_code_box_show(HdCodeBox *self, const char *text)
{
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &cursor, gtk_text_buffer_get_insert(self->buffer));
    int offset = gtk_text_iter_get_offset(&cursor);
    self->showing = TRUE;
    gtk_text_buffer_set_text(self->buffer, text, -1);
    gtk_text_buffer_get_iter_at_offset(self->buffer, &cursor, offset || self->fills ? offset : -1);
    gtk_text_buffer_place_cursor(self->buffer, &cursor);
    self->showing = FALSE;
}

static void find_fault(HdCodeBox *self, const GError *error, GtkTextIter *start, GtkTextIter *end)
{
    const HdErrorPlace *place = hd_error_place(error);
    gsize first = 0, last = 0;
    if (self->fills && place && place->line > 0) {
        gtk_text_buffer_get_iter_at_line_offset(self->buffer, start, (int)place->line - 1,
                                                place->length ? (int)place->column - 1 : 0);
        gtk_text_buffer_get_iter_at_line_offset(self->buffer, end, (int)place->line - 1,
                                                place->length ? (int)(place->column + place->length) - 1
                                                              : G_MAXINT);
        return;
    }
    g_autofree char *text = hd_code_box_dup_text(self);
    hd_fault_find(text, error, &first, &last);
    gtk_text_buffer_get_iter_at_offset(self->buffer, start, (int)g_utf8_strlen(text, (gssize)first));
    gtk_text_buffer_get_iter_at_offset(self->buffer, end, (int)g_utf8_strlen(text, (gssize)last));
}

void hd_code_box_show_fault(HdCodeBox *self, const GError *error)
{
    GtkTextIter start, end;
    gtk_text_buffer_get_bounds(self->buffer, &start, &end);
    gtk_text_buffer_remove_tag(self->buffer, self->fault, &start, &end);
    hd_widget_set_class(self, "faulty", error != NULL);
    if (!error)
        return;
    find_fault(self, error, &start, &end);
    gtk_text_buffer_apply_tag(self->buffer, self->fault, &start, &end);
}

static gboolean hd_code_box_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(HD_CODE_BOX(widget)->view));
}

static void hd_code_box_class_init(HdCodeBoxClass *klass)
{
    GTK_WIDGET_CLASS(klass)->grab_focus = hd_code_box_grab_focus;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "codebox");
    edited_signal =
        g_signal_new("edited", HD_TYPE_CODE_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hd_code_box_init(HdCodeBox *self)
{
    gtk_source_init();
    self->view =
        g_object_new(GTK_SOURCE_TYPE_VIEW, "accepts-tab", FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR, NULL);
    self->buffer = gtk_text_view_get_buffer(self->view);
    self->fault = gtk_text_buffer_create_tag(self->buffer, NULL, "underline", PANGO_UNDERLINE_ERROR,
                                             "underline-rgba", &(GdkRGBA){0.88F, 0.11F, 0.14F, 1},
                                             "background-rgba", &(GdkRGBA){0.88F, 0.11F, 0.14F, 0.14F}, NULL);
    /* The document's history is the only one. */
    gtk_text_buffer_set_enable_undo(self->buffer, FALSE);
    g_signal_connect_object(self->buffer, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(follow_style), self,
                            G_CONNECT_SWAPPED);
    follow_style(self);
}

GtkWidget *hd_code_box_new(HdSettingKind kind, const char *label, gboolean fills)
{
    HdCodeBox *self = g_object_new(HD_TYPE_CODE_BOX, "vexpand", fills, "hexpand", TRUE, NULL);
    self->fills = fills;
    if (!fills)
        hd_text_view_fit_lines(self->view);
    hd_widget_set_label(self->view, label);
    g_object_set(self->view, "monospace", kind != HD_SETTING_PROSE && kind != HD_SETTING_PHRASE,
                 "show-line-numbers", fills, "auto-indent", kind == HD_SETTING_MARKUP, NULL);
    gtk_source_buffer_set_highlight_matching_brackets(GTK_SOURCE_BUFFER(self->buffer), FALSE);
    if (kind != HD_SETTING_PROSE) {
        g_autoptr(HdCompleter) completer = hd_completer_new(kind);
        GtkSourceCompletion *completion = gtk_source_view_get_completion(GTK_SOURCE_VIEW(self->view));
        gtk_source_buffer_set_language(GTK_SOURCE_BUFFER(self->buffer), language_for(kind));
        g_object_set(completion, "show-icons", FALSE, "page-size", 8, NULL);
        gtk_source_completion_add_provider(completion, GTK_SOURCE_COMPLETION_PROVIDER(completer));
    }
    adw_bin_set_child(ADW_BIN(self), fills ? g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, NULL)
                                           : (gpointer)self->view);
    return GTK_WIDGET(self);
}
