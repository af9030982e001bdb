/* Heddle's Markdown notes, read back as the rows of a list. ui/render/web/notes.c writes them. */
#pragma once

#include "column-uses.h"
#include "grid.h"

/* A note's own headings are of the first two levels, so those of its texts begin at this one. */
enum { HD_NOTE_FIRST_HEADING = 3 };

/* A header, then a row for each weave's note in the folder and those under it. `folder` may be one note. What
 * is passed over is told in `remarks`. */
GArray *hd_notes_read(const HdColumnUses *uses, GFile *folder, GPtrArray *remarks, GError **error);

/* Obsidian's tags have letters, digits and "_-/", and not digits alone. */
char *hd_note_tag(const char *tag);
