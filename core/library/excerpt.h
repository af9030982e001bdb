/* Smaller grimoires cut from a larger one. Each has its house rules, so that the figures stay the same. */
#pragma once

#include "grimoire.h"

/* Those weaves, whole, and no caster or scene. `ids` is a GArray of guint. */
HdGrimoire *hd_excerpt_of_weaves(const HdGrimoire *grimoire, const GArray *ids);

/* One caster and the weaves that they know. No secret, comment, unknown part, scene or other caster comes
 * along, nor the GM's title. */
HdGrimoire *hd_excerpt_for_player(const HdGrimoire *grimoire, const HdCaster *caster, gboolean hide_numbers);
