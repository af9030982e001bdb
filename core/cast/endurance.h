/* Casting one weave again and again, with allies and held weaves left as they are. */
#pragma once

#include "setup.h"

enum { HD_MAX_CASTS = 100 };

typedef struct {
    guint casts;
    double standing[HD_MAX_CASTS];  /* [k]: the chance of no blocker after k + 1 casts */
    double successes[HD_MAX_CASTS]; /* [k]: the successes to expect from k + 1 tries */
    double expected_casts;          /* how many of `casts` the caster can expect to try */
} HdEndurance;

/* A weave that is blocked from the start has zeros throughout. `cancellable` may be NULL. */
gboolean hd_endurance(const HdSetup *setup, guint casts, HdEndurance *endurance, GCancellable *cancellable,
                      GError **error);

/* One translated line for the Drain card: "About 4 casts in a row". */
char *hd_endurance_text(const HdEndurance *endurance);
