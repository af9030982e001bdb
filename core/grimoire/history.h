/* Undo: a capped list of labelled snapshots of a grimoire, which share whatever did not change between them.
 * Weaves are remembered by name, as names outlive a reload and ids do not. Getters lend until the next
 * change. */
#pragma once

#include "grimoire.h"

enum { HD_MAX_UNDO_STEPS = 500 };

typedef struct HdHistory HdHistory;

HdHistory *hd_history_new(const HdGrimoire *first);
void hd_history_free(HdHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdHistory, hd_history_free)

HdGrimoire *hd_history_present(const HdHistory *history);
/* The label of the step that would be undone or redone; NULL if there is none. */
const char *hd_history_undo_label(const HdHistory *history);
const char *hd_history_redo_label(const HdHistory *history);

/* Adds a step, which drops all that could be redone. `weave` is the one in hand before it, and may be NULL.
 */
void hd_history_push(HdHistory *history, const HdGrimoire *next, const char *label, const char *weave);
/* Makes the last step end at `next` instead. FALSE if it then changes nothing, and is gone. */
gboolean hd_history_amend(HdHistory *history, const HdGrimoire *next);
/* Names the weave that is in hand after the last step, for when that step is redone. */
void hd_history_leave_on(HdHistory *history, const char *weave);
/* Puts the same content under another rulebook in the present's place, as no step. Other snapshots that had
 * the present's rulebook follow when visited. */
void hd_history_replace(HdHistory *history, const HdGrimoire *present);

/* There must be a step to take. `weave` gets the one to return to, or NULL. These fail, and change nothing,
 * only when the snapshot is not valid under the rulebook that it is to follow. */
gboolean hd_history_undo(HdHistory *history, const char **weave, GError **error);
gboolean hd_history_redo(HdHistory *history, const char **weave, GError **error);

/* The edit that changes a grimoire's rulebook. Records keep their values, even where a default has moved, but
 * get new ids, and may need mending. `name` and `warnings` are as for hd_grimoire_parse(). */
HdGrimoire *hd_grimoire_reread(const HdGrimoire *grimoire, const char *name, HdRulebook *rulebook,
                               GPtrArray *warnings, GError **error);
