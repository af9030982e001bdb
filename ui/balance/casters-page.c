#include "casters-page.h"

#include <glib/gi18n-lib.h>

#include "chart-export.h"
#include "survey-table.h"
#include "worker.h"

enum { CASTERS_SHOWN = 8 };

struct _HdCastersPage {
    HdView parent_instance;
    HdWorker *worker;
    GtkColumnView *table;
    GtkSingleSelection *selection;
    GtkWidget *pager, *earlier, *later, *export;
    GtkLabel *which;

    HdGrimoire *asked; /* a change of selection alone needs no new survey */
    guint first_caster;
    HdSurvey *survey;
    gboolean showing;
};

G_DEFINE_FINAL_TYPE(HdCastersPage, hd_casters_page, HD_TYPE_VIEW)

static gpointer work(const HdBalanceQuestion *question, GCancellable *cancellable, GError **error)
{
    return hd_survey_new(question->setup->grimoire, *(const guint *)question->options, CASTERS_SHOWN,
                         cancellable, error);
}

static void show_selection(HdCastersPage *self)
{
    guint id = hd_document_get_setup(hd_view_get_document(HD_VIEW(self)))->weave->id;
    self->showing = TRUE;
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->selection)); i++) {
        g_autoptr(GObject) row = g_list_model_get_item(G_LIST_MODEL(self->selection), i);
        if (hd_survey_table_weave(self->survey, row)->id == id) {
            gtk_single_selection_set_selected(self->selection, i);
            break;
        }
    }
    self->showing = FALSE;
}

static void show(gpointer page, gpointer answer)
{
    HdCastersPage *self = page;
    HdSurvey *old = self->survey; /* its columns go only as the table is filled */
    self->showing = TRUE;
    gtk_single_selection_set_model(self->selection, NULL);
    self->survey = answer;
    g_autoptr(GListModel) rows = hd_survey_table_fill(self->table, self->survey);
    gtk_single_selection_set_model(self->selection, rows);
    g_clear_pointer(&old, hd_survey_free);
    show_selection(self);
    gtk_widget_set_sensitive(self->export, TRUE);
}

static void ask(HdCastersPage *self)
{
    static const HdBalanceJob job = {work, show, (GDestroyNotify)hd_survey_free};
    const HdSetup *setup = hd_document_get_setup(hd_view_get_document(HD_VIEW(self)));
    guint n = hd_grimoire_n_casters(setup->grimoire);
    self->first_caster = self->first_caster < n ? self->first_caster : 0;
    guint end = MIN(self->first_caster + CASTERS_SHOWN, n);
    g_autofree char *which = g_strdup_printf(_("Casters %u to %u of %u"), self->first_caster + 1, end, n);
    gtk_label_set_text(self->which, which);
    gtk_widget_set_visible(self->pager, n > CASTERS_SHOWN);
    gtk_widget_set_sensitive(self->earlier, self->first_caster > 0);
    gtk_widget_set_sensitive(self->later, end < n);
    gtk_widget_set_sensitive(self->export, FALSE);
    if (!hd_worker_lacks_weaves(self->worker, setup))
        hd_worker_ask(self->worker, &job, self, setup, NULL, &self->first_caster, sizeof self->first_caster);
}

static void refresh(HdView *view, HdDocument *document)
{
    HdCastersPage *self = HD_CASTERS_PAGE(view);
    g_autoptr(HdGrimoire) old = self->asked;
    self->asked = hd_grimoire_ref(hd_document_get_grimoire(document));
    if (self->asked != old)
        ask(self);
    else
        show_selection(self);
}

static void on_selected(HdCastersPage *self)
{
    gpointer row = gtk_single_selection_get_selected_item(self->selection);
    if (row && !self->showing && hd_worker_is_done(self->worker))
        hd_document_select(hd_view_get_document(HD_VIEW(self)), hd_survey_table_weave(self->survey, row)->id);
}

static void on_activated(HdCastersPage *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.view", "s", "weave");
}

static void on_turned(HdCastersPage *self, GtkWidget *button)
{
    self->first_caster += button == self->later ? CASTERS_SHOWN : -CASTERS_SHOWN;
    ask(self);
}

static void on_export(HdCastersPage *self)
{
    g_autoptr(GBytes) csv = g_string_free_to_bytes(hd_survey_csv(self->survey));
    hd_export_csv(GTK_WIDGET(self), _("Who can cast what"), csv);
}

static void hd_casters_page_dispose(GObject *object)
{
    HD_CASTERS_PAGE(object)->showing = TRUE;
    G_OBJECT_CLASS(hd_casters_page_parent_class)->dispose(object);
}

static void hd_casters_page_finalize(GObject *object)
{
    g_clear_pointer(&HD_CASTERS_PAGE(object)->survey, hd_survey_free);
    g_clear_pointer(&HD_CASTERS_PAGE(object)->asked, hd_grimoire_unref);
    G_OBJECT_CLASS(hd_casters_page_parent_class)->finalize(object);
}

static void hd_casters_page_class_init(HdCastersPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = hd_casters_page_dispose;
    G_OBJECT_CLASS(klass)->finalize = hd_casters_page_finalize;
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_WORKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/casters-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, table);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, selection);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, pager);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, earlier);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, later);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, export);
    gtk_widget_class_bind_template_child(widget_class, HdCastersPage, which);
    gtk_widget_class_bind_template_callback(widget_class, on_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_turned);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
}

static void hd_casters_page_init(HdCastersPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
