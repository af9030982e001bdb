#include "compare-page.h"

#include <glib/gi18n-lib.h>

#include "chart-view.h"
#include "charts.h"
#include "comparison.h"
#include "pin.h"
#include "plait-image.h"
#include "worker.h"

/* The grid's rows before these are the template's. */
enum { FIRST_ROW = 3 };

typedef struct {
    GPtrArray *differences;
    HdStamina *stamina; /* of the selected weave, then the pinned one */
} Answer;

struct _HdComparePage {
    HdView parent_instance;
    GtkStack *stack;
    GtkWidget *pin;
    HdWorker *worker;
    GtkGrid *grid;
    HdPlaitImage *pinned_image, *own_image;
    GtkLabel *pinned_name, *own_name, *hint;
    HdChartView *chart;
    int n_rows;
};

G_DEFINE_FINAL_TYPE(HdComparePage, hd_compare_page, HD_TYPE_VIEW)

static void answer_free(Answer *answer)
{
    g_clear_pointer(&answer->differences, g_ptr_array_unref);
    g_clear_pointer(&answer->stamina, hd_stamina_free);
    g_free(answer);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Answer, answer_free)

static gpointer work(const HdBalanceQuestion *question, GCancellable *cancellable, GError **error)
{
    g_autoptr(Answer) answer = g_new0(Answer, 1);
    answer->differences = hd_compare(question->other, question->setup,
                                     HD_COMPARE_FIELDS | HD_COMPARE_ENDURANCE, cancellable, error);
    if (!answer->differences)
        return NULL;
    GPtrArray *setups = hd_setups_for_casters(question->setup, 1);
    g_ptr_array_add(setups, hd_setup_copy(question->other));
    answer->stamina = hd_stamina_new(setups, HD_USUAL_CASTS, cancellable, error);
    return answer->stamina ? g_steal_pointer(&answer) : NULL;
}

static GtkWidget *add_cell(HdComparePage *self, int column, const char *text, const char *css_class)
{
    GtkWidget *label = hd_text_label_new(css_class);
    gtk_label_set_text(GTK_LABEL(label), text ? text : "");
    if (column > 0) {
        gtk_label_set_xalign(GTK_LABEL(label), column == 3 ? 1 : 0.5F);
        gtk_label_set_justify(GTK_LABEL(label), GTK_JUSTIFY_CENTER);
        gtk_label_set_max_width_chars(GTK_LABEL(label), 14);
        gtk_label_set_wrap(GTK_LABEL(label), column < 3);
    }
    gtk_grid_attach(self->grid, label, column, FIRST_ROW + self->n_rows, 1, 1);
    return label;
}

static void add_heading(HdComparePage *self, HdPart part)
{
    const char *const headings[HD_N_PARTS] = {_("The cast"), _("The weave"), _("Outcomes"),
                                              _("Other figures")};
    GtkWidget *label = hd_text_label_new("part");
    gtk_label_set_text(GTK_LABEL(label), headings[part]);
    gtk_grid_attach(self->grid, label, 0, FIRST_ROW + self->n_rows++, 4, 1);
}

/* Returns whether anything differs. */
static gboolean show_rows(HdComparePage *self, const GPtrArray *differences)
{
    gboolean any = FALSE;
    while (self->n_rows > 0)
        gtk_grid_remove_row(self->grid, FIRST_ROW + --self->n_rows);
    for (guint i = 0; i < differences->len; i++) {
        const HdDifference *row = differences->pdata[i];
        if (i == 0 || row->part != ((const HdDifference *)differences->pdata[i - 1])->part)
            add_heading(self, row->part);
        add_cell(self, 0, row->label, NULL);
        add_cell(self, 1, row->before, row->weight > 0 ? "differs" : "tone-dim");
        add_cell(self, 2, row->after, row->weight > 0 ? "differs" : "tone-dim");
        hd_widget_set_tone(add_cell(self, 3, row->change, "numeric"), row->tone);
        self->n_rows++;
        any = any || row->weight > 0;
    }
    return any;
}

static void show(gpointer page, gpointer data)
{
    HdComparePage *self = page;
    g_autoptr(Answer) answer = data;
    const HdSetup *own = answer->stamina->setups->pdata[0];
    const HdSetup *pinned = answer->stamina->setups->pdata[1];
    gboolean differs = show_rows(self, answer->differences);
    gtk_widget_set_visible(GTK_WIDGET(self->hint), !differs && own->weave->id == pinned->weave->id);
    gtk_label_set_text(self->own_name, own->weave->name);
    gtk_label_set_text(self->pinned_name, pinned->weave->name);
    hd_plait_image_take_look(self->own_image, hd_look_new(own));
    hd_plait_image_take_look(self->pinned_image, hd_look_new(pinned));

    g_autofree char *pinned_name = g_strdup_printf(_("%s (pinned)"), pinned->weave->name);
    g_autoptr(HdChart) chart = hd_chart_of_stamina(answer->stamina, HD_STAMINA_SUCCESSES,
                                                   (const char *[]){own->weave->name, pinned_name});
    g_autoptr(GBytes) csv = g_string_free_to_bytes(hd_stamina_csv(answer->stamina));
    hd_chart_view_show(self->chart, chart, csv, NULL);
}

static void refresh(HdView *view, HdDocument *document)
{
    static const HdBalanceJob job = {work, show, (GDestroyNotify)answer_free};
    HdComparePage *self = HD_COMPARE_PAGE(view);
    g_autoptr(HdSetup) pinned = hd_pin_dup_setup(document);
    const HdSetup *setup = hd_document_get_setup(document);
    gboolean has_weaves = !hd_worker_lacks_weaves(self->worker, setup);
    if (pinned && has_weaves)
        hd_worker_ask(self->worker, &job, self, setup, pinned, NULL, 0);
    gtk_stack_set_visible_child_name(self->stack, pinned || !has_weaves ? "pinned" : "none");
}

static void on_unpin(HdComparePage *self)
{
    hd_pin_clear(hd_view_get_document(HD_VIEW(self)));
    gtk_widget_grab_focus(self->pin);
}

static void hd_compare_page_class_init(HdComparePageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    HD_VIEW_CLASS(klass)->refresh = refresh;
    g_type_ensure(HD_TYPE_CHART_VIEW);
    g_type_ensure(HD_TYPE_PLAIT_IMAGE);
    g_type_ensure(HD_TYPE_WORKER);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/compare-page.ui");
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, stack);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, pin);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, worker);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, grid);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, pinned_image);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, own_image);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, pinned_name);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, own_name);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, hint);
    gtk_widget_class_bind_template_child(widget_class, HdComparePage, chart);
    gtk_widget_class_bind_template_callback(widget_class, on_unpin);
}

static void hd_compare_page_init(HdComparePage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
