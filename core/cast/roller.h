/* Rolls the dice of one cast: it makes each roll when the evaluator first wants it, and keeps them
 * in the order that they fell. */
#pragma once

#include "eval.h"
#include "setup.h"
#include "throw.h"

/* A roll that was made or, with no `faces`, a figure that has a story. */
typedef struct {
    const HdFigure *figure;
    guint person;
    HdDice *dice;
    double bonus;
    double values[HD_MAX_READOUTS]; /* the first with the bonus */
    GArray *faces;                  /* HdDie */
} HdThrow;

/* "4d10, each at 6 or more"; if `veiled`, only which dice to roll, and not what they need or what is added.
 */
char *hd_throw_ask(const HdThrow *made, gboolean veiled);
/* What the dice come to: "2 successes". */
char *hd_throw_result(const HdThrow *made);

typedef struct {
    const HdRulebook *book;
    HdMachine *machine;
    HdHand hand;
    GArray *throws;   /* HdThrow; NULL to keep none */
    gboolean waiting; /* typed dice ran out in the last of `throws` */
    gboolean guessed; /* something has read a roll that is yet to be made */
} HdRoller;

/* Fails for a weave that is blocked. The roller may not move, and is to be cleared either way. */
gboolean hd_roller_init(HdRoller *roller, const HdSetup *setup, HdHand hand, gboolean keeps, GError **error);
void hd_roller_clear(HdRoller *roller);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HdRoller, hd_roller_clear)

/* Makes the cast's rolls in the rulebook's order, the caster's and then each ally's. */
void hd_roller_cast(HdRoller *roller);
/* Reports the rulebook's fault, a face that its die does not have, or faces left over. */
gboolean hd_roller_finish(HdRoller *roller, GError **error);
