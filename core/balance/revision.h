/* What a new version of its rulebook does to a grimoire, and to the rulebook's own worked examples. */
#pragma once

#include "impact.h"

typedef struct {
    HdImpact *impact;    /* NULL if a weave cannot be worked out, which `failures` then says */
    GPtrArray *failures; /* "file:line: …" for each that did not fail before */
} HdRevision;

/* The two are one grimoire under two rulebooks. Fails only when cancelled. */
HdRevision *hd_revision_new(const HdGrimoire *before, const HdGrimoire *after, GCancellable *cancellable,
                            GError **error);
void hd_revision_free(HdRevision *revision);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdRevision, hd_revision_free)

/* Translated: "3 weaves of 6 change. 1 worked example now fails." NULL if nothing has changed. */
char *hd_revision_summary(const HdRevision *revision);
