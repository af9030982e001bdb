#include "chooser.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "calls.h"
#include "document.h"
#include "reader.h"
#include "widgets.h"

typedef struct {
    GtkWidget *parent;
    HdChosenFunc chosen;
    gpointer data;
    GDestroyNotify free_data;
    char *suffix; /* with its dot; NULL unless a file is to be saved */
    GFile *file;
} Question;

static void question_free(gpointer data)
{
    g_autofree Question *question = data;
    if (question->free_data)
        question->free_data(question->data);
    g_object_unref(question->parent);
    g_clear_object(&question->file);
    g_free(question->suffix);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)

/* A file that is there keeps its name: the user has agreed to replace that very one. */
static gboolean add_suffix(Question *question)
{
    g_autofree char *uri = g_file_get_uri(question->file);
    g_autofree char *lower = g_ascii_strdown(uri, -1);
    if (!question->suffix || g_str_has_suffix(lower, question->suffix) ||
        g_file_query_exists(question->file, NULL))
        return FALSE;
    g_autofree char *longer = g_strconcat(uri, question->suffix, NULL);
    g_object_unref(question->file);
    question->file = g_file_new_for_uri(longer);
    return TRUE;
}

static void on_replace_answered(GtkWidget *parent, const char *response, GObject *dialog)
{
    g_autoptr(Question) question = g_object_steal_data(dialog, "question");
    if (question && g_str_equal(response, "destroy"))
        question->chosen(parent, question->file, question->data);
}

/* The file dialog has asked only about the name as it was typed. */
static void ask_to_replace(GtkWindow *window, Question *question)
{
    g_autofree char *name = hd_file_display_name(question->file);
    g_autofree char *body =
        g_strdup_printf(_("“%s” is already in that folder. Replacing it loses what it holds."), name);
    GObject *dialog = hd_ask(window, _("Replace the File?"), body, _("_Replace"), NULL,
                             G_CALLBACK(on_replace_answered), question->parent);
    g_object_set_data_full(dialog, "question", question, question_free);
}

static void on_response(GtkNativeDialog *answered, int response, gpointer data)
{
    g_autoptr(GtkNativeDialog) dialog = answered;
    g_autoptr(Question) question = data;
    GtkRoot *root = gtk_widget_get_root(question->parent);
    if (response == GTK_RESPONSE_ACCEPT)
        question->file = gtk_file_chooser_get_file(GTK_FILE_CHOOSER(dialog));
    if (!question->file || !root || !gtk_widget_get_visible(GTK_WIDGET(root)))
        return;
    if (add_suffix(question) && g_file_query_exists(question->file, NULL))
        ask_to_replace(GTK_WINDOW(root), g_steal_pointer(&question));
    else
        question->chosen(question->parent, question->file, question->data);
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
    hd_hidden_windows_announce(); /* GTK's own dialog, if the desktop shows one in its place */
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
    ask(chooser, (Question){parent, chosen, data, free_data, g_strdup(strrchr(name, '.'))});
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

/* GTK shows the two arrows again when it first places them. */
static void hide_unplaced_arrows(GtkWidget *bar)
{
    if (!g_str_equal(G_OBJECT_TYPE_NAME(bar), "GtkPathBar"))
        return;
    for (GtkWidget *child = gtk_widget_get_first_child(bar); child;
         child = gtk_widget_get_next_sibling(child))
        if (gtk_widget_has_css_class(child, "slider-button") && gtk_widget_get_width(child) == 0)
            gtk_widget_set_child_visible(child, FALSE);
}

void hd_choosers_watch(void)
{
    hd_widgets_watch(GTK_TYPE_WIDGET, "map", hide_unplaced_arrows);
}
