#include "setup.h"

#include "eval.h"
#include "rules.h"

static const HdScene *scene_for(const HdGrimoire *grimoire, const HdWeave *weave)
{
    const HdScene *named = hd_grimoire_find_scene(grimoire, weave->scene);
    return named || hd_grimoire_n_scenes(grimoire) == 0 ? named : hd_grimoire_scene(grimoire, 0);
}

static const HdCaster *caster_for(const HdGrimoire *grimoire, const HdScene *scene)
{
    const HdCaster *named = hd_grimoire_find_caster(grimoire, scene->caster);
    return named || hd_grimoire_n_casters(grimoire) == 0 ? named : hd_grimoire_caster(grimoire, 0);
}

/* Untranslated, as JSON names the caster and is the same in every language. */
static HdCaster *plain_caster(void)
{
    return hd_caster_new("Caster");
}

HdSetup *hd_setup_new(const HdGrimoire *grimoire, const HdWeave *weave, const HdCaster *caster,
                      const HdScene *scene)
{
    HdSetup *setup = g_new(HdSetup, 1);
    setup->grimoire = hd_grimoire_ref(grimoire);
    setup->weave = weave ? hd_weave_ref(weave) : hd_weave_new("");
    scene = scene ? scene : scene_for(grimoire, setup->weave);
    setup->scene = scene ? hd_scene_ref(scene) : hd_scene_new(NULL);
    caster = caster ? caster : caster_for(grimoire, setup->scene);
    setup->caster = caster ? hd_caster_ref(caster) : plain_caster();
    return setup;
}

HdSetup *hd_setup_copy(const HdSetup *setup)
{
    return hd_setup_new(setup->grimoire, setup->weave, setup->caster, setup->scene);
}

void hd_setup_free(HdSetup *setup)
{
    hd_grimoire_unref(setup->grimoire);
    hd_weave_unref(setup->weave);
    hd_caster_unref(setup->caster);
    hd_scene_unref(setup->scene);
    g_free(setup);
}

static HdOwner record_of(const HdField *field)
{
    return field->owner == HD_OWNER_ITEM      ? field->list->owner
           : field->owner == HD_OWNER_THREAD  ? HD_OWNER_WEAVE
           : field->owner == HD_OWNER_ELEMENT ? HD_OWNER_CASTER
                                              : field->owner;
}

/* Where a field that is no house rule is typed, or NULL for a thread or an item that is not there. */
static double *place_of(const HdSetup *setup, HdFieldRef ref)
{
    guint slot = ref.field->slot;
    if (ref.field->owner == HD_OWNER_THREAD) {
        int position = hd_weave_find_thread(setup->weave, ref.index);
        return position < 0 ? NULL : &g_array_index(setup->weave->threads, HdThread, position).values[slot];
    }
    if (ref.field->owner == HD_OWNER_ITEM) {
        GArray *items = record_of(ref.field) == HD_OWNER_WEAVE ? setup->weave->items : setup->scene->items;
        return ref.index < items->len ? &g_array_index(items, HdItem, ref.index).values[slot] : NULL;
    }
    return ref.field->owner == HD_OWNER_ELEMENT  ? &setup->caster->elements[ref.index][slot]
           : ref.field->owner == HD_OWNER_CASTER ? &setup->caster->values[slot]
           : ref.field->owner == HD_OWNER_WEAVE  ? &setup->weave->values[slot]
                                                 : &setup->scene->values[slot];
}

HdFieldState hd_setup_get(const HdSetup *setup, HdFieldRef ref)
{
    const HdField *field = ref.field;
    const double *place = field->owner == HD_OWNER_HOUSE
                              ? &hd_grimoire_house_rules(setup->grimoire)[field->slot]
                              : place_of(setup, ref);
    double typed = place ? *place : HD_UNSET;
    HdFieldState state = {.value = isnan(typed) ? field->fallback : typed,
                          .fallback = field->fallback,
                          .min = field->min,
                          .max = field->max,
                          .step = field->step,
                          .typed = field->kind == HD_KIND_PERSON ? setup->scene->people[field->slot] != NULL
                                                                 : !isnan(typed),
                          .shown = TRUE};
    if (!field->computed_default && !field->computed_min && !field->computed_max && !field->computed_step &&
        !field->shown && !(field->list && field->list->weave_cost == field))
        return state;

    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    if (field->list && place) {
        guint first = field->list->owner == HD_OWNER_WEAVE ? 0 : setup->weave->items->len;
        typed = machine->items[first + ref.index].values[field->slot];
    }
    state.value = hd_eval_field(&frame, field, typed);
    state.fallback = hd_eval_field(&frame, field, HD_UNSET);
    state.shown = hd_eval_formula(&frame, field->shown) != 0;
    if (field->kind == HD_KIND_NUMBER) {
        state.min = hd_eval_field(&frame, field, field->min);
        state.max = hd_eval_field(&frame, field, field->max);
    }
    if (field->computed_step)
        state.step = fmax(field->step, hd_eval_formula(&frame, field->computed_step));
    return state;
}

/* Swaps a shared record for a copy that may be written to. */
static void unshare(HdSetup *setup, HdOwner record)
{
    if (record == HD_OWNER_WEAVE) {
        g_autoptr(HdWeave) shared = setup->weave;
        setup->weave = hd_weave_copy(shared);
    } else if (record == HD_OWNER_CASTER) {
        g_autoptr(HdCaster) shared = setup->caster;
        setup->caster = hd_caster_copy(shared);
    } else {
        g_autoptr(HdScene) shared = setup->scene;
        setup->scene = hd_scene_copy(shared);
    }
}

void hd_setup_set(HdSetup *setup, HdFieldRef ref, double value)
{
    if (ref.field->owner == HD_OWNER_HOUSE) {
        hd_grimoire_take(&setup->grimoire, hd_grimoire_set_house_rule(setup->grimoire, ref.field, value));
        return;
    }
    unshare(setup, record_of(ref.field));
    if (ref.field->owner == HD_OWNER_THREAD && !place_of(setup, ref)) {
        if (hd_setup_max_threads(setup) == 1)
            g_array_set_size(setup->weave->threads, 0);
        hd_weave_add_thread(setup->weave, ref.index);
    }
    double *place = place_of(setup, ref);
    if (place)
        *place = value;
}

void hd_setup_set_person(HdSetup *setup, const HdField *field, const char *caster)
{
    char *name = g_strdup(caster);
    unshare(setup, HD_OWNER_SCENE);
    g_free(setup->scene->people[field->slot]);
    setup->scene->people[field->slot] = name;
}

HdGrimoire *hd_setup_commit(const HdSetup *setup)
{
    /* A stand-in for a record that the grimoire lacks joins it only once it has been changed. */
    g_autoptr(HdWeave) no_weave = hd_weave_new("");
    g_autoptr(HdCaster) no_caster = plain_caster();
    g_autoptr(HdScene) no_scene = hd_scene_new(NULL);
    HdGrimoire *grimoire = hd_grimoire_ref(setup->grimoire);
    if (hd_grimoire_caster_by_id(grimoire, setup->caster->id) || !hd_caster_equal(setup->caster, no_caster))
        hd_grimoire_take(&grimoire, hd_grimoire_put_caster(grimoire, setup->caster));
    if (hd_grimoire_scene_by_id(grimoire, setup->scene->id) || !hd_scene_equal(setup->scene, no_scene))
        hd_grimoire_take(&grimoire, hd_grimoire_put_scene(grimoire, setup->scene));
    if (hd_grimoire_weave_by_id(grimoire, setup->weave->id) || !hd_weave_equal(setup->weave, no_weave))
        hd_grimoire_take(&grimoire, hd_grimoire_put_weave(grimoire, setup->weave));
    return grimoire;
}

guint hd_setup_max_threads(const HdSetup *setup)
{
    const HdRulebook *book = hd_grimoire_rulebook(setup->grimoire);
    double most = book->elements->n_options;
    if (book->rules->max_threads)
        hd_setup_ask(setup, book->rules->max_threads, &most, NULL);
    return (guint)CLAMP(most, 1, book->elements->n_options);
}

gboolean hd_setup_ask(const HdSetup *setup, const HdFormula *formula, double *value, GError **error)
{
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    *value = hd_eval_formula(&frame, formula);
    return hd_machine_finish(machine, error);
}

gboolean hd_setup_figure(const HdSetup *setup, const HdFigure *figure, double *value, GError **error)
{
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    HdFrame frame;
    hd_frame_init(&frame, machine, 0);
    *value = hd_eval_figure(&frame, figure);
    return hd_machine_finish(machine, error);
}
