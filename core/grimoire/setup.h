/* Everything that one cast depends on: a weave, a caster and a scene, under a grimoire's house rules.
 * Changing a setup changes its own copies, so it is how "what if" is asked; hd_setup_commit() makes it so. */
#pragma once

#include "grimoire.h"

typedef struct HdMachine HdMachine;

/* Whom a change to the scene is for. */
typedef enum {
    HD_REACH_WEAVE,  /* this weave alone, which gets a scene of its own if need be */
    HD_REACH_SHARED, /* every weave that is read in the scene */
    HD_REACH_SCENE,  /* likewise, and a condition is one that the scene supposes: the caster's is set aside */
} HdReach;

/* Holds a reference to each record, none of them NULL. To swap in another record, replace the member. */
typedef struct {
    HdGrimoire *grimoire;
    HdWeave *weave;
    HdCaster *caster;
    HdScene *scene;
    HdReach reach;
} HdSetup;

/* A NULL weave is an empty one. A NULL scene is the one that the weave names, else the first, else a plain
 * one. A NULL caster is the scene's, else the first, else one with every default.
 * For figures to show, see hd_viewpoint_setup(). */
HdSetup *hd_setup_new(const HdGrimoire *grimoire, const HdWeave *weave, const HdCaster *caster,
                      const HdScene *scene);
HdSetup *hd_setup_copy(const HdSetup *setup);
void hd_setup_free(HdSetup *setup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdSetup, hd_setup_free)

/* These replace one of the setup's records by a copy, and lend that for changing. */
HdWeave *hd_setup_change_weave(HdSetup *setup);
HdCaster *hd_setup_change_caster(HdSetup *setup);
HdScene *hd_setup_change_scene(HdSetup *setup);

/* A field as things stand, with its default and range worked out. */
typedef struct {
    double value;    /* within the range */
    double fallback; /* what it would be if it were not typed */
    double min, max, step;
    gboolean typed;
    gboolean shown; /* FALSE while it has no bearing, such as dice on a weave that does no damage */
} HdFieldState;

/* A thread's field needs that thread in the weave. */
HdFieldState hd_setup_get(const HdSetup *setup, HdFieldRef ref);
/* HD_UNSET resets it. Adds the thread if the weave lacks it. Not for a field of kind PERSON. */
void hd_setup_set(HdSetup *setup, HdFieldRef ref, double value);
/* What is typed for a scene's field. A condition is the caster's own, else what the scene supposes of its
 * usual caster. */
double hd_setup_scene_value(const HdSetup *setup, const HdField *field);
/* Does what the Rest button does, to the caster, the scene and the allies. */
void hd_setup_rest(HdSetup *setup);
/* The grimoire with all that was changed in the setup. */
HdGrimoire *hd_setup_commit(const HdSetup *setup);

/* Scenes. The first is the usual one, in which every weave that names no other is read. */

gboolean hd_scene_is_usual(const HdGrimoire *grimoire, const HdScene *scene);
/* Who usually casts in it; NULL only in a grimoire without casters. */
const HdCaster *hd_scene_caster(const HdGrimoire *grimoire, const HdScene *scene);
/* How many weaves are read in it. */
guint hd_scene_count_weaves(const HdGrimoire *grimoire, const HdScene *scene);
/* How many more allies it can take. */
int hd_scene_room(const HdScene *scene);
/* Appends `scene`, after a plain usual one if there is none yet. */
HdGrimoire *hd_scenes_append(const HdGrimoire *grimoire, HdScene *scene);
/* The scene's part of hd_setup_commit(), made on `grimoire`. */
HdGrimoire *hd_setup_commit_scene(const HdSetup *setup, const HdGrimoire *grimoire);

/* People. Someone who casts in another's scene, and is in it already, changes places with them. */

/* Whether the caster is the scene's usual one. */
gboolean hd_setup_is_at_home(const HdSetup *setup);
/* Who stands where the scene has `count` alike of this name. */
const HdCaster *hd_setup_person(const HdSetup *setup, const char *name, guint count);
gboolean hd_setup_has_person(const HdSetup *setup, const HdCaster *caster);
/* `caster` may be NULL, for nobody. */
void hd_setup_set_person(HdSetup *setup, const HdField *field, const char *caster);
/* One past the last `position` adds an ally, and a `count` of 0 removes one. FALSE if that is too many. */
gboolean hd_setup_set_ally(HdSetup *setup, guint position, const char *caster, guint count);

/* Items. The scene's are the caster's own, such as weaves held, and then those written in the scene. */

/* The HdItems of the weave or the scene, lent until the setup changes. */
GPtrArray *hd_setup_items(const HdSetup *setup, HdOwner owner);
/* NULL past the last. */
const HdItem *hd_setup_item(const HdSetup *setup, HdOwner owner, guint index);
/* These two lend the item for changing. */
HdItem *hd_setup_add_item(HdSetup *setup, const HdList *list);
HdItem *hd_setup_change_item(HdSetup *setup, HdOwner owner, guint index);
void hd_setup_remove_item(HdSetup *setup, HdOwner owner, guint index);

/* The most threads that a weave may have. Where it is 1, a new thread replaces the old. */
guint hd_setup_max_threads(const HdSetup *setup);
/* The value of one of the rulebook's formulas, such as a lesson's goal. */
gboolean hd_setup_ask(const HdSetup *setup, const HdFormula *formula, double *value, GError **error);
/* Likewise of a figure that dice do not decide, even when the weave is blocked. */
gboolean hd_setup_figure(const HdSetup *setup, const HdFigure *figure, double *value, GError **error);

/* Paths name fields on the command line: "weave.area", "thread.fire.strength", "caster.air.skill". */
gboolean hd_field_ref_parse(const HdRulebook *rulebook, const char *path, HdFieldRef *ref, GError **error);
char *hd_field_ref_path(const HdRulebook *rulebook, HdFieldRef ref);
/* Translated: "Area", "Fire strength", "Caster's Air skill". */
char *hd_field_ref_label(const HdRulebook *rulebook, HdFieldRef ref);

/* The evaluator, set to this cast. It borrows the setup's records. */
HdMachine *hd_setup_start(const HdSetup *setup);
/* The same, with each of several allies alike as a person apart, who rolls dice of their own. */
HdMachine *hd_setup_start_apart(const HdSetup *setup);
/* Makes all the `changes` (HdCarry) at once, as worked out on `machine`. Allies alike get their mean. */
void hd_setup_carry(HdSetup *setup, HdMachine *machine, const GArray *changes, gboolean to_everyone);
