#include "export-bar.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "chooser.h"
#include "delivery.h"
#include "handout.h"
#include "reader.h"

struct _HdExportBar {
    AdwBin parent_instance;
    GtkStack *stack;
    GtkWidget *buttons, *running, *cancel;
    GtkProgressBar *progress;

    HdOrder *order;
    /* Of the last export that was started: */
    HdOrder *started;
    GFile *target;
    /* While it runs: */
    GCancellable *cancellable;
    int thousandths;
    guint ticker;
};

G_DEFINE_FINAL_TYPE(HdExportBar, hd_export_bar, ADW_TYPE_BIN)

static gboolean show_progress(gpointer data)
{
    HdExportBar *self = data;
    gtk_progress_bar_set_fraction(self->progress, g_atomic_int_get(&self->thousandths) / 1000.0);
    return G_SOURCE_CONTINUE;
}

static void start(HdExportBar *self, gboolean replaces);

static void on_answered(HdExportBar *self, const char *response)
{
    if (g_str_equal(response, "destroy"))
        start(self, TRUE);
    else if (g_str_equal(response, "proceed"))
        gtk_widget_activate_action(GTK_WIDGET(self), "handout.export", "s",
                                   hd_handout_options_get(&self->started->options, "layout"));
}

static void report(HdExportBar *self, const HdReceipt *receipt, const GError *error)
{
    HdDocument *document = hd_document_of(GTK_WIDGET(self));
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        hd_document_toast(document, _("Export cancelled"));
    } else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_EXISTS)) {
        hd_ask(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), _("Replace Files in This Folder?"),
               error->message, _("_Replace"), _("Choose _Another Folder…"), G_CALLBACK(on_answered), self);
    } else if (error) {
        GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))),
                                                   _("Could Not Export"), error->message);
        adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
        gtk_window_present(GTK_WINDOW(dialog));
    } else {
        g_autofree char *name = hd_file_display_name(self->target);
        g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);
        g_autofree char *remarks = hd_receipt_text(receipt, self->started->options.layout, " · ");
        g_autofree char *text = g_strjoin(" · ", done, remarks, NULL);
        hd_document_toast(document, text);
    }
}

static void on_delivered(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(HdExportBar) self = data;
    g_autoptr(GError) error = NULL;
    HdReceipt receipt;
    hd_deliver_finish(result, &receipt, &error);
    /* The ticker has gone if the window has. */
    if (self->ticker) {
        g_clear_handle_id(&self->ticker, g_source_remove);
        gtk_stack_set_visible_child(self->stack, self->buttons);
        gtk_widget_hide(self->running);
        report(self, &receipt, error);
    }
    g_clear_object(&self->cancellable);
    g_application_release(g_application_get_default());
}

static void start(HdExportBar *self, gboolean replaces)
{
    self->cancellable = g_cancellable_new();
    self->thousandths = 0;
    self->ticker = g_timeout_add(100, show_progress, self);
    show_progress(self);
    gtk_widget_show(self->running);
    gtk_stack_set_visible_child(self->stack, self->running);
    gtk_widget_grab_focus(self->cancel);
    /* An export is finished even if the last window closes. */
    g_application_hold(g_application_get_default());
    HdDestination to = {self->target, hd_document_get_file(hd_document_of(GTK_WIDGET(self))), replaces};
    hd_deliver_async(self->started, &to, self->cancellable, &self->thousandths, on_delivered,
                     g_object_ref(self));
}

static void on_chosen(GtkWidget *parent, GFile *file, gpointer order)
{
    HdExportBar *self = HD_EXPORT_BAR(parent);
    if (self->cancellable)
        return;
    g_clear_pointer(&self->started, hd_order_free);
    self->started = hd_order_copy(order);
    g_set_object(&self->target, file);
    start(self, FALSE);
}

static char *suggested_name(const HdOrder *order, const char *suffix)
{
    const char *what = order->options.packets  ? _("packets")
                       : order->options.player ? _("for players")
                                               : _("GM’s edition");
    const char *const layouts[] = {[HD_AS_CARDS] = _("cards"),
                                   [HD_AS_SHEETS] = _("sheets"),
                                   [HD_AS_BOOKLET] = _("booklet"),
                                   [HD_AS_HTML] = _("web page")};
    g_autofree char *name =
        g_strjoin(", ", hd_handout_title(order->grimoire), layouts[order->options.layout], what, NULL);
    return g_strconcat(name, ".", suffix, NULL);
}

/* The parameter is "pdf", or the name of a layout that has no pages. */
static void on_export(GtkWidget *widget, const char *action, GVariant *parameter)
{
    HdExportBar *self = HD_EXPORT_BAR(widget);
    const char *format = g_variant_get_string(parameter, NULL);
    if (!self->order)
        return;
    HdOrder *order = hd_order_copy(self->order);
    gboolean is_pdf = !hd_handout_options_set(&order->options, "layout", format, NULL);
    if (hd_delivery_is_folder(&order->options)) {
        hd_choose_folder(widget, _("Export to a Folder"), on_chosen, order, (GDestroyNotify)hd_order_free);
        return;
    }
    g_autofree char *name = suggested_name(order, format);
    hd_choose_save(widget, _("Export Handout"), name,
                   hd_file_filter_new(is_pdf ? _("PDF documents") : _("Web pages"), format), on_chosen, order,
                   (GDestroyNotify)hd_order_free);
}

static void on_cancel(HdExportBar *self)
{
    g_cancellable_cancel(self->cancellable);
}

void hd_export_bar_offer(HdExportBar *self, const HdOrder *order)
{
    g_clear_pointer(&self->order, hd_order_free);
    self->order = order ? hd_order_copy(order) : NULL;
    gtk_widget_set_sensitive(self->buttons, order != NULL);
}

static void hd_export_bar_unroot(GtkWidget *widget)
{
    g_clear_handle_id(&HD_EXPORT_BAR(widget)->ticker, g_source_remove);
    GTK_WIDGET_CLASS(hd_export_bar_parent_class)->unroot(widget);
}

static void hd_export_bar_finalize(GObject *object)
{
    g_clear_pointer(&HD_EXPORT_BAR(object)->order, hd_order_free);
    g_clear_pointer(&HD_EXPORT_BAR(object)->started, hd_order_free);
    g_clear_object(&HD_EXPORT_BAR(object)->target);
    G_OBJECT_CLASS(hd_export_bar_parent_class)->finalize(object);
}

static void hd_export_bar_class_init(HdExportBarClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = hd_export_bar_finalize;
    widget_class->unroot = hd_export_bar_unroot;
    gtk_widget_class_install_action(widget_class, "handout.export", "s", on_export);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/heddle/Heddle/ui/export-bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, stack);
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, buttons);
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, running);
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, cancel);
    gtk_widget_class_bind_template_child(widget_class, HdExportBar, progress);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
}

static void hd_export_bar_init(HdExportBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
