#include "viewpoint.h"

/* A rulebook's rest need not ever settle. */
enum { MOST_RESTS = 200 };

HdSetup *hd_viewpoint_setup(HdViewpoint viewpoint, const HdGrimoire *grimoire, const HdWeave *weave,
                            const HdScene *scene)
{
    HdSetup *setup = hd_setup_new(grimoire, weave, viewpoint.caster, scene);
    if (viewpoint.alone && !scene) {
        hd_scene_unref(setup->scene);
        setup->scene = hd_scene_new(NULL);
    }
    if (viewpoint.rested)
        hd_setup_rest_fully(setup);
    return setup;
}

HdSetup *hd_viewpoint_swap(const HdSetup *setup, const HdCaster *caster)
{
    HdSetup *other = hd_viewpoint_setup((HdViewpoint){caster}, setup->grimoire, setup->weave, setup->scene);
    other->reach = setup->reach;
    return other;
}

HdCaster *hd_caster_without_condition(const HdRulebook *rulebook, const HdCaster *caster)
{
    const HdFields *fields = &rulebook->fields[HD_OWNER_CASTER];
    gboolean has_any = hd_caster_carries_scene_state(caster);
    for (guint i = 0; i < fields->n; i++)
        has_any |= fields->at[i]->condition && !isnan(caster->values[i]);
    if (!has_any)
        return hd_caster_ref(caster);

    HdCaster *fresh = hd_caster_copy(caster);
    for (guint i = 0; i < HD_MAX_FIELDS; i++) {
        fresh->condition[i] = HD_UNSET;
        if (i < fields->n && fields->at[i]->condition)
            fresh->values[i] = HD_UNSET;
    }
    g_array_set_size(fresh->items, 0);
    return fresh;
}

static void clear_other(HdSetup *setup, const char *name, guint count)
{
    const HdCaster *person = hd_setup_person(setup, name, count);
    g_autoptr(HdCaster) fresh = hd_caster_without_condition(hd_grimoire_rulebook(setup->grimoire), person);
    if (fresh != person)
        hd_grimoire_take(&setup->grimoire, hd_grimoire_put_caster(setup->grimoire, fresh));
}

static void clear_conditions(HdSetup *setup)
{
    g_autoptr(HdCaster) caster = setup->caster;
    setup->caster = hd_caster_without_condition(hd_grimoire_rulebook(setup->grimoire), caster);
    for (guint i = 0; i < setup->scene->allies->len; i++) {
        const HdAlly *ally = &g_array_index(setup->scene->allies, HdAlly, i);
        clear_other(setup, ally->caster, ally->count);
    }
    for (guint i = 0; i < HD_MAX_FIELDS; i++)
        if (setup->scene->people[i])
            clear_other(setup, setup->scene->people[i], 1);
}

/* The usual scene is where version 1 kept what play had done. */
static void clear_usual_scene(HdSetup *setup)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_SCENE];
    HdScene *scene = hd_setup_change_scene(setup);
    for (guint i = 0; i < fields->n; i++)
        if (fields->at[i]->condition)
            scene->values[i] = HD_UNSET;
    for (guint i = scene->items->len; i-- > 0;)
        if (g_array_index(scene->items, HdItem, i).list->condition)
            g_array_remove_index(scene->items, i);
}

static gboolean same_state(const HdSetup *a, const HdSetup *b)
{
    return hd_values_equal(a->caster->values, b->caster->values, HD_MAX_FIELDS) &&
           hd_values_equal(a->caster->condition, b->caster->condition, HD_MAX_FIELDS) &&
           hd_values_equal(a->scene->values, b->scene->values, HD_MAX_FIELDS) &&
           (a->grimoire == b->grimoire || hd_grimoire_equal(a->grimoire, b->grimoire));
}

void hd_setup_rest_fully(HdSetup *setup)
{
    clear_conditions(setup);
    if (hd_scene_is_usual(setup->grimoire, setup->scene))
        clear_usual_scene(setup);
    for (guint i = 0; i < MOST_RESTS; i++) {
        g_autoptr(HdSetup) before = hd_setup_copy(setup);
        hd_setup_rest(setup);
        if (same_state(before, setup))
            return;
    }
}
