/* What the sidebar and its dialogs do to scenes, allies and gauges. The first scene is the usual one: every
 * weave that names no other is read in it. */
#pragma once

#include "circumstances.h"

/* Its name, or a translated stand-in. */
const char *hd_scene_title(const HdScene *scene);

/* Makes the caster at `position` the one who usually casts in the setup's scene. If they are in it already,
 * the two change places. */
HdGrimoire *hd_scenes_cast_by(const HdSetup *setup, guint position);
/* Has the setup's weave remember the scene at `position`. */
HdGrimoire *hd_scenes_choose(const HdSetup *setup, guint position);
/* These append a scene: an empty one for the same caster, or a copy of the setup's. */
HdGrimoire *hd_scenes_add(const HdSetup *setup);
HdGrimoire *hd_scenes_duplicate(const HdSetup *setup);
/* Only the usual scene may be left without a name; for another, that changes nothing. */
HdGrimoire *hd_scenes_rename(const HdSetup *setup, const char *name);

/* Brings in someone who is not in the scene yet; failing that, one more like the last caster. */
HdGrimoire *hd_scenes_add_ally(const HdSetup *setup);
/* A NULL `caster` is the one who is there. A `count` of 0 removes the ally. */
HdGrimoire *hd_scenes_set_ally(const HdSetup *setup, guint position, const char *caster, guint count);
/* Takes away hd_circumstances_new()'s from `first` up to `end`, which may be past the last. */
HdGrimoire *hd_scenes_clear(const HdSetup *setup, guint first, guint end);

/* A new item of `list`: a `preset`, one that names a `weave` or, with both NULL, a blank one. */
HdGrimoire *hd_items_append(const HdSetup *setup, const HdList *list, const HdPreset *preset,
                            const char *weave);
/* `index` is among hd_setup_items(). */
HdGrimoire *hd_items_remove(const HdSetup *setup, HdOwner owner, guint index);
HdGrimoire *hd_items_rename(const HdSetup *setup, HdOwner owner, guint index, const char *name);

/* A gauge that is set to full is left untyped, so that it stays full when the caster grows. */
HdGrimoire *hd_gauges_set(const HdSetup *setup, const HdField *field, double value);
