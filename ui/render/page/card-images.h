/* Cards as pictures, for a virtual table or a print shop. */
#pragma once

#include "folder-writer.h"
#include "handout.h"

/* Adds a PNG of each side of each card at 300 dpi, but only one of backs that are all alike. `subfolder` may
 * be NULL. The weaves that take more than one card are added to `n_continued`. */
gboolean hd_card_images_write(const HdHandout *handout, HdFolderWriter *writer, const char *subfolder,
                              HdProgress progress, guint *n_continued, GError **error);
