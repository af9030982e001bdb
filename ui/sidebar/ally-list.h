/* The scene's allies, each a caster and a count, with the drain that each one bears. */
#pragma once

#include "editor.h"

#define HD_TYPE_ALLY_LIST (hd_ally_list_get_type())
G_DECLARE_FINAL_TYPE(HdAllyList, hd_ally_list, HD, ALLY_LIST, HdEditor)
