/* The three ways in which `heddle-cli odds` prints a reading. */
#pragma once

#include "endurance.h"
#include "reading.h"

typedef struct {
    const HdSetup *setup;
    const HdReading *reading;
    const HdEndurance *endurance; /* NULL unless it was asked for and the weave can be cast */
} HdOddsReport;

char *hd_odds_json(const HdOddsReport *odds);

/* For a table of many weaves: its heading if `odds` is NULL, and otherwise one row. */
void hd_odds_add_row(GPtrArray *rows, const HdOddsReport *odds, gboolean with_endurance);
enum { HD_ODDS_FLUSH_RIGHT = 1 << 2 | 1 << 3 | 1 << 4 };

/* All that the sidebar says of one weave. */
gboolean hd_odds_append_details(GString *out, const HdOddsReport *odds, GError **error);
