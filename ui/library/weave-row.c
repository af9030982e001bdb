#include "weave-row.h"

#include <glib/gi18n-lib.h>

#include "panels.h"
#include "weave-card.h"

struct _HdWeaveRow {
    GtkBox parent_instance;
    GtkWidget *heading; /* made when first wanted */
    GtkWidget *card;

    HdWeaveList *list;
    GtkListItem *item; /* weak */
    HdWeave *weave;
    HdSetup *read; /* what the picture and the figures were worked out from */
    gboolean stale, names_caster;
};

G_DEFINE_FINAL_TYPE(HdWeaveRow, hd_weave_row, GTK_TYPE_BOX)

static HdSetup *setup_of(HdWeaveRow *self)
{
    return hd_query_setup(hd_weave_list_get_query(self->list), hd_weave_list_get_grimoire(self->list),
                          self->weave);
}

/* The card's size does not depend on what it shows, which is what makes it safe to do this so late. */
static void work_out(HdWeaveRow *self)
{
    g_autoptr(HdSetup) last = self->read;
    self->read = setup_of(self);
    const char *caster = hd_query_caster_to_name(hd_weave_list_get_query(self->list), self->read);
    if (last && self->names_caster == (caster != NULL) && last->weave == self->read->weave &&
        g_strcmp0(last->caster->name, self->read->caster->name) == 0 &&
        !hd_readings_may_differ(last->grimoire, self->read->grimoire))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(HdReading) reading = hd_reading_new(self->read, HD_READ_BRIEF | HD_READ_PARTIAL, &error);
    g_autofree char *figures =
        reading ? hd_summary_text(self->read, reading)
                : g_strdup(g_error_matches(error, HD_ERROR, HD_ERROR_NEEDS_MENDING) ? _("Needs mending")
                                                                                    : error->message);
    g_autofree char *summary = caster ? g_strjoin(" · ", caster, figures, NULL) : g_strdup(figures);
    self->names_caster = caster != NULL;
    hd_weave_card_show(HD_WEAVE_CARD(self->card), hd_look_new(self->read), self->weave->name, summary);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(GTK_WIDGET(self))),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, summary, -1);
}

void hd_weave_row_prepare(HdWeaveRow *self)
{
    if (self->stale && self->weave)
        work_out(self);
    self->stale = FALSE;
}

static void show_heading(HdWeaveRow *self, const char *text)
{
    if (text && !self->heading) {
        self->heading = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                     "max-width-chars", 1, NULL);
        gtk_widget_add_css_class(self->heading, "group-name");
        gtk_box_prepend(GTK_BOX(self), self->heading);
    }
    if (self->heading)
        hd_label_show(self->heading, text);
}

static void update(HdWeaveRow *self)
{
    const HdListing *listing = hd_weave_list_get_listing(self->list);
    if (!listing || !self->item || !gtk_list_item_get_item(self->item))
        return;
    guint position = gtk_list_item_get_position(self->item);
    const HdWeave *weave =
        hd_grimoire_weave_by_id(hd_weave_list_get_grimoire(self->list), hd_listing_id(listing, position));
    show_heading(self, hd_listing_heading(listing, position));
    self->stale = TRUE;
    gtk_widget_queue_draw(GTK_WIDGET(self));
    if (weave == self->weave)
        return;

    gboolean edited = weave && self->weave && weave->id == self->weave->id;
    g_clear_pointer(&self->weave, hd_weave_unref);
    self->weave = weave ? hd_weave_ref(weave) : NULL;
    hd_weave_card_mark(HD_WEAVE_CARD(self->card), weave && weave->gm_only);
    /* A deleted weave's row can stand for a moment, while a large listing is made again. */
    gtk_widget_set_opacity(self->card, weave ? 1 : 0);
    if (weave && gtk_widget_get_parent(GTK_WIDGET(self)))
        hd_widget_set_label(gtk_widget_get_parent(GTK_WIDGET(self)), weave->name);
    /* Its picture is then painted while the window is laid out. */
    if (edited && gtk_widget_get_mapped(GTK_WIDGET(self)))
        hd_weave_row_prepare(self);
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
    G_OBJECT_CLASS(klass)->finalize = hd_weave_row_finalize;
}

static void hd_weave_row_init(HdWeaveRow *self)
{
    self->card = hd_weave_card_new();
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_box_append(GTK_BOX(self), self->card);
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
