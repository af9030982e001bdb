/* Checked dice as text: in the user's language, and in a rulebook's. */
#pragma once

#include "throw.h"

/* "3d6 + 2", "4d10, each at 6 or more", "d100 with 2 bonus dice". */
char *hd_dice_words(const HdDice *dice, double bonus);
/* How to type these dice in, or NULL where that is plain. */
char *hd_dice_typing_words(const HdDice *dice);
/* The formula of a <roll> with the same odds: "dice(4, 6), keep highest 3". Not for dice with symbols. */
char *hd_dice_formula(const HdDice *dice);
/* A die that has fallen: "4", "1 (rerolled)". */
char *hd_die_words(const HdDie *die);

/* The parts of hd_dice_words(), for telling dice whose numbers are themselves words. */
char *hd_dice_percentile_words(int net);
char *hd_dice_faces_words(const int *faces, guint n);
/* `way` is 1 for "or more", −1 for "or less" and 0 for the face alone. A NULL `face` is the top one. */
char *hd_dice_condition_words(const char *face, int way);
char *hd_dice_modifier_words(const char *dice, HdDiceOp op, const char *argument);
/* "2 success, −1 advantage", from a count of each symbol. */
char *hd_dice_symbol_words(const HdDice *dice, const double *counts);
