#include "scene-edits.h"

#include <glib/gi18n-lib.h>

static void replace(char **text, const char *next)
{
    char *copy = next && *next ? g_strdup(next) : NULL;
    g_free(*text);
    *text = copy;
}

const char *hd_scene_title(const HdScene *scene)
{
    return scene->name ? scene->name : _("Usual scene");
}

HdGrimoire *hd_scenes_cast_by(const HdSetup *setup, guint position)
{
    const HdCaster *caster = hd_grimoire_caster(setup->grimoire, position);
    g_autoptr(HdSetup) theirs = hd_setup_new(setup->grimoire, setup->weave, caster, setup->scene);
    g_autoptr(HdScene) scene = hd_scene_copy(setup->scene);
    for (guint i = 0; i < scene->allies->len; i++) {
        HdAlly *ally = &g_array_index(scene->allies, HdAlly, i);
        replace(&ally->caster, hd_setup_person(theirs, ally->caster, ally->count)->name);
    }
    for (guint i = 0; i < HD_MAX_FIELDS; i++)
        if (scene->people[i])
            replace(&scene->people[i], hd_setup_person(theirs, scene->people[i], 1)->name);
    replace(&scene->caster, caster->name);
    return hd_grimoire_put_scene(setup->grimoire, scene);
}

static HdGrimoire *remember(const HdGrimoire *grimoire, const HdWeave *weave, const char *scene)
{
    g_autoptr(HdWeave) changed = hd_weave_copy(weave);
    replace(&changed->scene, scene);
    return hd_grimoire_put_weave(grimoire, changed);
}

HdGrimoire *hd_scenes_choose(const HdSetup *setup, guint position)
{
    if (position == 0)
        return remember(setup->grimoire, setup->weave, NULL);
    g_autoptr(HdScene) scene = hd_scene_copy(hd_grimoire_scene(setup->grimoire, position));
    if (!scene->name)
        scene->name = g_strdup(setup->weave->name);
    g_autoptr(HdGrimoire) named = hd_grimoire_put_scene(setup->grimoire, scene);
    return remember(named, setup->weave, hd_grimoire_scene(named, position)->name);
}

HdGrimoire *hd_scenes_add(const HdSetup *setup)
{
    g_autoptr(HdScene) scene = hd_scene_new(_("New Scene"));
    scene->caster = g_strdup(setup->scene->caster);
    return hd_scenes_append(setup->grimoire, scene);
}

HdGrimoire *hd_scenes_duplicate(const HdSetup *setup)
{
    g_autoptr(HdScene) scene = hd_scene_copy(setup->scene);
    scene->id = hd_record_new_id();
    if (!scene->name)
        scene->name = g_strdup(_("New Scene"));
    return hd_scenes_append(setup->grimoire, scene);
}

HdGrimoire *hd_scenes_rename(const HdSetup *setup, const char *name)
{
    g_autoptr(HdScene) scene = hd_scene_copy(setup->scene);
    g_autofree char *stripped = g_strstrip(g_strdup(name));
    replace(&scene->name, stripped);
    /* Weaves find any other scene by its name. */
    return scene->name || hd_scene_is_usual(setup->grimoire, scene)
               ? hd_grimoire_put_scene(setup->grimoire, scene)
               : hd_grimoire_ref(setup->grimoire);
}

HdGrimoire *hd_scenes_add_ally(const HdSetup *setup)
{
    const HdCaster *ally = setup->caster;
    for (guint i = 0; i < hd_grimoire_n_casters(setup->grimoire) && hd_setup_has_person(setup, ally); i++)
        ally = hd_grimoire_caster(setup->grimoire, i);
    return hd_scenes_set_ally(setup, setup->scene->allies->len, ally->name, 1);
}

HdGrimoire *hd_scenes_set_ally(const HdSetup *setup, guint position, const char *caster, guint count)
{
    g_autoptr(HdSetup) changed = hd_setup_copy(setup);
    if (!caster) {
        const HdAlly *ally = &g_array_index(setup->scene->allies, HdAlly, position);
        caster = hd_setup_person(setup, ally->caster, ally->count)->name;
    }
    hd_setup_set_ally(changed, position, caster, count);
    return hd_setup_commit(changed);
}

HdGrimoire *hd_scenes_clear(const HdSetup *setup, guint first, guint end)
{
    g_autoptr(HdSetup) changed = hd_setup_copy(setup);
    g_autoptr(GArray) circumstances = hd_circumstances_new(setup, (HdNaming){0});
    for (guint i = MIN(end, circumstances->len); i-- > first;)
        hd_circumstance_clear(changed, &g_array_index(circumstances, HdCircumstance, i));
    return hd_setup_commit(changed);
}

HdGrimoire *hd_items_append(const HdSetup *setup, const HdList *list, const HdPreset *preset,
                            const char *weave)
{
    g_autoptr(HdSetup) changed = hd_setup_copy(setup);
    HdItem *item = hd_setup_add_item(changed, list);
    item->weave = g_strdup(weave);
    if (preset) {
        item->name = g_strdup(hd_tr(preset->label));
        memcpy(item->values, preset->values, list->fields.n * sizeof *item->values);
    }
    return hd_setup_commit(changed);
}

HdGrimoire *hd_items_remove(const HdSetup *setup, HdOwner owner, guint index)
{
    g_autoptr(HdSetup) changed = hd_setup_copy(setup);
    hd_setup_remove_item(changed, owner, index);
    return hd_setup_commit(changed);
}

HdGrimoire *hd_items_rename(const HdSetup *setup, HdOwner owner, guint index, const char *name)
{
    g_autoptr(HdSetup) changed = hd_setup_copy(setup);
    replace(&hd_setup_change_item(changed, owner, index)->name, name);
    return hd_setup_commit(changed);
}

HdGrimoire *hd_gauges_set(const HdSetup *setup, const HdField *field, double value)
{
    g_autoptr(HdSetup) changed = hd_setup_copy(setup);
    HdFieldRef ref = {field, 0};
    hd_setup_set(changed, ref, value == hd_setup_get(setup, ref).fallback ? HD_UNSET : value);
    return hd_setup_commit(changed);
}
