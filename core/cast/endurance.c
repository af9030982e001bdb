#include "endurance.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "chain.h"

gboolean hd_endurance(const HdSetup *setup, guint casts, HdEndurance *endurance, GCancellable *cancellable,
                      GError **error)
{
    g_autoptr(HdChain) chain = hd_chain_new(setup, &(HdChainLink){setup->weave}, 1, FALSE, error);
    double standing = 0, successes = 0;
    *endurance = (HdEndurance){.casts = MIN(casts, HD_MAX_CASTS)};
    if (!chain || !hd_chain_tried(chain, 0, &standing, error))
        return FALSE;
    for (guint k = 0; k < endurance->casts; k++) {
        double success, all, tried;
        if (!hd_chain_cast(chain, 0, &success, &all, cancellable, error) ||
            !hd_chain_tried(chain, 0, &tried, error))
            return FALSE;
        endurance->expected_casts += standing;
        endurance->successes[k] = successes += success;
        endurance->standing[k] = standing = MIN(standing, tried);
    }
    return TRUE;
}

char *hd_endurance_text(const HdEndurance *endurance)
{
    guint all = endurance->casts;
    guint usual = (guint)round(endurance->expected_casts);
    gboolean certain = usual == endurance->expected_casts;
    if (all == 0 || usual == 0)
        return g_strdup(_("Cannot be cast"));
    if (endurance->standing[all - 1] >= 0.5)
        return g_strdup_printf(
            g_dngettext(GETTEXT_PACKAGE, "More than %u cast in a row", "More than %u casts in a row", all),
            all);
    return g_strdup_printf(
        certain ? g_dngettext(GETTEXT_PACKAGE, "%u cast left", "%u casts left", usual)
                : g_dngettext(GETTEXT_PACKAGE, "About %u cast in a row", "About %u casts in a row", usual),
        usual);
}
