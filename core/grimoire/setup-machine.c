/* From a setup's records to the evaluator's inputs. */
#include "eval.h"
#include "rules.h"
#include "setup.h"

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
        const HdCaster *caster = hd_setup_person(setup, ally->caster, ally->count);
        for (guint n = apart ? ally->count : 1; n > 0; n--)
            next = seat(next, caster, apart ? 1 : ally->count);
    }
    machine->n_allies = (guint)(next - machine->people) - 1;
    for (guint slot = 0; slot < fields->n; slot++) {
        if (fields->at[slot]->kind != HD_KIND_PERSON)
            continue;
        machine->scene[slot] = scene->people[slot] ? (double)(next - machine->people) : -1;
        if (scene->people[slot])
            next = seat(next, hd_setup_person(setup, scene->people[slot], 1), 1);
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

static void enter_item(HdMachineEntry *entry, const HdItem *item)
{
    *entry = (HdMachineEntry){.list = item->list, .name = item->name ? item->name : item->weave};
    memcpy(entry->values, item->values, sizeof entry->values);
}

/* `scene_items` may be NULL, for none. */
static HdMachine *start(const HdSetup *setup, const HdWeave *weave, gboolean apart,
                        const GPtrArray *scene_items)
{
    const HdFields *scene_fields = &hd_grimoire_rulebook(setup->grimoire)->fields[HD_OWNER_SCENE];
    guint n_items = weave->items->len + (scene_items ? scene_items->len : 0);
    HdMachine *machine = hd_machine_new(hd_grimoire_rulebook(setup->grimoire)->program,
                                        count_people(setup, apart), weave->threads->len, n_items);
    machine->house = hd_grimoire_house_rules(setup->grimoire);
    machine->shape = weave->outline ? "drawn" : weave->shape;
    memcpy(machine->weave, weave->values, sizeof machine->weave);
    for (guint slot = 0; slot < scene_fields->n; slot++)
        machine->scene[slot] = hd_setup_scene_value(setup, scene_fields->at[slot]);
    seat_people(machine, setup, apart);
    for (guint i = 0; i < weave->threads->len; i++) {
        const HdThread *thread = &g_array_index(weave->threads, HdThread, i);
        machine->threads[i] = (HdMachineEntry){.element = thread->element,
                                               .role = thread->role,
                                               .sense = thread->sense,
                                               .cue = thread->when,
                                               .sequel = thread->then};
        memcpy(machine->threads[i].values, thread->values, sizeof thread->values);
    }
    for (guint i = 0; i < n_items; i++)
        enter_item(&machine->items[i], i < weave->items->len ? &g_array_index(weave->items, HdItem, i)
                                                             : scene_items->pdata[i - weave->items->len]);
    /* A caster with no list of weaves is not being held to one. */
    machine->weaves_known = g_hash_table_size(setup->caster->knows);
    machine->known = machine->weaves_known == 0 || g_hash_table_contains(setup->caster->knows, weave->name);
    return machine;
}

/* An item that names a weave costs what that weave would with nothing else held, so none waits on itself. */
static void price_items(HdMachine *machine, const HdSetup *setup, const GPtrArray *items,
                        HdMachineEntry *entries)
{
    for (guint i = 0; i < items->len; i++) {
        const HdItem *item = items->pdata[i];
        const HdField *field = item->list->weave_cost;
        const HdWeave *weave = field ? hd_grimoire_find_weave(setup->grimoire, item->weave) : NULL;
        if (!weave)
            continue;
        g_autoptr(HdMachine) own =
            start(setup, weave->id == setup->weave->id ? setup->weave : weave, FALSE, NULL);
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
    g_autoptr(GPtrArray) items = hd_setup_items(setup, HD_OWNER_SCENE);
    HdMachine *machine = start(setup, setup->weave, apart, items);
    price_items(machine, setup, items, machine->items + setup->weave->items->len);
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
