/* "What would help most": the single small changes that do most for one of the four cards. */
#pragma once

#include "move.h"
#include "place.h"

enum { HD_MAX_HELPS = 3 };

typedef struct {
    char *words;  /* a translated instruction */
    char *result; /* what the card's figure becomes */
    HdSide sides;
    HdSetup *setup; /* with the change made */
} HdHelp;

/* HdHelps, the best first, but with any change to the caster last. For a blocked weave they are the changes
 * that let it be cast. Safe on any thread. */
GPtrArray *hd_helps_search(const HdSetup *setup, HdPlace card, GCancellable *cancellable, GError **error);
