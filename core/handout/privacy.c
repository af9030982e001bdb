#include "privacy.h"

#include <glib/gi18n-lib.h>

#include "excerpt.h"
#include "handout.h"
#include "kept.h"
#include "viewpoint.h"

gboolean hd_privacy_withholds(const HdGrimoire *grimoire, const HdWeave *weave)
{
    if (weave->gm_only)
        return TRUE;
    gboolean has_players = FALSE, others_know = FALSE;
    for (guint i = 0; i < hd_grimoire_n_casters(grimoire); i++) {
        const HdCaster *caster = hd_grimoire_caster(grimoire, i);
        gboolean knows = g_hash_table_contains(caster->knows, weave->name);
        if (knows && caster->player)
            return FALSE;
        has_players |= caster->player;
        others_know |= knows;
    }
    return has_players && others_know;
}

gboolean hd_privacy_leaves_out(const HdOrder *order, const HdWeave *weave)
{
    return hd_order_is_for_players(order) && !hd_order_has_picked(order, weave) &&
           hd_privacy_withholds(order->grimoire, weave);
}

guint hd_privacy_count_left_out(const HdOrder *order)
{
    guint n = 0;
    for (guint i = 0; i < order->weaves->len; i++)
        n += hd_privacy_leaves_out(order, order->weaves->pdata[i]);
    return n;
}

char *hd_privacy_left_out_text(guint n)
{
    if (n == 0)
        return NULL;
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%u weave left out as the GM’s", "%u weaves left out as the GM’s", n),
        n);
}

static gboolean is_chosen(const HdOrder *order, const HdCaster *caster)
{
    return order->caster && order->caster->id == caster->id;
}

gboolean hd_privacy_shows_sheet(const HdOrder *order, const HdCaster *caster)
{
    return caster->player || !hd_order_is_for_players(order);
}

gboolean hd_privacy_names(const HdOrder *order, const HdCaster *caster)
{
    return is_chosen(order, caster) ||
           (hd_grimoire_caster_by_id(order->grimoire, caster->id) && hd_privacy_shows_sheet(order, caster));
}

/* The scene stays, as the figures rest on it; an excerpt has none to name. */
static HdWeave *public_part_of(const HdWeave *weave)
{
    HdWeave *copy = hd_weave_copy(weave);
    copy->gm_only = FALSE;
    g_clear_pointer(&copy->secret, g_free);
    g_strfreev(copy->tags);
    copy->tags = g_new0(char *, 1);
    g_clear_pointer(&copy->kept, hd_kept_unref);
    for (guint i = 0; i < copy->threads->len; i++)
        g_clear_pointer(&g_array_index(copy->threads, HdThread, i).kept, hd_kept_unref);
    for (guint i = 0; i < copy->items->len; i++)
        g_clear_pointer(&g_array_index(copy->items, HdItem, i).kept, hd_kept_unref);
    for (guint i = 0; i < copy->details->len; i++)
        g_clear_pointer(&g_array_index(copy->details, HdWeaveDetail, i).kept, hd_kept_unref);
    return copy;
}

/* An item with no name of its own goes by that of the weave that it stands for. */
static void screen_item(const HdOrder *order, HdItem *item)
{
    const HdWeave *weave = item->name ? NULL : hd_grimoire_find_weave(order->grimoire, item->weave);
    if (weave && hd_privacy_leaves_out(order, weave))
        item->name = g_strdup(hd_tr(item->list->item_label));
}

static void screen_weaves(HdOrder *order)
{
    g_autoptr(GPtrArray) all = order->weaves;
    order->weaves = g_ptr_array_new_with_free_func((GDestroyNotify)hd_weave_unref);
    for (guint i = 0; i < all->len; i++) {
        if (hd_privacy_leaves_out(order, all->pdata[i]))
            continue;
        HdWeave *weave = public_part_of(all->pdata[i]);
        for (guint j = 0; j < weave->items->len; j++)
            screen_item(order, &g_array_index(weave->items, HdItem, j));
        g_ptr_array_add(order->weaves, weave);
    }
}

static const HdCaster *hidden_caster(const HdOrder *order, const char *name)
{
    const HdCaster *caster = hd_grimoire_find_caster(order->grimoire, name);
    return caster && !hd_privacy_names(order, caster) ? caster : NULL;
}

/* Its items lose their names, and a hidden opponent leaves, since their odds would give them away. Adds the
 * ids of its hidden allies to `allies`. */
static void screen_scene(HdOrder *order, const HdScene *scene, GHashTable *allies)
{
    for (guint i = 0; i < scene->allies->len; i++) {
        const HdCaster *ally = hidden_caster(order, g_array_index(scene->allies, HdAlly, i).caster);
        /* An ally who casts changes places with the scene's own caster. */
        ally = ally ? ally : hidden_caster(order, hd_scene_caster(order->grimoire, scene)->name);
        if (ally)
            g_hash_table_add(allies, GUINT_TO_POINTER(ally->id));
    }
    g_autoptr(HdScene) copy = hd_scene_copy(scene);
    for (guint slot = 0; slot < HD_MAX_FIELDS; slot++)
        if (hidden_caster(order, scene->people[slot]))
            g_clear_pointer(&copy->people[slot], g_free);
    for (guint i = 0; i < copy->items->len; i++) {
        g_clear_pointer(&g_array_index(copy->items, HdItem, i).name, g_free);
        screen_item(order, &g_array_index(copy->items, HdItem, i));
    }
    if (!hd_scene_equal(copy, scene))
        hd_grimoire_take(&order->grimoire, hd_grimoire_put_scene(order->grimoire, copy));
}

/* A player's notes go into their own packet, and nowhere else. */
static void screen_caster(HdOrder *order, const HdCaster *caster, gboolean is_hidden_ally)
{
    gboolean keeps_notes = order->options.packets && caster->player && is_chosen(order, caster);
    if (!is_hidden_ally && (keeps_notes || !caster->description))
        return;
    g_autoptr(HdCaster) copy = hd_caster_copy(caster);
    g_clear_pointer(&copy->description, g_free);
    if (is_hidden_ally) {
        g_free(copy->name);
        copy->name = g_strdup(_("Ally"));
    }
    hd_grimoire_take(&order->grimoire, hd_grimoire_put_caster(order->grimoire, copy));
}

void hd_privacy_screen(HdOrder *order)
{
    hd_grimoire_take(&order->grimoire,
                     hd_grimoire_set_hides_numbers(order->grimoire, hd_order_hides_numbers(order)));
    if (!hd_order_is_for_players(order))
        return;
    screen_weaves(order);
    g_autoptr(GHashTable) allies = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < hd_grimoire_n_scenes(order->grimoire); i++)
        screen_scene(order, hd_grimoire_scene(order->grimoire, i), allies);
    for (guint i = 0; i < hd_grimoire_n_casters(order->grimoire); i++) {
        const HdCaster *caster = hd_grimoire_caster(order->grimoire, i);
        screen_caster(order, caster, g_hash_table_contains(allies, GUINT_TO_POINTER(caster->id)));
    }
}

/* By whether they are for a packet, and then by whether numbers are hidden. */
static const char *const audiences[2][2] = {{"players", "players, in words"},
                                            {"one player", "one player, in words"}};

const char *hd_privacy_audience(const HdOrder *order)
{
    return hd_order_is_for_players(order) ? audiences[order->options.packets][hd_order_hides_numbers(order)]
                                          : "gm";
}

static gboolean allows_audience(const HdOrder *order, const char *audience)
{
    for (int packet = 0; packet <= order->options.packets; packet++)
        for (int in_words = hd_order_hides_numbers(order); in_words <= 1; in_words++)
            if (g_strcmp0(audience, audiences[packet][in_words]) == 0)
                return TRUE;
    return !hd_order_is_for_players(order);
}

gboolean hd_privacy_allows_file(const HdOrder *order, const HdFileLabel *label)
{
    gboolean is_of_this = g_strcmp0(label->source, hd_handout_title(order->grimoire)) == 0;
    for (const char *const *name = label->subjects; name && *name; name++) {
        const HdWeave *weave = hd_grimoire_find_weave(order->grimoire, *name);
        /* One that has gone from this grimoire may have been renamed, and be a secret now. */
        if (weave ? hd_privacy_leaves_out(order, weave) : is_of_this)
            return FALSE;
    }
    return allows_audience(order, label->audience);
}

HdGrimoire *hd_privacy_public_weaves(const HdGrimoire *grimoire, const GArray *ids)
{
    g_autoptr(GPtrArray) weaves = g_ptr_array_new_with_free_func((GDestroyNotify)hd_weave_unref);
    for (guint i = 0; i < ids->len; i++) {
        const HdWeave *weave = hd_grimoire_weave_by_id(grimoire, g_array_index(ids, guint, i));
        if (weave && !weave->gm_only)
            g_ptr_array_add(weaves, public_part_of(weave));
    }
    return hd_excerpt_new(grimoire, weaves);
}

HdGrimoire *hd_privacy_players_copy(const HdGrimoire *grimoire, const HdCaster *caster, gboolean hide_numbers)
{
    g_autoptr(GArray) known = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++)
        if (g_hash_table_contains(caster->knows, hd_grimoire_weave(grimoire, i)->name))
            g_array_append_val(known, hd_grimoire_weave(grimoire, i)->id);
    HdGrimoire *copy = hd_privacy_public_weaves(grimoire, known);

    HdViewpoint as_on_a_packet = {caster, .rested = TRUE, .alone = TRUE};
    g_autoptr(HdSetup) rested = hd_viewpoint_setup(as_on_a_packet, grimoire, NULL, NULL);
    g_autoptr(HdCaster) player = hd_caster_copy(rested->caster);
    g_clear_pointer(&player->kept, hd_kept_unref);
    /* The notes on anyone else are the GM's, even when a player is to take them over. */
    if (!caster->player)
        g_clear_pointer(&player->description, g_free);
    player->player = TRUE;
    /* TRANSLATORS: The title of a player's copy; %s is their caster. */
    g_autofree char *title = g_strdup_printf(_("%s’s Weaves"), caster->name);
    hd_grimoire_take(&copy, hd_grimoire_put_caster(copy, player));
    hd_grimoire_take(&copy, hd_grimoire_set_title(copy, title));
    hd_grimoire_take(&copy, hd_grimoire_set_hides_numbers(copy, hide_numbers));
    return copy;
}

guint hd_privacy_count_left_out_of_copy(const HdGrimoire *grimoire, const HdCaster *caster)
{
    guint n = 0;
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        const HdWeave *weave = hd_grimoire_weave(grimoire, i);
        n += weave->gm_only && g_hash_table_contains(caster->knows, weave->name);
    }
    return n;
}

HdLook *hd_privacy_public_look(const HdSetup *setup)
{
    g_autoptr(HdSetup) shown = hd_setup_copy(setup);
    if (hd_grimoire_rulebook(setup->grimoire)->hides_numbers)
        hd_grimoire_take(&shown->grimoire, hd_grimoire_set_hides_numbers(shown->grimoire, TRUE));
    return hd_look_new(shown);
}
