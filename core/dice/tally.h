/* The arithmetic of chances: distributions over tuples of whole numbers, to be mixed and joined. The chances
 * of one need not sum to 1. Once the budget is spent, nothing more is done and every result is meaningless
 * but harmless. */
#pragma once

#include "states.h"

enum {
    HD_MAX_DICE_WORK = 200000000, /* in multiplications, or what takes as long */
    HD_MAX_DICE_CELLS = 4000000,  /* doubles in use at once */
    HD_MAX_TALLY_WIDTH = 256,
    HD_MAX_BINOMIAL = 1000, /* past which its coefficients overflow */
};

typedef struct {
    gsize work, cells;
    gboolean spent;
    double reach;  /* the largest number that a condition tests, which no tail is cut short of */
    double target; /* of a formula, where that lies past the usual cut; else 0 */
} HdBudget;

static inline gboolean hd_budget_spend(HdBudget *budget, gsize work)
{
    budget->work += work;
    budget->spent |= budget->work > HD_MAX_DICE_WORK || budget->cells > HD_MAX_DICE_CELLS;
    return !budget->spent;
}

/* How a place in a tuple combines when two independent parts of a roll are joined. */
typedef enum { HD_MERGE_ADD, HD_MERGE_HIGHEST, HD_MERGE_LOWEST, HD_MERGE_CAPPED } HdMerge;

typedef struct {
    HdBudget *budget;
    guint width;
    const HdMerge *merges; /* NULL to add them all */
    double cap;            /* at which a capped place stops adding */
    double rarest;         /* where dice add dice without end, what is less likely is left out */
} HdTallyShape;

/* What a tally leaves out: values with no end in that direction, or dice with no end to their number. */
typedef enum { HD_OPEN_ABOVE = 1 << 0, HD_OPEN_BELOW = 1 << 1, HD_OPEN_COUNT = 1 << 2 } HdOpenEnds;

/* One number that adds, in a modest range, is an array of chances. Anything else is hashed. */
typedef struct {
    const HdTallyShape *shape;
    guint open; /* HdOpenEnds */
    HdStates *hashed;
    double *block, *chances; /* the chance of `low` is chances[0] */
    double low;
    gsize n, capacity;
} HdTally;

HdTally *hd_tally_new(const HdTallyShape *shape);
/* What no dice give, for certain. */
HdTally *hd_tally_new_nothing(const HdTallyShape *shape);
void hd_tally_free(HdTally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdTally, hd_tally_free)

void hd_tally_add(HdTally *tally, const double *tuple, double chance);
void hd_tally_add_all(HdTally *tally, const HdTally *from, double weight);
/* Adds what `a` and `b` give together. */
void hd_tally_add_joined(HdTally *tally, const HdTally *a, const HdTally *b, double weight);
HdTally *hd_tally_join(const HdTally *a, const HdTally *b);
/* What `n` alike give together. The chances of `one` must sum to 1. */
HdTally *hd_tally_repeat(const HdTally *one, int n);
/* `again` for as long as it comes, then `stop`, whose chances together sum to 1. It is followed for `least`
 * turns and until what remains is negligible, which the last turn keeps. */
HdTally *hd_tally_until(const HdTally *again, const HdTally *stop, double least);
/* Moves the chance of an open end, where it is under `remainder`, to the last value that is left. */
void hd_tally_trim(HdTally *tally, double remainder);
double hd_tally_sum(const HdTally *tally);

/* Runs over what is possible, in no order: for (HdTallyIter at = {tally}; hd_tally_next(&at);) */
typedef struct {
    const HdTally *tally;
    gsize next;
    const double *tuple;
    double value; /* the tuple's first */
    double chance;
} HdTallyIter;

gboolean hd_tally_next(HdTallyIter *at);
/* Rows of doubles in ascending order, each a chance and then its tuple. */
GArray *hd_tally_rows(const HdTally *tally);

/* What remains of one die with no upper end, small enough that a whole roll's is under 1e-15. */
#define HD_NEGLIGIBLE 1e-18

/* The chances of 0 to `n` hits. `miss` is given apart so that a tiny one keeps its precision. */
void hd_binomial(double *chances, int n, double hit, double miss);
