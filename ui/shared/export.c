#include "export.h"

#include <glib/gi18n-lib.h>

#include "alert.h"
#include "document.h"
#include "reader.h"

/* Counted, as the file dialog and then the job each hold it. */
typedef struct {
    const HdExportKind *kind;
    gpointer content;
    gboolean is_folder;
    GtkWidget *parent;
    HdDestination to;
    HdJob *job;
} Export;

static void clear_export(gpointer data)
{
    Export *export = data;
    export->kind->free_content(export->content);
    g_clear_object(&export->parent);
    g_clear_object(&export->to.target);
    g_clear_object(&export->to.grimoire_file);
}

static void release_export(gpointer export)
{
    g_rc_box_release_full(export, clear_export);
}

static gpointer write_export(gpointer input, HdProgress progress, GError **error)
{
    const Export *export = input;
    char *remark = NULL;
    export->kind->write(export->content, &export->to, progress, &remark, error);
    return remark;
}

static void show_progress(gpointer window, double share, gpointer input)
{
    const Export *export = input;
    if (export->kind->show)
        export->kind->show(export->parent, export->job, share);
}

static void start(Export *export, GtkWindow *window);
static void on_chosen(GtkWidget *parent, GFile *file, gpointer data);

static void on_answered(GtkWindow *window, const char *response, GObject *dialog)
{
    Export *export = g_object_get_data(dialog, "export");
    export->to.replaces = g_str_equal(response, "destroy");
    if (export->to.replaces)
        start(export, window);
    else if (g_str_equal(response, "proceed"))
        hd_choose_folder(export->parent, _("Export to a Folder"), on_chosen, g_rc_box_acquire(export),
                         release_export);
}

static void on_written(gpointer window, gpointer result, const GError *error, gpointer input)
{
    Export *export = input;
    g_autofree char *remark = result;
    g_autofree char *name = hd_file_display_name(export->to.target);
    g_autofree char *done = g_strdup_printf(_("Exported “%s”"), name);
    g_autofree char *text = g_strjoin(" · ", done, remark, NULL);
    show_progress(window, 1, export);
    if (export->is_folder && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_EXISTS))
        g_object_set_data_full(hd_ask(window, _("Replace Files in This Folder?"), error->message,
                                      _("_Replace"), _("Choose _Another Folder…"), G_CALLBACK(on_answered),
                                      window),
                               "export", g_rc_box_acquire(export), release_export);
    else if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        hd_alert(window, _("Could Not Export"), error->message);
    else
        hd_document_toast(hd_document_of(window), error ? _("Export cancelled") : text);
}

static void start(Export *export, GtkWindow *window)
{
    static const HdJobKind writing = {write_export, on_written,    release_export,
                                      g_free,       show_progress, .must_finish = TRUE};
    hd_job_start(&export->job, &writing, window, g_rc_box_acquire(export));
    show_progress(window, 0, export);
}

static void on_chosen(GtkWidget *parent, GFile *file, gpointer data)
{
    Export *export = data;
    HdDocument *document = hd_document_of(parent);
    g_autoptr(GError) error = NULL;
    g_set_object(&export->parent, parent);
    g_set_object(&export->to.target, file);
    g_set_object(&export->to.grimoire_file, hd_document_get_file(document));
    /* A dialog may close before the writing ends, so it is the window behind it that is told. */
    GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(parent));
    while (gtk_window_get_transient_for(window))
        window = gtk_window_get_transient_for(window);
    if (hd_own_files_spare(hd_document_get_grimoire(document), export->to.grimoire_file, file, &error))
        start(export, window);
    else
        on_written(window, NULL, error, export);
}

void hd_export(GtkWidget *parent, const HdExportKind *kind, gpointer content, const char *title,
               const char *name, GtkFileFilter *filter)
{
    Export *export = g_rc_box_dup(sizeof(Export), (&(Export){kind, content, .is_folder = !name}));
    if (name)
        hd_choose_save(parent, title, name, filter, on_chosen, export, release_export);
    else
        hd_choose_folder(parent, title, on_chosen, export, release_export);
}
