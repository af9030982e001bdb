/* The user's document: an immutable, counted value, safe to share between threads. An edit returns a new
 * grimoire that shares whatever did not change. Getters lend, for as long as the grimoire lives. */
#pragma once

#include "records.h"

enum { HD_GRIMOIRE_VERSION = 2, HD_MAX_GRIMOIRE_MIB = 64, HD_MAX_WEAVES = 50000, HD_MAX_CASTERS = 1000 };

typedef struct HdGrimoire HdGrimoire;

/* One with nothing in it. */
HdGrimoire *hd_grimoire_new(HdRulebook *rulebook);
HdGrimoire *hd_grimoire_ref(const HdGrimoire *grimoire);
void hd_grimoire_unref(HdGrimoire *grimoire);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdGrimoire, hd_grimoire_unref)
/* By content, quickly where parts are shared. */
gboolean hd_grimoire_equal(const HdGrimoire *a, const HdGrimoire *b);

HdRulebook *hd_grimoire_rulebook(const HdGrimoire *grimoire);
const char *hd_grimoire_title(const HdGrimoire *grimoire); /* may be NULL */
/* A player's copy that shows words in place of figures. */
gboolean hd_grimoire_hides_numbers(const HdGrimoire *grimoire);
/* By the slot of the rulebook's house fields; HD_UNSET where the rulebook's value stands. */
const double *hd_grimoire_house_rules(const HdGrimoire *grimoire);

guint hd_grimoire_n_weaves(const HdGrimoire *grimoire);
guint hd_grimoire_n_casters(const HdGrimoire *grimoire);
guint hd_grimoire_n_scenes(const HdGrimoire *grimoire);
guint hd_grimoire_n_handout_sets(const HdGrimoire *grimoire);
const HdWeave *hd_grimoire_weave(const HdGrimoire *grimoire, guint position);
const HdCaster *hd_grimoire_caster(const HdGrimoire *grimoire, guint position);
const HdScene *hd_grimoire_scene(const HdGrimoire *grimoire, guint position);
const HdHandoutSet *hd_grimoire_handout_set(const HdGrimoire *grimoire, guint position);

/* NULL when there is none, or when `name` is NULL. */
const HdWeave *hd_grimoire_find_weave(const HdGrimoire *grimoire, const char *name);
const HdCaster *hd_grimoire_find_caster(const HdGrimoire *grimoire, const char *name);
const HdScene *hd_grimoire_find_scene(const HdGrimoire *grimoire, const char *name);
/* The weave that a new one of this name would clash with: see hd_name_key(). */
const HdWeave *hd_grimoire_find_namesake(const HdGrimoire *grimoire, const char *name);
const HdWeave *hd_grimoire_weave_by_id(const HdGrimoire *grimoire, guint id);
const HdCaster *hd_grimoire_caster_by_id(const HdGrimoire *grimoire, guint id);
const HdScene *hd_grimoire_scene_by_id(const HdGrimoire *grimoire, guint id);
/* -1 when there is none. */
int hd_grimoire_weave_position(const HdGrimoire *grimoire, guint id);
/* Ascends with position, but stays the same as other weaves come and go. */
guint64 hd_grimoire_weave_place(const HdGrimoire *grimoire, guint id);

/* Reports each weave that is not the very same record in both, in time that follows the number of those when
 * one grimoire was made from the other. `before` is NULL for one added, and `after` for one removed. */
typedef void (*HdWeaveChange)(const HdWeave *before, const HdWeave *after, gpointer data);
void hd_grimoire_diff_weaves(const HdGrimoire *before, const HdGrimoire *after, HdWeaveChange change,
                             gpointer data);
/* Whether the two share their rulebook, house rules, casters and scenes, and show numbers alike. */
gboolean hd_grimoire_same_setting(const HdGrimoire *a, const HdGrimoire *b);

/* Edits. `put` replaces the record of the same id, or appends; it takes its own reference, and the record
 * must not change afterwards. The result always saves and reopens: the record's text is cleaned and held to
 * the limits, a name that is taken gets a number, and a rename or a removal mends all that named the record.
 * At the limit of weaves or casters, appending changes nothing. */
HdGrimoire *hd_grimoire_put_weave(const HdGrimoire *grimoire, HdWeave *weave);
HdGrimoire *hd_grimoire_put_caster(const HdGrimoire *grimoire, HdCaster *caster);
HdGrimoire *hd_grimoire_put_scene(const HdGrimoire *grimoire, HdScene *scene);
HdGrimoire *hd_grimoire_put_handout_set(const HdGrimoire *grimoire, HdHandoutSet *set);
HdGrimoire *hd_grimoire_remove_weave(const HdGrimoire *grimoire, guint id);
HdGrimoire *hd_grimoire_remove_caster(const HdGrimoire *grimoire, guint id);
HdGrimoire *hd_grimoire_remove_scene(const HdGrimoire *grimoire, guint id);
HdGrimoire *hd_grimoire_remove_handout_set(const HdGrimoire *grimoire, guint id);
HdGrimoire *hd_grimoire_set_title(const HdGrimoire *grimoire, const char *title);
HdGrimoire *hd_grimoire_set_hides_numbers(const HdGrimoire *grimoire, gboolean hides);
/* HD_UNSET resets it. */
HdGrimoire *hd_grimoire_set_house_rule(const HdGrimoire *grimoire, const HdField *field, double value);
/* As many removals, but mending each caster and scene only once. */
HdGrimoire *hd_grimoire_remove_weaves(const HdGrimoire *grimoire, const guint *ids, guint n);

/* Swaps `*grimoire` for the result of an edit, which it takes: for a run of edits. */
void hd_grimoire_take(HdGrimoire **grimoire, HdGrimoire *next);

/* Whether one of a weave's lists takes the cost of another weave, as a scene's may. */
gboolean hd_weaves_can_name_weaves(const HdRulebook *rulebook);
