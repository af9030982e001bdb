/* What a cast or a rest does to the caster, the scene and the allies. */
#include "eval.h"
#include "rules.h"
#include "setup.h"

/* The mean of a change over the people from `first` up to `end`. */
static double value_for(HdMachine *machine, const HdCarry *change, guint first, guint end)
{
    double total = 0;
    guint n = change->field->kind == HD_KIND_NUMBER ? end - first : 1;
    for (guint person = first; person < first + n; person++) {
        HdFrame frame;
        hd_frame_init(&frame, machine, person);
        total += hd_machine_fit(machine, change->field, hd_eval_figure(&frame, change->figure));
    }
    return hd_machine_fit(machine, change->field, total / n);
}

static gboolean applies(const HdCarry *change, gboolean to_ally, gboolean to_everyone)
{
    return to_ally && to_everyone ? change->field->owner == HD_OWNER_CASTER : change->for_allies == to_ally;
}

/* A cast uses up even what the scene supposes. A rest leaves that standing, but for the usual scene's, which
 * is where version 1 kept what play had done. */
static void reset(HdSetup *setup, const HdField *field, gboolean resting)
{
    HdFieldRef ref = {field};
    if (field->owner != HD_OWNER_SCENE || !field->condition) {
        hd_setup_set(setup, ref, HD_UNSET);
    } else if (!resting) {
        hd_setup_set(setup, ref, hd_setup_get(setup, ref).fallback);
    } else {
        hd_setup_change_caster(setup)->condition[field->slot] = HD_UNSET;
        if (hd_scene_is_usual(setup->grimoire, setup->scene))
            hd_setup_set(setup, ref, HD_UNSET);
    }
}

/* A value that has not changed is left untyped, so that a full pool goes on following its maximum. */
static void change_person(HdSetup *setup, HdMachine *machine, const GArray *changes, guint first, guint end,
                          gboolean to_everyone)
{
    g_autoptr(HdSetup) before = hd_setup_copy(setup);
    for (guint i = 0; i < changes->len; i++) {
        const HdCarry *change = &g_array_index(changes, HdCarry, i);
        if (!applies(change, first > 0, to_everyone))
            continue;
        if (change->figure)
            hd_setup_set(setup, (HdFieldRef){change->field}, value_for(machine, change, first, end));
        else
            reset(setup, change->field, to_everyone);
    }
    for (guint i = 0; i < changes->len; i++) {
        const HdCarry *change = &g_array_index(changes, HdCarry, i);
        HdFieldRef ref = {change->field};
        if (!applies(change, first > 0, to_everyone) || !change->figure)
            continue;
        HdFieldState now = hd_setup_get(setup, ref);
        gboolean untouched = !hd_setup_get(before, ref).typed && now.value == now.fallback;
        hd_setup_set(setup, ref, untouched ? HD_UNSET : now.value);
    }
}

/* What play does to a place, such as tainting it, is done for every weave that is cast there. */
static void keep_in_scene(HdSetup *setup, const HdScene *before)
{
    const HdScene *stored = hd_grimoire_scene_by_id(setup->grimoire, before->id);
    if (hd_values_equal(before->values, setup->scene->values, HD_MAX_FIELDS) ||
        (!stored && hd_grimoire_n_scenes(setup->grimoire) > 0))
        return;
    g_autoptr(HdScene) scene = hd_scene_copy(stored ? stored : before);
    for (guint i = 0; i < HD_MAX_FIELDS; i++)
        if (!hd_values_equal(&before->values[i], &setup->scene->values[i], 1))
            scene->values[i] = setup->scene->values[i];
    hd_grimoire_take(&setup->grimoire, hd_grimoire_put_scene(setup->grimoire, scene));
}

void hd_setup_carry(HdSetup *setup, HdMachine *machine, const GArray *changes, gboolean to_everyone)
{
    /* The machine borrows the records that are about to be replaced. */
    g_autoptr(HdSetup) before = hd_setup_copy(setup);
    for (guint first = 1, end = 2; first <= machine->n_allies; first = end++) {
        while (end <= machine->n_allies && machine->people[end].name == machine->people[first].name)
            end++;
        const HdCaster *ally = hd_grimoire_find_caster(before->grimoire, machine->people[first].name);
        if (!ally || ally->id == setup->caster->id)
            continue;
        g_autoptr(HdSetup) own = hd_setup_new(before->grimoire, before->weave, ally, before->scene);
        change_person(own, machine, changes, first, end, to_everyone);
        hd_grimoire_take(&setup->grimoire, hd_grimoire_put_caster(setup->grimoire, own->caster));
    }
    change_person(setup, machine, changes, 0, 1, to_everyone);
    keep_in_scene(setup, before->scene);
}

void hd_setup_rest(HdSetup *setup)
{
    g_autoptr(HdMachine) machine = hd_setup_start(setup);
    hd_setup_carry(setup, machine, hd_grimoire_rulebook(setup->grimoire)->rules->rests, TRUE);
    /* A default that was kept only to overrule a scene lapses. */
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_SCENE];
    for (guint i = 0; i < fields->n; i++)
        if (setup->caster->condition[i] == fields->at[i]->fallback)
            hd_setup_change_caster(setup)->condition[i] = HD_UNSET;
}
