#include "sequence-edits.h"

HdGrimoire *hd_sequence_add_step(const HdGrimoire *grimoire, const HdSequence *sequence, guint position,
                                 const char *weave)
{
    if (sequence->steps->len >= HD_MAX_SEQUENCE || !hd_grimoire_find_weave(grimoire, weave))
        return hd_grimoire_ref(grimoire);
    g_autoptr(HdSequence) next = hd_sequence_copy(sequence);
    hd_sequence_insert(next, position, weave);
    return hd_grimoire_put_sequence(grimoire, next);
}

HdGrimoire *hd_sequence_remove_step(const HdGrimoire *grimoire, const HdSequence *sequence, guint position)
{
    g_autoptr(HdSequence) next = hd_sequence_copy(sequence);
    if (position < next->steps->len)
        g_array_remove_index(next->steps, position);
    return hd_grimoire_put_sequence(grimoire, next);
}

HdGrimoire *hd_sequence_move_step(const HdGrimoire *grimoire, const HdSequence *sequence, guint from,
                                  guint to)
{
    g_autoptr(HdSequence) next = hd_sequence_copy(sequence);
    HdSequenceStep *steps = (HdSequenceStep *)(gpointer)next->steps->data;
    to = MIN(to, next->steps->len - 1);
    for (int way = from < to ? 1 : -1; from < next->steps->len && from != to; from += way) {
        HdSequenceStep moved = steps[from];
        steps[from] = steps[from + way];
        steps[from + way] = moved;
    }
    return hd_grimoire_put_sequence(grimoire, next);
}

HdGrimoire *hd_sequence_hold_step(const HdGrimoire *grimoire, const HdSequence *sequence, guint position,
                                  gboolean hold)
{
    g_autoptr(HdSequence) next = hd_sequence_copy(sequence);
    if (position < next->steps->len)
        g_array_index(next->steps, HdSequenceStep, position).hold = hold;
    return hd_grimoire_put_sequence(grimoire, next);
}

HdGrimoire *hd_sequence_rename(const HdGrimoire *grimoire, const HdSequence *sequence, const char *name)
{
    g_autoptr(HdSequence) next = hd_sequence_copy(sequence);
    g_free(next->name);
    next->name = g_strdup(name);
    return hd_grimoire_put_sequence(grimoire, next);
}
