/* A deck of 500 cards from each starter, written to disk. */
#include <glib/gstdio.h>

#include "delivery.h"
#include "support.h"

enum { N_CARDS = 500 };

typedef struct {
    HdOrder *order;
    GFile *target;
} Export;

static void export(gpointer data)
{
    const Export *job = data;
    g_autoptr(GError) error = NULL;
    HdReceipt receipt;
    hd_deliver(job->order, &(HdDestination){job->target}, hd_progress(NULL, NULL, NULL), &receipt, &error);
    g_assert_no_error(error);
}

/* Each is a weave of its own, with a name of its own. */
static HdOrder *deck_new(const char *system)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_starter(system);
    for (guint i = 0; hd_grimoire_n_weaves(grimoire) < N_CARDS; i++) {
        g_autoptr(HdWeave) copy = hd_weave_copy(hd_grimoire_weave(grimoire, i));
        copy->id = hd_record_new_id();
        hd_grimoire_take(&grimoire, hd_grimoire_put_weave(grimoire, copy));
    }
    HdOrder *order = hd_order_new(grimoire);
    for (guint i = 0; i < N_CARDS; i++)
        hd_order_add(order, hd_grimoire_weave(grimoire, i));
    return order;
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const char *const *system = hd_test_systems; *system; system++) {
        g_autoptr(GFileIOStream) stream = NULL;
        g_autoptr(GFile) target = g_file_new_tmp("cards-XXXXXX.pdf", &stream, NULL);
        g_autoptr(HdOrder) order = deck_new(*system);
        g_autofree char *time = g_strdup_printf("%d cards, %s", N_CARDS, *system);
        hd_bench_report(time, hd_bench_time(export, &(Export){order, target}, 3) / 1000, "s", 5);

        GStatBuf status;
        g_assert_no_errno(g_stat(g_file_peek_path(target), &status));
        g_autofree char *size = g_strdup_printf("%d cards, size of the PDF, %s", N_CARDS, *system);
        hd_bench_report(size, (double)status.st_size / 1e6, "MB", 15);
        g_file_delete(target, NULL, NULL);
    }
    return 0;
}
