#include <glib/gi18n-lib.h>

#include "beginnings.h"
#include "caster-editor.h"
#include "caster-edits.h"
#include "roster.h"

static guint id_at(const HdGrimoire *grimoire, guint position)
{
    return hd_grimoire_caster(grimoire, position)->id;
}

static const char *name_at(const HdGrimoire *grimoire, guint position)
{
    return hd_grimoire_caster(grimoire, position)->name;
}

static char *line_at(const HdGrimoire *grimoire, guint position)
{
    const HdCaster *caster = hd_grimoire_caster(grimoire, position);
    guint n = g_hash_table_size(caster->knows);
    if (n == 0)
        return g_strdup(caster->player ? _("Player") : NULL);
    return g_strdup_printf(
        caster->player
            ? g_dngettext(GETTEXT_PACKAGE, "Player · knows %u weave", "Player · knows %u weaves", n)
            : g_dngettext(GETTEXT_PACKAGE, "Knows %u weave", "Knows %u weaves", n),
        n);
}

static guint id_in(const HdSetup *setup)
{
    return setup->caster->id;
}

static HdSetup *setup_for(const HdSetup *present, guint position)
{
    HdSetup *setup = hd_setup_copy(present);
    if (position < hd_grimoire_n_casters(setup->grimoire)) {
        hd_caster_unref(setup->caster);
        setup->caster = hd_caster_ref(hd_grimoire_caster(setup->grimoire, position));
    }
    return setup;
}

static gboolean may_remove(const HdGrimoire *grimoire, guint position)
{
    return TRUE;
}

static GStrv offers(HdRulebook *rulebook)
{
    g_autoptr(HdGrimoire) ready = hd_beginning_casters(rulebook);
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    for (guint i = 0; ready && i < hd_grimoire_n_casters(ready); i++)
        g_strv_builder_add(names, hd_tr(name_at(ready, i)));
    return g_strv_builder_end(names);
}

static HdGrimoire *add(const HdSetup *present, guint offer)
{
    if (offer == 0)
        return hd_casters_add_blank(present->grimoire);
    g_autoptr(HdGrimoire) ready = hd_beginning_casters(hd_grimoire_rulebook(present->grimoire));
    const HdCaster *caster = hd_grimoire_caster(ready, offer - 1);
    return hd_casters_add_copy(present->grimoire, caster, hd_tr(caster->name));
}

static HdGrimoire *duplicate(const HdSetup *setup)
{
    return hd_casters_add_copy(setup->grimoire, setup->caster, setup->caster->name);
}

const HdRosterKind hd_caster_roster = {
    .title = N_("Casters"),
    .add_label = N_("Add Caster"),
    .duplicate_label = N_("Duplicate Caster"),
    .delete_label = N_("Delete Caster"),
    .editor_type = hd_caster_editor_get_type,
    .count = hd_grimoire_n_casters,
    .id_at = id_at,
    .name_at = name_at,
    .line_at = line_at,
    .id_in = id_in,
    .setup_for = setup_for,
    .may_remove = may_remove,
    .offers = offers,
    .add = add,
    .duplicate = duplicate,
    .remove = hd_grimoire_remove_caster,
};
