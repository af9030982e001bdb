#include "number-box.h"

#include "format.h"
#include "widgets.h"

struct _HdNumberBox {
    AdwBin parent_instance;
    const HdField *field;
    GtkSpinButton *spin;
    double value;
    gboolean showing;
    gboolean typing; /* the text is the user's, and must not be tidied under their fingers */
};

static guint entered_signal, refused_signal;

G_DEFINE_FINAL_TYPE(HdNumberBox, hd_number_box, ADW_TYPE_BIN)

static gboolean read_text(HdNumberBox *self, double *value)
{
    double min = 0, max = 0;
    gtk_spin_button_get_range(self->spin, &min, &max);
    return hd_field_parse(self->field, gtk_editable_get_text(GTK_EDITABLE(self->spin)), value, NULL) &&
           *value >= min && *value <= max;
}

static void enter(HdNumberBox *self, double value)
{
    if (self->showing || value == self->value)
        return;
    self->value = value;
    g_signal_emit(self, entered_signal, 0, value);
}

static int on_input(HdNumberBox *self, double *value)
{
    if (!read_text(self, value)) {
        *value = self->value;
        g_signal_emit(self, refused_signal, 0);
    }
    return TRUE;
}

static gboolean on_output(HdNumberBox *self)
{
    g_autofree char *text = hd_format_number(gtk_spin_button_get_value(self->spin), 6);
    gboolean was_showing = self->showing;
    self->showing = TRUE;
    if (!self->typing && !g_str_equal(text, gtk_editable_get_text(GTK_EDITABLE(self->spin))))
        gtk_editable_set_text(GTK_EDITABLE(self->spin), text);
    self->showing = was_showing;
    return TRUE;
}

static void on_text_changed(HdNumberBox *self)
{
    double value = 0;
    if (self->showing || !read_text(self, &value))
        return;
    g_autoptr(HdNumberBox) held = g_object_ref(self);
    held->typing = TRUE;
    enter(held, value);
    held->showing = TRUE;
    gtk_adjustment_set_value(gtk_spin_button_get_adjustment(held->spin), held->value);
    held->showing = held->typing = FALSE;
}

static void on_value_changed(HdNumberBox *self)
{
    enter(self, gtk_spin_button_get_value(self->spin));
}

/* A spin button that loses the focus as it is destroyed reads its text once more. */
static void hd_number_box_dispose(GObject *object)
{
    HdNumberBox *self = HD_NUMBER_BOX(object);
    if (self->spin)
        g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->spin), self);
    G_OBJECT_CLASS(hd_number_box_parent_class)->dispose(object);
}

static void hd_number_box_class_init(HdNumberBoxClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = hd_number_box_dispose;
    entered_signal = g_signal_new("entered", HD_TYPE_NUMBER_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_DOUBLE);
    refused_signal =
        g_signal_new("refused", HD_TYPE_NUMBER_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hd_number_box_init(HdNumberBox *self)
{
    self->spin = GTK_SPIN_BUTTON(gtk_spin_button_new(NULL, 1, 0));
    gtk_editable_set_alignment(GTK_EDITABLE(self->spin), 0.5F);
    hd_widget_ignore_scroll(self->spin);
    gtk_widget_add_css_class(GTK_WIDGET(self->spin), "compact");
    gtk_widget_set_valign(GTK_WIDGET(self), GTK_ALIGN_CENTER);
    g_signal_connect_swapped(self->spin, "input", G_CALLBACK(on_input), self);
    g_signal_connect_swapped(self->spin, "output", G_CALLBACK(on_output), self);
    g_signal_connect_swapped(self->spin, "changed", G_CALLBACK(on_text_changed), self);
    g_signal_connect_swapped(self->spin, "value-changed", G_CALLBACK(on_value_changed), self);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->spin));
}

GtkWidget *hd_number_box_new(const HdField *field)
{
    HdNumberBox *self = g_object_new(HD_TYPE_NUMBER_BOX, NULL);
    g_autofree char *widest = hd_field_write(field, field->max - field->step);
    self->field = field;
    self->value = HD_UNSET;
    gtk_editable_set_width_chars(GTK_EDITABLE(self->spin), (int)CLAMP(strlen(widest), 3, 9));
    return GTK_WIDGET(self);
}

void hd_number_box_show(HdNumberBox *self, const HdFieldState *state)
{
    GtkAdjustment *adjustment = gtk_spin_button_get_adjustment(self->spin);
    gboolean first = isnan(self->value);
    self->showing = TRUE;
    self->value = state->value;
    gtk_adjustment_configure(adjustment, state->value, state->min, state->max, state->step, 10 * state->step,
                             0);
    if (first)
        on_output(self);
    self->showing = FALSE;
}
