/* A button that offers the dice recipes, and takes a roll in the usual notation.
 *
 * Signal: "chosen" (const char *formula). */
#pragma once

#include <adwaita.h>

#define HD_TYPE_DICE_MENU (hd_dice_menu_get_type())
G_DECLARE_FINAL_TYPE(HdDiceMenu, hd_dice_menu, HD, DICE_MENU, AdwBin)
