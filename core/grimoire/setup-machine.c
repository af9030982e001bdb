/* From a setup's records to the evaluator's inputs. */
#include "eval.h"
#include "rules.h"
#include "setup.h"

/* The setup's own copy goes before the grimoire's. */
static const HdCaster *find_person(const HdSetup *setup, const char *name)
{
    const HdCaster *caster = hd_grimoire_find_caster(setup->grimoire, name);
    return caster && caster->id != setup->caster->id ? caster : setup->caster;
}

/* Someone who is asked to cast in another's scene, and is in it already, changes places with them. */
static const HdCaster *find_other(const HdSetup *setup, const char *name, guint count)
{
    const HdCaster *caster = find_person(setup, name);
    return caster == setup->caster && count == 1 ? find_person(setup, setup->scene->caster) : caster;
}

static HdPerson *seat(HdPerson *person, const HdCaster *caster, guint count)
{
    person->name = caster->name;
    person->count = count;
    person->elements = caster->elements;
    memcpy(person->values, caster->values, sizeof person->values);
    return person + 1;
}

static void seat_people(HdMachine *machine, const HdSetup *setup, gboolean apart)
{
    const HdScene *scene = setup->scene;
    const HdFields *fields = &machine->program->fields[HD_OWNER_SCENE];
    HdPerson *next = seat(machine->people, setup->caster, 1);
    for (guint i = 0; i < scene->allies->len; i++) {
        const HdAlly *ally = &g_array_index(scene->allies, HdAlly, i);
        const HdCaster *caster = find_other(setup, ally->caster, ally->count);
        for (guint n = apart ? ally->count : 1; n > 0; n--)
            next = seat(next, caster, apart ? 1 : ally->count);
    }
    machine->n_allies = (guint)(next - machine->people) - 1;
    for (guint slot = 0; slot < fields->n; slot++) {
        if (fields->at[slot]->kind != HD_KIND_PERSON)
            continue;
        machine->scene[slot] = scene->people[slot] ? (double)(next - machine->people) : -1;
        if (scene->people[slot])
            next = seat(next, find_other(setup, scene->people[slot], 1), 1);
    }
}

static guint count_people(const HdSetup *setup, gboolean apart)
{
    const HdScene *scene = setup->scene;
    const HdFields *fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_SCENE];
    guint n = 1;
    for (guint i = 0; i < scene->allies->len; i++)
        n += apart ? g_array_index(scene->allies, HdAlly, i).count : 1;
    for (guint slot = 0; slot < fields->n; slot++)
        n += fields->at[slot]->kind == HD_KIND_PERSON && scene->people[slot];
    return n;
}

static HdMachineEntry *enter_items(HdMachineEntry *entry, const GArray *items)
{
    for (guint i = 0; i < items->len; i++, entry++) {
        const HdItem *item = &g_array_index(items, HdItem, i);
        *entry = (HdMachineEntry){.list = item->list, .name = item->name ? item->name : item->weave};
        memcpy(entry->values, item->values, sizeof entry->values);
    }
    return entry;
}

static HdMachine *start(const HdSetup *setup, const HdWeave *weave, gboolean apart, gboolean scene_items)
{
    guint n_items = weave->items->len + (scene_items ? setup->scene->items->len : 0);
    HdMachine *machine = hd_machine_new(hd_grimoire_rulebook(setup->grimoire)->program,
                                        count_people(setup, apart), weave->threads->len, n_items);
    machine->house = hd_grimoire_house_rules(setup->grimoire);
    memcpy(machine->weave, weave->values, sizeof machine->weave);
    memcpy(machine->scene, setup->scene->values, sizeof machine->scene);
    seat_people(machine, setup, apart);
    for (guint i = 0; i < weave->threads->len; i++) {
        const HdThread *thread = &g_array_index(weave->threads, HdThread, i);
        machine->threads[i] = (HdMachineEntry){.element = thread->element};
        memcpy(machine->threads[i].values, thread->values, sizeof thread->values);
    }
    HdMachineEntry *next = enter_items(machine->items, weave->items);
    if (scene_items)
        enter_items(next, setup->scene->items);
    /* A caster with no list of weaves is not being held to one. */
    machine->weaves_known = g_hash_table_size(setup->caster->knows);
    machine->known = machine->weaves_known == 0 || g_hash_table_contains(setup->caster->knows, weave->name);
    return machine;
}

/* An item that names a weave costs what that weave would with nothing else held, so none waits on itself. */
static void price_items(HdMachine *machine, const HdSetup *setup, const GArray *items,
                        HdMachineEntry *entries)
{
    for (guint i = 0; i < items->len; i++) {
        const HdItem *item = &g_array_index(items, HdItem, i);
        const HdField *field = item->list->weave_cost;
        const HdWeave *weave = field ? hd_grimoire_find_weave(setup->grimoire, item->weave) : NULL;
        if (!weave)
            continue;
        g_autoptr(HdMachine) own =
            start(setup, weave->id == setup->weave->id ? setup->weave : weave, FALSE, FALSE);
        HdFrame frame;
        hd_frame_init(&frame, own, 0);
        double cost = hd_eval_figure(&frame, machine->program->cost);
        entries[i].values[field->slot] = hd_machine_fit(machine, field, cost);
        if (!machine->error)
            machine->error = g_steal_pointer(&own->error);
        if (!hd_machine_spend(machine, own->steps, field->line))
            return;
    }
}

static HdMachine *start_priced(const HdSetup *setup, gboolean apart)
{
    HdMachine *machine = start(setup, setup->weave, apart, TRUE);
    price_items(machine, setup, setup->weave->items, machine->items);
    price_items(machine, setup, setup->scene->items, machine->items + setup->weave->items->len);
    return machine;
}

HdMachine *hd_setup_start(const HdSetup *setup)
{
    return start_priced(setup, FALSE);
}

HdMachine *hd_setup_start_apart(const HdSetup *setup)
{
    return start_priced(setup, TRUE);
}
