#include "weave-source.h"

#include "names.h"

struct _HdWeaveSource {
    HdView parent_instance;
    GtkEditable *search;
    GtkStringList *names;
    HdGrimoire *shown;
};

G_DEFINE_FINAL_TYPE(HdWeaveSource, hd_weave_source, HD_TYPE_VIEW)

static guint chosen_signal;

static void show_names(HdWeaveSource *self)
{
    g_auto(GStrv) words = hd_search_words(gtk_editable_get_text(self->search));
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (guint i = 0; self->shown && i < hd_grimoire_n_weaves(self->shown); i++)
        if (!words || hd_search_finds((const char *const *)words, hd_grimoire_weave(self->shown, i)->name))
            g_ptr_array_add(names, hd_grimoire_weave(self->shown, i)->name);
    g_ptr_array_add(names, NULL);
    gtk_string_list_splice(self->names, 0, g_list_model_get_n_items(G_LIST_MODEL(self->names)),
                           (const char *const *)names->pdata);
}

static void note_change(const HdWeave *before, const HdWeave *after, gpointer changed)
{
    *(gboolean *)changed = TRUE;
}

static void refresh(HdView *view, HdDocument *document)
{
    HdWeaveSource *self = HD_WEAVE_SOURCE(view);
    gboolean changed = self->shown == NULL;
    if (self->shown)
        hd_grimoire_diff_weaves(self->shown, hd_document_get_grimoire(document), note_change, &changed);
    hd_grimoire_take(&self->shown, hd_grimoire_ref(hd_document_get_grimoire(document)));
    if (changed)
        show_names(self);
}

static GdkContentProvider *on_drag(GtkLabel *label, double x, double y, GtkDragSource *source)
{
    g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(GTK_WIDGET(label));
    gtk_drag_source_set_icon(source, picture, (int)x, (int)y);
    return gdk_content_provider_new_typed(G_TYPE_STRING, gtk_label_get_text(label));
}

static void set_up(HdWeaveSource *self, GtkListItem *item)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);
    GtkDragSource *source = gtk_drag_source_new();
    g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag), label);
    gtk_widget_add_controller(label, GTK_EVENT_CONTROLLER(source));
    gtk_list_item_set_child(item, label);
}

static void bind(HdWeaveSource *self, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static void on_activated(HdWeaveSource *self, guint position)
{
    g_signal_emit(self, chosen_signal, 0, gtk_string_list_get_string(self->names, position));
}

static void hd_weave_source_finalize(GObject *object)
{
    HdWeaveSource *self = HD_WEAVE_SOURCE(object);
    g_clear_pointer(&self->shown, hd_grimoire_unref);
    G_OBJECT_CLASS(hd_weave_source_parent_class)->finalize(object);
}

static void hd_weave_source_class_init(HdWeaveSourceClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_weave_source_finalize;
    chosen_signal = g_signal_new("chosen", HD_TYPE_WEAVE_SOURCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
    HD_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/weave-source.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWeaveSource, search);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveSource, names);
    gtk_widget_class_bind_template_callback(widget_class, show_names);
    gtk_widget_class_bind_template_callback(widget_class, set_up);
    gtk_widget_class_bind_template_callback(widget_class, bind);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void hd_weave_source_init(HdWeaveSource *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
