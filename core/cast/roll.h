/* One cast with real dice, rolled here or typed in from the table, told step by step. Text is translated. */
#pragma once

#include "setup.h"
#include "throw.h"

typedef struct {
    char *who;    /* an ally's name, or NULL for the caster */
    char *label;  /* "Form" */
    char *ask;    /* "4d10, each at 6 or more"; NULL for a step without dice */
    char *order;  /* how to type these dice in, where that is not plain; or NULL */
    GArray *dice; /* HdDie; may be empty */
    char *result; /* "1 success" */
} HdStep;

typedef struct {
    GPtrArray *steps; /* HdStep */
    /* Typed dice ran out: this is the roll that waits, and the members below are not set. */
    HdStep *wanted;
    guint n_wanted; /* how many more dice, at the least */
    const HdOption *outcome;
    double drain;
    GStrv changes;  /* what carries over, in words: "Pool 10 → 8" */
    HdSetup *after; /* with it carried over to the caster, the scene and the allies; see hd_setup_commit() */
} HdRolled;

/* Both fail for a weave that is blocked. */
HdRolled *hd_roll(const HdSetup *setup, GRand *rand, GError **error);
/* With one seed, a roll falls the same in any cast that makes it: so a failure stands when it is tried again.
 */
HdRolled *hd_roll_seeded(const HdSetup *setup, guint32 seed, GError **error);
/* `faces` are taken in the order that the rulebook declares its rolls, the caster's before the allies'.
 * Within a roll their order is that of throw.h. A d100 with no bonus or penalty is one number, 1 to 100.
 * Fails for a face that its die does not have, and for faces left over. */
HdRolled *hd_roll_typed(const HdSetup *setup, const int *faces, guint n_faces, GError **error);
void hd_rolled_free(HdRolled *rolled);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdRolled, hd_rolled_free)

/* Casts `times` times from the same start, adding to `counts`, which has one for each outcome. */
gboolean hd_roll_many(const HdSetup *setup, GRand *rand, guint times, guint *counts, GError **error);

/* Reads faces separated by spaces or commas into a GArray of int. */
GArray *hd_faces_parse(const char *text, GError **error);
