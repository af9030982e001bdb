/* What an evening of play asks of the rulebook between casts: holding a weave, trying again, and how everyone
 * is doing. For what a cast itself carries over, see HdRolled.after and hd_setup_carry(). */
#pragma once

#include "roll.h"
#include "rules.h"

/* The list that a held weave joins, or NULL. */
const HdList *hd_held_list(const HdRulebook *rulebook);
/* Has the caster hold the setup's weave from now on, by the rulebook's list of held weaves and its <hold>
 * rules. FALSE if that changes nothing, as in a system where nothing is held. */
gboolean hd_setup_hold(HdSetup *setup);

/* Which of the scene's items falls in the cast of `weave` that the frame's machine has made; −1 for none. */
int hd_drop_choose(HdFrame *frame, const HdDropRule *rule, const HdWeave *weave);

/* The scene's flag that would give a failed cast another try, if the rulebook has one and it is off. */
const HdField *hd_retry_field(const HdSetup *setup);
/* Translated: "Push?" */
const char *hd_retry_label(const HdSetup *setup);
/* How many of the typed `faces` are for rolls that come first in both casts, and so stand. */
guint hd_retry_faces_kept(const HdSetup *first, const HdSetup *retry, const int *faces, guint n_faces);

/* What a full gauge holds, or NAN if the rulebook does not say. */
double hd_gauge_full(const HdField *field, const HdFieldState *state);
/* The HdSetups, each alone, of at most `most` casters: the player characters first, and the one who is
 * casting among them whatever the limit. */
GPtrArray *hd_party_new(const HdSetup *present, guint most);
/* The caster's conditions that are no gauge and not as usual, such as "Shielded"; NULL for none. */
char *hd_party_marks(const HdSetup *member);
/* The names of the first few casters on whom play has left any condition; NULL for none. */
char *hd_party_worn(const HdGrimoire *grimoire);
