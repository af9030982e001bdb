/* The usual notation for dice: "4d6kh3 + 2". */
#pragma once

#include "dice.h"

/* Reads and checks one roll. On an error, `place`, which may be NULL, is how many bytes of `text` stand
 * before it. */
gboolean hd_dice_parse(const char *text, HdDice *dice, gsize *place, GError **error);
