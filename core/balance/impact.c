#include "impact.h"

#include "misfit.h"
#include "sweep.h"

/* These keep the answer to seconds, however large the grimoire. */
enum { MOST_PAIRS = 20000, MOST_WEAVES_FOR_ENDURANCE = 200 };

static void clear_weave(gpointer weave)
{
    g_ptr_array_unref(((HdWeaveImpact *)weave)->differences);
}

/* Under another rulebook the records are not the very same, but they have the same names. */
static HdSetup *setup_before(const HdGrimoire *before, const HdSetup *after)
{
    if (hd_grimoire_rulebook(before) == hd_grimoire_rulebook(after->grimoire))
        return hd_setup_new(before, after->weave, after->caster, after->scene);
    return hd_setup_new(before, hd_grimoire_find_weave(before, after->weave->name),
                        hd_grimoire_find_caster(before, after->caster->name), NULL);
}

static gboolean try_caster(const HdGrimoire *before, const HdSetup *after, HdCompareFlags flags,
                           HdWeaveImpact *found, GCancellable *cancellable, GError **error)
{
    g_autoptr(HdSetup) old = setup_before(before, after);
    if (!hd_setup_check_mended(old, NULL) || !hd_setup_check_mended(after, NULL))
        return TRUE;
    g_autoptr(GPtrArray) differences = hd_compare(old, after, flags | HD_COMPARE_CHANGES, cancellable, error);
    if (!differences)
        return FALSE;
    double weight = 0;
    for (guint i = 0; i < differences->len; i++)
        weight = MAX(weight, ((HdDifference *)differences->pdata[i])->weight);
    found->n_casters += differences->len > 0;
    /* The weave's own caster is tried first, and gives way only to a much greater change. */
    if (weight <= 2 * found->weight)
        return TRUE;
    g_clear_pointer(&found->differences, g_ptr_array_unref);
    found->weight = weight;
    found->caster = hd_grimoire_n_casters(after->grimoire) ? after->caster->name : NULL;
    found->differences = g_steal_pointer(&differences);
    return TRUE;
}

static gboolean try_weave(HdImpact *impact, const HdGrimoire *before, const HdWeave *weave,
                          GCancellable *cancellable, GError **error)
{
    g_autoptr(HdSetup) own = hd_setup_new(impact->grimoire, weave, NULL, NULL);
    g_autoptr(GPtrArray) setups = hd_setups_for_casters(own, impact->n_casters);
    HdWeaveImpact found = {weave};
    gboolean read = TRUE;
    for (guint i = 0; i < setups->len && read; i++) {
        HdCompareFlags flags =
            impact->endurance && i == 0 ? HD_COMPARE_ENDURANCE | HD_COMPARE_PANELS : HD_COMPARE_READINGS;
        read = try_caster(before, setups->pdata[i], flags, &found, cancellable, error);
    }
    if (found.differences)
        g_array_append_val(impact->weaves, found);
    if (!read)
        g_prefix_error(error, "%s: ", weave->name);
    return read;
}

static int compare_weights(gconstpointer a, gconstpointer b)
{
    double first = ((const HdWeaveImpact *)a)->weight;
    double second = ((const HdWeaveImpact *)b)->weight;
    return (first < second) - (first > second);
}

HdImpact *hd_impact_new(const HdGrimoire *before, const HdGrimoire *after, GCancellable *cancellable,
                        GError **error)
{
    guint n_weaves = hd_grimoire_n_weaves(after);
    g_autoptr(HdImpact) impact = g_new0(HdImpact, 1);
    impact->grimoire = hd_grimoire_ref(after);
    impact->weaves = g_array_new(FALSE, FALSE, sizeof(HdWeaveImpact));
    g_array_set_clear_func(impact->weaves, clear_weave);
    impact->n_casters = MAX(1, MIN(MOST_PAIRS / MAX(n_weaves, 1), hd_grimoire_n_casters(after)));
    impact->endurance = n_weaves <= MOST_WEAVES_FOR_ENDURANCE;
    for (guint i = 0; i < n_weaves; i++)
        if (!try_weave(impact, before, hd_grimoire_weave(after, i), cancellable, error))
            return NULL;
    g_array_sort(impact->weaves, compare_weights);
    return g_steal_pointer(&impact);
}

void hd_impact_free(HdImpact *impact)
{
    g_array_unref(impact->weaves);
    hd_grimoire_unref(impact->grimoire);
    g_free(impact);
}
