#include "sweep-page.h"

#include <glib/gi18n-lib.h>

#include "axis-box.h"
#include "chart-view.h"
#include "charts.h"
#include "measure-picker.h"
#include "split-box.h"
#include "worker.h"

typedef struct {
    HdSweepPlan plan; /* with nothing left open */
    HdSweep *sweep;
    HdChart *chart;
    GBytes *csv;
} Answer;

struct _HdSweepPage {
    HdView parent_instance;
    HdWorker *worker;
    HdChartView *chart;
    HdPicker *measure;
    HdAxisBox *across, *up;
    GtkToggleButton *heat;
    GtkCheckButton *each_caster;

    HdRulebook *rulebook; /* the plan's */
    HdSweepPlan plan;
    gboolean chosen; /* the user picked the fields, so they outlast a change of weave */
    guint weave_id;
    Answer *answer;
};

G_DEFINE_FINAL_TYPE(HdSweepPage, hd_sweep_page, HD_TYPE_VIEW)

static void answer_free(gpointer data)
{
    Answer *answer = data;
    hd_sweep_free(answer->sweep);
    hd_chart_unref(answer->chart);
    g_bytes_unref(answer->csv);
    g_free(answer);
}

static gpointer work(const HdBalanceQuestion *question, HdProgress progress, GError **error)
{
    Answer answer = {*(const HdSweepPlan *)question->options};
    answer.sweep = hd_sweep_plan_run(&answer.plan, question->setup, progress.cancellable, error);
    if (!answer.sweep)
        return NULL;
    answer.chart = hd_chart_of_sweep(answer.sweep, hd_sweep_add_measure(answer.sweep, &answer.plan.measure));
    answer.csv = g_string_free_to_bytes(hd_sweep_csv(answer.sweep));
    return g_memdup2(&answer, sizeof answer);
}

static void show(gpointer page, gpointer answer)
{
    HdSweepPage *self = page;
    g_clear_pointer(&self->answer, answer_free);
    self->answer = answer;
    self->plan = self->answer->plan;
    const HdSetup *setup = self->answer->sweep->setups->pdata[0];
    hd_axis_box_show(self->across, setup, &self->plan.across);
    if (self->plan.up.ref.field)
        hd_axis_box_show(self->up, setup, &self->plan.up);
    hd_chart_view_show(self->chart, self->answer->chart, self->answer->csv, _("Click to apply"));
}

static void ask(HdSweepPage *self)
{
    static const HdBalanceJob job = {work, show, answer_free};
    const HdSetup *setup = hd_document_get_setup(hd_view_get_document(HD_VIEW(self)));
    self->plan.heat = gtk_toggle_button_get_active(self->heat);
    self->plan.each_caster = gtk_check_button_get_active(self->each_caster);
    gtk_widget_set_visible(GTK_WIDGET(self->up), self->plan.heat);
    gtk_widget_set_visible(GTK_WIDGET(self->each_caster),
                           !self->plan.heat && hd_grimoire_n_casters(setup->grimoire) > 1);
    if (!hd_worker_lacks_weaves(self->worker, setup))
        hd_worker_ask(self->worker, &job, self, setup, NULL, &self->plan, sizeof self->plan);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdSweepPage *self = HD_SWEEP_PAGE(view);
    const HdSetup *setup = hd_document_get_setup(document);
    g_autoptr(HdRulebook) old = self->rulebook;
    self->rulebook = hd_rulebook_ref(hd_grimoire_rulebook(setup->grimoire));
    if (setup->weave->id != self->weave_id && !self->chosen && old == self->rulebook)
        self->plan.across = self->plan.up = (HdSweepPlanAxis){0};
    self->weave_id = setup->weave->id;
    hd_sweep_plan_move(&self->plan, old, setup);
    g_autofree char *id = hd_measure_id(&self->plan.measure);
    hd_picker_show_measures(self->measure, setup->grimoire, id);
    ask(self);
}

static void on_measure_picked(HdSweepPage *self, guint position)
{
    self->plan.measure =
        hd_measure_at(hd_document_get_grimoire(hd_view_get_document(HD_VIEW(self))), position);
    ask(self);
}

static void on_axis_changed(HdSweepPage *self, const HdSweepPlanAxis *axis, HdAxisBox *box)
{
    HdSweepPlanAxis *changed = box == self->across ? &self->plan.across : &self->plan.up;
    HdSweepPlanAxis *other = box == self->across ? &self->plan.up : &self->plan.across;
    const HdSetup *shown = self->answer->sweep->setups->pdata[0];
    if (hd_grimoire_rulebook(shown->grimoire) != self->rulebook)
        return;
    if (hd_field_ref_equal(axis->ref, other->ref))
        *other = *changed;
    *changed = *axis;
    self->chosen = TRUE;
    hd_sweep_plan_move(&self->plan, self->rulebook,
                       hd_document_get_setup(hd_view_get_document(HD_VIEW(self))));
    ask(self);
}

static void on_activated(HdSweepPage *self, guint point)
{
    /* A sweep that is out of date would bring back the grimoire that it was made from. */
    if (!hd_worker_is_done(self->worker) || (int)point == self->answer->chart->present)
        return;
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    g_autofree char *values = hd_sweep_point_text(self->answer->sweep, point);
    g_autofree char *text = g_strdup_printf(_("Applied %s"), values);
    guint series = hd_sweep_series(self->answer->sweep, point);
    g_autoptr(HdSetup) theirs = hd_setup_copy(self->answer->sweep->setups->pdata[series]);
    hd_document_edit(document, hd_sweep_apply(self->answer->sweep, point), _("Apply Point"));
    if (series > 0)
        hd_document_cast_as(document, theirs->caster);
    hd_document_toast_undo(document, text);
}

static void hd_sweep_page_finalize(GObject *object)
{
    g_clear_pointer(&HD_SWEEP_PAGE(object)->answer, answer_free);
    g_clear_pointer(&HD_SWEEP_PAGE(object)->rulebook, hd_rulebook_unref);
    G_OBJECT_CLASS(hd_sweep_page_parent_class)->finalize(object);
}

static void hd_sweep_page_class_init(HdSweepPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_sweep_page_finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_AXIS_BOX);
    g_type_ensure(HD_TYPE_CHART_VIEW);
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_SPLIT_BOX);
    g_type_ensure(HD_TYPE_WORKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/sweep-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdSweepPage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdSweepPage, chart);
    gtk_widget_class_bind_template_child(widget_class, HdSweepPage, measure);
    gtk_widget_class_bind_template_child(widget_class, HdSweepPage, across);
    gtk_widget_class_bind_template_child(widget_class, HdSweepPage, up);
    gtk_widget_class_bind_template_child(widget_class, HdSweepPage, heat);
    gtk_widget_class_bind_template_child(widget_class, HdSweepPage, each_caster);
    gtk_widget_class_bind_template_callback(widget_class, ask);
    gtk_widget_class_bind_template_callback(widget_class, on_measure_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_axis_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void hd_sweep_page_init(HdSweepPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
