/* What a designer keeps in a grimoire for Balance: sequences of casts, and measures of their own. They are
 * records like those of records.h, and are edited in the same way. */
#pragma once

#include "grimoire.h"

enum { HD_MAX_SEQUENCE = 24 };

typedef struct {
    char *weave;
    gboolean hold;
    HdKept *kept;
} HdSequenceStep;

typedef struct {
    guint id;
    char *name;
    GArray *steps; /* HdSequenceStep; removing one frees it */
    HdKept *kept;
} HdSequence;

typedef struct {
    guint id;
    char *name;
    char *formula; /* never NULL, but not known to fit the rulebook */
    HdKept *kept;
} HdOwnMeasure;

HdSequence *hd_sequence_new(const char *name);
HdSequence *hd_sequence_copy(const HdSequence *sequence);
void hd_sequence_unref(HdSequence *sequence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdSequence, hd_sequence_unref)
HdSequenceStep *hd_sequence_insert(HdSequence *sequence, guint position, const char *weave);
gboolean hd_sequence_equal(const HdSequence *a, const HdSequence *b);

HdOwnMeasure *hd_own_measure_new(const char *name, const char *formula);
void hd_own_measure_unref(HdOwnMeasure *measure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdOwnMeasure, hd_own_measure_unref)
gboolean hd_own_measure_equal(const HdOwnMeasure *a, const HdOwnMeasure *b);

/* These lend, and give NULL past the last. */
const HdSequence *hd_grimoire_sequence(const HdGrimoire *grimoire, guint position);
const HdOwnMeasure *hd_grimoire_measure(const HdGrimoire *grimoire, guint position);

HdGrimoire *hd_grimoire_put_sequence(const HdGrimoire *grimoire, const HdSequence *sequence);
HdGrimoire *hd_grimoire_remove_sequence(const HdGrimoire *grimoire, guint id);
/* In place of any measure of that name. A blank formula removes it. */
HdGrimoire *hd_grimoire_set_measure(const HdGrimoire *grimoire, const char *name, const char *formula);
