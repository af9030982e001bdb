/* Edits, and the mending that keeps every name in a grimoire pointing at a record. */
#include "grimoire-private.h"
#include "kept.h"
#include "user-text.h"

/* A mend is given `renames`: from each old name to the new one, or to NULL for a record that is gone. */

static gboolean is_renamed(GHashTable *renames, const char *name)
{
    return name && g_hash_table_contains(renames, name);
}

/* Returns FALSE if what was named is gone. */
static gboolean follow(GHashTable *renames, char **name)
{
    if (!is_renamed(renames, *name))
        return TRUE;
    char *next = g_strdup(g_hash_table_lookup(renames, *name));
    g_free(*name);
    *name = next;
    return next != NULL;
}

static gboolean items_name(const GArray *items, GHashTable *renames)
{
    for (guint i = 0; i < items->len; i++)
        if (is_renamed(renames, g_array_index(items, HdItem, i).weave))
            return TRUE;
    return FALSE;
}

static void mend_items(GArray *items, GHashTable *renames)
{
    for (guint i = items->len; i-- > 0;)
        if (!follow(renames, &g_array_index(items, HdItem, i).weave))
            g_array_remove_index(items, i);
}

gboolean hd_weaves_can_name_weaves(const HdRulebook *rulebook)
{
    for (guint i = 0; i < rulebook->lists->len; i++) {
        const HdList *list = rulebook->lists->pdata[i];
        if (list->owner == HD_OWNER_WEAVE && list->weave_cost)
            return TRUE;
    }
    return FALSE;
}

static void mend_knowledge(HdGrimoire *grimoire, const HdCaster *caster, GHashTable *renames)
{
    HdCaster *copy = NULL;
    GHashTableIter names;
    gpointer from, to;
    g_hash_table_iter_init(&names, renames);
    while (g_hash_table_iter_next(&names, &from, &to)) {
        if (!g_hash_table_contains(caster->knows, from))
            continue;
        copy = copy ? copy : hd_caster_copy(caster);
        g_hash_table_remove(copy->knows, from);
        if (to) {
            g_hash_table_add(copy->knows, g_strdup(to));
            copy->kept = hd_kept_rename(copy->kept, "knows", from, to);
        }
    }
    if (copy)
        hd_grimoire_store(grimoire, HD_CASTERS, copy);
}

static void mend_includes(HdGrimoire *grimoire, const HdHandoutSet *set, GHashTable *renames)
{
    char **name = set->weaves;
    while (*name && !is_renamed(renames, *name))
        name++;
    if (!*name)
        return;
    HdHandoutSet *copy = hd_handout_set_copy(set);
    char **end = copy->weaves;
    for (name = copy->weaves; *name; name++) {
        const char *to = g_hash_table_lookup(renames, *name);
        if (to)
            copy->kept = hd_kept_rename(copy->kept, "include", *name, to);
        if (follow(renames, name))
            *end++ = *name;
    }
    *end = NULL;
    hd_grimoire_store(grimoire, HD_HANDOUT_SETS, copy);
}

static void mend_steps(HdGrimoire *grimoire, const HdSequence *sequence, GHashTable *renames)
{
    g_autoptr(HdSequence) copy = hd_sequence_copy(sequence);
    for (guint i = copy->steps->len; i-- > 0;)
        if (!follow(renames, &g_array_index(copy->steps, HdSequenceStep, i).weave))
            g_array_remove_index(copy->steps, i);
    if (!hd_sequence_equal(copy, sequence))
        hd_grimoire_store(grimoire, HD_SEQUENCES, g_steal_pointer(&copy));
}

static void mend_weave_names(HdGrimoire *grimoire, GHashTable *renames)
{
    for (guint i = 0; i < hd_grimoire_n_casters(grimoire); i++) {
        mend_knowledge(grimoire, hd_grimoire_caster(grimoire, i), renames);
        if (items_name(hd_grimoire_caster(grimoire, i)->items, renames)) {
            HdCaster *caster = hd_caster_copy(hd_grimoire_caster(grimoire, i));
            mend_items(caster->items, renames);
            hd_grimoire_store(grimoire, HD_CASTERS, caster);
        }
    }
    for (guint i = 0; i < hd_grimoire_n_handout_sets(grimoire); i++)
        mend_includes(grimoire, hd_grimoire_handout_set(grimoire, i), renames);
    for (guint i = 0; hd_grimoire_sequence(grimoire, i); i++)
        mend_steps(grimoire, hd_grimoire_sequence(grimoire, i), renames);
    for (guint i = 0; i < hd_grimoire_n_scenes(grimoire); i++) {
        if (items_name(hd_grimoire_scene(grimoire, i)->items, renames)) {
            HdScene *scene = hd_scene_copy(hd_grimoire_scene(grimoire, i));
            mend_items(scene->items, renames);
            hd_grimoire_store(grimoire, HD_SCENES, scene);
        }
    }
    guint n_weaves = hd_weaves_can_name_weaves(grimoire->rulebook) ? hd_grimoire_n_weaves(grimoire) : 0;
    for (guint i = 0; i < n_weaves; i++) {
        if (items_name(hd_grimoire_weave(grimoire, i)->items, renames)) {
            HdWeave *weave = hd_weave_copy(hd_grimoire_weave(grimoire, i));
            mend_items(weave->items, renames);
            hd_grimoire_store(grimoire, HD_WEAVES, weave);
        }
    }
}

static void mend_caster_names(HdGrimoire *grimoire, GHashTable *renames)
{
    for (guint i = 0; i < hd_grimoire_n_scenes(grimoire); i++) {
        g_autoptr(HdScene) scene = hd_scene_copy(hd_grimoire_scene(grimoire, i));
        follow(renames, &scene->caster);
        for (guint slot = 0; slot < HD_MAX_FIELDS; slot++)
            follow(renames, &scene->people[slot]);
        for (guint ally = scene->allies->len; ally-- > 0;)
            if (!follow(renames, &g_array_index(scene->allies, HdAlly, ally).caster))
                g_array_remove_index(scene->allies, ally);
        if (!hd_scene_equal(scene, hd_grimoire_scene(grimoire, i)))
            hd_grimoire_store(grimoire, HD_SCENES, g_steal_pointer(&scene));
    }
    for (guint i = 0; i < hd_grimoire_n_handout_sets(grimoire); i++) {
        if (is_renamed(renames, hd_grimoire_handout_set(grimoire, i)->caster)) {
            HdHandoutSet *set = hd_handout_set_copy(hd_grimoire_handout_set(grimoire, i));
            follow(renames, &set->caster);
            hd_grimoire_store(grimoire, HD_HANDOUT_SETS, set);
        }
    }
}

static void mend_scene_names(HdGrimoire *grimoire, GHashTable *renames)
{
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        if (is_renamed(renames, hd_grimoire_weave(grimoire, i)->scene)) {
            HdWeave *weave = hd_weave_copy(hd_grimoire_weave(grimoire, i));
            follow(renames, &weave->scene);
            hd_grimoire_store(grimoire, HD_WEAVES, weave);
        }
    }
}

static HdGrimoire *renamed(HdGrimoire *grimoire, void (*mend)(HdGrimoire *, GHashTable *), const char *from,
                           const char *to)
{
    if (from && g_strcmp0(from, to) != 0) {
        g_autoptr(GHashTable) renames = g_hash_table_new(g_str_hash, g_str_equal);
        g_hash_table_insert(renames, (gpointer)from, (gpointer)to);
        mend(grimoire, renames);
    }
    return grimoire;
}

HdGrimoire *hd_grimoire_with(const HdGrimoire *grimoire, HdRecordListKind kind, gpointer record)
{
    HdGrimoire *next = hd_grimoire_fork(grimoire);
    hd_grimoire_store(next, kind, record);
    return next;
}

HdGrimoire *hd_grimoire_without(const HdGrimoire *grimoire, HdRecordListKind kind, guint id)
{
    HdGrimoire *next = hd_grimoire_fork(grimoire);
    hd_record_list_remove(&next->record_lists[kind], id);
    return next;
}

/* Each put tidies a copy, as the record may be shared already, and stores the original if that was fit. */

HdGrimoire *hd_grimoire_put_weave(const HdGrimoire *grimoire, HdWeave *weave)
{
    const HdWeave *old = hd_grimoire_weave_by_id(grimoire, weave->id);
    if (old == weave || (!old && hd_grimoire_n_weaves(grimoire) >= HD_MAX_WEAVES))
        return hd_grimoire_ref(grimoire);
    g_autoptr(HdWeave) tidy = hd_weave_copy(weave);
    hd_tidy_weave(grimoire, tidy);
    if (old && hd_weave_equal(old, tidy))
        return hd_grimoire_ref(grimoire);
    HdGrimoire *next =
        hd_grimoire_with(grimoire, HD_WEAVES, hd_weave_ref(hd_weave_equal(tidy, weave) ? weave : tidy));
    return renamed(next, mend_weave_names, old ? old->name : NULL, tidy->name);
}

HdGrimoire *hd_grimoire_put_caster(const HdGrimoire *grimoire, HdCaster *caster)
{
    const HdCaster *old = hd_grimoire_caster_by_id(grimoire, caster->id);
    if (old ? hd_caster_equal(old, caster) : hd_grimoire_n_casters(grimoire) >= HD_MAX_CASTERS)
        return hd_grimoire_ref(grimoire);
    g_autoptr(HdCaster) tidy = hd_caster_copy(caster);
    hd_tidy_caster(grimoire, tidy);
    HdGrimoire *next =
        hd_grimoire_with(grimoire, HD_CASTERS, hd_caster_ref(hd_caster_equal(tidy, caster) ? caster : tidy));
    return renamed(next, mend_caster_names, old ? old->name : NULL, tidy->name);
}

HdGrimoire *hd_grimoire_put_scene(const HdGrimoire *grimoire, HdScene *scene)
{
    const HdScene *old = hd_grimoire_scene_by_id(grimoire, scene->id);
    if (old && hd_scene_equal(old, scene))
        return hd_grimoire_ref(grimoire);
    g_autoptr(HdScene) tidy = hd_scene_copy(scene);
    hd_tidy_scene(grimoire, tidy);
    HdGrimoire *next =
        hd_grimoire_with(grimoire, HD_SCENES, hd_scene_ref(hd_scene_equal(tidy, scene) ? scene : tidy));
    return renamed(next, mend_scene_names, old ? old->name : NULL, tidy->name);
}

HdGrimoire *hd_grimoire_put_handout_set(const HdGrimoire *grimoire, HdHandoutSet *set)
{
    HdHandoutSet *tidy = hd_handout_set_copy(set);
    hd_tidy_handout_set(grimoire, tidy);
    return hd_grimoire_with(grimoire, HD_HANDOUT_SETS, tidy);
}

HdGrimoire *hd_grimoire_remove_weaves(const HdGrimoire *grimoire, const guint *ids, guint n)
{
    HdGrimoire *next = hd_grimoire_fork(grimoire);
    g_autoptr(GHashTable) renames = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < n; i++) {
        const HdWeave *weave = hd_grimoire_weave_by_id(grimoire, ids[i]);
        if (weave)
            g_hash_table_insert(renames, weave->name, NULL);
        hd_record_list_remove(&next->record_lists[HD_WEAVES], ids[i]);
    }
    mend_weave_names(next, renames);
    return next;
}

HdGrimoire *hd_grimoire_remove_weave(const HdGrimoire *grimoire, guint id)
{
    return hd_grimoire_remove_weaves(grimoire, &id, 1);
}

HdGrimoire *hd_grimoire_remove_caster(const HdGrimoire *grimoire, guint id)
{
    const HdCaster *old = hd_grimoire_caster_by_id(grimoire, id);
    return renamed(hd_grimoire_without(grimoire, HD_CASTERS, id), mend_caster_names, old ? old->name : NULL,
                   NULL);
}

HdGrimoire *hd_grimoire_remove_scene(const HdGrimoire *grimoire, guint id)
{
    const HdScene *old = hd_grimoire_scene_by_id(grimoire, id);
    return renamed(hd_grimoire_without(grimoire, HD_SCENES, id), mend_scene_names, old ? old->name : NULL,
                   NULL);
}

HdGrimoire *hd_grimoire_remove_handout_set(const HdGrimoire *grimoire, guint id)
{
    return hd_grimoire_without(grimoire, HD_HANDOUT_SETS, id);
}

HdGrimoire *hd_grimoire_set_title(const HdGrimoire *grimoire, const char *title)
{
    HdGrimoire *next = hd_grimoire_fork(grimoire);
    g_free(next->title);
    next->title = hd_clean_name(title, HD_MAX_NAME);
    return next;
}

HdGrimoire *hd_grimoire_set_hides_numbers(const HdGrimoire *grimoire, gboolean hides)
{
    HdGrimoire *next = hd_grimoire_fork(grimoire);
    next->hides_numbers = hides != FALSE;
    return next;
}

HdGrimoire *hd_grimoire_set_house_rule(const HdGrimoire *grimoire, const HdField *field, double value)
{
    gsize size = g_bytes_get_size(grimoire->house_rules);
    double *rules = g_memdup2(hd_grimoire_house_rules(grimoire), size);
    rules[field->slot] = hd_tidy_value(field, value);
    HdGrimoire *next = hd_grimoire_fork(grimoire);
    g_bytes_unref(next->house_rules);
    next->house_rules = g_bytes_new_take(rules, size);
    return next;
}
