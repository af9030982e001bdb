/* Weaves going out as text: to a spreadsheet, or to the clipboard for a chat. */
#include <glib/gi18n-lib.h>

#include "alert.h"
#include "as-text.h"
#include "export.h"
#include "files.h"
#include "handout.h"
#include "library-dialogs.h"
#include "privacy.h"

/* One weave that is selected alone is picked by name, unless it is GM-only. */
static HdOrder *order_of_selection(GtkWidget *window)
{
    const HdGrimoire *grimoire = hd_document_get_grimoire(hd_document_of(window));
    g_autoptr(GArray) ids = hd_library_dup_selection(window);
    HdOrder *order = hd_order_new(grimoire);
    for (guint i = 0; i < ids->len; i++) {
        const HdWeave *weave = hd_grimoire_weave_by_id(grimoire, g_array_index(ids, guint, i));
        if (weave)
            (ids->len == 1 && !weave->gm_only ? hd_order_pick : hd_order_add)(order, weave);
    }
    return order;
}

static gboolean write_csv(gpointer order, const HdDestination *to, HdProgress progress, char **remark,
                          GError **error)
{
    g_autoptr(GBytes) csv = hd_order_as_csv(order, progress, error);
    *remark = hd_privacy_left_out_text(hd_privacy_count_left_out(order));
    return csv && hd_file_replace(to->target, csv, error);
}

static void on_edition(GtkWidget *window, const char *response)
{
    static const HdExportKind writing = {write_csv, (GDestroyNotify)hd_order_free};
    if (g_str_equal(response, "cancel"))
        return;
    HdOrder *order = order_of_selection(window);
    g_autofree char *name = g_strconcat(hd_handout_title(order->grimoire), ".csv", NULL);
    order->options.player = !g_str_equal(response, "destroy");
    hd_export(window, &writing, order, _("Export as CSV"), name, hd_file_filter_new("CSV", "csv"));
}

void hd_ask_to_export_csv(GtkWidget *window)
{
    hd_ask(GTK_WINDOW(window), _("Export as CSV"),
           _("The selected weaves become rows for a spreadsheet. Only the GM’s edition has secrets, tags and "
             "the GM’s weaves."),
           _("_GM’s Edition"), _("_Player’s Edition"), G_CALLBACK(on_edition), window);
}

static gpointer make_text(gpointer order, HdProgress progress, GError **error)
{
    return hd_order_as_text(order, progress, error);
}

static void on_text(gpointer window, gpointer result, const GError *error, gpointer order)
{
    g_autoptr(GBytes) bytes = result;
    if (!bytes) {
        hd_alert(window, _("Could Not Copy"), error->message);
        return;
    }
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_autofree char *left_out = hd_privacy_left_out_text(hd_privacy_count_left_out(order));
    g_autofree char *done = g_strjoin(" · ", _("Copied as text, without secrets"), left_out, NULL);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(window), text);
    hd_document_toast(hd_document_of(window), done);
}

void hd_copy_as_text(GtkWidget *window)
{
    static const HdJobKind copying = {make_text, on_text, (GDestroyNotify)hd_order_free,
                                      (GDestroyNotify)g_bytes_unref};
    HdOrder *order = order_of_selection(window);
    const HdCaster *looking = hd_document_get_viewpoint(hd_document_of(window)).caster;
    order->caster = looking && looking->player ? hd_caster_ref(looking) : NULL;
    hd_job_start(NULL, &copying, window, order);
}
