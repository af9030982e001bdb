/* All that a scene holds but its name and its caster: fields, lists, allies and the rulebook's panels. */
#pragma once

#include "editor.h"

#define HD_TYPE_SCENE_FORM (hd_scene_form_get_type())
G_DECLARE_FINAL_TYPE(HdSceneForm, hd_scene_form, HD, SCENE_FORM, HdEditor)
