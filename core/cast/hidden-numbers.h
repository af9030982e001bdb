/* What is left of a rulebook's words when a grimoire hides its numbers. Readings, looks and rolled casts
 * apply this themselves; whatever else shows a rulebook's prose passes it through here. */
#pragma once

#include "grimoire.h"

/* A copy of `text`, which is translated and may be NULL. If the grimoire hides numbers, it lacks each
 * sentence that has one, in figures or in words, and is NULL if that leaves nothing. */
char *hd_hidden_numbers_strip(const HdGrimoire *grimoire, const char *text);
