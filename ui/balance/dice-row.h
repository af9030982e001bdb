/* One roll of the dice bench: its notation, its mean and spread or its error, and a button that copies its
 * <roll>.
 *
 * Signal: "changed", when its text or its odds have. */
#pragma once

#include <adwaita.h>

#include "spread.h"

#define HD_TYPE_DICE_ROW (hd_dice_row_get_type())
G_DECLARE_FINAL_TYPE(HdDiceRow, hd_dice_row, HD, DICE_ROW, GtkBox)

HdDiceRow *hd_dice_row_new(const char *text);
/* Its place in the list, from 1, which names it. */
void hd_dice_row_set_number(HdDiceRow *self, guint number);
gboolean hd_dice_row_is_empty(HdDiceRow *self);
/* The odds of the last roll in it that had any, and that roll's text. NULL if it is empty or has had none. */
const HdSpread *hd_dice_row_get_odds(HdDiceRow *self, const char **text);
