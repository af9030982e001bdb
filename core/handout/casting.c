#include "casting.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "privacy.h"

/* A rulebook's rest need not ever settle. */
enum { MOST_RESTS = 200 };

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
    g_autoptr(HdSetup) usual = hd_setup_new(order->grimoire, weave, order->caster, scene);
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

static gboolean same_values(const double *a, const double *b, gsize count)
{
    for (gsize i = 0; i < count; i++)
        if (a[i] != b[i] && !(isnan(a[i]) && isnan(b[i])))
            return FALSE;
    return TRUE;
}

static gboolean same_state(const HdSetup *a, const HdSetup *b)
{
    for (guint i = 0; i < hd_grimoire_rulebook(a->grimoire)->elements->n_options; i++)
        if (!same_values(a->caster->elements[i], b->caster->elements[i], HD_MAX_SMALL_FIELDS))
            return FALSE;
    return same_values(a->caster->values, b->caster->values, HD_MAX_FIELDS) &&
           same_values(a->scene->values, b->scene->values, HD_MAX_FIELDS) &&
           (a->grimoire == b->grimoire || hd_grimoire_equal(a->grimoire, b->grimoire));
}

void hd_casting_rest(HdSetup *setup)
{
    for (guint i = 0; i < MOST_RESTS; i++) {
        g_autoptr(HdSetup) before = hd_setup_copy(setup);
        hd_setup_rest(setup);
        if (same_state(before, setup))
            return;
    }
}

HdSetup *hd_casting_setup(const HdOrder *order, const HdWeave *weave, GError **error)
{
    const HdScene *scene = order->scene ? hd_grimoire_scene_by_id(order->grimoire, order->scene->id)
                                        : hd_grimoire_find_scene(order->grimoire, weave->scene);
    g_autoptr(HdScene) alone = scene ? NULL : hd_scene_new(NULL);
    g_autoptr(HdCaster) caster = choose_caster(order, weave, scene);
    g_autoptr(HdSetup) setup = hd_setup_new(order->grimoire, weave, caster, scene ? scene : alone);
    hd_casting_rest(setup);
    if (order->adjust && !order->adjust(setup, order->adjust_data, error))
        return NULL;
    return g_steal_pointer(&setup);
}

static char *describe_rested(const char *caster, const char *scene)
{
    if (caster && scene)
        return g_strdup_printf(_("For %s, rested, in the scene “%s”."), caster, scene);
    if (caster)
        return g_strdup_printf(_("For %s, rested and alone."), caster);
    if (scene)
        return g_strdup_printf(_("For a rested caster in the scene “%s”."), scene);
    return g_strdup(_("For a rested caster, alone."));
}

static char *describe_unnamed(const char *caster)
{
    return caster ? g_strdup_printf(_("For %s, rested, in the weave’s own scene."), caster)
                  : g_strdup(_("For a rested caster in the weave’s own scene."));
}

char *hd_casting_describe(const HdOrder *order, const HdSetup *setup)
{
    const char *caster = hd_privacy_names(order, setup->caster) ? setup->caster->name : NULL;
    /* The name of a scene may give away the plot. */
    gboolean withheld = setup->scene->name && hd_order_is_for_players(order) && !order->scene;
    g_autofree char *rested =
        withheld ? describe_unnamed(caster) : describe_rested(caster, setup->scene->name);
    if (!order->adjustments || hd_order_hides_numbers(order))
        return g_steal_pointer(&rested);
    /* Translators: "For Ada, rested and alone. Then changed: Pool 5." */
    return g_strdup_printf(_("%s Then changed: %s."), rested, order->adjustments);
}
