#include "combinations.h"

#include <glib/gi18n-lib.h>

HdCombination hd_combination_of(const HdRulebook *rulebook, guint32 elements, const HdOption *form)
{
    const HdCombination *found = hd_rulebook_combination(rulebook, elements, form);
    return found && found->form == form ? *found : (HdCombination){elements, form};
}

char *hd_combination_name(const HdRulebook *rulebook, const HdCombination *combination)
{
    char *name = NULL;
    for (guint i = 0; i < rulebook->elements->n_options; i++) {
        if (!hd_set_has(combination->elements, i))
            continue;
        g_autofree char *before = name;
        const char *label = hd_tr(rulebook->elements->options[i].label);
        gboolean last = combination->elements >> i == 1;
        /* Translators: these join a list of elements: "Air, Earth and Fire" */
        name = before ? g_strdup_printf(last ? _("%s and %s") : _("%s, %s"), before, label) : g_strdup(label);
    }
    if (!combination->form)
        return name;
    g_autofree char *elements = name;
    const char *form = hd_tr(combination->form->label);
    /* Translators: an element, then a form: "Black Arrow" */
    return elements ? g_strdup_printf(C_("spell", "%s %s"), elements, form) : g_strdup(form);
}

guint32 hd_weave_elements(const HdWeave *weave)
{
    guint32 elements = 0;
    for (guint i = 0; i < weave->threads->len; i++)
        elements |= 1U << g_array_index(weave->threads, HdThread, i).element;
    return elements;
}

const HdOption *hd_weave_form(const HdGrimoire *grimoire, const HdWeave *weave)
{
    const HdField *field = hd_grimoire_rulebook(grimoire)->plait.form;
    g_autoptr(HdSetup) setup = hd_setup_new(grimoire, weave, NULL, NULL);
    return hd_choices_get(field->choices, hd_setup_get(setup, (HdFieldRef){field, 0}).value);
}

gboolean hd_combination_is_in(const HdCombination *combination, const HdGrimoire *grimoire,
                              const HdWeave *weave)
{
    return hd_weave_elements(weave) == combination->elements &&
           (!combination->form || hd_weave_form(grimoire, weave) == combination->form);
}

GPtrArray *hd_combination_weaves(const HdGrimoire *grimoire, const HdCombination *combination)
{
    GPtrArray *weaves = g_ptr_array_new();
    for (guint i = 0; i < hd_grimoire_n_weaves(grimoire); i++) {
        const HdWeave *weave = hd_grimoire_weave(grimoire, i);
        if (hd_combination_is_in(combination, grimoire, weave))
            g_ptr_array_add(weaves, (gpointer)weave);
    }
    return weaves;
}

HdSetup *hd_combination_setup(const HdSetup *beside, const HdCombination *combination)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(beside->grimoire);
    g_autofree char *name = hd_combination_name(rulebook, combination);
    g_autoptr(HdWeave) weave = hd_weave_new(name);
    weave->scene = g_strdup(beside->weave->scene);
    weave->description = g_strdup(hd_tr(combination->text));
    for (guint i = 0; i < rulebook->elements->n_options; i++)
        if (hd_set_has(combination->elements, i))
            hd_weave_add_thread(weave, i);
    if (combination->form)
        weave->values[rulebook->plait.form->slot] = combination->form->value;
    return hd_setup_new(beside->grimoire, weave, beside->caster, beside->scene);
}

static void learn(HdAcquaintance *cells, guint n_elements, guint n_forms, guint element, guint form)
{
    for (guint i = 0; i < n_elements * n_forms; i++)
        if (i / n_forms == element || i % n_forms == form)
            cells[i] = MAX(cells[i], HD_ACQUAINTANCE_NEXT);
    cells[element * n_forms + form] = HD_ACQUAINTANCE_KNOWN;
}

GArray *hd_acquaintances_new(const HdGrimoire *grimoire, const HdCaster *caster)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(grimoire);
    const HdChoices *forms = rulebook->plait.form->choices;
    GArray *cells = g_array_new(FALSE, TRUE, sizeof(HdAcquaintance));
    g_array_set_size(cells, rulebook->elements->n_options * forms->n_options);

    GHashTableIter known;
    gpointer name = NULL;
    g_hash_table_iter_init(&known, caster->knows);
    while (g_hash_table_iter_next(&known, &name, NULL)) {
        const HdWeave *weave = hd_grimoire_find_weave(grimoire, name);
        for (guint i = 0; weave && i < weave->threads->len; i++)
            learn((HdAcquaintance *)cells->data, rulebook->elements->n_options, forms->n_options,
                  g_array_index(weave->threads, HdThread, i).element,
                  (guint)(hd_weave_form(grimoire, weave) - forms->options));
    }
    return cells;
}
