/* What "Why?" opens with: a few translated sentences, from the rulebook's <answer> or else plain ones. */
#pragma once

#include "place.h"
#include "why.h"

typedef struct {
    char *text;
    gboolean is_bare; /* it only gives the value, and the working is the real answer */
} HdAnswer;

/* `why` is of `setup`. Never fails: if the rulebook's formulas do, the answer is the plain one. The caller
 * frees its text. */
HdAnswer hd_answer(const HdSetup *setup, const HdWhy *why);

/* Which of the four cards shows the subject, as its headline or else in a row. FALSE if none does. */
gboolean hd_subject_card(const HdRulebook *rulebook, HdSubject subject, HdPlace *card);
