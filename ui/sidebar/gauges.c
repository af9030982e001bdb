#include "gauges.h"

#include <glib/gi18n-lib.h>

#include "help-text.h"
#include "play.h"
#include "scene-edits.h"
#include "widgets.h"

typedef struct {
    const HdField *field;
    GtkWidget *label, *scale, *value;
} Gauge;

struct _HdGauges {
    HdEditor parent_instance;
    GArray *gauges;
    guint caster;
};

G_DEFINE_FINAL_TYPE(HdGauges, hd_gauges, HD_TYPE_EDITOR)

static void on_moved(HdGauges *self, GtkWidget *scale)
{
    for (guint i = 0; i < self->gauges->len && !hd_editor_is_refreshing(self); i++) {
        const Gauge *gauge = &g_array_index(self->gauges, Gauge, i);
        if (gauge->scale != scale)
            continue;
        HdFieldEdit edit = {{gauge->field, 0}};
        HdFieldState state = hd_setup_get(hd_editor_get_setup(self), edit.ref);
        edit.value =
            state.min + state.step * round((gtk_range_get_value(GTK_RANGE(scale)) - state.min) / state.step);
        if (edit.value == state.value)
            return;
        g_autofree char *label = g_strdup_printf(_("Change %s"), hd_tr(gauge->field->label));
        hd_document_edit_again(hd_document_of(scale),
                               hd_gauges_set(hd_editor_get_setup(self), gauge->field, edit.value), label);
    }
}

static void add_gauge(HdGauges *self, GtkGrid *grid, const HdField *field)
{
    Gauge gauge = {
        field,
        g_object_new(GTK_TYPE_LABEL, "label", hd_tr(field->label), "xalign", 0.0, "ellipsize",
                     PANGO_ELLIPSIZE_END, NULL),
        g_object_new(GTK_TYPE_SCALE, "hexpand", TRUE, "width-request", 90, "round-digits",
                     field->step == 1 ? 0 : -1, NULL),
        g_object_new(GTK_TYPE_LABEL, "xalign", 1.0, NULL),
    };
    hd_widget_set_help_tooltip(gauge.label, hd_tr(field->help));
    int line = (int)self->gauges->len;
    gtk_widget_add_css_class(gauge.value, "numeric");
    hd_widget_set_label(gauge.scale, hd_tr(field->label));
    hd_widget_ignore_scroll(gauge.scale);
    g_signal_connect_swapped(gauge.scale, "value-changed", G_CALLBACK(on_moved), self);
    gtk_grid_attach(grid, gauge.label, 0, line, 1, 1);
    gtk_grid_attach(grid, gauge.scale, 1, line, 1, 1);
    gtk_grid_attach(grid, gauge.value, 2, line, 1, 1);
    g_array_append_val(self->gauges, gauge);
}

static void build(HdEditor *editor, HdRulebook *rulebook)
{
    HdGauges *self = HD_GAUGES(editor);
    const HdFields *fields = &rulebook->fields[HD_OWNER_CASTER];
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 2, NULL);
    hd_box_trim(self, gtk_widget_get_first_child(GTK_WIDGET(self)));
    g_array_set_size(self->gauges, 0);
    for (guint i = 0; i < fields->n; i++)
        if (fields->at[i]->gauge && fields->at[i]->kind == HD_KIND_NUMBER)
            add_gauge(self, GTK_GRID(grid), fields->at[i]);
    gtk_box_append(GTK_BOX(self), grid);
}

static void show_gauge(const Gauge *gauge, const HdSetup *setup, gboolean same_caster)
{
    HdFieldState state = hd_setup_get(setup, (HdFieldRef){gauge->field, 0});
    GtkAdjustment *adjustment = gtk_range_get_adjustment(GTK_RANGE(gauge->scale));
    double full = hd_gauge_full(gauge->field, &state);
    double top = MAX(state.value, isnan(full) ? state.fallback : full);
    /* A scale that shrank with its own value would slip away under the pointer. */
    if (same_caster && (isnan(full) || gtk_widget_has_css_class(gauge->scale, "dragging")))
        top = MAX(top, gtk_adjustment_get_upper(adjustment));
    gtk_adjustment_configure(adjustment, state.value, state.min, MIN(top, state.max), state.step, state.step,
                             0);

    g_autofree char *value = hd_field_show(gauge->field, state.value);
    g_autofree char *most = isnan(full) ? NULL : hd_field_show(gauge->field, full);
    g_autofree char *text = g_strjoin(" / ", value, most, NULL);
    gtk_label_set_width_chars(GTK_LABEL(gauge->value), most ? 2 * (int)strlen(most) + 2 : 3);
    hd_label_show(gauge->value, state.shown && !hd_grimoire_hides_numbers(setup->grimoire) ? text : NULL);
    hd_widget_set_help_tooltip(gauge->scale, hd_field_meaning(gauge->field, state.value, -1, NULL));
    gtk_widget_set_visible(gauge->label, state.shown);
    gtk_widget_set_visible(gauge->scale, state.shown);
}

static void refresh(HdEditor *editor, const HdSetup *setup)
{
    HdGauges *self = HD_GAUGES(editor);
    for (guint i = 0; i < self->gauges->len; i++)
        show_gauge(&g_array_index(self->gauges, Gauge, i), setup, setup->caster->id == self->caster);
    self->caster = setup->caster->id;
}

static void hd_gauges_finalize(GObject *object)
{
    g_array_unref(HD_GAUGES(object)->gauges);
    G_OBJECT_CLASS(hd_gauges_parent_class)->finalize(object);
}

static void hd_gauges_class_init(HdGaugesClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_gauges_finalize;
    HD_EDITOR_CLASS(klass)->build = build;
    HD_EDITOR_CLASS(klass)->refresh = refresh;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "gauges");
}

static void hd_gauges_init(HdGauges *self)
{
    self->gauges = g_array_new(FALSE, FALSE, sizeof(Gauge));
}
