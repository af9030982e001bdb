#include "casters-page.h"

#include <glib/gi18n-lib.h>

#include "survey-table.h"
#include "worker.h"
#include "wrap-box.h"

enum { CASTERS_SHOWN = 8 };

struct _HdCastersPage {
    HdView parent_instance;
    HdWorker *worker;
    HdSurveyTable *table;
    GtkWidget *pager, *earlier, *later;
    GtkLabel *which;
    guint first_caster;
};

G_DEFINE_FINAL_TYPE(HdCastersPage, hd_casters_page, HD_TYPE_VIEW)

static gpointer work(const HdBalanceQuestion *question, HdProgress progress, GError **error)
{
    return hd_survey_of_casters(question->setup->grimoire, *(const guint *)question->options, CASTERS_SHOWN,
                                progress, error);
}

static void show(gpointer page, gpointer answer)
{
    g_autoptr(HdSurvey) survey = answer;
    hd_survey_table_show(HD_CASTERS_PAGE(page)->table, survey, NULL);
}

static void refresh(HdView *view, HdDocument *document)
{
    static const HdBalanceJob job = {work, show, (GDestroyNotify)hd_survey_unref, TRUE};
    HdCastersPage *self = HD_CASTERS_PAGE(view);
    const HdSetup *setup = hd_document_get_setup(document);
    guint n = hd_grimoire_n_casters(setup->grimoire);
    self->first_caster = self->first_caster < n ? self->first_caster : 0;
    guint end = MIN(self->first_caster + CASTERS_SHOWN, n);
    g_autofree char *which = g_strdup_printf(_("Casters %u to %u of %u"), self->first_caster + 1, end, n);
    gtk_label_set_text(self->which, which);
    gtk_widget_set_visible(self->pager, n > CASTERS_SHOWN);
    gtk_widget_set_sensitive(self->earlier, self->first_caster > 0);
    gtk_widget_set_sensitive(self->later, end < n);
    if (!hd_worker_lacks_weaves(self->worker, setup))
        hd_worker_ask(self->worker, &job, self, setup, NULL, &self->first_caster, sizeof self->first_caster);
}

static void on_turned(HdCastersPage *self, GtkWidget *button)
{
    self->first_caster += button == self->later ? CASTERS_SHOWN : -CASTERS_SHOWN;
    refresh(HD_VIEW(self), hd_view_get_document(HD_VIEW(self)));
}

static void on_export(HdCastersPage *self)
{
    hd_survey_table_export(self->table, _("Who can cast what"));
}

static void hd_casters_page_class_init(HdCastersPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_SURVEY_TABLE);
    g_type_ensure(HD_TYPE_WORKER);
    g_type_ensure(HD_TYPE_WRAP_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/casters-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, table);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, pager);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, earlier);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, later);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, which);
    gtk_widget_class_bind_template_callback(widget_class, on_turned);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
}

static void hd_casters_page_init(HdCastersPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
