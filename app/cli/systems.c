/* heddle-cli systems: the rulebooks found. */
#include <glib/gi18n-lib.h>

#include "cli.h"
#include "columns.h"
#include "shelf.h"

int hd_cli_systems(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) none =
        hd_cli_parse(argc, argv, _("Lists the rulebooks built in, and those in your own folder."),
                     (const GOptionEntry *[]){NULL}, 0, 0, &error);
    if (!none)
        return hd_cli_fail(error);
    int status = HD_EXIT_OK;
    g_auto(GStrv) ids = hd_shelf_list();
    g_autoptr(GPtrArray) rows = hd_columns_new();
    for (char **id = ids; *id; id++) {
        g_autoptr(HdRulebook) book = hd_shelf_find(*id, NULL, &error);
        g_autofree char *file = book && book->file ? g_file_get_parse_name(book->file) : NULL;
        if (book)
            hd_columns_add(rows, (const char *[]){book->id, hd_tr(book->name), hd_tr(book->game),
                                                  file ? file : hd_tr(book->credit), NULL});
        else
            status = hd_cli_fail(error);
        g_clear_error(&error);
    }
    g_autoptr(GString) out = g_string_new(NULL);
    hd_columns_append(out, rows, "", 0);
    g_print("%s", out->str);
    return status;
}
