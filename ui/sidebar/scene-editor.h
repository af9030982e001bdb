/* One scene, name and caster included. */
#pragma once

#include "editor.h"

#define HD_TYPE_SCENE_EDITOR (hd_scene_editor_get_type())
G_DECLARE_FINAL_TYPE(HdSceneEditor, hd_scene_editor, HD, SCENE_EDITOR, HdEditor)
