#include "casting.h"

#include <glib/gi18n-lib.h>

#include "circumstances.h"
#include "viewpoint.h"

static const HdCaster *first_player(const HdGrimoire *grimoire, const HdWeave *weave)
{
    const HdCaster *first = NULL;
    for (guint i = 0; i < hd_grimoire_n_casters(grimoire); i++) {
        const HdCaster *caster = hd_grimoire_caster(grimoire, i);
        if (caster->player && g_hash_table_contains(caster->knows, weave->name))
            return caster;
        if (caster->player && !first)
            first = caster;
    }
    return first;
}

/* The one who casts it in the window, unless a player must not see that one and another can stand in. */
static HdCaster *choose_caster(const HdOrder *order, const HdWeave *weave, const HdScene *scene)
{
    g_autoptr(HdSetup) usual =
        hd_viewpoint_setup((HdViewpoint){order->caster}, order->grimoire, weave, scene);
    const HdCaster *player = NULL;
    if (hd_order_is_for_players(order) && !hd_privacy_names(order, usual->caster))
        player = first_player(order->grimoire, weave);
    if (player || hd_privacy_names(order, usual->caster) ||
        !hd_grimoire_caster_by_id(order->grimoire, usual->caster->id))
        return hd_caster_ref(player ? player : usual->caster);
    HdCaster *nameless = hd_caster_copy(usual->caster);
    g_free(nameless->name);
    nameless->name = g_strdup(_("The caster"));
    return nameless;
}

/* Changing places can make a hidden caster the opponent, whose odds would give them away. */
static void dismiss_hidden(const HdOrder *order, HdSetup *setup)
{
    const HdFields *fields = &hd_grimoire_rulebook(order->grimoire)->fields[HD_OWNER_SCENE];
    for (guint i = 0; i < fields->n; i++)
        if (setup->scene->people[i] &&
            !hd_privacy_names(order, hd_setup_person(setup, setup->scene->people[i], 1)))
            hd_setup_set_person(setup, fields->at[i], NULL);
}

HdSetup *hd_casting_setup(const HdOrder *order, const HdWeave *weave, GError **error)
{
    const HdScene *scene = order->scene ? hd_grimoire_scene_by_id(order->grimoire, order->scene->id) : NULL;
    g_autoptr(HdCaster) caster = choose_caster(order, weave, scene);
    HdViewpoint viewpoint = {caster, .rested = TRUE,
                             .alone = order->options.packets || order->options.layout == HD_AS_PLAY_SHEET};
    g_autoptr(HdSetup) setup = hd_viewpoint_setup(viewpoint, order->grimoire, weave, scene);
    dismiss_hidden(order, setup);
    if (order->adjust && !order->adjust(setup, order->adjust_data, error))
        return NULL;
    return g_steal_pointer(&setup);
}

static gboolean may_name(gconstpointer order, const HdCaster *caster)
{
    return hd_privacy_names(order, caster);
}

char *hd_casting_circumstances(const HdOrder *order, const HdSetup *setup)
{
    return hd_circumstances_text(
        setup, (HdNaming){may_name, order, hd_order_is_for_players(order), hd_order_hides_numbers(order)});
}

static char *describe_rested(const char *caster, const char *scene, const char *circumstances)
{
    g_autofree char *who =
        caster ? g_strdup_printf(_("For %s, rested"), caster) : g_strdup(_("For a rested caster"));
    if (scene && circumstances)
        /* Translators: "For Ada, rested, in the scene “Dawn” (Extra seconds: 4)." */
        return g_strdup_printf(_("%s, in the scene “%s” (%s)."), who, scene, circumstances);
    if (circumstances)
        /* Translators: "For Ada, rested (Extra seconds: 4)." */
        return g_strdup_printf(C_("circumstances", "%s (%s)."), who, circumstances);
    return caster ? g_strdup_printf(_("For %s, rested and alone."), caster)
                  : g_strdup(_("For a rested caster, alone."));
}

char *hd_casting_describe(const HdOrder *order, const HdSetup *setup)
{
    gboolean for_players = hd_order_is_for_players(order);
    g_autofree char *circumstances = hd_casting_circumstances(order, setup);
    /* The name of a scene may give away the plot. */
    g_autofree char *rested =
        describe_rested(may_name(order, setup->caster) ? setup->caster->name : NULL,
                        for_players && !order->scene ? NULL : setup->scene->name, circumstances);
    if (!order->adjustments || hd_order_hides_numbers(order))
        return g_steal_pointer(&rested);
    /* Translators: "For Ada, rested and alone. Then changed: Pool 5." */
    return g_strdup_printf(_("%s Then changed: %s."), rested, order->adjustments);
}
