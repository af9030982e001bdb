#include "excerpt.h"

#include <glib/gi18n-lib.h>

#include "kept.h"

static HdGrimoire *with_house_rules_of(const HdGrimoire *grimoire, gboolean hide_numbers)
{
    HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    const HdFields *fields = &rulebook->fields[HD_OWNER_HOUSE];
    const double *rules = hd_grimoire_house_rules(grimoire);
    HdGrimoire *excerpt = hd_grimoire_new(rulebook);
    for (guint i = 0; i < fields->n; i++)
        if (!isnan(rules[i]))
            hd_grimoire_take(&excerpt, hd_grimoire_set_house_rule(excerpt, fields->at[i], rules[i]));
    hd_grimoire_take(&excerpt, hd_grimoire_set_hides_numbers(excerpt, hide_numbers));
    return excerpt;
}

/* Twice over where a weave can name another, which may come later. */
static void put_weaves(HdGrimoire **excerpt, const GPtrArray *weaves)
{
    guint passes = hd_weaves_can_name_weaves(hd_grimoire_rulebook(*excerpt)) ? 2 : 1;
    for (guint i = 0; i < passes * weaves->len; i++)
        hd_grimoire_take(excerpt, hd_grimoire_put_weave(*excerpt, weaves->pdata[i % weaves->len]));
}

HdGrimoire *hd_excerpt_of_weaves(const HdGrimoire *grimoire, const GArray *ids)
{
    g_autoptr(GPtrArray) weaves = g_ptr_array_new();
    for (guint i = 0; i < ids->len; i++) {
        const HdWeave *weave = hd_grimoire_weave_by_id(grimoire, g_array_index(ids, guint, i));
        if (weave)
            g_ptr_array_add(weaves, (gpointer)weave);
    }
    HdGrimoire *excerpt = with_house_rules_of(grimoire, hd_grimoire_hides_numbers(grimoire));
    put_weaves(&excerpt, weaves);
    return excerpt;
}

static HdWeave *public_part_of(const HdWeave *weave)
{
    HdWeave *copy = hd_weave_copy(weave);
    g_clear_pointer(&copy->secret, g_free);
    g_clear_pointer(&copy->kept, hd_kept_unref);
    for (guint i = 0; i < copy->threads->len; i++)
        g_clear_pointer(&g_array_index(copy->threads, HdThread, i).kept, hd_kept_unref);
    for (guint i = 0; i < copy->items->len; i++)
        g_clear_pointer(&g_array_index(copy->items, HdItem, i).kept, hd_kept_unref);
    return copy;
}

HdGrimoire *hd_excerpt_for_player(const HdGrimoire *grimoire, const HdCaster *caster, gboolean hide_numbers)
{
    g_autoptr(GPtrArray) weaves = g_ptr_array_new_with_free_func((GDestroyNotify)hd_weave_unref);
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++)
        if (g_hash_table_contains(caster->knows, hd_grimoire_weave(grimoire, i)->name))
            g_ptr_array_add(weaves, public_part_of(hd_grimoire_weave(grimoire, i)));
    g_autoptr(HdCaster) player = hd_caster_copy(caster);
    g_clear_pointer(&player->kept, hd_kept_unref);
    player->player = TRUE;
    /* TRANSLATORS: The title of a player's copy; %s is their caster. */
    g_autofree char *title = g_strdup_printf(_("%s’s Weaves"), caster->name);

    HdGrimoire *excerpt = with_house_rules_of(grimoire, hide_numbers);
    put_weaves(&excerpt, weaves);
    hd_grimoire_take(&excerpt, hd_grimoire_put_caster(excerpt, player));
    hd_grimoire_take(&excerpt, hd_grimoire_set_title(excerpt, title));
    return excerpt;
}
