#include "ranges.h"

#include "grimoire-private.h"
#include "misfit.h"

/* Ids are unique across kinds, so two of the three are NULL, and the setup fills them in as a reading would.
 */
static HdSetup *setup_for(const HdGrimoire *grimoire, guint id, const HdCaster *caster)
{
    return hd_setup_new(grimoire, hd_grimoire_weave_by_id(grimoire, id),
                        caster ? caster : hd_grimoire_caster_by_id(grimoire, id),
                        hd_grimoire_scene_by_id(grimoire, id));
}

gboolean hd_is_out_of_range(const HdGrimoire *grimoire, guint id, HdFieldRef ref, double typed,
                            HdFieldState *state)
{
    enum { MOST_CASTERS_TRIED = 50 };
    g_autoptr(HdSetup) setup = setup_for(grimoire, id, NULL);
    *state = hd_setup_get(setup, ref);
    if (state->value == typed || !hd_setup_check_mended(setup, NULL))
        return FALSE;
    guint n = hd_grimoire_caster_by_id(grimoire, id) ? 0 : hd_grimoire_n_casters(grimoire);
    for (guint i = 0; i < MIN(n, MOST_CASTERS_TRIED); i++) {
        g_autoptr(HdSetup) other = setup_for(grimoire, id, hd_grimoire_caster(grimoire, i));
        if (hd_setup_get(other, ref).value != state->value)
            return FALSE;
    }
    return TRUE;
}

/* One record, whose copy is being settled. */
typedef struct {
    const HdGrimoire *grimoire;
    guint id;
    gboolean changed;
} Settling;

static gboolean is_bounded(const HdField *field)
{
    return field->computed_min || field->computed_max;
}

static void settle_values(Settling *settling, const HdFields *fields, guint index, double *values)
{
    for (guint slot = 0; slot < fields->n; slot++) {
        const HdField *field = fields->at[slot];
        HdFieldState state;
        if (is_bounded(field) && !isnan(values[slot]) && values[slot] != field->fallback &&
            hd_is_out_of_range(settling->grimoire, settling->id, (HdFieldRef){field, index}, values[slot],
                               &state)) {
            values[slot] = hd_tidy_value(field, state.value);
            settling->changed = TRUE;
        }
    }
}

static void settle_items(Settling *settling, GArray *items)
{
    for (guint i = 0; i < items->len; i++)
        settle_values(settling, &g_array_index(items, HdItem, i).list->fields, i,
                      g_array_index(items, HdItem, i).values);
}

static gboolean any_bounded(const HdFields *fields)
{
    for (guint slot = 0; slot < fields->n; slot++)
        if (is_bounded(fields->at[slot]))
            return TRUE;
    return FALSE;
}

static void settle_weaves(HdGrimoire **grimoire, const HdRulebook *rulebook)
{
    gboolean bounded =
        any_bounded(&rulebook->fields[HD_OWNER_WEAVE]) || any_bounded(&rulebook->fields[HD_OWNER_THREAD]);
    for (guint i = 0; i < rulebook->lists->len; i++)
        bounded = bounded || any_bounded(&((const HdList *)rulebook->lists->pdata[i])->fields);
    for (guint i = 0; bounded && i < hd_grimoire_n_weaves(*grimoire); i++) {
        g_autoptr(HdWeave) weave = hd_weave_copy(hd_grimoire_weave(*grimoire, i));
        Settling settling = {*grimoire, weave->id};
        settle_values(&settling, &rulebook->fields[HD_OWNER_WEAVE], 0, weave->values);
        for (guint j = 0; j < weave->threads->len; j++) {
            HdThread *thread = &g_array_index(weave->threads, HdThread, j);
            settle_values(&settling, &rulebook->fields[HD_OWNER_THREAD], thread->element, thread->values);
        }
        settle_items(&settling, weave->items);
        if (settling.changed)
            hd_grimoire_take(grimoire, hd_grimoire_put_weave(*grimoire, weave));
    }
}

HdGrimoire *hd_grimoire_settle(const HdGrimoire *grimoire)
{
    const HdRulebook *rulebook = grimoire->rulebook;
    HdGrimoire *settled = hd_grimoire_ref(grimoire);
    for (guint i = 0; i < hd_grimoire_n_casters(grimoire); i++) {
        g_autoptr(HdCaster) caster = hd_caster_copy(hd_grimoire_caster(grimoire, i));
        Settling settling = {grimoire, caster->id};
        settle_values(&settling, &rulebook->fields[HD_OWNER_CASTER], 0, caster->values);
        for (guint element = 0; element < rulebook->elements->n_options; element++)
            settle_values(&settling, &rulebook->fields[HD_OWNER_ELEMENT], element, caster->elements[element]);
        if (settling.changed)
            hd_grimoire_take(&settled, hd_grimoire_put_caster(settled, caster));
    }
    for (guint i = 0; i < hd_grimoire_n_scenes(grimoire); i++) {
        g_autoptr(HdScene) scene = hd_scene_copy(hd_grimoire_scene(grimoire, i));
        Settling settling = {grimoire, scene->id};
        settle_values(&settling, &rulebook->fields[HD_OWNER_SCENE], 0, scene->values);
        settle_items(&settling, scene->items);
        if (settling.changed)
            hd_grimoire_take(&settled, hd_grimoire_put_scene(settled, scene));
    }
    settle_weaves(&settled, rulebook);
    return settled;
}
