#include "caster-edits.h"

#include <glib/gi18n-lib.h>

HdGrimoire *hd_casters_add_blank(const HdGrimoire *grimoire)
{
    g_autoptr(HdCaster) blank = hd_caster_new(_("New Caster"));
    return hd_grimoire_put_caster(grimoire, blank);
}

HdGrimoire *hd_casters_add_copy(const HdGrimoire *grimoire, const HdCaster *original, const char *name)
{
    g_autoptr(HdCaster) caster = hd_caster_copy(original);
    caster->id = hd_record_new_id();
    return hd_caster_rename(grimoire, caster, name);
}

HdGrimoire *hd_caster_rename(const HdGrimoire *grimoire, const HdCaster *caster, const char *name)
{
    g_autoptr(HdCaster) changed = hd_caster_copy(caster);
    g_free(changed->name);
    changed->name = g_strdup(name);
    return hd_grimoire_put_caster(grimoire, changed);
}

HdGrimoire *hd_caster_set_description(const HdGrimoire *grimoire, const HdCaster *caster, const char *text)
{
    g_autoptr(HdCaster) changed = hd_caster_copy(caster);
    g_free(changed->description);
    changed->description = g_strdup(text);
    return hd_grimoire_put_caster(grimoire, changed);
}

HdGrimoire *hd_caster_set_player(const HdGrimoire *grimoire, const HdCaster *caster, gboolean player)
{
    g_autoptr(HdCaster) changed = hd_caster_copy(caster);
    changed->player = player;
    return hd_grimoire_put_caster(grimoire, changed);
}

HdGrimoire *hd_caster_set_known(const HdGrimoire *grimoire, const HdCaster *caster, const char *weave,
                                gboolean known)
{
    g_autoptr(HdCaster) changed = hd_caster_copy(caster);
    if (known)
        g_hash_table_add(changed->knows, g_strdup(weave));
    else
        g_hash_table_remove(changed->knows, weave);
    return hd_grimoire_put_caster(grimoire, changed);
}
