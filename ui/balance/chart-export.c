#include "chart-export.h"

#include <glib/gi18n-lib.h>

#include "export.h"
#include "files.h"
#include "plot.h"

typedef struct {
    HdChart *chart; /* NULL for CSV */
    HdImageFormat format;
    HdTheme theme;
    GBytes *csv;
} Export;

static void export_free(gpointer data)
{
    g_autofree Export *export = data;
    g_clear_pointer(&export->chart, hd_chart_unref);
    g_clear_pointer(&export->csv, g_bytes_unref);
}

static gboolean write_export(gpointer data, const HdDestination *to, HdProgress progress, char **remark,
                             GError **error)
{
    const Export *export = data;
    g_autoptr(GBytes) bytes = export->chart
                                  ? hd_chart_file(export->format, export->chart, export->theme, error)
                                  : g_bytes_ref(export->csv);
    return bytes && hd_file_replace(to->target, bytes, error);
}

static void choose(GtkWidget *parent, const char *title, const char *suffix, Export export)
{
    static const HdExportKind writing = {write_export, export_free};
    g_autofree char *name = g_strdup_printf("%s.%s", title, suffix);
    g_autofree char *kind = g_ascii_strup(suffix, -1);
    hd_export(parent, &writing, g_memdup2(&export, sizeof export),
              export.chart ? _("Export Chart") : _("Export Data"), name, hd_file_filter_new(kind, suffix));
}

void hd_export_chart(GtkWidget *parent, HdChart *chart, const char *format, HdTheme theme)
{
    choose(parent, chart->title, format,
           (Export){hd_chart_ref(chart), g_str_equal(format, "svg") ? hd_image_file_svg : hd_image_file_png,
                    theme});
}

void hd_export_csv(GtkWidget *parent, const char *title, GBytes *csv)
{
    /* Without a byte-order mark, Excel does not read it as UTF-8. */
    GString *marked = g_string_new("\xEF\xBB\xBF");
    g_string_append_len(marked, g_bytes_get_data(csv, NULL), (gssize)g_bytes_get_size(csv));
    choose(parent, title, "csv", (Export){.csv = g_string_free_to_bytes(marked)});
}
