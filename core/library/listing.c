#include "listing.h"

#include <glib/gi18n-lib.h>

#include "names.h"
#include "reading.h"

enum { MOST_FOLLOWED = 32 };

/* Sorted by its members, in this order. */
typedef struct {
    guint group_rank;
    char *group_key, *group; /* NULL when not grouped */
    double figure;
    char *name_key; /* NULL unless sorted by name */
    guint64 place;
    guint id;
} Row;

struct HdListing {
    HdGrimoire *grimoire;
    HdQuery query;
    GArray *rows;
    guint n_weaves;
};

static void row_clear(gpointer data)
{
    Row *row = data;
    g_free(row->group_key);
    g_free(row->group);
    g_free(row->name_key);
}

static GArray *rows_new(void)
{
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(Row));
    g_array_set_clear_func(rows, row_clear);
    return rows;
}

static int compare_groups(const Row *a, const Row *b)
{
    int order = (a->group_rank > b->group_rank) - (a->group_rank < b->group_rank);
    order = order ? order : g_strcmp0(a->group_key, b->group_key);
    return order ? order : g_strcmp0(a->group, b->group);
}

static int compare_rows(gconstpointer first, gconstpointer second)
{
    const Row *a = first, *b = second;
    int order = compare_groups(a, b);
    order = order ? order : (a->figure > b->figure) - (a->figure < b->figure);
    order = order ? order : g_strcmp0(a->name_key, b->name_key);
    return order ? order : (a->place > b->place) - (a->place < b->place);
}

/* The cheapest and the likeliest come first, and last any that the rulebook fails to read. */
static double sort_figure(const HdQuery *query, const HdGrimoire *grimoire, const HdWeave *weave)
{
    if (query->sort != HD_SORT_COST && query->sort != HD_SORT_ODDS)
        return 0;
    g_autoptr(HdSetup) setup = hd_query_setup(query, grimoire, weave);
    double cost = 0;
    if (query->sort == HD_SORT_COST)
        return weave->threads->len == 0 ||
                       hd_setup_figure(setup, hd_grimoire_rulebook(grimoire)->cost, &cost, NULL)
                   ? cost
                   : INFINITY;
    g_autoptr(HdReading) reading = hd_reading_new(setup, HD_READ_BRIEF, NULL);
    return reading ? -reading->success : INFINITY;
}

static void add_row(GArray *rows, Row row, guint group_rank, const char *group)
{
    row.group_rank = group_rank;
    row.group = g_strdup(group);
    row.group_key = group ? hd_name_sort_key(group) : NULL;
    row.name_key = g_strdup(row.name_key);
    g_array_append_val(rows, row);
}

static void add_by_field(GArray *rows, Row row, const HdSetup *setup, const HdField *field)
{
    const HdOption *option = hd_choices_get(field->choices, hd_setup_get(setup, (HdFieldRef){field}).value);
    add_row(rows, row, option ? (guint)(option - field->choices->options) : G_MAXUINT,
            option ? hd_tr(option->label) : _("None"));
}

/* Appends the weave's rows, and says whether it has any. `weave` may be NULL. */
static gboolean add_weave(GArray *rows, const HdQuery *query, const HdGrimoire *grimoire,
                          const HdWeave *weave)
{
    if (!weave || !hd_query_matches(query, grimoire, weave))
        return FALSE;
    g_autofree char *key = query->sort == HD_SORT_NAME ? hd_name_sort_key(weave->name) : NULL;
    Row row = {.figure = sort_figure(query, grimoire, weave),
               .name_key = key,
               .place = hd_grimoire_weave_place(grimoire, weave->id),
               .id = weave->id};
    const HdFields *fields = &hd_grimoire_rulebook(grimoire)->fields[HD_OWNER_WEAVE];
    const HdField *field = query->by_field ? hd_fields_find(fields, query->by_field) : NULL;

    if (query->by_tag && *weave->tags) {
        for (char **tag = weave->tags; *tag; tag++)
            add_row(rows, row, 0, *tag);
    } else if (query->by_tag) {
        add_row(rows, row, 1, _("No Tag"));
    } else if (field && field->kind == HD_KIND_CHOICE) {
        g_autoptr(HdSetup) setup = hd_query_setup(query, grimoire, weave);
        add_by_field(rows, row, setup, field);
    } else {
        add_row(rows, row, 0, NULL);
    }
    return TRUE;
}

HdListing *hd_listing_new(const HdGrimoire *grimoire, const HdQuery *query, GCancellable *cancellable)
{
    g_autoptr(HdListing) listing = g_new(HdListing, 1);
    *listing = (HdListing){hd_grimoire_ref(grimoire), hd_query_copy(query), rows_new()};
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        if (g_cancellable_is_cancelled(cancellable))
            return NULL;
        listing->n_weaves += add_weave(listing->rows, query, grimoire, hd_grimoire_weave(grimoire, i));
    }
    g_array_sort(listing->rows, compare_rows);
    return g_steal_pointer(&listing);
}

void hd_listing_free(HdListing *listing)
{
    hd_grimoire_unref(listing->grimoire);
    hd_query_clear(&listing->query);
    g_array_unref(listing->rows);
    g_free(listing);
}

static gboolean holds_a_changed_weave(const GArray *items, const HdGrimoire *before, const HdGrimoire *after)
{
    for (guint i = 0; i < items->len; i++) {
        const char *name = g_array_index(items, HdItem, i).weave;
        if (hd_grimoire_find_weave(before, name) != hd_grimoire_find_weave(after, name))
            return TRUE;
    }
    return FALSE;
}

gboolean hd_readings_may_differ(const HdGrimoire *before, const HdGrimoire *after)
{
    if (!hd_grimoire_same_setting(before, after))
        return TRUE;
    for (guint i = 0; i < hd_grimoire_n_scenes(after); i++)
        if (holds_a_changed_weave(hd_grimoire_scene(after, i)->items, before, after))
            return TRUE;
    for (guint i = 0; i < hd_grimoire_n_casters(after); i++)
        if (holds_a_changed_weave(hd_grimoire_caster(after, i)->items, before, after))
            return TRUE;
    return before != after && hd_weaves_can_name_weaves(hd_grimoire_rulebook(after));
}

/* Whether the rows of weaves that did not change are still right. */
static gboolean can_follow(const HdListing *listing, const HdGrimoire *next)
{
    const HdQuery *query = &listing->query;
    const HdGrimoire *last = listing->grimoire;
    gboolean reads =
        query->castable_by || query->by_field || query->sort == HD_SORT_COST || query->sort == HD_SORT_ODDS;
    return hd_grimoire_rulebook(last) == hd_grimoire_rulebook(next) &&
           !(reads && hd_readings_may_differ(last, next)) &&
           hd_grimoire_find_caster(last, query->known_by) == hd_grimoire_find_caster(next, query->known_by);
}

typedef struct {
    guint n;
    const HdWeave *before[MOST_FOLLOWED], *after[MOST_FOLLOWED];
} Changes;

static void note_change(const HdWeave *before, const HdWeave *after, gpointer data)
{
    Changes *changes = data;
    if (changes->n < MOST_FOLLOWED) {
        changes->before[changes->n] = before;
        changes->after[changes->n] = after;
    }
    changes->n++;
}

/* The first row that does not come before `row`. */
static guint position_for(const GArray *rows, const Row *row)
{
    guint low = 0;
    for (guint high = rows->len; low < high;) {
        guint middle = low + (high - low) / 2;
        if (compare_rows(&g_array_index(rows, Row, middle), row) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static gboolean same_rows(const GArray *a, const GArray *b)
{
    for (guint i = 0; a->len == b->len && i < a->len; i++)
        if (compare_rows(&g_array_index(a, Row, i), &g_array_index(b, Row, i)) != 0)
            return FALSE;
    return a->len == b->len;
}

static void swap_rows(GArray *rows, const GArray *gone, GArray *come, HdSpliceFunc splice, gpointer data)
{
    for (guint i = 0; i < gone->len; i++) {
        guint position = position_for(rows, &g_array_index(gone, Row, i));
        g_array_remove_index(rows, position);
        splice(position, 1, 0, data);
    }
    for (guint i = 0; i < come->len; i++) {
        Row *row = &g_array_index(come, Row, i);
        guint position = position_for(rows, row);
        g_array_insert_vals(rows, position, row, 1);
        *row = (Row){0};
        splice(position, 0, 1, data);
    }
}

gboolean hd_listing_follow(HdListing *listing, const HdGrimoire *grimoire, HdSpliceFunc splice, gpointer data)
{
    Changes changes = {0};
    if (!can_follow(listing, grimoire))
        return FALSE;
    hd_grimoire_diff_weaves(listing->grimoire, grimoire, note_change, &changes);
    if (changes.n > MOST_FOLLOWED)
        return FALSE;

    g_autoptr(HdGrimoire) last = listing->grimoire;
    listing->grimoire = hd_grimoire_ref(grimoire);
    for (guint i = 0; i < changes.n; i++) {
        g_autoptr(GArray) gone = rows_new();
        g_autoptr(GArray) come = rows_new();
        listing->n_weaves -= add_weave(gone, &listing->query, last, changes.before[i]);
        listing->n_weaves += add_weave(come, &listing->query, grimoire, changes.after[i]);
        if (!same_rows(gone, come))
            swap_rows(listing->rows, gone, come, splice, data);
    }
    return TRUE;
}

guint hd_listing_n_rows(const HdListing *listing)
{
    return listing->rows->len;
}

guint hd_listing_n_weaves(const HdListing *listing)
{
    return listing->n_weaves;
}

guint hd_listing_id(const HdListing *listing, guint row)
{
    return row < listing->rows->len ? g_array_index(listing->rows, Row, row).id : 0;
}

const char *hd_listing_heading(const HdListing *listing, guint row)
{
    const Row *at = row < listing->rows->len ? &g_array_index(listing->rows, Row, row) : NULL;
    return at && (row == 0 || compare_groups(at - 1, at) != 0) ? at->group : NULL;
}

int hd_listing_find(const HdListing *listing, guint id)
{
    for (guint i = 0; i < listing->rows->len; i++)
        if (g_array_index(listing->rows, Row, i).id == id)
            return (int)i;
    return -1;
}
