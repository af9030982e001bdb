/* The rows that a query makes of a grimoire. Making one looks at every weave, and may be done in any thread;
 * following an edit looks only at the weaves that changed. Getters lend until it next changes. */
#pragma once

#include "query.h"

typedef struct HdCatalogue HdCatalogue;

/* Told after each change, as a GListModel would tell it. */
typedef void (*HdSpliceFunc)(guint position, guint removed, guint added, gpointer data);

/* NULL if it is cancelled. `cancellable` may be NULL. */
HdCatalogue *hd_catalogue_new(const HdGrimoire *grimoire, const HdQuery *query, GCancellable *cancellable);
void hd_catalogue_free(HdCatalogue *catalogue);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdCatalogue, hd_catalogue_free)

/* Moves it on to `grimoire`. FALSE, with nothing changed, if so much differs that it is best made anew. */
gboolean hd_catalogue_follow(HdCatalogue *catalogue, const HdGrimoire *grimoire, HdSpliceFunc splice,
                             gpointer data);

guint hd_catalogue_n_rows(const HdCatalogue *catalogue);
/* Fewer than the rows when a weave stands under several tags. */
guint hd_catalogue_n_weaves(const HdCatalogue *catalogue);
/* The id of a row's weave; 0 past the end. */
guint hd_catalogue_id(const HdCatalogue *catalogue, guint row);
/* The translated name of the group that the row begins, or NULL if it begins none. */
const char *hd_catalogue_heading(const HdCatalogue *catalogue, guint row);
/* The first row of a weave, or -1. */
int hd_catalogue_find(const HdCatalogue *catalogue, guint id);

/* Whether a weave that is the same record in both might still read differently. */
gboolean hd_readings_may_differ(const HdGrimoire *before, const HdGrimoire *after);
