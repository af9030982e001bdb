/* The weaves of one set of elements, as the search walks them. They are tried on one evaluator, whose inputs
 * are changed in place. */
#pragma once

#include "machine.h"
#include "search.h"

/* What is the same for every set of elements. */
typedef struct {
    const HdSetup *setup;
    const HdSearchQuery *query;
    const HdFormula *goal, *limits[HD_MAX_LIMITS];
    double sense;
    GHashTable *scored; /* what the goal and the limits read */
    GHashTable *gating; /* what the blockers read */
    GCancellable *cancellable;
} HdSearchTerms;

typedef struct {
    guint32 elements;
    HdWeave *best; /* NULL until one meets the limits */
    double score, cost;
    guint64 n_candidates;
    gboolean is_partial; /* some were passed over */
} HdSearchResult;

void hd_search_terms_init(HdSearchTerms *terms, const HdSetup *setup, const HdSearchQuery *query,
                          GCancellable *cancellable);
void hd_search_terms_clear(HdSearchTerms *terms);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdSearchTerms, hd_search_terms_clear)

/* How many ways there are at most to set a thread, and the rest of a weave. */
void hd_search_space_size(const HdSearchTerms *terms, double *thread, double *weave);
/* Each fills in a result that has its elements. One tries every weave; the other changes one thing at a time
 * for as long as that helps, starting from `start`, which may be NULL. */
void hd_search_space_try_all(const HdSearchTerms *terms, HdSearchResult *result);
void hd_search_space_climb(const HdSearchTerms *terms, const HdWeave *start, HdSearchResult *result);
