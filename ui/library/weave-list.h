/* The library's list model: a listing kept in step with a grimoire, and which of its weaves are selected.
 * Selection is by weave, so it outlives sorting. Its items carry nothing: ask by position.
 *
 * Signals: "updated" (the rows have caught up) and "picked" (the user changed the selection). */
#pragma once

#include <gtk/gtk.h>

#include "listing.h"

#define HD_TYPE_WEAVE_LIST (hd_weave_list_get_type())
G_DECLARE_FINAL_TYPE(HdWeaveList, hd_weave_list, HD, WEAVE_LIST, GObject)

/* A large listing is made in a thread, and the old rows stand until it is ready. */
void hd_weave_list_set_grimoire(HdWeaveList *self, const HdGrimoire *grimoire);
void hd_weave_list_set_query(HdWeaveList *self, const HdQuery *query);
/* Once, before it has a grimoire, so that its view makes the rows that a long list will need. */
void hd_weave_list_add_blank_rows(HdWeaveList *self);

/* These lend, and give NULL until there is a grimoire. */
const HdGrimoire *hd_weave_list_get_grimoire(HdWeaveList *self);
const HdListing *hd_weave_list_get_listing(HdWeaveList *self);
const HdQuery *hd_weave_list_get_query(HdWeaveList *self);
gboolean hd_weave_list_is_busy(HdWeaveList *self);

void hd_weave_list_select(HdWeaveList *self, const guint *ids, guint n);
gboolean hd_weave_list_is_selected(HdWeaveList *self, guint id);
guint hd_weave_list_count_selected(HdWeaveList *self);
/* A GArray of the selected weaves' ids, in the grimoire's order. */
GArray *hd_weave_list_dup_selected(HdWeaveList *self);
