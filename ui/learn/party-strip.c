#include "party-strip.h"

#include "party-member.h"
#include "play.h"
#include "widgets.h"

enum { MOST_MEMBERS = 24 };

struct _HdPartyStrip {
    HdView parent_instance;
    GtkBox *members;
};

G_DEFINE_FINAL_TYPE(HdPartyStrip, hd_party_strip, HD_TYPE_VIEW)

static void refresh(HdView *view, HdDocument *document)
{
    HdPartyStrip *self = HD_PARTY_STRIP(view);
    const HdSetup *present = hd_document_get_setup(document);
    g_autoptr(GPtrArray) party = hd_party_new(present, MOST_MEMBERS);
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->members));
    for (guint i = 0; i < party->len; i++, child = gtk_widget_get_next_sibling(child)) {
        const HdSetup *member = party->pdata[i];
        if (!child) {
            child = g_object_new(HD_TYPE_PARTY_MEMBER, NULL);
            gtk_box_append(self->members, child);
        }
        hd_party_member_show(HD_PARTY_MEMBER(child), member, member->caster->id == present->caster->id);
    }
    hd_box_trim(self->members, child);
}

static void hd_party_strip_class_init(HdPartyStripClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_VIEW_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/party-strip.ui");
    gtk_widget_class_bind_template_child(widget_class, HdPartyStrip, members);
}

static void hd_party_strip_init(HdPartyStrip *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
