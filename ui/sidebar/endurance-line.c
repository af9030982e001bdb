#include "endurance-line.h"

#include <glib/gi18n-lib.h>

#include "job.h"
#include "stamina.h"
#include "widgets.h"

/* How long an old answer may stand in for a new one. */
enum { PATIENCE_MS = 300 };

struct _HdEnduranceLine {
    AdwBin parent_instance;
    GtkWidget *label;
    HdJob *counting;
    guint patience;
};

G_DEFINE_FINAL_TYPE(HdEnduranceLine, hd_endurance_line, ADW_TYPE_BIN)

static gpointer count(gpointer setup, HdProgress progress, GError **error)
{
    HdEndurance endurance;
    return hd_endurance(setup, HD_USUAL_CASTS, &endurance, progress.cancellable, error)
               ? hd_endurance_text(&endurance)
               : NULL;
}

static void on_counted(gpointer owner, gpointer result, const GError *error, gpointer setup)
{
    HdEnduranceLine *self = owner;
    g_autofree char *text = result;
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

static void hd_endurance_line_unroot(GtkWidget *widget)
{
    hd_job_drop(&HD_ENDURANCE_LINE(widget)->counting);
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
    static const HdJobKind counting = {count, on_counted, (GDestroyNotify)hd_setup_free, g_free};
    hd_job_drop(&self->counting);
    gtk_widget_set_visible(GTK_WIDGET(self), setup != NULL);
    if (!setup) {
        g_clear_handle_id(&self->patience, g_source_remove);
        gtk_label_set_text(GTK_LABEL(self->label), "");
        return;
    }
    if (!self->patience)
        self->patience = g_timeout_add_once(PATIENCE_MS, on_slow, self);
    hd_job_start(&self->counting, &counting, self, hd_setup_copy(setup));
}
