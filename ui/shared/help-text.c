#include "help-text.h"

#include "document.h"
#include "hidden-numbers.h"
#include "widgets.h"

#define HELP_KEY "hd-help"

typedef struct {
    char *text;
    void (*show)(gpointer widget, const char *text);
    gboolean follows;
} Help;

static void help_free(gpointer help)
{
    g_free(((Help *)help)->text);
    g_free(help);
}

static void update(GtkWidget *widget)
{
    Help *help = g_object_get_data(G_OBJECT(widget), HELP_KEY);
    HdDocument *document = help->follows || gtk_widget_get_mapped(widget) ? hd_document_of(widget) : NULL;
    if (document && !help->follows)
        g_signal_connect_object(document, "changed", G_CALLBACK(update), widget, G_CONNECT_SWAPPED);
    help->follows |= document != NULL;
    g_autofree char *text = document ? hd_hidden_numbers_strip(hd_document_get_grimoire(document), help->text)
                                     : g_strdup(help->text);
    help->show(widget, text);
}

static void set_help(GtkWidget *widget, const char *text, void (*show)(gpointer, const char *))
{
    Help *help = g_object_get_data(G_OBJECT(widget), HELP_KEY);
    if (!help) {
        help = g_new0(Help, 1);
        g_object_set_data_full(G_OBJECT(widget), HELP_KEY, help, help_free);
        g_signal_connect(widget, "map", G_CALLBACK(update), NULL);
    }
    g_free(help->text);
    help->text = g_strdup(text);
    help->show = show;
    update(widget);
}

void hd_label_show_help(gpointer label, const char *text)
{
    set_help(label, text, hd_label_show);
}

void hd_widget_set_help_tooltip(gpointer widget, const char *text)
{
    set_help(widget, text, hd_widget_set_tooltip);
}
