/* One caster's casts in a row, as a Markov chain over what carries over. Sequences and endurance are both
 * read from it. Allies stay as they are, and a cast that is blocked changes nothing. */
#pragma once

#include "setup.h"

typedef struct HdChain HdChain;

typedef struct {
    const HdWeave *weave;
    gboolean hold; /* from its success on */
} HdChainLink;

/* The links are cast by the setup's caster in its scene, in any order, but each that holds only once. With
 * `drops`, a held weave that falls is held no longer. Fails for a record that needs mending. */
HdChain *hd_chain_new(const HdSetup *setup, const HdChainLink *links, guint n_links, gboolean drops,
                      GError **error);
void hd_chain_free(HdChain *chain);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdChain, hd_chain_free)

/* The chance that nothing blocks this link now. */
gboolean hd_chain_tried(HdChain *chain, guint link, double *chance, GError **error);
/* The message of the blocker that is likeliest to hold now, translated; NULL if none can. */
char *hd_chain_blocker(HdChain *chain, guint link);
/* Moves on by one cast. Gives the chance that it succeeds, and that it and all before it do. */
gboolean hd_chain_cast(HdChain *chain, guint link, double *success, double *all, GCancellable *cancellable,
                       GError **error);
/* The mean of a caster's or a scene's field now; NAN if no cast changes it. */
double hd_chain_mean(const HdChain *chain, const HdField *field);
