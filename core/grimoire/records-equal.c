#include "kept.h"

static gboolean same(const char *a, const char *b)
{
    return g_strcmp0(a, b) == 0;
}

static gboolean same_names(GStrv a, GStrv b)
{
    return g_strv_equal((const char *const *)a, (const char *const *)b);
}

gboolean hd_values_equal(const double *a, const double *b, guint n)
{
    for (guint i = 0; i < n; i++)
        if (a[i] != b[i] && !(isnan(a[i]) && isnan(b[i])))
            return FALSE;
    return TRUE;
}

static gboolean arrays_equal(GArray *a, GArray *b, GEqualFunc equal)
{
    gsize size = g_array_get_element_size(a);
    for (guint i = 0; a->len == b->len && i < a->len; i++)
        if (!equal(a->data + i * size, b->data + i * size))
            return FALSE;
    return a->len == b->len;
}

static gboolean differs_in(gpointer key, gpointer value, gpointer other)
{
    return !same(value, g_hash_table_lookup(other, key));
}

static gboolean tables_equal(GHashTable *a, GHashTable *b)
{
    return g_hash_table_size(a) == g_hash_table_size(b) && !g_hash_table_find(a, differs_in, b);
}

static gboolean threads_equal(gconstpointer first, gconstpointer second)
{
    const HdThread *a = first, *b = second;
    return a->element == b->element && hd_values_equal(a->values, b->values, HD_MAX_SMALL_FIELDS) &&
           a->role == b->role && same(a->sense, b->sense) && same(a->when, b->when) &&
           same(a->then, b->then) && hd_kept_equal(a->kept, b->kept);
}

static gboolean items_equal(gconstpointer first, gconstpointer second)
{
    const HdItem *a = first, *b = second;
    return same(a->list->id, b->list->id) && same(a->name, b->name) && same(a->weave, b->weave) &&
           hd_values_equal(a->values, b->values, HD_MAX_SMALL_FIELDS) && hd_kept_equal(a->kept, b->kept);
}

static gboolean allies_equal(gconstpointer first, gconstpointer second)
{
    const HdAlly *a = first, *b = second;
    return same(a->caster, b->caster) && a->count == b->count && hd_kept_equal(a->kept, b->kept);
}

static gboolean details_equal(gconstpointer first, gconstpointer second)
{
    const HdWeaveDetail *a = first, *b = second;
    return same(a->label, b->label) && same(a->text, b->text) && hd_kept_equal(a->kept, b->kept);
}

gboolean hd_weave_equal(const HdWeave *a, const HdWeave *b)
{
    return a == b || (same(a->name, b->name) && same(a->scene, b->scene) && same(a->shape, b->shape) &&
                      same(a->outline, b->outline) && !a->gm_only == !b->gm_only &&
                      arrays_equal(a->details, b->details, details_equal) &&
                      same(a->description, b->description) && same(a->secret, b->secret) &&
                      same_names(a->tags, b->tags) && hd_values_equal(a->values, b->values, HD_MAX_FIELDS) &&
                      arrays_equal(a->threads, b->threads, threads_equal) &&
                      arrays_equal(a->items, b->items, items_equal) && hd_kept_equal(a->kept, b->kept));
}

gboolean hd_caster_equal(const HdCaster *a, const HdCaster *b)
{
    for (guint i = 0; i < HD_MAX_ELEMENTS; i++)
        if (!hd_values_equal(a->elements[i], b->elements[i], HD_MAX_SMALL_FIELDS))
            return FALSE;
    return a == b ||
           (same(a->name, b->name) && !a->player == !b->player && same(a->description, b->description) &&
            hd_values_equal(a->values, b->values, HD_MAX_FIELDS) && tables_equal(a->knows, b->knows) &&
            hd_values_equal(a->condition, b->condition, HD_MAX_FIELDS) &&
            arrays_equal(a->items, b->items, items_equal) && hd_kept_equal(a->kept, b->kept));
}

gboolean hd_scene_equal(const HdScene *a, const HdScene *b)
{
    for (guint i = 0; i < HD_MAX_FIELDS; i++)
        if (!same(a->people[i], b->people[i]))
            return FALSE;
    return same(a->name, b->name) && same(a->caster, b->caster) &&
           hd_values_equal(a->values, b->values, HD_MAX_FIELDS) &&
           arrays_equal(a->allies, b->allies, allies_equal) &&
           arrays_equal(a->items, b->items, items_equal) && hd_kept_equal(a->kept, b->kept);
}

gboolean hd_handout_set_equal(const HdHandoutSet *a, const HdHandoutSet *b)
{
    return same(a->name, b->name) && same(a->caster, b->caster) && same_names(a->weaves, b->weaves) &&
           tables_equal(a->options, b->options) && hd_kept_equal(a->kept, b->kept);
}
