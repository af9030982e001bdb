/* The content of what follows the weaves in a book: its casters, a key to the plaits and the rules. */
#pragma once

#include "handout.h"

/* An HdPassage for each caster that the edition may show, with the weaves that they can cast. */
GPtrArray *hd_back_matter_casters(const HdOrder *order, HdProgress progress, GError **error);
HdPassage *hd_back_matter_elements(const HdGrimoire *grimoire);
/* HdPlaitHints for the parts of a plait that this system uses. */
GPtrArray *hd_back_matter_hints(const HdGrimoire *grimoire);
/* HdPassages. When numbers are hidden, so is every sentence that has one. */
GPtrArray *hd_back_matter_rules(const HdOrder *order);
/* A sound, middling ring of the first `n_threads` elements. */
HdLook *hd_back_matter_sample(const HdGrimoire *grimoire, guint n_threads);
