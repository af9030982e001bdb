/* Reading a grimoire: whole, or not at all. Each warning is appended to `warnings`, which may be NULL, as a
 * newly allocated "file:line: …". */
#pragma once

#include "grimoire.h"

/* The rulebook's id that a `system` attribute stands for: "Sea Magic" is "sea-magic". */
char *hd_system_id(const char *typed);

/* `name` is the file in messages. Its rulebook is looked for in `folder` too, which may be NULL. */
HdGrimoire *hd_grimoire_parse(GBytes *bytes, const char *name, GFile *folder, GPtrArray *warnings,
                              GError **error);

/* Under `rulebook`, whichever one the text names: for lessons, examples and a rulebook just reloaded. */
HdGrimoire *hd_grimoire_parse_with(GBytes *bytes, const char *name, HdRulebook *rulebook, GPtrArray *warnings,
                                   GError **error);

/* `etag`, which may be NULL, gets what hd_grimoire_save() needs to notice a change on disk. */
HdGrimoire *hd_grimoire_load(GFile *file, char **etag, GPtrArray *warnings, GError **error);

/* The file's name without its folder, as UTF-8. */
char *hd_file_display_name(GFile *file);
