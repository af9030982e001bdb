#include <glib/gstdio.h>

#include "support.h"

enum { N_ROWS = 5000 };

static void import(gpointer list)
{
    g_autofree char *grimoire = g_strconcat(list, ".heddle", NULL);
    g_autofree char *out = NULL;
    g_assert_cmpint(hd_test_cli(&out, NULL, "import", list, "--system", "one-power", "-o", grimoire, NULL),
                    ==, 0);
    g_unlink(grimoire);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autoptr(GString) csv = g_string_new("Name,Threads,Area,Talent,Air skill,Range,Tags,Description\n");
    for (int i = 0; i < N_ROWS; i++) {
        g_string_append_printf(csv, "Flèche %d,\"Fire %d, Air 1\",3,Cloud Dancing,2,30 m,\"battle, fire\",\"",
                               i, 1 + i % 7);
        for (int j = 0; j < 10; j++)
            g_string_append(csv, "A <b>dart</b> of flame, held and thrown by Air.<br>");
        g_string_append(csv, "\"\n");
    }
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL), *list = g_build_filename(folder, "list.csv", NULL);
    g_assert_true(g_file_set_contents(list, csv->str, -1, NULL));
    hd_bench_report("Importing 5,000 rows, whole process", hd_bench_time(import, list, 5), "ms", 1000);
    g_unlink(list);
    g_rmdir(folder);
    return 0;
}
