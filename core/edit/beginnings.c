#include "beginnings.h"

#include <glib/gi18n-lib.h>

#include "reader.h"
#include "shelf.h"

HdGrimoire *hd_beginning_casters(HdRulebook *rulebook)
{
    if (!rulebook->casters)
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(rulebook->casters, strlen(rulebook->casters));
    return hd_grimoire_parse_with(bytes, rulebook->id, rulebook, NULL, NULL);
}

static HdCaster *first_caster(HdRulebook *rulebook)
{
    g_autoptr(HdGrimoire) ready = hd_beginning_casters(rulebook);
    if (!ready || hd_grimoire_n_casters(ready) == 0)
        return hd_caster_new(_("New Caster"));
    HdCaster *caster = hd_caster_copy(hd_grimoire_caster(ready, 0));
    g_hash_table_remove_all(caster->knows);
    return caster;
}

HdGrimoire *hd_beginning_fresh(HdRulebook *rulebook)
{
    g_autoptr(HdCaster) caster = first_caster(rulebook);
    g_autoptr(HdWeave) weave = hd_weave_new(_("New Weave"));
    g_autoptr(HdGrimoire) empty = hd_grimoire_new(rulebook);
    g_autoptr(HdGrimoire) peopled = hd_grimoire_put_caster(empty, caster);
    return hd_grimoire_put_weave(peopled, weave);
}

const HdWeave *hd_beginning_find_blank(const HdGrimoire *grimoire)
{
    g_autoptr(HdWeave) blank = hd_weave_new(_("New Weave"));
    const HdWeave *only = hd_grimoire_n_weaves(grimoire) == 1 ? hd_grimoire_weave(grimoire, 0) : NULL;
    return only && hd_weave_equal(only, blank) ? only : NULL;
}

HdGrimoire *hd_beginning_starter(HdRulebook *rulebook)
{
    g_autoptr(GBytes) bytes = hd_shelf_starter(rulebook->id);
    return bytes ? hd_grimoire_parse_with(bytes, rulebook->id, rulebook, NULL, NULL) : NULL;
}
