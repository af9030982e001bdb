/* The one answer to "who is casting, in what state?" Whatever shows figures gets its setup here. */
#pragma once

#include "setup.h"

/* How a weave is looked at. It is never part of a grimoire. All zeros is the table as it stands. */
typedef struct {
    const HdCaster *caster; /* borrowed; NULL for whoever usually casts the weave, which its scene says */
    gboolean rested;        /* with nothing that play has done to anyone */
    gboolean alone;         /* in no scene, unless one is given */
} HdViewpoint;

/* A NULL `scene` is the weave's own, and a NULL `weave` an empty one. */
HdSetup *hd_viewpoint_setup(HdViewpoint viewpoint, const HdGrimoire *grimoire, const HdWeave *weave,
                            const HdScene *scene);
/* The same cast, changes and all, by another caster. */
HdSetup *hd_viewpoint_swap(const HdSetup *setup, const HdCaster *caster);

/* A copy or, if they have none, another reference. */
HdCaster *hd_caster_without_condition(const HdRulebook *rulebook, const HdCaster *caster);
/* Takes the condition from everyone in the cast, and rests until that changes nothing more. What a named
 * scene supposes stays. */
void hd_setup_rest_fully(HdSetup *setup);
