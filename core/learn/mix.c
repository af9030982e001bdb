#include "mix.h"

#include "change.h"
#include "combinations.h"
#include "sentence.h"
#include "weave-edits.h"

static HdSetup *empty_mix(const HdSetup *beside)
{
    g_autoptr(HdWeave) weave = hd_weave_new("");
    weave->scene = g_strdup(beside->weave->scene);
    return hd_setup_new(beside->grimoire, weave, beside->caster, beside->scene);
}

static gboolean make(HdSetup *mix, HdChange change)
{
    g_autofree char *made = hd_change_apply(&change, mix);
    return made != NULL;
}

HdSetup *hd_mix_new(const HdSetup *beside, const HdCombination *combination, guint lead)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(beside->grimoire);
    HdSetup *mix = empty_mix(beside);
    HdWeave *weave = hd_setup_change_weave(mix);
    hd_weave_add_thread(weave, lead);
    for (guint i = 0; i < rulebook->elements->n_options; i++)
        if (i != lead && hd_set_has(combination->elements, i))
            hd_weave_add_thread(weave, i);
    if (weave->threads->len > 1 && !rulebook->plait.strength->stand_in)
        make(mix, hd_change_by_steps(mix, (HdFieldRef){rulebook->plait.strength, lead}, 1));
    if (combination->form)
        make(mix, (HdChange){HD_CHANGE_FORM, .value = combination->form->value});
    return mix;
}

HdSetup *hd_mix_new_like(const HdSetup *beside, const HdSetup *like)
{
    const HdField *form = hd_grimoire_rulebook(beside->grimoire)->plait.form;
    HdSetup *mix = empty_mix(beside);
    HdWeave *weave = hd_setup_change_weave(mix);
    weave->shape = g_strdup(like->weave->shape);
    if (form)
        weave->values[form->slot] = like->weave->values[form->slot];
    for (guint i = 0; i < like->weave->threads->len; i++) {
        const HdThread *model = &g_array_index(like->weave->threads, HdThread, i);
        HdThread *thread = hd_weave_add_thread(weave, model->element);
        thread->role = model->role;
        memcpy(thread->values, model->values, sizeof thread->values);
    }
    return mix;
}

gboolean hd_mix_toggle(HdSetup *mix, guint element)
{
    if (hd_weave_find_thread(mix->weave, element) < 0)
        return make(mix, (HdChange){HD_CHANGE_ADD, element});
    return mix->weave->threads->len > 1 && make(mix, (HdChange){HD_CHANGE_REMOVE, element});
}

void hd_mix_swap(HdSetup *mix)
{
    GArray *threads = hd_setup_change_weave(mix)->threads;
    for (guint i = 0; i + 1 < threads->len; i++) {
        HdThread *thread = &g_array_index(threads, HdThread, i);
        guint element = thread[0].element;
        thread[0].element = thread[1].element;
        thread[1].element = element;
    }
}

HdGrimoire *hd_mix_keep(const HdSetup *mix, GArray *made, GError **error)
{
    g_autoptr(HdWeave) weave = hd_weave_copy(mix->weave);
    g_free(weave->name);
    weave->name = hd_sentence_name(mix);
    return hd_weaves_add(mix->grimoire, weave, made, error);
}

HdCombination hd_mix_combination(const HdSetup *mix)
{
    const HdRulebook *rulebook = hd_grimoire_rulebook(mix->grimoire);
    return hd_combination_of(rulebook, hd_weave_elements(mix->weave),
                             rulebook->plait.form ? hd_weave_form(mix->grimoire, mix->weave) : NULL);
}
