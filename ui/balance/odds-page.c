#include "odds-page.h"

#include <glib/gi18n-lib.h>

#include "chart-view.h"
#include "charts.h"
#include "pin.h"
#include "worker.h"

struct _HdOddsPage {
    HdView parent_instance;
    HdWorker *worker;
    HdChartView *chart;

    HdGrimoire *asked; /* a change of selection alone needs no new survey */
    guint asked_as;    /* the id of the caster who is being cast as, or 0 */
    HdSurvey *survey;
    GBytes *csv;
};

G_DEFINE_FINAL_TYPE(HdOddsPage, hd_odds_page, HD_TYPE_VIEW)

static gpointer work(const HdBalanceQuestion *question, GCancellable *cancellable, GError **error)
{
    const HdGrimoire *grimoire = question->setup->grimoire;
    guint id = *(const guint *)question->options, position = 0;
    while (id && hd_grimoire_caster(grimoire, position)->id != id)
        position++;
    return hd_survey_new(grimoire, position, id ? 1 : 0, cancellable, error);
}

static void show_chart(HdOddsPage *self)
{
    HdDocument *document = hd_view_get_document(HD_VIEW(self));
    g_autoptr(HdSetup) pinned = hd_pin_dup_setup(document);
    g_autoptr(HdChart) chart = hd_chart_of_survey(self->survey, hd_document_get_setup(document)->weave->id,
                                                  pinned ? pinned->weave->id : 0);
    hd_chart_view_show(self->chart, chart, self->csv, _("Click to select"));
}

static void forget_survey(HdOddsPage *self)
{
    g_clear_pointer(&self->survey, hd_survey_free);
    g_clear_pointer(&self->csv, g_bytes_unref);
    g_clear_pointer(&self->asked, hd_grimoire_unref);
}

static void show(gpointer page, gpointer answer)
{
    HdOddsPage *self = page;
    self->survey = answer;
    self->csv = g_string_free_to_bytes(hd_survey_csv(self->survey));
    show_chart(self);
}

static void refresh(HdView *view, HdDocument *document)
{
    static const HdBalanceJob job = {work, show, (GDestroyNotify)hd_survey_free};
    HdOddsPage *self = HD_ODDS_PAGE(view);
    const HdSetup *setup = hd_document_get_setup(document);
    guint id = hd_document_get_viewpoint(document).caster ? setup->caster->id : 0;
    if (self->asked != hd_document_get_grimoire(document) || self->asked_as != id) {
        forget_survey(self);
        self->asked_as = id;
        self->asked = hd_grimoire_ref(hd_document_get_grimoire(document));
        if (!hd_worker_lacks_weaves(self->worker, setup))
            hd_worker_ask(self->worker, &job, self, setup, NULL, &id, sizeof id);
    } else if (self->survey) {
        show_chart(self);
    }
}

static void on_activated(HdOddsPage *self, guint weave_id)
{
    if (self->survey)
        hd_document_select(hd_view_get_document(HD_VIEW(self)), weave_id);
}

static void hd_odds_page_finalize(GObject *object)
{
    forget_survey(HD_ODDS_PAGE(object));
    G_OBJECT_CLASS(hd_odds_page_parent_class)->finalize(object);
}

static void hd_odds_page_class_init(HdOddsPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_odds_page_finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_CHART_VIEW);
    g_type_ensure(HD_TYPE_WORKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/odds-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdOddsPage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdOddsPage, chart);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
}

static void hd_odds_page_init(HdOddsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
