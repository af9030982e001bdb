/* An order for a handout: which weaves, at whose odds and in what form. It holds a reference to each record,
 * so a copy can go to another thread. */
#pragma once

#include "handout-options.h"
#include "setup.h"

typedef gboolean (*HdAdjustFunc)(HdSetup *setup, gpointer data, GError **error);

typedef struct {
    HdGrimoire *grimoire;
    GPtrArray *weaves;  /* HdWeave */
    GHashTable *picked; /* the ids of those that were picked by name */
    HdCaster *caster;   /* NULL for each weave's usual one */
    HdScene *scene;     /* NULL for each weave's own, or none */
    HdHandoutOptions options;
    guint most; /* for a preview, how many weaves to stop at; 0 for all */

    /* Changes to every setup once it has rested, and what the page says of them. All borrowed; may be NULL.
     */
    HdAdjustFunc adjust;
    gpointer adjust_data;
    const char *adjustments;
} HdOrder;

/* With no weaves yet. */
HdOrder *hd_order_new(const HdGrimoire *grimoire);
HdOrder *hd_order_copy(const HdOrder *order);
void hd_order_free(HdOrder *order);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdOrder, hd_order_free)
void hd_order_add(HdOrder *order, const HdWeave *weave);
/* Adds a weave that the user named, which players then get even if it is the GM's. */
void hd_order_pick(HdOrder *order, const HdWeave *weave);
gboolean hd_order_has_picked(const HdOrder *order, const HdWeave *weave);

/* NULL if the grimoire has no set of that name. */
const HdHandoutSet *hd_order_find_set(const HdGrimoire *grimoire, const char *name);
/* Values that this release does not know are passed over, as are names that the grimoire lacks. Its weaves
 * count as picked, but for the GM-only ones, which may have been marked since. */
HdOrder *hd_order_from_set(const HdGrimoire *grimoire, const HdHandoutSet *set);
/* The grimoire with the order kept as a set, in place of any of that name. */
HdGrimoire *hd_order_keep(const HdOrder *order, const char *name);

gboolean hd_order_is_for_players(const HdOrder *order);
gboolean hd_order_hides_numbers(const HdOrder *order);

/* The HdOrders to fill: one for each player character who knows any of the weaves if packets are asked for,
 * and otherwise just this one; each has been through hd_privacy_screen(), and sorted. Fails if that leaves
 * nothing to hand out. */
GPtrArray *hd_order_split(const HdOrder *order, GError **error);
/* A translated line that names the players who get no packet, or NULL. */
char *hd_order_passed_over_text(const HdOrder *order);
