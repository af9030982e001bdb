#include "grimoire-private.h"

#include "kept.h"

const char *const hd_record_list_elements[HD_N_RECORD_LISTS] = {"caster",  "weave",    "scene",
                                                                "handout", "sequence", "measure"};
const char *const hd_role_names[] = {"woven", "core", "sheath", "trigger", NULL};

HdGrimoire *hd_grimoire_new(HdRulebook *rulebook)
{
    guint n = rulebook->fields[HD_OWNER_HOUSE].n + 1; /* never empty, so never NULL */
    double *rules = g_new(double, n);
    for (guint i = 0; i < n; i++)
        rules[i] = HD_UNSET;
    HdGrimoire *grimoire = g_atomic_rc_box_new0(HdGrimoire);
    grimoire->rulebook = hd_rulebook_ref(rulebook);
    grimoire->house_rules = g_bytes_new_take(rules, n * sizeof *rules);
    return grimoire;
}

HdGrimoire *hd_grimoire_fork(const HdGrimoire *grimoire)
{
    HdGrimoire *copy = g_atomic_rc_box_dup(sizeof *grimoire, (gpointer)grimoire);
    hd_rulebook_ref(copy->rulebook);
    copy->title = g_strdup(grimoire->title);
    g_bytes_ref(copy->house_rules);
    for (guint i = 0; i < HD_N_RECORD_LISTS; i++)
        copy->record_lists[i] = hd_record_list_copy(&grimoire->record_lists[i]);
    hd_kept_ref(copy->kept);
    hd_kept_ref(copy->outside);
    return copy;
}

HdGrimoire *hd_grimoire_ref(const HdGrimoire *grimoire)
{
    return g_atomic_rc_box_acquire((HdGrimoire *)grimoire);
}

static void grimoire_clear(gpointer data)
{
    HdGrimoire *grimoire = data;
    for (guint i = 0; i < HD_N_RECORD_LISTS; i++)
        hd_record_list_clear(&grimoire->record_lists[i]);
    hd_rulebook_unref(grimoire->rulebook);
    g_free(grimoire->title);
    g_bytes_unref(grimoire->house_rules);
    hd_kept_unref(grimoire->kept);
    hd_kept_unref(grimoire->outside);
}

void hd_grimoire_unref(HdGrimoire *grimoire)
{
    g_atomic_rc_box_release_full(grimoire, grimoire_clear);
}

void hd_grimoire_take(HdGrimoire **grimoire, HdGrimoire *next)
{
    g_clear_pointer(grimoire, hd_grimoire_unref);
    *grimoire = next;
}

void hd_grimoire_store(HdGrimoire *grimoire, HdRecordListKind kind, gpointer record)
{
    static const GDestroyNotify releases[HD_N_RECORD_LISTS] = {
        (GDestroyNotify)hd_caster_unref,   (GDestroyNotify)hd_weave_unref,
        (GDestroyNotify)hd_scene_unref,    (GDestroyNotify)hd_handout_set_unref,
        (GDestroyNotify)hd_sequence_unref, (GDestroyNotify)hd_own_measure_unref};
    /* Every record begins so. */
    struct {
        guint id;
        const char *name;
    } head;
    memcpy(&head, record, sizeof head);
    hd_record_list_put(&grimoire->record_lists[kind], record, head.id, head.name, releases[kind]);
}

static gboolean records_equal(HdRecordListKind kind, gconstpointer a, gconstpointer b)
{
    switch (kind) {
    case HD_WEAVES:
        return hd_weave_equal(a, b);
    case HD_CASTERS:
        return hd_caster_equal(a, b);
    case HD_SCENES:
        return hd_scene_equal(a, b);
    case HD_SEQUENCES:
        return hd_sequence_equal(a, b);
    case HD_MEASURES:
        return hd_own_measure_equal(a, b);
    default:
        return hd_handout_set_equal(a, b);
    }
}

typedef struct {
    HdRecordListKind kind;
    gboolean moved, differs;
} Comparison;

static void compare_place(gconstpointer a, gconstpointer b, gpointer data)
{
    Comparison *comparison = data;
    comparison->moved = comparison->moved || !a || !b;
    if (!comparison->moved && !comparison->differs)
        comparison->differs = !records_equal(comparison->kind, a, b);
}

static gboolean record_lists_equal(HdRecordListKind kind, const HdRecordList *a, const HdRecordList *b)
{
    guint size = hd_record_list_size(a);
    if (size != hd_record_list_size(b))
        return FALSE;
    Comparison comparison = {.kind = kind};
    hd_record_list_diff(a, b, compare_place, &comparison);
    /* Once places stop lining up, only positions can tell. */
    for (guint i = 0; comparison.moved && !comparison.differs && i < size; i++)
        comparison.differs = !records_equal(kind, hd_record_list_at(a, i), hd_record_list_at(b, i));
    return !comparison.differs;
}

gboolean hd_grimoire_equal(const HdGrimoire *a, const HdGrimoire *b)
{
    if (!hd_rulebook_equal(a->rulebook, b->rulebook))
        return FALSE;
    if (g_strcmp0(a->title, b->title) != 0 || a->hides_numbers != b->hides_numbers ||
        !hd_values_equal(hd_grimoire_house_rules(a), hd_grimoire_house_rules(b),
                         a->rulebook->fields[HD_OWNER_HOUSE].n))
        return FALSE;
    for (HdRecordListKind kind = 0; kind < HD_N_RECORD_LISTS; kind++)
        if (!record_lists_equal(kind, &a->record_lists[kind], &b->record_lists[kind]))
            return FALSE;
    return hd_kept_equal(a->kept, b->kept) && hd_kept_equal(a->outside, b->outside);
}

gboolean hd_grimoire_same_setting(const HdGrimoire *a, const HdGrimoire *b)
{
    return a->house_rules == b->house_rules && a->hides_numbers == b->hides_numbers &&
           a->record_lists[HD_CASTERS].trees[0] == b->record_lists[HD_CASTERS].trees[0] &&
           a->record_lists[HD_SCENES].trees[0] == b->record_lists[HD_SCENES].trees[0];
}

typedef struct {
    HdWeaveChange change;
    gpointer data;
} Listener;

/* Two weaves can have had the same place: one added, undone, and another added. */
static void report_place(gconstpointer first, gconstpointer second, gpointer data)
{
    const Listener *listener = data;
    const HdWeave *before = first, *after = second;
    if (before && after && before->id != after->id)
        listener->change(g_steal_pointer(&before), NULL, listener->data);
    listener->change(before, after, listener->data);
}

void hd_grimoire_diff_weaves(const HdGrimoire *before, const HdGrimoire *after, HdWeaveChange change,
                             gpointer data)
{
    hd_record_list_diff(&before->record_lists[HD_WEAVES], &after->record_lists[HD_WEAVES], report_place,
                        &(Listener){change, data});
}

HdRulebook *hd_grimoire_rulebook(const HdGrimoire *grimoire)
{
    return grimoire->rulebook;
}

const char *hd_grimoire_title(const HdGrimoire *grimoire)
{
    return grimoire->title;
}

gboolean hd_grimoire_hides_numbers(const HdGrimoire *grimoire)
{
    return grimoire->hides_numbers;
}

const double *hd_grimoire_house_rules(const HdGrimoire *grimoire)
{
    return g_bytes_get_data(grimoire->house_rules, NULL);
}

guint64 hd_grimoire_weave_place(const HdGrimoire *grimoire, guint id)
{
    return hd_record_list_place(&grimoire->record_lists[HD_WEAVES], id);
}

int hd_grimoire_weave_position(const HdGrimoire *grimoire, guint id)
{
    return hd_record_list_position(&grimoire->record_lists[HD_WEAVES], id);
}

guint hd_grimoire_n_weaves(const HdGrimoire *grimoire)
{
    return hd_record_list_size(&grimoire->record_lists[HD_WEAVES]);
}

const HdWeave *hd_grimoire_weave(const HdGrimoire *grimoire, guint position)
{
    return hd_record_list_at(&grimoire->record_lists[HD_WEAVES], position);
}

const HdWeave *hd_grimoire_find_weave(const HdGrimoire *grimoire, const char *name)
{
    return hd_record_list_by_name(&grimoire->record_lists[HD_WEAVES], name);
}

const HdWeave *hd_grimoire_find_namesake(const HdGrimoire *grimoire, const char *name)
{
    return hd_record_list_by_like_name(&grimoire->record_lists[HD_WEAVES], name);
}

const HdWeave *hd_grimoire_weave_by_id(const HdGrimoire *grimoire, guint id)
{
    return hd_record_list_by_id(&grimoire->record_lists[HD_WEAVES], id);
}

guint hd_grimoire_n_casters(const HdGrimoire *grimoire)
{
    return hd_record_list_size(&grimoire->record_lists[HD_CASTERS]);
}

const HdCaster *hd_grimoire_caster(const HdGrimoire *grimoire, guint position)
{
    return hd_record_list_at(&grimoire->record_lists[HD_CASTERS], position);
}

const HdCaster *hd_grimoire_find_caster(const HdGrimoire *grimoire, const char *name)
{
    return hd_record_list_by_name(&grimoire->record_lists[HD_CASTERS], name);
}

const HdCaster *hd_grimoire_caster_by_id(const HdGrimoire *grimoire, guint id)
{
    return hd_record_list_by_id(&grimoire->record_lists[HD_CASTERS], id);
}

guint hd_grimoire_n_scenes(const HdGrimoire *grimoire)
{
    return hd_record_list_size(&grimoire->record_lists[HD_SCENES]);
}

const HdScene *hd_grimoire_scene(const HdGrimoire *grimoire, guint position)
{
    return hd_record_list_at(&grimoire->record_lists[HD_SCENES], position);
}

const HdScene *hd_grimoire_find_scene(const HdGrimoire *grimoire, const char *name)
{
    return hd_record_list_by_name(&grimoire->record_lists[HD_SCENES], name);
}

const HdScene *hd_grimoire_scene_by_id(const HdGrimoire *grimoire, guint id)
{
    return hd_record_list_by_id(&grimoire->record_lists[HD_SCENES], id);
}

guint hd_grimoire_n_handout_sets(const HdGrimoire *grimoire)
{
    return hd_record_list_size(&grimoire->record_lists[HD_HANDOUT_SETS]);
}

const HdHandoutSet *hd_grimoire_handout_set(const HdGrimoire *grimoire, guint position)
{
    return hd_record_list_at(&grimoire->record_lists[HD_HANDOUT_SETS], position);
}
