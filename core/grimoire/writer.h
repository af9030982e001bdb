/* Writing a grimoire, with its comments and the parts that Heddle does not know. */
#pragma once

#include "files.h"
#include "grimoire.h"

GBytes *hd_grimoire_write(const HdGrimoire *grimoire);

/* Saves the whole file or leaves the old one untouched. If `etag` points to one from a load or a save and the
 * file has changed since, fails with HD_ERROR_CHANGED. On success it is replaced. `etag` may be NULL. */
gboolean hd_grimoire_save(const HdGrimoire *grimoire, GFile *file, char **etag, GError **error);

/* Where a grimoire saved as `file` would look for its rulebook; NULL for one that is built in. */
GFile *hd_rulebook_place_beside(const HdRulebook *rulebook, GFile *file);
/* Fails rather than replace a file with other content. */
gboolean hd_rulebook_save_copy(const HdRulebook *rulebook, GFile *file, GError **error);
