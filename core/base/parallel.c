#include "parallel.h"

typedef struct {
    HdParallelFunc work;
    gpointer data;
    int n;
    int next; /* atomic */
} Share;

static gpointer take_turns(gpointer data)
{
    Share *share = data;
    for (int i; (i = g_atomic_int_add(&share->next, 1)) < share->n;)
        share->work((guint)i, share->data);
    return NULL;
}

void hd_parallel(guint n, HdParallelFunc work, gpointer data)
{
    Share share = {work, data, (int)n, 0};
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    for (guint i = 1; i < MIN(n, g_get_num_processors()); i++)
        g_ptr_array_add(others, g_thread_new("share", take_turns, &share));
    take_turns(&share);
    for (guint i = 0; i < others->len; i++)
        g_thread_join(others->pdata[i]);
}
