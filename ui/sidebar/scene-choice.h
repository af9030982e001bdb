/* Which scene the weave is read in, who shares it, and a way to give the weave one of its own. */
#pragma once

#include "editor.h"

#define HD_TYPE_SCENE_CHOICE (hd_scene_choice_get_type())
G_DECLARE_FINAL_TYPE(HdSceneChoice, hd_scene_choice, HD, SCENE_CHOICE, HdEditor)
