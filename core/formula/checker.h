/* What the parts of the checker share. Each returns FALSE with the error set. */
#pragma once

#include "check.h"

typedef struct {
    HdProgram *program;
    HdScope scope;
    gboolean in_roll;
    guint depth;
    GError **error;
} HdChecker;

gboolean hd_checker_fail(HdChecker *checker, const HdNode *node, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* check.c: any node, and the definitions that a node names, whose traits it then takes on. */
gboolean hd_checker_node(HdChecker *checker, HdNode *node);
gboolean hd_checker_as(HdChecker *checker, HdNode *node, HdType want);
gboolean hd_checker_fits(HdChecker *checker, const HdNode *node, HdType want);
gboolean hd_checker_use_figure(HdChecker *checker, HdNode *node, const HdFigure *figure);
gboolean hd_checker_use_field(HdChecker *checker, HdNode *node, const HdField *field);
gboolean hd_checker_use_function(HdChecker *checker, HdNode *node, const HdFunction *function);
/* Takes on the traits, locals, size and depth of a checked argument. */
void hd_checker_absorb(HdNode *node, const HdNode *part);
/* Moves a checked node into a figure with no name, and leaves a reference in its place. */
gboolean hd_checker_set_apart(HdChecker *checker, HdNode *node, gboolean fold);

/* check-names.c */
gboolean hd_checker_name(HdChecker *checker, HdNode *node);
gboolean hd_checker_quoted(HdChecker *checker, HdNode *node);
gboolean hd_checker_dot(HdChecker *checker, HdNode *node);
gboolean hd_checker_index(HdChecker *checker, HdNode *node);
/* What a loop runs over; its type is then that of the loop's variable. */
gboolean hd_checker_source(HdChecker *checker, HdNode *node);
gboolean hd_checker_bind(HdChecker *checker, const HdNode *source, const char *name, guint *slot);

/* check-dice.c */
/* dice(), a list of faces, or dice with a modifier. */
gboolean hd_checker_dice(HdChecker *checker, HdNode *node);
/* That a roll's checked formula is one that can be thrown. Readies it to be read. */
gboolean hd_checker_roll(HdChecker *checker, HdFormula *formula);
/* A dot after the name of a roll. */
gboolean hd_checker_readout(HdChecker *checker, HdNode *node);

/* check-calls.c */
gboolean hd_checker_call(HdChecker *checker, HdNode *node);
gboolean hd_checker_aggregate(HdChecker *checker, HdNode *node);
gboolean hd_checker_with(HdChecker *checker, HdNode *node);

#define HD_A_NUMBER ((HdType){.kind = HD_TYPE_OF_NUMBER})
#define HD_A_FLAG ((HdType){.kind = HD_TYPE_OF_FLAG})
#define HD_A_PERSON ((HdType){.kind = HD_TYPE_OF_PERSON})
#define HD_A_CHOICE(from) ((HdType){.kind = HD_TYPE_OF_CHOICE, .choices = (from)})
