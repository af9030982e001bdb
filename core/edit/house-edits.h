/* Edits to a grimoire's house rules. */
#pragma once

#include "grimoire.h"

/* The rulebook's own value resets the rule, so that the file holds only what differs. */
HdGrimoire *hd_house_rule_set(const HdGrimoire *grimoire, const HdField *field, double value);
/* How many of the house rules of two grimoires of one rulebook differ. `b` may be NULL, for the rulebook's.
 */
guint hd_house_rules_count_changes(const HdGrimoire *a, const HdGrimoire *b);
/* `grimoire` with the house rules of `from`, or with none if that is NULL. */
HdGrimoire *hd_house_rules_take(const HdGrimoire *grimoire, const HdGrimoire *from);
