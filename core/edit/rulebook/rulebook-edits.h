/* Edits of a grimoire's rulebook. `source` is that rulebook's, and is spent by the edit. */
#pragma once

#include "part-edits.h"
#include "setup.h"

/* The grimoire under the rulebook as `source` now has it. */
HdGrimoire *hd_rulebook_apply(const HdGrimoire *grimoire, const HdRulebookSource *source, GError **error);
/* The grimoire, which is under a built-in rulebook's extension that has no file, with that extension given
 * the id, the name and the file of `home`. */
HdGrimoire *hd_rulebook_adopt(const HdGrimoire *grimoire, HdRulebook *home, GError **error);
/* As hd_part_rename(). The grimoire's own measures follow too. */
HdGrimoire *hd_rulebook_rename(const HdGrimoire *grimoire, HdRulebookSource *source, HdPartPlace place,
                               const char *label, const char *id, GError **error);

/* What deleting a part would do, a translated sentence for each thing; none if nothing depends on it.
 * `possible` gets whether the rulebook can stand without it. */
GPtrArray *hd_deletion_consequences(const HdGrimoire *grimoire, HdPartPlace place, gboolean *possible);

/* Adds an example that holds the setup's figures as they now are, and moves `place` to it. No description,
 * secret or tag goes into the rulebook. */
gboolean hd_example_keep(HdRulebookSource *source, const HdSetup *setup, HdPartPlace *place, GError **error);
/* What is wrong in the examples: a sentence each. */
GPtrArray *hd_example_failures(HdRulebook *rulebook);
/* The first among all such `failures` that is of this <example>, or NULL. */
char *hd_example_failure(const GPtrArray *failures, const xmlNode *example);
