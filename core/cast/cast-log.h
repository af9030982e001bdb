/* What has happened at the table, a line for each cast or rest. It follows undo and redo, and is not saved.
 */
#pragma once

#include "roll.h"

typedef struct HdCastLog HdCastLog;

HdCastLog *hd_cast_log_new(void);
void hd_cast_log_free(HdCastLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HdCastLog, hd_cast_log_free)

/* `line` tells what made `after` of `before`. */
void hd_cast_log_add(HdCastLog *log, const HdGrimoire *before, const HdGrimoire *after, const char *line);
/* To be told of each change: a step that is undone leaves the log, and returns when it is redone. */
void hd_cast_log_follow(HdCastLog *log, const HdGrimoire *present);
guint hd_cast_log_length(const HdCastLog *log);
/* Numbered lines of plain text. */
char *hd_cast_log_text(const HdCastLog *log);

/* The line for a finished cast: who, what, the dice, the outcome and what carries over. */
char *hd_cast_log_line(const HdSetup *setup, const HdRolled *rolled, gboolean held);
