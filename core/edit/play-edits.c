#include "play-edits.h"

#include "viewpoint.h"

HdGrimoire *hd_play_apply(const HdRolled *rolled, const HdField *retry, gboolean hold)
{
    g_autoptr(HdSetup) after = hd_setup_copy(rolled->after);
    if (retry) {
        const HdScene *stored = hd_grimoire_scene_by_id(after->grimoire, after->scene->id);
        hd_setup_set(after, (HdFieldRef){retry, 0}, stored ? stored->values[retry->slot] : HD_UNSET);
    }
    if (hold)
        hd_setup_hold(after);
    return hd_setup_commit(after);
}

gboolean hd_play_can_hold(const HdRolled *rolled)
{
    g_autoptr(HdSetup) after = hd_setup_copy(rolled->after);
    return rolled->outcome->success && hd_setup_hold(after);
}

HdGrimoire *hd_play_rest(const HdSetup *setup)
{
    g_autoptr(HdSetup) rested = hd_setup_copy(setup);
    hd_setup_rest(rested);
    return hd_setup_commit(rested);
}

HdGrimoire *hd_play_rest_everyone(const HdSetup *setup)
{
    g_autoptr(HdSetup) unaided = hd_setup_copy(setup);
    g_array_set_size(hd_setup_change_scene(unaided)->allies, 0);
    hd_setup_rest(unaided);
    /* Of that rest, only what it did to the scene is in the grimoire. */
    HdGrimoire *grimoire = hd_grimoire_ref(unaided->grimoire);
    for (guint i = 0; i < hd_grimoire_n_casters(grimoire); i++) {
        HdViewpoint viewpoint = {hd_grimoire_caster(grimoire, i), .alone = TRUE};
        g_autoptr(HdSetup) theirs = hd_viewpoint_setup(viewpoint, grimoire, NULL, NULL);
        hd_setup_rest(theirs);
        hd_grimoire_take(&grimoire, hd_grimoire_put_caster(grimoire, theirs->caster));
    }
    return grimoire;
}
