#include "random-weave.h"

#include "shapes.h"

HdWeave *hd_test_own_weave(HdSetup *setup)
{
    HdWeave *copy = hd_weave_copy(setup->weave);
    hd_weave_unref(setup->weave);
    return setup->weave = copy;
}

/* Low numbers and defaults are the likelier, as they are in use. */
static double draw(const HdField *field, GRand *rand)
{
    double luck = g_rand_double(rand) * g_rand_double(rand);
    if (field->kind == HD_KIND_CHOICE)
        return field->choices->options[g_rand_int_range(rand, 0, (int)field->choices->n_options)].value;
    return field->kind == HD_KIND_FLAG ? luck > 0.5
                                       : field->min + floor(luck * (field->max - field->min + 1));
}

static void add_thread(HdWeave *weave, const HdRulebook *book, guint element, GRand *rand)
{
    const HdFields *fields = &book->fields[HD_OWNER_THREAD];
    HdThread *thread = hd_weave_add_thread(weave, element);
    for (guint i = 0; i < fields->n; i++)
        thread->values[i] = draw(fields->at[i], rand);
    int role = g_rand_int_range(rand, -5, HD_ROLE_TRIGGER + 1);
    thread->role = (HdRole)MAX(role, 0);
    if (thread->role == HD_ROLE_TRIGGER && g_rand_boolean(rand))
        thread->when = g_strdup("the door opens");
    if (thread->role == HD_ROLE_TRIGGER && g_rand_boolean(rand))
        thread->then = g_strdup("a bell rings");
    const HdField *strength = book->plait.strength;
    g_autoptr(GPtrArray) meanings = hd_field_meanings(strength, thread->values[strength->slot], (int)element);
    if (meanings->len > 0)
        thread->sense =
            g_strdup(((HdMeaning *)meanings->pdata[g_rand_int_range(rand, 0, (int)meanings->len)])->sense);
}

HdSetup *hd_test_random_weave(const HdGrimoire *grimoire, GRand *rand, guint most_threads)
{
    const HdRulebook *book = hd_grimoire_rulebook(grimoire);
    const HdFields *fields = &book->fields[HD_OWNER_WEAVE];
    g_autoptr(HdWeave) weave = hd_weave_new("Random");
    for (int n = g_rand_int_range(rand, 0, (int)most_threads) + 1; n > 0; n--) {
        guint element = (guint)g_rand_int_range(rand, 0, (int)book->elements->n_options);
        if (hd_weave_find_thread(weave, element) < 0)
            add_thread(weave, book, element, rand);
    }
    for (guint i = 0; i < fields->n; i++)
        if (!fields->at[i]->rare || g_rand_int_range(rand, 0, 8) == 0)
            weave->values[i] = draw(fields->at[i], rand);
    guint n_shapes = 0;
    const HdShape *shapes = hd_shapes(&n_shapes);
    if (!book->plait.form || g_rand_int_range(rand, 0, 8) == 0)
        weave->shape = g_strdup(shapes[g_rand_int_range(rand, 0, (int)n_shapes)].id);
    return hd_setup_new(grimoire, weave, NULL, NULL);
}
