#include "endurance-page.h"

#include <glib/gi18n-lib.h>

#include "chart-view.h"
#include "charts.h"
#include "format.h"
#include "sweep-plan.h"
#include "turn-box.h"
#include "widgets.h"
#include "worker.h"

typedef struct {
    guint casts;
    guint most_casters;
} Options;

struct _HdEndurancePage {
    HdView parent_instance;
    HdWorker *worker;
    HdChartView *standing, *successes;
    GtkWidget *tiles;
    GtkLabel *blocker, *sure, *expected, *wins;
    GtkSpinButton *casts;
    GtkCheckButton *each_caster;
};

G_DEFINE_FINAL_TYPE(HdEndurancePage, hd_endurance_page, HD_TYPE_VIEW)

static gpointer work(const HdBalanceQuestion *question, HdProgress progress, GError **error)
{
    const Options *options = question->options;
    return hd_stamina_new(hd_setups_for_casters(question->setup, options->most_casters), options->casts,
                          progress.cancellable, error);
}

/* With `open`, the caster may well go on past the casts that were worked out. */
static void show_count(GtkLabel *label, double count, gboolean open)
{
    g_autofree char *number = hd_format_number(count, 1);
    g_autofree char *text = g_strconcat(number, open ? "+" : NULL, NULL);
    gtk_label_set_text(label, text);
}

static void show(gpointer page, gpointer answer)
{
    HdEndurancePage *self = page;
    g_autoptr(HdStamina) stamina = answer;
    g_autoptr(HdChart) standing = hd_chart_of_stamina(stamina, HD_STAMINA_STANDING, NULL);
    g_autoptr(HdChart) successes = hd_chart_of_stamina(stamina, HD_STAMINA_SUCCESSES, NULL);
    g_autoptr(GBytes) csv = g_string_free_to_bytes(hd_stamina_csv(stamina));
    hd_chart_view_show(self->standing, standing, csv, NULL);
    hd_chart_view_show(self->successes, successes, csv, NULL);

    const HdEndurance *own = &stamina->at[0];
    double still_standing = own->standing[own->casts - 1];
    hd_label_show(self->blocker, stamina->blockers[0]);
    gtk_widget_set_visible(self->tiles, !stamina->blockers[0]);
    show_count(self->sure, hd_endurance_sure_casts(own), still_standing == 1);
    show_count(self->expected, own->expected_casts, still_standing > 0.05);
    show_count(self->wins, own->successes[own->casts - 1], FALSE);
}

static void ask(HdEndurancePage *self)
{
    static const HdBalanceJob job = {work, show, (GDestroyNotify)hd_stamina_free};
    const HdSetup *setup = hd_document_get_setup(hd_view_get_document(HD_VIEW(self)));
    Options options = {(guint)gtk_spin_button_get_value_as_int(self->casts),
                       gtk_check_button_get_active(self->each_caster) ? HD_MOST_CURVES : 1};
    gtk_widget_set_visible(GTK_WIDGET(self->each_caster), hd_grimoire_n_casters(setup->grimoire) > 1);
    if (!hd_worker_lacks_weaves(self->worker, setup))
        hd_worker_ask(self->worker, &job, self, setup, NULL, &options, sizeof options);
}

static void refresh(HdView *view, HdDocument *document)
{
    ask(HD_ENDURANCE_PAGE(view));
}

static void hd_endurance_page_class_init(HdEndurancePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_CHART_VIEW);
    g_type_ensure(HD_TYPE_WORKER);
    g_type_ensure(HD_TYPE_TURN_BOX);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/endurance-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdEndurancePage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdEndurancePage, standing);
    gtk_widget_class_bind_template_child(widget_class, HdEndurancePage, successes);
    gtk_widget_class_bind_template_child(widget_class, HdEndurancePage, tiles);
    gtk_widget_class_bind_template_child(widget_class, HdEndurancePage, blocker);
    gtk_widget_class_bind_template_child(widget_class, HdEndurancePage, sure);
    gtk_widget_class_bind_template_child(widget_class, HdEndurancePage, expected);
    gtk_widget_class_bind_template_child(widget_class, HdEndurancePage, wins);
    gtk_widget_class_bind_template_child(widget_class, HdEndurancePage, casts);
    gtk_widget_class_bind_template_child(widget_class, HdEndurancePage, each_caster);
    gtk_widget_class_bind_template_callback(widget_class, ask);
}

static void hd_endurance_page_init(HdEndurancePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
