/* Writing a grimoire, with its comments and the parts that Heddle does not know. */
#pragma once

#include "files.h"
#include "grimoire.h"

GBytes *hd_grimoire_write(const HdGrimoire *grimoire);

/* Saves the values that are in force (see hd_grimoire_settle()), as the whole file, or leaves the old one
 * untouched. If `etag` points to one from a load or a save and the file has changed since, fails with
 * HD_ERROR_CHANGED. On success it is replaced. `etag` may be NULL. */
gboolean hd_grimoire_save(const HdGrimoire *grimoire, GFile *file, char **etag, GError **error);
