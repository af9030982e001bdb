#include "party-member.h"

#include <glib/gi18n-lib.h>

#include "chips.h"
#include "pieces.h"
#include "play.h"
#include "scene-edits.h"
#include "widgets.h"

struct _HdPartyMember {
    GtkBox parent_instance;
    HdSetup *setup;
    GtkToggleButton *choose;
    GtkLabel *name, *marks;
    GtkGrid *gauges;
    HdChips *chips;
};

G_DEFINE_FINAL_TYPE(HdPartyMember, hd_party_member, GTK_TYPE_BOX)

static void on_chosen(HdPartyMember *self)
{
    hd_document_cast_as(hd_document_of(GTK_WIDGET(self)), self->setup->caster);
}

static void on_chip_removed(HdPartyMember *self, guint position)
{
    hd_document_edit(hd_document_of(GTK_WIDGET(self)), hd_scenes_clear(self->setup, position, position + 1),
                     _("Change Condition"));
}

static void add_gauge(HdPartyMember *self, const HdField *field, int line)
{
    HdFieldState state = hd_setup_get(self->setup, (HdFieldRef){field, 0});
    double full = hd_gauge_full(field, &state);
    gboolean hidden = hd_grimoire_hides_numbers(self->setup->grimoire);
    g_autofree char *value = hd_field_show(field, state.value);
    g_autofree char *most = isnan(full) ? NULL : hd_field_show(field, full);
    g_autofree char *text = hidden ? g_strdup("") : g_strjoin(" / ", value, most, NULL);
    g_autofree char *spoken = g_strjoin(" ", self->setup->caster->name, hd_tr(field->label), text, NULL);
    if (!state.shown)
        return;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", hd_tr(field->label), "xalign", 0.0, "hexpand",
                                    TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    GtkWidget *number = gtk_label_new(text);
    gtk_widget_add_css_class(number, "numeric");
    hd_widget_set_label(number, spoken);
    gtk_grid_attach(self->gauges, label, 0, line, 1, 1);
    gtk_grid_attach(self->gauges, number, 1, line, 1, 1);
    if (isnan(full) || full <= state.min)
        return;
    GtkWidget *bar = gtk_progress_bar_new();
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), (state.value - state.min) / (full - state.min));
    hd_widget_set_label(bar, hd_tr(field->label));
    gtk_grid_attach(self->gauges, bar, 0, line + 1, 2, 1);
}

void hd_party_member_show(HdPartyMember *self, const HdSetup *setup, gboolean is_casting)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_CASTER];
    g_autofree char *marks = hd_party_marks(setup);
    g_autofree char *choose = g_strdup_printf(_("Cast as %s"), setup->caster->name);
    g_autoptr(GArray) carried =
        hd_circumstances_new(setup, (HdNaming){.hides_numbers = hd_grimoire_hides_numbers(setup->grimoire)});
    g_autofree const char **texts = g_new0(const char *, carried->len + 1);
    g_clear_pointer(&self->setup, hd_setup_free);
    self->setup = hd_setup_copy(setup);

    hd_label_show(self->name, setup->caster->name);
    hd_widget_set_label(self->choose, choose);
    hd_widget_set_tooltip(self->choose, choose);
    gtk_toggle_button_set_active(self->choose, is_casting);
    hd_widget_set_class(self, "casting", is_casting);
    hd_container_empty(self->gauges);
    for (guint i = 0; i < fields->n; i++)
        if (fields->at[i]->gauge)
            add_gauge(self, fields->at[i], 2 * (int)i);
    hd_label_show(self->marks, marks);
    for (guint i = 0; i < carried->len; i++)
        texts[i] = g_array_index(carried, HdCircumstance, i).text;
    hd_chips_show(self->chips, texts);
}

static void hd_party_member_finalize(GObject *object)
{
    g_clear_pointer(&HD_PARTY_MEMBER(object)->setup, hd_setup_free);
    G_OBJECT_CLASS(hd_party_member_parent_class)->finalize(object);
}

static void hd_party_member_class_init(HdPartyMemberClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_party_member_finalize;
    g_type_ensure(HD_TYPE_CHIPS);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/party-member.ui");
    gtk_widget_class_bind_template_child(widget_class, HdPartyMember, choose);
    gtk_widget_class_bind_template_child(widget_class, HdPartyMember, name);
    gtk_widget_class_bind_template_child(widget_class, HdPartyMember, marks);
    gtk_widget_class_bind_template_child(widget_class, HdPartyMember, gauges);
    gtk_widget_class_bind_template_child(widget_class, HdPartyMember, chips);
    gtk_widget_class_bind_template_callback(widget_class, on_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_chip_removed);
}

static void hd_party_member_init(HdPartyMember *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
