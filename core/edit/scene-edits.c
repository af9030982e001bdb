#include "scene-edits.h"

#include <glib/gi18n-lib.h>

const char *hd_scene_title(const HdScene *scene)
{
    return scene->name ? scene->name : _("Usual scene");
}

gboolean hd_scene_is_shared(const HdGrimoire *grimoire, const HdScene *scene)
{
    return hd_grimoire_n_scenes(grimoire) == 0 || hd_grimoire_scene(grimoire, 0)->id == scene->id;
}

guint hd_scene_count_weaves(const HdGrimoire *grimoire, const HdScene *scene)
{
    gboolean shared = hd_scene_is_shared(grimoire, scene);
    guint count = 0;
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        const char *name = hd_grimoire_weave(grimoire, i)->scene;
        count += name ? g_strcmp0(name, scene->name) == 0 : shared;
    }
    return count;
}

HdScene *hd_setup_change_scene(HdSetup *setup)
{
    g_autoptr(HdScene) old = setup->scene;
    setup->scene = hd_scene_copy(old);
    return setup->scene;
}

HdWeave *hd_setup_change_weave(HdSetup *setup)
{
    g_autoptr(HdWeave) old = setup->weave;
    setup->weave = hd_weave_copy(old);
    return setup->weave;
}

HdGrimoire *hd_scenes_append(const HdGrimoire *grimoire, HdScene *scene)
{
    if (hd_grimoire_n_scenes(grimoire) > 0)
        return hd_grimoire_put_scene(grimoire, scene);
    g_autoptr(HdScene) shared = hd_scene_new(NULL);
    g_autoptr(HdGrimoire) with_shared = hd_grimoire_put_scene(grimoire, shared);
    return hd_grimoire_put_scene(with_shared, scene);
}

HdGrimoire *hd_scenes_cast_by(const HdSetup *setup, guint position)
{
    g_autoptr(HdScene) scene = hd_scene_copy(setup->scene);
    g_free(scene->caster);
    scene->caster = g_strdup(hd_grimoire_caster(setup->grimoire, position)->name);
    return hd_grimoire_put_scene(setup->grimoire, scene);
}

static HdGrimoire *remember(const HdGrimoire *grimoire, const HdWeave *weave, const char *scene)
{
    g_autoptr(HdWeave) changed = hd_weave_copy(weave);
    g_free(changed->scene);
    changed->scene = g_strdup(scene);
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

HdGrimoire *hd_scenes_branch(const HdSetup *setup)
{
    g_autoptr(HdScene) scene = hd_scene_copy(setup->scene);
    scene->id = hd_record_new_id();
    g_free(scene->name);
    scene->name = g_strdup(setup->weave->name);
    g_autoptr(HdGrimoire) with_scene = hd_scenes_append(setup->grimoire, scene);
    return remember(with_scene, setup->weave, hd_grimoire_scene_by_id(with_scene, scene->id)->name);
}

static char *labelled(const char *label, const char *value)
{
    /* Translators: a field and its value */
    return g_strdup_printf(_("%s: %s"), label, value);
}

static char *field_text(const HdSetup *setup, const HdField *field)
{
    HdFieldState state = hd_setup_get(setup, (HdFieldRef){field, 0});
    const char *person = setup->scene->people[field->slot];
    if (!state.shown || (field->kind == HD_KIND_PERSON ? !person : state.value == state.fallback))
        return NULL;
    if (field->kind == HD_KIND_FLAG && state.value != 0)
        return g_strdup(hd_tr(field->label));
    g_autofree char *value =
        field->kind == HD_KIND_PERSON ? g_strdup(person) : hd_field_show(field, state.value);
    return labelled(hd_tr(field->label), value);
}

static char *item_text(const HdSetup *setup, guint index)
{
    const HdItem *item = &g_array_index(setup->scene->items, HdItem, index);
    const char *label = hd_tr(item->list->item_label);
    if (item->weave || item->name)
        return labelled(label, item->weave ? item->weave : item->name);
    if (item->list->fields.n == 0)
        return g_strdup(label);
    const HdField *field = item->list->fields.at[0];
    g_autofree char *value = hd_field_show(field, hd_setup_get(setup, (HdFieldRef){field, index}).value);
    return labelled(label, value);
}

static char *ally_text(const HdAlly *ally)
{
    return ally->count > 1 ? g_strdup_printf(_("With %s × %u"), ally->caster, ally->count)
                           : g_strdup_printf(_("With %s"), ally->caster);
}

static void add_chip(GArray *chips, HdSceneChip chip)
{
    if (chip.text)
        g_array_append_val(chips, chip);
}

static void clear_chip(gpointer chip)
{
    g_free(((HdSceneChip *)chip)->text);
}

GArray *hd_scene_chips_new(const HdSetup *setup)
{
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_SCENE];
    const GArray *allies = setup->scene->allies;
    GArray *chips = g_array_new(FALSE, FALSE, sizeof(HdSceneChip));
    g_array_set_clear_func(chips, clear_chip);
    for (guint i = 0; i < fields->n; i++)
        add_chip(chips, (HdSceneChip){field_text(setup, fields->at[i]), HD_CHIP_FIELD, i});
    for (guint i = 0; i < allies->len; i++)
        add_chip(chips, (HdSceneChip){ally_text(&g_array_index(allies, HdAlly, i)), HD_CHIP_ALLY, i});
    for (guint i = 0; i < setup->scene->items->len; i++)
        add_chip(chips, (HdSceneChip){item_text(setup, i), HD_CHIP_ITEM, i});
    return chips;
}

void hd_scene_chip_clear(const HdSceneChip *chip, HdSetup *setup)
{
    if (chip->kind != HD_CHIP_FIELD) {
        HdScene *scene = hd_setup_change_scene(setup);
        g_array_remove_index(chip->kind == HD_CHIP_ALLY ? scene->allies : scene->items, chip->index);
        return;
    }
    const HdField *field = hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_SCENE].at[chip->index];
    if (field->kind == HD_KIND_PERSON)
        hd_setup_set_person(setup, field, NULL);
    else
        hd_setup_set(setup, (HdFieldRef){field, 0}, HD_UNSET);
}
