/* Progress, cancelling and saved sets. What is in the files is tested by the scripts beside this. */
#include <glib/gstdio.h>

#include "delivery.h"
#include "reader.h"
#include "support.h"
#include "writer.h"

#define THREE_WEAVES                                                                                         \
    "<caster name='Ada'/><weave name='One'><thread element='fire'/></weave>"                                 \
    "<weave name='Two'><thread element='air'/></weave><weave name='Three'/>"

typedef struct {
    GCancellable *cancellable;
    double cancels_at, share;
} Progress;

static void on_progress(double share, gpointer data)
{
    Progress *progress = data;
    g_assert_cmpfloat(share, >=, progress->share - 1e-9);
    progress->share = share;
    if (share >= progress->cancels_at)
        g_cancellable_cancel(progress->cancellable);
}

static HdOrder *order_of_all(const HdGrimoire *grimoire)
{
    HdOrder *order = hd_order_new(grimoire);
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++)
        hd_order_add(order, hd_grimoire_weave(grimoire, i));
    return order;
}

static void assert_cancels(const HdOrder *order, const char *path, double at)
{
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GFile) target = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    Progress progress = {cancellable, at, 0};
    HdReceipt receipt;
    g_assert_false(hd_deliver(order, &(HdDestination){target},
                              hd_progress(cancellable, on_progress, &progress), &receipt, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void test_cancelling_leaves_no_trace(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", THREE_WEAVES);
    g_autoptr(HdOrder) order = order_of_all(grimoire);
    g_autofree char *folder = g_dir_make_tmp("handout-XXXXXX", NULL);
    g_autofree char *path = g_build_filename(folder, "out", NULL);
    for (int layout = HD_AS_CARDS; layout <= HD_AS_MARKDOWN; layout++) {
        order->options.layout = layout;
        for (int halves = 0; halves <= 2; halves++) {
            assert_cancels(order, path, halves / 2.0);
            g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
        }
        if (layout == HD_AS_MARKDOWN)
            continue;
        g_assert_true(g_file_set_contents(path, "Before", -1, NULL));
        assert_cancels(order, path, 1);
        g_autofree char *after = NULL;
        g_assert_true(g_file_get_contents(path, &after, NULL, NULL));
        g_assert_cmpstr(after, ==, "Before");
        g_assert_no_errno(g_unlink(path));
    }
    g_assert_no_errno(g_rmdir(folder));
}

static void test_a_set_survives_saving(void)
{
    g_autoptr(HdGrimoire) grimoire = hd_test_grimoire("one-power", THREE_WEAVES);
    g_autoptr(HdOrder) order = order_of_all(grimoire);
    g_ptr_array_remove_index(order->weaves, 0);
    order->caster = hd_caster_ref(hd_grimoire_caster(grimoire, 0));
    order->options = (HdHandoutOptions){.layout = HD_AS_SHEETS,
                                        .sort = HD_BY_COST,
                                        .copies = 12,
                                        .backs_alike = TRUE,
                                        .parts = {[HD_CARD_REQUIRED] = TRUE},
                                        .paper = HD_PAPER_LETTER,
                                        .card = HD_CARD_TAROT,
                                        .numbers = HD_NUMBERS_HIDE,
                                        .odds = HD_ODDS_SKILL,
                                        .bleed = TRUE,
                                        .low_ink = TRUE,
                                        .player = TRUE};

    g_autoptr(HdGrimoire) kept = hd_order_keep(order, "Tonight & <later>");
    g_autoptr(GBytes) bytes = hd_grimoire_write(kept);
    g_autoptr(HdGrimoire) read = hd_grimoire_parse(bytes, "test.heddle", NULL, NULL, NULL);
    g_autoptr(HdOrder) again = hd_order_from_set(read, hd_order_find_set(read, "Tonight & <later>"));
    g_assert_cmpmem(&again->options, sizeof again->options, &order->options, sizeof order->options);
    g_assert_cmpstr(again->caster->name, ==, "Ada");
    g_assert_cmpuint(again->weaves->len, ==, 2);
    g_assert_cmpstr(((HdWeave *)again->weaves->pdata[0])->name, ==, "Two");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/delivery/cancelling-leaves-no-trace", test_cancelling_leaves_no_trace);
    g_test_add_func("/delivery/a-set-survives-saving", test_a_set_survives_saving);
    return g_test_run();
}
