#include "text-box.h"

struct _HdTextBox {
    GtkEntry parent_instance;
    const HdField *field;
    double value;
};

static guint entered_signal;

G_DEFINE_FINAL_TYPE(HdTextBox, hd_text_box, GTK_TYPE_ENTRY)

static void enter(HdTextBox *self)
{
    double value = 0;
    if (hd_field_parse(self->field, gtk_editable_get_text(GTK_EDITABLE(self)), &value, NULL) &&
        value != self->value) {
        self->value = value;
        g_signal_emit(self, entered_signal, 0, value);
    }
}

static void hd_text_box_class_init(HdTextBoxClass *klass)
{
    entered_signal = g_signal_new("entered", HD_TYPE_TEXT_BOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_DOUBLE);
}

static void hd_text_box_init(HdTextBox *self)
{
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(enter), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    g_signal_connect(self, "activate", G_CALLBACK(enter), NULL);
}

GtkWidget *hd_text_box_new(const HdField *field)
{
    HdTextBox *self = g_object_new(HD_TYPE_TEXT_BOX, "max-length", HD_MAX_FIELD_TEXT, "width-chars", 12,
                                   "max-width-chars", 24, "valign", GTK_ALIGN_CENTER, NULL);
    self->field = field;
    return GTK_WIDGET(self);
}

/* A refresh for some other change must not undo what is being typed. */
void hd_text_box_show(HdTextBox *self, double value)
{
    if (value != self->value)
        gtk_editable_set_text(GTK_EDITABLE(self), hd_text_of_value(value));
    self->value = value;
}
