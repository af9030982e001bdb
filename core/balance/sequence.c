#include "sequence.h"

#include <glib/gi18n-lib.h>

#include "csv-cells.h"
#include "format.h"
#include "play.h"
#include "viewpoint.h"

static GPtrArray *gauges_of(const HdChain *chain, const HdSetup *setup)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_CASTER];
    GPtrArray *gauges = g_ptr_array_new();
    for (guint i = 0; i < fields->n; i++)
        if (fields->at[i]->gauge && !isnan(hd_chain_mean(chain, fields->at[i])))
            g_ptr_array_add(gauges, fields->at[i]);
    return gauges;
}

HdSequenceOdds *hd_sequence_odds_new(const HdSetup *setup, const HdChainLink *links, guint n_links,
                                     GCancellable *cancellable, GError **error)
{
    if (n_links == 0 || n_links > HD_MAX_SEQUENCE) {
        g_set_error(error, HD_ERROR, HD_ERROR_USAGE, _("a sequence has from 1 to %d weaves"),
                    HD_MAX_SEQUENCE);
        return NULL;
    }
    g_autoptr(HdChain) chain = hd_chain_new(setup, links, n_links, TRUE, error);
    if (!chain)
        return NULL;
    g_autoptr(HdSequenceOdds) odds = g_new(HdSequenceOdds, 1);
    *odds = (HdSequenceOdds){hd_setup_copy(setup), gauges_of(chain, setup), 0, g_new(HdStepOdds, n_links)};
    for (guint i = 0; i < n_links; i++) {
        HdStepOdds *step = &odds->steps[odds->n_steps++];
        *step =
            (HdStepOdds){hd_weave_ref(links[i].weave), links[i].hold,
                         .gauges = g_new(double, odds->gauges->len), .blocker = hd_chain_blocker(chain, i)};
        if (!hd_chain_tried(chain, i, &step->tried, error) ||
            !hd_chain_cast(chain, i, &step->success, &step->all, cancellable, error))
            return NULL;
        for (guint j = 0; j < odds->gauges->len; j++)
            step->gauges[j] = hd_chain_mean(chain, odds->gauges->pdata[j]);
    }
    return g_steal_pointer(&odds);
}

HdSequenceOdds *hd_sequence_odds_of(const HdGrimoire *grimoire, const HdSequence *sequence,
                                    const HdCaster *caster, GCancellable *cancellable, GError **error)
{
    guint n = sequence->steps->len;
    g_autofree HdChainLink *links = g_new0(HdChainLink, n + 1);
    for (guint i = 0; i < n; i++) {
        const HdSequenceStep *step = &g_array_index(sequence->steps, HdSequenceStep, i);
        links[i] = (HdChainLink){hd_grimoire_find_weave(grimoire, step->weave), step->hold};
    }
    g_autoptr(HdSetup) setup = hd_viewpoint_setup((HdViewpoint){caster}, grimoire, links[0].weave, NULL);
    return hd_sequence_odds_new(setup, links, n, cancellable, error);
}

void hd_sequence_odds_free(HdSequenceOdds *odds)
{
    for (guint i = 0; i < odds->n_steps; i++) {
        hd_weave_unref(odds->steps[i].weave);
        g_free(odds->steps[i].gauges);
        g_free(odds->steps[i].blocker);
    }
    g_free(odds->steps);
    g_ptr_array_unref(odds->gauges);
    hd_setup_free(odds->setup);
    g_free(odds);
}

gboolean hd_sequence_can_hold(const HdRulebook *rulebook)
{
    return hd_held_list(rulebook) || rulebook->rules->holds->len > 0;
}

char *hd_sequence_odds_verdict(const HdSequenceOdds *odds)
{
    g_autofree char *chance = hd_format_chance(odds->steps[odds->n_steps - 1].all, 1);
    /* Translators: a caster and a chance */
    return g_strdup_printf(_("%s makes it through without a failure: %s"), odds->setup->caster->name, chance);
}

char *hd_sequence_odds_gauges(const HdSequenceOdds *odds, guint step)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < odds->gauges->len; i++) {
        g_autofree char *mean = hd_format_mean(odds->steps[step].gauges[i]);
        g_string_append_printf(text, "%s%s %s", i ? " · " : "",
                               hd_tr(((const HdField *)odds->gauges->pdata[i])->label), mean);
    }
    return g_string_free(text, FALSE);
}

GString *hd_sequence_odds_csv(const HdSequenceOdds *odds)
{
    GString *csv = g_string_new("weave,held,tried,success,all,");
    for (guint i = 0; i < odds->gauges->len; i++)
        hd_csv_text(csv, ((const HdField *)odds->gauges->pdata[i])->id);
    hd_csv_end_row(csv);
    for (const HdStepOdds *step = odds->steps; step < odds->steps + odds->n_steps; step++) {
        hd_csv_text(csv, step->weave->name);
        hd_csv_number(csv, step->hold);
        hd_csv_number(csv, step->tried);
        hd_csv_number(csv, step->success);
        hd_csv_number(csv, step->all);
        for (guint i = 0; i < odds->gauges->len; i++)
            hd_csv_number(csv, step->gauges[i]);
        hd_csv_end_row(csv);
    }
    return csv;
}
