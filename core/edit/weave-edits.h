/* Edits to weaves, but for those of the canvas, which are in change.h. Text is cleaned as
 * hd_grimoire_put_weave() says. */
#pragma once

#include "grimoire.h"

/* Whether it still has the name that a new weave is given, with or without a number. */
gboolean hd_weave_is_unnamed(const HdWeave *weave);

HdGrimoire *hd_weave_rename(const HdGrimoire *grimoire, const HdWeave *weave, const char *name);
HdGrimoire *hd_weave_set_description(const HdGrimoire *grimoire, const HdWeave *weave, const char *text);
HdGrimoire *hd_weave_set_secret(const HdGrimoire *grimoire, const HdWeave *weave, const char *text);
/* `typed` has commas between the tags. */
HdGrimoire *hd_weave_add_tags(const HdGrimoire *grimoire, const HdWeave *weave, const char *typed);
HdGrimoire *hd_weave_remove_tag(const HdGrimoire *grimoire, const HdWeave *weave, guint position);

/* Several at once. `ids` is a GArray of guint; any that the grimoire lacks are passed over. */

/* Fails with HD_ERROR_LIMIT if so many more weaves would not fit. */
gboolean hd_weaves_check_room(const HdGrimoire *grimoire, guint more, GError **error);

/* Its id is appended to `made`. */
HdGrimoire *hd_weaves_add_blank(const HdGrimoire *grimoire, GArray *made, GError **error);
/* A copy of a weave that is in no grimoire yet, whose id is appended to `made`. */
HdGrimoire *hd_weaves_add(const HdGrimoire *grimoire, const HdWeave *weave, GArray *made, GError **error);
/* The copies' ids are appended to `made`. Whoever knew an original knows its copy. */
HdGrimoire *hd_weaves_duplicate(const HdGrimoire *grimoire, const GArray *ids, GArray *made, GError **error);
/* Gives each the tag, or takes it away. */
HdGrimoire *hd_weaves_tag(const HdGrimoire *grimoire, const GArray *ids, const char *tag, gboolean tagged);
/* Marks them GM-only, or takes the mark away. */
HdGrimoire *hd_weaves_mark_gm_only(const HdGrimoire *grimoire, const GArray *ids, gboolean gm_only);
/* Makes them known to the caster, or not. */
HdGrimoire *hd_weaves_teach(const HdGrimoire *grimoire, const GArray *ids, const HdCaster *caster,
                            gboolean known);

guint hd_weaves_count_tagged(const HdGrimoire *grimoire, const GArray *ids, const char *tag);
guint hd_weaves_count_known(const HdGrimoire *grimoire, const GArray *ids, const HdCaster *caster);
