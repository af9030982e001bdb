/* A figure's formula in the user's language, with this cast's values in it. Only the branch that is taken is
 * told, and a sum over a list is written out. */
#pragma once

#include "machine.h"

/* A figure or a field that the words name. */
typedef struct {
    const HdFigure *figure;
    HdFieldRef field;
    guint person;
    double value; /* NaN for what dice decide */
} HdMention;

/* `brief` leaves out why a branch was taken. `mentions` (HdMention, each once) may be NULL. */
char *hd_words(HdFrame *frame, const HdFigure *figure, gboolean brief, GArray *mentions);
/* The same for any formula of the frame's scope, such as a field's default. */
char *hd_words_of_formula(HdFrame *frame, const HdFormula *formula, GArray *mentions);

/* What a field is called, with its element if it has one: "Area", "Fire", "Air affinity". */
char *hd_field_name(const HdProgram *program, HdFieldRef ref);
/* "Fire strength". */
char *hd_element_field_name(const HdOption *element, const HdField *field);
/* "3d6", "4d10, each at 6 or more", "d100 with 2 bonus dice". */
char *hd_dice_words(const HdDice *dice, double bonus);
