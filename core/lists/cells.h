/* One cell of a list, read into a weave or written from one. Each is the other's mirror. */
#pragma once

#include "column-uses.h"
#include "records.h"

/* Into a weave that is not yet shared. `cell` is not empty, and `label` is for a detail. The error names no
 * file or line. A thread's other parts may be read only once the thread is there. */
gboolean hd_cell_read(const HdRulebook *rulebook, const HdColumnUse *use, const char *label, const char *cell,
                      HdWeave *weave, GError **error);
/* Whether a cell of this use can add a thread, and so is read before the others. */
gboolean hd_cell_adds_threads(const HdRulebook *rulebook, const HdColumnUse *use);

/* What may be written besides words: numbers, and the names of scenes and of other weaves. */
typedef enum { HD_CELL_WORDS = 0, HD_CELL_NUMBERS = 1 << 0, HD_CELL_REFERENCES = 1 << 1 } HdCellParts;

/* NULL where the weave has nothing to put there. Not for a detail. */
char *hd_cell_write(const HdRulebook *rulebook, const HdColumnUse *use, const HdWeave *weave,
                    HdCellParts parts);
