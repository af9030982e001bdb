/* A table of odds that stands in for the computer: one of the caster's fields is stepped, and the weave read
 * again at each step. */
#pragma once

#include "handout-options.h"
#include "passage.h"

/* The caster of `setup` is rested. Where the table that is asked for would not vary, the other is given; NULL
 * with no error if neither would. */
HdPassage *hd_odds_table_new(const HdSetup *setup, HdOddsBy by, GError **error);
