/* What a card says of a weave: the parts that the GM chose, with no figure twice. It borrows from the entry.
 */
#pragma once

#include "entry.h"

typedef struct {
    const HdLook *look;
    gboolean has_plait;
    GPtrArray *stats;         /* HdPassage with a headline */
    const HdPassage *details; /* may be NULL, as may the next two */
    const HdProse *description;
    const HdProse *secret;
    GPtrArray *workings; /* HdPassage with only lines: the threads, what is required and what to roll */
    const char *assumes; /* may be NULL */
} HdCardText;

HdCardText hd_card_text(const HdEntry *entry, const HdHandoutOptions *options);
void hd_card_text_clear(HdCardText *text);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdCardText, hd_card_text_clear)
