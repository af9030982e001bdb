/* A game's own words, found in any text that shows them. */
#pragma once

#include "rulebook.h"

/* Where a term stands in a text, in bytes. */
typedef struct {
    const HdGameTerm *term;
    guint start, end;
} HdTermUse;

/* Every HdTermUse in a translated text, the longest first. A term is found as a whole word, spelt exactly as
 * its label or its `also` has it; a number may stand before it, as in "4d10". */
GArray *hd_terms_find(const HdRulebook *rulebook, const char *text);
