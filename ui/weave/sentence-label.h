/* A weave's sentence, with each thread's clause in that thread's colour. A trigger that has no condition yet
 * ends it with a question.
 *
 * Signals, each with an element or -1: "pointed", as the pointer passes over the clauses, and "picked", when
 * a thread's clause is clicked. */
#pragma once

#include <adwaita.h>

#include "setup.h"

#define HD_TYPE_SENTENCE_LABEL (hd_sentence_label_get_type())
G_DECLARE_FINAL_TYPE(HdSentenceLabel, hd_sentence_label, HD, SENTENCE_LABEL, AdwBin)

void hd_sentence_label_show(HdSentenceLabel *self, const HdSetup *setup);
/* Lights the clause of an element's thread; -1 lights none. */
void hd_sentence_label_light(HdSentenceLabel *self, int element);
