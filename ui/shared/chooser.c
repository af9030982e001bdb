#include "chooser.h"

#include <glib/gi18n-lib.h>

#include "document.h"

typedef struct {
    GtkWidget *parent;
    HdChosenFunc chosen;
    gpointer data;
    GDestroyNotify free_data;
} Question;

static void on_response(GtkNativeDialog *dialog, int response, Question *question)
{
    g_autoptr(GFile) file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog)) : NULL;
    GtkRoot *root = gtk_widget_get_root(question->parent);
    if (file && root && gtk_widget_get_visible(GTK_WIDGET(root)))
        question->chosen(question->parent, file, question->data);
    if (question->free_data)
        question->free_data(question->data);
    g_object_unref(question->parent);
    g_free(question);
    g_object_unref(dialog);
}

static GtkFileChooser *chooser_new(GtkWidget *parent, const char *title, GtkFileChooserAction action,
                                   GtkFileFilter *taken)
{
    g_autoptr(GtkFileFilter) filter = taken;
    const char *accept = action == GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER ? _("_Select") : NULL;
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(
        gtk_file_chooser_native_new(title, GTK_WINDOW(gtk_widget_get_root(parent)), action, accept, NULL));
    if (filter)
        gtk_file_chooser_add_filter(chooser, filter);

    HdDocument *document = hd_document_of(parent);
    GFile *file = document ? hd_document_get_file(document) : NULL;
    g_autoptr(GFile) folder = file ? g_file_get_parent(file) : NULL;
    if (folder && g_file_query_exists(folder, NULL))
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    return chooser;
}

/* GTK keeps no reference to a native dialog: ours is dropped when it answers. */
static void ask(GtkFileChooser *chooser, Question question)
{
    g_object_ref(question.parent);
    g_signal_connect(chooser, "response", G_CALLBACK(on_response), g_memdup2(&question, sizeof question));
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

void hd_choose_open(GtkWidget *parent, const char *title, GtkFileFilter *filter, HdChosenFunc chosen,
                    gpointer data, GDestroyNotify free_data)
{
    ask(chooser_new(parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, filter),
        (Question){parent, chosen, data, free_data});
}

void hd_choose_save(GtkWidget *parent, const char *title, const char *name, GtkFileFilter *filter,
                    HdChosenFunc chosen, gpointer data, GDestroyNotify free_data)
{
    GtkFileChooser *chooser = chooser_new(parent, title, GTK_FILE_CHOOSER_ACTION_SAVE, filter);
    g_autofree char *plain = g_strdelimit(g_strdup(name), "/\\\n\r\t", '-');
    gtk_file_chooser_set_current_name(chooser, plain);
    ask(chooser, (Question){parent, chosen, data, free_data});
}

void hd_choose_folder(GtkWidget *parent, const char *title, HdChosenFunc chosen, gpointer data,
                      GDestroyNotify free_data)
{
    ask(chooser_new(parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL),
        (Question){parent, chosen, data, free_data});
}

GtkFileFilter *hd_file_filter_new(const char *name, const char *suffix)
{
    GtkFileFilter *filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, name);
    gtk_file_filter_add_suffix(filter, suffix);
    return filter;
}

GtkFileFilter *hd_grimoire_filter_new(void)
{
    return hd_file_filter_new(_("Grimoires"), "heddle");
}

GFile *hd_grimoire_file_new(GFile *chosen)
{
    g_autofree char *uri = g_file_get_uri(chosen);
    g_autofree char *longer = g_strconcat(uri, ".heddle", NULL);
    g_autoptr(GFile) suffixed = g_file_new_for_uri(longer);
    gboolean as_typed = g_str_has_suffix(uri, ".heddle") || g_file_query_exists(chosen, NULL) ||
                        g_file_query_exists(suffixed, NULL);
    return g_object_ref(as_typed ? chosen : suffixed);
}
