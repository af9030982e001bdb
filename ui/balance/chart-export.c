#include "chart-export.h"

#include <glib/gi18n-lib.h>

#include "chooser.h"
#include "document.h"
#include "plot.h"
#include "reader.h"
#include "writer.h"

/* Counted, as the dialog and then the thread that writes it each hold it. */
typedef struct {
    HdChart *chart; /* NULL for CSV */
    GBytes *(*render)(const HdChart *chart, HdTheme theme);
    HdTheme theme;
    GBytes *csv;
    GFile *file;
} Export;

static void clear_export(gpointer data)
{
    Export *export = data;
    g_clear_pointer(&export->chart, hd_chart_unref);
    g_clear_pointer(&export->csv, g_bytes_unref);
    g_clear_object(&export->file);
}

static void release_export(gpointer export)
{
    g_atomic_rc_box_release_full(export, clear_export);
}

static void write_export(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Export *export = data;
    g_autoptr(GBytes) bytes =
        export->chart ? export->render(export->chart, export->theme) : g_bytes_ref(export->csv);
    GError *error = NULL;
    if (hd_file_replace(export->file, bytes, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(HdDocument) document = data;
    Export *export = g_task_get_task_data(G_TASK(result));
    g_autofree char *shown = hd_file_display_name(export->file);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_task_propagate_boolean(G_TASK(result), &error)
                                ? g_strdup_printf(_("Saved “%s”"), shown)
                                : g_strdup(error->message);
    hd_document_toast(document, text);
    g_application_release(g_application_get_default());
}

static void on_chosen(GtkWidget *parent, GFile *file, gpointer data)
{
    Export *export = data;
    export->file = g_object_ref(file);
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_written, g_object_ref(hd_document_of(parent)));
    g_task_set_task_data(task, g_atomic_rc_box_acquire(export), release_export);
    g_task_run_in_thread(task, write_export);
}

static void choose(GtkWidget *parent, const char *title, const char *suffix, Export export)
{
    g_autofree char *name = g_strdup_printf("%s.%s", title, suffix);
    g_autofree char *kind = g_ascii_strup(suffix, -1);
    hd_choose_save(parent, export.chart ? _("Export Chart") : _("Export Data"), name,
                   hd_file_filter_new(kind, suffix), on_chosen, g_atomic_rc_box_dup(sizeof export, &export),
                   release_export);
}

void hd_export_chart(GtkWidget *parent, HdChart *chart, const char *format, HdTheme theme)
{
    choose(parent, chart->title, format,
           (Export){hd_chart_ref(chart), g_str_equal(format, "svg") ? hd_chart_svg : hd_chart_png, theme});
}

void hd_export_csv(GtkWidget *parent, const char *title, GBytes *csv)
{
    choose(parent, title, "csv", (Export){.csv = g_bytes_ref(csv)});
}
