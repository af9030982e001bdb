#include "rule-table.h"

#include <glib/gi18n-lib.h>

#include "measure.h"
#include "number-box.h"
#include "picker.h"
#include "text-box.h"
#include "widgets.h"

typedef struct {
    HdRuleTable *owner;
    const HdField *field;
    GtkWidget *control;
    GtkWidget *reset;
} Cell;

struct _HdRuleTable {
    GtkBox parent_instance;
    GtkLabel *title, *help, *refusal;
    GtkGrid *grid;
    HdRulebook *rulebook;
    GPtrArray *cells;
    gboolean showing;
};

static guint edited_signal;

G_DEFINE_FINAL_TYPE(HdRuleTable, hd_rule_table, GTK_TYPE_BOX)

static void on_entered(Cell *cell, double value)
{
    if (!cell->owner->showing)
        g_signal_emit(cell->owner, edited_signal, 0, &(HdFieldEdit){{cell->field, 0}, value});
}

static void on_refused(Cell *cell)
{
    g_autofree char *min = hd_field_show(cell->field, cell->field->min);
    g_autofree char *max = hd_field_show(cell->field, cell->field->max);
    g_autofree char *step = hd_field_show(cell->field, cell->field->step);
    g_autofree char *text = g_strdup_printf(_("Type a number from %s to %s, in steps of %s"), min, max, step);
    hd_label_show(cell->owner->refusal, text);
}

static void on_toggled(Cell *cell)
{
    on_entered(cell, gtk_check_button_get_active(GTK_CHECK_BUTTON(cell->control)));
}

static void on_picked(Cell *cell, guint position)
{
    on_entered(cell, cell->field->choices->options[position].value);
}

static void on_reset(Cell *cell)
{
    if (!gtk_widget_grab_focus(cell->control))
        gtk_widget_child_focus(cell->control, GTK_DIR_TAB_FORWARD);
    on_entered(cell, HD_UNSET);
}

/* As in a spreadsheet, a cell is its number alone. The arrow keys still step it. */
static GtkWidget *number_new(Cell *cell, const char *name)
{
    GtkWidget *box = hd_number_box_new(cell->field);
    GtkWidget *spin = adw_bin_get_child(ADW_BIN(box));
    for (GtkWidget *part = gtk_widget_get_first_child(spin); part; part = gtk_widget_get_next_sibling(part))
        gtk_widget_set_visible(part, !GTK_IS_BUTTON(part));
    gtk_editable_set_width_chars(GTK_EDITABLE(spin), 4);
    gtk_editable_set_max_width_chars(GTK_EDITABLE(spin), 9);
    hd_widget_set_label(spin, name);
    g_signal_connect_swapped(box, "entered", G_CALLBACK(on_entered), cell);
    g_signal_connect_swapped(box, "refused", G_CALLBACK(on_refused), cell);
    return box;
}

static GtkWidget *control_new(Cell *cell, const char *name)
{
    if (cell->field->kind == HD_KIND_NUMBER)
        return number_new(cell, name);
    if (cell->field->kind == HD_KIND_CHOICE) {
        GtkWidget *picker = g_object_new(HD_TYPE_PICKER, "label", name, NULL);
        g_signal_connect_swapped(picker, "picked", G_CALLBACK(on_picked), cell);
        return picker;
    }
    if (cell->field->kind == HD_KIND_TEXT) {
        GtkWidget *box = hd_text_box_new(cell->field);
        hd_widget_set_label(box, name);
        g_signal_connect_swapped(box, "entered", G_CALLBACK(on_entered), cell);
        return box;
    }
    if (cell->field->kind != HD_KIND_FLAG)
        return hd_text_label_new(NULL);
    GtkWidget *check = g_object_new(GTK_TYPE_CHECK_BUTTON, "halign", GTK_ALIGN_CENTER, NULL);
    hd_widget_set_label(check, name);
    g_signal_connect_swapped(check, "toggled", G_CALLBACK(on_toggled), cell);
    return check;
}

static GtkWidget *cell_new(HdRuleTable *self, const HdField *field, const char *name, gboolean band)
{
    Cell *cell = g_new(Cell, 1);
    *cell = (Cell){self, field, .reset = gtk_button_new_from_icon_name("edit-undo-symbolic")};
    cell->control = control_new(cell, name);
    g_ptr_array_add(self->cells, cell);

    g_autofree char *reset = g_strdup_printf(_("Reset %s"), name);
    g_autofree char *original = hd_field_show(field, field->fallback);
    g_autofree char *tooltip = g_strdup_printf(_("Reset to %s"), original);
    hd_widget_set_label(cell->reset, reset);
    gtk_widget_set_tooltip_text(cell->reset, tooltip);
    gtk_widget_set_css_classes(cell->reset, (const char *[]){"flat", "small", NULL});
    g_signal_connect_swapped(cell->reset, "clicked", G_CALLBACK(on_reset), cell);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_set_hexpand(cell->control, TRUE);
    gtk_widget_set_hexpand(box, FALSE);
    if (band)
        gtk_box_append(GTK_BOX(box), g_object_new(GTK_TYPE_LABEL, "label", _("up to"), "margin-end", 6,
                                                  "css-classes", (const char *[]){"meaning", NULL}, NULL));
    gtk_box_append(GTK_BOX(box), cell->control);
    gtk_box_append(GTK_BOX(box), cell->reset);
    return box;
}

static GtkWidget *add_label(HdRuleTable *self, const char *text, const char *css_class, guint column,
                            guint row)
{
    GtkWidget *label = hd_text_label_new(css_class);
    g_object_set(label, "label", text, "wrap", FALSE, "xalign", column ? 0.5 : 0.0, NULL);
    gtk_grid_attach(self->grid, label, (int)column, (int)row, 1, 1);
    return label;
}

static void add_row(HdRuleTable *self, const HdChoices *table, guint row)
{
    const char *label = hd_tr(table->options[row].label);
    gtk_widget_set_hexpand(add_label(self, label, "row-name", 0, row + 1), TRUE);
    for (guint column = 0; column < table->n_columns; column++) {
        const HdField *field = table->cells[row * table->n_columns + column];
        g_autofree char *name = g_strdup_printf(_("%s: %s"), label, hd_tr(table->columns[column].label));
        if (field)
            gtk_grid_attach(self->grid, cell_new(self, field, name, table->banded && column == 0),
                            (int)column + 1, (int)row + 1, 1, 1);
        else
            add_label(self, _("above that"), "meaning", column + 1, row + 1);
    }
}

static void add_heading(HdRuleTable *self, const HdChoices *table, guint column)
{
    const HdField *first = table->cells[column];
    g_autofree char *text = hd_label_with_unit(table->columns[column].label, first ? first->unit : NULL);
    add_label(self, text, "meaning", column + 1, 0);
}

GtkWidget *hd_rule_table_new(HdRulebook *rulebook, const HdChoices *table)
{
    HdRuleTable *self = g_object_new(HD_TYPE_RULE_TABLE, NULL);
    self->rulebook = hd_rulebook_ref(rulebook);
    hd_label_show(self->title, hd_tr(table->label));
    hd_label_show(self->help, hd_tr(table->help));
    for (guint column = 0; column < table->n_columns; column++)
        add_heading(self, table, column);
    for (guint row = 0; row < table->n_options; row++)
        add_row(self, table, row);
    return GTK_WIDGET(self);
}

static void show_choice(const Cell *cell, double value)
{
    const HdChoices *choices = cell->field->choices;
    g_autofree const char **labels = g_new0(const char *, choices->n_options + 1);
    for (guint i = 0; i < choices->n_options; i++)
        labels[i] = hd_tr(choices->options[i].label);
    hd_picker_show(HD_PICKER(cell->control), labels,
                   (guint)(hd_choices_get(choices, value) - choices->options));
}

static void show_cell(const Cell *cell, const HdFieldState *state)
{
    g_autofree char *text = hd_field_show(cell->field, state->value);
    if (cell->field->kind == HD_KIND_NUMBER)
        hd_number_box_show(HD_NUMBER_BOX(cell->control), state);
    else if (cell->field->kind == HD_KIND_CHOICE)
        show_choice(cell, state->value);
    else if (cell->field->kind == HD_KIND_TEXT)
        hd_text_box_show(HD_TEXT_BOX(cell->control), state->value);
    else if (cell->field->kind == HD_KIND_FLAG)
        gtk_check_button_set_active(GTK_CHECK_BUTTON(cell->control), state->value != 0);
    else
        hd_label_show(cell->control, text);
    hd_widget_set_class(cell->control, "changed", state->typed);
    gtk_widget_set_visible(cell->reset, state->typed);
}

void hd_rule_table_show(HdRuleTable *self, const HdSetup *setup)
{
    self->showing = TRUE;
    hd_label_show(self->refusal, NULL);
    for (guint i = 0; i < self->cells->len; i++) {
        const Cell *cell = self->cells->pdata[i];
        HdFieldState state = hd_setup_get(setup, (HdFieldRef){cell->field, 0});
        show_cell(cell, &state);
    }
    self->showing = FALSE;
}

static void hd_rule_table_finalize(GObject *object)
{
    g_ptr_array_unref(HD_RULE_TABLE(object)->cells);
    hd_rulebook_unref(HD_RULE_TABLE(object)->rulebook);
    G_OBJECT_CLASS(hd_rule_table_parent_class)->finalize(object);
}

static void hd_rule_table_class_init(HdRuleTableClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_rule_table_finalize;
    edited_signal = g_signal_new("edited", HD_TYPE_RULE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_POINTER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/rule-table.ui");
    gtk_widget_class_bind_template_child(widget_class, HdRuleTable, title);
    gtk_widget_class_bind_template_child(widget_class, HdRuleTable, help);
    gtk_widget_class_bind_template_child(widget_class, HdRuleTable, refusal);
    gtk_widget_class_bind_template_child(widget_class, HdRuleTable, grid);
}

static void hd_rule_table_init(HdRuleTable *self)
{
    self->cells = g_ptr_array_new_with_free_func(g_free);
    gtk_widget_init_template(GTK_WIDGET(self));
}
