/* What a player needs at the table: their gauges, and each of their weaves with its roll and odds. */
#pragma once

#include "entry.h"
#include "progress.h"

typedef struct {
    const char *label; /* the rulebook's */
    char *rested;      /* its value then, or NULL if the edition withholds that */
    GPtrArray *boxes;  /* the value that each stands for, as text; none where the player must write it in */
} HdSheetGauge;

typedef struct {
    char *name;         /* NULL if the edition names nobody */
    GPtrArray *gauges;  /* HdSheetGauge */
    GPtrArray *entries; /* HdEntry; perhaps none */
} HdPlaySheet;

/* An HdPlaySheet for a screened order's caster, or else for each player character, or else for the usual
 * caster. Each is rested and alone, and has the weaves that they know or, with no such list, could try. */
GPtrArray *hd_play_sheets_gather(const HdOrder *order, HdProgress progress, GError **error);
