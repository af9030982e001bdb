#include "weave-edits.h"

#include <glib/gi18n-lib.h>

static const HdWeave *nth(const HdGrimoire *grimoire, const GArray *ids, guint i)
{
    return hd_grimoire_weave_by_id(grimoire, g_array_index(ids, guint, i));
}

static gboolean has_tag(const HdWeave *weave, const char *tag)
{
    return weave && g_strv_contains((const char *const *)weave->tags, tag);
}

static gboolean knows(const HdCaster *caster, const HdWeave *weave)
{
    return weave && g_hash_table_contains(caster->knows, weave->name);
}

gboolean hd_weaves_check_room(const HdGrimoire *grimoire, guint more, GError **error)
{
    if (hd_grimoire_n_weaves(grimoire) + more <= HD_MAX_WEAVES)
        return TRUE;
    g_set_error(error, HD_ERROR, HD_ERROR_LIMIT, _("A grimoire holds at most %d weaves"), HD_MAX_WEAVES);
    return FALSE;
}

HdGrimoire *hd_weaves_duplicate(const HdGrimoire *grimoire, const GArray *ids, GArray *made, GError **error)
{
    if (!hd_weaves_check_room(grimoire, ids->len, error))
        return NULL;
    HdGrimoire *next = hd_grimoire_ref(grimoire);
    g_autoptr(GPtrArray) originals = g_ptr_array_new();
    guint first = made->len;
    for (guint i = 0; i < ids->len; i++) {
        const HdWeave *weave = nth(grimoire, ids, i);
        if (!weave)
            continue;
        g_autoptr(HdWeave) copy = hd_weave_copy(weave);
        copy->id = hd_record_new_id();
        hd_grimoire_take(&next, hd_grimoire_put_weave(next, copy));
        g_array_append_val(made, copy->id);
        g_ptr_array_add(originals, (gpointer)weave);
    }
    for (guint c = 0; c < hd_grimoire_n_casters(grimoire); c++) {
        const HdCaster *caster = hd_grimoire_caster(grimoire, c);
        g_autoptr(GArray) known = g_array_new(FALSE, FALSE, sizeof(guint));
        for (guint i = 0; i < originals->len; i++)
            if (knows(caster, originals->pdata[i]))
                g_array_append_val(known, g_array_index(made, guint, first + i));
        if (known->len > 0)
            hd_grimoire_take(&next, hd_weaves_teach(next, known, caster, TRUE));
    }
    return next;
}

HdGrimoire *hd_weaves_tag(const HdGrimoire *grimoire, const GArray *ids, const char *tag, gboolean tagged)
{
    HdGrimoire *next = hd_grimoire_ref(grimoire);
    for (guint i = 0; i < ids->len; i++) {
        const HdWeave *weave = nth(grimoire, ids, i);
        if (!weave || has_tag(weave, tag) == tagged)
            continue;
        g_autoptr(GStrvBuilder) tags = g_strv_builder_new();
        for (char **other = weave->tags; *other; other++)
            if (!g_str_equal(*other, tag))
                g_strv_builder_add(tags, *other);
        if (tagged)
            g_strv_builder_add(tags, tag);
        g_autoptr(HdWeave) copy = hd_weave_copy(weave);
        g_strfreev(copy->tags);
        copy->tags = g_strv_builder_end(tags);
        hd_grimoire_take(&next, hd_grimoire_put_weave(next, copy));
    }
    return next;
}

HdGrimoire *hd_weaves_mark_gm_only(const HdGrimoire *grimoire, const GArray *ids, gboolean gm_only)
{
    HdGrimoire *next = hd_grimoire_ref(grimoire);
    for (guint i = 0; i < ids->len; i++) {
        const HdWeave *weave = nth(grimoire, ids, i);
        if (!weave || weave->gm_only == gm_only)
            continue;
        g_autoptr(HdWeave) copy = hd_weave_copy(weave);
        copy->gm_only = gm_only;
        hd_grimoire_take(&next, hd_grimoire_put_weave(next, copy));
    }
    return next;
}

HdGrimoire *hd_weaves_teach(const HdGrimoire *grimoire, const GArray *ids, const HdCaster *caster,
                            gboolean known)
{
    g_autoptr(HdCaster) copy = hd_caster_copy(caster);
    for (guint i = 0; i < ids->len; i++) {
        const HdWeave *weave = nth(grimoire, ids, i);
        if (weave && known)
            g_hash_table_add(copy->knows, g_strdup(weave->name));
        else if (weave)
            g_hash_table_remove(copy->knows, weave->name);
    }
    return hd_grimoire_put_caster(grimoire, copy);
}

guint hd_weaves_count_tagged(const HdGrimoire *grimoire, const GArray *ids, const char *tag)
{
    guint count = 0;
    for (guint i = 0; i < ids->len; i++)
        count += has_tag(nth(grimoire, ids, i), tag);
    return count;
}

guint hd_weaves_count_known(const HdGrimoire *grimoire, const GArray *ids, const HdCaster *caster)
{
    guint count = 0;
    for (guint i = 0; i < ids->len; i++)
        count += knows(caster, nth(grimoire, ids, i));
    return count;
}

gboolean hd_weave_is_unnamed(const HdWeave *weave)
{
    const char *given = _("New Weave");
    const char *rest = g_str_has_prefix(weave->name, given) ? weave->name + strlen(given) : NULL;
    return rest && !rest[strspn(rest, " 0123456789()")];
}

HdGrimoire *hd_weave_rename(const HdGrimoire *grimoire, const HdWeave *weave, const char *name)
{
    g_autoptr(HdWeave) changed = hd_weave_copy(weave);
    g_free(changed->name);
    changed->name = g_strdup(name);
    return hd_grimoire_put_weave(grimoire, changed);
}

HdGrimoire *hd_weave_set_description(const HdGrimoire *grimoire, const HdWeave *weave, const char *text)
{
    g_autoptr(HdWeave) changed = hd_weave_copy(weave);
    g_free(changed->description);
    changed->description = g_strdup(text);
    return hd_grimoire_put_weave(grimoire, changed);
}

HdGrimoire *hd_weave_set_secret(const HdGrimoire *grimoire, const HdWeave *weave, const char *text)
{
    g_autoptr(HdWeave) changed = hd_weave_copy(weave);
    g_free(changed->secret);
    changed->secret = g_strdup(text);
    return hd_grimoire_put_weave(grimoire, changed);
}

HdGrimoire *hd_weave_add_tags(const HdGrimoire *grimoire, const HdWeave *weave, const char *typed)
{
    g_autoptr(HdWeave) changed = hd_weave_copy(weave);
    g_auto(GStrv) added = g_strsplit(typed, ",", -1);
    g_autoptr(GStrvBuilder) tags = g_strv_builder_new();
    g_strv_builder_addv(tags, (const char **)weave->tags);
    g_strv_builder_addv(tags, (const char **)added);
    g_strfreev(changed->tags);
    changed->tags = g_strv_builder_end(tags);
    return hd_grimoire_put_weave(grimoire, changed);
}

HdGrimoire *hd_weave_remove_tag(const HdGrimoire *grimoire, const HdWeave *weave, guint position)
{
    g_autoptr(GArray) ids = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(guint)), weave->id);
    return hd_weaves_tag(grimoire, ids, weave->tags[position], FALSE);
}

HdGrimoire *hd_weaves_add(const HdGrimoire *grimoire, const HdWeave *weave, GArray *made, GError **error)
{
    if (!hd_weaves_check_room(grimoire, 1, error))
        return NULL;
    g_autoptr(HdWeave) copy = hd_weave_copy(weave);
    copy->id = hd_record_new_id();
    g_array_append_val(made, copy->id);
    return hd_grimoire_put_weave(grimoire, copy);
}

HdGrimoire *hd_weaves_add_blank(const HdGrimoire *grimoire, GArray *made, GError **error)
{
    g_autoptr(HdWeave) weave = hd_weave_new(_("New Weave"));
    return hd_weaves_add(grimoire, weave, made, error);
}
