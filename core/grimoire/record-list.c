/* Three treaps over the same entries. A node is changed in place while nothing else holds it and is copied
 * otherwise. Priorities come from an entry's place, so trees that hold the same places have the same shape.
 */
#include "record-list.h"

#include "names.h"

typedef enum { BY_PLACE, BY_ID, BY_NAME, N_ORDERS } Order;

typedef struct {
    guint64 place, priority;
    guint id;
    const char *name;
    gpointer record;
    GDestroyNotify release;
    char *key; /* see key_of() */
} Entry;

typedef HdRecordListNode Node;
struct HdRecordListNode {
    int holders;
    guint size;
    Entry *entry;
    Node *left, *right;
};

/* SplitMix64's one-to-one mix, salted so that no file can order its names to make a tree deep. */
static guint64 priority_of(guint64 place)
{
    static gsize salt;
    if (g_once_init_enter(&salt))
        g_once_init_leave(&salt, g_random_int() | 1U);
    guint64 bits = (place + salt) * 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

static void entry_clear(gpointer data)
{
    Entry *entry = data;
    entry->release(entry->record);
    g_free(entry->key);
}

/* NULL for a name that is its own key, as most are. */
static char *key_of(const char *name)
{
    return !name || g_str_is_ascii(name) || !g_utf8_validate(name, -1, NULL) ? NULL : hd_name_key(name);
}

/* Names that look alike stand together, and a key with no name matches any of them. */
static int compare_names(const Entry *a, const Entry *b)
{
    int order = strcmp(a->key ? a->key : a->name, b->key ? b->key : b->name);
    return order || !a->name ? order : strcmp(a->name, b->name);
}

static int compare(Order order, const Entry *a, const Entry *b)
{
    if (order == BY_NAME)
        return compare_names(a, b);
    if (order == BY_ID)
        return (a->id > b->id) - (a->id < b->id);
    return (a->place > b->place) - (a->place < b->place);
}

static guint size_of(const Node *node)
{
    return node ? node->size : 0;
}

static Node *measured(Node *node)
{
    node->size = size_of(node->left) + 1 + size_of(node->right);
    return node;
}

static Node *hold(Node *node)
{
    if (node)
        g_atomic_int_inc(&node->holders);
    return node;
}

static void drop(Node *node)
{
    if (!node || !g_atomic_int_dec_and_test(&node->holders))
        return;
    drop(node->left);
    drop(node->right);
    g_atomic_rc_box_release_full(node->entry, entry_clear);
    g_free(node);
}

static Node *node_new(Entry *entry, Node *left, Node *right)
{
    Node *node = g_new(Node, 1);
    *node = (Node){.holders = 1, .entry = g_atomic_rc_box_acquire(entry), .left = left, .right = right};
    return measured(node);
}

/* This and the four below take the trees that they are given. */
static Node *writable(Node *node)
{
    if (g_atomic_int_get(&node->holders) == 1)
        return node;
    Node *copy = node_new(node->entry, hold(node->left), hold(node->right));
    drop(node);
    return copy;
}

static void split(Node *node, Order order, const Entry *key, Node **less, Node **more)
{
    if (!node) {
        *less = *more = NULL;
        return;
    }
    node = writable(node);
    if (compare(order, node->entry, key) < 0) {
        split(node->right, order, key, &node->right, more);
        *less = measured(node);
    } else {
        split(node->left, order, key, less, &node->left);
        *more = measured(node);
    }
}

static Node *join(Node *less, Node *more)
{
    if (!less || !more)
        return less ? less : more;
    if (less->entry->priority > more->entry->priority) {
        less = writable(less);
        less->right = join(less->right, more);
        return measured(less);
    }
    more = writable(more);
    more->left = join(less, more->left);
    return measured(more);
}

static Node *with(Node *node, Order order, Entry *entry)
{
    if (!node || entry->priority > node->entry->priority) {
        Node *less, *more;
        split(node, order, entry, &less, &more);
        return node_new(entry, less, more);
    }
    node = writable(node);
    Node **side = compare(order, entry, node->entry) < 0 ? &node->left : &node->right;
    *side = with(*side, order, entry);
    return measured(node);
}

static Node *without(Node *node, Order order, const Entry *entry)
{
    if (node->entry == entry) {
        Node *less = hold(node->left);
        Node *more = hold(node->right);
        drop(node);
        return join(less, more);
    }
    node = writable(node);
    Node **side = compare(order, entry, node->entry) < 0 ? &node->left : &node->right;
    *side = without(*side, order, entry);
    return measured(node);
}

static Entry *find(const HdRecordList *list, Order order, const Entry *key)
{
    for (const Node *node = list->trees[order]; node;) {
        int side = compare(order, key, node->entry);
        if (side == 0)
            return node->entry;
        node = side < 0 ? node->left : node->right;
    }
    return NULL;
}

HdRecordList hd_record_list_copy(const HdRecordList *list)
{
    for (Order order = 0; order < N_ORDERS; order++)
        hold(list->trees[order]);
    return *list;
}

void hd_record_list_clear(HdRecordList *list)
{
    for (Order order = 0; order < N_ORDERS; order++)
        drop(g_steal_pointer(&list->trees[order]));
}

guint hd_record_list_size(const HdRecordList *list)
{
    return size_of(list->trees[BY_PLACE]);
}

gconstpointer hd_record_list_at(const HdRecordList *list, guint position)
{
    for (const Node *node = list->trees[BY_PLACE]; node;) {
        guint before = size_of(node->left);
        if (position == before)
            return node->entry->record;
        node = position < before ? node->left : node->right;
        position -= position < before ? 0 : before + 1;
    }
    return NULL;
}

gconstpointer hd_record_list_by_id(const HdRecordList *list, guint id)
{
    const Entry *entry = find(list, BY_ID, &(Entry){.id = id});
    return entry ? entry->record : NULL;
}

gconstpointer hd_record_list_by_name(const HdRecordList *list, const char *name)
{
    g_autofree char *key = key_of(name);
    const Entry *entry = name ? find(list, BY_NAME, &(Entry){.name = name, .key = key}) : NULL;
    return entry ? entry->record : NULL;
}

gconstpointer hd_record_list_by_like_name(const HdRecordList *list, const char *name)
{
    gconstpointer same = hd_record_list_by_name(list, name);
    g_autofree char *key = name && !same ? hd_name_key(name) : NULL;
    const Entry *entry = key ? find(list, BY_NAME, &(Entry){.key = key}) : NULL;
    return entry ? entry->record : same;
}

int hd_record_list_position(const HdRecordList *list, guint id)
{
    const Entry *entry = find(list, BY_ID, &(Entry){.id = id});
    if (!entry)
        return -1;
    guint before = 0;
    for (const Node *node = list->trees[BY_PLACE]; node;) {
        gboolean earlier = node->entry->place < entry->place;
        before += earlier ? size_of(node->left) + 1 : 0;
        node = earlier ? node->right : node->left;
    }
    return (int)before;
}

guint64 hd_record_list_place(const HdRecordList *list, guint id)
{
    const Entry *entry = find(list, BY_ID, &(Entry){.id = id});
    return entry ? entry->place : list->next_place;
}

void hd_record_list_remove(HdRecordList *list, guint id)
{
    const Entry *entry = find(list, BY_ID, &(Entry){.id = id});
    Order end = entry && entry->name ? N_ORDERS : BY_NAME;
    for (Order order = 0; entry && order < end; order++)
        list->trees[order] = without(list->trees[order], order, entry);
}

void hd_record_list_put(HdRecordList *list, gpointer record, guint id, const char *name,
                        GDestroyNotify release)
{
    const Entry *old = find(list, BY_ID, &(Entry){.id = id});
    guint64 place = old ? old->place : list->next_place++;
    hd_record_list_remove(list, id);

    Entry *entry = g_atomic_rc_box_new(Entry);
    *entry = (Entry){place, priority_of(place), id, name, record, release, key_of(name)};
    for (Order order = 0; order < (name ? N_ORDERS : BY_NAME); order++)
        list->trees[order] = with(list->trees[order], order, entry);
    g_atomic_rc_box_release_full(entry, entry_clear);
}

static void diff(Node *before, Node *after, HdRecordListChange change, gpointer data)
{
    if (before == after)
        return;
    if (before && after && before->entry->place == after->entry->place) {
        diff(before->left, after->left, change, data);
        if (before->entry->record != after->entry->record)
            change(before->entry->record, after->entry->record, data);
        diff(before->right, after->right, change, data);
        return;
    }
    /* The root of higher priority is in one tree alone, or it would be the root of both. */
    Node *less, *more;
    if (before && (!after || before->entry->priority > after->entry->priority)) {
        split(hold(after), BY_PLACE, before->entry, &less, &more);
        diff(before->left, less, change, data);
        change(before->entry->record, NULL, data);
        diff(before->right, more, change, data);
    } else {
        split(hold(before), BY_PLACE, after->entry, &less, &more);
        diff(less, after->left, change, data);
        change(NULL, after->entry->record, data);
        diff(more, after->right, change, data);
    }
    drop(less);
    drop(more);
}

void hd_record_list_diff(const HdRecordList *before, const HdRecordList *after, HdRecordListChange change,
                         gpointer data)
{
    diff(before->trees[BY_PLACE], after->trees[BY_PLACE], change, data);
}
