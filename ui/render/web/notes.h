/* A handout as Markdown, ready for Obsidian: a note and a picture for each weave, and one note that lists
 * them with the casters and the rules. */
#pragma once

#include "folder-writer.h"
#include "handout.h"

/* `subfolder` may be NULL. */
gboolean hd_notes_write(const HdHandout *handout, HdFolderWriter *writer, const char *subfolder,
                        HdProgress progress, GError **error);

/* Finds notes in `folder` that Heddle wrote but has no record of, as its first release kept none, so that
 * the writer does not leave their secrets lying beside a player's edition. */
void hd_notes_adopt_unlisted(HdFolderWriter *writer, GFile *folder);
