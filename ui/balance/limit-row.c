#include "limit-row.h"

#include <glib/gi18n-lib.h>

#include "measure-picker.h"

struct _HdLimitRow {
    GtkBox parent_instance;
    HdPicker *measure, *bound;
    GtkSpinButton *value;
    GtkWidget *unit;

    HdGrimoire *grimoire;
    HdSearchLimit limit; /* but for its value */
};

G_DEFINE_FINAL_TYPE(HdLimitRow, hd_limit_row, GTK_TYPE_BOX)

static guint removed_signal;

void hd_limit_row_show(HdLimitRow *self, const HdGrimoire *grimoire)
{
    g_autofree char *id = hd_measure_id(&self->limit.measure);
    hd_grimoire_take(&self->grimoire, hd_grimoire_ref(grimoire));
    if (!hd_measure_find(grimoire, id, &self->limit.measure, NULL))
        self->limit.measure = hd_measure_at(grimoire, 0);
    hd_picker_show_measures(self->measure, grimoire, id);
    hd_picker_show(self->bound, (const char *[]){_("at least"), _("at most"), NULL}, self->limit.at_most);
    gtk_widget_set_visible(self->unit, hd_measure_is_chance(&self->limit.measure));
}

static void on_measure_picked(HdLimitRow *self, guint position)
{
    g_autoptr(HdGrimoire) grimoire = hd_grimoire_ref(self->grimoire);
    self->limit.measure = hd_measure_at(grimoire, position);
    self->limit.at_most = hd_measure_sense(&self->limit.measure) < 0;
    hd_limit_row_show(self, grimoire);
}

GtkWidget *hd_limit_row_new(const HdGrimoire *grimoire, HdMeasureKind kind, double value)
{
    HdLimitRow *self = g_object_new(HD_TYPE_LIMIT_ROW, NULL);
    self->grimoire = hd_grimoire_ref(grimoire);
    on_measure_picked(self, kind);
    gtk_spin_button_set_value(self->value, value);
    return GTK_WIDGET(self);
}

HdSearchLimit hd_limit_row_get(HdLimitRow *self)
{
    gtk_spin_button_update(self->value);
    return hd_search_limit_typed(self->limit.measure, self->limit.at_most,
                                 gtk_spin_button_get_value(self->value));
}

static void on_bound_picked(HdLimitRow *self, guint position)
{
    self->limit.at_most = position == 1;
}

/* With as many decimals as it has. */
static gboolean on_output(HdLimitRow *self)
{
    g_autofree char *text = g_strdup_printf("%.7g", gtk_spin_button_get_value(self->value));
    gtk_editable_set_text(GTK_EDITABLE(self->value), text);
    return TRUE;
}

static void on_remove(HdLimitRow *self)
{
    g_signal_emit(self, removed_signal, 0);
}

static void hd_limit_row_finalize(GObject *object)
{
    HdLimitRow *self = HD_LIMIT_ROW(object);
    g_clear_pointer(&self->grimoire, hd_grimoire_unref);
    G_OBJECT_CLASS(hd_limit_row_parent_class)->finalize(object);
}

static void hd_limit_row_class_init(HdLimitRowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_limit_row_finalize;
    removed_signal =
        g_signal_new("removed", HD_TYPE_LIMIT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_type_ensure(HD_TYPE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/limit-row.ui");
    gtk_widget_class_bind_template_child(widget_class, HdLimitRow, measure);
    gtk_widget_class_bind_template_child(widget_class, HdLimitRow, bound);
    gtk_widget_class_bind_template_child(widget_class, HdLimitRow, value);
    gtk_widget_class_bind_template_child(widget_class, HdLimitRow, unit);
    gtk_widget_class_bind_template_callback(widget_class, on_measure_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_bound_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_output);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
}

static void hd_limit_row_init(HdLimitRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
