#include "weave-view.h"

#include "palette.h"
#include "pen.h"
#include "picture-dialog.h"
#include "upright.h"
#include "weave-words.h"
#include "widgets.h"

#define ZOOM_STEP 1.3
#define VIEW_KEY "hd-weave-view"

/* The most of the grimoire's own drawings that Start From offers. */
enum { MOST_STARTS = 60 };

struct _HdWeaveView {
    HdView parent_instance;
    HdCanvas *canvas;
    HdWeaveWords *words;
    HdPalette *spools, *forms, *shapes;
    GtkWidget *row, *rail, *column, *tray, *pen_button;
    HdPen *pen;       /* made when it is first wanted */
    guint drawn_id;   /* the weave that the pen shows */
    gboolean cleared; /* its sheet stays empty, though the weave falls back on its form */
};

G_DEFINE_FINAL_TYPE(HdWeaveView, hd_weave_view, HD_TYPE_VIEW)

static gboolean is_drawing(HdWeaveView *self)
{
    return self->pen && gtk_widget_get_visible(GTK_WIDGET(self->pen));
}

static void show_pen(HdWeaveView *self, const HdSetup *setup)
{
    g_autoptr(HdLook) look = hd_look_new(setup);
    self->cleared &= self->drawn_id == setup->weave->id && !look->drawing && !look->shape;
    self->drawn_id = setup->weave->id;
    hd_pen_show(self->pen, self->cleared ? NULL : hd_look_outline(look));
    hd_pen_show_threads(self->pen, look);
}

static void hd_weave_view_refresh(HdView *view, HdDocument *document)
{
    HdWeaveView *self = HD_WEAVE_VIEW(view);
    const HdSetup *setup = hd_document_get_setup(document);
    if (is_drawing(self)) {
        show_pen(self, setup);
        return;
    }
    hd_widget_set_class(self->pen_button, "in-use",
                        setup->weave->outline ||
                            (setup->weave->shape && hd_grimoire_rulebook(setup->grimoire)->plait.form));
    hd_canvas_show(self->canvas, document);
    hd_weave_words_show(self->words, document);
    hd_palette_show(self->spools, hd_document_get_setup(document));
    hd_palette_show(self->forms, hd_document_get_setup(document));
    hd_palette_show(self->shapes, hd_document_get_setup(document));
}

static void on_drawn(HdWeaveView *self, const HdPenEdit *edit)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    g_autoptr(HdSetup) setup = hd_setup_copy(hd_document_get_setup(document));
    g_free(hd_change_apply(
        &(HdChange){edit->afresh ? HD_CHANGE_NEW_DRAWING : HD_CHANGE_DRAWING, .text = edit->outline}, setup));
    self->cleared = !edit->outline;
    (edit->repeated ? hd_document_edit_again : hd_document_edit)(document, hd_setup_commit(setup),
                                                                 edit->label);
}

static void offer_starts(HdWeaveView *self)
{
    const HdGrimoire *grimoire = hd_document_get_grimoire(hd_view_get_document(HD_VIEW(self)));
    const HdField *form = hd_grimoire_rulebook(grimoire)->plait.form;
    for (guint i = 0; form && i < form->choices->n_options; i++)
        if (form->choices->options[i].outline)
            hd_pen_add_start(self->pen, hd_tr(form->choices->options[i].label),
                             form->choices->options[i].outline);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = hd_grimoire_n_weaves(grimoire); i-- > 0 && g_hash_table_size(seen) < MOST_STARTS;) {
        const HdWeave *weave = hd_grimoire_weave(grimoire, i);
        if (weave->outline && weave->id != self->drawn_id && g_hash_table_add(seen, weave->outline))
            hd_pen_add_start(self->pen, weave->name, weave->outline);
    }
}

static void switch_pen(HdWeaveView *self)
{
    gboolean drawing = !is_drawing(self);
    if (!self->pen) {
        self->pen = g_object_new(HD_TYPE_PEN, "hexpand", TRUE, NULL);
        g_signal_connect_swapped(self->pen, "edited", G_CALLBACK(on_drawn), self);
        g_signal_connect_swapped(self->pen, "starts-wanted", G_CALLBACK(offer_starts), self);
        g_signal_connect_swapped(self->pen, "done", G_CALLBACK(switch_pen), self);
        gtk_box_append(GTK_BOX(self->row), GTK_WIDGET(self->pen));
    }
    self->cleared = FALSE;
    gtk_widget_set_visible(GTK_WIDGET(self->pen), drawing);
    gtk_widget_set_visible(self->rail, !drawing);
    gtk_widget_set_visible(self->column, !drawing);
    hd_weave_view_refresh(HD_VIEW(self), hd_view_get_document(HD_VIEW(self)));
    gtk_widget_grab_focus(drawing ? GTK_WIDGET(self->pen) : self->pen_button);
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
    HD_VIEW_CLASS(klass)->shows_preview = TRUE;
    widget_class->root = hd_weave_view_root;
    widget_class->unroot = hd_weave_view_unroot;
    g_type_ensure(HD_TYPE_CANVAS);
    g_type_ensure(HD_TYPE_WEAVE_WORDS);
    g_type_ensure(HD_TYPE_PALETTE);
    g_type_ensure(HD_TYPE_UPRIGHT);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/weave-view.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, canvas);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, words);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, spools);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, forms);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, shapes);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, row);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, rail);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, column);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, tray);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveView, pen_button);
}

static void hd_weave_view_init(HdWeaveView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hd_weave_words_set_up(self->words, self->canvas);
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

int hd_weave_view_get_tools_height(GtkWindow *window)
{
    HdWeaveView *self = g_object_get_data(G_OBJECT(window), VIEW_KEY);
    if (!self || !gtk_widget_get_mapped(GTK_WIDGET(self)))
        return 0;
    return gtk_widget_get_allocated_height(is_drawing(self) ? gtk_widget_get_last_child(GTK_WIDGET(self->pen))
                                                            : self->tray);
}

static void on_spools(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HdWeaveView *self = g_object_get_data(window, VIEW_KEY);
    g_action_group_activate_action(window, "view", g_variant_new_string("weave"));
    if (self && is_drawing(self))
        switch_pen(self);
    if (self && gtk_widget_grab_focus(GTK_WIDGET(self->spools)))
        gtk_window_set_focus_visible(window, TRUE);
}

static void on_pen(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    HdWeaveView *self = g_object_get_data(window, VIEW_KEY);
    gboolean elsewhere = self && !gtk_widget_get_mapped(GTK_WIDGET(self));
    g_action_group_activate_action(window, "view", g_variant_new_string("weave"));
    if (self && !(elsewhere && is_drawing(self)))
        switch_pen(self);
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
    const HdWeave *weave = hd_document_get_weave(document);
    const char *const names[] = {"copy-picture", "export-picture", "pen"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_simple_action_set_enabled(G_SIMPLE_ACTION(g_action_map_lookup_action(window, names[i])),
                                    weave != NULL);
}

void hd_weave_view_add_actions(GtkApplicationWindow *window)
{
    static const GActionEntry entries[] = {
        {"spools", on_spools},
        {"pen", on_pen},
        {"zoom-in", on_zoom_in},
        {"zoom-out", on_zoom_out},
        {"zoom-fit", on_zoom_fit},
        {"copy-picture", on_copy_picture},
        {"export-picture", on_export_picture},
    };
    HdDocument *document = hd_document_of(GTK_WIDGET(window));
    g_action_map_add_action_entries(G_ACTION_MAP(window), entries, G_N_ELEMENTS(entries), window);
    g_signal_connect_object(document, "changed", G_CALLBACK(enable_actions), window, G_CONNECT_SWAPPED);
    enable_actions(G_ACTION_MAP(window), document);
}
