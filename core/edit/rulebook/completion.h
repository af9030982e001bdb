/* What could be typed next in one of a rulebook's formulas. */
#pragma once

#include "mentions.h"

typedef struct {
    char *text;  /* takes the place of the word that is begun */
    char *label; /* translated */
} HdCompletion;

/* Every HdCompletion of the word that ends `typed`, which is the start of a formula of `part`. `word` gets
 * the offset of that word. */
GArray *hd_completions_new(const xmlNode *part, const char *typed, gsize *word);

/* The stretch of `text` that an error in it is about: the word that it quotes, or else the last. */
void hd_fault_find(const char *text, const GError *error, gsize *start, gsize *end);
