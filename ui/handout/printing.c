#include "printing.h"

#include <glib/gi18n-lib.h>

#include "document.h"
#include "settings.h"

/* On other paper than they were laid out for, pages are centred and never scaled: cards keep their size, and
 * backs stay behind their fronts. */
static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, HdPages *pages)
{
    cairo_t *cr = gtk_print_context_get_cairo_context(context);
    cairo_save(cr);
    cairo_translate(cr, (gtk_print_context_get_width(context) - pages->width) / 2,
                    (gtk_print_context_get_height(context) - pages->height) / 2);
    hd_pages_paint(pages, page, cr);
    cairo_restore(cr);
}

static void release_pages(gpointer pages, GClosure *closure)
{
    hd_pages_unref(pages);
}

static GtkPrintSettings *remembered_settings(void)
{
    g_autoptr(GVariant) kept = g_settings_get_value(hd_settings(), "print-settings");
    return gtk_print_settings_new_from_gvariant(kept);
}

/* But not which pages or how many times, which would waste the next handout's paper. */
static void remember_settings(GtkPrintOperation *operation)
{
    static const char *const passing[] = {GTK_PRINT_SETTINGS_N_COPIES, GTK_PRINT_SETTINGS_PRINT_PAGES,
                                          GTK_PRINT_SETTINGS_PAGE_RANGES, GTK_PRINT_SETTINGS_PAGE_SET};
    g_autoptr(GtkPrintSettings) settings =
        gtk_print_settings_copy(gtk_print_operation_get_print_settings(operation));
    for (guint i = 0; i < G_N_ELEMENTS(passing); i++)
        gtk_print_settings_unset(settings, passing[i]);
    g_settings_set_value(hd_settings(), "print-settings", gtk_print_settings_to_gvariant(settings));
}

GtkPrintOperation *hd_print_operation_new(HdPages *pages)
{
    const HdHandout *handout = pages->handouts->pdata[0];
    g_autoptr(GtkPaperSize) paper = gtk_paper_size_new(
        handout->options.paper == HD_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
    g_autoptr(GtkPageSetup) page_setup = gtk_page_setup_new();
    g_autoptr(GtkPrintSettings) settings = remembered_settings();
    gtk_page_setup_set_paper_size(page_setup, paper);
    gtk_print_settings_set_paper_size(settings, paper);
    /* GTK's "horizontal" turns the sheet over its long edge. */
    if (handout->options.layout == HD_AS_CARDS)
        gtk_print_settings_set_duplex(settings, handout->options.backs ? GTK_PRINT_DUPLEX_HORIZONTAL
                                                                       : GTK_PRINT_DUPLEX_SIMPLEX);

    GtkPrintOperation *operation =
        g_object_new(GTK_TYPE_PRINT_OPERATION, "job-name", handout->title, "n-pages", (int)pages->pages->len,
                     "default-page-setup", page_setup, "print-settings", settings, "use-full-page", TRUE,
                     "unit", GTK_UNIT_POINTS, NULL);
    g_signal_connect_data(operation, "draw-page", G_CALLBACK(on_draw_page), hd_pages_ref(pages),
                          release_pages, 0);
    return operation;
}

static void on_done(GtkPrintOperation *operation, GtkPrintOperationResult result, HdDocument *document)
{
    g_autoptr(GError) error = NULL;
    if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
        remember_settings(operation);
    if (result != GTK_PRINT_OPERATION_RESULT_ERROR)
        return;
    gtk_print_operation_get_error(operation, &error);
    g_autofree char *text = error ? g_strdup_printf(_("Could not print: %s"), error->message) : NULL;
    hd_document_toast(document, text ? text : _("Could not print"));
}

void hd_print_pages(GtkWidget *parent, HdPages *pages)
{
    g_autoptr(GtkPrintOperation) operation = hd_print_operation_new(pages);
    gtk_print_operation_set_allow_async(operation, TRUE);
    gtk_print_operation_set_show_progress(operation, TRUE);
    g_signal_connect_object(operation, "done", G_CALLBACK(on_done), hd_document_of(parent), 0);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                            GTK_WINDOW(gtk_widget_get_root(parent)), NULL);
}
