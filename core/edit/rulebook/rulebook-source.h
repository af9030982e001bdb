/* A rulebook's text while it is edited. It shows every part, inherited or not, and an edit changes only the
 * bytes that it must, so comments and layout stay. A change to an inherited part is written as a difference.
 * Any edit ends the life of every node. After one that fails, the source is fit only to be freed. */
#pragma once

#include "mentions.h"

/* These stand in for an attribute's name. */
#define HD_CONTENT "#content" /* the part's own text */
#define HD_MARKUP "#markup"   /* all of it, as XML */

typedef struct HdRulebookSource HdRulebookSource;

/* That of a built-in rulebook is an extension of it that has no parts yet. */
HdRulebookSource *hd_rulebook_source_new(HdRulebook *rulebook);
void hd_rulebook_source_free(HdRulebookSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdRulebookSource, hd_rulebook_source_free)

HdRulebook *hd_rulebook_source_rulebook(const HdRulebookSource *source);
gboolean hd_rulebook_source_is_changed(const HdRulebookSource *source);
/* The rulebook as it now is. Fails with the first thing that is wrong, which has its hd_error_place(). */
HdRulebook *hd_rulebook_source_load(const HdRulebookSource *source, GError **error);

/* NULL if there is none there. */
xmlNode *hd_rulebook_source_part(const HdRulebookSource *source, HdPartPlace place);
/* "" for what is absent. */
char *hd_rulebook_source_get(const HdRulebookSource *source, const xmlNode *part, const char *attribute);
/* Whether it is just as a parent has it. */
gboolean hd_part_is_inherited(const xmlNode *part);

/* An empty value takes the attribute away. `place` follows the part. */
gboolean hd_rulebook_source_set(HdRulebookSource *source, HdPartPlace *place, const char *attribute,
                                const char *value, GError **error);
/* Adds a child after the last of its kind, or before that, and moves `place` from the parent to it. */
gboolean hd_rulebook_source_add(HdRulebookSource *source, HdPartPlace *place, const char *markup,
                                gboolean before_last, GError **error);
/* With the combinations, meanings and examples that cannot stand without it. */
gboolean hd_rulebook_source_remove(HdRulebookSource *source, HdPartPlace place, GError **error);
/* `first` is a sibling before `second`. */
gboolean hd_rulebook_source_swap(HdRulebookSource *source, HdPartPlace first, HdPartPlace second,
                                 GError **error);
/* Changes its id and every mention of it, and adds the <renamed> by which other files follow. */
gboolean hd_rulebook_source_rename(HdRulebookSource *source, HdPartPlace place, const char *id,
                                   GError **error);

/* Of the part as XML, with no indentation of its own. */
char *hd_part_markup(const xmlNode *part);
/* With a space before it: ` label="Fire &amp; Ice"`. */
void hd_markup_append_attribute(GString *markup, const char *name, const char *value);
