#include "balance-records.h"

#include "grimoire-private.h"
#include "kept.h"
#include "user-text.h"

static void step_clear(gpointer data)
{
    HdSequenceStep *step = data;
    g_free(step->weave);
    hd_kept_unref(step->kept);
}

HdSequence *hd_sequence_new(const char *name)
{
    HdSequence *sequence = g_atomic_rc_box_new(HdSequence);
    *sequence =
        (HdSequence){hd_record_new_id(), g_strdup(name), g_array_new(FALSE, FALSE, sizeof(HdSequenceStep))};
    g_array_set_clear_func(sequence->steps, step_clear);
    return sequence;
}

HdSequenceStep *hd_sequence_insert(HdSequence *sequence, guint position, const char *weave)
{
    HdSequenceStep step = {g_strdup(weave)};
    position = MIN(position, sequence->steps->len);
    g_array_insert_val(sequence->steps, position, step);
    return &g_array_index(sequence->steps, HdSequenceStep, position);
}

HdSequence *hd_sequence_copy(const HdSequence *sequence)
{
    HdSequence *copy = hd_sequence_new(sequence->name);
    copy->id = sequence->id;
    copy->kept = hd_kept_ref(sequence->kept);
    for (guint i = 0; i < sequence->steps->len; i++) {
        const HdSequenceStep *step = &g_array_index(sequence->steps, HdSequenceStep, i);
        HdSequenceStep *twin = hd_sequence_insert(copy, i, step->weave);
        twin->hold = step->hold;
        twin->kept = hd_kept_ref(step->kept);
    }
    return copy;
}

static void sequence_clear(gpointer data)
{
    HdSequence *sequence = data;
    g_free(sequence->name);
    g_array_unref(sequence->steps);
    hd_kept_unref(sequence->kept);
}

void hd_sequence_unref(HdSequence *sequence)
{
    g_atomic_rc_box_release_full(sequence, sequence_clear);
}

gboolean hd_sequence_equal(const HdSequence *a, const HdSequence *b)
{
    gboolean equal =
        g_strcmp0(a->name, b->name) == 0 && a->steps->len == b->steps->len && hd_kept_equal(a->kept, b->kept);
    for (guint i = 0; equal && i < a->steps->len; i++) {
        const HdSequenceStep *one = &g_array_index(a->steps, HdSequenceStep, i);
        const HdSequenceStep *other = &g_array_index(b->steps, HdSequenceStep, i);
        equal = g_strcmp0(one->weave, other->weave) == 0 && !one->hold == !other->hold &&
                hd_kept_equal(one->kept, other->kept);
    }
    return equal;
}

HdOwnMeasure *hd_own_measure_new(const char *name, const char *formula)
{
    HdOwnMeasure *measure = g_atomic_rc_box_new(HdOwnMeasure);
    *measure = (HdOwnMeasure){hd_record_new_id(), g_strdup(name), g_strdup(formula)};
    return measure;
}

static void measure_clear(gpointer data)
{
    HdOwnMeasure *measure = data;
    g_free(measure->name);
    g_free(measure->formula);
    hd_kept_unref(measure->kept);
}

void hd_own_measure_unref(HdOwnMeasure *measure)
{
    g_atomic_rc_box_release_full(measure, measure_clear);
}

gboolean hd_own_measure_equal(const HdOwnMeasure *a, const HdOwnMeasure *b)
{
    return g_strcmp0(a->name, b->name) == 0 && g_strcmp0(a->formula, b->formula) == 0 &&
           hd_kept_equal(a->kept, b->kept);
}

const HdSequence *hd_grimoire_sequence(const HdGrimoire *grimoire, guint position)
{
    return hd_record_list_at(&grimoire->record_lists[HD_SEQUENCES], position);
}

const HdOwnMeasure *hd_grimoire_measure(const HdGrimoire *grimoire, guint position)
{
    return hd_record_list_at(&grimoire->record_lists[HD_MEASURES], position);
}

HdGrimoire *hd_grimoire_put_sequence(const HdGrimoire *grimoire, const HdSequence *sequence)
{
    HdSequence *tidy = hd_sequence_copy(sequence);
    hd_tidy_sequence(grimoire, tidy);
    return hd_grimoire_with(grimoire, HD_SEQUENCES, tidy);
}

HdGrimoire *hd_grimoire_remove_sequence(const HdGrimoire *grimoire, guint id)
{
    return hd_grimoire_without(grimoire, HD_SEQUENCES, id);
}

HdGrimoire *hd_grimoire_set_measure(const HdGrimoire *grimoire, const char *name, const char *formula)
{
    g_autofree char *clean_formula = hd_clean_name(formula, HD_MAX_NAME);
    g_autofree char *clean_name = hd_clean_name(name, HD_MAX_NAME);
    const char *called = clean_name ? clean_name : clean_formula;
    const HdOwnMeasure *old =
        called ? hd_record_list_by_like_name(&grimoire->record_lists[HD_MEASURES], called) : NULL;
    if (!clean_formula)
        return hd_grimoire_without(grimoire, HD_MEASURES, old ? old->id : 0);
    HdOwnMeasure *measure = hd_own_measure_new(called, clean_formula);
    if (old) {
        measure->id = old->id;
        measure->kept = hd_kept_ref(old->kept);
    }
    return hd_grimoire_with(grimoire, HD_MEASURES, measure);
}
