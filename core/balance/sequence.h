/* The odds of one caster's weaves in a row, without rest. Each is tried whatever came before, and one that is
 * blocked is skipped. */
#pragma once

#include "balance-records.h"
#include "chain.h"

typedef struct {
    HdWeave *weave;
    gboolean hold;
    double tried, success;
    double all;     /* it and every one before it succeed */
    double *gauges; /* the mean of each after it */
    char *blocker;  /* the likeliest reason that it is not tried, translated; or NULL */
} HdStepOdds;

/* It owns its members. */
typedef struct {
    HdSetup *setup;
    GPtrArray *gauges; /* HdField: the caster's gauges that casting changes */
    guint n_steps;
    HdStepOdds *steps;
} HdSequenceOdds;

/* By the setup's caster and in its scene. Fails for no links or too many, when cancelled, and as a reading
 * does. */
HdSequenceOdds *hd_sequence_odds_new(const HdSetup *setup, const HdChainLink *links, guint n_links,
                                     GCancellable *cancellable, GError **error);
/* Of a sequence as a grimoire keeps it, in its first weave's scene. `caster` is a viewpoint's. */
HdSequenceOdds *hd_sequence_odds_of(const HdGrimoire *grimoire, const HdSequence *sequence,
                                    const HdCaster *caster, GCancellable *cancellable, GError **error);
void hd_sequence_odds_free(HdSequenceOdds *odds);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdSequenceOdds, hd_sequence_odds_free)

/* Whether holding a weave can make any difference. */
gboolean hd_sequence_can_hold(const HdRulebook *rulebook);

/* The chance of the whole, as a translated line. */
char *hd_sequence_odds_verdict(const HdSequenceOdds *odds);
/* Translated: "Pool 4.2", or several such. Empty in a system without gauges. */
char *hd_sequence_odds_gauges(const HdSequenceOdds *odds, guint step);
GString *hd_sequence_odds_csv(const HdSequenceOdds *odds);
