#include "misfit.h"

#include <glib/gi18n-lib.h>

#include "grimoire-private.h"
#include "kept.h"

HdMisfit *hd_misfit_new(HdMisfit like)
{
    like.element = g_strdup(like.element);
    like.name = g_strdup(like.name);
    like.value = g_strdup(like.value);
    return g_atomic_rc_box_dup(sizeof like, &like);
}

HdMisfit *hd_misfit_ref(HdMisfit *misfit)
{
    return misfit ? g_atomic_rc_box_acquire(misfit) : NULL;
}

static void misfit_clear(gpointer data)
{
    HdMisfit *misfit = data;
    g_free(misfit->element);
    g_free(misfit->name);
    g_free(misfit->value);
    g_free(misfit->message);
}

void hd_misfit_unref(HdMisfit *misfit)
{
    if (misfit)
        g_atomic_rc_box_release_full(misfit, misfit_clear);
}

typedef struct {
    HdMisfitPlace place; /* with the first that was found */
    GArray *all;         /* may be NULL */
} Search;

/* Giving the field a value mends it. `values` may be NULL. */
static void note(Search *search, const HdMisfit *misfit, const double *values)
{
    if (!misfit || (values && misfit->field && !isnan(values[misfit->field->slot])))
        return;
    if (!search->place.misfit)
        search->place.misfit = misfit;
    if (search->all)
        g_array_append_vals(search->all, &(HdMisfitPlace){misfit, search->place.record, search->place.name},
                            1);
}

static void search_kept(Search *search, const HdKept *kept, const double *values)
{
    if (!kept || !kept->has_misfits)
        return;
    for (guint i = 0; i < kept->n_attributes; i++)
        note(search, kept->attributes[i].misfit, values);
    for (guint i = 0; i < kept->n_children; i++) {
        note(search, kept->children[i].misfit, values);
        search_kept(search, kept->children[i].kept, NULL);
    }
}

static void search_items(Search *search, const GArray *items)
{
    for (guint i = 0; i < items->len; i++)
        search_kept(search, g_array_index(items, HdItem, i).kept, g_array_index(items, HdItem, i).values);
}

static const HdMisfit *search_weave(const HdWeave *weave, GArray *all)
{
    Search search = {{NULL, weave->id, weave->name}, all};
    search_kept(&search, weave->kept, weave->values);
    for (guint i = 0; i < weave->threads->len; i++) {
        const HdThread *thread = &g_array_index(weave->threads, HdThread, i);
        search_kept(&search, thread->kept, thread->values);
    }
    search_items(&search, weave->items);
    return search.place.misfit;
}

static const HdMisfit *search_caster(const HdCaster *caster, GArray *all)
{
    Search search = {{NULL, caster->id, caster->name}, all};
    search_kept(&search, caster->kept, caster->values);
    return search.place.misfit;
}

static const HdMisfit *search_scene(const HdScene *scene, GArray *all)
{
    Search search = {{NULL, scene->id, scene->name}, all};
    double values[HD_MAX_FIELDS];
    for (guint slot = 0; slot < HD_MAX_FIELDS; slot++)
        values[slot] = scene->people[slot] ? 0 : scene->values[slot];
    search_kept(&search, scene->kept, values);
    search_items(&search, scene->items);
    return search.place.misfit;
}

static const HdMisfit *search_house_rules(const HdGrimoire *grimoire, GArray *all)
{
    Search search = {.all = all};
    search_kept(&search, grimoire->kept, hd_grimoire_house_rules(grimoire));
    return search.place.misfit;
}

GArray *hd_grimoire_misfits(const HdGrimoire *grimoire)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(HdMisfitPlace));
    if (!grimoire->had_misfits)
        return all;
    search_house_rules(grimoire, all);
    for (guint i = 0; i < hd_grimoire_n_casters(grimoire); i++)
        search_caster(hd_grimoire_caster(grimoire, i), all);
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++)
        search_weave(hd_grimoire_weave(grimoire, i), all);
    for (guint i = 0; i < hd_grimoire_n_scenes(grimoire); i++)
        search_scene(hd_grimoire_scene(grimoire, i), all);
    return all;
}

static gboolean fail_unmended(const HdMisfit *misfit, const char *name, GError **error)
{
    if (name)
        g_set_error(error, HD_ERROR, HD_ERROR_NEEDS_MENDING, _("“%s” needs mending: %s"), name,
                    misfit->message);
    else if (misfit->kind == HD_MISFIT_HOUSE_RULE)
        g_set_error(error, HD_ERROR, HD_ERROR_NEEDS_MENDING, _("A house rule needs mending: %s"),
                    misfit->message);
    else
        g_set_error(error, HD_ERROR, HD_ERROR_NEEDS_MENDING, _("The scene needs mending: %s"),
                    misfit->message);
    return FALSE;
}

gboolean hd_grimoire_check_mended(const HdGrimoire *grimoire, GError **error)
{
    g_autoptr(GArray) all = hd_grimoire_misfits(grimoire);
    const HdMisfitPlace *first = all->len ? &g_array_index(all, HdMisfitPlace, 0) : NULL;
    return !first || fail_unmended(first->misfit, first->name, error);
}

static gboolean check(const HdMisfit *misfit, const char *name, GError **error)
{
    return !misfit || fail_unmended(misfit, name, error);
}

gboolean hd_weave_check_mended(const HdWeave *weave, GError **error)
{
    return check(search_weave(weave, NULL), weave->name, error);
}

static gboolean check_caster(const HdCaster *caster, GError **error)
{
    return !caster || check(search_caster(caster, NULL), caster->name, error);
}

/* An item may take the cost of another weave. */
static gboolean check_items(const HdGrimoire *grimoire, const GArray *items, GError **error)
{
    for (guint i = 0; i < items->len; i++) {
        const HdWeave *weave = hd_grimoire_find_weave(grimoire, g_array_index(items, HdItem, i).weave);
        if (weave && !hd_weave_check_mended(weave, error))
            return FALSE;
    }
    return TRUE;
}

gboolean hd_setup_check_mended(const HdSetup *setup, GError **error)
{
    const HdGrimoire *grimoire = setup->grimoire;
    const HdScene *scene = setup->scene;
    if (!grimoire->had_misfits)
        return TRUE;
    /* A copy for players has nothing that was kept, and would pass with the wrong figures. */
    const HdWeave *original = setup->weave->kept ? NULL : hd_grimoire_weave_by_id(grimoire, setup->weave->id);
    gboolean mended =
        hd_weave_check_mended(original ? original : setup->weave, error) &&
        check_caster(setup->caster, error) && check(search_scene(scene, NULL), scene->name, error) &&
        check(search_house_rules(grimoire, NULL), NULL, error) && check_items(grimoire, scene->items, error);
    for (guint i = 0; mended && i < scene->allies->len; i++)
        mended = check_caster(
            hd_grimoire_find_caster(grimoire, g_array_index(scene->allies, HdAlly, i).caster), error);
    for (guint slot = 0; mended && slot < HD_MAX_FIELDS; slot++)
        mended = check_caster(hd_grimoire_find_caster(grimoire, scene->people[slot]), error);
    return mended;
}
