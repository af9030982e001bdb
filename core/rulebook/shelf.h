/* Where rulebooks are found: built in, else ID.xml beside the grimoire, else in the user's folder. */
#pragma once

#include "rulebook.h"

/* `folder` holds the grimoire, and may be NULL. Fails with HD_ERROR_NO_RULEBOOK, or as the rulebook does. */
HdRulebook *hd_shelf_find(const char *id, GFile *folder, GError **error);
/* The file that it would load; NULL for a rulebook that is built in or not to be found. */
GFile *hd_shelf_file(const char *id, GFile *folder);
/* That a rulebook from such a file has the id that it was sought by. */
gboolean hd_shelf_check_id(const HdRulebook *rulebook, const char *id, GError **error);

/* The ids of the rulebooks built in, then of those in the user's folder, which may not all load. */
GStrv hd_shelf_list(void);
GFile *hd_shelf_user_folder(void);

/* The starter grimoire that comes with a built-in rulebook, or NULL. */
GBytes *hd_shelf_starter(const char *id);
