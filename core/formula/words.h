/* A formula in the user's language, with this cast's values in it. Only the branch that is taken is told, and
 * a sum over a list is written out. */
#pragma once

#include "machine.h"
#include "spread.h"

/* A figure or a field that the words name. */
typedef struct {
    const HdFigure *figure;
    HdFieldRef field;
    guint person;
    char *words; /* as they name it: "Area 3" */
} HdMention;

/* What the dice can make of a figure, so that what cannot happen is left untold. NULL if that is not known.
 */
typedef const HdSpread *(*HdSpreadFunc)(const HdFigure *figure, guint person, gpointer data);

typedef struct {
    char *formula;       /* a line for each case that dice choose between */
    GPtrArray *reasons;  /* the facts that chose its branches: "Overchannel is 0" */
    GPtrArray *workings; /* the formula of each function that it uses */
    GArray *mentions;    /* HdMention, each once */
    GPtrArray *passed;   /* the figures that are told by their formulas, and so are not mentioned */
    gboolean unrolled;   /* it is a roll that this cast does not make */
    gboolean occasional; /* or one that it makes only as other dice fall */
} HdWords;

HdWords *hd_words_of_figure(HdFrame *frame, const HdFigure *figure, HdSpreadFunc spread_of, gpointer data);
/* For any formula of the frame's scope that is free of dice, such as a field's default. */
HdWords *hd_words_of_formula(HdFrame *frame, const HdFormula *formula);
/* Empty, and then a line for each number that the texts work out: "34: END 40 − END cost 6". A number
 * that is `alone` is not repeated before its working. */
HdWords *hd_words_new(void);
void hd_words_add_text(HdWords *words, HdFrame *frame, const HdText *text, gboolean alone,
                       HdSpreadFunc spread_of, gpointer data);
void hd_words_free(HdWords *words);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdWords, hd_words_free)

/* The formula alone, without the terms that come to nothing. */
char *hd_words_in_brief(HdFrame *frame, const HdFigure *figure);

/* Whether the figure is a fraction of 1 that reads as a percentage. */
gboolean hd_figure_is_chance(const HdFigure *figure);
/* Whether it is a roll that counts successes. */
gboolean hd_figure_is_pool(const HdFigure *figure);

/* What a field is called, with its element if it has one: "Area", "Fire", "Air affinity". */
char *hd_field_name(const HdProgram *program, HdFieldRef ref);
/* "Fire strength". */
char *hd_element_field_name(const HdOption *element, const HdField *field);
/* "3 successes". */
char *hd_successes_words(int n);
