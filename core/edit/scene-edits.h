/* What the sidebar and its dialogs do to scenes, as pure edits of a grimoire. The first scene is the shared
 * one: every weave that names no other is read in it. */
#pragma once

#include "setup.h"

/* Its name, or a translated stand-in. */
const char *hd_scene_title(const HdScene *scene);
gboolean hd_scene_is_shared(const HdGrimoire *grimoire, const HdScene *scene);
/* How many weaves are read in it. */
guint hd_scene_count_weaves(const HdGrimoire *grimoire, const HdScene *scene);

/* Replace the setup's scene or weave by a copy, and lend that for changing. */
HdScene *hd_setup_change_scene(HdSetup *setup);
HdWeave *hd_setup_change_weave(HdSetup *setup);

/* Appends `scene`, after a plain shared one if there is none yet. */
HdGrimoire *hd_scenes_append(const HdGrimoire *grimoire, HdScene *scene);
/* Has the caster at `position` cast in the setup's scene. */
HdGrimoire *hd_scenes_cast_by(const HdSetup *setup, guint position);
/* Has the setup's weave remember the scene at `position`. */
HdGrimoire *hd_scenes_choose(const HdSetup *setup, guint position);
/* Gives the setup's weave a copy of the setup's scene, named after the weave. No other scene changes. */
HdGrimoire *hd_scenes_branch(const HdSetup *setup);

/* One thing in a scene that is not as it would be by default. */
typedef struct {
    char *text;
    enum { HD_CHIP_FIELD, HD_CHIP_ITEM, HD_CHIP_ALLY } kind;
    guint index; /* among the scene's fields, items or allies */
} HdSceneChip;

GArray *hd_scene_chips_new(const HdSetup *setup);
void hd_scene_chip_clear(const HdSceneChip *chip, HdSetup *setup);
