/* Working out checked formulas on a machine. */
#pragma once

#include "machine.h"

double hd_eval(HdFrame *frame, const HdNode *node);
/* A whole formula, charged for. A missing condition holds. */
double hd_eval_formula(HdFrame *frame, const HdFormula *formula);
/* A figure of the cast, or of the frame's person. */
double hd_eval_figure(HdFrame *frame, const HdFigure *figure);
/* A field from what was typed in it: its default if nothing was, and within its range. */
double hd_eval_field(HdFrame *frame, const HdField *field, double typed);
/* The dice of a roll, unchecked, and the number that is added to its value. FALSE if the roll is not made. */
gboolean hd_eval_dice(HdFrame *frame, const HdFigure *roll, HdDice *dice, double *bonus);
/* Its terms with no dice in any handful, which shows the faults that no cast could avoid. */
void hd_eval_dice_as_written(const HdFormula *roll, HdDice *dice);
/* The row of a table that a choice names, or -1 after a fault. */
int hd_eval_row(HdFrame *frame, const HdChoices *table, const HdNode *choice);
/* A machine with the changes of a `with`, or NULL after a fault. Resuming takes over its work and its fault.
 */
HdMachine *hd_eval_suppose(HdFrame *frame, const HdNode *node);
void hd_eval_resume(HdMachine *machine, HdMachine *supposed);

/* Runs over a loop's source. */
typedef struct {
    const HdMachine *machine;
    const HdNode *source;
    double next, end;
    double set;
    double value; /* of the variable */
    guint count;  /* how many alike it stands for */
} HdCursor;

/* With no source there is one turn. */
void hd_cursor_init(HdCursor *cursor, HdFrame *frame, const HdNode *source);
gboolean hd_cursor_next(HdCursor *cursor);
/* The same for a loop that may be NULL, with its variable set in `frame` and each turn charged for. */
void hd_loop_init(HdCursor *cursor, HdFrame *frame, const HdLoop *loop);
gboolean hd_loop_next(HdCursor *cursor, HdFrame *frame, const HdLoop *loop);

/* An aggregate's value before it has met anything, and after it meets `count` more of `value`. */
double hd_aggregate_start(HdOp op);
double hd_aggregate_add(HdOp op, double so_far, double value, guint count);
