#include "pairs.h"

#include "combinations.h"
#include "hidden-numbers.h"

static void pair_free(HdPair *pair)
{
    g_free(pair->name);
    g_free(pair->line);
    g_free(pair->text);
    g_ptr_array_unref(pair->entries);
    g_free(pair);
}

static HdSetup *plain_setup(const HdHandout *handout)
{
    g_autoptr(HdCaster) anyone = hd_caster_new("");
    g_autoptr(HdScene) alone = hd_scene_new(NULL);
    return hd_setup_new(handout->order->grimoire, NULL, anyone, alone);
}

const HdChoices *hd_pairs_forms(const HdHandout *handout)
{
    g_autoptr(HdSetup) setup = plain_setup(handout);
    const HdField *form = handout->rulebook->plait.form;
    return form && hd_setup_max_threads(setup) == 1 ? form->choices : NULL;
}

static gboolean has_all_of(const HdEntry *entry, const HdCombination *combination, const HdGrimoire *grimoire)
{
    if (combination->form)
        return hd_combination_is_in(combination, grimoire, entry->weave);
    guint32 missing = combination->elements;
    for (guint i = 0; i < entry->look->n_threads; i++)
        missing &= ~(1U << entry->look->threads[i].element);
    return missing == 0;
}

static HdPair *add_pair(GPtrArray *pairs, const HdHandout *handout, guint32 elements, const HdOption *form)
{
    const HdGrimoire *grimoire = handout->order->grimoire;
    HdCombination combination = hd_combination_of(handout->rulebook, elements, form);
    HdPair *pair = g_new(HdPair, 1);
    *pair = (HdPair){.first = &handout->rulebook->elements->options[g_bit_nth_lsf(elements, -1)],
                     .second = form,
                     .name = hd_combination_name(handout->rulebook, &combination),
                     .line = hd_hidden_numbers_strip(grimoire, hd_tr(combination.line)),
                     .text = hd_hidden_numbers_strip(grimoire, hd_tr(combination.text)),
                     .suggested = combination.suggested,
                     .entries = g_ptr_array_new()};
    for (guint i = 0; i < handout->entries->len; i++)
        if (has_all_of(handout->entries->pdata[i], &combination, grimoire))
            g_ptr_array_add(pair->entries, handout->entries->pdata[i]);
    g_ptr_array_add(pairs, pair);
    return pair;
}

/* Where the rulebook has nothing to say of them together, what each does is the next best thing. */
static void fall_back_on_meanings(HdPair *pair, const HdGrimoire *grimoire)
{
    if (pair->text)
        return;
    g_autofree char *meanings = g_strjoin("\n", pair->first->meaning ? hd_tr(pair->first->meaning) : "",
                                          pair->second ? hd_tr(pair->second->meaning) : NULL, NULL);
    pair->text = hd_hidden_numbers_strip(grimoire, g_strstrip(meanings));
}

GPtrArray *hd_pairs_gather(const HdHandout *handout)
{
    const HdChoices *elements = handout->rulebook->elements, *forms = hd_pairs_forms(handout);
    GPtrArray *pairs = g_ptr_array_new_with_free_func((GDestroyNotify)pair_free);
    for (guint i = 0; i < elements->n_options; i++) {
        add_pair(pairs, handout, 1U << i, NULL);
        for (guint j = 0; forms && j < forms->n_options; j++)
            add_pair(pairs, handout, 1U << i, &forms->options[j]);
        for (guint j = i + 1; !forms && j < elements->n_options; j++)
            add_pair(pairs, handout, 1U << i | 1U << j, NULL)->second = &elements->options[j];
    }
    for (guint i = 0; i < pairs->len; i++)
        fall_back_on_meanings(pairs->pdata[i], handout->order->grimoire);
    return pairs;
}
