/* Bringing weaves into a grimoire from another file or from the clipboard. `from` is always a grimoire that
 * hd_import_parse() or hd_import_load() gave for `into`, and so is under the same rulebook. */
#pragma once

#include "grimoire.h"

/* What becomes of a weave whose name is taken. */
typedef enum { HD_CLASH_KEEP_BOTH, HD_CLASH_REPLACE, HD_CLASH_SKIP } HdClash;

/* The text of a grimoire, or of bare <weave> elements. Fails if it is of another system or has no weave.
 * `warnings` is as for hd_grimoire_parse(). */
HdGrimoire *hd_import_parse(const HdGrimoire *into, GBytes *bytes, const char *name, GPtrArray *warnings,
                            GError **error);
HdGrimoire *hd_import_load(const HdGrimoire *into, GFile *file, GPtrArray *warnings, GError **error);

/* The names that both have. */
GStrv hd_import_clashes(const HdGrimoire *into, const HdGrimoire *from);
/* A translated line for each house rule that the two play differently. */
GStrv hd_import_rule_differences(const HdGrimoire *into, const HdGrimoire *from);

/* The ids that the incoming weaves then have are appended to `made`, a GArray of guint. A weave that is
 * replaced keeps its place, those who know it, and its scene and secret unless the newcomer has its own. The
 * blank weave that a new grimoire begins with gives way. */
HdGrimoire *hd_import_apply(const HdGrimoire *into, const HdGrimoire *from, HdClash clash, GArray *made,
                            GError **error);
