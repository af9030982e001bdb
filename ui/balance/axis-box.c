#include "axis-box.h"

#include <glib/gi18n-lib.h>

#include "number-box.h"
#include "picker.h"
#include "widgets.h"

struct _HdAxisBox {
    GtkBox parent_instance;
    GtkLabel *heading;
    HdPicker *picker;
    GtkWidget *range, *fit;
    AdwBin *from, *to;

    HdRulebook *rulebook;
    GArray *refs; /* the picker's */
    HdSweepPlanAxis axis;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(HdAxisBox, hd_axis_box, GTK_TYPE_BOX)

static void on_picked(HdAxisBox *self, guint position)
{
    g_signal_emit(self, changed_signal, 0,
                  &(HdSweepPlanAxis){g_array_index(self->refs, HdFieldRef, position)});
}

static void on_fit(HdAxisBox *self)
{
    gtk_widget_child_focus(GTK_WIDGET(self->picker), GTK_DIR_TAB_FORWARD);
    g_signal_emit(self, changed_signal, 0, &(HdSweepPlanAxis){self->axis.ref});
}

static void on_entered(HdAxisBox *self, double value, GtkWidget *box)
{
    *(box == adw_bin_get_child(self->from) ? &self->axis.from : &self->axis.to) = value;
    self->axis.ranged = TRUE;
    g_signal_emit(self, changed_signal, 0, &self->axis);
}

static void make_end(HdAxisBox *self, AdwBin *end, const char *name)
{
    GtkWidget *box =
        self->axis.ref.field->kind == HD_KIND_NUMBER ? hd_number_box_new(self->axis.ref.field) : NULL;
    adw_bin_set_child(end, box);
    if (!box)
        return;
    GtkWidget *spin = adw_bin_get_child(ADW_BIN(box));
    g_autofree char *label = g_strdup_printf(_("%s: %s"), gtk_label_get_text(self->heading), name);
    hd_widget_set_label(spin, label);
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 3);
    g_signal_connect_swapped(box, "entered", G_CALLBACK(on_entered), self);
}

static void show_end(HdAxisBox *self, AdwBin *end, double value)
{
    const HdField *field = self->axis.ref.field;
    if (adw_bin_get_child(end))
        hd_number_box_show(HD_NUMBER_BOX(adw_bin_get_child(end)),
                           &(HdFieldState){value, .min = field->min, .max = field->max, .step = field->step});
}

static const char *owner_of(const HdField *field)
{
    HdOwner owner = field->list ? field->list->owner : field->owner;
    if (owner == HD_OWNER_CASTER || owner == HD_OWNER_ELEMENT)
        return _("Caster");
    if (owner == HD_OWNER_HOUSE)
        return _("House rule");
    return owner == HD_OWNER_SCENE ? _("Scene") : _("Weave");
}

static void show_fields(HdAxisBox *self, const HdSetup *setup)
{
    g_clear_pointer(&self->refs, g_array_unref);
    self->refs = hd_axis_fields(setup);
    g_auto(GStrv) choices = g_new0(char *, self->refs->len + 1);
    guint selected = 0;
    for (guint i = 0; i < self->refs->len; i++) {
        HdFieldRef ref = g_array_index(self->refs, HdFieldRef, i);
        g_autofree char *label = hd_field_ref_label(self->rulebook, ref);
        choices[i] = g_strjoin("\n", label, owner_of(ref.field), NULL);
        selected = hd_field_ref_equal(ref, self->axis.ref) ? i : selected;
    }
    hd_picker_show(self->picker, (const char *const *)choices, selected);
}

void hd_axis_box_show(HdAxisBox *self, const HdSetup *setup, const HdSweepPlanAxis *axis)
{
    HdRulebook *old = self->rulebook; /* the number boxes borrow its fields until they are made anew */
    gboolean same_field = axis->ref.field == self->axis.ref.field;
    self->rulebook = hd_rulebook_ref(hd_grimoire_rulebook(setup->grimoire));
    self->axis = *axis;
    show_fields(self, setup);
    if (!same_field) {
        make_end(self, self->from, _("From"));
        make_end(self, self->to, _("To"));
    }
    g_clear_pointer(&old, hd_rulebook_unref);
    show_end(self, self->from, axis->from);
    show_end(self, self->to, axis->to);
    gtk_widget_set_visible(self->range, axis->ref.field->kind == HD_KIND_NUMBER);
    gtk_widget_set_visible(self->fit, axis->ranged);
}

static void hd_axis_box_set_property(GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
    gtk_label_set_text(HD_AXIS_BOX(object)->heading, g_value_get_string(value));
    g_object_set_property(G_OBJECT(HD_AXIS_BOX(object)->picker), "label", value);
}

static void hd_axis_box_finalize(GObject *object)
{
    g_clear_pointer(&HD_AXIS_BOX(object)->refs, g_array_unref);
    g_clear_pointer(&HD_AXIS_BOX(object)->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_axis_box_parent_class)->finalize(object);
}

static void hd_axis_box_class_init(HdAxisBoxClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->set_property = hd_axis_box_set_property;
    object_class->finalize = hd_axis_box_finalize;
    g_object_class_install_property(
        object_class, 1,
        g_param_spec_string("label", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
    changed_signal = g_signal_new("changed", HD_TYPE_AXIS_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
    g_type_ensure(HD_TYPE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/axis-box.ui");
    gtk_widget_class_bind_template_child(widget_class, HdAxisBox, heading);
    gtk_widget_class_bind_template_child(widget_class, HdAxisBox, picker);
    gtk_widget_class_bind_template_child(widget_class, HdAxisBox, range);
    gtk_widget_class_bind_template_child(widget_class, HdAxisBox, fit);
    gtk_widget_class_bind_template_child(widget_class, HdAxisBox, from);
    gtk_widget_class_bind_template_child(widget_class, HdAxisBox, to);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_fit);
}

static void hd_axis_box_init(HdAxisBox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
