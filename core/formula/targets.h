/* How far a roll with no end has to be followed, so that no target of a formula reads as impossible. */
#pragma once

#include "machine.h"

/* A generous guess at the largest number that the plan's figures, or `subject` unless it is NULL, hold a roll
 * against when `person` makes it. */
double hd_farthest_target(HdMachine *machine, guint person, const HdPlan *plan, const HdNode *subject);
