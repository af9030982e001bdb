#include "pairs.h"

#include "combinations.h"
#include "hidden-numbers.h"
#include "sentence.h"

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

/* The rulebook's words for them or else, for two, the sentence of a plain weave of both. */
static char *text_of(const HdHandout *handout, const HdCombination *combination, const HdOption *alone)
{
    char *text = hd_hidden_numbers_strip(
        handout->order->grimoire, hd_tr(combination->text || !alone ? combination->text : alone->meaning));
    if (text || alone)
        return text;
    g_autoptr(HdSetup) plain = plain_setup(handout);
    g_autoptr(HdSetup) example = hd_combination_setup(plain, combination);
    return hd_sentence_text(example, HD_SENTENCE_PLAIN);
}

static void add_pair(GPtrArray *pairs, const HdHandout *handout, const HdOption *first,
                     const HdOption *second, gboolean is_form)
{
    const HdGrimoire *grimoire = handout->order->grimoire;
    const HdOption *options = handout->rulebook->elements->options;
    guint32 elements = 1U << (first - options) | (second && !is_form ? 1U << (second - options) : 0);
    HdCombination combination = hd_combination_of(handout->rulebook, elements, is_form ? second : NULL);
    HdPair *pair = g_new(HdPair, 1);
    *pair = (HdPair){.first = first,
                     .second = second,
                     .name = hd_combination_name(handout->rulebook, &combination),
                     .line = hd_hidden_numbers_strip(grimoire, hd_tr(combination.line)),
                     .text = text_of(handout, &combination, second ? NULL : first),
                     .suggested = combination.suggested,
                     .entries = g_ptr_array_new()};
    for (guint i = 0; i < handout->entries->len; i++)
        if (has_all_of(handout->entries->pdata[i], &combination, grimoire))
            g_ptr_array_add(pair->entries, handout->entries->pdata[i]);
    g_ptr_array_add(pairs, pair);
}

GPtrArray *hd_pairs_gather(const HdHandout *handout)
{
    const HdChoices *elements = handout->rulebook->elements, *forms = hd_pairs_forms(handout);
    GPtrArray *pairs = g_ptr_array_new_with_free_func((GDestroyNotify)pair_free);
    for (guint i = 0; i < elements->n_options; i++) {
        const HdChoices *partners = forms ? forms : elements;
        add_pair(pairs, handout, &elements->options[i], NULL, FALSE);
        for (guint j = forms ? 0 : i + 1; j < partners->n_options; j++)
            add_pair(pairs, handout, &elements->options[i], &partners->options[j], forms != NULL);
    }
    return pairs;
}
