#include "handout.h"

#include <glib/gi18n-lib.h>

#include "back-matter.h"
#include "hidden-numbers.h"

static void handout_free(HdHandout *handout)
{
    g_ptr_array_unref(handout->entries);
    g_clear_pointer(&handout->casters, g_ptr_array_unref);
    g_clear_pointer(&handout->elements, hd_passage_free);
    g_clear_pointer(&handout->hints, g_ptr_array_unref);
    g_clear_pointer(&handout->rules, g_ptr_array_unref);
    g_free(handout->title);
    g_free(handout->system);
    g_free(handout->about);
    g_free(handout->edition);
    g_free(handout->owner);
    hd_order_free(handout->order);
    hd_rulebook_unref(handout->rulebook);
    g_free(handout);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdHandout, handout_free)

const char *hd_handout_title(const HdGrimoire *grimoire)
{
    const char *title = hd_grimoire_title(grimoire);
    return title && *title ? title : hd_tr(hd_grimoire_rulebook(grimoire)->name);
}

static char *system_text(const HdRulebook *rulebook)
{
    if (!rulebook->game || !*rulebook->game)
        return g_strdup(hd_tr(rulebook->name));
    /* Translators: a magic system and its game */
    return g_strdup_printf(_("%s, for %s"), hd_tr(rulebook->name), hd_tr(rulebook->game));
}

static char *edition_text(const HdOrder *order)
{
    if (order->options.packets)
        return g_strdup_printf(_("Prepared for %s"), order->caster->name);
    return g_strdup(order->options.player ? _("Player’s edition") : _("GM’s edition"));
}

static gboolean gather_back_matter(HdHandout *handout, const HdOrder *order, HdProgress progress,
                                   GError **error)
{
    handout->elements = hd_back_matter_elements(order->grimoire);
    handout->hints = hd_back_matter_hints(order->grimoire);
    handout->rules = hd_back_matter_rules(order);
    handout->casters = hd_back_matter_casters(order, progress, error);
    return handout->casters != NULL;
}

static HdHandout *handout_new(const HdOrder *order, HdProgress progress, GError **error)
{
    HdRulebook *rulebook = hd_grimoire_rulebook(order->grimoire);
    g_autoptr(HdHandout) handout = g_new(HdHandout, 1);
    *handout = (HdHandout){
        .rulebook = hd_rulebook_ref(rulebook),
        .order = hd_order_copy(order),
        .options = order->options,
        .title = g_strdup(hd_handout_title(order->grimoire)),
        .system = system_text(rulebook),
        .about = hd_hidden_numbers_strip(order->grimoire, hd_tr(rulebook->about)),
        .edition = edition_text(order),
        .is_gms = !hd_order_is_for_players(order),
        .owner = order->options.packets ? g_strdup(order->caster->name) : NULL,
        .entries = g_ptr_array_new_with_free_func((GDestroyNotify)hd_entry_free),
    };

    HdHandoutLayout layout = order->options.layout;
    HdDepth depth = layout == HD_AS_CARDS || layout == HD_AS_BOOKLET ? HD_DEPTH_CARD : HD_DEPTH_PAGE;
    gboolean is_book = layout != HD_AS_CARDS && layout != HD_AS_SHEETS;
    HdProgress for_entries = hd_progress_part(progress, 0, is_book ? 0.7 : 1);
    for (guint i = 0; i < order->weaves->len; i++) {
        HdEntry *entry = NULL;
        if (!hd_progress_step(for_entries, i, order->weaves->len, error) ||
            !(entry = hd_entry_new(order, order->weaves->pdata[i], depth, error)))
            return NULL;
        g_ptr_array_add(handout->entries, entry);
    }
    if (is_book && !gather_back_matter(handout, order, hd_progress_part(progress, 0.7, 1), error))
        return NULL;
    return g_steal_pointer(&handout);
}

GPtrArray *hd_handouts_gather(const HdOrder *order, HdProgress progress, GError **error)
{
    g_autoptr(GPtrArray) orders = hd_order_split(order, error);
    if (!orders)
        return NULL;
    g_autoptr(GPtrArray) handouts = g_ptr_array_new_with_free_func((GDestroyNotify)handout_free);
    for (guint i = 0; i < orders->len; i++) {
        HdHandout *handout = handout_new(orders->pdata[i], hd_progress_nth(progress, i, orders->len), error);
        if (!handout)
            return NULL;
        g_ptr_array_add(handouts, handout);
    }
    return g_steal_pointer(&handouts);
}
