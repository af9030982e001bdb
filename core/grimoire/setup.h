/* Everything that one cast depends on: a weave, a caster and a scene, under a grimoire's house rules.
 * Changing a setup changes its own copies, so it is how "what if" is asked; hd_setup_commit() makes it so. */
#pragma once

#include "grimoire.h"

typedef struct HdMachine HdMachine;

/* Holds a reference to each member, none of them NULL. To swap in another record, replace the member. */
typedef struct {
    HdGrimoire *grimoire;
    HdWeave *weave;
    HdCaster *caster;
    HdScene *scene;
} HdSetup;

/* A NULL weave is an empty one. A NULL scene is the one that the weave names, else the first, else a plain
 * one. A NULL caster is the scene's, else the first, else one with every default. */
HdSetup *hd_setup_new(const HdGrimoire *grimoire, const HdWeave *weave, const HdCaster *caster,
                      const HdScene *scene);
HdSetup *hd_setup_copy(const HdSetup *setup);
void hd_setup_free(HdSetup *setup);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdSetup, hd_setup_free)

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
/* `caster` may be NULL, for nobody. */
void hd_setup_set_person(HdSetup *setup, const HdField *field, const char *caster);
/* Does what the Rest button does, to the caster, the scene and the allies. */
void hd_setup_rest(HdSetup *setup);
/* The grimoire with all that was changed in the setup. */
HdGrimoire *hd_setup_commit(const HdSetup *setup);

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
