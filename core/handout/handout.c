#include "handout.h"

#include <glib/gi18n-lib.h>

#include "back-matter.h"
#include "hidden-numbers.h"

enum { EMBLEM_THREADS = 5 };

static void handout_free(HdHandout *handout)
{
    g_ptr_array_unref(handout->entries);
    g_clear_pointer(&handout->emblem, hd_look_free);
    g_clear_pointer(&handout->play_sheets, g_ptr_array_unref);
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
    gboolean has_cards = hd_handout_has_cards(layout), is_play = layout == HD_AS_PLAY_SHEET;
    gboolean is_book = !has_cards && !is_play && layout != HD_AS_SHEETS;
    HdDepth depth = is_play                                ? HD_DEPTH_STATS
                    : has_cards || layout == HD_AS_BOOKLET ? HD_DEPTH_CARD
                                                           : HD_DEPTH_PAGE;
    double share = is_book ? 0.7 : is_play ? 0.3 : 1;
    HdProgress for_entries = hd_progress_part(progress, 0, share),
               for_rest = hd_progress_part(progress, share, 1);
    for (guint i = 0; i < order->weaves->len; i++) {
        HdEntry *entry = NULL;
        if (!hd_progress_step(for_entries, i, order->weaves->len, error) ||
            !(entry = hd_entry_new(order, order->weaves->pdata[i], depth, error)))
            return NULL;
        g_ptr_array_add(handout->entries, entry);
    }
    if (is_book && !gather_back_matter(handout, order, for_rest, error))
        return NULL;
    if (is_play && !(handout->play_sheets = hd_play_sheets_gather(order, for_rest, error)))
        return NULL;
    if (has_cards && order->options.backs_alike)
        handout->emblem = hd_back_matter_sample(order->grimoire, EMBLEM_THREADS);
    return g_steal_pointer(&handout);
}

static gboolean check_size(const GPtrArray *orders, GError **error)
{
    guint n = 0;
    for (guint i = 0; i < orders->len; i++) {
        const HdOrder *order = orders->pdata[i];
        n += order->weaves->len * (hd_handout_has_cards(order->options.layout) ? order->options.copies : 1);
    }
    if (n > HD_HANDOUT_MOST_WEAVES)
        g_set_error(
            error, HD_ERROR, HD_ERROR_LIMIT,
            _("One handout holds at most %u weaves, copies included, and this would have %u. Choose fewer."),
            HD_HANDOUT_MOST_WEAVES, n);
    return n <= HD_HANDOUT_MOST_WEAVES;
}

GPtrArray *hd_handouts_gather(const HdOrder *order, HdProgress progress, GError **error)
{
    g_autoptr(GPtrArray) orders = hd_order_split(order, error);
    if (!orders || !check_size(orders, error))
        return NULL;
    g_autoptr(GPtrArray) handouts = g_ptr_array_new_with_free_func((GDestroyNotify)handout_free);
    guint left = order->most > 0 ? order->most : G_MAXUINT;
    for (guint i = 0; i < orders->len && left > 0; i++) {
        GPtrArray *weaves = ((HdOrder *)orders->pdata[i])->weaves;
        gboolean is_cut = weaves->len > left || (weaves->len == left && i + 1 < orders->len);
        g_ptr_array_set_size(weaves, (int)MIN(weaves->len, left));
        left -= weaves->len;
        HdHandout *handout = handout_new(orders->pdata[i], hd_progress_nth(progress, i, orders->len), error);
        if (!handout)
            return NULL;
        handout->is_cut = is_cut;
        g_ptr_array_add(handouts, handout);
    }
    return g_steal_pointer(&handouts);
}
