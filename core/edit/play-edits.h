/* What play does to a grimoire. */
#pragma once

#include "play.h"

/* Carries a finished cast over. `retry` may be NULL, or is the flag that was turned on for this cast alone.
 */
HdGrimoire *hd_play_apply(const HdRolled *rolled, const HdField *retry, gboolean hold);
/* Whether the cast is a success that there is any point in holding. */
gboolean hd_play_can_hold(const HdRolled *rolled);
/* Rests the caster and any allies. */
HdGrimoire *hd_play_rest(const HdSetup *setup);
/* Rests each of the grimoire's casters once. */
HdGrimoire *hd_play_rest_everyone(const HdSetup *setup);
