/* A handout as Markdown, ready for Obsidian: a note and a picture for each weave, and one note that lists
 * them with the casters and the rules. */
#pragma once

#include "folder-writer.h"
#include "handout.h"

/* `subfolder` may be NULL. */
gboolean hd_notes_write(const HdHandout *handout, HdFolderWriter *writer, const char *subfolder,
                        HdProgress progress, GError **error);
