/* Where a rulebook's formulas, texts and attributes name one of its parts. */
#pragma once

#include "part-tree.h"

/* What a part is called. A *holder* is what stands before a dot or decides a quoted choice: a field's owner,
 * a list's, a table's or some choices' id, "elements", "outcomes", or "dice" for a roll. */
typedef struct {
    const char *holder; /* NULL for a name that stands alone */
    const char *id;     /* NULL for a part that nothing can name */
    gboolean quoted;
} HdPartName;

/* Borrowed from the part. */
HdPartName hd_part_name(const xmlNode *part);
/* As a formula writes it: "weave.reach", "'gale'". NULL if none can. */
char *hd_part_written(const xmlNode *part);

/* `text`, which is an attribute of `user` or else its content, with each mention of `name` made `to`. NULL if
 * it has none. */
char *hd_mentions_rewrite(const xmlNode *user, const char *attribute, const char *text, HdPartName name,
                          const char *to);
/* The same for a formula that stands outside the rulebook. */
char *hd_mentions_rewrite_formula(const xmlNode *root, const char *text, HdPartName name, const char *to);
gboolean hd_mentions_any(const xmlNode *user, HdPartName name);

/* The holder that the dot or the opening quote at `at` leads into, in a formula of `user`; or NULL. */
const char *hd_holder_at(const xmlNode *user, const char *text, gsize at);
/* The names of the variables that `text` or its part binds. */
GPtrArray *hd_variables_of(const xmlNode *user, const char *text);
gboolean hd_is_name_character(char c);
