/* Reading a grimoire: whole, or not at all. Each warning is appended to `warnings`, which may be NULL, as a
 * newly allocated "file:line: …". An error has a line for each thing that is wrong. What does not fit the
 * rulebook is an error too, but where it says that records may need mending: see misfit.h. */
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

/* The same, but its records may need mending. */
HdGrimoire *hd_grimoire_parse_unmended(GBytes *bytes, const char *name, HdRulebook *rulebook,
                                       GPtrArray *warnings, GError **error);

/* The bytes of `file`, whose records may need mending. */
HdGrimoire *hd_grimoire_parse_file(GBytes *bytes, const char *name, GFile *file, GPtrArray *warnings,
                                   GError **error);

/* The same, read from the file, and a broken rulebook gives way to its last good version. `etag`, which may
 * be NULL, gets what hd_grimoire_save() needs to notice a change on disk. */
HdGrimoire *hd_grimoire_load(GFile *file, char **etag, GPtrArray *warnings, GError **error);

/* The file's name without its folder, as UTF-8. */
char *hd_file_display_name(GFile *file);
