/* The dice bench: rolls in the usual notation, overlaid as they are typed. It reads nothing from the
 * grimoire. */
#pragma once

#include <adwaita.h>

#define HD_TYPE_DICE_PAGE (hd_dice_page_get_type())
G_DECLARE_FINAL_TYPE(HdDicePage, hd_dice_page, HD, DICE_PAGE, AdwBin)
