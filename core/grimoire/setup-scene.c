/* A scene as its caster finds it: who stands where, which items bear on the cast, and whom an edit reaches.
 */
#include "setup.h"

const HdCaster *hd_scene_caster(const HdGrimoire *grimoire, const HdScene *scene)
{
    const HdCaster *named = hd_grimoire_find_caster(grimoire, scene->caster);
    return named || hd_grimoire_n_casters(grimoire) == 0 ? named : hd_grimoire_caster(grimoire, 0);
}

gboolean hd_scene_is_usual(const HdGrimoire *grimoire, const HdScene *scene)
{
    return hd_grimoire_n_scenes(grimoire) == 0 || hd_grimoire_scene(grimoire, 0)->id == scene->id;
}

guint hd_scene_count_weaves(const HdGrimoire *grimoire, const HdScene *scene)
{
    gboolean usual = hd_scene_is_usual(grimoire, scene);
    guint count = 0;
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        const char *name = hd_grimoire_weave(grimoire, i)->scene;
        count += name ? g_strcmp0(name, scene->name) == 0 : usual;
    }
    return count;
}

gboolean hd_setup_is_at_home(const HdSetup *setup)
{
    const HdCaster *own = hd_scene_caster(setup->grimoire, setup->scene);
    return !own || own->id == setup->caster->id;
}

/* People */

const HdCaster *hd_setup_person(const HdSetup *setup, const char *name, guint count)
{
    const HdCaster *person = hd_grimoire_find_caster(setup->grimoire, name);
    if (person && person->id == setup->caster->id && count == 1)
        person = hd_scene_caster(setup->grimoire, setup->scene);
    return person && person->id != setup->caster->id ? person : setup->caster;
}

/* The name to write in the scene so that hd_setup_person() gives this one. */
static const char *place_for(const HdSetup *setup, const char *name, guint count)
{
    const HdCaster *own = hd_scene_caster(setup->grimoire, setup->scene);
    return own && count == 1 && g_strcmp0(own->name, name) == 0 ? setup->caster->name : name;
}

gboolean hd_setup_has_person(const HdSetup *setup, const HdCaster *caster)
{
    const HdScene *scene = setup->scene;
    gboolean found = caster->id == setup->caster->id;
    for (guint i = 0; i < scene->allies->len; i++) {
        const HdAlly *ally = &g_array_index(scene->allies, HdAlly, i);
        found |= hd_setup_person(setup, ally->caster, ally->count)->id == caster->id;
    }
    for (guint i = 0; i < HD_MAX_FIELDS; i++)
        found |= scene->people[i] && hd_setup_person(setup, scene->people[i], 1)->id == caster->id;
    return found;
}

void hd_setup_set_person(HdSetup *setup, const HdField *field, const char *caster)
{
    char *name = g_strdup(place_for(setup, caster, 1));
    HdScene *scene = hd_setup_change_scene(setup);
    g_free(scene->people[field->slot]);
    scene->people[field->slot] = name;
}

gboolean hd_setup_set_ally(HdSetup *setup, guint position, const char *caster, guint count)
{
    g_autofree char *name = g_strdup(place_for(setup, caster, count));
    HdScene *scene = hd_setup_change_scene(setup);
    if (position == scene->allies->len)
        hd_scene_add_ally(scene, NULL, 0);
    HdAlly *ally = &g_array_index(scene->allies, HdAlly, position);
    g_free(ally->caster);
    ally->caster = g_steal_pointer(&name);
    ally->count = count;
    if (count == 0)
        g_array_remove_index(scene->allies, position);
    return hd_scene_room(scene) >= 0;
}

int hd_scene_room(const HdScene *scene)
{
    int room = HD_MAX_CIRCLE - 1;
    for (guint i = 0; i < scene->allies->len; i++)
        room -= (int)g_array_index(scene->allies, HdAlly, i).count;
    return room;
}

/* Items */

static guint count_carried(const HdSetup *setup)
{
    return setup->reach == HD_REACH_SCENE ? 0 : setup->caster->items->len;
}

/* A weave that the caster does hold is not held again for being supposed. */
static gboolean bears(const HdSetup *setup, const HdItem *item)
{
    if (!item->list->condition)
        return TRUE;
    for (guint i = 0; item->weave && i < count_carried(setup); i++)
        if (g_strcmp0(g_array_index(setup->caster->items, HdItem, i).weave, item->weave) == 0)
            return FALSE;
    return hd_setup_is_at_home(setup);
}

GPtrArray *hd_setup_items(const HdSetup *setup, HdOwner owner)
{
    GPtrArray *items = g_ptr_array_new();
    const GArray *written = owner == HD_OWNER_WEAVE ? setup->weave->items : setup->scene->items;
    for (guint i = 0; owner == HD_OWNER_SCENE && i < count_carried(setup); i++)
        g_ptr_array_add(items, &g_array_index(setup->caster->items, HdItem, i));
    for (guint i = 0; i < written->len; i++)
        if (bears(setup, &g_array_index(written, HdItem, i)))
            g_ptr_array_add(items, &g_array_index(written, HdItem, i));
    return items;
}

const HdItem *hd_setup_item(const HdSetup *setup, HdOwner owner, guint index)
{
    g_autoptr(GPtrArray) items = hd_setup_items(setup, owner);
    return index < items->len ? items->pdata[index] : NULL;
}

/* The items, made fit for changing, of the record that has the one at `*index`, which becomes its place
 * there. */
static GArray *change_items(HdSetup *setup, HdOwner owner, guint *index)
{
    if (owner == HD_OWNER_WEAVE)
        return hd_setup_change_weave(setup)->items;
    if (*index < count_carried(setup))
        return hd_setup_change_caster(setup)->items;
    *index = (guint)(hd_setup_item(setup, owner, *index) - &g_array_index(setup->scene->items, HdItem, 0));
    return hd_setup_change_scene(setup)->items;
}

HdItem *hd_setup_change_item(HdSetup *setup, HdOwner owner, guint index)
{
    GArray *items = change_items(setup, owner, &index);
    return &g_array_index(items, HdItem, index);
}

void hd_setup_remove_item(HdSetup *setup, HdOwner owner, guint index)
{
    GArray *items = change_items(setup, owner, &index);
    g_array_remove_index(items, index);
}

HdItem *hd_setup_add_item(HdSetup *setup, const HdList *list)
{
    if (list->owner == HD_OWNER_WEAVE)
        return hd_items_add(hd_setup_change_weave(setup)->items, list);
    if (list->condition && setup->reach != HD_REACH_SCENE)
        return hd_items_add(hd_setup_change_caster(setup)->items, list);
    return hd_items_add(hd_setup_change_scene(setup)->items, list);
}

/* Committing */

HdGrimoire *hd_scenes_append(const HdGrimoire *grimoire, HdScene *scene)
{
    if (hd_grimoire_n_scenes(grimoire) > 0)
        return hd_grimoire_put_scene(grimoire, scene);
    g_autoptr(HdScene) usual = hd_scene_new(NULL);
    g_autoptr(HdGrimoire) with_usual = hd_grimoire_put_scene(grimoire, usual);
    return hd_grimoire_put_scene(with_usual, scene);
}

static HdGrimoire *branch(const HdGrimoire *grimoire, const HdWeave *weave, const HdScene *changed)
{
    g_autoptr(HdScene) scene = hd_scene_copy(changed);
    scene->id = hd_record_new_id();
    g_free(scene->name);
    scene->name = g_strdup(weave->name);
    g_autoptr(HdGrimoire) with_scene = hd_scenes_append(grimoire, scene);
    g_autoptr(HdWeave) moved = hd_weave_copy(weave);
    g_free(moved->scene);
    moved->scene = g_strdup(hd_grimoire_scene_by_id(with_scene, scene->id)->name);
    return hd_grimoire_put_weave(with_scene, moved);
}

/* Whether a scene that was branched for `weave` has come to say nothing that the usual one does not. */
static gboolean is_needless(const HdGrimoire *grimoire, const HdWeave *weave, const HdScene *scene)
{
    const HdScene *usual = hd_grimoire_scene(grimoire, 0);
    HdScene alike = *scene;
    alike.name = usual->name;
    return g_str_equal(scene->name, weave->name) && hd_scene_equal(&alike, usual);
}

HdGrimoire *hd_setup_commit_scene(const HdSetup *setup, const HdGrimoire *grimoire)
{
    g_autoptr(HdScene) plain = hd_scene_new(NULL);
    HdScene *scene = setup->scene;
    const HdScene *stored = hd_grimoire_scene_by_id(setup->grimoire, scene->id);
    const HdWeave *weave = hd_grimoire_weave_by_id(grimoire, setup->weave->id);
    if (hd_scene_equal(scene, stored ? stored : plain))
        return hd_grimoire_ref(grimoire);
    if (setup->reach != HD_REACH_WEAVE || !weave)
        return hd_grimoire_put_scene(grimoire, scene);
    if (!stored || hd_scene_is_usual(grimoire, stored) || !weave->scene ||
        g_strcmp0(weave->scene, stored->name) != 0 || hd_scene_count_weaves(grimoire, stored) > 1)
        return branch(grimoire, weave, scene);
    return is_needless(grimoire, weave, scene) ? hd_grimoire_remove_scene(grimoire, scene->id)
                                               : hd_grimoire_put_scene(grimoire, scene);
}
