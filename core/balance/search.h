/* Finding the best of all the weaves that the rules allow a caster, by one measure and under limits on
 * others. */
#pragma once

#include "measure.h"
#include "progress.h"

enum { HD_MAX_LIMITS = 6, HD_USUAL_FINDS = 6, HD_USUAL_CANDIDATES = 4000000 };

typedef struct {
    HdMeasure measure;
    gboolean at_most; /* otherwise at least */
    double value;
} HdSearchLimit;

/* A plain value that borrows from its rulebook. */
typedef struct {
    HdMeasure goal; /* the most of it, or the least where less is better */
    guint n_limits;
    HdSearchLimit limits[HD_MAX_LIMITS];
    guint most_finds;
    guint most_candidates; /* to try one by one; the rest are searched near the best */
} HdSearchQuery;

typedef struct {
    HdSetup *setup; /* with a new weave */
    double value;
    double limited[HD_MAX_LIMITS]; /* the measure of each limit */
} HdSearchFind;

typedef struct {
    HdSearchQuery query;
    GArray *finds;  /* HdSearchFind, the best first: one for each set of elements that adds something */
    HdSetup *setup; /* for whom, and where */
    guint64 n_candidates;
    guint most_threads;     /* that a weave may have */
    guint threads_covered;  /* no weave of up to this many was passed over… */
    const HdList *left_out; /* …but those with other items of this list, if it bears on the answer */
} HdSearch;

/* For the setup's caster, in its scene and with its weave's items, on every processor. Fails only when
 * cancelled. */
HdSearch *hd_search_new(const HdSetup *setup, const HdSearchQuery *query, HdProgress progress,
                        GError **error);
void hd_search_free(HdSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdSearch, hd_search_free)

gboolean hd_search_is_exhaustive(const HdSearch *search);
/* Translated: for whom and how much was searched, and whether a better weave could exist. */
char *hd_search_extent(const HdSearch *search);
/* The HdFieldRefs that are typed in its weave: the threads', then the weave's. */
GArray *hd_search_find_fields(const HdSearchFind *find);
/* The same, translated: "Fire strength 3 · Area 2". */
char *hd_search_find_recipe(const HdSearchFind *find);
/* Translated: "Damage 12.5", then each limit's measure after a `separator`. */
char *hd_search_find_text(const HdSearch *search, const HdSearchFind *find, const char *separator);

/* One whose number, for a chance, is a percentage. */
HdSearchLimit hd_search_limit_typed(HdMeasure measure, gboolean at_most, double number);
/* Reads "success>=75%" or "cost <= 6". Fails with HD_ERROR_USAGE. */
gboolean hd_search_limit_parse(const HdGrimoire *grimoire, const char *text, HdSearchLimit *limit,
                               GError **error);
