#include "weave-view.h"

#include "palette.h"
#include "picture-dialog.h"

#define ZOOM_STEP 1.3
#define VIEW_KEY "hd-weave-view"

struct _HdWeaveView {
    HdView parent_instance;
    HdCanvas *canvas;
    HdPalette *spools, *forms, *shapes;
};

G_DEFINE_FINAL_TYPE(HdWeaveView, hd_weave_view, HD_TYPE_VIEW)

static void hd_weave_view_refresh(HdView *view, HdDocument *document)
{
    HdWeaveView *self = HD_WEAVE_VIEW(view);
    hd_canvas_show(self->canvas, document);
    hd_palette_show(self->spools, hd_document_get_setup(document));
    hd_palette_show(self->forms, hd_document_get_setup(document));
    hd_palette_show(self->shapes, hd_document_get_setup(document));
}

/* The window's actions find the view through the window. */
static void hd_weave_view_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hd_weave_view_parent_class)->root(widget);
    g_object_set_data(G_OBJECT(gtk_widget_get_root(widget)), VIEW_KEY, widget);
}

static void hd_weave_view_unroot(GtkWidget *widget)
{
    g_object_set_data(G_OBJECT(gtk_widget_get_root(widget)), VIEW_KEY, NULL);
    GTK_WIDGET_CLASS(hd_weave_view_parent_class)->unroot(widget);
}

static void hd_weave_view_class_init(HdWeaveViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_VIEW_CLASS(klass)->refresh = hd_weave_view_refresh;
    widget_class->root = hd_weave_view_root;
    widget_class->unroot = hd_weave_view_unroot;
    g_type_ensure(HD_TYPE_CANVAS);
    g_type_ensure(HD_TYPE_PALETTE);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/weave-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, canvas);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, spools);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, forms);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, shapes);
}

static void hd_weave_view_init(HdWeaveView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hd_palette_set_up(self->spools, HD_PALETTE_SPOOLS, self->canvas);
    hd_palette_set_up(self->forms, HD_PALETTE_FORMS, self->canvas);
    hd_palette_set_up(self->shapes, HD_PALETTE_SHAPES, self->canvas);
}

static void zoom(gpointer window, double factor)
{
    HdWeaveView *self = g_object_get_data(window, VIEW_KEY);
    if (self && gtk_widget_get_mapped(GTK_WIDGET(self)))
        hd_canvas_zoom(self->canvas, factor);
}

static void on_spools(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const HdWeaveView *self = g_object_get_data(window, VIEW_KEY);
    g_action_group_activate_action(window, "view", g_variant_new_string("weave"));
    GtkWidget *first = self ? gtk_widget_get_first_child(GTK_WIDGET(self->spools)) : NULL;
    if (first && gtk_widget_grab_focus(first))
        gtk_window_set_focus_visible(window, TRUE);
}

static void on_zoom_in(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    zoom(window, ZOOM_STEP);
}

static void on_zoom_out(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    zoom(window, 1 / ZOOM_STEP);
}

static void on_zoom_fit(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    zoom(window, 0);
}

static void on_copy_picture(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_picture_copy(window);
}

static void on_export_picture(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    hd_picture_dialog_present(window);
}

static void enable_actions(GActionMap *window, HdDocument *document)
{
    gboolean has_weave = hd_document_get_weave(document) != NULL;
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, "copy-picture")),
                                has_weave);
    g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, "export-picture")),
                                has_weave);
}

void hd_weave_view_add_actions(GtkApplicationWindow *window)
{
    static const GActionEntry entries[] = {
        {"spools", on_spools},     {"zoom-in", on_zoom_in},           {"zoom-out", on_zoom_out},
        {"zoom-fit", on_zoom_fit}, {"copy-picture", on_copy_picture}, {"export-picture", on_export_picture},
    };
    HdDocument *document = hd_document_of(GTK_WIDGET(window));
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
    g_signal_connect_object(document, "changed", G_CALLBACK(enable_actions), window, G_CONNECT_SWAPPED);
    enable_actions(G_ACTION_MAP(window), document);
}
