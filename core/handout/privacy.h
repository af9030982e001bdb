/* What players may see. Every output for them is made from what these functions give: handouts, the player's
 * copy and the clipboard's text. What hiding the numbers takes out of a text is in hidden-numbers.h. */
#pragma once

#include "folder-writer.h"
#include "look.h"
#include "order.h"

/* Whether players get the weave only if it is picked by name: it is marked GM-only, or there are player
 * characters and only other casters know it. */
gboolean hd_privacy_withholds(const HdGrimoire *grimoire, const HdWeave *weave);
/* Whether the order's edition leaves the weave out. */
gboolean hd_privacy_leaves_out(const HdOrder *order, const HdWeave *weave);
/* How many of the order's weaves that is. */
guint hd_privacy_count_left_out(const HdOrder *order);
/* "2 weaves were left out…", or NULL for none. */
char *hd_privacy_left_out_text(guint n);

/* Whether this edition may name the caster. */
gboolean hd_privacy_names(const HdOrder *order, const HdCaster *caster);
/* Whether it may print their scores. One who is not a player's can be named on purpose, but no more. */
gboolean hd_privacy_shows_sheet(const HdOrder *order, const HdCaster *caster);

/* Takes from an order all that its readers may not see, so that nothing gathered from it can leak. */
void hd_privacy_screen(HdOrder *order);

/* Who the files of this edition are for, to go on their labels. It is the same in every locale. */
const char *hd_privacy_audience(const HdOrder *order);
/* Whether a file that an earlier export wrote may lie beside this order's. */
gboolean hd_privacy_allows_file(const HdOrder *order, const HdFileLabel *label);

/* A grimoire of one caster and the weaves that they know, under the same house rules. */
HdGrimoire *hd_privacy_players_copy(const HdGrimoire *grimoire, const HdCaster *caster,
                                    gboolean hide_numbers);
/* How many of those weaves it lacks, as they are GM-only. */
guint hd_privacy_count_left_out_of_copy(const HdGrimoire *grimoire, const HdCaster *caster);
/* What anyone may read of some weaves, with no caster or scene. `ids` is a GArray of guint. */
HdGrimoire *hd_privacy_public_weaves(const HdGrimoire *grimoire, const GArray *ids);
/* The weave's picture, with no numbers where the rulebook keeps those from players. */
HdLook *hd_privacy_public_look(const HdSetup *setup);
