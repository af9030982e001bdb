/* What a change of house rules, or of the rulebook, does to a grimoire: which weaves change, for whom and by
 * how much. */
#pragma once

#include "comparison.h"

typedef struct {
    const HdWeave *weave;
    const char
        *caster;     /* whose figures these are: the weave's own caster, unless another's change far more */
    guint n_casters; /* for how many it changes in all */
    GPtrArray *differences; /* HdDifference; never empty */
    double weight;          /* the greatest of theirs */
} HdWeaveImpact;

/* It holds the changed grimoire, from which its weaves and names are borrowed. */
typedef struct {
    HdGrimoire *grimoire;
    GArray *weaves;     /* HdWeaveImpact, the most changed first */
    guint n_casters;    /* how many were tried on each weave: fewer than all in a large grimoire */
    gboolean endurance; /* casts in a row and panels were compared too: not in a large grimoire */
} HdImpact;

/* The two differ only in their house rules or their rulebook. What needs mending is left out. Fails when
 * cancelled, and as a reading does. */
HdImpact *hd_impact_new(const HdGrimoire *before, const HdGrimoire *after, GCancellable *cancellable,
                        GError **error);
void hd_impact_free(HdImpact *impact);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdImpact, hd_impact_free)
