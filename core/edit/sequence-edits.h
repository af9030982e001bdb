/* Edits to a grimoire's sequences. A position past the last step means the end. */
#pragma once

#include "balance-records.h"

/* `sequence` need not be in the grimoire yet. */
HdGrimoire *hd_sequence_add_step(const HdGrimoire *grimoire, const HdSequence *sequence, guint position,
                                 const char *weave);
HdGrimoire *hd_sequence_remove_step(const HdGrimoire *grimoire, const HdSequence *sequence, guint position);
HdGrimoire *hd_sequence_move_step(const HdGrimoire *grimoire, const HdSequence *sequence, guint from,
                                  guint to);
HdGrimoire *hd_sequence_hold_step(const HdGrimoire *grimoire, const HdSequence *sequence, guint position,
                                  gboolean hold);
HdGrimoire *hd_sequence_rename(const HdGrimoire *grimoire, const HdSequence *sequence, const char *name);
