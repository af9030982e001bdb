/* What a weave does, in words that a GM could read aloud. The rulebook's <sentence> says how; a rulebook
 * without one, and any thread for which it has no words, gets plain ones. The text is plain. */
#pragma once

#include "setup.h"

typedef enum {
    HD_SENTENCE_PLAIN = 0,             /* translated, and without numbers if the grimoire hides them */
    HD_SENTENCE_UNTRANSLATED = 1 << 0, /* as the rulebook wrote it, the same in every locale */
    HD_SENTENCE_NO_NUMBERS = 1 << 1,   /* whatever the grimoire says; a trigger's own words are left alone */
} HdSentenceFlags;

/* A stretch of the sentence, and what it tells of: at most one of the last three. */
typedef struct {
    guint start, end;     /* in bytes */
    int element;          /* a thread's, or -1 */
    const HdField *field; /* the weave's, such as its area or its form; or NULL */
    gboolean shape;
} HdClause;

typedef struct {
    char *text;      /* one or more sentences; empty for a weave without threads */
    GArray *clauses; /* HdClause, in order; every thread has one */
} HdSentence;

/* Never fails: if the rulebook's formulas do, the sentence is the plain one. */
HdSentence *hd_sentence_new(const HdSetup *setup, HdSentenceFlags flags);
void hd_sentence_free(HdSentence *sentence);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdSentence, hd_sentence_free)

/* Just its text. */
char *hd_sentence_text(const HdSetup *setup, HdSentenceFlags flags);
/* A name for the weave, translated: "Wall of Flame". NULL for one without threads. */
char *hd_sentence_name(const HdSetup *setup);

/* What a role does, in a few translated words: "carried at the heart". */
const char *hd_role_meaning(const HdRulebook *rulebook, HdRole role);
