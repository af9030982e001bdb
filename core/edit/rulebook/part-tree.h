/* Finding one's way in a rulebook's tree, once what it inherits has been merged in. */
#pragma once

#include "extension.h"

#define HD_FIELD_KINDS "number flag choice text set person"

#define HD_EACH_CHILD(child, parent)                                                                         \
    for (xmlNode *child = xmlFirstElementChild((xmlNode *)(parent)); (child);                                \
         (child) = xmlNextElementSibling(child))

enum { HD_MAX_PART_DEPTH = 6 };

/* Which child to take at each level. It outlives an edit, which a node does not. All zero is the root. */
typedef struct {
    guint depth;
    guint at[HD_MAX_PART_DEPTH];
} HdPartPlace;

HdPartPlace hd_part_place(const xmlNode *part);
xmlNode *hd_part_root(const xmlNode *part);

/* `kinds` are the names of XML elements, parted by spaces. `part` may be NULL. */
gboolean hd_part_is(const xmlNode *part, const char *kinds);
/* These give NULL if there is none. `parent` may be NULL, and a NULL `id` finds the first. */
xmlNode *hd_part_child(const xmlNode *parent, const char *kinds, const char *id);
/* `owner` is as in <fields of>, or a list's id. */
xmlNode *hd_part_field(const xmlNode *root, const char *owner, const char *id);
/* Of a field; NULL for any other part. */
const char *hd_part_owner(const xmlNode *part);

/* These lists are of xmlNode, in order. Fields are found whatever heading they stand under. */
GPtrArray *hd_part_children(const xmlNode *parent, const char *kinds, const char *owner);
/* The options of some choices or a table, or of "elements" or "outcomes". `choices` may be NULL. */
GPtrArray *hd_part_options(const xmlNode *root, const char *choices);
/* The id of the choices that are the plait's forms, or NULL. */
const char *hd_part_forms(const xmlNode *root);

/* A name as an id: "At Sea" is "at_sea". It is `otherwise` if the name has no Latin letter. */
char *hd_id_from_name(const char *name, const char *otherwise);
