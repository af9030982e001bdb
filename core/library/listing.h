/* The rows that a query makes of a grimoire. Making one looks at every weave, and may be done in any thread;
 * following an edit looks only at the weaves that changed. Getters lend until it next changes. */
#pragma once

#include "query.h"

typedef struct HdListing HdListing;

/* Told after each change, as a GListModel would tell it. */
typedef void (*HdSpliceFunc)(guint position, guint removed, guint added, gpointer data);

/* NULL if it is cancelled. `cancellable` may be NULL. */
HdListing *hd_listing_new(const HdGrimoire *grimoire, const HdQuery *query, GCancellable *cancellable);
void hd_listing_free(HdListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdListing, hd_listing_free)

/* Moves it on to `grimoire`. FALSE, with nothing changed, if so much differs that it is best made anew. */
gboolean hd_listing_follow(HdListing *listing, const HdGrimoire *grimoire, HdSpliceFunc splice,
                           gpointer data);

guint hd_listing_n_rows(const HdListing *listing);
/* Fewer than the rows when a weave stands under several tags. */
guint hd_listing_n_weaves(const HdListing *listing);
/* The id of a row's weave; 0 past the end. */
guint hd_listing_id(const HdListing *listing, guint row);
/* The translated name of the group that the row begins, or NULL if it begins none. */
const char *hd_listing_heading(const HdListing *listing, guint row);
/* The first row of a weave, or -1. */
int hd_listing_find(const HdListing *listing, guint id);

/* Whether a weave that is the same record in both might still read differently. */
gboolean hd_readings_may_differ(const HdGrimoire *before, const HdGrimoire *after);
