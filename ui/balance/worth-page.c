#include "worth-page.h"

#include <glib/gi18n-lib.h>

#include "chart-view.h"
#include "charts.h"
#include "measure-editor.h"
#include "measure-picker.h"
#include "split-box.h"
#include "survey-table.h"
#include "text-field.h"
#include "widgets.h"
#include "worker.h"
#include "wrap-box.h"

struct _HdWorthPage {
    HdView parent_instance;
    HdWorker *worker;
    GtkStack *stack;
    HdChartView *chart;
    HdSurveyTable *table;
    HdPicker *across, *up;
    GtkToggleButton *as_table;
    GtkMenuButton *own;
    GtkWidget *across_box, *up_box, *export;
    GtkListBox *findings;
    GtkLabel *calm;

    char *across_id, *up_id; /* NULL until they are picked */
    HdSurvey *survey;
    GBytes *csv;
    guint x, y;
    HdJudgement *judgement;
};

G_DEFINE_FINAL_TYPE(HdWorthPage, hd_worth_page, HD_TYPE_VIEW)

static gpointer work(const HdBalanceQuestion *question, HdProgress progress, GError **error)
{
    const HdGrimoire *grimoire = question->setup->grimoire;
    const HdCaster *caster = hd_grimoire_caster_by_id(grimoire, *(const guint *)question->options);
    return hd_survey_new(grimoire, &caster, 1, HD_SURVEY_WORTH, progress, error);
}

static void show_chart(HdWorthPage *self)
{
    guint present = hd_document_get_setup(hd_view_get_document(HD_VIEW(self)))->weave->id;
    g_autoptr(HdChart) chart =
        hd_chart_of_judgement(self->survey, self->judgement, self->x, self->y, present);
    hd_chart_view_show(self->chart, chart, self->csv, _("Click to select"));
}

static void show_findings(HdWorthPage *self)
{
    static const char *const icons[] = {[HD_FINDING_BEATEN] = "dialog-warning-symbolic",
                                        [HD_FINDING_ABOVE] = "go-up-symbolic",
                                        [HD_FINDING_BELOW] = "go-down-symbolic"};
    const GArray *findings = self->judgement->findings;
    hd_list_box_trim(self->findings, 0);
    for (guint i = 0; i < findings->len; i++) {
        const HdFinding *finding = &g_array_index(findings, HdFinding, i);
        GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10), *label = hd_text_label_new(NULL);
        gtk_label_set_text(GTK_LABEL(label), finding->text);
        gtk_box_append(GTK_BOX(row), g_object_new(GTK_TYPE_IMAGE, "icon-name", icons[finding->kind],
                                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
        gtk_box_append(GTK_BOX(row), label);
        gtk_list_box_append(self->findings, row);
        hd_widget_set_label(gtk_widget_get_parent(row), finding->text);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->findings), findings->len > 0);
    hd_label_show(self->calm, findings->len ? NULL
                              : self->judgement->judged->len
                                  ? _("By these two measures, no weave is beaten outright by another of its "
                                      "kind, and none is far from the trend.")
                                  : _("No weave that can be cast has both of these measures."));
}

static void show_picker(HdWorthPage *self, HdPicker *picker, guint index)
{
    g_autofree char *id = hd_measure_id(&g_array_index(self->survey->measures, HdMeasure, index));
    hd_picker_show_measures(picker, self->survey->grimoire, id);
}

static void judge(HdWorthPage *self)
{
    self->x = hd_survey_find_measure(self->survey, self->across_id, HD_MEASURE_COST);
    self->y = hd_survey_find_measure(self->survey, self->up_id, hd_survey_usual_worth(self->survey));
    g_clear_pointer(&self->judgement, hd_judgement_free);
    self->judgement = hd_judgement_new(self->survey, self->x, self->y);
    show_picker(self, self->across, self->x);
    show_picker(self, self->up, self->y);
    show_findings(self);
    show_chart(self);
}

static void show(gpointer page, gpointer answer)
{
    HdWorthPage *self = page;
    g_clear_pointer(&self->survey, hd_survey_unref);
    g_clear_pointer(&self->csv, g_bytes_unref);
    self->survey = answer;
    self->csv = g_string_free_to_bytes(hd_survey_csv(self->survey, NULL));
    hd_survey_table_show(self->table, self->survey, NULL);
    judge(self);
}

static void refresh(HdView *view, HdDocument *document)
{
    static const HdBalanceJob job = {work, show, (GDestroyNotify)hd_survey_unref, TRUE};
    HdWorthPage *self = HD_WORTH_PAGE(view);
    const HdSetup *setup = hd_document_get_setup(document);
    guint caster = hd_document_get_viewpoint(document).caster ? setup->caster->id : 0;
    if (!hd_worker_lacks_weaves(self->worker, setup))
        hd_worker_ask(self->worker, &job, self, setup, NULL, &caster, sizeof caster);
    if (self->survey && hd_worker_is_done(self->worker))
        show_chart(self);
}

static void on_picked(HdWorthPage *self, guint position, HdPicker *picker)
{
    char **id = picker == self->up ? &self->up_id : &self->across_id;
    g_free(*id);
    *id = hd_measure_id(&g_array_index(self->survey->measures, HdMeasure, position));
    judge(self);
}

static void on_kept(HdWorthPage *self, const char *name)
{
    hd_text_replace(&self->up_id, name);
    gtk_menu_button_popdown(self->own);
}

static void on_toggled(HdWorthPage *self)
{
    gboolean as_table = gtk_toggle_button_get_active(self->as_table);
    gtk_stack_set_visible_child_name(self->stack, as_table ? "table" : "chart");
    gtk_widget_set_visible(self->up_box, !as_table);
    gtk_widget_set_visible(self->across_box, !as_table);
    gtk_widget_set_visible(self->export, as_table);
}

static void on_activated(HdWorthPage *self, guint weave_id)
{
    if (hd_worker_is_done(self->worker))
        hd_document_select(hd_view_get_document(HD_VIEW(self)), weave_id);
}

static void on_finding(HdWorthPage *self, GtkListBoxRow *row)
{
    guint weave = g_array_index(self->judgement->findings, HdFinding, gtk_list_box_row_get_index(row)).weave;
    on_activated(self, hd_grimoire_weave(self->survey->grimoire, weave)->id);
}

static void on_export(HdWorthPage *self)
{
    hd_survey_table_export(self->table, _("Every weave"));
}

static void hd_worth_page_finalize(GObject *object)
{
    HdWorthPage *self = HD_WORTH_PAGE(object);
    g_clear_pointer(&self->judgement, hd_judgement_free);
    g_clear_pointer(&self->survey, hd_survey_unref);
    g_clear_pointer(&self->csv, g_bytes_unref);
    g_free(self->across_id);
    g_free(self->up_id);
    G_OBJECT_CLASS(hd_worth_page_parent_class)->finalize(object);
}

static void hd_worth_page_class_init(HdWorthPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_worth_page_finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_CHART_VIEW);
    g_type_ensure(HD_TYPE_MEASURE_EDITOR);
    g_type_ensure(HD_TYPE_PICKER);
    g_type_ensure(HD_TYPE_SPLIT_BOX);
    g_type_ensure(HD_TYPE_SURVEY_TABLE);
    g_type_ensure(HD_TYPE_WORKER);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/worth-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, stack);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, chart);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, table);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, across);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, up);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, as_table);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, own);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, across_box);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, up_box);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, export);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, findings);
    gtk_widget_class_bind_template_child(widget_class, HdWorthPage, calm);
    gtk_widget_class_bind_template_callback(widget_class, on_picked);
    gtk_widget_class_bind_template_callback(widget_class, on_kept);
    gtk_widget_class_bind_template_callback(widget_class, on_toggled);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_finding);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
}

static void hd_worth_page_init(HdWorthPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
