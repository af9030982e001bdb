/* A line of a panel, as something to ask "why?" of when the rulebook names no figure for it. */
#pragma once

#include "rules.h"
#include "words.h"

typedef struct {
    const HdPanelRule *panel;
    const HdRowRule *row; /* NULL for the headline */
    guint turn;           /* of the row's loop */
} HdLine;

/* What "why?" is asked of the line: a figure's id, or a name that no figure can have. NULL if the line has no
 * number to explain, and is not the headline of a card. */
char *hd_line_question(const HdRulebook *rulebook, HdLine line);
/* Its `panel` is NULL unless `question` names a line of this rulebook. */
HdLine hd_line_find(const HdRulebook *rulebook, const char *question);

/* The working of each of its numbers. `label` and `value` are set to the line as the panel shows it. */
HdWords *hd_line_tell(HdLine line, HdFrame *frame, HdSpreadFunc spread_of, gpointer data, char **label,
                      char **value);
