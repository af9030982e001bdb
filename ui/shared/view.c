#include "view.h"

typedef struct {
    HdDocument *document;
    gboolean stale;
    gboolean refreshing;
} HdViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(HdView, hd_view, ADW_TYPE_BIN)

static void catch_up(HdView *self)
{
    HdViewPrivate *priv = hd_view_get_instance_private(self);
    HdViewClass *klass = HD_VIEW_GET_CLASS(self);
    /* A change made during a refresh is left to this loop, so that no refresh runs inside another. */
    if (priv->refreshing || !klass->refresh)
        return;
    g_autoptr(HdView) held = g_object_ref(self);
    priv->refreshing = TRUE;
    while (priv->stale && priv->document) {
        priv->stale = FALSE;
        klass->refresh(held, priv->document);
    }
    priv->refreshing = FALSE;
}

static void on_changed(HdView *self)
{
    HdViewPrivate *priv = hd_view_get_instance_private(self);
    priv->stale = TRUE;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        catch_up(self);
}

HdDocument *hd_view_get_document(HdView *self)
{
    HdViewPrivate *priv = hd_view_get_instance_private(self);
    if (!priv->document && g_set_object(&priv->document, hd_document_of(GTK_WIDGET(self)))) {
        priv->stale = TRUE;
        g_signal_connect_object(priv->document, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
        if (HD_VIEW_GET_CLASS(self)->shows_preview)
            g_signal_connect_object(priv->document, "previewed", G_CALLBACK(on_changed), self,
                                    G_CONNECT_SWAPPED);
    }
    return priv->document;
}

gboolean hd_view_is_refreshing(HdView *self)
{
    HdViewPrivate *priv = hd_view_get_instance_private(self);
    return priv->refreshing;
}

static void hd_view_map(GtkWidget *widget)
{
    if (hd_view_get_document(HD_VIEW(widget)))
        catch_up(HD_VIEW(widget));
    GTK_WIDGET_CLASS(hd_view_parent_class)->map(widget);
}

static void hd_view_finalize(GObject *object)
{
    HdViewPrivate *priv = hd_view_get_instance_private(HD_VIEW(object));
    g_clear_object(&priv->document);
    G_OBJECT_CLASS(hd_view_parent_class)->finalize(object);
}

static void hd_view_class_init(HdViewClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_view_finalize;
    GTK_WIDGET_CLASS(klass)->map = hd_view_map;
}

static void hd_view_init(HdView *self)
{
}
