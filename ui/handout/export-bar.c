#include "export-bar.h"

#include <glib/gi18n-lib.h>

#include "delivery.h"
#include "export.h"
#include "handout.h"

struct _HdExportBar {
    AdwBin parent_instance;
    GtkStack *stack;
    GtkWidget *buttons, *images, *running, *cancel;
    GtkProgressBar *progress;

    HdOrder *order;
    HdJob *job; /* while an export runs */
};

G_DEFINE_FINAL_TYPE(HdExportBar, hd_export_bar, ADW_TYPE_BIN)

static gboolean write_handout(gpointer content, const HdDestination *to, HdProgress progress, char **remark,
                              GError **error)
{
    const HdOrder *order = content;
    HdReceipt receipt;
    if (!hd_deliver(order, to, progress, &receipt, error))
        return FALSE;
    *remark = hd_receipt_text(&receipt, order, " · ");
    return TRUE;
}

static void show_progress(GtkWidget *widget, HdJob *job, double share)
{
    HdExportBar *self = HD_EXPORT_BAR(widget);
    gboolean starts = job && !self->job;
    self->job = job;
    gtk_progress_bar_set_fraction(self->progress, share);
    gtk_widget_set_visible(self->running, job != NULL);
    gtk_stack_set_visible_child(self->stack, job ? self->running : self->buttons);
    if (starts)
        gtk_widget_grab_focus(self->cancel);
}

static char *suggested_name(const HdOrder *order, const char *suffix)
{
    const char *what = order->options.packets  ? _("packets")
                       : order->options.player ? _("for players")
                                               : _("GM’s edition");
    const char *const layouts[] = {[HD_AS_CARDS] = _("cards"),
                                   [HD_AS_SHEETS] = _("sheets"),
                                   [HD_AS_BOOKLET] = _("booklet"),
                                   [HD_AS_PLAY_SHEET] = _("play sheets"),
                                   [HD_AS_HTML] = _("web page")};
    g_autofree char *name =
        g_strjoin(", ", hd_handout_title(order->grimoire), layouts[order->options.layout], what, NULL);
    return g_strconcat(name, ".", suffix, NULL);
}

/* The parameter is "pdf", or the name of a layout that has no pages. */
static void on_export(GtkWidget *widget, const char *action, GVariant *parameter)
{
    static const HdExportKind writing = {write_handout, (GDestroyNotify)hd_order_free, show_progress};
    HdExportBar *self = HD_EXPORT_BAR(widget);
    const char *format = g_variant_get_string(parameter, NULL);
    if (!self->order || self->job)
        return;
    HdOrder *order = hd_order_copy(self->order);
    gboolean is_pdf = !hd_handout_options_set(&order->options, "layout", format, NULL);
    if (hd_delivery_is_folder(&order->options)) {
        hd_export(widget, &writing, order, _("Export to a Folder"), NULL, NULL);
        return;
    }
    g_autofree char *name = suggested_name(order, format);
    hd_export(widget, &writing, order, _("Export Handout"), name,
              hd_file_filter_new(is_pdf ? _("PDF documents") : _("Web pages"), format));
}

static void on_cancel(HdExportBar *self)
{
    hd_job_cancel(self->job);
}

void hd_export_bar_offer(HdExportBar *self, const HdOrder *order)
{
    g_clear_pointer(&self->order, hd_order_free);
    self->order = order ? hd_order_copy(order) : NULL;
    gtk_widget_set_sensitive(self->buttons, order != NULL);
    if (order)
        gtk_widget_set_visible(self->images, order->options.layout == HD_AS_CARDS);
}

static void hd_export_bar_finalize(GObject *object)
{
    g_clear_pointer(&HD_EXPORT_BAR(object)->order, hd_order_free);
    G_OBJECT_CLASS(hd_export_bar_parent_class)->finalize(object);
}

static void hd_export_bar_class_init(HdExportBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_export_bar_finalize;
    gtk_widget_class_install_action(widget_class, "handout.export", "s", on_export);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/export-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, stack);
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, buttons);
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, images);
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, running);
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, cancel);
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
}

static void hd_export_bar_init(HdExportBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
