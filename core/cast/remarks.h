/* Blockers and advice, put into words. */
#pragma once

#include "machine.h"
#include "reading.h"

/* Appends an HdNote to `notes` for each of `rules` (HdNoteRule) that applies. */
void hd_notes_collect(HdMachine *machine, const GArray *rules, gboolean translated, GArray *notes);

/* Whether something with these traits has anything to say: what asks about the cast has not, while it is
 * blocked. */
gboolean hd_can_tell(HdFrame *frame, guint traits);

/* Adds those of the figure's HdRulings that bear on the cast, and are not there yet. `figure` may be NULL. */
void hd_rulings_collect(HdFrame *frame, const HdFigure *figure, GPtrArray *rulings);
