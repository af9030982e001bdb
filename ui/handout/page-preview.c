#include "page-preview.h"

#include "page-image.h"

struct _HdPagePreview {
    AdwBin parent_instance;
    GtkStringList *slots; /* one empty string for each page */
    HdPages *pages;
    GHashTable *bound; /* the GtkListItems that show a page */
};

G_DEFINE_FINAL_TYPE(HdPagePreview, hd_page_preview, ADW_TYPE_BIN)

static void show_page(gpointer item, gpointer unused, gpointer pages)
{
    hd_page_image_show(HD_PAGE_IMAGE(gtk_list_item_get_child(item)), pages, gtk_list_item_get_position(item));
}

static void on_setup(HdPagePreview *self, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, g_object_new(HD_TYPE_PAGE_IMAGE, NULL));
}

static void on_bind(HdPagePreview *self, GtkListItem *item)
{
    g_hash_table_add(self->bound, item);
    show_page(item, NULL, self->pages);
}

static void on_unbind(HdPagePreview *self, GtkListItem *item)
{
    g_hash_table_remove(self->bound, item);
    show_page(item, NULL, NULL);
}

void hd_page_preview_show(HdPagePreview *self, HdPages *pages)
{
    g_autoptr(HdPages) previous = self->pages;
    self->pages = hd_pages_ref(pages);

    /* Only the end of the list changes, so that the place in it is kept. */
    guint had = previous ? previous->pages->len : 0, kept = MIN(had, pages->pages->len);
    g_autofree const char **added = g_new0(const char *, pages->pages->len - kept + 1);
    for (guint i = 0; kept + i < pages->pages->len; i++)
        added[i] = "";
    gtk_string_list_splice(self->slots, kept, had - kept, added);
    g_hash_table_foreach(self->bound, show_page, pages);
}

static void hd_page_preview_finalize(GObject *object)
{
    HdPagePreview *self = HD_PAGE_PREVIEW(object);
    g_clear_pointer(&self->pages, hd_pages_unref);
    g_hash_table_unref(self->bound);
    G_OBJECT_CLASS(hd_page_preview_parent_class)->finalize(object);
}

static void hd_page_preview_class_init(HdPagePreviewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_page_preview_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/page-preview.ui");
    gtk_widget_class_bind_template_child(widget_class, HdPagePreview, slots);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
}

static void hd_page_preview_init(HdPagePreview *self)
{
    self->bound = g_hash_table_new(NULL, NULL);
    gtk_widget_init_template(GTK_WIDGET(self));
}
