#include "weave-row.h"

#include "panels.h"
#include "plait-image.h"

struct _HdWeaveRow {
    GtkBox parent_instance;
    GtkLabel *heading;
    GtkInscription *name, *summary; /* which, unlike labels, are not typeset until they are drawn */
    HdPlaitImage *plait;
    GtkWidget *card;

    HdWeaveList *list;
    GtkListItem *item; /* weak */
    HdWeave *weave;
    HdSetup *read; /* what the picture and the figures were worked out from */
    gboolean stale;
};

G_DEFINE_FINAL_TYPE(HdWeaveRow, hd_weave_row, GTK_TYPE_BOX)

static HdSetup *setup_of(HdWeaveRow *self)
{
    return hd_query_setup(hd_weave_list_get_query(self->list), hd_weave_list_get_grimoire(self->list),
                          self->weave);
}

/* Neither widget's size depends on what it shows, which is what makes it safe to do this so late. */
static void work_out(HdWeaveRow *self)
{
    g_autoptr(HdSetup) last = self->read;
    self->read = setup_of(self);
    if (last && last->weave == self->read->weave &&
        g_strcmp0(last->caster->name, self->read->caster->name) == 0 &&
        !hd_readings_may_differ(last->grimoire, self->read->grimoire))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(HdReading) reading = hd_reading_new(self->read, HD_READ_BRIEF, &error);
    g_autofree char *summary = reading ? hd_summary_text(self->read, reading) : g_strdup(error->message);
    gtk_inscription_set_text(self->summary, summary);
    hd_plait_image_take_look(self->plait, hd_look_new(self->read));
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(GTK_WIDGET(self))),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
}

/* A list view keeps some two hundred rows, but draws only those in view. */
static void hd_weave_row_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HdWeaveRow *self = HD_WEAVE_ROW(widget);
    if (self->stale && self->weave)
        work_out(self);
    self->stale = FALSE;
    GTK_WIDGET_CLASS(hd_weave_row_parent_class)->snapshot(widget, snapshot);
}

static void update(HdWeaveRow *self)
{
    if (!self->item || !gtk_list_item_get_item(self->item))
        return;
    guint position = gtk_list_item_get_position(self->item);
    const HdCatalogue *catalogue = hd_weave_list_get_catalogue(self->list);
    const HdWeave *weave =
        hd_grimoire_weave_by_id(hd_weave_list_get_grimoire(self->list), hd_catalogue_id(catalogue, position));
    hd_label_show(self->heading, hd_catalogue_heading(catalogue, position));
    self->stale = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (weave == self->weave)
        return;

    g_clear_pointer(&self->weave, hd_weave_unref);
    self->weave = weave ? hd_weave_ref(weave) : NULL;
    /* A deleted weave's row can stand for a moment, while a large catalogue is made again. */
    gtk_widget_set_opacity(self->card, weave ? 1 : 0);
    gtk_inscription_set_text(self->name, weave ? weave->name : "");
    if (weave && gtk_widget_get_parent(GTK_WIDGET(self)))
        hd_widget_set_label(gtk_widget_get_parent(GTK_WIDGET(self)), weave->name);
}

static gboolean is_cut_short(GtkInscription *line)
{
    g_autoptr(PangoLayout) layout =
        gtk_widget_create_pango_layout(GTK_WIDGET(line), gtk_inscription_get_text(line));
    int width = 0;
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width > gtk_widget_get_width(GTK_WIDGET(line));
}

static gboolean on_query_tooltip(HdWeaveRow *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
    const char *summary = gtk_inscription_get_text(self->summary);
    if (!self->weave || !summary)
        return FALSE;
    g_autofree char *text = g_strconcat(self->weave->name, "\n", summary, NULL);
    gtk_tooltip_set_text(tooltip, text);
    return is_cut_short(self->name) || is_cut_short(self->summary);
}

static void hd_weave_row_finalize(GObject *object)
{
    HdWeaveRow *self = HD_WEAVE_ROW(object);
    g_clear_weak_pointer(&self->item);
    g_clear_object(&self->list);
    g_clear_pointer(&self->weave, hd_weave_unref);
    g_clear_pointer(&self->read, hd_setup_free);
    G_OBJECT_CLASS(hd_weave_row_parent_class)->finalize(object);
}

static void hd_weave_row_class_init(HdWeaveRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_weave_row_finalize;
    widget_class->snapshot = hd_weave_row_snapshot;
    g_type_ensure(HD_TYPE_PLAIT_IMAGE);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/weave-row.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWeaveRow, heading);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveRow, card);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveRow, plait);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveRow, name);
    gtk_widget_class_bind_template_child(widget_class, HdWeaveRow, summary);
    gtk_widget_class_bind_template_callback(widget_class, on_query_tooltip);
}

static void hd_weave_row_init(HdWeaveRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *hd_weave_row_new(HdWeaveList *list, GtkListItem *item)
{
    HdWeaveRow *self = g_object_new(HD_TYPE_WEAVE_ROW, NULL);
    self->list = g_object_ref(list);
    g_set_weak_pointer(&self->item, item);
    g_signal_connect_object(list, "updated", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(item, "notify::item", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}

guint hd_weave_row_get_id(HdWeaveRow *self)
{
    return self->weave ? self->weave->id : 0;
}
