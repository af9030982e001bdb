#include "weave-list.h"

#include "job.h"

/* Up to this many weaves, a listing is made before the next frame, so that nothing flickers. */
enum { MOST_AT_ONCE = 100 };

/* As many rows as GTK's list view keeps ready. */
enum { BLANK_ROWS = 200 };

struct _HdWeaveList {
    GObject parent_instance;
    HdGrimoire *grimoire;
    HdQuery query;
    HdListing *listing;
    guint n_blank;        /* rows, until there is a listing */
    HdJob *making;        /* while the listing is behind */
    GHashTable *selected; /* a set of ids */
    gboolean requeried;   /* since the listing was made */
};

typedef struct {
    HdGrimoire *grimoire;
    HdQuery query;
} Order;

static void list_model_init(GListModelInterface *interface);
static void selection_model_init(GtkSelectionModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(HdWeaveList, hd_weave_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init)
                                  G_IMPLEMENT_INTERFACE(GTK_TYPE_SELECTION_MODEL, selection_model_init))

enum { UPDATED, PICKED, N_SIGNALS };
static guint signals[N_SIGNALS];

static GType get_item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint get_n_items(GListModel *model)
{
    HdWeaveList *self = HD_WEAVE_LIST(model);
    return self->listing ? hd_listing_n_rows(self->listing) : self->n_blank;
}

static gpointer get_item(GListModel *model, guint position)
{
    return position < get_n_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

gboolean hd_weave_list_is_selected(HdWeaveList *self, guint id)
{
    return g_hash_table_contains(self->selected, GUINT_TO_POINTER(id));
}

static gboolean is_selected(GtkSelectionModel *model, guint position)
{
    HdWeaveList *self = HD_WEAVE_LIST(model);
    return self->listing && hd_weave_list_is_selected(self, hd_listing_id(self->listing, position));
}

static void announce_selection(HdWeaveList *self)
{
    guint n = get_n_items(G_LIST_MODEL(self));
    if (n > 0)
        gtk_selection_model_selection_changed(GTK_SELECTION_MODEL(self), 0, n);
}

static void mark_rows(HdWeaveList *self, const GtkBitset *rows, gboolean selected)
{
    GtkBitsetIter at;
    guint row = 0;
    guint n = get_n_items(G_LIST_MODEL(self));
    for (gboolean more = gtk_bitset_iter_init_first(&at, rows, &row); more && row < n;
         more = gtk_bitset_iter_next(&at, &row)) {
        gpointer id = GUINT_TO_POINTER(hd_listing_id(self->listing, row));
        if (selected)
            g_hash_table_add(self->selected, id);
        else
            g_hash_table_remove(self->selected, id);
    }
}

static gboolean set_selection(GtkSelectionModel *model, GtkBitset *selected, GtkBitset *mask)
{
    HdWeaveList *self = HD_WEAVE_LIST(model);
    g_autoptr(GtkBitset) chosen = gtk_bitset_copy(selected);
    gtk_bitset_intersect(chosen, mask);
    /* A plain click speaks for every row, and so for weaves that the query hides too. */
    if (gtk_bitset_get_size(mask) >= get_n_items(G_LIST_MODEL(self)))
        g_hash_table_remove_all(self->selected);
    else
        mark_rows(self, mask, FALSE);
    mark_rows(self, chosen, TRUE);
    announce_selection(self);
    g_signal_emit(self, signals[PICKED], 0);
    return TRUE;
}

static void selection_model_init(GtkSelectionModelInterface *interface)
{
    interface->is_selected = is_selected;
    interface->set_selection = set_selection;
}

void hd_weave_list_select(HdWeaveList *self, const guint *ids, guint n)
{
    g_hash_table_remove_all(self->selected);
    for (guint i = 0; i < n; i++)
        g_hash_table_add(self->selected, GUINT_TO_POINTER(ids[i]));
    announce_selection(self);
}

guint hd_weave_list_count_selected(HdWeaveList *self)
{
    return g_hash_table_size(self->selected);
}

static int compare_places(gconstpointer a, gconstpointer b, gpointer grimoire)
{
    guint64 first = hd_grimoire_weave_place(grimoire, *(const guint *)a);
    guint64 second = hd_grimoire_weave_place(grimoire, *(const guint *)b);
    return (first > second) - (first < second);
}

GArray *hd_weave_list_dup_selected(HdWeaveList *self)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(guint));
    GHashTableIter each;
    gpointer id;
    g_hash_table_iter_init(&each, self->selected);
    while (g_hash_table_iter_next(&each, &id, NULL))
        g_array_append_vals(ids, &(guint){GPOINTER_TO_UINT(id)}, 1);
    g_array_sort_with_data(ids, compare_places, self->grimoire);
    return ids;
}

/* Or Delete would take weaves that the user can no longer see. */
static void unselect_hidden(HdWeaveList *self)
{
    g_autoptr(GHashTable) before = self->selected;
    self->selected = g_hash_table_new(NULL, NULL);
    for (guint row = 0; row < hd_listing_n_rows(self->listing); row++) {
        gpointer id = GUINT_TO_POINTER(hd_listing_id(self->listing, row));
        if (g_hash_table_contains(before, id))
            g_hash_table_add(self->selected, id);
    }
    if (g_hash_table_size(self->selected) < g_hash_table_size(before))
        g_signal_emit(self, signals[PICKED], 0);
}

/* Rows that stay at either end are left alone, and with them the scroll position and the focus. */
static void take_listing(HdWeaveList *self, HdListing *next)
{
    guint before = get_n_items(G_LIST_MODEL(self));
    guint after = hd_listing_n_rows(next);
    g_autoptr(HdListing) last = self->listing;
    self->listing = next;
    guint start = last ? 0 : MIN(before, after); /* blank rows become the first ones */
    while (start < MIN(before, after) && hd_listing_id(last, start) == hd_listing_id(next, start))
        start++;
    while (start < MIN(before, after) && hd_listing_id(last, before - 1) == hd_listing_id(next, after - 1)) {
        before--;
        after--;
    }
    if (start < MAX(before, after))
        g_list_model_items_changed(G_LIST_MODEL(self), start, before - start, after - start);
    gboolean requeried = self->requeried;
    self->requeried = FALSE;
    if (requeried && hd_weave_list_count_selected(self) > 1)
        unselect_hidden(self);
}

static void order_free(gpointer data)
{
    Order *order = data;
    hd_grimoire_unref(order->grimoire);
    hd_query_clear(&order->query);
    g_free(order);
}

static gpointer make_listing(gpointer input, HdProgress progress, GError **error)
{
    const Order *order = input;
    return hd_listing_new(order->grimoire, &order->query, progress.cancellable);
}

static void catch_up(HdWeaveList *self);

static void on_made(gpointer self, gpointer listing, const GError *error, gpointer order)
{
    take_listing(self, listing);
    catch_up(self);
}

static void remake(HdWeaveList *self)
{
    static const HdJobKind making = {make_listing, on_made, order_free, (GDestroyNotify)hd_listing_free};
    hd_job_drop(&self->making);
    if (!self->listing || hd_grimoire_n_weaves(self->grimoire) <= MOST_AT_ONCE) {
        take_listing(self, hd_listing_new(self->grimoire, &self->query, NULL));
        return;
    }
    Order *order = g_new(Order, 1);
    *order = (Order){hd_grimoire_ref(self->grimoire), hd_query_copy(&self->query)};
    hd_job_start(&self->making, &making, self, order);
}

static void on_splice(guint position, guint removed, guint added, gpointer self)
{
    g_list_model_items_changed(self, position, removed, added);
}

/* Edits that come while a listing is being made wait for it, so that a stream of them cannot starve it. */
static void catch_up(HdWeaveList *self)
{
    if (!self->making &&
        !(self->listing && hd_listing_follow(self->listing, self->grimoire, on_splice, self)))
        remake(self);
    g_signal_emit(self, signals[UPDATED], 0);
}

static gboolean is_gone(gpointer id, gpointer value, gpointer grimoire)
{
    return !hd_grimoire_weave_by_id(grimoire, GPOINTER_TO_UINT(id));
}

void hd_weave_list_set_grimoire(HdWeaveList *self, const HdGrimoire *grimoire)
{
    if (grimoire == self->grimoire)
        return;
    hd_grimoire_take(&self->grimoire, hd_grimoire_ref(grimoire));
    g_hash_table_foreach_remove(self->selected, is_gone, self->grimoire);
    catch_up(self);
}

void hd_weave_list_set_query(HdWeaveList *self, const HdQuery *query)
{
    HdQuery copy = hd_query_copy(query);
    hd_query_clear(&self->query);
    self->query = copy;
    self->requeried = TRUE;
    if (!self->grimoire)
        return;
    remake(self);
    g_signal_emit(self, signals[UPDATED], 0);
}

void hd_weave_list_add_blank_rows(HdWeaveList *self)
{
    g_return_if_fail(!self->listing && self->n_blank == 0);
    self->n_blank = BLANK_ROWS;
    g_list_model_items_changed(G_LIST_MODEL(self), 0, 0, BLANK_ROWS);
}

const HdGrimoire *hd_weave_list_get_grimoire(HdWeaveList *self)
{
    return self->grimoire;
}

const HdListing *hd_weave_list_get_listing(HdWeaveList *self)
{
    return self->listing;
}

const HdQuery *hd_weave_list_get_query(HdWeaveList *self)
{
    return &self->query;
}

gboolean hd_weave_list_is_busy(HdWeaveList *self)
{
    return self->making != NULL;
}

static void hd_weave_list_finalize(GObject *object)
{
    HdWeaveList *self = HD_WEAVE_LIST(object);
    g_clear_pointer(&self->grimoire, hd_grimoire_unref);
    g_clear_pointer(&self->listing, hd_listing_free);
    g_hash_table_unref(self->selected);
    hd_query_clear(&self->query);
    G_OBJECT_CLASS(hd_weave_list_parent_class)->finalize(object);
}

static void hd_weave_list_class_init(HdWeaveListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = hd_weave_list_finalize;
    GType type = G_TYPE_FROM_CLASS(klass);
    signals[UPDATED] = g_signal_new("updated", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[PICKED] = g_signal_new("picked", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hd_weave_list_init(HdWeaveList *self)
{
    self->selected = g_hash_table_new(NULL, NULL);
}
