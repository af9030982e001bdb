#include "setup.h"

#include "eval.h"
#include "rules.h"

static const HdScene *scene_for(const HdGrimoire *grimoire, const HdWeave *weave)
{
    const HdScene *named = hd_grimoire_find_scene(grimoire, weave->scene);
    return named || hd_grimoire_n_scenes(grimoire) == 0 ? named : hd_grimoire_scene(grimoire, 0);
}

/* Untranslated, as JSON names the caster and is the same in every language. */
static HdCaster *plain_caster(void)
{
    return hd_caster_new("Caster");
}

HdSetup *hd_setup_new(const HdGrimoire *grimoire, const HdWeave *weave, const HdCaster *caster,
                      const HdScene *scene)
{
    HdSetup *setup = g_new0(HdSetup, 1);
    setup->grimoire = hd_grimoire_ref(grimoire);
    setup->weave = weave ? hd_weave_ref(weave) : hd_weave_new("");
    scene = scene ? scene : scene_for(grimoire, setup->weave);
    setup->scene = scene ? hd_scene_ref(scene) : hd_scene_new(NULL);
    caster = caster ? caster : hd_scene_caster(grimoire, setup->scene);
    setup->caster = caster ? hd_caster_ref(caster) : plain_caster();
    return setup;
}

HdSetup *hd_setup_copy(const HdSetup *setup)
{
    HdSetup *copy = hd_setup_new(setup->grimoire, setup->weave, setup->caster, setup->scene);
    copy->reach = setup->reach;
    return copy;
}

void hd_setup_free(HdSetup *setup)
{
    hd_grimoire_unref(setup->grimoire);
    hd_weave_unref(setup->weave);
    hd_caster_unref(setup->caster);
    hd_scene_unref(setup->scene);
    g_free(setup);
}

HdWeave *hd_setup_change_weave(HdSetup *setup)
{
    g_autoptr(HdWeave) shared = setup->weave;
    return setup->weave = hd_weave_copy(shared);
}

HdCaster *hd_setup_change_caster(HdSetup *setup)
{
    g_autoptr(HdCaster) shared = setup->caster;
    return setup->caster = hd_caster_copy(shared);
}

HdScene *hd_setup_change_scene(HdSetup *setup)
{
    g_autoptr(HdScene) shared = setup->scene;
    return setup->scene = hd_scene_copy(shared);
}

static gboolean is_carried(const HdSetup *setup, const HdField *field)
{
    return field->condition && setup->reach != HD_REACH_SCENE;
}

static double supposed(const HdSetup *setup, const HdField *field)
{
    return hd_setup_is_at_home(setup) ? setup->scene->values[field->slot] : HD_UNSET;
}

double hd_setup_scene_value(const HdSetup *setup, const HdField *field)
{
    if (!is_carried(setup, field))
        return setup->scene->values[field->slot];
    double own = setup->caster->condition[field->slot];
    return isnan(own) ? supposed(setup, field) : own;
}

/* HD_UNSET also for a thread or an item that is not there. */
static double typed_value(const HdSetup *setup, HdFieldRef ref)
{
    guint slot = ref.field->slot;
    switch (ref.field->owner) {
    case HD_OWNER_HOUSE:
        return hd_grimoire_house_rules(setup->grimoire)[slot];
    case HD_OWNER_CASTER:
        return setup->caster->values[slot];
    case HD_OWNER_ELEMENT:
        return setup->caster->elements[ref.index][slot];
    case HD_OWNER_WEAVE:
        return setup->weave->values[slot];
    case HD_OWNER_THREAD: {
        int position = hd_weave_find_thread(setup->weave, ref.index);
        return position < 0 ? HD_UNSET
                            : g_array_index(setup->weave->threads, HdThread, position).values[slot];
    }
    case HD_OWNER_SCENE:
        return hd_setup_scene_value(setup, ref.field);
    case HD_OWNER_ITEM:
        break;
    }
    const HdItem *item = hd_setup_item(setup, ref.field->list->owner, ref.index);
    return item ? item->values[slot] : HD_UNSET;
}

HdFieldState hd_setup_get(const HdSetup *setup, HdFieldRef ref)
{
    const HdField *field = ref.field;
    double typed = typed_value(setup, ref);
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
    if (field->list && hd_setup_item(setup, field->list->owner, ref.index)) {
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

static HdThread *change_thread(HdSetup *setup, guint element)
{
    HdWeave *weave = hd_setup_change_weave(setup);
    int position = hd_weave_find_thread(weave, element);
    if (position >= 0)
        return &g_array_index(weave->threads, HdThread, position);
    if (hd_setup_max_threads(setup) == 1)
        g_array_set_size(weave->threads, 0);
    return hd_weave_add_thread(weave, element);
}

/* A condition goes to the caster, who keeps a default only to overrule the scene. To reset one that the
 * caster does not have is to stop supposing it. */
static void set_scene_value(HdSetup *setup, const HdField *field, double value)
{
    gboolean is_supposed = !isnan(supposed(setup, field));
    if (!is_carried(setup, field) ||
        (isnan(value) && is_supposed && isnan(setup->caster->condition[field->slot])))
        hd_setup_change_scene(setup)->values[field->slot] = value;
    else
        hd_setup_change_caster(setup)->condition[field->slot] =
            value == field->fallback && !is_supposed ? HD_UNSET : value;
}

void hd_setup_set(HdSetup *setup, HdFieldRef ref, double value)
{
    guint slot = ref.field->slot;
    switch (ref.field->owner) {
    case HD_OWNER_HOUSE:
        hd_grimoire_take(&setup->grimoire, hd_grimoire_set_house_rule(setup->grimoire, ref.field, value));
        break;
    case HD_OWNER_CASTER:
        hd_setup_change_caster(setup)->values[slot] = value;
        break;
    case HD_OWNER_ELEMENT:
        hd_setup_change_caster(setup)->elements[ref.index][slot] = value;
        break;
    case HD_OWNER_WEAVE:
        hd_setup_change_weave(setup)->values[slot] = value;
        break;
    case HD_OWNER_THREAD:
        change_thread(setup, ref.index)->values[slot] = value;
        break;
    case HD_OWNER_SCENE:
        set_scene_value(setup, ref.field, value);
        break;
    case HD_OWNER_ITEM:
        if (hd_setup_item(setup, ref.field->list->owner, ref.index))
            hd_setup_change_item(setup, ref.field->list->owner, ref.index)->values[slot] = value;
        break;
    }
}

HdGrimoire *hd_setup_commit(const HdSetup *setup)
{
    /* A stand-in for a record that the grimoire lacks joins it only once it has been changed. */
    g_autoptr(HdWeave) no_weave = hd_weave_new("");
    g_autoptr(HdCaster) no_caster = plain_caster();
    HdGrimoire *grimoire = hd_grimoire_ref(setup->grimoire);
    if (hd_grimoire_caster_by_id(grimoire, setup->caster->id) || !hd_caster_equal(setup->caster, no_caster))
        hd_grimoire_take(&grimoire, hd_grimoire_put_caster(grimoire, setup->caster));
    if (hd_grimoire_weave_by_id(grimoire, setup->weave->id) || !hd_weave_equal(setup->weave, no_weave))
        hd_grimoire_take(&grimoire, hd_grimoire_put_weave(grimoire, setup->weave));
    hd_grimoire_take(&grimoire, hd_setup_commit_scene(setup, grimoire));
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
