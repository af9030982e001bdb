/* What each two elements do together or, where a weave has one thread and a form, each element in each form.
 */
#pragma once

#include "handout.h"

typedef struct {
    const HdOption *first, *second; /* the rulebook's; `second` is NULL for an element alone */
    char *name;                     /* "Air and Fire" */
    char *line, *text;              /* either may be NULL */
    gboolean suggested;             /* not from the system's author */
    GPtrArray *entries;             /* the handout's HdEntries that have both */
} HdPair;

/* The forms to pair elements with, or NULL if they pair with each other. */
const HdChoices *hd_pairs_forms(const HdHandout *handout);
/* HdPairs: for each element, that element alone and then with each partner that it has not yet met. */
GPtrArray *hd_pairs_gather(const HdHandout *handout);
