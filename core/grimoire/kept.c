#include "kept.h"

static void attribute_clear(gpointer data)
{
    HdKeptAttribute *attribute = data;
    g_free(attribute->name);
    g_free(attribute->value);
}

static void child_clear(gpointer data)
{
    HdKeptChild *child = data;
    g_free(child->xml);
    g_free(child->key);
    hd_kept_unref(child->kept);
}

HdKept *hd_kept_new(void)
{
    HdKept *kept = g_atomic_rc_box_new0(HdKept);
    kept->attributes = g_array_new(FALSE, FALSE, sizeof(HdKeptAttribute));
    kept->children = g_array_new(FALSE, FALSE, sizeof(HdKeptChild));
    g_array_set_clear_func(kept->attributes, attribute_clear);
    g_array_set_clear_func(kept->children, child_clear);
    return kept;
}

HdKept *hd_kept_ref(HdKept *kept)
{
    return kept ? g_atomic_rc_box_acquire(kept) : NULL;
}

static void kept_clear(gpointer data)
{
    HdKept *kept = data;
    g_array_unref(kept->attributes);
    g_array_unref(kept->children);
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
    g_autofree char *key = hd_kept_key(element, 0, from);
    HdKept *copy = hd_kept_new();
    for (guint i = 0; i < kept->attributes->len; i++) {
        const HdKeptAttribute *attribute = &g_array_index(kept->attributes, HdKeptAttribute, i);
        g_array_append_vals(copy->attributes,
                            &(HdKeptAttribute){g_strdup(attribute->name), g_strdup(attribute->value)}, 1);
    }
    for (guint i = 0; i < kept->children->len; i++) {
        HdKeptChild child = g_array_index(kept->children, HdKeptChild, i);
        child.key = g_strcmp0(child.key, key) == 0 ? hd_kept_key(element, 0, to) : g_strdup(child.key);
        child.xml = g_strdup(child.xml);
        hd_kept_ref(child.kept);
        g_array_append_val(copy->children, child);
    }
    hd_kept_unref(kept);
    return copy;
}

static void gather(GString *all, const HdKept *kept)
{
    for (guint i = 0; kept && i < kept->attributes->len; i++) {
        const HdKeptAttribute *attribute = &g_array_index(kept->attributes, HdKeptAttribute, i);
        if (attribute->value)
            g_string_append_printf(all, " %s=%s", attribute->name, attribute->value);
    }
    for (guint i = 0; kept && i < kept->children->len; i++) {
        const HdKeptChild *child = &g_array_index(kept->children, HdKeptChild, i);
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

char *hd_kept_key(const char *element, guint number, const char *name)
{
    char digits[16];
    g_snprintf(digits, sizeof digits, "%u", number);
    return g_strconcat(element, " ", name ? name : digits, NULL);
}
