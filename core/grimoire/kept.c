#include "kept.h"

/* In one block, as a file has one for nearly every element. */
HdKept *hd_kept_new(const HdKeptAttribute *attributes, guint n_attributes, const HdKeptChild *children,
                    guint n_children)
{
    HdKept *kept = g_atomic_rc_box_alloc(sizeof *kept + n_attributes * sizeof *attributes +
                                         n_children * sizeof *children);
    *kept = (HdKept){n_attributes, n_children, (HdKeptAttribute *)(kept + 1)};
    kept->children = (HdKeptChild *)(kept->attributes + n_attributes);
    for (guint i = 0; i < n_attributes; i++) {
        kept->attributes[i] = attributes[i];
        kept->has_misfits |= attributes[i].misfit != NULL;
    }
    for (guint i = 0; i < n_children; i++) {
        kept->children[i] = children[i];
        kept->has_misfits |= children[i].misfit || (children[i].kept && children[i].kept->has_misfits);
    }
    return kept;
}

HdKept *hd_kept_ref(HdKept *kept)
{
    return kept ? g_atomic_rc_box_acquire(kept) : NULL;
}

static void kept_clear(gpointer data)
{
    HdKept *kept = data;
    for (guint i = 0; i < kept->n_attributes; i++) {
        g_free(kept->attributes[i].name);
        g_free(kept->attributes[i].value);
        hd_misfit_unref(kept->attributes[i].misfit);
    }
    for (guint i = 0; i < kept->n_children; i++) {
        g_free(kept->children[i].xml);
        g_free((char *)kept->children[i].key.name);
        hd_kept_unref(kept->children[i].kept);
        hd_misfit_unref(kept->children[i].misfit);
    }
    g_free(kept->text);
    g_free(kept->xml);
}

void hd_kept_unref(HdKept *kept)
{
    if (kept)
        g_atomic_rc_box_release_full(kept, kept_clear);
}

HdKept *hd_kept_rename(HdKept *kept, const char *element, const char *from, const char *to)
{
    if (!kept)
        return NULL;
    HdKept *copy = hd_kept_new(kept->attributes, kept->n_attributes, kept->children, kept->n_children);
    for (guint i = 0; i < copy->n_attributes; i++) {
        copy->attributes[i].name = g_strdup(copy->attributes[i].name);
        copy->attributes[i].value = g_strdup(copy->attributes[i].value);
        hd_misfit_ref(copy->attributes[i].misfit);
    }
    for (guint i = 0; i < copy->n_children; i++) {
        HdKeptChild *child = &copy->children[i];
        child->key.name =
            g_strdup(hd_kept_key_equal(&child->key, &(HdKeptKey){element, from}) ? to : child->key.name);
        child->xml = g_strdup(child->xml);
        hd_kept_ref(child->kept);
        hd_misfit_ref(child->misfit);
    }
    hd_kept_unref(kept);
    return copy;
}

static void gather(GString *all, const HdKept *kept)
{
    for (guint i = 0; kept && i < kept->n_attributes; i++) {
        const HdKeptAttribute *attribute = &kept->attributes[i];
        if (attribute->value)
            g_string_append_printf(all, " %s=%s", attribute->name, attribute->value);
    }
    for (guint i = 0; kept && i < kept->n_children; i++) {
        const HdKeptChild *child = &kept->children[i];
        /* Two pieces of loose text become one, with a line between, when what parted them goes. */
        for (const char *at = child->xml; at && *at; at++)
            if (*child->xml == '<' || !g_ascii_isspace(*at))
                g_string_append_c(all, *at);
        gather(all, child->kept);
    }
}

gboolean hd_kept_equal(const HdKept *a, const HdKept *b)
{
    if (a == b)
        return TRUE;
    g_autoptr(GString) first = g_string_new(NULL);
    g_autoptr(GString) second = g_string_new(NULL);
    gather(first, a);
    gather(second, b);
    return g_string_equal(first, second);
}

guint hd_kept_key_hash(gconstpointer key)
{
    const HdKeptKey *parts = key;
    return g_str_hash(parts->element) + (parts->name ? g_str_hash(parts->name) : parts->number);
}

gboolean hd_kept_key_equal(gconstpointer first, gconstpointer second)
{
    const HdKeptKey *a = first, *b = second;
    return (a->name || a->number == b->number) && g_strcmp0(a->name, b->name) == 0 &&
           g_strcmp0(a->element, b->element) == 0;
}
