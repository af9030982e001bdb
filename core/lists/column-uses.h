/* What a list's column can stand for under one rulebook, and the headings that say so. */
#pragma once

#include "rulebook.h"

/* In the order of an export's columns. */
typedef enum {
    HD_USE_DETAIL,
    HD_USE_NOTHING,
    HD_USE_NAME,
    HD_USE_THREADS,
    HD_USE_FIELD,        /* the weave's `field` */
    HD_USE_THREAD_FIELD, /* `field` of the thread of `element`, or of every thread if that is -1 */
    HD_USE_ROLE,         /* these four are of the thread of `element` */
    HD_USE_SENSE,
    HD_USE_WHEN,
    HD_USE_THEN,
    HD_USE_ITEMS, /* of `list` */
    HD_USE_SHAPE,
    HD_USE_OUTLINE,
    HD_USE_SCENE,
    HD_USE_TAGS,
    HD_USE_DESCRIPTION,
    HD_USE_SECRET,
    HD_USE_GM_ONLY,
} HdUseKind;

typedef struct {
    HdUseKind kind;
    const HdField *field;
    int element;
    const HdList *list;
    char *heading; /* what an export writes, in every locale */
    char *label;   /* translated */
} HdColumnUse;

typedef struct {
    HdRulebook *rulebook;
    GPtrArray *all; /* HdColumnUse, the commonest first */
    GHashTable *by_key;
} HdColumnUses;

/* Before a heading, this makes its column a detail whatever it says. */
#define HD_DETAIL_PREFIX "detail:"

HdColumnUses *hd_column_uses_new(HdRulebook *rulebook);
void hd_column_uses_free(HdColumnUses *uses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdColumnUses, hd_column_uses_free)

/* NULL for a heading that names none, and so is a detail's. */
const HdColumnUse *hd_column_uses_find(const HdColumnUses *uses, const char *heading);
/* The first of that kind. */
const HdColumnUse *hd_column_uses_get(const HdColumnUses *uses, HdUseKind kind);
/* The heading that `heading` is a slip of the pen for, or NULL. */
const char *hd_column_uses_near(const HdColumnUses *uses, const char *heading);

/* Equal for words that differ only in case, Unicode form and punctuation: "Air skill", "air.skill". */
char *hd_heading_key(const char *heading);
/* By id or by label, translated or not. NULL when there is none. */
const HdOption *hd_choices_match(const HdChoices *choices, const char *typed);
