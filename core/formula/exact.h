/* Running a plan over every result of every roll. A distribution over the values that are still needed is
 * carried from stage to stage, so the work follows the number of distinct states and not of results. */
#pragma once

#include "eval.h"
#include "spread.h"
#include "stages.h"

/* Fills a zeroed spread for each of the figures that the plan was made to tally, and `allies` (which may be
 * NULL if it was not made for that) with one of `wanted->ally_tallied` for each ally. */
void hd_exact_tally(HdMachine *machine, const HdPlan *plan, const HdWanted *wanted, HdSpread *spreads,
                    HdSpread *allies);

/* Calls `visit` for each final state, with the plan's joint figures set in the machine. */
typedef void (*HdVisit)(double chance, gpointer data);
void hd_exact_visit(HdMachine *machine, const HdPlan *plan, HdVisit visit, gpointer data);

/* The value of a chance() or a mean(). */
double hd_exact_answer(HdFrame *frame, const HdNode *question);

/* A sum of chances, made 1 if and only if nothing else can happen. */
double hd_exact_settle(double chance, gboolean can_fail);
