#include "order.h"

#include <glib/gi18n-lib.h>

#include "privacy.h"
#include "sorting.h"

HdOrder *hd_order_new(const HdGrimoire *grimoire)
{
    HdOrder *order = g_new0(HdOrder, 1);
    order->grimoire = hd_grimoire_ref(grimoire);
    order->weaves = g_ptr_array_new_with_free_func((GDestroyNotify)hd_weave_unref);
    order->picked = g_hash_table_new(NULL, NULL);
    order->options = hd_handout_options_default();
    return order;
}

/* A copy with the weaves that `caster` knows, or with all of them if that is NULL. */
static HdOrder *copy_for(const HdOrder *order, const HdCaster *caster)
{
    HdOrder *copy = g_memdup2(order, sizeof *order);
    const HdCaster *chosen = caster ? caster : order->caster;
    copy->grimoire = hd_grimoire_ref(order->grimoire);
    copy->caster = chosen ? hd_caster_ref(chosen) : NULL;
    copy->scene = order->scene ? hd_scene_ref(order->scene) : NULL;
    copy->weaves = g_ptr_array_new_with_free_func((GDestroyNotify)hd_weave_unref);
    copy->picked = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < order->weaves->len; i++) {
        const HdWeave *weave = order->weaves->pdata[i];
        if (!caster || g_hash_table_contains(caster->knows, weave->name))
            (hd_order_has_picked(order, weave) ? hd_order_pick : hd_order_add)(copy, weave);
    }
    return copy;
}

HdOrder *hd_order_copy(const HdOrder *order)
{
    return copy_for(order, NULL);
}

void hd_order_free(HdOrder *order)
{
    g_ptr_array_unref(order->weaves);
    g_hash_table_unref(order->picked);
    g_clear_pointer(&order->caster, hd_caster_unref);
    g_clear_pointer(&order->scene, hd_scene_unref);
    hd_grimoire_unref(order->grimoire);
    g_free(order);
}

void hd_order_add(HdOrder *order, const HdWeave *weave)
{
    g_ptr_array_add(order->weaves, hd_weave_ref(weave));
}

void hd_order_pick(HdOrder *order, const HdWeave *weave)
{
    if (g_hash_table_add(order->picked, GUINT_TO_POINTER(weave->id)))
        hd_order_add(order, weave);
}

gboolean hd_order_has_picked(const HdOrder *order, const HdWeave *weave)
{
    return g_hash_table_contains(order->picked, GUINT_TO_POINTER(weave->id));
}

HdOrder *hd_order_from_set(const HdGrimoire *grimoire, const HdHandoutSet *set)
{
    HdOrder *order = hd_order_new(grimoire);
    for (char **name = set->weaves; *name; name++) {
        const HdWeave *weave = hd_grimoire_find_weave(grimoire, *name);
        if (weave)
            (weave->gm_only ? hd_order_add : hd_order_pick)(order, weave);
    }
    const HdCaster *caster = hd_grimoire_find_caster(grimoire, set->caster);
    order->caster = caster ? hd_caster_ref(caster) : NULL;
    for (guint i = 0; hd_handout_option_name(i); i++) {
        const char *value = g_hash_table_lookup(set->options, hd_handout_option_name(i));
        if (value)
            hd_handout_options_set(&order->options, hd_handout_option_name(i), value, NULL);
    }
    return order;
}

const HdHandoutSet *hd_order_find_set(const HdGrimoire *grimoire, const char *name)
{
    for (guint i = 0; i < hd_grimoire_n_handout_sets(grimoire); i++)
        if (g_str_equal(hd_grimoire_handout_set(grimoire, i)->name, name))
            return hd_grimoire_handout_set(grimoire, i);
    return NULL;
}

HdGrimoire *hd_order_keep(const HdOrder *order, const char *name)
{
    const HdHandoutSet *old = hd_order_find_set(order->grimoire, name);
    g_autoptr(HdHandoutSet) set = old ? hd_handout_set_copy(old) : hd_handout_set_new(name);
    g_strfreev(set->weaves);
    set->weaves = g_new0(char *, order->weaves->len + 1);
    for (guint i = 0, n = 0; i < order->weaves->len; i++)
        if (!hd_privacy_leaves_out(order, order->weaves->pdata[i]))
            set->weaves[n++] = g_strdup(((const HdWeave *)order->weaves->pdata[i])->name);
    g_free(set->caster);
    set->caster = order->caster ? g_strdup(order->caster->name) : NULL;

    /* Only what was chosen is written, so that the paper goes on following the locale. */
    HdHandoutOptions usual = hd_handout_options_default();
    for (guint i = 0; hd_handout_option_name(i); i++) {
        const char *option = hd_handout_option_name(i);
        const char *value = hd_handout_options_get(&order->options, option);
        if (g_str_equal(value, hd_handout_options_get(&usual, option)))
            g_hash_table_remove(set->options, option);
        else
            g_hash_table_insert(set->options, g_strdup(option), g_strdup(value));
    }
    return hd_grimoire_put_handout_set(order->grimoire, set);
}

gboolean hd_order_is_for_players(const HdOrder *order)
{
    return order->options.player || order->options.packets;
}

gboolean hd_order_hides_numbers(const HdOrder *order)
{
    if (order->options.numbers != HD_NUMBERS_AUTO)
        return order->options.numbers == HD_NUMBERS_HIDE;
    return hd_grimoire_hides_numbers(order->grimoire) ||
           (hd_order_is_for_players(order) && hd_grimoire_rulebook(order->grimoire)->hides_numbers);
}

/* Takes `order`. */
static void add_screened(GPtrArray *orders, HdOrder *order)
{
    hd_privacy_screen(order);
    if (order->weaves->len > 0)
        g_ptr_array_add(orders, order);
    else
        hd_order_free(order);
}

static void add_packets(GPtrArray *orders, const HdOrder *order)
{
    for (guint i = 0; i < hd_grimoire_n_casters(order->grimoire); i++) {
        const HdCaster *caster = hd_grimoire_caster(order->grimoire, i);
        if (order->caster ? caster->id != order->caster->id : !caster->player)
            continue;
        add_screened(orders, copy_for(order, caster));
    }
}

static gboolean has_packet(const HdOrder *order, const HdCaster *caster)
{
    for (guint i = 0; i < order->weaves->len; i++) {
        const HdWeave *weave = order->weaves->pdata[i];
        if (g_hash_table_contains(caster->knows, weave->name) && !hd_privacy_leaves_out(order, weave))
            return TRUE;
    }
    return FALSE;
}

char *hd_order_passed_over_text(const HdOrder *order)
{
    g_autoptr(GString) names = g_string_new(NULL);
    guint n = 0;
    for (guint i = 0; order->options.packets && !order->caster && i < hd_grimoire_n_casters(order->grimoire);
         i++) {
        const HdCaster *caster = hd_grimoire_caster(order->grimoire, i);
        if (caster->player && !has_packet(order, caster))
            g_string_append_printf(names, n++ ? ", %s" : "%s", caster->name);
    }
    return n ? g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                           "No packet for %s, who knows none of these weaves",
                                           "No packets for %s, who know none of these weaves", n),
                               names->str)
             : NULL;
}

GPtrArray *hd_order_split(const HdOrder *order, GError **error)
{
    if (order->weaves->len == 0) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID, _("There are no weaves to hand out."));
        return NULL;
    }
    if (hd_privacy_count_left_out(order) == order->weaves->len) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID,
                            _("These weaves are all the GM’s. Pick by name those that players may have, or "
                              "make the GM’s edition."));
        return NULL;
    }
    g_autoptr(GPtrArray) orders = g_ptr_array_new_with_free_func((GDestroyNotify)hd_order_free);
    if (order->options.packets)
        add_packets(orders, order);
    else
        add_screened(orders, hd_order_copy(order));
    if (orders->len == 0) {
        g_set_error_literal(error, HD_ERROR, HD_ERROR_INVALID,
                            _("No player character knows any of these weaves. Mark a caster as a player’s, "
                              "and list the weaves that they know."));
        return NULL;
    }
    for (guint i = 0; i < orders->len; i++)
        if (!hd_order_sort(orders->pdata[i], error))
            return NULL;
    return g_steal_pointer(&orders);
}
