#include "endurance-line.h"

#include <glib/gi18n-lib.h>

#include "stamina.h"
#include "widgets.h"

/* How long an old answer may stand in for a new one. */
enum { PATIENCE_MS = 300 };

struct _HdEnduranceLine {
    AdwBin parent_instance;
    GtkWidget *label;
    GCancellable *cancellable;
    guint patience;
};

G_DEFINE_FINAL_TYPE(HdEnduranceLine, hd_endurance_line, ADW_TYPE_BIN)

static void work(GTask *task, gpointer source, gpointer setup, GCancellable *cancellable)
{
    HdEndurance endurance;
    GError *error = NULL;
    if (g_task_return_error_if_cancelled(task))
        return;
    if (hd_endurance(setup, HD_USUAL_CASTS, &endurance, cancellable, &error))
        g_task_return_pointer(task, hd_endurance_text(&endurance), g_free);
    else
        g_task_return_error(task, error);
}

static void on_done(GObject *source, GAsyncResult *result, gpointer data)
{
    HdEnduranceLine *self = HD_ENDURANCE_LINE(source);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_task_propagate_pointer(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    g_clear_handle_id(&self->patience, g_source_remove);
    hd_label_show(self->label, error ? _("Casts in a row could not be counted") : text);
    hd_widget_set_tooltip(self, error ? error->message : NULL);
}

static void on_slow(gpointer data)
{
    HdEnduranceLine *self = data;
    self->patience = 0;
    hd_label_show(self->label, _("Counting casts in a row…"));
}

static void cancel(HdEnduranceLine *self)
{
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
}

static void hd_endurance_line_unroot(GtkWidget *widget)
{
    cancel(HD_ENDURANCE_LINE(widget));
    g_clear_handle_id(&HD_ENDURANCE_LINE(widget)->patience, g_source_remove);
    GTK_WIDGET_CLASS(hd_endurance_line_parent_class)->unroot(widget);
}

static void hd_endurance_line_class_init(HdEnduranceLineClass *klass)
{
    GTK_WIDGET_CLASS(klass)->unroot = hd_endurance_line_unroot;
}

static void hd_endurance_line_init(HdEnduranceLine *self)
{
    self->label = hd_text_label_new("meaning");
    adw_bin_set_child(ADW_BIN(self), self->label);
}

void hd_endurance_line_show(HdEnduranceLine *self, const HdSetup *setup)
{
    cancel(self);
    gtk_widget_set_visible(GTK_WIDGET(self), setup != NULL);
    if (!setup) {
        g_clear_handle_id(&self->patience, g_source_remove);
        gtk_label_set_text(GTK_LABEL(self->label), "");
        return;
    }
    self->cancellable = g_cancellable_new();
    if (!self->patience)
        self->patience = g_timeout_add_once(PATIENCE_MS, on_slow, self);
    g_autoptr(GTask) task = g_task_new(self, self->cancellable, on_done, NULL);
    g_task_set_task_data(task, hd_setup_copy(setup), (GDestroyNotify)hd_setup_free);
    g_task_run_in_thread(task, work);
}
