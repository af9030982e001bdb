#include "records.h"

#include "kept.h"

guint hd_record_new_id(void)
{
    static int last;
    return (guint)g_atomic_int_add(&last, 1) + 1;
}

static void unset(double *values, guint n)
{
    for (guint i = 0; i < n; i++)
        values[i] = HD_UNSET;
}

static GArray *array_new(guint size, GDestroyNotify clear)
{
    GArray *array = g_array_new(FALSE, TRUE, size);
    g_array_set_clear_func(array, clear);
    return array;
}

/* `deepen` turns a bitwise copy of a member into one that owns its parts. */
static GArray *array_copy(GArray *array, GDestroyNotify clear, void (*deepen)(gpointer))
{
    guint size = g_array_get_element_size(array);
    GArray *copy = g_array_append_vals(array_new(size, clear), array->data, array->len);
    for (gsize i = 0; i < copy->len; i++)
        deepen(copy->data + i * size);
    return copy;
}

static gpointer array_add(GArray *array)
{
    g_array_set_size(array, array->len + 1);
    return array->data + (gsize)(array->len - 1) * g_array_get_element_size(array);
}

static void thread_clear(gpointer data)
{
    HdThread *thread = data;
    g_free(thread->sense);
    g_free(thread->when);
    g_free(thread->then);
    hd_kept_unref(thread->kept);
}

static void thread_deepen(gpointer data)
{
    HdThread *thread = data;
    thread->sense = g_strdup(thread->sense);
    thread->when = g_strdup(thread->when);
    thread->then = g_strdup(thread->then);
    hd_kept_ref(thread->kept);
}

static void item_clear(gpointer data)
{
    HdItem *item = data;
    g_free(item->name);
    g_free(item->weave);
    hd_kept_unref(item->kept);
}

static void item_deepen(gpointer data)
{
    HdItem *item = data;
    item->name = g_strdup(item->name);
    item->weave = g_strdup(item->weave);
    hd_kept_ref(item->kept);
}

HdItem *hd_items_add(GArray *items, const HdList *list)
{
    HdItem *item = array_add(items);
    item->list = list;
    unset(item->values, HD_MAX_SMALL_FIELDS);
    return item;
}

static void ally_clear(gpointer data)
{
    HdAlly *ally = data;
    g_free(ally->caster);
    hd_kept_unref(ally->kept);
}

static void ally_deepen(gpointer data)
{
    HdAlly *ally = data;
    ally->caster = g_strdup(ally->caster);
    hd_kept_ref(ally->kept);
}

static void detail_clear(gpointer data)
{
    HdWeaveDetail *detail = data;
    g_free(detail->label);
    g_free(detail->text);
    hd_kept_unref(detail->kept);
}

static void detail_deepen(gpointer data)
{
    HdWeaveDetail *detail = data;
    detail->label = g_strdup(detail->label);
    detail->text = g_strdup(detail->text);
    hd_kept_ref(detail->kept);
}

HdWeaveDetail *hd_weave_add_detail(HdWeave *weave, const char *label, const char *text)
{
    HdWeaveDetail *detail = array_add(weave->details);
    detail->label = g_strdup(label);
    detail->text = g_strdup(text);
    return detail;
}

HdWeave *hd_weave_new(const char *name)
{
    HdWeave *weave = g_atomic_rc_box_new0(HdWeave);
    weave->id = hd_record_new_id();
    weave->name = g_strdup(name);
    weave->tags = g_new0(char *, 1);
    unset(weave->values, HD_MAX_FIELDS);
    weave->threads = array_new(sizeof(HdThread), thread_clear);
    weave->items = array_new(sizeof(HdItem), item_clear);
    weave->details = array_new(sizeof(HdWeaveDetail), detail_clear);
    return weave;
}

HdWeave *hd_weave_copy(const HdWeave *weave)
{
    HdWeave *copy = g_atomic_rc_box_dup(sizeof *weave, (gpointer)weave);
    copy->name = g_strdup(weave->name);
    copy->scene = g_strdup(weave->scene);
    copy->shape = g_strdup(weave->shape);
    copy->outline = g_strdup(weave->outline);
    copy->description = g_strdup(weave->description);
    copy->secret = g_strdup(weave->secret);
    copy->tags = g_strdupv(weave->tags);
    copy->threads = array_copy(weave->threads, thread_clear, thread_deepen);
    copy->items = array_copy(weave->items, item_clear, item_deepen);
    copy->details = array_copy(weave->details, detail_clear, detail_deepen);
    hd_kept_ref(copy->kept);
    return copy;
}

HdWeave *hd_weave_ref(const HdWeave *weave)
{
    return g_atomic_rc_box_acquire((HdWeave *)weave);
}

static void weave_clear(gpointer data)
{
    HdWeave *weave = data;
    g_free(weave->name);
    g_free(weave->scene);
    g_free(weave->shape);
    g_free(weave->outline);
    g_free(weave->description);
    g_free(weave->secret);
    g_strfreev(weave->tags);
    g_array_unref(weave->threads);
    g_array_unref(weave->items);
    g_array_unref(weave->details);
    hd_kept_unref(weave->kept);
}

void hd_weave_unref(HdWeave *weave)
{
    g_atomic_rc_box_release_full(weave, weave_clear);
}

int hd_weave_find_thread(const HdWeave *weave, guint element)
{
    for (guint i = 0; i < weave->threads->len; i++)
        if (g_array_index(weave->threads, HdThread, i).element == element)
            return (int)i;
    return -1;
}

HdThread *hd_weave_add_thread(HdWeave *weave, guint element)
{
    HdThread *thread = array_add(weave->threads);
    thread->element = element;
    unset(thread->values, HD_MAX_SMALL_FIELDS);
    return thread;
}

HdCaster *hd_caster_new(const char *name)
{
    HdCaster *caster = g_atomic_rc_box_new0(HdCaster);
    caster->id = hd_record_new_id();
    caster->name = g_strdup(name);
    caster->knows = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    caster->items = array_new(sizeof(HdItem), item_clear);
    unset(caster->values, HD_MAX_FIELDS);
    unset(caster->condition, HD_MAX_FIELDS);
    for (guint i = 0; i < HD_MAX_ELEMENTS; i++)
        unset(caster->elements[i], HD_MAX_SMALL_FIELDS);
    return caster;
}

static void copy_member(gpointer name, gpointer value, gpointer set)
{
    g_hash_table_add(set, g_strdup(name));
}

HdCaster *hd_caster_copy(const HdCaster *caster)
{
    HdCaster *copy = g_atomic_rc_box_dup(sizeof *caster, (gpointer)caster);
    copy->name = g_strdup(caster->name);
    copy->description = g_strdup(caster->description);
    copy->knows = g_hash_table_new_similar(caster->knows);
    g_hash_table_foreach(caster->knows, copy_member, copy->knows);
    copy->items = array_copy(caster->items, item_clear, item_deepen);
    hd_kept_ref(copy->kept);
    return copy;
}

HdCaster *hd_caster_ref(const HdCaster *caster)
{
    return g_atomic_rc_box_acquire((HdCaster *)caster);
}

static void caster_clear(gpointer data)
{
    HdCaster *caster = data;
    g_free(caster->name);
    g_free(caster->description);
    g_hash_table_unref(caster->knows);
    g_array_unref(caster->items);
    hd_kept_unref(caster->kept);
}

void hd_caster_unref(HdCaster *caster)
{
    g_atomic_rc_box_release_full(caster, caster_clear);
}

gboolean hd_caster_carries_scene_state(const HdCaster *caster)
{
    for (guint i = 0; i < HD_MAX_FIELDS; i++)
        if (!isnan(caster->condition[i]))
            return TRUE;
    return caster->items->len > 0;
}

HdScene *hd_scene_new(const char *name)
{
    HdScene *scene = g_atomic_rc_box_new0(HdScene);
    scene->id = hd_record_new_id();
    scene->name = g_strdup(name);
    unset(scene->values, HD_MAX_FIELDS);
    scene->allies = array_new(sizeof(HdAlly), ally_clear);
    scene->items = array_new(sizeof(HdItem), item_clear);
    return scene;
}

HdScene *hd_scene_copy(const HdScene *scene)
{
    HdScene *copy = g_atomic_rc_box_dup(sizeof *scene, (gpointer)scene);
    copy->name = g_strdup(scene->name);
    copy->caster = g_strdup(scene->caster);
    for (guint i = 0; i < HD_MAX_FIELDS; i++)
        copy->people[i] = g_strdup(scene->people[i]);
    copy->allies = array_copy(scene->allies, ally_clear, ally_deepen);
    copy->items = array_copy(scene->items, item_clear, item_deepen);
    hd_kept_ref(copy->kept);
    return copy;
}

HdScene *hd_scene_ref(const HdScene *scene)
{
    return g_atomic_rc_box_acquire((HdScene *)scene);
}

static void scene_clear(gpointer data)
{
    HdScene *scene = data;
    g_free(scene->name);
    g_free(scene->caster);
    for (guint i = 0; i < HD_MAX_FIELDS; i++)
        g_free(scene->people[i]);
    g_array_unref(scene->allies);
    g_array_unref(scene->items);
    hd_kept_unref(scene->kept);
}

void hd_scene_unref(HdScene *scene)
{
    g_atomic_rc_box_release_full(scene, scene_clear);
}

HdAlly *hd_scene_add_ally(HdScene *scene, const char *caster, guint count)
{
    HdAlly *ally = array_add(scene->allies);
    ally->caster = g_strdup(caster);
    ally->count = count;
    return ally;
}

HdHandoutSet *hd_handout_set_new(const char *name)
{
    HdHandoutSet *set = g_atomic_rc_box_new0(HdHandoutSet);
    set->id = hd_record_new_id();
    set->name = g_strdup(name);
    set->weaves = g_new0(char *, 1);
    set->options = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    return set;
}

static void copy_option(gpointer name, gpointer value, gpointer options)
{
    g_hash_table_insert(options, g_strdup(name), g_strdup(value));
}

HdHandoutSet *hd_handout_set_copy(const HdHandoutSet *set)
{
    HdHandoutSet *copy = g_atomic_rc_box_dup(sizeof *set, (gpointer)set);
    copy->name = g_strdup(set->name);
    copy->weaves = g_strdupv(set->weaves);
    copy->caster = g_strdup(set->caster);
    copy->options = g_hash_table_new_similar(set->options);
    g_hash_table_foreach(set->options, copy_option, copy->options);
    hd_kept_ref(copy->kept);
    return copy;
}

HdHandoutSet *hd_handout_set_ref(const HdHandoutSet *set)
{
    return g_atomic_rc_box_acquire((HdHandoutSet *)set);
}

static void handout_set_clear(gpointer data)
{
    HdHandoutSet *set = data;
    g_free(set->name);
    g_strfreev(set->weaves);
    g_free(set->caster);
    g_hash_table_unref(set->options);
    hd_kept_unref(set->kept);
}

void hd_handout_set_unref(HdHandoutSet *set)
{
    g_atomic_rc_box_release_full(set, handout_set_clear);
}
