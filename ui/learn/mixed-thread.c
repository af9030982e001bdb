#include "mixed-thread.h"

#include <glib/gi18n-lib.h>

#include "captions.h"
#include "change.h"
#include "hidden-numbers.h"
#include "sentence.h"
#include "widgets.h"

struct _HdMixedThread {
    GtkFlowBoxChild parent_instance;
    HdFieldRef ref; /* its strength */
    HdFieldState state;
    gboolean showing;
    GtkToggleButton *role_buttons[HD_ROLE_TRIGGER + 1];

    GtkLabel *name, *meaning;
    GtkRange *strength;
    GtkBox *roles;
};

G_DEFINE_FINAL_TYPE(HdMixedThread, hd_mixed_thread, GTK_TYPE_FLOW_BOX_CHILD)

static guint asked;

/* The slider counts the field's steps. */
static void on_slid(HdMixedThread *self)
{
    double value = self->state.min + self->state.step * round(gtk_range_get_value(self->strength));
    if (!self->showing)
        g_signal_emit(self, asked, 0,
                      &(HdChange){HD_CHANGE_FIELD, .ref = self->ref, .value = MIN(value, self->state.max)});
}

static void on_role_toggled(HdMixedThread *self, GtkToggleButton *button)
{
    HdRole role = (HdRole)hd_widget_get_position(GTK_WIDGET(button));
    if (!self->showing && gtk_toggle_button_get_active(button))
        g_signal_emit(self, asked, 0, &(HdChange){HD_CHANGE_ROLE, self->ref.index, role});
}

static void show_strength(HdMixedThread *self, const HdSetup *mix)
{
    const HdField *field = self->ref.field;
    self->state = hd_setup_get(mix, self->ref);
    /* Where a formula gives the step, the marks are its multiples. */
    if (field->computed_step)
        self->state.min = MIN(self->state.max, self->state.step * ceil(self->state.min / self->state.step));
    gtk_range_set_range(self->strength, 0,
                        MAX(1, floor((self->state.max - self->state.min) / self->state.step)));
    gtk_range_set_value(self->strength, round((self->state.value - self->state.min) / self->state.step));

    g_autofree char *label = hd_field_ref_label(hd_grimoire_rulebook(mix->grimoire), self->ref);
    g_autofree char *number =
        hd_grimoire_hides_numbers(mix->grimoire) ? NULL : hd_field_show(field, self->state.value);
    g_autofree char *meaning = hd_hidden_numbers_strip(
        mix->grimoire, hd_field_meaning(field, self->state.value, (int)self->ref.index, NULL));
    g_autofree char *both = number ? g_strjoin(" · ", number, meaning, NULL) : NULL;
    gtk_label_set_text(self->meaning, both ? both : meaning ? meaning : "");
    hd_widget_set_label(self->strength, label);
}

void hd_mixed_thread_show(HdMixedThread *self, const HdSetup *mix)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(mix->grimoire);
    int place = hd_weave_find_thread(mix->weave, self->ref.index);
    gtk_widget_set_visible(GTK_WIDGET(self), place >= 0);
    if (place < 0)
        return;
    self->showing = TRUE;
    self->ref.field = rulebook->plait.strength;
    gtk_label_set_text(self->name, hd_element_label(mix, self->ref.index));
    hd_widget_set_label(self, hd_element_label(mix, self->ref.index));
    gtk_widget_set_visible(GTK_WIDGET(self->strength), !self->ref.field->stand_in);
    if (!self->ref.field->stand_in)
        show_strength(self, mix);
    gtk_toggle_button_set_active(self->role_buttons[g_array_index(mix->weave->threads, HdThread, place).role],
                                 TRUE);
    for (HdRole role = HD_ROLE_WOVEN; role <= HD_ROLE_TRIGGER; role++)
        hd_widget_set_tooltip(self->role_buttons[role], hd_role_meaning(rulebook, role));
    self->showing = FALSE;
}

static void hd_mixed_thread_class_init(HdMixedThreadClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    asked = g_signal_new("asked", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                         G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/mixed-thread.ui");
    gtk_widget_class_bind_template_child(widget_class, HdMixedThread, name);
    gtk_widget_class_bind_template_child(widget_class, HdMixedThread, meaning);
    gtk_widget_class_bind_template_child(widget_class, HdMixedThread, strength);
    gtk_widget_class_bind_template_child(widget_class, HdMixedThread, roles);
    gtk_widget_class_bind_template_callback(widget_class, on_slid);
}

static void hd_mixed_thread_init(HdMixedThread *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_range_set_increments(self->strength, 1, 1);
    gtk_range_set_round_digits(self->strength, 0);
    hd_widget_ignore_scroll(self->strength);
    for (HdRole role = HD_ROLE_WOVEN; role <= HD_ROLE_TRIGGER; role++) {
        self->role_buttons[role] = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", hd_role_label(role), "group",
                                                role ? self->role_buttons[0] : NULL, "hexpand", TRUE, NULL);
        g_signal_connect_swapped(self->role_buttons[role], "toggled", G_CALLBACK(on_role_toggled), self);
        gtk_box_append(self->roles, GTK_WIDGET(self->role_buttons[role]));
    }
}

GtkWidget *hd_mixed_thread_new(guint element)
{
    HdMixedThread *self = g_object_new(HD_TYPE_MIXED_THREAD, NULL);
    self->ref.index = element;
    return GTK_WIDGET(self);
}
