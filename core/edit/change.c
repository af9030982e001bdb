#include "change.h"

#include <glib/gi18n-lib.h>

const char *hd_element_label(const HdSetup *setup, guint element)
{
    return hd_tr(hd_grimoire_rulebook(setup->grimoire)->elements->options[element].label);
}

/* Gives the setup a weave of its own to write to. */
static HdWeave *own_weave(HdSetup *setup)
{
    g_autoptr(HdWeave) shared = setup->weave;
    setup->weave = hd_weave_copy(shared);
    return setup->weave;
}

static void set_text(char **member, const char *text)
{
    char *copy = text && *text ? g_strdup(text) : NULL;
    g_free(*member);
    *member = copy;
}

static void set_silhouette(HdSetup *setup, const char *shape, const char *outline)
{
    HdWeave *weave = own_weave(setup);
    set_text(&weave->shape, shape);
    set_text(&weave->outline, outline);
}

static char *add_thread(const HdChange *change, HdSetup *setup)
{
    const char *name = hd_element_label(setup, change->element);
    guint n = setup->weave->threads->len, most = hd_setup_max_threads(setup);
    if (n < most) {
        hd_weave_add_thread(own_weave(setup), change->element)->role = change->role;
        return g_strdup_printf(_("Add %s"), name);
    }
    if (n != 1)
        return NULL;

    HdThread *thread = &g_array_index(own_weave(setup)->threads, HdThread, 0);
    char *label = g_strdup_printf(_("Replace %s with %s"), hd_element_label(setup, thread->element), name);
    thread->element = change->element;
    thread->role = change->role == HD_ROLE_WOVEN ? thread->role : change->role;
    set_text(&thread->sense, NULL);
    return label;
}

static void move_thread(GArray *threads, guint from, guint to)
{
    HdThread *all = (HdThread *)threads->data, moved = all[from];
    for (; from < to; from++)
        all[from] = all[from + 1];
    for (; from > to; from--)
        all[from] = all[from - 1];
    all[to] = moved;
}

static char *change_thread(const HdChange *change, HdSetup *setup, guint place)
{
    const char *name = hd_element_label(setup, change->element);
    GArray *threads = own_weave(setup)->threads;
    HdThread *thread = &g_array_index(threads, HdThread, place);
    switch (change->kind) {
    case HD_CHANGE_REMOVE:
        g_array_remove_index(threads, place);
        return g_strdup_printf(_("Remove %s"), name);
    case HD_CHANGE_MOVE:
        move_thread(threads, place, MIN(change->position, threads->len - 1));
        return g_strdup_printf(_("Move %s"), name);
    case HD_CHANGE_ROLE:
        thread->role = change->role;
        return g_strdup_printf(_("Change the Role of %s"), name);
    case HD_CHANGE_SENSE:
        set_text(&thread->sense, change->text);
        return g_strdup_printf(_("Change the Meaning of %s"), name);
    default:
        set_text(change->kind == HD_CHANGE_WHEN ? &thread->when : &thread->then, change->text);
        return g_strdup_printf(_("Change the Trigger of %s"), name);
    }
}

static char *set_field(HdSetup *setup, HdFieldRef ref, double value)
{
    if (ref.field->owner == HD_OWNER_THREAD && hd_weave_find_thread(setup->weave, ref.index) < 0)
        return NULL;
    /* A default that is chosen again stays a default, so a drag that ends where it began is no edit. */
    if (hd_setup_get(setup, ref).value != value)
        hd_setup_set(setup, ref, value);
    g_autofree char *field = hd_field_ref_label(hd_grimoire_rulebook(setup->grimoire), ref);
    return g_strdup_printf(_("Change %s"), field);
}

char *hd_change_apply(const HdChange *change, HdSetup *setup)
{
    const HdField *form = hd_grimoire_rulebook(setup->grimoire)->plait.form;
    int place = hd_weave_find_thread(setup->weave, change->element);
    switch (change->kind) {
    case HD_CHANGE_NONE:
        return NULL;
    case HD_CHANGE_ADD:
        return place < 0 ? add_thread(change, setup) : NULL;
    case HD_CHANGE_FIELD:
        return set_field(setup, change->ref, change->value);
    case HD_CHANGE_FORM:
        if (!form)
            return NULL;
        set_silhouette(setup, NULL, NULL);
        return set_field(setup, (HdFieldRef){form, 0}, change->value);
    case HD_CHANGE_SHAPE:
        set_silhouette(setup, change->text, NULL);
        return g_strdup(_("Change Shape"));
    case HD_CHANGE_DRAWING:
        set_text(&own_weave(setup)->outline, change->text);
        return g_strdup(_("Change Drawing"));
    case HD_CHANGE_NEW_DRAWING:
        set_silhouette(setup, NULL, change->text);
        return g_strdup(_("Change Drawing"));
    default:
        return place >= 0 ? change_thread(change, setup, (guint)place) : NULL;
    }
}

gboolean hd_change_equal(const HdChange *a, const HdChange *b)
{
    return a->kind == b->kind && a->element == b->element && a->role == b->role &&
           a->position == b->position && a->ref.field == b->ref.field && a->ref.index == b->ref.index &&
           a->value == b->value && g_strcmp0(a->text, b->text) == 0;
}

static double step_of(const HdFieldState *state)
{
    return state->step > 0 ? state->step : 1;
}

double hd_change_count_steps(const HdSetup *setup, HdFieldRef ref)
{
    HdFieldState state = hd_setup_get(setup, ref);
    const HdChoices *choices = ref.field->choices;
    return MAX(choices ? choices->n_options - 1.0 : (state.max - state.min) / step_of(&state), 1);
}

HdChange hd_change_by_steps(const HdSetup *setup, HdFieldRef ref, double steps)
{
    HdFieldState state = hd_setup_get(setup, ref);
    HdChange change = {.kind = HD_CHANGE_FIELD, .ref = ref, .value = state.value};
    const HdChoices *choices = ref.field->choices;
    const HdOption *option = choices ? hd_choices_get(choices, state.value) : NULL;
    steps = round(steps);
    if (option) {
        double place = (double)(option - choices->options) + steps;
        change.value = choices->options[(guint)CLAMP(place, 0, choices->n_options - 1)].value;
    } else if (steps != 0) {
        /* A value between two steps moves to the next whole one. */
        double step = step_of(&state), start = fmod(state.min, step) == 0 || step <= 1 ? state.min : 0;
        double place = (state.value - start) / step;
        place = (steps > 0 ? floor(place + 1e-9) : ceil(place - 1e-9)) + steps;
        change.value = CLAMP(start + place * step, state.min, state.max);
    }
    return change;
}
