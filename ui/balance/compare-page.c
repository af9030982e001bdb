#include "compare-page.h"

#include <glib/gi18n-lib.h>

#include "chart-view.h"
#include "charts.h"
#include "measure-picker.h"
#include "pin.h"
#include "plait-image.h"
#include "split-box.h"
#include "worker.h"
#include "wrap-box.h"

enum { PICTURE_SIZE = 76, CELL_CHARS = 12 };

struct _HdComparePage {
    HdView parent_instance;
    GtkStack *stack;
    HdWorker *worker;
    GtkGrid *grid;
    GtkWidget *pin, *hint, *sweeps;
    HdPicker *measure, *field;
    HdChartView *chart;

    HdRulebook *rulebook; /* the plan's */
    HdSweepPlan plan;
    HdOverlay *overlay;
};

G_DEFINE_FINAL_TYPE(HdComparePage, hd_compare_page, HD_TYPE_VIEW)

static gpointer work(const HdBalanceQuestion *question, HdProgress progress, GError **error)
{
    return hd_overlay_new(question->others, *(const HdSweepPlan *)question->options, progress.cancellable,
                          error);
}

static GtkWidget *add_cell(HdComparePage *self, guint setup, int row)
{
    GtkWidget *cell = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_widget_set_hexpand(cell, TRUE);
    gtk_grid_attach(self->grid, cell, (int)setup + 1, row, 1, 1);
    return cell;
}

static void on_unpin(HdComparePage *self, GtkWidget *button)
{
    int column;
    gtk_grid_query_child(self->grid, gtk_widget_get_parent(button), &column, NULL, NULL, NULL);
    hd_pin_remove(hd_view_get_document(HD_VIEW(self)), (guint)column - 2);
    gtk_widget_grab_focus(self->pin);
}

static void add_heads(HdComparePage *self)
{
    g_auto(GStrv) names = hd_overlay_names(self->overlay);
    for (guint i = 0; names[i]; i++) {
        GtkWidget *cell = add_cell(self, i, 0), *image = hd_plait_image_new(PICTURE_SIZE, 0);
        hd_plait_image_take_look(HD_PLAIT_IMAGE(image), hd_look_new(self->overlay->setups->pdata[i]));
        gtk_box_append(GTK_BOX(cell), image);
        g_object_set(hd_box_add_line(cell, names[i], "heading", CELL_CHARS), "lines", 2, "ellipsize",
                     PANGO_ELLIPSIZE_END, "vexpand", TRUE, "yalign", 0.0, NULL);
        gtk_widget_set_vexpand(cell, FALSE);
        if (i == 0) {
            hd_box_add_line(cell, _("This weave"), "meaning", CELL_CHARS);
            continue;
        }
        GtkWidget *unpin = g_object_new(GTK_TYPE_BUTTON, "label", _("Unpin"), "halign", GTK_ALIGN_CENTER,
                                        "css-classes", (const char *[]){"chip", NULL}, NULL);
        g_signal_connect_swapped(unpin, "clicked", G_CALLBACK(on_unpin), self);
        gtk_box_append(GTK_BOX(cell), unpin);
    }
}

static void add_label(HdComparePage *self, int row, const char *text, const char *css_class, guint width)
{
    GtkWidget *label = hd_text_label_new(css_class);
    g_object_set(label, "label", text, "yalign", 0.0, "width-chars", CELL_CHARS, NULL);
    gtk_grid_attach(self->grid, label, 0, row, (int)width, 1);
}

static void add_row(HdComparePage *self, int row, const HdOverlayRow *figure)
{
    add_label(self, row, figure->first->label, NULL, 1);
    hd_box_add_line(add_cell(self, 0, row), figure->first->before, figure->differs ? "differs" : "tone-dim",
                    CELL_CHARS);
    for (guint i = 1; i < self->overlay->setups->len; i++) {
        const HdDifference *other = figure->others[i - 1];
        GtkWidget *cell = add_cell(self, i, row);
        hd_box_add_line(cell, other ? other->after : figure->first->before,
                        other && other->weight > 0 ? "differs" : "tone-dim", CELL_CHARS);
        if (other && other->change)
            hd_widget_set_tone(hd_box_add_line(cell, other->change, "change", CELL_CHARS), other->tone);
    }
}

static void show_rows(HdComparePage *self)
{
    const char *const headings[HD_N_PARTS] = {_("The cast"), _("The weave"), _("Outcomes"),
                                              _("Other figures")};
    const GArray *rows = self->overlay->rows;
    gboolean differs = FALSE;
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->grid)));)
        gtk_grid_remove(self->grid, child);
    add_heads(self);
    int row = 1;
    for (guint i = 0; i < rows->len; i++) {
        const HdOverlayRow *figure = &g_array_index(rows, HdOverlayRow, i);
        if (i == 0 || figure->first->part != figure[-1].first->part)
            add_label(self, row++, headings[figure->first->part], "part", self->overlay->setups->len + 1);
        add_row(self, row++, figure);
        differs |= figure->differs;
    }
    gtk_widget_set_visible(self->hint, !differs);
}

static void show_sweeps(HdComparePage *self)
{
    const HdOverlay *overlay = self->overlay;
    g_auto(GStrv) labels = g_new0(char *, overlay->fields->len + 1);
    guint selected = 0;
    for (guint i = 0; i < overlay->fields->len; i++) {
        HdFieldRef ref = g_array_index(overlay->fields, HdFieldRef, i);
        labels[i] = hd_field_ref_label(self->rulebook, ref);
        selected = hd_field_ref_equal(ref, overlay->plan.across.ref) ? i : selected;
    }
    hd_picker_show(self->field, (const char *const *)labels, selected);
    g_autoptr(HdChart) chart = hd_chart_of_overlay(overlay);
    g_autoptr(GBytes) csv = g_string_free_to_bytes(hd_overlay_csv(overlay));
    hd_chart_view_show(self->chart, chart, csv, NULL);
}

static void show(gpointer page, gpointer answer)
{
    HdComparePage *self = page;
    g_clear_pointer(&self->overlay, hd_overlay_free);
    self->overlay = answer;
    show_rows(self);
    gtk_widget_set_visible(self->sweeps, self->overlay->sweeps->len > 0);
    if (self->overlay->sweeps->len > 0)
        show_sweeps(self);
}

static void refresh(HdView *view, HdDocument *document)
{
    static const HdBalanceJob job = {work, show, (GDestroyNotify)hd_overlay_free};
    HdComparePage *self = HD_COMPARE_PAGE(view);
    const HdSetup *setup = hd_document_get_setup(document);
    g_autoptr(HdRulebook) old = self->rulebook;
    self->rulebook = hd_rulebook_ref(hd_grimoire_rulebook(setup->grimoire));
    hd_sweep_plan_move(&self->plan, old, setup);
    g_autofree char *id = hd_measure_id(&self->plan.measure);
    hd_picker_show_measures(self->measure, setup->grimoire, id);

    g_autoptr(GPtrArray) setups = hd_pin_dup_setups(document);
    gboolean has_weaves = !hd_worker_lacks_weaves(self->worker, setup);
    if (setups->len > 1 && has_weaves)
        hd_worker_ask(self->worker, &job, self, setup, setups, &self->plan, sizeof self->plan);
    gtk_stack_set_visible_child_name(self->stack, setups->len > 1 || !has_weaves ? "pinned" : "none");
}

static void on_measure_picked(HdComparePage *self, guint position)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    self->plan.measure = hd_measure_at(hd_document_get_grimoire(document), position);
    refresh(HD_VIEW(self), document);
}

static void on_field_picked(HdComparePage *self, guint position)
{
    const HdSetup *shown = self->overlay->setups->pdata[0];
    if (hd_grimoire_rulebook(shown->grimoire) == self->rulebook)
        self->plan.across = (HdSweepPlanAxis){g_array_index(self->overlay->fields, HdFieldRef, position)};
    refresh(HD_VIEW(self), hd_view_get_document(HD_VIEW(self)));
}

static void hd_compare_page_finalize(GObject *object)
{
    HdComparePage *self = HD_COMPARE_PAGE(object);
    g_clear_pointer(&self->overlay, hd_overlay_free);
    g_clear_pointer(&self->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_compare_page_parent_class)->finalize(object);
}

static void hd_compare_page_class_init(HdComparePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_compare_page_finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_CHART_VIEW);
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_SPLIT_BOX);
    g_type_ensure(HD_TYPE_WORKER);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/compare-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, stack);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, grid);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, pin);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, hint);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, sweeps);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, measure);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, field);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, chart);
    gtk_widget_class_bind_template_callback(widget_class, on_measure_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_field_picked);
}

static void hd_compare_page_init(HdComparePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
