/* A rulebook that extends another is merged into its parent's tree before anything is loaded, so the loader
 * never knows, and a new kind of part needs nothing here. */
#pragma once

#include "rulebook.h"
#include "xml.h"

/* The tree of `parent`, itself merged, with the parts of `own` added, replaced, amended and removed. An
 * inherited part keeps its file and line. What cannot be done is left out, and added to `errors` under
 * `name`.
 */
xmlDoc *hd_extension_merge(const HdRulebook *parent, xmlDoc *own, const char *name, GPtrArray *errors);

/* What tells a part from its siblings. `kind` is its element's name; `node` has its attributes, and stands
 * where it does. NULL for one that nothing tells apart, such as a panel's sentence. */
char *hd_part_key(const char *kind, const xmlNode *node);
/* Whether `word` is among `words`, which spaces or commas part. Either may be NULL. */
gboolean hd_words_have(const char *words, const char *word);

/* Makes the tree's own mentions of a part, those outside formulas, follow a <renamed>. */
void hd_tree_rename(xmlNode *root, const xmlNode *renamed);
/* Removes the combinations, meanings, examples and lessons that cannot stand without `part`. */
void hd_tree_remove_dependents(xmlNode *root, const xmlNode *part);
/* Answers what inherited formulas ask about `part`, which is to be removed, and drops the words that need it.
 */
void hd_tree_answer_for_absent(xmlNode *root, const xmlNode *part);
