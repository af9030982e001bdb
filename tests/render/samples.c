#include "samples.h"

#include "figures.h"
#include "shapes.h"
#include "support.h"

static GPtrArray *looks_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)hd_look_free);
}

GPtrArray *samples_starters(const char *system)
{
    GPtrArray *looks = looks_new();
    for (const char *const *id = hd_test_systems; *id; id++) {
        if (system && !g_str_equal(system, *id))
            continue;
        g_autoptr(HdGrimoire) starter = hd_test_starter(*id);
        for (guint i = 0; i < hd_grimoire_n_weaves(starter); i++) {
            g_autoptr(HdSetup) setup = hd_setup_new(starter, hd_grimoire_weave(starter, i), NULL, NULL);
            g_ptr_array_add(looks, hd_look_new(setup));
        }
    }
    return looks;
}

/* A weave of `n` elements from `first` on, within its caster's means. Strength is a share of its range. */
static HdLook *add(GPtrArray *looks, const char *system, const char *name, guint first, guint n,
                   double strength, guint strands)
{
    g_autoptr(HdSetup) setup = hd_test_setup(system, "<weave name='Sample'/>");
    g_autoptr(HdWeave) empty = setup->weave;
    setup->weave = hd_weave_copy(empty);
    for (guint i = first; i < MIN(first + n, hd_grimoire_rulebook(setup->grimoire)->elements->n_options); i++)
        hd_weave_add_thread(setup->weave, i);
    HdLook *look = hd_look_new(setup);
    g_free(look->name);
    look->name = g_strdup(name);
    look->strained = FALSE;
    for (guint i = 0; i < look->n_threads; i++) {
        look->threads[i].thickness = strength;
        look->threads[i].strands = strands;
        look->threads[i].frayed = FALSE;
    }
    g_ptr_array_add(looks, look);
    return look;
}

GPtrArray *samples_pairs(void)
{
    GPtrArray *looks = looks_new();
    g_autoptr(HdGrimoire) starter = hd_test_starter("colour-form");
    const HdRulebook *rulebook = hd_grimoire_rulebook(starter);
    const HdChoices *forms = rulebook->plait.form->choices;
    for (guint colour = 0; colour < rulebook->elements->n_options; colour++) {
        for (guint form = 0; form < forms->n_options; form++) {
            g_autofree char *name =
                g_strjoin(" ", rulebook->elements->options[colour].label, forms->options[form].label, NULL);
            add(looks, "colour-form", name, colour, 1, 0.5, 2)->outline = forms->options[form].outline;
        }
    }
    return looks;
}

GPtrArray *samples_shapes(void)
{
    GPtrArray *looks = looks_new();
    guint n = 0;
    const HdShape *shapes = hd_shapes(&n);
    for (guint i = 0; i < n; i++) {
        HdLook *look = add(looks, "one-power", shapes[i].label, i % 3, 3, 0.5, 2);
        look->shape = g_strdup(shapes[i].id);
        look->threads[2].role = HD_ROLE_CORE;
    }
    return looks;
}

GPtrArray *samples_drawn(void)
{
    GPtrArray *looks = looks_new();
    for (guint i = 0; i < figures_count(); i++) {
        HdOutline outline;
        figures_draw(i, &outline);
        gboolean cored = outline.strokes[outline.n - 1].core;
        HdLook *look = add(looks, "one-power", figures_name(i), i % 4, cored || i % 5 != 4 ? 2 : 1, 0.5, 2);
        look->drawing = hd_outline_print(&outline);
        g_clear_pointer(&look->line, g_free);
        if (cored)
            look->threads[1].role = HD_ROLE_CORE;
    }
    return looks;
}

static HdLook *cast_roles(HdLook *look, const char *shape)
{
    for (guint i = 0; i < look->n_threads; i++)
        look->threads[i].role = i % (HD_ROLE_TRIGGER + 1);
    look->shape = g_strdup(shape);
    g_strfreev(look->knots);
    look->knots = g_strsplit("Gestures,Incantations,Focus", ",", -1);
    return look;
}

GPtrArray *samples_extremes(void)
{
    GPtrArray *looks = looks_new();
    add(looks, "one-power", "Empty", 0, 0, 0, 1);
    add(looks, "one-power", "One thin thread", 0, 1, 0, 1)->size = 0;
    add(looks, "one-power", "One thick thread", 2, 1, 1, 5)->size = 1;
    for (const char *const *id = hd_test_systems; *id; id++)
        if (!g_str_equal(*id, "colour-form"))
            add(looks, *id, "Every element at its most", 0, HD_MAX_ELEMENTS, 1, 5)->size = 1;
    add(looks, "realms", "Every element in a cage", 0, HD_MAX_ELEMENTS, 1, 5)->shape = g_strdup("cage");
    cast_roles(add(looks, "one-power", "Every role", 0, 5, 0.6, 2), NULL);
    cast_roles(add(looks, "realms", "Every role on a wall", 0, HD_MAX_ELEMENTS, 1, 5), "wall");
    add(looks, "one-power", "Frayed", 1, 2, 0.6, 2)->threads[1].frayed = TRUE;
    add(looks, "one-power", "Overdrawn, and with a name that goes on and on", 2, 3, 0.8, 2)->strained = TRUE;
    return looks;
}

GPtrArray *samples_all(void)
{
    GPtrArray *looks = samples_starters(NULL);
    g_ptr_array_extend_and_steal(looks, samples_shapes());
    g_ptr_array_extend_and_steal(looks, samples_drawn());
    g_ptr_array_extend_and_steal(looks, samples_extremes());
    return looks;
}
