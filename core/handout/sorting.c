#include "sorting.h"

#include <string.h>

#include "casting.h"
#include "names.h"

typedef struct {
    HdWeave *weave;
    double cost;
    char *name;
} Rank;

static void rank_clear(Rank *rank)
{
    g_free(rank->name);
}

static int compare_ranks(gconstpointer first, gconstpointer second)
{
    const Rank *a = first, *b = second;
    return a->cost != b->cost ? (a->cost > b->cost) - (a->cost < b->cost) : strcmp(a->name, b->name);
}

static gboolean find_cost(const HdOrder *order, Rank *rank, GError **error)
{
    g_autoptr(HdSetup) setup = hd_casting_setup(order, rank->weave, error);
    return setup && hd_setup_figure(setup, hd_grimoire_rulebook(order->grimoire)->cost, &rank->cost, error);
}

gboolean hd_order_sort(HdOrder *order, GError **error)
{
    if (order->options.sort == HD_BY_ADDED)
        return TRUE;
    g_autoptr(GArray) ranks = g_array_sized_new(FALSE, FALSE, sizeof(Rank), order->weaves->len);
    g_array_set_clear_func(ranks, (GDestroyNotify)rank_clear);
    for (guint i = 0; i < order->weaves->len; i++) {
        Rank rank = {order->weaves->pdata[i]};
        if (order->options.sort == HD_BY_COST && !find_cost(order, &rank, error))
            return FALSE;
        rank.name = hd_name_sort_key(rank.weave->name);
        g_array_append_val(ranks, rank);
    }
    g_array_sort(ranks, compare_ranks);
    for (guint i = 0; i < ranks->len; i++)
        order->weaves->pdata[i] = g_array_index(ranks, Rank, i).weave;
    return TRUE;
}
